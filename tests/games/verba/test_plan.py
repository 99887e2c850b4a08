import pytest

from tests.games.verba.tables import judge_of, view_at
from wordshelf.games.verba.actions import Why
from wordshelf.games.verba.legality import check_play
from wordshelf.games.verba.plan import plan_typed
from wordshelf.words.judge import Ground
from wordshelf.words.lexicon import Tier

JUDGE = judge_of(
    en=["bar", "café", ("darn", Tier.BLOCKED)],
    de=["Bäume", "Bär", "Feuer", "Straße", "Poet", "Pöt"],
)


def planned(old, hand, text, **rules):
    view = view_at(old, hand, **rules)
    play = plan_typed(view, text, JUDGE)
    assert check_play(view, play) is None
    return play.word, "".join(hand[card] for card in play.cards)


@pytest.mark.parametrize(
    ("old", "hand", "text", "word", "cards"),
    [
        ("BAUM", "AE", "baeume", "BÄUME", "AE"),
        ("BAUM", "AEE", " Ba\u0308u-me ", "BÄUME", "AE"),
        ("TEUER", "FU", "feuer", "FEUER", "F"),
        ("", "STRASSE", "Straße", "STRASSE", "STRASSE"),
        ("", "POET", "poet", "POET", "POET"),
        ("", "POT", "poet", "PÖT", "POT"),
        ("", "XAEL", "xael", "XAEL", "XAEL"),
        ("", "XAL", "xael", "XÄL", "XAL"),
        ("", "?AB", "ab", "AB", "AB"),
        ("CAT", "?S", "cats", "CATS", "?S"),
        ("CAT", "?TS", "cats", "CATS", "?TS"),
        ("CAT", "?BU", "but", "BUT", "BU"),
        ("CAT", "?@", "act", "ACT", "@"),
        ("UNTERNEHMENSBERATERIN", "NEN", "Unternehmensberaterinnen", None, "NEN"),
    ],
)
def test_a_typed_word_takes_the_most_cards(old, hand, text, word, cards):
    played_word, played = planned(old, hand, text)
    assert (played_word, sorted(played)) == (word or text.upper(), sorted(cards))


def test_letter_cards_are_preferred_to_jokers_on_a_tie():
    assert planned("AB", "?BX", "ABX", keep_one=True) == ("ABX", "BX")


def test_accents_are_ignored_and_umlauts_kept_where_german_counts():
    assert planned("", "CAFE", "café", languages=("en",))[0] == "CAFE"
    assert planned("", "BAR", "Bär", languages=("en",))[0] == "BAR"
    assert planned("", "BAR", "Bär", languages=("en", "de"))[0] == "BÄR"


@pytest.mark.parametrize(
    ("hand", "text", "reason", "details"),
    [
        ("S", " ", Why.NO_WORD, {}),
        ("S", "c4rt", Ground.NOT_A_WORD, {"word": "c4rt"}),
        ("DN", "darn", Ground.BLOCKED, {"word": "darn"}),
        ("S", "cart", Why.SAME_WORD, {"word": "CART", "can_claim": 0}),
        ("P", "part", Why.USED_BEFORE, {"word": "PART"}),
        ("S?", "charms", Why.MISSING_LETTERS, {"letters": "H, M", "count": 2, "jokers": 1}),
        ("S", "car", Why.NEEDS_WHITE, {"needed": 1, "held": 0}),
        ("_@", "a", Why.NEEDS_WHITE, {"needed": 3, "held": 1}),
        ("S", "arts", Why.NEEDS_WHITE, {"needed": 1, "held": 0}),
        ("S", "tracs", Why.NEEDS_ANAGRAM, {}),
        ("DOGS", "dogs", Why.KEEP_ONE, {}),
    ],
)
def test_a_refusal_says_what_is_lacking(hand, text, reason, details):
    view = view_at("CART", hand, languages=("en",), used=["PART"], keep_one=True)
    refusal = plan_typed(view, text, JUDGE)
    assert (refusal.reason, refusal.details) == (reason, details)


def test_an_endless_text_is_refused():
    assert plan_typed(view_at("CART", "??@"), "ae" * 2000, JUDGE).reason is Why.MISSING_LETTERS
