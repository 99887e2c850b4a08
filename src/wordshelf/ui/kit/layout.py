"""Labels, fields, rows and columns. Text in them is always plain, whoever wrote it."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from wordshelf.present.language import left_to_right
from wordshelf.ui.kit.look import BOLD, REGULAR, look, px, widget_font

Part = QWidget | QLayout | None
"""None is a stretch."""

LONGEST_NAME = 40


def label(
    text: str,
    size: float = 17,
    weight: int = REGULAR,
    colour: str | None = None,
    *,
    wrap: bool = True,
    centre: bool = False,
    serif: bool = False,
) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(left_to_right(text))
    widget.setFont(widget_font(size, weight, serif=serif))
    widget.setWordWrap(wrap)
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour or look.colours.paper))
    widget.setPalette(palette)
    if centre:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def wrappable(text: str) -> str:
    """With places to break in a very long word, which would push its neighbours out of sight."""
    return re.sub(r"(\S{16})(?=\w{3})", "\\1\u200b", text)


def title(text: str, size: float = 32) -> QLabel:
    return label(text, size, BOLD, serif=True)


def heading(text: str) -> QLabel:
    return label(text, 18, BOLD, look.colours.gold_text)


def note(text: str, *, centre: bool = False) -> QLabel:
    return label(text, 15, colour=look.colours.muted, centre=centre)


def field(
    name: str,
    description: str,
    text: str,
    edited: Callable[[str], object],
    longest: int = LONGEST_NAME,
) -> QLineEdit:
    widget = QLineEdit(text)
    widget.setObjectName(name)
    widget.setAccessibleName(description)
    widget.setPlaceholderText(description)
    widget.setMaxLength(max(longest, len(text)))
    widget.setFont(widget_font())
    widget.textEdited.connect(lambda value: edited(value))
    return widget


def plain_tip(text: str) -> str:
    """Tool tips guess whether their text is HTML, so say it for them."""
    import html  # With its table of entities, it would slow the start.

    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def row(*parts: Part, gap: float = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: float = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: float) -> QBoxLayout:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def boxed(layout: QLayout, margin: float = 0) -> QWidget:
    widget = QWidget()
    layout.setContentsMargins(*[px(margin)] * 4)
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout, description: str) -> QScrollArea:
    area = QScrollArea()
    area.setAccessibleName(description)
    area.setWidgetResizable(True)
    area.setMinimumHeight(1)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(boxed(layout))
    return area
