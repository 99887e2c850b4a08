import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordshelf.classroom.lessons.line_up import LineUp
from wordshelf.classroom.lessons.model import Group
from wordshelf.classroom.lessons.pupils import likely_new_names, read_pupils
from wordshelf.classroom.lessons.register import CLASS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna\r\n\r\n  Ben  \n", ("Anna", "Ben")),
        ("Anna, Ben; Cem", ("Anna", "Ben", "Cem")),
        ("Nr.\tNachname\tVorname\n1\tKaya\tCem\n2\tLee\tJo", ("Cem Kaya", "Jo Lee")),
        ("First name,Last name\nCem,Kaya\nJo,Lee", ("Cem Kaya", "Jo Lee")),
        ("Name;Vorname\nKaya;Cem\nvon der Lee;Jo Ann", ("Cem Kaya", "Jo Ann von der Lee")),
        ('1,"Kaya, Cem"\n2,"Lee, Jo"', ("Cem Kaya", "Jo Lee")),
        ("Klasse 5b\nNr;Nachname;Vorname;Geboren\n1;Kaya;Cem;3.4.2015", ("Cem Kaya",)),
        ("Klasse 5b\nName\nKaya, Cem\nNo\nIda", ("Cem Kaya", "No", "Ida")),
        ("Kaya, Cem; Lee, Jo", ("Cem Kaya", "Jo Lee")),
        ("Anna Roth,\nBen Kaya,", ("Anna Roth", "Ben Kaya")),
        ("1. Kaya, Cem\n2) Lee, Jo\n• Ida", ("Cem Kaya", "Jo Lee", "Ida")),
        ("Anna\nAnna\nAnna (2)", ("Anna", "Anna (2)", "Anna (2) (2)")),
        ("=1+1\n-Minus\n2Pac", ("=1+1", "-Minus", "2Pac")),
        (" \n", ()),
    ],
)
def test_a_pasted_class_list(text, names):
    assert read_pupils(text) == names


def test_names_that_an_earlier_release_stored_are_turned_round():
    stored = ["Kaya, Cem", "Lee, Jo", "Jo Lee", "Kaya, Cem (2)", "Ida"]
    old = {"format": "class", "version": 1, "content": {"id": "", "name": "", "pupils": stored}}
    turned = ("Cem Kaya", "Lee, Jo", "Jo Lee", "Cem Kaya (2)", "Ida")
    assert CLASS.decode(json.dumps(old).encode()).pupils == turned


def test_a_corrected_name_is_told_from_a_new_pupil():
    names = likely_new_names(["Jonas Meier", "Anna", "Ben"], ["Ida", "Anna Roth", "Jonas Mayer"])
    assert names == {"Jonas Meier": "Jonas Mayer", "Anna": "Anna Roth", "Ben": None}


@given(st.integers(2, 6), st.integers(2, 40), st.lists(st.integers(0, 39), max_size=20))
def test_nobody_moves_whoever_comes_and_goes(count, size, ticks):
    pupils = [f"P{number}" for number in range(size)]
    line_up, here = LineUp(pupils, [Group("", ())] * count), set(pupils)
    groups = list(line_up.groups)
    for pupil in (pupils[number % size] for number in ticks):
        here ^= {pupil}
        line_up.tick(pupil, pupil in here)
    assert line_up.groups == groups
    assert sorted(name for group in line_up.today() for name in group.members) == sorted(here)
    line_up.mix()
    for sizes in ([len(each.members) for each in g] for g in (line_up.today(), line_up.groups)):
        assert max(sizes) - min(sizes) <= 1
