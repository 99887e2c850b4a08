"""Asks what has become of the pupils whose names have left a class's list."""

from collections.abc import Callable, Sequence
from functools import partial

from wordshelf.classroom.lessons.pupils import likely_new_names
from wordshelf.classroom.records import NewNames
from wordshelf.present.language import tr
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, label, row
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell


class ChangedNames(Panel):
    width_units = 760

    def __init__(
        self,
        shell: Shell,
        gone: Sequence[str],
        new: Sequence[str],
        done: Callable[[NewNames], None],
    ) -> None:
        super().__init__(shell)
        self._new, self._done, self._names = new, done, likely_new_names(gone, new)

    def heading(self) -> str:
        return tr("classroom", "These names are no longer on the list")

    def body(self) -> list[Part]:
        text = tr(
            "classroom",
            "A deleted pupil’s answers are deleted for good. A renamed pupil keeps them.",
        )
        renamed = tr("classroom", "Now called {name}")
        fates: list[tuple[str | None, str]] = [(None, tr("classroom", "Delete with all answers"))]
        fates += [(name, renamed.format(name=name)) for name in self._new]
        parts: list[Part] = [label(text)]
        for number, (old, new) in enumerate(self._names.items()):
            line = row(
                label(old), Choice(f"fate-{number}", old, fates, new, partial(self._set, old))
            )
            line.setStretch(0, 1)
            parts.append(line)
        return parts

    def buttons(self) -> list[Part]:
        cancel = Button("cancel", tr("classroom", "Cancel"), self.dismiss)
        return [None, cancel, Button("agree", tr("classroom", "Save"), self._agree)]

    def _set(self, old: str, new: str | None) -> None:
        """Two pupils never become one."""
        self._names = {key: None if name == new else name for key, name in self._names.items()}
        self._names[old] = new
        self.rebuild()

    def _agree(self) -> None:
        self.dismiss()
        self._done(self._names)
