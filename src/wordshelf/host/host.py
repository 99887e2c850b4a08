"""One table: it checks what participants ask for, applies it, saves once and tells everyone."""

import os

from msgspec import structs

from wordshelf.engine.actions import Action, Challenge, Maker, Refusal, Vote, Why
from wordshelf.engine.match import Match
from wordshelf.host import requests
from wordshelf.host.ballots import BallotBox
from wordshelf.host.buzzer import Buzzer
from wordshelf.host.clock import Clock, Pace
from wordshelf.host.hints import Hint, Hints
from wordshelf.host.modes import TableMode
from wordshelf.host.participants import Participant, Participants
from wordshelf.host.requests import Request
from wordshelf.host.scheduler import Scheduler, Task
from wordshelf.host.snapshot import OpenVote, Snapshot
from wordshelf.words.adviser import Advice, advise

TYPING_SECONDS = 8
"""So long after their last key, a player no longer keeps the others waiting."""
RETURN_SECONDS = 10
"""A vote waits so long for a screen that has left, since a reload looks the same."""


class Stuck(RuntimeError):
    """A game that cannot go on, which is a fault in the game."""


class Host:
    """Participants reach it through a `Connection`."""

    def __init__(self, match: Match, mode: TableMode, scheduler: Scheduler) -> None:
        self.match, self.mode, self.scheduler = match, mode, scheduler
        self.participants = Participants()
        self.clock = Clock(match, scheduler, self.make)
        self.hints = Hints(scheduler, self._hinted)
        self.is_paused = self.is_closed = False
        self._buzzer = Buzzer(scheduler, self._buzzed)
        self._box: BallotBox | None = None
        self._typing: dict[int, Task] = {}
        self._epoch, self._moves = os.urandom(4).hex(), 0
        self._snapshot: Snapshot | None = None
        self._notice: Task | None = None
        self._unsaved = False
        mode.begin(self)
        self._moved()

    def join(self, participant: Participant) -> None:
        self.participants.present.append(participant)
        self.changed()

    def leave(self, participant: Participant) -> None:
        if participant in self.participants.present:
            self.participants.present.remove(participant)
            if participant.device_seats and not self.is_closed:
                self.participants.expected_back.append(participant)
                self.scheduler.later(RETURN_SECONDS, lambda: self._give_up_on(participant))
            self.changed()

    def _give_up_on(self, participant: Participant) -> None:
        self.participants.expected_back.remove(participant)
        self._count_votes()

    def close(self) -> None:
        if not self.is_closed:
            self.clock.hold()
            self.hints.forget()
            self._buzzer.forget()
            self.mode.end()
            self.mode.save()
            self.is_closed, self._unsaved = True, False

    @property
    def moment(self) -> str:
        return f"{self._epoch}/{self.match.game.moment(self.match.state)}"

    def submit(
        self, who: Participant, asked: Action | Request, seen: str, stamp: float | None = None
    ) -> Refusal | None:
        if refusal := self.objection(who, asked, seen):
            return refusal
        if isinstance(asked, Request):
            return self._handle(who, asked)
        if asked.races and self.snapshot().has_devices:
            step = self.match.preview(asked, self.mode.judge())
            refusal = step if isinstance(step, Refusal) else self._buzzer.press(asked, stamp)
            self._carry_on()
            return refusal
        return self._apply(asked)

    def objection(self, who: Participant, asked: Action | Request, seen: str) -> Refusal | None:
        """Why this participant may not ask for that, whatever the rules of the game say."""
        seats = who.seats(self.match)
        if self.is_closed or who not in self.participants.present:
            return Refusal(Why.NOT_NOW)
        if asked.maker is Maker.HOST:
            return Refusal(Why.HOST_ONLY)
        if asked.maker is Maker.RUNNER:
            refusal = None if who.runs_table else Refusal(Why.RUNNER_ONLY)
            is_playable = isinstance(asked, Request) or self.mode.customs.live
            return refusal if is_playable else Refusal(Why.NOT_NOW)
        if not self.mode.customs.live:
            return Refusal(Why.NOT_NOW)
        if isinstance(asked, Action | requests.AskHint | requests.Typing):
            if asked.seat not in seats:
                return Refusal(Why.NOT_YOUR_SEAT)
            if self.is_paused:
                return Refusal(Why.PAUSED)
        elif not (seats or who.runs_table):
            return Refusal(Why.NOT_YOUR_SEAT)
        if seen != self.moment and not _is_timeless(asked):
            return Refusal(Why.TOO_LATE)
        return self.mode.objection(asked) if isinstance(asked, Action) else None

    def make(self, action: Action) -> None:
        """For the host's own actions: a computer's, a timer's, a mode's."""
        if refusal := self._apply(action):
            raise Stuck(f"{action} was refused: {refusal}")

    def show(self, match: Match) -> None:
        """Turn to another point of the game, as a review does."""
        self.clock.hold()
        self.match, self.clock = match, Clock(match, self.scheduler, self.make)
        for event in match.log[-1].step.events if match.log else ():
            self.participants.tell(event, match)
        self._moved()

    def changed(self, *, save: bool = False) -> None:
        """However many changes come in one burst, there is one save and one notice."""
        self._snapshot, self._unsaved = None, self._unsaved or save
        self._notice = self._notice or self.scheduler.later(0, self._flush)
        self._carry_on()

    def snapshot(self) -> Snapshot:
        self._snapshot = self._snapshot or self._take_snapshot()
        return self._snapshot

    def _apply(self, action: Action) -> Refusal | None:
        self.clock.stop()
        step = self.match.submit(action, self.mode.judge())
        if isinstance(step, Refusal):
            self._carry_on()
            return step
        for event in step.events:
            self.participants.tell(event, self.match)
        self._moved(whole_move=not action.minor or isinstance(action, Vote))
        self._count_votes()
        return None

    def _moved(self, *, whole_move: bool = True) -> None:
        ballot = self.match.position.ballot
        if whole_move:
            self._moves += 1
            self.hints.forget()
        if ballot is not (self._box and self._box.ballot):
            self._epoch = os.urandom(4).hex()
            self._box = BallotBox(ballot) if ballot else None
            self._ask_adviser()
        self._buzzer.follow(self.match.actors)
        self.changed(save=True)
        self.mode.follow()

    def _carry_on(self) -> None:
        match, mode = self.match, self.mode
        held = self.is_closed or self.is_paused or not mode.customs.live or mode.holds_play
        held |= self._buzzer.is_collecting or self.participants.are_covered(match)
        if held or not match.actors:
            self.clock.hold()
            return
        is_watched = not self.participants.watching(match).isdisjoint(match.actors)
        is_typed = not self._typing.keys().isdisjoint(match.actors)
        self.clock.run(Pace(mode.judge(), mode.has_clocks and is_watched, is_typed))

    def _flush(self) -> None:
        self._notice = None
        if self.is_closed:
            return
        if self._unsaved:
            self._unsaved = False
            self.mode.save()
        for participant in self.participants:
            participant.notify()

    def _handle(self, who: Participant, request: Request) -> Refusal | None:
        match = self.match
        match request:
            case requests.CastVote():
                return self._cast(who, request)
            case requests.CallOffVote() | requests.Undo():
                return self._go_back(who, request)
            case requests.AskHint(seat):
                if not (self.offers_hints(seat) and seat in match.actors):
                    return Refusal(Why.NOT_NOW)
                self.hints.ask(match, seat, self.mode.judge(), self.mode.favoured())
                return None
            case requests.Typing(seat, typing):
                self._note_typing(seat, typing)
                return None
            case requests.Pause(paused):
                self.is_paused = paused
            case requests.Cover(covered):
                who.covered = covered
            case requests.MoreTime(seconds) if timer := match.timers.soonest(shown_only=True):
                self.clock.stop()
                match.timers.elapsed[timer.key] -= seconds
            case requests.MoveSeat(seat, to_device) if seat in range(len(match.setup.seats)):
                moved = list(match.setup.seats)
                moved[seat] = structs.replace(moved[seat], device=to_device)
                match.setup = structs.replace(match.setup, seats=tuple(moved))
            case _:
                return self.mode.handle(request)
        self.changed(save=isinstance(request, requests.MoveSeat))
        return None

    def offers_hints(self, seat: int) -> bool:
        return self.mode.customs.hints and self.match.setup.seats[seat].hints

    def _hinted(self, hint: Hint) -> None:
        self.participants.tell(hint, self.match, only=hint.seat)
        self.changed(save=True)

    def _buzzed(self, action: Action) -> None:
        # The race may have been undone or ended meanwhile, which a refusal says.
        self._apply(action)

    def _note_typing(self, seat: int, typing: bool) -> None:
        if earlier := self._typing.pop(seat, None):
            earlier.cancel()
        if typing:
            stop = self.scheduler.later(TYPING_SECONDS, lambda: self._note_typing(seat, False))
            self._typing[seat] = stop
        if bool(earlier) != typing:
            self.changed()

    def _go_back(self, who: Participant, request: Request) -> Refusal | None:
        match, undoing = self.match, isinstance(request, requests.Undo)
        seat = match.last_mover if undoing else match.caller
        if seat is None or (undoing and not self.mode.customs.undo):
            return Refusal(Why.NOT_NOW)
        if seat not in who.seats(match) and not who.runs_table:
            return Refusal(Why.NOT_YOUR_SEAT)
        if self._box and self._box.votes.keys() - {seat}:
            return Refusal(Why.VOTE_BEGUN)
        self.clock.stop()
        self._buzzer.forget()
        match.undo() if undoing else match.call_off_vote()
        self._epoch = os.urandom(4).hex()
        self._moved()
        return None

    def _cast(self, who: Participant, vote: requests.CastVote) -> Refusal | None:
        if not self._box:
            return Refusal(Why.TOO_LATE)
        people = self.match.people
        decides = who.runs_table and (self.mode.customs.teacher or not people)
        if decides:
            self._box.votes = {self._box.ballot.action.seat: vote}
            self._close_vote(self._box, vote.accepted)
        elif refusal := self._box.cast(who.seats(self.match), vote, people):
            return refusal
        self._count_votes()
        self.changed()
        return None

    def _count_votes(self) -> None:
        if self._box and not self.is_closed:
            accepted = self._box.decision(self.match.people, self.participants.gone(self.match))
            if accepted is not None:
                self._close_vote(self._box, accepted)

    def _close_vote(self, box: BallotBox, accepted: bool) -> None:
        if accepted and box.is_to_be_remembered:
            self.mode.remember(box.ballot.ruling)
        self.make(Vote(box.ballot.action.seat, accepted))

    def _ask_adviser(self) -> None:
        box, judge = self._box, self.mode.judge()
        if not (box and box.can_remember and self.mode.customs.live):
            return
        ruling = box.ballot.ruling

        def advised(advice: Advice | None) -> None:
            box.advice = advice
            self.changed()

        self.scheduler.work(lambda _: advise(ruling.spelling, ruling.language, judge), advised)

    def _take_snapshot(self) -> Snapshot:
        match, position, box, plays = self.match, self.match.position, self._box, self.match.plays()
        game, setup, outcome, vote = match.game, match.setup, match.outcome, None
        if box and (caller := match.caller) is not None:
            word, voted = box.ballot, frozenset(box.votes)
            facts = (word.action.seat, word.ruling, word.challenged, caller, voted)
            vote = OpenVote(*facts, box.can_remember, box.advice)
        latest = {(p.seat, p.spelling or p.word): place for place, p in enumerate(plays)}
        open_words = {
            latest[said]: word.ruling.form
            for word in position.open_words
            if (said := (word.action.seat, word.ruling.spelling)) in latest
        }
        return Snapshot(
            setup=match.setup,
            levels=position.levels,
            actors=match.actors,
            scores=match.game.scores(match.state),
            lowest_wins=match.game.lowest_wins,
            outcome=outcome,
            totals=game.standings([*setup.earlier, outcome])
            if outcome and setup.games > 1
            else None,
            is_short=game.is_short,
            languages=game.languages(setup),
            moment=self.moment,
            moves=self._moves,
            plays=tuple(plays),
            hinted=frozenset(
                n for n, p in enumerate(plays) if match.hinted and match.was_hinted(p)
            ),
            open_words=open_words,
            vote=vote,
            last_mover=match.last_mover,
            hint_counts=tuple(match.hints),
            assisted=match.assisted,
            has_house_words=position.has_house_words,
            paused=self.is_paused,
            away=self.participants.away(match),
            typing=frozenset(self._typing),
            customs=self.mode.customs,
            details=self.mode.details(),
        )


def _is_timeless(asked: Action | Request) -> bool:
    """Whether it means the same whenever it arrives."""
    if isinstance(asked, Action):
        return (asked.minor and not asked.races) or (
            isinstance(asked, Challenge) and bool(asked.form)
        )
    return isinstance(asked, requests.Pause | requests.Typing)
