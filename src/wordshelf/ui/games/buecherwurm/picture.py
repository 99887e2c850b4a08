"""The cards on the table, as sprites."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from wordshelf.games.buecherwurm.cards import JOKER, Card
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.ui.games.buecherwurm import places
from wordshelf.ui.games.buecherwurm.buzzers import key_name
from wordshelf.ui.games.buecherwurm.faces import Buzzer, CategoryCard, Offer, Row, row_boxes
from wordshelf.ui.games.buecherwurm.seats import Seats
from wordshelf.ui.games.buecherwurm.sentences import card_name, titles
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.faces import CardBack, LetterCard
from wordshelf.ui.kit.painting import centred
from wordshelf.ui.table.pieces import in_a_fan, in_a_grid, in_a_row
from wordshelf.ui.table.sprites import Sprite

if TYPE_CHECKING:
    from wordshelf.ui.games.buecherwurm.table import BuecherwurmTable

_PILE_DEPTH = 3
_DESK_COLUMNS = 3


class Picture:
    def __init__(self, table: "BuecherwurmTable") -> None:
        self._table, self._view = table, table.seen
        self._board = self._view.board
        self._seats = Seats(table, self._view)
        self.book = places.book_place(len(self._seats.places))
        self._choosing = table.can_move and self._board.phase is Phase.CHOOSE

    def sprites(self) -> list[Sprite]:
        below = self._desks() if self._table.shows_desks else self._hand()
        return [
            *self._category_card(),
            *self._pairs(),
            *below,
            *self._seats.on_top(),
            self._stack(),
            *self._pile(),
        ]

    def _category_card(self) -> list[Sprite]:
        board, topics = self._board, self._board.book.topics
        rows = tuple(Row(topic.level, topic.en, topic.de) for topic in topics)
        singles = self._choosing and not self._table.offers_pairs
        face = CategoryCard(rows, board.chosen or self._table.marked_rows, 50 if singles else 10)
        name = tr("buecherwurm", "Category: {title}").format(title=titles(board.topics))
        sprites = [
            Sprite(
                ("book", board.books_turned),
                face,
                self.book,
                name if board.chosen else "",
                z=10,
                origin=places.stack_place(self.book),
            )
        ]
        if board.phase is Phase.CHOOSE:
            for row, box in enumerate(row_boxes(self.book, len(rows))):
                sprites.append(
                    Sprite(
                        ("row", row),
                        Offer(str(row + 1)),
                        box,
                        f"{row + 1}: {titles([topics[row]])}",
                        z=11,
                        clickable=self._choosing,
                        opacity=singles,
                    )
                )
        return sprites

    def _pairs(self) -> list[Sprite]:
        if not self._table.offers_pairs:
            return []
        board, sprites = self._board, []
        boxes = in_a_grid(len(board.choices), places.PAIRS, 3, 460, places.PAIRS.height())
        for number, (rows, box) in enumerate(zip(board.choices, boxes, strict=True)):
            key, text = str(number + 1), titles([board.book.topics[row] for row in rows])
            name = f"{key}: {text}"
            sprites.append(Sprite(("pair", number), Offer(key, text), box, name, clickable=True))
        return sprites

    def _hand(self) -> list[Sprite]:
        table, hand = self._table, self._view.hand
        up = 0 if table.session.occasion.is_live else -places.RAISED_FOR_REVIEW
        fan = in_a_fan(len(hand), places.HAND.translated(0, up), places.CARD_ASPECT)
        lifted, hinted, sprites = table.lifted, table.hinter.cards, []
        for card, (rect, angle) in zip(hand, fan, strict=True):
            raised = card == lifted or (lifted is None and card.face in hinted)
            name = tr("buecherwurm", "In your hand: {card}").format(card=card_name(card.face))
            sprites.append(
                Sprite(
                    ("card", card.id),
                    _face(card, marked=raised),
                    rect.translated(0, -places.LIFT * raised),
                    tr("buecherwurm", "{card}, chosen").format(card=name) if raised else name,
                    angle,
                    z=20,
                    clickable=table.can_move,
                    draggable=table.can_answer,
                    origin=places.OWN_PLATE.adjusted(110, 0, -110, 0),
                )
            )
        return [*sprites, *self._seats.own(places.OWN_PLATE.translated(0, up))]

    def _desks(self) -> list[Sprite]:
        """While several people race, each has a large buzzer with their cards beside it."""
        table, racers = self._table, self._table.waiting_people
        columns = 2 if len(racers) in (2, 4) else _DESK_COLUMNS
        lines = -(-len(racers) // columns)
        height = min((places.DESKS.height() + 10) / lines - 10, 104)
        area = places.DESKS.translated(0, 40 if lines == 1 else 0)
        sprites = []
        desks = in_a_grid(len(racers), area, columns, 610, height)
        for seat, desk in zip(racers, desks, strict=True):
            key, owner = key_name(table.buzzer_keys[seat]), table.name_of(seat)
            name = tr("buecherwurm", "Buzzer of {name}: {key}").format(name=owner, key=key)
            button = centred(desk.left() + 56, desk.center().y() - 2, 108, min(height - 6, 84))
            sprites.append(Sprite(("desk", seat), Buzzer(owner, key), button, name, clickable=True))
            hand = self._view.hands[seat] or ()
            rects = in_a_row(len(hand), desk.adjusted(118, 0, -12, 0), places.CARD_ASPECT, 5)
            shift = desk.left() + 118 - rects[0].left()
            sprites += [
                Sprite(
                    ("card", card.id),
                    _face(card),
                    rect.translated(shift, 0),
                    f"{owner}: {card_name(card.face)}",
                    z=20,
                    clickable=True,
                )
                for card, rect in zip(hand, rects, strict=True)
            ]
        return sprites

    def _stack(self) -> Sprite:
        left = self._view.books_left
        return Sprite(
            "stack",
            CardBack(min(left, _PILE_DEPTH) or 1),
            places.stack_place(self.book),
            tr("buecherwurm", "Book stack"),
            clickable=self._table.changer is not None,
        )

    def _pile(self) -> list[Sprite]:
        board, pile = self._board, places.pile_place(self.book)
        sources = {
            said.card: centred(place.cards.center().x(), place.cards.center().y(), 28, 40)
            for seat, place in self._seats.places.items()
            if (said := board.last_said[seat])
        }
        return [
            Sprite(
                ("card", card.id),
                _face(card),
                QRectF(pile),
                angle=card.id * 7 % 17 - 8,
                z=12 + depth,
                origin=sources.get(card),
            )
            for depth, card in enumerate(board.played[-_PILE_DEPTH:])
        ]


def _face(card: Card, *, marked: bool = False) -> LetterCard:
    return LetterCard(card.face, "A–Z" if card.face == JOKER else "", marked)
