"""The one list of stored formats, and a check of all that a user has stored."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from msgspec import Struct

from wordshelf.classroom.activities.log import LIVE_LESSON
from wordshelf.classroom.lessons.register import CLASS, LESSON
from wordshelf.classroom.lists.own_cards import OWN_CARD
from wordshelf.classroom.lists.shelf import WORD_LIST
from wordshelf.classroom.plan_shelf import PLAN
from wordshelf.classroom.records import JOURNAL, PUPIL_RECORD
from wordshelf.classroom.sharing import PACK
from wordshelf.engine.record import Record
from wordshelf.engine.replay import RecordError, restore
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.backup.archive import BACKUP, Formats
from wordshelf.storage.backup.names import documents_on_disk, name_of
from wordshelf.storage.disk import spare_copy
from wordshelf.storage.evening import EVENING
from wordshelf.storage.folders import Folders
from wordshelf.storage.formats import Damaged, Format, TooNew, label_of
from wordshelf.storage.invitation import INVITATION
from wordshelf.storage.profiles import PROFILES
from wordshelf.storage.progress import PROGRESS
from wordshelf.storage.saves import SAVE
from wordshelf.storage.settings import SETTINGS
from wordshelf.storage.store import HOUSE_WORDS


class StoredKind(Struct, frozen=True):
    format: Format[Any]
    place: str
    """A pattern for the names of its documents."""
    items: Callable[[Any], int | None] = lambda _: None
    games: Callable[[Any], Iterable[Record]] = lambda _: ()


_KINDS = (
    StoredKind(SETTINGS, "settings/settings.json"),
    StoredKind(PROFILES, "data/profiles.json", len),
    StoredKind(PROGRESS, "data/progress.json"),
    StoredKind(EVENING, "data/evening.json", lambda evening: len(evening.games)),
    StoredKind(HOUSE_WORDS, "data/house-words.json", len),
    StoredKind(INVITATION, "data/invitation.json", lambda invitation: len(invitation.guests)),
    StoredKind(
        SAVE,
        "data/*finished/*.json",
        lambda save: len(save.record.actions),
        lambda save: [save.record],
    ),
    StoredKind(WORD_LIST, "data/lists/*.json", lambda word_list: len(word_list.entries)),
    StoredKind(OWN_CARD, "data/cards/*.json"),
    StoredKind(CLASS, "data/classes/*/class.json", lambda school_class: len(school_class.pupils)),
    StoredKind(
        LESSON,
        "data/classes/*/lessons/*.json",
        games=lambda lesson: [each.record for each in lesson.rounds],
    ),
    StoredKind(LIVE_LESSON, "data/live-lesson.jsonl", len),
    StoredKind(LIVE_LESSON, "data/classes/*/live-lesson.jsonl", len),
    StoredKind(WORD_LIST, "data/classes/*/lists/*.json", lambda word_list: len(word_list.entries)),
    StoredKind(PLAN, "data/plans/*.json", lambda plan: len(plan.steps)),
    StoredKind(JOURNAL, "data/*/*/journals/*.jsonl", len),
    StoredKind(PUPIL_RECORD, "data/*/*/pupils/*.json", lambda record: len(record.words)),
)
FORMATS: Formats = {each.name: each for each in (*(kind.format for kind in _KINDS), BACKUP, PACK)}


class Checked(Struct):
    """The format and version are those that the file states."""

    file: str
    format: str | None = None
    version: int | None = None
    opens: bool = False
    items: int | None = None
    problem: str | None = None


def check_stored(folders: Folders) -> Iterator[Checked]:
    """Open each document and replay each game. It only reads."""
    for name, path in sorted((name_of(p, folders), p) for p in documents_on_disk(folders)):
        checked = _check(name, path if path.exists() else spare_copy(path))
        if not checked.opens and _check(name, spare_copy(path)).opens:
            checked.problem = f"{checked.problem}; the copy before it opens"
        yield checked


def _check(name: str, path: Path) -> Checked:
    checked = Checked(name)
    try:
        data = path.read_bytes()
        label = label_of(data)
        checked.format, checked.version = label.format, label.version
        kind = _kind_of(name, label.format)
        content = kind.format.decode(data)
        for record in kind.games(content):
            if record.setup.game not in GAME_IDS:
                raise TooNew(f"the game '{record.setup.game}'")
            restore(find_game(record.setup.game), record)
        checked.opens, checked.items = True, kind.items(content)
    except OSError as error:
        checked.problem = f"unreadable: {error.strerror}"
    except TooNew as error:
        checked.problem = f"unknown to this release: {error}"
    except Damaged as error:
        checked.problem = f"damaged: {error}"
    except RecordError as error:
        checked.problem = f"does not replay: {error}"
    return checked


def _kind_of(name: str, stated_format: str) -> StoredKind:
    """The place decides, as it does when the window reads the file."""
    by_place = [kind for kind in _KINDS if PurePosixPath("/", name).match(f"/{kind.place}")]
    if kinds := by_place or [kind for kind in _KINDS if kind.format.name == stated_format]:
        return kinds[0]
    raise TooNew(f"the format '{stated_format}'")
