"""Controls for what a game declares and for what a player chooses, shared by several panels."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from wordshelf.engine.setup import Option
from wordshelf.present.language import language_name, tr
from wordshelf.present.people import avatar_ids, person_portrait
from wordshelf.present.presenter import Presenter
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.faces import Avatar
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import draw_box, inset, smooth
from wordshelf.words.spelling import Language

T = TypeVar("T")


def labelled_choice(
    name: str,
    text: str,
    choices: Sequence[tuple[T, str]],
    chosen: T,
    changed: Callable[[T], object],
) -> QLayout:
    line = row(label(text, 16), Choice(name, text, choices, chosen, changed))
    line.setStretch(0, 1)
    line.setStretch(1, 1)
    return line


def table_option(
    game: Presenter, option: Option, value: int, changed: Callable[[int], object]
) -> Part:
    text = game.option_label(option)
    if option.choices == (0, 1):
        return Switch(option.key, text, bool(value), lambda on: changed(int(on)))
    choices = [(choice, game.choice_label(option, choice)) for choice in option.choices]
    return labelled_choice(option.key, text, choices, value, changed)


def handicaps(
    game: Presenter,
    options: Sequence[Option],
    values: dict[str, int],
    changed: Callable[[dict[str, int]], object],
) -> list[Part]:
    """A choice for each option that a seat may have for itself."""

    def change(key: str, value: int | None) -> None:
        others = {other: kept for other, kept in values.items() if other != key}
        changed(others if value is None else {**others, key: value})

    parts: list[Part] = []
    for option in options:
        if option.per_seat:
            choices: list[tuple[int | None, str]] = [(None, tr("screens", "Like the others"))]
            choices += [(choice, game.choice_label(option, choice)) for choice in option.choices]
            name, text = f"{game.id}-{option.key}", game.option_label(option)
            chosen = values.get(option.key)
            parts.append(labelled_choice(name, text, choices, chosen, partial(change, option.key)))
    return parts


def own_language(chosen: Language | None, changed: Callable[[Language | None], object]) -> QLayout:
    choices: list[tuple[Language | None, str]] = [(None, tr("screens", "Like the others"))]
    choices += [(language, language_name(language)) for language in Language]
    return labelled_choice("own-language", tr("screens", "Answers in"), choices, chosen, changed)


def about_the_player(
    child: bool, reads: Language | None, changed: Callable[..., object]
) -> list[Part]:
    """`changed` gets `child` or `reads` as a keyword."""
    choices: list[tuple[Language | None, str]] = [(None, tr("screens", "Like the others"))]
    choices += [(language, language_name(language)) for language in Language]
    brings = tr(
        "screens",
        "Easy hints with pictures, categories read aloud, letter keys and three times the time.",
    )
    return [
        Switch("child", tr("screens", "A child"), child, lambda on: changed(child=on)),
        note(brings),
        labelled_choice(
            "reads",
            tr("screens", "Wordshelf speaks"),
            choices,
            reads,
            lambda new: changed(reads=new),
        ),
    ]


class AvatarButton(Button):
    def __init__(
        self, avatar_id: str, number: int, chosen: bool, action: Callable[[], object]
    ) -> None:
        name = tr("screens", "Picture {number}").format(number=number)
        super().__init__(f"avatar-{avatar_id}", name, action)
        self._face = Avatar(person_portrait(avatar_id, ""))
        self.setCheckable(True)
        self.setChecked(chosen)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(54), px(54))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        disc = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            self._face.paint(smooth(painter), inset(disc, px(2 if self.isChecked() else 7)))
            if self.isChecked():
                draw_box(painter, disc, side / 2, None, look.colours.gold, px(4))
            if self.hasFocus():
                draw_box(painter, disc, px(8), None, look.colours.paper, px(2))


def avatar_row(chosen: str, changed: Callable[[str], object]) -> QLayout:
    buttons = (
        AvatarButton(avatar, number, avatar == chosen, partial(changed, avatar))
        for number, avatar in enumerate(avatar_ids(), start=1)
    )
    return row(*buttons, gap=0)
