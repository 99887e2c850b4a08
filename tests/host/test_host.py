"""Who may do what at a table, and what the host does by itself."""

import msgspec
import pytest

from tests.host.tables import Table, buecherwurm, verba
from tests.tables import play_of, setup_for
from wordshelf.engine.actions import Challenge, Cue, EndNow, Handover, Played, Vote, Why
from wordshelf.engine.replay import record_of, restore
from wordshelf.games.buecherwurm import actions as bw
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.games.verba.actions import Pass, TimeOut
from wordshelf.host import requests
from wordshelf.host.connection import Connection
from wordshelf.host.host import RETURN_SECONDS
from wordshelf.host.requests import AskHint, CallOffVote, CastVote, Cover, Pause, Typing, Undo
from wordshelf.storage.saving import save_of
from wordshelf.storage.statistics import gather


def reason(refusal):
    return refusal and refusal.reason


def voting(judge, people):
    table = verba(judge, "BLORPXXX", *["XXXXXXXX"] * (people - 1))
    assert table.devices[0].submit(play_of(table.match, "BLORP")) is None
    assert table.laptop.snapshot.vote
    return table


def racing(judge):
    table = buecherwurm(judge, "B H", "D F", "C L", quiz=1)
    assert table.devices[0].submit(bw.Choose(0, (0,))) is None
    table.wait(1)
    return table


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        (Vote(0, True), Why.HOST_ONLY),
        (TimeOut(0), Why.HOST_ONLY),
        (Cue(0, "de"), Why.HOST_ONLY),
        (EndNow(0), Why.RUNNER_ONLY),
        (Handover(0, 5), Why.RUNNER_ONLY),
        (requests.MoreTime(60), Why.RUNNER_ONLY),
        (requests.MoveSeat(1, False), Why.RUNNER_ONLY),
        (Cover(), Why.RUNNER_ONLY),
        (Pass(1), Why.NOT_YOUR_SEAT),
        (AskHint(1), Why.NOT_YOUR_SEAT),
        (Typing(1), Why.NOT_YOUR_SEAT),
    ],
)
def test_a_seat_is_refused_what_is_not_its_own(judge, asked, why):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    assert (reason(table.devices[0].submit(asked)), table.match.log) == (why, [])


def test_the_laptop_ends_the_game_but_plays_no_seat_of_a_device(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    assert reason(table.laptop.submit(Pass(0))) is Why.NOT_YOUR_SEAT
    assert reason(table.laptop.submit(TimeOut(0))) is Why.HOST_ONLY
    table.laptop.submit(requests.MoveSeat(0, to_device=False))
    assert reason(table.devices[0].submit(Pass(0))) is Why.NOT_YOUR_SEAT
    assert table.laptop.submit(Pass(0)) is table.laptop.submit(EndNow(0)) is None
    assert table.match.outcome


@pytest.mark.parametrize("variant", [{}, {"quiz": 1}, {"fast": 1, "minutes": 3}])
def test_no_seat_can_make_a_timers_action(judge, variant):
    table, timers = buecherwurm(judge, "B H", "D F", "C L", **variant), set()
    table.devices[0].submit(bw.Choose(0, (0,)))
    for timer in table.match.timers.running:
        timers.add(timer.action)
        assert reason(table.devices[timer.action.seat].submit(timer.action)) in (
            Why.HOST_ONLY,
            Why.RUNNER_ONLY,
        )
    assert timers


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_screen_gets_no_view_of_a_seat_that_is_not_its_own(judge, game):
    table = Table(
        judge, setup_for(game, levels=(0, 0), **{"open_hands": 0} if game != "nook" else {})
    )
    public = table.match.view(None)
    assert table.devices[0].view(0) == table.match.view(0) != public
    assert table.devices[0].view(1) == table.laptop.view(0) == public
    assert table.laptop.record() is None


def test_a_buzz_for_the_last_category_does_not_win_the_next_race(judge):
    table = racing(judge)
    seen = table.devices[2].snapshot.moment
    table.wait(15)
    assert table.devices[0].submit(bw.Choose(0, (0,))) is None
    assert reason(table.devices[2].submit(bw.Buzz(2), seen)) is Why.TOO_LATE
    table.wait(1)
    assert table.match.state.board.buzzer is None


def test_a_race_goes_to_whoever_pressed_first_not_to_the_first_message(judge):
    table = racing(judge)
    now = table.scheduler.now()
    assert table.devices[1].submit(bw.Buzz(1), stamp=now - 0.02) is None
    table.wait(0.15)
    assert table.devices[2].submit(bw.Buzz(2), stamp=now - 0.07) is None
    table.wait(0.2)
    assert table.match.state.board.buzzer == 2


@pytest.mark.parametrize("stamp", [-0.3, -5, float("nan")])
def test_a_stamp_from_before_the_category_wins_nothing(judge, stamp):
    table = buecherwurm(judge, "B H", "D F", "C L", quiz=1)
    table.devices[0].submit(bw.Choose(0, (0,)))
    assert table.devices[1].submit(bw.Buzz(1), stamp=stamp)
    table.wait(1)
    assert table.match.state.board.buzzer is None


def test_in_fast_both_words_count_though_they_were_typed_at_once(judge):
    table = buecherwurm(judge, "B H", "D F", "C L", fast=1)
    table.devices[0].submit(bw.Choose(0, (0,)))
    seen, (first, second) = table.laptop.snapshot.moment, table.match.actors
    words = {0: "bear", 1: "dog", 2: "cat"}
    for seat in (first, second):
        assert table.devices[seat].submit(bw.Answer(seat, words[seat]), seen) is None
    assert table.devices[first].view(first).hands[second] is None


def test_the_owner_of_a_word_cannot_accept_it(judge):
    table = voting(judge, 2)
    assert reason(table.devices[0].submit(CastVote(True))) is Why.OWN_WORD
    assert reason(table.laptop.submit(CastVote(True))) is Why.NOT_YOUR_SEAT
    table.devices[1].submit(CastVote(True, remember=True))
    assert (table.words, table.mode.remembered) == (["blorp"], ["blorp"])


@pytest.mark.parametrize(
    ("votes", "counts"),
    [("n", False), ("y.", True), ("ny", True), ("nn", False), ("yy.", True), ("ynn", False)],
)
def test_a_majority_decides_as_soon_as_it_is_sure_and_a_tie_refuses(judge, votes, counts):
    table, cast = voting(judge, len(votes) + 1), votes.rstrip(".")
    for device, vote in zip(table.devices[1:], cast, strict=False):
        assert table.laptop.snapshot.vote
        device.submit(CastVote(vote == "y"))
    assert (table.laptop.snapshot.vote, bool(table.words)) == (None, counts)
    assert [entry.action for entry in table.match.log[1:]] == [Vote(0, counts)]


def test_a_vote_waits_out_a_reload_but_not_for_someone_who_has_gone(judge):
    table = voting(judge, 3)
    table.devices[1].submit(CastVote(False))
    table.devices[2].close()
    table.scheduler.advance(RETURN_SECONDS - 1)
    assert table.laptop.snapshot.vote
    table.scheduler.advance(2)
    assert (table.laptop.snapshot.vote, table.words) == (None, [])


def test_a_vote_is_decided_when_its_last_voter_is_handed_to_a_computer(judge):
    table = voting(judge, 3)
    table.devices[1].submit(CastVote(False))
    table.laptop.submit(Handover(2, 1))
    assert table.laptop.snapshot.vote is None


def test_a_word_is_taken_back_at_no_cost_until_someone_has_voted(judge):
    table = voting(judge, 4)
    assert reason(table.devices[1].submit(CallOffVote())) is Why.NOT_YOUR_SEAT
    assert (table.devices[0].submit(CallOffVote()), table.match.log) == (None, [])
    assert table.devices[0].submit(play_of(table.match, "BLORP")) is None
    table.devices[1].submit(CastVote(False))
    assert reason(table.devices[0].submit(CallOffVote())) is Why.VOTE_BEGUN


def test_a_persons_word_can_be_challenged_and_is_then_barred(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX", "XXXXXXXX")
    table.devices[0].submit(cat := play_of(table.match, "CAT"))
    assert table.devices[2].submit(Challenge(2, "CAT")) is None
    table.devices[1].submit(CastVote(False))
    table.devices[2].submit(CastVote(False))
    assert (table.words, table.match.actors) == ([], (0,))
    assert reason(table.devices[0].submit(cat)) is Why.VOTED_DOWN
    assert restore(table.match.game, record_of(table.match)).position == table.match.position


def test_a_word_stands_once_the_next_person_has_moved(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    table.devices[0].submit(play_of(table.match, "CAT"))
    table.devices[1].submit(Pass(1))
    assert reason(table.devices[1].submit(Challenge(1, "CAT"))) is Why.NOT_NOW


def test_an_answer_said_aloud_can_be_challenged(judge):
    table = buecherwurm(judge, "B H", "D F", devices=False)
    table.laptop.submit(bw.Choose(0, (0,)))
    table.laptop.submit(bw.SayAloud(1, table.match.state.hands[1][0].id))
    assert table.laptop.snapshot.open_words == {0: ""}
    table.laptop.submit(Challenge(0, ""))
    table.laptop.submit(CastVote(False))
    assert table.match.state.cards_left == (2, 2)


def test_a_panel_stops_the_others_only_if_it_is_a_pause(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    table.laptop.submit(Cover())
    table.wait(10)
    table.devices[1].submit(Pause())
    table.wait(100)
    assert table.devices[0].countdown().left == 50
    assert reason(table.devices[0].submit(Pass(0))) is Why.PAUSED
    table.devices[0].submit(Pause(False))
    table.wait(50)
    assert table.match.log[-1].action == TimeOut(0)


def test_a_panel_stops_a_table_that_has_no_other_screen(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX", levels=(3, 0), devices=False)
    table.laptop.submit(Cover())
    table.wait(100)
    assert table.match.log == []
    table.laptop.submit(Cover(False))
    table.wait(30)
    assert len(table.words) == 1


def test_the_clock_of_someone_who_is_away_is_held(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    table.wait(20)
    table.devices[0].close()
    table.wait(500)
    assert (table.laptop.snapshot.away, table.match.log) == ({0}, [])
    assert Connection(table.host, device_seats=[0]).countdown().left == 40


def test_a_burst_of_thirty_actions_is_one_save_and_one_notice(judge):
    table, notices = verba(judge, "CATXXXXX", "XXXXXXXX"), []
    table.devices[1].subscribe(lambda: notices.append(table.mode.saves))
    before = table.mode.saves
    for _ in range(30):
        assert table.laptop.submit(Handover(1, 0)) is None
    table.wait(0)
    assert (len(table.match.log), notices) == (30, [before + 1])


def test_only_the_last_mover_or_the_laptop_takes_a_move_back(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    table.devices[0].submit(play_of(table.match, "CAT"))
    seen = table.laptop.snapshot.moment
    assert reason(table.devices[1].submit(Undo())) is Why.NOT_YOUR_SEAT
    assert (table.devices[0].submit(Undo()), table.words) == (None, [])
    table.devices[0].submit(Pass(0))
    assert reason(table.devices[1].submit(Pass(1), seen)) is Why.TOO_LATE


@pytest.mark.parametrize(("presses", "steps"), [(2, [1, 2]), (5, [1, 2, 3])])
def test_asking_again_during_the_search_goes_on_to_the_next_step(judge, presses, steps):
    table = verba(judge, "HOUSEXXX", "XXXXXXXX")
    for _ in range(presses):
        table.devices[0].submit(AskHint(0))
    table.wait(0)
    assert [hint.step for hint in table.devices[0].take_events()] == steps
    assert table.match.hints == [1, 0]


def test_a_hint_is_told_to_its_seat_alone_counts_once_and_sets_no_record(judge):
    table = verba(judge, "HOUSEXXX", "XXXXXXXX")
    for _ in range(4):
        table.devices[0].submit(AskHint(0))
        table.wait(0)
    hints = table.devices[0].take_events()
    assert [hint.step for hint in hints] == [1, 2, 3, 3]
    assert table.devices[1].take_events() == table.laptop.take_events() == []
    assert table.laptop.hint(0) is None
    table.devices[0].submit(hints[0].suggestion.action)
    table.laptop.submit(EndNow(0))
    assert (table.match.hints, table.laptop.snapshot.hinted) == ([1, 0], {0})
    [player] = gather([save_of(restore(table.match.game, record_of(table.match)), "id")]).values()
    assert (len(player.words), player.longest(5)) == (1, [])


def test_events_carry_a_tag():
    assert msgspec.to_builtins(Played(0, "CAT", (), "en"))["type"] == "Played"
