from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from tests.games.buecherwurm.tables import Game, books_of
from tests.games.contract import table
from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import LEVELS
from wordshelf.games.buecherwurm.actions import Buzz, Change, Swap
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.games.buecherwurm.knowledge import recalled
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.host.simulation import play_out
from wordshelf.words.categories.judge import answers_for
from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.spelling import Language

TWO_TOPICS = """version 1
a | own-pets | Our pets | Unsere Haustiere | property
b | own-fruit | Our fruit | Unser Obst | property

a 1 dog = Hund
a 1 cat = Katze
b 1 apple = Apfel
b 1 banana = Banane
"""


def mind(judge, level, character=1, **more):
    return Mind(level, judge, Chance(character), character, **more)


def move(game, seat, level, character=1, **more):
    return GAME.think(game.match.view(seat), mind(game.judge, level, character, **more))


def test_each_level_knows_more_and_each_character_other_words(judge):
    view = Game(judge, "B", "?  B").choose().match.view(1)

    def known(level, character):
        return {a.form for a in recalled(view, mind(judge, level, character), ("animals",))}

    one, two, three, four, five = (known(level, 1) for level in LEVELS)
    assert one < two < three < four < five
    assert known(2, 1) == two != known(2, 2)


@pytest.mark.parametrize("language", Language)
def test_level_one_says_only_grade_one_answers(judge, language):
    match = Match.dealt(GAME, table(GAME, language, (1, 1, 1), seed=5), judge)
    play_out(match, judge)
    for play in match.plays():
        listed = answers_for(judge, language, play.details["categories"])
        assert min(a.grade for a in listed if a.spelling == play.word) == 1


def test_level_one_never_misses_an_obvious_last_play(judge):
    game = Game(judge, "B", "X/Y/Z").choose()
    assert {move(game, 1, 1, character).action.text for character in range(20)} == {"zebra"}


def test_a_computer_without_a_word_changes_the_category(judge):
    game = Game(judge, "B", "X/Y/Z").choose()
    assert move(game, 1, 1, avoid=frozenset({"ZEBRA"})).action == Change(1)


def test_computers_learn_house_words(judge):
    house = HouseWords([HouseWord(Language.EN, "Uffelo", "animals")])
    view = Game(judge, "B", "U B").choose().match.view(1)
    words = recalled(view, mind(changed(judge, house=house), 2), ("animals",))
    assert "Uffelo" in [word.spelling for word in words]


def test_level_five_spends_its_hardest_card_and_keeps_the_joker(judge):
    game = Game(judge, "B", "B S X/Y/Z ?").choose()
    assert {move(game, 1, 5, n).action.card for n in range(5)} == {game.card(1, "X/Y/Z")}


@pytest.mark.parametrize(("hand", "rows"), [("C/K D", (0,)), ("A B", (1,))])
@pytest.mark.parametrize("level", [4, 5])
def test_a_computer_chooses_the_category_that_suits_its_hand(judge, level, hand, rows):
    judge = changed(judge, cards=(TWO_TOPICS,))
    books = GAME.deal(table(GAME, "en", (0, 0)), judge).books
    assert move(Game(judge, hand, "S T", books=books), 0, level).action.rows == rows


def test_a_computer_swaps_a_hard_card_and_keeps_easy_ones(judge):
    game = Game(judge, "B S", "B U", box="T", books=books_of(judge)).choose()
    while game.board.phase is not Phase.SWAP:
        game.do(Change(game.board.seat))
        if game.board.phase is Phase.CHOOSE:
            game.choose()
    assert move(game, 1, 3).action == Swap(1, game.card(1, "U"))
    assert move(game.do(Swap(1)), 0, 3).action == Swap(0)


@pytest.mark.parametrize("variant", ["open_hands", "quiz", "fast"])
def test_a_computer_ignores_open_hands(judge, variant):
    match = Match.dealt(GAME, table(GAME, "en", (5, 5, 5), **{variant: 1}), judge)
    play_out(match, judge)
    for entry in match.log[:8]:
        seat = entry.action.seat
        view = GAME.view(entry.before.state, seat)
        blind = replace(
            view, hands=tuple(h if s == seat else None for s, h in enumerate(view.hands))
        )
        assert GAME.think(view, mind(judge, 5)) == GAME.think(blind, mind(judge, 5))


def test_higher_levels_buzz_sooner_but_leave_a_person_time(judge):
    game = Game(judge, "B", "? S", "D", quiz=1).choose()
    buzzes = [[move(game, 1, level, n) for n in range(8)] for level in LEVELS]
    assert {decision.action for row in buzzes for decision in row} == {Buzz(1)}
    totals = [sum(decision.delay for decision in row) for row in buzzes]
    assert totals == sorted(set(totals), reverse=True)
    assert min(decision.delay for decision in buzzes[-1]) >= 3.5


def test_hints_spare_the_joker_and_include_favoured_words(judge):
    view = Game(judge, "B", "B ?").choose().match.view(1)
    assert {s.cards for s in GAME.suggest(view, mind(judge, 0))} == {("B",)}
    favoured = GAME.suggest(view, mind(judge, 0, favoured=frozenset({"LION", "TABLE"})))
    assert [(s.form, s.cards) for s in favoured if s.form[0] != "B"] == [("LION", ("?",))]
