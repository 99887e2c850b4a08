"""From a set-up or a save to an open table, with the loading done off the GUI thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from msgspec import structs

from wordshelf.bundled import DataError
from wordshelf.engine.match import Match
from wordshelf.engine.replay import RecordError, restore
from wordshelf.engine.setup import Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.memory import return_free_memory
from wordshelf.storage.saves import Save
from wordshelf.ui.games.presenter import find_presenter
from wordshelf.ui.i18n import interface_language, tr
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.notices import Notice, Waiting
from wordshelf.ui.table.occasion import Occasion, occasion_of
from wordshelf.ui.table.session import Session
from wordshelf.ui.warm_up import prepare_game
from wordshelf.words.judge import Judge

if TYPE_CHECKING:
    from wordshelf.ui.kit.shell import Shell
    from wordshelf.ui.table.table import Table


T = TypeVar("T")


def open_table(shell: "Shell", match: Match, occasion: Occasion, save_id: str = "") -> "Table":
    """Show a match whose words are loaded already."""
    session = Session(shell, match, occasion, save_id)
    table = find_presenter(match.setup.game).table_type()(session)
    shell.show_screen(table)
    session.save()
    table.begin()
    return table


def deal_table(shell: "Shell", setup: Setup, then: Callable[[], None] | None = None) -> None:
    setup = shell.store.progress.matched(setup)
    occasion = occasion_of(shell.store, setup)
    judge = occasion.judge()

    def work(job: Job) -> Match:
        _load_words(setup, judge, job)
        return occasion.deal(Match.dealt(find_game(setup.game), setup, judge))

    def done(match: Match) -> None:
        open_table(shell, match, occasion)
        if then:
            then()

    _wait(shell, work, done)


def redeal(shell: "Shell", match: Match, length: int = 0) -> None:
    """A single new game on the same cards, after the first `length` actions of the old one."""
    setup = structs.replace(match.setup, games=1, earlier=(), occasion="")
    again = Match(match.game, setup, match.deal)
    for entry in match.log[:length]:
        again.replay(entry.action)
    again.assisted = True
    open_table(shell, again, Occasion(shell.store))


def resume(shell: "Shell", save: Save) -> None:
    setup = save.record.setup
    occasion = occasion_of(shell.store, setup)
    judge = occasion.judge()

    def work(job: Job) -> Match | None:
        if setup.game not in GAME_IDS:
            return None
        try:
            match = restore(find_game(setup.game), save.record)
        except RecordError:
            return None
        _load_words(setup, judge, job)
        return match

    def done(match: Match | None) -> None:
        if match:
            open_table(shell, match, occasion, save.id)
        else:
            shell.store.saves.recover(save.id)
            shell.go_home()

    _wait(shell, work, done)


def start_guide(shell: "Shell", game_id: str) -> None:
    from wordshelf.ui.table.guide import Guide, Script

    presenter, language = find_presenter(game_id), interface_language()
    judge = Judge(shell.store.library)

    def work(job: Job) -> Script:
        judge.library.lexicon(language, job.report)
        script = presenter.guide(language, judge)
        _load_words(script.setup, judge, job)
        return script

    def done(script: Script) -> None:
        match = Match(find_game(game_id), script.setup, script.deal)
        open_table(shell, match, Guide(shell.store, script))

    _wait(shell, work, done)


def _load_words(setup: Setup, judge: Judge, job: Job) -> None:
    for language in find_game(setup.game).languages(setup):
        judge.library.lexicon(language, job.report)
    prepare_game(setup, judge)
    judge.library.tidy()
    return_free_memory()


def _wait(shell: "Shell", work: Callable[[Job], T], done: Callable[[T], None]) -> None:
    def failed(error: Exception) -> None:
        if not isinstance(error, DataError):
            raise error
        text = tr("shell", "One of the game’s own files is faulty:")
        shell.open_panel(Notice(shell, tr("shell", "The cards cannot be dealt"), text, str(error)))

    shell.open_panel(Waiting(shell, tr("shell", "Shuffling…"), work, done, failed, leads_away=True))
