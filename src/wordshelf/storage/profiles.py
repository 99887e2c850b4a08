"""The people of a household."""

import os
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path

from msgspec import Struct, structs

from wordshelf.engine.setup import PERSON, Seat
from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import Format
from wordshelf.words.spelling import Language, tidy


class Profile(Struct, frozen=True):
    id: str
    name: str
    avatar: str = ""
    language: Language | None = None
    """For games in which a seat has its own. None follows the table."""
    hints: bool = True
    handicaps: dict[str, dict[str, int]] = {}
    """A seat's own options, by game."""
    child: bool = False
    reads: Language | None = None

    def seat(self, game_id: str, *, with_language: bool) -> Seat:
        return Seat(
            name=self.name,
            language=self.language if with_language else None,
            options=self.handicaps.get(game_id, {}),
            profile=self.id,
            avatar=self.avatar,
            hints=self.hints,
            child=self.child,
            reads=self.reads,
        )


PROFILES = Format("profiles", list[Profile])


class Profiles:
    def __init__(self, documents: Documents, data: Path) -> None:
        self._documents, self._path = documents, data / "profiles.json"
        self._by_id = {p.id: p for p in documents.read(self._path, PROFILES) or ()}

    def all(self) -> list[Profile]:
        return list(self._by_id.values())

    def find(self, profile_id: str) -> Profile | None:
        return self._by_id.get(profile_id)

    def named(self, name: str) -> Profile | None:
        wanted = tidy(name).casefold()
        return next((p for p in self._by_id.values() if p.name.casefold() == wanted), None)

    def new(self, name: str) -> Profile:
        """A profile that is not kept until it is given to `keep`."""
        return Profile(os.urandom(6).hex(), tidy(name))

    def keep(self, profile: Profile) -> None:
        if self._by_id.get(profile.id) != profile:
            self._by_id[profile.id] = profile
            self._documents.write(self._path, PROFILES, self.all())

    def remove(self, profile: Profile) -> Callable[[], None]:
        """Gives the way to bring it back."""
        place = list(self._by_id).index(profile.id)
        del self._by_id[profile.id]
        self._documents.write(self._path, PROFILES, self.all())
        return lambda: self._put_back(profile, place)

    def _put_back(self, profile: Profile, place: int) -> None:
        """With a number after its name, if another has taken that meanwhile."""
        names = chain([profile.name], (f"{profile.name} {number}" for number in count(2)))
        name, profiles = next(name for name in names if not self.named(name)), self.all()
        profiles.insert(place, structs.replace(profile, name=name))
        self._by_id = {each.id: each for each in profiles}
        self._documents.write(self._path, PROFILES, profiles)

    def enrol(self, seat: Seat, game_id: str, *, with_language: bool) -> Seat:
        """Remember a named person with their choices, and give the seat tied to the profile."""
        if seat.level != PERSON or not tidy(seat.name):
            return seat
        known = self.find(seat.profile)
        profile = known or self.named(seat.name) or self.new(seat.name)
        # Typing a known name brings that person's choices along, unless the seat has its own.
        options = seat.options if known else seat.options or profile.handicaps.get(game_id, {})
        language = seat.language if known else seat.language or profile.language
        profile = structs.replace(
            profile,
            avatar=seat.avatar or profile.avatar,
            language=language if with_language else profile.language,
            hints=seat.hints and (known is not None or profile.hints),
            child=seat.child or (known is None and profile.child),
            reads=seat.reads if known else seat.reads or profile.reads,
            handicaps={**profile.handicaps, game_id: options},
        )
        self.keep(profile)
        enrolled = profile.seat(game_id, with_language=with_language)
        return structs.replace(enrolled, members=seat.members, device=seat.device)
