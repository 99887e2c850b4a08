"""The plain panels: a message, a question and a wait."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar

from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, label
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

T = TypeVar("T")

_BREAKS = str.maketrans({"/": "/\u200b", "\\": "\\\u200b"})


def breakable(path: object) -> str:
    """A path that a label can wrap."""
    return str(path).translate(_BREAKS)


class Notice(Panel):
    def __init__(self, shell: Shell, heading: str, *paragraphs: str) -> None:
        super().__init__(shell)
        self.subject, self.paragraphs = heading, paragraphs

    def heading(self) -> str:
        return self.subject

    def body(self) -> list[Part]:
        return [label(paragraph) for paragraph in self.paragraphs]


class Question(Notice):
    """Asks before something that cannot be taken back. Cancel has the focus."""

    def __init__(
        self, shell: Shell, heading: str, text: str, verb: str, agreed: Callable[[], object]
    ) -> None:
        super().__init__(shell, heading, text)
        self._verb, self._agreed = verb, agreed

    def buttons(self) -> list[Part]:
        cancel = Button("cancel", tr("kit", "Cancel"), self.dismiss)
        return [None, cancel, Button("agree", self._verb, self._agree)]

    def _agree(self) -> None:
        self.dismiss()
        self._agreed()


class Waiting(Notice):
    """Shows the progress of a job, and closes when it is done, has failed or is cancelled."""

    width_units = 560

    def __init__(
        self,
        shell: Shell,
        heading: str,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
        *,
        leads_away: bool = False,
    ) -> None:
        """`leads_away` if `done` shows another screen."""
        super().__init__(shell, heading)
        self._share, self._failed = 0.0, failed

        def finish(result: T) -> None:
            # Uncovering a page builds it anew, which is wasted on one that is about to go.
            if not leads_away:
                self.dismiss()
            done(result)

        self._job = Job(self, work, finish, progress=self._show_share, failed=self._fail)

    def body(self) -> list[Part]:
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(self.subject)
        self._show_share(self._share)
        return [self._bar]

    def buttons(self) -> list[Part]:
        return [None, Button("cancel", tr("kit", "Cancel"), self.dismiss)]

    def leaving(self) -> None:
        self._job.cancel()

    def _show_share(self, share: float) -> None:
        self._share = share
        self._bar.setValue(round(100 * share))

    def _fail(self, error: Exception) -> None:
        self.dismiss()
        if self._failed is None:
            raise error
        self._failed(error)
