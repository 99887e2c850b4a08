"""A class's name and its pupils."""

from collections.abc import Callable

from msgspec import structs
from PySide6.QtWidgets import QPlainTextEdit

from wordshelf.classroom.lessons.model import SchoolClass
from wordshelf.classroom.lessons.pupils import LONGEST_NAME, MOST_PUPILS, read_pupils
from wordshelf.classroom.records import NewNames
from wordshelf.present.language import tr
from wordshelf.ui.classroom.changed_names import ChangedNames
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.editor import Editor
from wordshelf.ui.kit.layout import Part, field, heading, note
from wordshelf.ui.kit.look import px, widget_font
from wordshelf.ui.kit.shell import Shell
from wordshelf.words.spelling import tidy


class ClassEditor(Editor):
    def __init__(
        self, shell: Shell, school_class: SchoolClass, done: Callable[[SchoolClass, NewNames], None]
    ) -> None:
        super().__init__(shell)
        self._class, self._done = school_class, done
        self._name, self._text = school_class.name, "\n".join(school_class.pupils)

    def heading(self) -> str:
        return tr("classroom", "Your class")

    def body(self) -> list[Part]:
        self._pupils = QPlainTextEdit()
        self._pupils.setPlainText(self._text)
        self._pupils.setObjectName("pupils")
        self._pupils.setAccessibleName(tr("classroom", "Pupils"))
        self._pupils.setPlaceholderText(tr("classroom", "Paste or type the names, one to a line"))
        self._pupils.setFont(widget_font())
        self._pupils.setTabChangesFocus(True)
        self._pupils.setFixedHeight(px(330))
        self._pupils.textChanged.connect(self._read)
        self._count = heading("")
        name = field("class-name", tr("classroom", "Name of the class"), self._name, self._rename)
        private = note(tr("classroom", "The names stay on this computer."))
        return [name, self._pupils, self._count, private]

    def buttons(self) -> list[Part]:
        self._save = Button("save", tr("classroom", "Save"), self._keep, Emphasis.MAIN)
        self._read()
        return [None, Button("cancel", tr("classroom", "Cancel"), self.go_back), self._save]

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "class-name")

    def has_changes(self) -> bool:
        return (self._name, self._text) != (self._class.name, "\n".join(self._class.pupils))

    def _rename(self, name: str) -> None:
        self._name = name

    def _read(self) -> None:
        self._text = self._pupils.toPlainText()
        pupils, fault = read_pupils(self._text), ""
        if len(pupils) < 2:
            fault = tr("classroom", "A class needs at least two pupils.")
        elif len(pupils) > MOST_PUPILS:
            fault = tr("classroom", "A class can have {most} pupils at most.")
        elif long := next((name for name in pupils if len(name) > LONGEST_NAME), ""):
            fault = tr("classroom", "This is too long for a name:")
            self._count.setText(f"{fault} {long[:16]}…")
            return self._save.setEnabled(False)
        count = tr("classroom", "%n pupil(s)", None, len(pupils))
        count += f": {', '.join(name[:24] for name in pupils[:2])}{', …' * (len(pupils) > 2)}"
        self._count.setText(fault.format(most=MOST_PUPILS) or count)
        self._save.setEnabled(not fault)

    def _keep(self) -> None:
        name = tidy(self._name) or tr("classroom", "My class")
        edited = structs.replace(self._class, name=name, pupils=read_pupils(self._text))

        def done(names: NewNames) -> None:
            self.dismiss()
            self._done(edited, names)

        gone = [each for each in self._class.pupils if each not in edited.pupils]
        new = [each for each in edited.pupils if each not in self._class.pupils]
        if gone:
            self.shell.open_panel(ChangedNames(self.shell, gone, new, done))
        else:
            done({})
