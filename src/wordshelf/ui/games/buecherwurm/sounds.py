"""What is heard at the table, beyond the words and the countdown that every game has."""

from typing import TYPE_CHECKING

from wordshelf.engine.actions import Event, Played, WordRefused
from wordshelf.games.buecherwurm.actions import Buzzed, Changed, Chosen, LockedOut
from wordshelf.ui.kit.audio import Sound

if TYPE_CHECKING:
    from wordshelf.ui.games.buecherwurm.table import BuecherwurmTable


def sound_for(table: "BuecherwurmTable", event: Event) -> None:
    audio, languages = table.shell.audio, table.seen.board.rules.languages
    match event:
        case Chosen(_, topics):
            for language in dict.fromkeys(languages[seat] for seat in table.match.people):
                audio.speak(". ".join(topic.title(language) for topic in topics), language)
        case Changed(_, True) | LockedOut(_, True):
            audio.play(Sound.TIME_UP)
        case Changed():
            audio.play(Sound.CARD)
        case Played(_, ""):
            audio.play(Sound.WORD)
        case Buzzed():
            audio.play(Sound.BUZZ)
        case WordRefused():
            audio.play(Sound.REFUSED)
