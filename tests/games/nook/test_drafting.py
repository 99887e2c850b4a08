from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.nook.tables import AMBIENCE, DECORATIONS, Table, books, nook
from wordshelf.games.nook.actions import Arrange, Why
from wordshelf.games.nook.drafting import (
    alternatives,
    draft_typed,
    drafts_laid,
    layings,
    swapped,
    with_letter,
)
from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.rules import fits
from wordshelf.words.judge import Ground


def faces(cards):
    return " ".join(card.letter + (card.genre or " ")[0].strip() for card in cards)


def typed(table, text):
    return draft_typed(table.view(), text, table.judge)


def test_typing_spares_wilds_and_picks_the_genres_that_score(judge):
    table = Table(judge, "? Cf Af An Tf", nooks=(nook(held=["fern"]),))
    assert faces(typed(table, " cat ").books) == "Cf An Tf"
    assert faces(typed(table, "cats").books) == "Cf An Tf ?"


def test_typing_puts_twin_letters_where_they_score(judge):
    table = Table(judge, "Of On Mn Nf", nooks=(nook(held=["slippers"]),))
    assert faces(typed(table, "moon").books) == "Mn On Of Nf"


def test_typing_spends_a_wild_where_that_scores_more(judge):
    table = Table(judge, "Cf Ah Tf ?", nooks=(nook(held=["teddy"]),))
    assert faces(typed(table, "cat").books) == "Cf ? Tf"


@given(st.lists(st.sampled_from(["Af", "An", "Bf", "Bn", "?"]), min_size=2, max_size=6), st.data())
def test_layings_are_all_the_ways_to_spell_a_word(cards, data):
    hand, form = books(" ".join(cards)), data.draw(st.text("AÄB", min_size=1, max_size=4))
    ways = {faces(way) for way in permutations(hand, len(form)) if all(map(fits, way, form))}
    found = [faces(way) for way in layings(hand, form)]
    assert sorted(found) == sorted(ways)
    assert found == sorted(found, key=lambda way: way.count("?"))


@pytest.mark.parametrize(
    ("text", "reason", "details"),
    [
        ("", Why.TOO_SHORT, {"fewest": 2}),
        ("c", Why.TOO_SHORT, {"fewest": 2}),
        ("cactus", Why.MISSING_LETTERS, {"letters": "U, S"}),
        ("caterpillar", Why.TOO_LONG, {"most": 10}),
        ("c?t", Ground.NOT_A_WORD, {"word": "c?t"}),
    ],
)
def test_a_draft_says_why_it_cannot_be_shelved(judge, text, reason, details):
    table = Table(judge, "CAT?")
    draft = typed(table, text)
    assert (draft.refusal.reason, draft.refusal.details) == (reason, details)
    assert draft.preview(table.view()) is None


def test_typed_german_is_laid_in_its_real_letters(judge):
    table = Table(judge, "EMUABE", language="de")
    draft = typed(table, "Baeume")
    assert (draft.form, len(draft.laid)) == ("BÄUME", 5)
    table.do(draft.action(0))
    assert table.state.nooks[0].words[0].spelling == "Bäume"


def test_cards_swap_only_where_the_word_stays_spelled(judge):
    table = Table(judge, "Tf Ef Nf Tn Eh ? Xf")
    draft, hand = typed(table, "tent"), table.view().hand
    assert faces(alternatives(table.view(), draft, 0)) == "Tn ?"
    assert faces(swapped(draft, 0, hand[3]).books) == "Tn Ef Nf Tf"
    assert swapped(draft, 0, hand[6]) == draft
    with_wild = swapped(draft, 1, hand[5])
    assert faces(with_wild.books) == "Tf ? Nf Tn"
    assert swapped(with_wild, 0, hand[5]) == with_wild


def test_laid_cards_find_what_wilds_and_umlauts_stand_for(judge):
    table = Table(judge, "MUDE", language="de")
    assert [d.form for d in drafts_laid(table.view(), table.view().hand, judge)] == ["MÜDE"]
    table = Table(judge, "HO?SE")
    assert {"HOUSE", "HORSE"} <= {d.form for d in drafts_laid(table.view(), books("HO?SE"), judge)}


def test_a_wild_in_an_unknown_word_is_given_its_letter(judge):
    table = Table(judge, "BL?RFT")
    (draft,) = drafts_laid(table.view(), table.view().hand, judge)
    assert draft.refusal
    assert with_letter(draft, 0, "O") == draft
    table.do(with_letter(draft, 2, "O").action(0))
    assert table.match.position.ballot.ruling.form == "BLORFT"


def test_the_preview_is_what_the_word_then_scores_and_draws(judge):
    mine = nook("DOG", "SUN=Sn Uf Nf", "HAT", placed=["cat", "fern"])
    table = Table(judge, "Kn ? Nn Gf Xf", "A", nooks=(mine, nook()))
    draft, before = typed(table, "king"), GAME.scores(table.state)[0]
    preview = draft.preview(table.view())
    assert (preview.ambience, preview.spines) == (AMBIENCE[4].points, 1)
    assert preview.decorations == DECORATIONS["fern"].points - DECORATIONS["cat"].points
    assert (preview.beside.decoration.key, preview.starts_last_rounds) == ("fern", True)
    table.do(draft.action(0))
    table.do(Arrange(0, preview.placement))
    assert GAME.scores(table.state)[0] - before == preview.points
    assert len(table.state.hands[0]) == 1 + preview.draws
