"""Colours, type and scale. All sizes are in the units of a 1280×720 window."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

WIDTH, HEIGHT = 1280, 720
REGULAR, BOLD = 400, 600
_SERIF_EXTRA_WEIGHT = 100
_LARGE_TYPE, _LARGEST_GROWN = 1.25, 26


class Colours(Struct, frozen=True):
    table: str = "#2B6158"
    edge: str = "#112B2A"
    panel: str = "#173A36"
    plate: str = "#59081615"
    """A darker patch on the table. Like all translucent colours it is #AARRGGBB."""
    button: str = "#3E645E"
    button_rim: str | None = None
    line: str = "#5C817A"
    paper: str = "#FBF4E4"
    ink: str = "#2A2320"
    faint_ink: str = "#665B52"
    muted: str = "#CFE2DB"
    gold: str = "#E9B44C"
    gold_text: str = "#F7D284"
    vowel: str = "#A63D40"
    good: str = "#356F43"
    bad: str = "#9C3336"
    urgent: str = "#F4845F"
    back: str = "#8C3B3B"


USUAL = Colours()
HIGH_CONTRAST = Colours(
    table="#000000",
    edge="#000000",
    panel="#000000",
    plate="#FF262626",
    button="#333333",
    button_rim="#FFFFFF",
    line="#FFFFFF",
    paper="#FFFFFF",
    ink="#000000",
    faint_ink="#000000",
    muted="#FFFFFF",
    gold="#FFD400",
    gold_text="#FFD400",
    vowel="#8B0000",
    good="#004D1A",
    bad="#7A0000",
)


class Look(Struct):
    """How everything is drawn just now. The window sets it, and all else only reads it."""

    scale: float = 1.0
    colours: Colours = USUAL
    large_type: bool = False
    reduced_motion: bool = False

    def type_size(self, size: float) -> float:
        """Large type grows small text, and leaves alone what is large already."""
        return max(size, min(size * _LARGE_TYPE, _LARGEST_GROWN)) if self.large_type else size


look = Look()


def px(units: float) -> int:
    return round(units * look.scale)


@cache
def _family(package: str) -> str:
    spec = find_spec(package)
    folder = Path(spec.origin).parent / "files" if spec and spec.origin else Path(package)
    for file in sorted(folder.glob("*.ttf")):
        if "Italic" not in file.name:
            loaded = QFontDatabase.addApplicationFont(str(file))
            return next(iter(QFontDatabase.applicationFontFamilies(loaded)), "")
    return ""


@cache
def typeface(pixels: int, weight: int = REGULAR, *, serif: bool = False) -> QFont:
    font = QFont(_family("fontpkg_vollkorn" if serif else "fontpkg_lexend"))
    font.setPixelSize(max(pixels, 1))
    # The fonts are variable: setBold would only fake the weight.
    font.setVariableAxis(QFont.Tag("wght"), weight + _SERIF_EXTRA_WEIGHT * serif)
    # The title face has old-style figures, in which a 1 reads as an I.
    font.setFeature(QFont.Tag("lnum"), 1)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def widget_font(size: float = 17, weight: int = REGULAR, *, serif: bool = False) -> QFont:
    return typeface(px(look.type_size(size)), weight, serif=serif)


def apply_look() -> None:
    """Give the stock widgets our colours, whatever the system's theme is or becomes."""
    c, role = look.colours, QPalette.ColorRole
    palette = QPalette(QColor(c.button), QColor(c.panel))
    for colour, roles in (
        (c.paper, (role.WindowText, role.ButtonText, role.Base, role.ToolTipBase)),
        (c.ink, (role.Text, role.HighlightedText, role.ToolTipText)),
        (c.gold, (role.Highlight, role.Accent)),
        (c.gold_text, (role.Link, role.LinkVisited)),
        (c.faint_ink, (role.PlaceholderText,)),
        ("#F0E6CE", (role.AlternateBase,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    QApplication.setPalette(palette)
    QApplication.setFont(widget_font())


def style_sheet() -> str:
    c = look.colours
    return f"""
        QLineEdit, QPlainTextEdit {{ background: {c.paper}; color: {c.ink};
            border: {px(3)}px solid {c.paper}; border-radius: {px(12)}px;
            padding: {px(3)}px {px(8)}px; placeholder-text-color: {c.faint_ink};
            selection-background-color: {c.gold}; selection-color: {c.ink}; }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {c.gold}; }}
        QLineEdit[pill="true"] {{ border-radius: {px(22)}px; padding-left: {px(16)}px; }}
        QLineEdit[pill="true"]:read-only {{ background: {c.button}; border-color: {c.button};
            color: {c.paper}; placeholder-text-color: {c.muted}; }}
        QAbstractItemView {{ background: {c.paper}; color: {c.ink}; outline: 0;
            border: {px(2)}px solid {c.paper};
            selection-background-color: {c.gold}; selection-color: {c.ink}; }}
        QAbstractItemView:focus {{ border-color: {c.gold}; }}
        QAbstractItemView::item {{ padding: {px(5)}px; }}
        QAbstractItemView::item:selected {{ background: {c.gold}; color: {c.ink}; }}
        QHeaderView {{ border: none; }}
        QHeaderView::section {{ background: {c.button}; color: {c.paper}; border: none;
            padding: {px(5)}px; }}
        QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: {px(12)}px; }}
        QScrollBar:horizontal {{ height: {px(12)}px; }}
        QScrollBar::handle {{ background: {c.line}; border-radius: {px(5)}px;
            min-height: {px(30)}px; min-width: {px(10)}px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
        QProgressBar {{ background: {c.button}; border: none; border-radius: {px(6)}px;
            max-height: {px(14)}px; min-height: {px(14)}px; }}
        QProgressBar::chunk {{ background: {c.gold}; border-radius: {px(6)}px; }}
        QToolTip {{ background: {c.paper}; color: {c.ink}; border: 1px solid {c.ink};
            padding: {px(4)}px; font-size: {px(look.type_size(16))}px; }}
    """
