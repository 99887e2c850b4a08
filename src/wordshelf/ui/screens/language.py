"""The switch between the two languages of the interface."""

from typing import TYPE_CHECKING

from wordshelf.ui.i18n import interface_language, language_name
from wordshelf.ui.kit.controls import Button

if TYPE_CHECKING:
    from wordshelf.ui.window import Window


def language_button(shell: "Window") -> Button:
    """It names the other language, in that language."""
    return Button("language", language_name(interface_language().other), shell.switch_language)
