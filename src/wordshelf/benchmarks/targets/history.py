"""A home folder after years of use."""

from itertools import islice, product
from pathlib import Path

from msgspec import structs

from wordshelf.benchmarks.figure import milliseconds
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import play_out
from wordshelf.storage.folders import Folders
from wordshelf.storage.progress import KeptWord
from wordshelf.storage.saves import SAVE, new_save_id
from wordshelf.storage.saving import save_of
from wordshelf.storage.store import Store
from wordshelf.words.house_words import HouseWord
from wordshelf.words.spelling import Language


class History:
    def __init__(self, home: Path, games: int) -> None:
        self.home = home
        self._store = store = Store(Folders.within(home))
        setup = Setup(GAME_IDS[0], Language.DE, (Seat(level=2),) * 2)
        self._match = Match.dealt(find_game(setup.game), setup, store.judge())
        play_out(self._match, store.judge())
        # Written without the store, which waits for the disk to confirm each file.
        (finished := store.folders.data / "finished").mkdir(parents=True)
        save = save_of(self._match, "")
        for number in range(games):
            stored = structs.replace(save, id=f"game-{number}")
            (finished / f"{stored.id}.json").write_bytes(SAVE.encode(stored))
        store.saves.store(save_of(self._match.branch(1), new_save_id()))
        store.documents.disk.wait()
        if sum(1 for _ in store.saves.finished()) != games:
            raise OSError("the stored games do not read back")

    def fill_lists(self, words: int, games: int, kept: int) -> None:
        """Remembered words, games that were left a move before their end, and a guest's words."""
        store, save = self._store, save_of(self._match.branch(len(self._match.log) - 1), "")
        spellings = islice(product("bdfgklmnprst", "aeiouä", repeat=3), 0, 97 * words, 97)
        store.remember(HouseWord(Language.DE, "".join(each).title()) for each in spellings)
        own = [KeptWord(word.language, word.spelling) for word in store.house.all()]
        store.progress.set_kept_words("", own[:kept])
        store.progress.choose_lone_player("")
        for number in range(games - len(store.saves.labels())):
            stored = structs.replace(save, id=f"open-{number}")
            (store.folders.data / "unfinished" / f"{stored.id}.json").write_bytes(
                SAVE.encode(stored)
            )
        store.documents.disk.wait()
        if (len(store.house.all()), len(store.saves.labels())) != (words, games):
            raise OSError("the lists do not read back")

    def save_ms(self) -> float:
        """A game's last two saves, each until the disk has it."""
        store, save_id = self._store, new_save_id()

        def save() -> None:
            for match in (self._match.branch(len(self._match.log) - 1), self._match):
                store.saves.store(save_of(match, save_id))
                store.documents.disk.wait()

        taken = milliseconds(save) / 2
        (store.folders.data / "finished" / f"{save_id}.json").unlink()
        return taken
