"""The switch between the two languages of the interface."""

from wordshelf.present.language import language_name, reader_language
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.shell import Shell


def language_button(shell: Shell) -> Button:
    """It names the other language, in that language."""
    return Button("language", language_name(reader_language().other), shell.switch_language)
