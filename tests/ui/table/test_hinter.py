import pytest

from tests.tables import setup_for, verba_deal
from wordshelf.engine.mind import Suggestion
from wordshelf.words.lexicon import Tier


def test_the_cards_of_a_hint_do_not_spell_its_word(player):
    player.sit_down(setup_for("verba", "en", (0, 0)))
    word = Suggestion(None, "MAUD", "maud", "en", ("M", "?", "U", "D"), 4, Tier.CHILD, 0)
    assert player.composer.cards_hint(word) == "Use these cards: D, M, U and joker."


@pytest.mark.parametrize(
    ("language", "first", "second", "sentence"),
    [
        ("en", "FALL", "CQQQ", "Use these cards: C. The word begins “ca…”"),
        ("de", "RABE", "HQQQ", "Nimm diese Karten: H. Das Wort beginnt mit „ha…“"),
    ],
)
def test_the_second_step_says_more_than_the_first_letter(player, language, first, second, sentence):
    player.speak(language)
    player.sit_down(setup_for("verba", language, (0, 0)), verba_deal(first + "QQ", second))
    player.enter(first)
    player.wait_for_turn()
    for step in (1, 2):
        player.click("hint")
        player.wait(lambda step=step: (player.hint and player.hint.step) == step)
    assert player.status() == sentence
