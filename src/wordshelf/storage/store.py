"""All that one user has stored."""

import os
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import structs

from wordshelf.storage.documents import Documents, Problem, Trouble
from wordshelf.storage.evening import Evenings
from wordshelf.storage.folders import Folders
from wordshelf.storage.formats import Damaged, Format, TooNew
from wordshelf.storage.profiles import Profiles
from wordshelf.storage.progress import Progress
from wordshelf.storage.saves import Saves
from wordshelf.storage.settings import SETTINGS, Settings
from wordshelf.words.house_words import HouseWord, HouseWords

if TYPE_CHECKING:
    from wordshelf.words.judge import Judge
    from wordshelf.words.library import Library

HOUSE_WORDS = Format("house-words", list[HouseWord])


class Store:
    def __init__(
        self, folders: Folders | None = None, *, read_only: bool = False, sets_aside: bool = True
    ) -> None:
        self.folders = folders or Folders.of_user()
        self._read_only, self._sets_aside = read_only, sets_aside
        self.load()

    def load(self) -> None:
        """Read everything anew, as after a restore."""
        whole = self._read_only or self.finish_restore()
        # What is saved over half a restore would be lost when the restore is finished.
        self.documents = Documents(
            read_only=self._read_only or not whole, sets_aside=self._sets_aside
        )
        if not whole:
            self.documents.problems.append(Problem(Trouble.HALF_RESTORED, self.folders.restoring))
        self.profiles = Profiles(self.documents, self.folders.data)
        self.progress = Progress(self.documents, self.folders.data)
        self.evenings = Evenings(self.documents, self.folders.data)
        self.saves = Saves(self.documents, self.folders.data)
        self._settings_path = self.folders.settings_file
        self._house_path = self.folders.data / "house-words.json"
        self.settings = self.documents.read(self._settings_path, SETTINGS) or Settings()
        self.house = HouseWords(self.documents.read(self._house_path, HOUSE_WORDS) or ())

    @cached_property
    def library(self) -> "Library":
        from wordshelf.words.library import Library  # NumPy would slow the start.

        return Library()

    def judge(self) -> "Judge":
        """The judge with this household's words and filter as they are now."""
        from wordshelf.words.judge import Judge

        return Judge(self.library, self.house, self.settings.family_filter)

    def change_settings(self, **changes: Any) -> None:
        self.settings = structs.replace(self.settings, **changes)
        self.documents.write(self._settings_path, SETTINGS, self.settings)

    def remember(self, words: Iterable[HouseWord]) -> None:
        self._keep([*self.house.all(), *words])

    def forget(self, word: HouseWord) -> None:
        self._keep([kept for kept in self.house.all() if kept != word])

    def finish_restore(self) -> bool:
        """Put a committed restore in place, if there is one. False if the disk refuses."""
        if not os.path.lexists(self.folders.restoring):
            return True
        from wordshelf.storage.backup.restoring import finish_restore

        try:
            finish_restore(self.folders)
        except (OSError, Damaged, TooNew):
            return False
        return True

    def _keep(self, words: list[HouseWord]) -> None:
        self.house = HouseWords(words)
        self.documents.write(self._house_path, HOUSE_WORDS, self.house.all())
