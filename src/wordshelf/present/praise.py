"""Which words deserve a moment, and something true to say of everyone at the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordshelf.engine.actions import Played
from wordshelf.present.language import tr


def is_great(play: Played, *, by_child: bool) -> bool:
    cards, letters = (3, 6) if by_child else (6, 11)
    return len(play.cards) >= cards or len(play.word) >= letters


@dataclass(frozen=True)
class Deeds:
    """What one player has done."""

    words: tuple[str, ...]
    own_words: tuple[str, ...]
    """Those found without a hint."""
    wins: int = 0

    @property
    def best(self) -> str:
        return max(self.own_words, key=len, default="")


def honours(players: Sequence[Deeds]) -> list[str]:
    """For each player one line. A title goes to whoever holds it, unless they have one already."""
    titles: list[tuple[Callable[[Deeds], int], Callable[[Deeds], str]]] = [
        (
            lambda d: len(d.best),
            lambda d: tr("present", "The longest word: {word}").format(word=d.best),
        ),
        (lambda d: d.wins, lambda d: tr("present", "The most wins: {count}").format(count=d.wins)),
        (
            lambda d: len(d.words),
            lambda d: tr("present", "The most words: {count}").format(count=len(d.words)),
        ),
    ]
    named = [""] * len(players)
    for measure, title in titles:
        values = [measure(player) for player in players]
        for seat, player in enumerate(players):
            is_sole = 0 < values[seat] == max(values) and values.count(values[seat]) == 1
            if is_sole and not named[seat]:
                named[seat] = title(player)
    return [title or _in_any_case(player) for title, player in zip(named, players, strict=True)]


def _in_any_case(player: Deeds) -> str:
    if player.best:
        return tr("present", "Best word: {word}").format(word=player.best)
    if player.words:
        return tr("present", "Played %n word(s)", None, len(player.words))
    return tr("present", "Stayed to the end")
