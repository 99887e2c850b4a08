"""The seats on the table: who they are, what they hold and what they last said."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from wordshelf.engine.actions import Played
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.state import Phase, View
from wordshelf.ui.games.buecherwurm import places
from wordshelf.ui.games.buecherwurm.buzzers import SPACE, key_name
from wordshelf.ui.games.buecherwurm.faces import KeyCap, SmallHand, shortened
from wordshelf.ui.games.buecherwurm.sentences import card_name, said_text
from wordshelf.ui.i18n import language_name, listed, tr
from wordshelf.ui.kit.faces import Box, Pill
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.painting import centred
from wordshelf.ui.table.pieces import SeatPlate
from wordshelf.ui.table.sprites import Sprite

if TYPE_CHECKING:
    from wordshelf.ui.games.buecherwurm.table import BuecherwurmTable

_PORTRAIT_AND_MARGINS = 68


class Seats:
    """Several people all keep their places at the top, so that nobody's buzzer moves."""

    def __init__(self, table: "BuecherwurmTable", view: View) -> None:
        self._table, self._view, self._board = table, view, view.board
        self._alone = table.match.people == (view.player,)
        seats = range(view.board.rules.seats)
        on_top = [seat for seat in seats if not (self._alone and seat == view.player)]
        self.places = dict(zip(on_top, places.seat_places(len(on_top)), strict=True))

    def own(self, rect: QRectF) -> list[Sprite]:
        """The plate beside the hand that is shown."""
        if (seat := self._view.player) is None:
            return []
        keys = self._key(seat, rect) if self._alone else []
        plate = self._plate(seat, _beside(keys, rect))
        sprites = [Sprite("own plate", plate, rect, self._spoken(seat)), *keys]
        if self._alone:
            sprites += self._word(seat, QRectF(rect.left(), rect.top() - 48, rect.width(), 40))
        return sprites

    def on_top(self) -> list[Sprite]:
        return [sprite for seat in self.places for sprite in self._seat(seat)]

    def _seat(self, seat: int) -> list[Sprite]:
        place, c = self.places[seat], look.colours
        keys = self._key(seat, place.label)
        width = _beside(keys, place.label)
        hand = self._view.hands[seat] if self._board.rules.open_hands else None
        faces = tuple(card.face for card in hand) if hand else ("",) * self._view.cards_left[seat]
        cards = tr("buecherwurm", "%n card(s)", None, len(faces))
        spoken = [self._spoken(seat), cards, listed([card_name(face) for face in faces if face])]
        rim = Box(c.plate, c.gold if seat in self._table.match.actors else None, 14, 3)
        label = replace(self._plate(seat, width), framed=False)
        return [
            Sprite(("seat", seat), rim, place.plate, ", ".join(filter(None, spoken))),
            Sprite(("label", seat), label, place.label.translated(0, 1), z=1),
            Sprite(("hand", seat), SmallHand(faces), place.cards, z=1),
            *keys,
            *self._word(seat, place.word),
        ]

    def _plate(self, seat: int, width: float) -> SeatPlate:
        room = width - _PORTRAIT_AND_MARGINS
        plate = self._table.plate(seat, shortened(self._status(seat), room, 10), width)
        return replace(plate, name=shortened(plate.name, room, 12))

    def _spoken(self, seat: int) -> str:
        return ", ".join(filter(None, [self._table.name_of(seat), self._status(seat)]))

    def _key(self, seat: int, label: QRectF) -> list[Sprite]:
        table = self._table
        if (key := table.buzzer_keys.get(seat)) is None:
            return []
        width, usable = (70 if key == SPACE else 36), table.may_buzz(seat)
        rect = centred(label.right() - 8 - width / 2, label.center().y(), width, 30)
        name = tr("buecherwurm", "Buzzer of {name}: {key}")
        name = name.format(name=table.name_of(seat), key=key_name(key))
        face = KeyCap(key_name(key), usable, 14) if key == SPACE else KeyCap(key, usable)
        return [Sprite(("buzzer", seat), face, rect, name, z=2, clickable=usable)]

    def _word(self, seat: int, rect: QRectF) -> list[Sprite]:
        if (said := self._board.last_said[seat]) is None:
            return []
        c, language = look.colours, self._board.rules.languages[seat]
        play = Played(seat, said.spelling, (), language, said.spelling, said.translation)
        text = said_text(said, self._table.translation(play) if said.spelling else "")
        fill = c.gold if self._board.played[-1:] == (said.card,) else c.paper
        size = min(18, rect.height() * 0.56)
        pill = Pill(shortened(text, rect.width() - 30, 11), fill, c.ink, size)
        return [Sprite(("word", seat), pill, rect, text, z=3, tip=text)]

    def _status(self, seat: int) -> str:
        languages = self._board.rules.languages
        mixed = len(set(languages)) > 1
        doing = self._doing(seat)
        if not doing and seat not in self._table.match.people:
            doing = tr("buecherwurm", "Computer")
        if doing and mixed:
            return f"{doing} · {languages[seat].upper()}"
        return doing or language_name(languages[seat])

    def _doing(self, seat: int) -> str:
        table, board = self._table, self._board
        if outcome := table.match.outcome:
            return tr("buecherwurm", "Wins") if seat in outcome.winners else ""
        if seat in board.locked_out:
            return tr("buecherwurm", "Out")
        if seat not in board.actors:
            sits_out = board.rules.mode is Mode.QUIZ and board.chosen and seat == board.seat
            return tr("buecherwurm", "Sits out") if sits_out else ""
        if board.phase is Phase.CHOOSE:
            return tr("buecherwurm", "Chooses")
        if board.phase is Phase.SWAP:
            return tr("buecherwurm", "May swap")
        if seat == table.viewer and table.is_answering:
            return tr("buecherwurm", "Is answering")
        if board.rules.mode is Mode.FAST and seat != board.seat:
            return tr("buecherwurm", "May cut in")
        if seat not in table.match.people:
            return tr("buecherwurm", "Is thinking")
        if board.phase is Phase.RACE:
            return tr("buecherwurm", "May buzz")
        return tr("buecherwurm", "Your turn")


def _beside(keys: list[Sprite], label: QRectF) -> float:
    """The width that a buzzer key leaves for the name."""
    return label.width() - sum(key.rect.width() + 6 for key in keys)
