from collections import Counter
from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from tests.games.buecherwurm.tables import Game, books_of
from tests.games.contract import table
from wordshelf.engine.actions import EndNow, Vote
from wordshelf.engine.actions import Why as General
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm.actions import (
    Answer,
    Begin,
    Change,
    Changed,
    Choose,
    SayAloud,
    Stalled,
    Swap,
    Why,
)
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.games.buecherwurm.preview import card_in_use, move_for
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Ground
from wordshelf.words.spelling import Language

PETS = """version 1
a | class-pets | Our pets | Unsere Haustiere | property

a 1 dog = Hund
a 1 cat = Katze
a 1 mouse = Maus
a 1 rabbit = Kaninchen
"""


def change(game, times=1):
    for _ in range(times):
        game.do(Change(game.board.seat))
        if game.board.phase is Phase.CHOOSE:
            game.choose()


def test_ten_seats_share_the_sixty_printed_cards(judge):
    deal = GAME.deal(table(GAME, "en", [0] * 10), judge)
    faces = Counter(card.face for hand in deal.hands for card in hand)
    assert {len(hand) for hand in deal.hands} == {6}
    assert {face for face, n in faces.items() if n == 3} == {*"ABDEFHIMOPRST", "C/K"}
    assert {face for face, n in faces.items() if n == 2} == {*"GLNUVW?", "J/Q", "X/Y/Z"}


def test_the_deal_holds_the_titles_in_both_languages(judge):
    topics = {t.id: t for b in GAME.deal(table(GAME, "en", (0, 0)), judge).books for t in b.topics}
    assert len(topics) == 180
    assert (topics["animals"].en, topics["animals"].de) == ("Animals", "Tiere")


def test_a_seat_can_have_its_own_hand_size_and_clock(judge):
    seats = (Seat(), Seat(options={"cards": 3, "seconds": 30}))
    setup = replace(table(GAME, "en", ()), seats=seats)
    assert [len(hand) for hand in GAME.deal(setup, judge).hands] == [6, 3]
    game = Game(judge, "B D", "C/K F", setup=setup).choose()
    assert game.countdown().seconds == 35
    assert game.say(1, "cat").countdown().seconds == 15


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (1, {}, General.SEAT_COUNT),
        (11, {}, General.SEAT_COUNT),
        (2, {"quiz": 1}, Why.TOO_FEW_TO_RACE),
        (2, {"fast": 1}, Why.TOO_FEW_TO_RACE),
        (3, {"quiz": 1, "fast": 1}, Why.TWO_RACES),
        (9, {"cards": 7}, Why.TOO_MANY_CARDS),
    ],
)
def test_tables_that_cannot_be_dealt(seats, options, reason):
    refusal = GAME.check(table(GAME, "en", [0] * seats, **options))
    assert refusal.reason is reason
    assert "{" not in GAME.explain_setup(refusal)


def test_the_most_bookish_chooses_and_the_seat_to_its_left_starts(judge):
    game = Game(judge, "B", "D", "F", setup=replace(table(GAME, "en", (0, 0, 0)), first=2))
    assert game.refusal(Answer(2, "fox")) is Why.CHOOSE_FIRST
    assert game.refusal(Choose(0, (0,))) is General.NOT_YOUR_TURN
    assert game.refusal(Choose(2, (0, 1))) is Why.NOT_OFFERED
    assert game.do(Choose(2, (1,))).match.actors == (0,)
    assert game.board.category_ids == ("lives-in-water",)


@pytest.mark.parametrize(
    ("language", "word", "face"),
    [
        ("en", "cat", "C/K"),
        ("en", "kangaroo", "C/K"),
        ("en", "zebra", "X/Y/Z"),
        ("en", "yak", "X/Y/Z"),
        ("en", "a cat", "C/K"),
        ("en", "polar bear", "P"),
        ("en", "lion", "?"),
        ("en", "(cat)", "C/K"),
        ("de", "Qualle", "J/Q"),
        ("de", "Äffchen", "A"),
        ("de", "die Katze", "C/K"),
    ],
)
def test_a_word_spends_its_letter_and_a_joker_last(judge, language, word, face):
    game = Game(judge, "B", "? A C/K J/Q P X/Y/Z", language=language).choose()
    assert card_in_use(game.match.view(1), word).face == face
    assert game.say(1, word).match.plays()[0].cards == (face,)
    assert face not in game.hand(1).split()


def test_a_number_is_played_with_the_letter_that_it_is_said_with(judge):
    game = Game(judge, "B", "D V", language="de", books=books_of(judge, "hobbies")).choose()
    view = game.match.view(1)
    assert card_in_use(view, "4 gewinnt").face == "V"
    assert move_for(view, "4") == Answer(1, "4")
    assert game.say(1, "4 gewinnt").match.plays()[0].cards == ("V",)


def test_a_play_has_its_real_spelling_and_categories(judge):
    play = Game(judge, "B", "B D", language="de").choose().say(1, "BAER").match.plays()[0]
    assert (play.word, play.translation) == ("Bär", "bear")
    assert play.details == {"categories": ["animals"]}


def test_a_refused_word_may_be_followed_by_another(judge):
    game = Game(judge, "B", "D F").choose()
    assert game.refusal(Answer(1, "cat")) is Why.NO_CARD
    assert game.refusal(Answer(1, "dog", game.card(1, "F"))) is Why.WRONG_LETTER
    assert game.refusal(Answer(1, "dog", game.card(0, "B"))) is Why.NOT_IN_HAND
    assert game.refusal(Answer(1, "?!")) is Ground.NOT_A_WORD
    assert game.say(1, "dog").match.actors == (0,)


@pytest.mark.parametrize(("language", "again"), [("en", "Mouse"), ("en", "mice"), ("de", "Mäuse")])
def test_named_before_covers_plurals_and_the_translation(judge, language, again):
    seats = (Seat(language=Language(language)), Seat())
    game = Game(judge, "M B", "M D", setup=replace(table(GAME, "en", ()), seats=seats))
    assert game.choose().say(1, "mouse").refusal(Answer(0, again)) is Why.NAMED_BEFORE


@pytest.mark.parametrize("once", [0, 1])
def test_named_before_lasts_the_game_or_the_category(judge, once):
    books = books_of(judge, "animals", "pets")
    game = Game(judge, "B", "D D", books=books, once_a_game=once).choose().say(1, "dog")
    change(game)
    if once:
        assert game.refusal(Answer(1, "dog")) is Why.NAMED_BEFORE
    else:
        assert game.say(1, "dog").match.outcome.winners == (1,)


def test_the_changer_chooses_and_the_next_seat_answers(judge):
    game = Game(judge, "B", "D", "F").choose().do(Change(1))
    assert (game.match.actors, game.board.book.topics[0].id) == ((1,), "fruit")
    assert game.choose().match.actors == (2,)


def test_an_empty_book_stack_is_reshuffled_and_never_repeats_a_card(judge):
    books = books_of(judge)[:3]
    game, seen = Game(judge, "B", "D", books=books, swap=0).choose(), []
    for _ in range(29):
        seen.append(game.board.book)
        change(game)
        assert game.board.book != seen[-1]
    assert Counter([*seen, game.board.book]) == dict.fromkeys(books, 10)


def test_the_clock_forces_a_change_and_the_first_keystroke_adds_ten_seconds(judge):
    game = Game(judge, "B", "D").choose()
    assert game.wait() == 15
    assert Changed(1, forced=True) in game.match.events()
    assert game.countdown() is None
    game.choose().match.timers.advance(4)
    assert game.do(Begin(0)).refusal(Begin(0)) is General.NOT_NOW
    assert game.wait() == 21


def test_the_fewest_cards_win_when_the_time_limit_runs_out(judge):
    game = Game(judge, "B F", "D H", seconds=0, minutes=3).choose().say(1, "dog")
    assert (game.countdown(), game.wait()) == (None, 180)
    assert game.match.outcome.winners == (1,)
    assert Game(judge, "B", "D").do(EndNow(0)).match.outcome.winners == (0, 1)


def test_an_answer_said_aloud_needs_only_its_card(judge):
    game = Game(judge, "B", "C/K D").choose()
    move = move_for(game.match.view(1), "k")
    assert move == SayAloud(1, game.card(1, "C/K"))
    assert game.do(move).hand(1) == "D"
    assert Game(judge, "B", "C/K D", spoken=0).choose().refusal(move) is Why.MUST_TYPE


def test_a_declined_correction_goes_to_the_vote_as_typed(judge):
    game = Game(judge, "B", "G D").choose()
    assert game.refusal(Answer(1, "girafe")) is Ground.SLIP
    game.do(Answer(1, "girafe", appeal=True))
    assert game.match.position.ballot.ruling.spelling == "girafe"
    assert game.do(Vote(1, True)).hand(1) == "D"


def test_no_correction_is_offered_that_the_seat_has_no_card_for(judge):
    game = Game(judge, "B", "J/Q D").choose().say(1, "jiraffe")
    assert game.match.position.ballot.ruling.spelling == "jiraffe"


def test_seats_may_swap_after_three_idle_categories_each(judge):
    game = Game(judge, "X/Y/Z B", "J/Q D", box="S").choose()
    change(game, 5)
    assert game.board.phase is Phase.ANSWER
    change(game)
    assert game.match.actors == (1,)
    assert game.refusal(Swap(1, game.card(0, "B"))) is Why.NOT_IN_HAND
    game.do(Swap(1, game.card(1, "J/Q")), Swap(0))
    assert (game.hand(0), game.hand(1)) == ("X/Y/Z B", "D S")
    assert (game.board.phase, game.match.actors) == (Phase.CHOOSE, (0,))


def test_a_play_starts_the_count_anew_and_its_card_can_be_swapped_for(judge):
    game = Game(judge, "X/Y/Z", "J/Q D").choose()
    change(game, 4)
    game.do(SayAloud(1, game.card(1, "D")))
    change(game, 6)
    assert game.board.phase is Phase.ANSWER
    change(game)
    assert game.do(Swap(1, game.card(1, "J/Q"))).hand(1) == "D"


def test_as_printed_has_no_swap_and_a_standstill_still_ends(judge):
    game = Game(judge, "B", "D F", box="S", swap=0).choose()
    change(game, 120)
    assert Stalled() in game.match.events()
    assert game.match.outcome.winners == (0,)


def test_challenging_takes_an_offered_pair_and_words_that_fit_both(judge):
    book = replace(books_of(judge, "animals")[0], pairs=((0, 1), (0, 2)))
    game = Game(judge, "D F", "D L", books=(book,), challenging=1)
    assert game.refusal(Choose(0, (0,))) is game.refusal(Choose(0, (1, 2))) is Why.NOT_OFFERED
    game.choose().say(1, "dolphin")
    assert game.match.plays()[0].details == {"categories": ["animals", "lives-in-water"]}
    assert game.say(0, "donkey").match.position.ballot


@pytest.mark.parametrize(("options", "shown"), [({}, False), ({"open_hands": 1}, True)])
def test_hands_are_hidden_or_open(judge, options, shown):
    view = Game(judge, "B", "D", **options).match.view(0)
    assert (view.hand[0].face, view.hands[1] is not None) == ("B", shown)


@pytest.mark.parametrize("options", [{}, {"challenging": 1}, {"quiz": 1}, {"fast": 1}])
def test_a_class_plays_its_own_cards_with_letters_that_have_an_answer(judge, options):
    judge = changed(judge, cards=(PETS,))
    match = Match.dealt(GAME, table(GAME, "de", (5, 5, 5), **options), judge)
    assert [book.topics[0].id for book in match.deal.books] == ["class-pets"]
    cards = [card for hand in (*match.deal.hands, match.deal.box) for card in hand]
    assert {card.face for card in cards} == {"H", "C/K", "M", "?"}
    assert len({card.id for card in cards}) == 18
    play_out(match, judge)
    assert {play.word for play in match.plays()} == {"Hund", "Katze", "Maus", "Kaninchen"}
