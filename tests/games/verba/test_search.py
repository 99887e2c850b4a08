import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games.verba.slow_search import most_cards
from tests.games.verba.tables import judge_of, state_of
from wordshelf.engine.actions import Refusal
from wordshelf.engine.game import Step
from wordshelf.games.verba.game import GAME
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.layout import best_layout
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.search import legal_words, search
from wordshelf.words.house_words import HouseWord
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import LETTERS, Language

DE, EN = Language.DE, Language.EN

hands = st.builds(
    lambda letters, jokers, whites, anagram: letters + "?" * jokers + "_" * whites + "@" * anagram,
    st.text("ABCD", max_size=4),
    st.sampled_from((0, 0, 1, 2, 3)),
    st.sampled_from((0, 0, 1, 2)),
    st.sampled_from((1, 0, 1, 2)),
)


def found_in(words, hand, old, keep_one=False):
    found = search(Lexicon.of(words, DE), hand, old, keep_one)
    return {move.word: move.cards for move in found.moves(range(len(found.words)))}


@settings(max_examples=150)
@given(
    st.text("AABCÄ", max_size=4),
    st.lists(st.text("AABCDÄ", min_size=1, max_size=5), min_size=12, max_size=12),
    hands,
    st.booleans(),
)
@example("ABA", ["ABAC", "ABCA", "AAB", "ABAB"], "BC@", False)
@example("AA", ["AAA", "AB", "A", "AAB"], "AB_@", True)
@example("BBB", ["AÄAB"], "BD???@", False)
def test_search_planner_and_rules_agree_with_trying_everything(old, words, hand, keep_one):
    expected = {word: most_cards(old, word, hand, keep_one) for word in words}
    assert found_in(words, hand, old, keep_one) == {w: n for w, n in expected.items() if n}
    state = state_of(old, hand, keep_one=keep_one)
    for word, cards in expected.items():
        play = plan_word(GAME.view(state, 0), word)
        if cards:
            assert (play.word, len(play.cards)) == (word, cards)
            assert isinstance(GAME.apply(state, play), Step)
        else:
            assert isinstance(play, Refusal)


@st.composite
def long_positions(draw):
    """A table word and words that are a few edits away from it."""
    old = draw(st.text("AABBCÄE", min_size=5, max_size=14))
    words = []
    for _ in range(12):
        word = list(old)
        for _ in range(draw(st.integers(1, 3))):
            place = draw(st.integers(0, len(word)))
            word[place : place + draw(st.integers(0, 1))] = draw(st.text("ABCDÄ", max_size=2))
        words.append("".join(word))
    return old, words


@given(long_positions(), hands, st.booleans())
def test_search_planner_and_rules_agree_on_long_words(position, hand, keep_one):
    old, words = position
    state = state_of(old, hand, keep_one=keep_one)
    plans = (plan_word(GAME.view(state, 0), word) for word in words)
    plays = [plan for plan in plans if not isinstance(plan, Refusal)]
    assert found_in(words, hand, old, keep_one) == {p.word: len(p.cards) for p in plays}
    assert all(isinstance(GAME.apply(state, play), Step) for play in plays)


@pytest.mark.parametrize(
    ("old", "hand", "new", "cards"),
    [
        ("CART", "H", "CHART", 1),
        ("CHART", "M", "CHARM", 1),
        ("CHARM", "_", "HARM", 1),
        ("HARM", "@S", "MARSH", 2),
        ("HARM", "S", "MARSH", None),
        ("CART", "HC_", "CHART", 3),  # C is deleted and laid again
        ("CART", "HC", "CHART", 2),  # H covers C, and a new C goes before it
        ("CART", "ST", "CARTS", 2),
        ("CART", "SA", "CARTS", 1),  # A cannot cover A
        ("CART", "S@", "CARTS", 1),  # no pile has to move
        ("CART", "DOGS", "DOGS", 4),
        ("CART", "@", "TRAC", 1),
        ("APFEL", "A", "ÄPFEL", 1),
        ("APFEL", "E@", "ÄPFEL", None),
        ("", "AB_@?", "BAD", 3),
    ],
)
def test_counts(old, hand, new, cards):
    assert found_in([new], hand, old).get(new) == cards


@pytest.mark.parametrize("length", [29, 30, 31, 61, 62, 63, 70])
def test_a_very_long_house_word_is_searched(length):
    old = "A" * length
    assert found_in([old + "B", old[1:], old[2:]], "B??_", old) == {old + "B": 4, old[1:]: 1}


def test_the_listing_is_sorted_and_has_single_letters_and_house_words():
    judge = judge_of(en=["at", "cat", "act", "cart"], house=[HouseWord(EN, "ta")])
    assert legal_words("TAC_", "", judge, EN) == [
        ("ACT", 3), ("CAT", 3), ("AT", 2), ("TA", 2), ("A", 1), ("C", 1), ("T", 1),
    ]  # fmt: skip
    assert [word for word, _ in legal_words("?", "", judge, DE)] == list(LETTERS)


def test_the_listing_leaves_out_used_words_but_for_an_opening_letter():
    judge = judge_of(en=["at"])
    assert legal_words("AT", "", judge, EN, used=["AT", "A"]) == [("A", 1), ("T", 1)]
    assert legal_words("AT", "B", judge, EN, used=["AT", "A"]) == [("T", 1)]


def test_the_listing_follows_the_family_filter():
    words = [("darn", Tier.BLOCKED)]
    assert legal_words("D", "BARN", judge_of(en=words), EN) == []
    assert legal_words("D", "BARN", judge_of(en=words, family_filter=False), EN) == [("DARN", 1)]


@pytest.mark.parametrize(
    ("hand", "word"),
    [("A1", ""), ("ß", ""), ("", ""), ("A" * 31, ""), ("?" * 7, ""), ("A", "C4T"), ("A", "-")],
)
def test_bad_input_is_named(hand, word):
    with pytest.raises(ValueError, match=r"card|letters"):
        GAME.moves(hand, word, EN, judge_of())


def test_the_command_reads_hand_and_word_as_they_are_typed():
    assert GAME.moves("n", "baeume", DE, judge_of(de=["Bäume", "Bäumen"])) == {"BÄUMEN": 1}


@pytest.mark.parametrize(("old", "hand"), [("HAUS", "ENRT?_@"), ("BÄUMEN", "AERST_@")])
def test_the_real_lexicon_gives_what_the_planner_gives(judge, old, hand):
    listed = legal_words(hand, old, judge, DE)
    assert len(listed) > 100
    for word, cards in listed[:: len(listed) // 100]:
        assert best_layout(old, word, Hand(hand)).cards == cards
