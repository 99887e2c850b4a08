"""Takes a plan through the window: the loading, the devices, a team game between, the report."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wordshelf.bundled import DataError
from wordshelf.classroom.activities.contest import Contest
from wordshelf.classroom.plans import Plan, Step
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.live.starting import NothingToAsk, Start
from wordshelf.present.language import tr
from wordshelf.present.live.sentences import nothing_to_ask
from wordshelf.ui.classroom.reports.class_screen import ClassReportScreen
from wordshelf.ui.classroom.screen import return_to
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.devices.invitation import InvitationPanel
from wordshelf.ui.devices.qr_code import QrCode
from wordshelf.ui.devices.reception import Reception
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.notices import Notice, Waiting
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.live.screen import LiveScreen, Surroundings
from wordshelf.ui.live.slide import WayIn
from wordshelf.web.lesson_room import LessonRoom
from wordshelf.web.lobby import Lobby

_Loaded = tuple[Start, dict[int, Contest[Any]]] | None
_LOOK_FOR_NETWORK_SECONDS = 2


def open_live_lesson(
    shell: Shell, dealer: Dealing, reception: Reception, find: Callable[[], Start | None]
) -> None:
    """`find` runs on another thread, since it reads each pupil's record."""

    def work(job: Job) -> _Loaded:
        start = find()
        job.check()
        return (start, start.load()) if start else None

    def done(loaded: _Loaded) -> None:
        if loaded and (lesson := loaded[0].lesson(loaded[1], shell.scheduler)):
            _Sitting(shell, dealer, reception, lesson).show()
        else:
            shell.go_home()  # Which tells of the damaged file.

    def failed(error: Exception) -> None:
        if not isinstance(error, NothingToAsk | DataError):
            raise error
        cause = nothing_to_ask(error.language) if isinstance(error, NothingToAsk) else str(error)
        shell.open_panel(Notice(shell, tr("live", "The lesson cannot begin"), cause))

    text = tr("live", "Preparing the lesson…")
    shell.open_panel(Waiting(shell, text, work, done, failed, leads_away=True))


class _Sitting:
    def __init__(
        self, shell: Shell, dealer: Dealing, reception: Reception, lesson: LiveLesson
    ) -> None:
        self._shell, self._dealer, self._reception, self._lesson = shell, dealer, reception, lesson
        self._room, self._class = LessonRoom(lesson), lesson.opening.school_class
        self._has_invited = False

    def show(self) -> None:
        errands = (self._play_team_game, self._leave, self._finish, self._reception.close)
        around = Surroundings(self._door, self._show_devices, *errands)
        self._shell.show_screen(LiveScreen(self._shell, self._lesson, around))
        self._lesson.subscribe(self._invite_when_needed)
        self._invite_when_needed()
        self._look_for_network()

    def _invite_when_needed(self) -> None:
        """A lesson on paper opens no port."""
        if self._lesson.needs_devices and not self._has_invited:
            self._has_invited = True
            self._reception.invite(lambda lobby: lobby.open_room(self._room))

    def _look_for_network(self) -> None:
        if not self._lesson.is_closed:
            if self._reception.lobby and not self._lesson.roll.connected():
                self._reception.adapters()
            self._shell.scheduler.later(_LOOK_FOR_NETWORK_SECONDS, self._look_for_network)

    def _door(self) -> WayIn | None:
        if not ((lobby := self._reception.lobby) and (url := self._reception.join_url)):
            return None
        return WayIn(QrCode(url), url.partition("/?")[0], f"{lobby.code[:3]} {lobby.code[3:]}")

    def _show_devices(self) -> None:
        def show(lobby: Lobby) -> None:
            lobby.open_room(self._room)
            self._shell.open_panel(InvitationPanel(self._shell, self._reception, lobby, self._room))

        self._reception.invite(show)

    def _play_team_game(self, step: Step) -> None:
        opening = self._lesson.opening
        plan = Plan(opening.word_list, (), (step,), opening.groups)
        self._dealer.run_plan(plan, self._class, opening.present)

    def _leave(self) -> None:
        if self._class:
            return_to(self._shell, self._dealer, self._class.id)
        else:
            self._shell.current.leaving()  # The home screen asks what can be resumed.
            self._shell.go_home()

    def _finish(self) -> None:
        if self._class:
            back = partial(return_to, self._shell, self._dealer, self._class.id)
            self._shell.show_screen(ClassReportScreen(self._shell, self._class, back))
        else:
            self._leave()
