"""The tables of the journey: a puzzle, and the match at a door."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from wordshelf.coach.daily import has_beaten_rivals
from wordshelf.coach.journey import Stop, had_help, stars_earned
from wordshelf.coach.reading_room import Furnishing, furnishings
from wordshelf.engine.actions import Action, Challenge, Refusal, Why
from wordshelf.engine.puzzle import KEEPER, SOLVER
from wordshelf.host.household import GameDetails, GameMode, HouseholdMode
from wordshelf.host.snapshot import Customs
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language, playing_form

_REPLY_SECONDS = 0.8


@dataclass(frozen=True)
class PuzzleDetails:
    stop: Stop
    to_come: tuple[Mapping[Language, str], ...]
    stars: int
    had_help: bool
    gained: tuple[Furnishing, ...]
    """What this try has added to the reading room."""


@dataclass(frozen=True)
class DoorDetails(GameDetails):
    pass


class PuzzleMode(HouseholdMode):
    """Only its stars and words are saved, as it is over in a few turns."""

    def __init__(self, store: Store, stop: Stop, profile: str) -> None:
        super().__init__(store)
        self._stop, self._profile = stop, profile
        self._stars_before = store.progress.all_stars(profile)
        self._furnishings = furnishings(store.library)

    @property
    def customs(self) -> Customs:
        # A hint names a word, which misleads in a turn that is for drawing.
        return Customs(hints=super().customs.hints and bool(self.favoured()))

    @property
    def holds_play(self) -> bool:
        return True

    def judge(self) -> Judge:
        """No house words, so that it is the same puzzle in every household."""
        return Judge(self.store.library, family_filter=self.store.settings.family_filter)

    def favoured(self) -> Collection[str]:
        word = self._stop.staging.word_due(self._stop.puzzle, self.table.match.state)
        return (playing_form(word, self._stop.language),) if word else ()

    def objection(self, action: Action) -> Refusal | None:
        return Refusal(Why.NOT_NOW) if isinstance(action, Challenge) else None

    def details(self) -> PuzzleDetails:
        stop, match, now = (
            self._stop,
            self.table.match,
            self.store.progress.all_stars(self._profile),
        )
        gained = tuple(each for each in self._furnishings if self._stars_before < each.stars <= now)
        to_come = stop.staging.to_come(stop.puzzle, match.state)
        return PuzzleDetails(
            stop, to_come, stars_earned(stop.puzzle, match), had_help(match), gained
        )

    def follow(self) -> None:
        stop, match, scheduler = self._stop, self.table.match, self.table.scheduler
        self.end()
        if match.outcome:
            stars = stars_earned(stop.puzzle, match)
            self.store.progress.note_stars(
                self._profile, stop.game, stop.language, stop.number, stars
            )
            own = (p for p in match.plays() if p.seat == SOLVER and not match.was_hinted(p))
            words = [play.spelling for play in own if len(play.spelling) > 1]
            self.store.progress.note_words(self._profile, stop.game, stop.language, words)
        elif not match.position.ballot and (reply := stop.staging.reply(stop.puzzle, match.state)):
            wait = _REPLY_SECONDS * scheduler.pace
            self._task = scheduler.later(wait, lambda: self.table.make(reply))


class DoorMode(GameMode):
    allows_undo = False

    def details(self) -> DoorDetails:
        return DoorDetails(self.save_id, self._par)

    def follow(self) -> None:
        if has_beaten_rivals(self.table.match):
            setup = self.table.match.setup
            profile, room = setup.seats[SOLVER].profile, setup.seats[KEEPER].level
            self.store.progress.note_door(profile, setup.game, setup.language, room)
