import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from tests.games.buecherwurm.tables import books_of, deal_of
from tests.ui.player import CONTROL, setup_for
from wordshelf.engine.actions import Refusal
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm.actions import Why
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.host.host import TYPING_SECONDS
from wordshelf.host.openings import Opening
from wordshelf.host.review import ReviewMode
from wordshelf.host.simulation import play_out
from wordshelf.present.buecherwurm.buzzers import buzzer_keys
from wordshelf.present.effects import Sound
from wordshelf.present.presenter import find_presenter
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


@pytest.fixture
def sit(player, judge):
    """Opens a table of people on the Animals card, and chooses its first offer."""

    def sit(*hands, levels=None, language="en", **options):
        options = {"open_hands": 1, **options}
        setup = setup_for("buecherwurm", language, levels or [0] * len(hands), **options)
        player.sit_down(setup, deal_of(judge, hands, box="S"))
        if not player.panel:
            player.type("1")
        return player.table

    return sit


def board(player):
    return player.match.state.board


def card(player, face):
    return ("card", next(c.id for c in player.seen.view.hand if c.face == face))


def words(player):
    return [play.word for play in player.match.plays()]


def lifted(player):
    hand = player.seen.view.hand
    return [c.face for c in hand if player.sprite(("card", c.id)).face.marked]


def test_typing_lifts_the_card_and_the_word_appears_at_its_seat(player, sit):
    sit("B", "C/K D ?", language="de")
    player.type("die")
    assert lifted(player) == ["D"]
    player.type(" Katze")
    assert lifted(player) == ["C/K"]
    player.press("Return")
    assert player.piece(("word", 1)).name == "Katze  ·  cat"
    assert (player.seen.viewer, player.table.entry.text()) == (0, "")


def test_a_refusal_names_the_rule_and_leaves_the_cards(player, sit):
    sit("D F", "D H")
    player.enter("cat")
    assert player.status() == "You have no card for a word that starts with C."
    player.enter("dog")
    player.enter("dogs")
    assert player.status() == "“dogs” has been named before, as “dog”."
    assert player.match.state.cards_left == (2, 1)


def test_a_slip_is_corrected_with_one_key(player, sit):
    sit("B", "G H")
    player.enter("girafe")
    assert "Did you mean giraffe?" in player.status()
    player.press("Return")
    assert words(player) == ["giraffe"]


def test_the_vote_shows_the_category_and_stops_the_clock(player, sit):
    sit("B", "L H")
    player.enter("lamp")
    assert "Category: Animals · Tiere" in player.texts()
    player.pass_time(60)
    player.type("1")
    assert (words(player), board(player).books_turned) == (["lamp"], 1)


def test_a_spoken_answer_by_click_drag_or_letter(player, sit):
    sit("B H M", "C/K D F")
    player.click_sprite(card(player, "D"))
    assert (lifted(player), words(player)) == (["D"], [])
    player.press("Return")
    player.drag(card(player, "H"), QPointF(640, 330))
    player.click("play")
    player.enter("k")
    assert [play.cards for play in player.match.plays()] == [("D",), ("H",), ("C/K",)]
    assert player.piece(("word", 0)).name == "H, said aloud"


def test_neither_a_refused_word_nor_a_picked_card_blocks_the_next_try(player, sit):
    sit("B H", "D F")
    player.enter("cat")
    player.click_sprite(card(player, "F"))
    player.press("Return")
    player.click_sprite(card(player, "B"))
    player.enter("horse")
    assert [play.cards for play in player.match.plays()] == [("F",), ("H",)]


def test_dropping_the_joker_plays_it_for_the_typed_word(player, sit):
    sit("B", "D ?")
    player.type("dog")
    player.drag(card(player, "?"), QPointF(640, 330))
    assert player.match.plays()[0].cards == ("?",)


def test_the_countdown_is_seen_and_heard_and_typing_extends_it(player, sit, monkeypatch):
    heard = []
    monkeypatch.setattr(player.window.audio, "play", heard.append)
    table = sit("B", "D")
    player.type("do")
    assert player.table.connection.countdown().whole == 25
    player.pass_time(player.table.connection.countdown().left - 4.5)
    assert (player.sprite(("countdown",)).face.seconds, heard[-1]) == (5, Sound.TICK)
    player.pass_time(5)
    assert (heard[-1], table.entry.text()) == (Sound.TIME_UP, "")
    assert "Time is up: Player 2 must change the category." in player.status()


def test_each_seat_answers_in_its_language_and_hears_the_category(player, judge, monkeypatch):
    spoken = []
    monkeypatch.setattr(player.window.audio, "speak", lambda *said, always: spoken.append(said))
    setup = setup_for("buecherwurm", open_hands=1)
    setup = replace(setup, seats=(Seat(), Seat(language=Language.DE)))
    player.sit_down(setup, deal_of(judge, ["F B", "H M"]))
    player.type("1")
    assert spoken == [("Animals", "en"), ("Tiere", "de")]
    player.enter("Hund")
    player.enter("fox")
    assert [player.piece(("word", s)).name for s in (0, 1)] == ["fox  ·  Fuchs", "Hund  ·  dog"]


def test_the_curtain_hides_every_hand(player, sit):
    sit("B H", "D F", open_hands=0)
    player.click("reveal")
    assert player.sprite(("hand", 1)).face.faces == ("", "")
    player.type("1")
    assert player.panel == "Curtain"
    assert not [s for s in player.table.model.pieces() if s.key[0] == "card"]
    player.click("reveal")
    player.enter("dog")
    assert (words(player), player.panel) == (["dog"], "Curtain")


def test_a_pair_is_clicked_together_and_others_are_refused(player, judge):
    book = replace(books_of(judge, "animals")[0], pairs=((0, 1), (0, 2)))
    setup = setup_for("buecherwurm", levels=(0, 0), challenging=1, open_hands=1)
    player.sit_down(setup, deal_of(judge, ["B", "D"], books=(book,)))
    player.click_sprite(("row", 2))
    player.click_sprite(("row", 1))
    assert "Choose one of the pairs" in player.status()
    player.click_sprite(("row", 0))
    assert board(player).chosen == (0, 2)


def test_a_card_is_swapped_after_a_standstill(player, sit):
    sit("B", "U")
    for _ in range(6):
        player.press("P", CONTROL)
        player.type("1")
    player.click_sprite(card(player, "U"))
    player.press("Return")
    player.click("change")
    assert [hand[0].face for hand in player.match.state.hands] == ["B", "S"]
    assert board(player).phase is Phase.CHOOSE


def test_three_hints_lead_to_a_word_that_counts(player, sit):
    sit("B", "D H")
    player.press("F2")
    player.wait(lambda: player.hint and player.hint.step)
    player.press("F2")
    assert len(lifted(player)) == 1
    player.press("F2")
    player.press("Return")
    assert (len(words(player)), player.match.hints) == (1, [0, 1])


def test_every_person_has_a_buzzer_of_their_own_and_none_is_a_letter():
    for people in range(1, 11):
        keys = set(buzzer_keys(range(people)).values())
        assert len(keys) == people
        assert not any(len(key) == 1 and key.isalpha() for key in keys)


def test_a_stray_keystroke_never_wins_a_race(player, sit):
    table = sit("B H", "D F", "C/K L", quiz=1)
    player.enter("dog7")
    assert board(player).phase is Phase.RACE
    player.window.scheduler.pace = 1000
    player.type("0")
    assert board(player).phase is Phase.RACE, "so soon after the choice it is an echo"
    player.window.scheduler.pace = 0
    player.type("0 1c a")
    assert (board(player).buzzer, table.entry.text()) == (2, "c a")
    player.type("0")
    assert table.entry.text() == "c a"


def test_clicking_a_card_in_a_race_buzzes_and_begins_the_answer(player, sit):
    sit("B H", "D F", "C/K L", quiz=1)
    player.click_sprite(("card", player.match.state.hands[2][1].id))
    assert (board(player).buzzer, board(player).begun, lifted(player)) == (2, (2,), ["L"])


def test_a_finished_game_can_be_looked_through(player, judge):
    match = Match.dealt(GAME, setup_for("buecherwurm", levels=(2, 3, 4), quiz=1, cards=2), judge)
    play_out(match, judge)
    player.window.dealer.open(Opening(match, ReviewMode(player.store, match, [])))
    table = player.table.table
    for length in range(len(match.log) + 1):
        player.host.show(match.branch(length))
        player.settle()
        assert not any(piece.usable for piece in table.model.pieces())
    assert (player.find("entry"), player.find("change"), player.faults()) == (None, None, [])


def test_a_race_goes_on_with_countdowns_switched_off(player, sit):
    player.window.change_settings(clocks=False)
    sit("B H", "D F", "C/K L", quiz=1)
    player.click_sprite(("desk", 1))
    player.pass_time(60)
    assert (board(player).buzzer, player.sprite(("countdown",))) == (1, None)
    player.click("change")
    player.click("change")
    assert (board(player).books_turned, player.match.actors) == (2, (0,))


def test_in_fast_a_buzzer_takes_the_keyboard_but_not_in_mid_word(player, sit):
    sit("B H", "D F", "C/K L", fast=1)
    player.type("do0")
    assert (player.seen.viewer, "Is answering" in player.piece(("seat", 1)).name) == (1, True)
    player.pass_time(3)
    player.enter("g")
    player.type("0")
    player.enter("cat")
    assert (words(player), player.match.actors, player.seen.viewer) == (["dog", "cat"], (2, 0), 2)


def test_computers_wait_while_a_person_types(player, judge):
    setup = setup_for("buecherwurm", levels=(0, 0, 5), fast=1, seconds=0)
    player.sit_down(setup, deal_of(judge, ["B H", "D F", "S"]))
    player.hold(True)
    player.type("1d")
    player.hold(False)
    for letter in "ogxyz":
        player.pass_time(TYPING_SECONDS - 2)
        player.type(letter)
        player.qtbot.wait(20)
    assert not words(player)
    player.pass_time(TYPING_SECONDS)
    player.wait(lambda: player.match.outcome)
    assert player.match.outcome.winners == (2,)


def test_a_damaged_card_is_named_and_the_others_play(player, library, tmp_path):
    resources = tmp_path / "resources"
    shutil.copytree(library.resources / "lexicons", resources / "lexicons")
    few = shutil.ignore_patterns("0[2-9]-*", "[1-9]*.txt")
    shutil.copytree(library.resources / "categories", resources / "categories", ignore=few)
    (resources / "categories/61-broken.txt").write_text("version 1\nnonsense\n")
    player.store.library = Library(resources)
    player.sit_down(setup_for("buecherwurm"))
    assert "61-broken.txt, line 2" in " ".join(player.texts()).replace("\u200b", "")
    player.press("Escape")
    player.type("1")
    assert board(player).chosen == (0,)


@pytest.mark.parametrize("look", [{}, {"large_type": True, "high_contrast": True}])
@pytest.mark.parametrize("people", [4, 10])
def test_the_fullest_tables_hold_the_longest_titles(player, judge, people, look):
    player.window.change_settings(language=Language.DE, **look)
    setup = setup_for("buecherwurm", "de", quiz=1, challenging=1, minutes=30)
    long_name = Seat("Wilhelmine-Charlotte von Hohenzollern", language=Language.EN)
    setup = replace(setup, seats=(long_name, *[Seat()] * (people - 1)))
    setup = replace(setup, options={**setup.options, "cards": min(60 // people, 10)})
    books = sorted(books_of(judge), key=lambda book: -sum(len(t.de) for t in book.topics))
    player.sit_down(setup, replace(GAME.deal(setup, judge), books=tuple(books)))
    assert player.faults() == []
    player.type("1")
    assert player.faults() == []
    player.type("0")
    player.enter(player.seen.view.hand[0].letters[0] + "onaudampfschifffahrtsgesellschaft" * 2)
    player.type("1")
    assert (len(words(player)), player.faults()) == (1, [])


def test_every_refusal_and_option_has_its_text(player):
    presenter = find_presenter("buecherwurm")
    details = dict.fromkeys(["word", "earlier", "letter", "card", "fewest", "wanted", "most"], "X")
    english = [presenter.explain(Refusal(why, details)) for why in Why]
    english += map(presenter.option_label, GAME.options)
    player.speak("de")
    german = [presenter.explain(Refusal(why, details)) for why in Why]
    german += map(presenter.option_label, GAME.options)
    assert len({*english, *german}) == 2 * len(english)
