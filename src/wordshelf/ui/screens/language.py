"""The switch between the two languages of the interface."""

from wordshelf.ui.i18n import interface_language, language_name
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.shell import Shell


def language_button(shell: Shell) -> Button:
    """It names the other language, in that language."""
    return Button("language", language_name(interface_language().other), shell.switch_language)
