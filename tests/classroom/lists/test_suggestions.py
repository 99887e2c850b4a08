import pytest

from tests.classroom.lists.samples import entry
from wordshelf.classroom.lists.entries import reworded
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.suggestions import Suggester
from wordshelf.words.spelling import Language


@pytest.mark.parametrize(
    ("given", "accepted"),
    [
        (("to be embarassed", "verlegen sein"), ("to be embarrassed", "verlegen sein")),
        (("bike", "das Farrad, ¨-er"), ("bike", "das Fahrrad, ¨-er")),
        (("", "Löffel"), ("spoon", "der Löffel")),
        (("ladder", ""), ("ladder", "die Leiter")),
        (("to bite", ""), ("to bite", "beißen")),
        (("leader", "Leiter"), None),
        (("", "der Leiter"), None),
        (("dogs", "Hunde"), None),
        (("colour", "Farbe (f)"), None),
        (("I don't know London.", "die Klassenzimmertür"), None),
    ],
)
def test_what_accepting_every_suggestion_gives(judge, given, accepted):
    suggester, each = Suggester(judge), entry(*given)
    for _ in range(3):
        if suggestion := suggester.suggestion(each):
            each = suggestion.result
    assert tuple(map(each.shown, Language)) == (accepted or given)


def test_changing_one_side_leaves_the_words_of_an_old_entry():
    old = Entry(("a lot", "the most"), ("viel",))
    assert reworded(old, Language.DE, text="sehr viel") == Entry(old.en, ("sehr viel",))
