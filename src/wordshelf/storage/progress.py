"""What players have gathered: ratings, daily deals, stars and their own word lists."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from wordshelf.coach.rating import Rating, at_strength, results
from wordshelf.engine.setup import PERSON, Setup
from wordshelf.games.catalogue import find_game
from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import Format
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.engine.match import Match


class DailyResult(Struct, frozen=True):
    score: int
    won: bool = False
    hints: int = 0


class KeptWord(Struct, frozen=True):
    language: Language
    spelling: str


class Journey(Struct):
    stars: dict[int, int] = {}
    """The best, by the puzzle's number."""
    beaten: list[int] = []
    """The levels of the animals that were beaten at their doors."""
    words: list[str] = []
    """Found in puzzles without a hint. A puzzle leaves no save to read them from."""


class Gathered(Struct):
    """A profile is named by its id; guests share the empty one."""

    ratings: dict[str, dict[str, Rating]] = {}
    """By profile and game."""
    dailies: dict[str, dict[str, int]] = {}
    """The household's scores from before each profile had its own, by `game/language` and date."""
    daily_results: dict[str, dict[str, dict[str, DailyResult]]] = {}
    """The first of each day, by profile, `game/language` and date."""
    journeys: dict[str, dict[str, Journey]] = {}
    """By profile and `game/language`."""
    lone_player: str | None = None
    kept_words: dict[str, list[KeptWord]] = {}
    """By profile."""


PROGRESS = Format("progress", Gathered, (dict,))
"""Version 2 only adds, but a release that reads version 1 would drop what it adds."""


class Progress:
    def __init__(self, documents: Documents, data: Path) -> None:
        self._documents, self._path = documents, data / "progress.json"
        self._all = documents.read(self._path, PROGRESS) or Gathered()

    def rating(self, profile: str, game_id: str) -> Rating:
        return self._all.ratings.get(profile, {}).get(game_id, Rating())

    def matched(self, setup: Setup) -> Setup:
        """The table with its “Match me” computers set to the strength of its people."""
        ratings = [self.rating(s.profile, setup.game) for s in setup.seats if s.level == PERSON]
        seats = tuple(at_strength(seat, ratings) if seat.matched else seat for seat in setup.seats)
        return structs.replace(setup, seats=seats)

    def rate(self, match: "Match", save_id: str) -> None:
        if match.outcome is None or match.assisted:
            return
        setup, lowest_wins = match.setup, match.game.lowest_wins
        for seat, result in results(setup, match.outcome, lowest_wins=lowest_wins).items():
            profile = setup.seats[seat].profile
            rating = self.rating(profile, setup.game).after(result, save_id)
            self._all.ratings.setdefault(profile, {})[setup.game] = rating
            self._write()

    @property
    def lone_player(self) -> str | None:
        """The profile that was last chosen to play alone."""
        return self._all.lone_player

    def choose_lone_player(self, profile: str) -> None:
        self._all.lone_player = profile
        self._write()

    def own_dailies(self, profile: str, game_id: str, language: Language) -> dict[str, DailyResult]:
        return self._all.daily_results.get(profile, {}).get(f"{game_id}/{language}", {})

    def daily_results(
        self, profile: str, game_id: str, language: Language
    ) -> dict[str, DailyResult]:
        """By date. The household's old scores stand in everyone's calendar, so no streak breaks."""
        has_rival = len(find_game(game_id).daily_levels) > 1
        old = self._all.dailies.get(f"{game_id}/{language}", {})
        shared = {day: DailyResult(score, has_rival and score > 0) for day, score in old.items()}
        return shared | self.own_dailies(profile, game_id, language)

    def note_daily(
        self, profile: str, game_id: str, language: Language, day: str, result: DailyResult
    ) -> None:
        own = self._all.daily_results.setdefault(profile, {})
        own.setdefault(f"{game_id}/{language}", {})[day] = result
        self._write()

    def journey(self, profile: str, game_id: str, language: Language) -> Journey:
        return self._all.journeys.get(profile, {}).get(f"{game_id}/{language}", Journey())

    def all_stars(self, profile: str) -> int:
        journeys = self._all.journeys.get(profile, {}).values()
        return sum(sum(journey.stars.values()) for journey in journeys)

    def note_stars(
        self, profile: str, game_id: str, language: Language, number: int, stars: int
    ) -> None:
        if stars > self.journey(profile, game_id, language).stars.get(number, 0):
            self._begun(profile, game_id, language).stars[number] = stars
            self._write()

    def note_words(self, profile: str, game_id: str, language: Language, words: list[str]) -> None:
        known = self.journey(profile, game_id, language).words
        if new := [word for word in dict.fromkeys(words) if word not in known]:
            self._begun(profile, game_id, language).words.extend(new)
            self._write()

    def note_door(self, profile: str, game_id: str, language: Language, level: int) -> None:
        if level not in self.journey(profile, game_id, language).beaten:
            self._begun(profile, game_id, language).beaten.append(level)
            self._write()

    def kept_words(self, profile: str) -> list[KeptWord]:
        return self._all.kept_words.get(profile, [])

    def keep_word(self, profile: str, word: KeptWord, *, keep: bool = True) -> None:
        others = [kept for kept in self.kept_words(profile) if kept != word]
        self.set_kept_words(profile, [*others, word] if keep else others)

    def set_kept_words(self, profile: str, words: list[KeptWord]) -> None:
        self._all.kept_words[profile] = words
        self._write()

    def forget_profile(self, profile: str) -> Callable[[], None]:
        """Gives the way to bring it all back."""
        tables: list[dict[str, Any]] = [self._all.ratings, self._all.kept_words]
        tables += [self._all.daily_results, self._all.journeys]
        taken = [(table, table.pop(profile)) for table in tables if profile in table]
        self._write()

        def restore() -> None:
            for table, gathered in taken:
                table[profile] = gathered
            self._write()

        return restore

    def _begun(self, profile: str, game_id: str, language: Language) -> Journey:
        own = self._all.journeys.setdefault(profile, {})
        return own.setdefault(f"{game_id}/{language}", Journey())

    def _write(self) -> None:
        self._documents.write(self._path, PROGRESS, self._all)
