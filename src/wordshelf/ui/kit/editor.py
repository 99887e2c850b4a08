"""A panel whose changes count only once they are saved."""

from collections.abc import Callable

from wordshelf.present.language import tr
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel


class _DiscardQuestion(Question):
    """Asked once, however often the window is told to close."""


class Editor(Panel):
    """Leaving it or closing the window with unsaved changes asks first."""

    def has_changes(self) -> bool:
        raise NotImplementedError

    def go_back(self) -> None:
        if self.has_changes():
            self._ask_to_discard(self.dismiss)
        else:
            self.dismiss()

    def may_close(self) -> bool:
        if not self.has_changes():
            return True
        if not isinstance(self.shell.top, _DiscardQuestion):
            self._ask_to_discard(self._quit)
        return False

    def _ask_to_discard(self, agreed: Callable[[], object]) -> None:
        heading = tr("kit", "Discard your changes?")
        text, verb = tr("kit", "They have not been saved."), tr("kit", "Discard")
        self.shell.open_panel(_DiscardQuestion(self.shell, heading, text, verb, agreed))

    def _quit(self) -> None:
        """One answer serves for every editor that is open."""
        for panel in [each for each in self.shell.panels if isinstance(each, Editor)][::-1]:
            panel.dismiss()
        self.shell.close()
