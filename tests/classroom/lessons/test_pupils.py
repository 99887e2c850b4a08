import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordshelf.classroom.lessons.line_up import LineUp
from wordshelf.classroom.lessons.model import Team
from wordshelf.classroom.lessons.pupils import read_pupils
from wordshelf.words.spelling import Language


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna\r\n\r\n  Ben  \n", ("Anna", "Ben")),
        ("Anna, Ben; Cem", ("Anna", "Ben", "Cem")),
        ("Nr.\tNachname\tVorname\n1\tKaya\tCem\n2\tLee\tJo", ("Kaya Cem", "Lee Jo")),
        ("1. Kaya, Cem\n2) Lee, Jo\n• Ida", ("Kaya, Cem", "Lee, Jo", "Ida")),
        ("Anna\nAnna\nAnna (2)", ("Anna", "Anna (2)", "Anna (2) (2)")),
        ("=1+1\n-Minus\n2Pac", ("=1+1", "-Minus", "2Pac")),
        (" \n", ()),
    ],
)
def test_a_pasted_class_list(text, names):
    assert read_pupils(text) == names


@given(st.integers(2, 6), st.integers(2, 40), st.lists(st.integers(0, 39), max_size=20))
def test_teams_stay_even_whoever_comes_and_goes(count, size, ticks):
    pupils = [f"P{number}" for number in range(size)]
    line_up, here = LineUp(pupils, [Team("", (), (Language.EN,))] * count), set(pupils)
    line_up.mix()
    for pupil in (pupils[number % size] for number in ticks):
        here ^= {pupil}
        line_up.tick(pupil, pupil in here)
    sizes = [len(team.members) for team in line_up.teams]
    assert max(sizes) - min(sizes) <= 1
    assert sorted(line_up.present) == sorted(here)
