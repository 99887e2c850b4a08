"""The settings."""

import sys
from functools import partial

from wordshelf.present.language import language_name, tr
from wordshelf.ui.kit.choices import Switch
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, heading, note, row
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.screens.language import language_button
from wordshelf.ui.system import SPEECH, install_command
from wordshelf.words.spelling import Language


class SettingsPanel(Panel):
    width_units = 900

    def heading(self) -> str:
        return tr("screens", "Settings")

    def body(self) -> list[Part]:
        playing = column(
            heading(tr("screens", "Playing")),
            self._switch("family_filter", tr("screens", "Family filter")),
            self._switch("hints", tr("screens", "Offer hints")),
            self._switch("clocks", tr("screens", "Countdowns")),
            self._switch("sound", tr("screens", "Sound")),
            self._switch("read_aloud", tr("screens", "Read words aloud")),
            None,
            gap=2,
        )
        seeing = column(
            heading(tr("screens", "Seeing and typing")),
            self._switch("large_type", tr("screens", "Large type")),
            self._switch("high_contrast", tr("screens", "High contrast")),
            self._switch("reduced_motion", tr("screens", "Reduced motion")),
            self._switch("on_screen_letters", tr("screens", "Letters on the screen")),
            None,
            gap=2,
        )
        return [row(playing, seeing, gap=24), *self._voice_advice(), row(*self._pages(), None)]

    def buttons(self) -> list[Part]:
        return [language_button(self.shell), *super().buttons()]

    def _pages(self) -> list[Part]:
        from wordshelf.ui.about.panel import AboutPanel
        from wordshelf.ui.backup.panel import BackupPanel
        from wordshelf.ui.screens.house_words import HouseWordsPanel
        from wordshelf.ui.screens.profiles import ProfilesPanel

        pages = (
            ("profiles", tr("screens", "Players"), ProfilesPanel),
            ("house-words", tr("screens", "Remembered words"), HouseWordsPanel),
            ("backup", tr("screens", "Backup"), BackupPanel),
            ("about", tr("screens", "About"), AboutPanel),
        )
        return [Button(name, text, partial(self._open, panel)) for name, text, panel in pages]

    def _open(self, panel: type[Panel]) -> None:
        self.shell.open_panel(panel(self.shell))

    def _switch(self, key: str, text: str) -> Switch:
        on = getattr(self.store.settings, key)
        return Switch(key, text, on, lambda value: self.shell.change_settings(**{key: value}))

    def _voice_advice(self) -> list[Part]:
        if not self.store.settings.read_aloud:
            return []
        speech = self.shell.audio.speech
        silent = [language_name(each) for each in Language if not speech.has_voice(each)]
        if not silent:
            return []
        lack = tr("screens", "This computer has no voice for: {languages}.")
        if sys.platform == "linux":
            cure = tr("screens", "Get one with this command, then restart Wordshelf: {command}")
            cure = cure.format(command=install_command(SPEECH))
        else:
            cure = tr("screens", "Add one in the system’s speech settings, then restart Wordshelf.")
        return [note(f"{lack.format(languages=', '.join(silent))} {cure}")]
