"""What lies on the Verba table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from wordshelf.engine.actions import Played
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, Card
from wordshelf.games.verba.draft import RowDraft, Spot
from wordshelf.games.verba.legality import declarable
from wordshelf.games.verba.state import View
from wordshelf.present.display import Key, Piece, PieceKind, Zone, ZoneRole
from wordshelf.present.language import tr
from wordshelf.present.verba.sentences import card_caption, card_name
from wordshelf.present.viewpoint import Viewpoint

_HISTORY_LINES = 7


@dataclass
class Handling:
    """The card that is on its way to a place in the row."""

    card: int | None = None
    is_dragged: bool = False
    target: Key | None = None

    @property
    def chosen(self) -> int | None:
        return None if self.is_dragged else self.card


def _card(card: Card, letter: str = "", **more: Any) -> Piece:
    caption = "A–Z" if card.face == JOKER else card_caption(card.face)
    shows_letter = letter and card.is_letter
    return Piece(
        ("card", card.id),
        PieceKind.LETTER,
        letter if shows_letter else card.face,
        caption="" if shows_letter else caption,
        symbols=("star",) if shows_letter and card.face == JOKER else (),
        **more,
    )


def row(table: Viewpoint, draft: RowDraft, handling: Handling, *, usable: bool) -> Zone:
    """Pieces with an even place are the gaps between those with an odd one."""
    held = {card.id: card for card in draft.view.hand}
    in_hand = None if handling.card is None else held.get(handling.card)
    offers_gaps = handling.card is not None and (in_hand is None or in_hand.is_letter)
    pieces: list[Piece] = []
    for number, spot in enumerate(draft.spots):
        pieces += [_gap(number, draft, handling)] if offers_gaps else []
        pieces += _spot(table, draft, handling, number, spot, usable=usable)
    pieces += [_gap(len(draft.spots), draft, handling)] if offers_gaps and pieces else []
    if not pieces:
        text = tr("verba", "The table is empty. Open with any word.")
        pieces.append(Piece(("empty",), PieceKind.PLACE, name=text, title=text))
    if draft.anagram is not None:
        name, last = (
            tr("verba", "Laid: {card}").format(card=card_name(ANAGRAM)),
            2 * len(pieces) + 1,
        )
        laid = _card(
            held[draft.anagram],
            name=name,
            place=last,
            style="aside",
            marked=True,
            usable=True,
            movable=True,
        )
        pieces.append(laid)
    return Zone("row", ZoneRole.TABLE, tuple(pieces))


def _gap(gap: int, draft: RowDraft, handling: Handling) -> Piece:
    if gap < len(draft.spots):
        name = tr("verba", "Put it before letter {number}").format(number=gap + 1)
    else:
        name = tr("verba", "Put it at the end")
    key = ("gap", gap)
    return Piece(
        key, PieceKind.SIGN, "+", name, place=2 * gap, marked=handling.target == key, usable=True
    )


def _spot(
    table: Viewpoint, draft: RowDraft, handling: Handling, number: int, spot: Spot, *, usable: bool
) -> Iterator[Piece]:
    view, place = draft.view, 2 * number + 1
    name = tr("verba", "Table, letter {number}: {letter}")
    if spot.pile is not None:
        pile, is_top = view.row[spot.pile], spot.card is None
        play = next((each for each in reversed(table.snapshot.plays) if each.word), None)
        yield _card(
            pile.card,
            pile.letter,
            name=name.format(number=number + 1, letter=pile.letter) if is_top else "",
            tip=table.translation(play) if play else "",
            style="" if is_top else "covered",
            place=place,
            count=pile.depth,
            marked=handling.chosen == pile.card.id,
            usable=usable and is_top,
            movable=usable and is_top,
            source=play.seat if play else None,
        )
    if handling.target == ("pile", number):
        yield Piece(("target",), PieceKind.PLACE, place=place, marked=True)
    if (card := next((each for each in view.hand if each.id == spot.card), None)) is None:
        return
    what = name.format(number=number + 1, letter=card_name(WHITE) if spot.deleted else spot.letter)
    name = tr("verba", "Laid: {card}").format(card=what)
    yield _card(
        card,
        spot.letter,
        name=name,
        style="laid",
        place=place,
        marked=True,
        usable=True,
        movable=True,
    )
    if len(letters := declarable(view, card)) > 1 and handling.card is None:
        sign = "A–Z" if card.face == JOKER else next(x for x in letters if x != spot.letter)
        change = tr("verba", "Lay it as {letter}").format(letter=sign)
        yield Piece(
            ("declare", card.id), PieceKind.SIGN, sign, change, tip=change, place=place, usable=True
        )


def hand(
    table: Viewpoint, cards: Sequence[Card], laid: set[int], chosen: int | None, *, usable: bool
) -> Zone:
    hinted, pieces = list(table.hinted_cards), []
    for place, card in enumerate(cards):
        if card.id in laid:
            pieces.append(Piece(("room", card.id), PieceKind.PLACE, place=place))
            continue
        if is_hinted := card.face in hinted and not laid:
            hinted.remove(card.face)
        name, marked = (
            tr("verba", "Hand: {card}").format(card=card_name(card.face)),
            is_hinted or chosen == card.id,
        )
        pieces.append(
            _card(card, name=name, place=place, marked=marked, usable=usable, movable=usable)
        )
    return Zone("hand", ZoneRole.HAND, tuple(pieces))


def stock(count: int) -> Zone:
    text = tr("verba", "Stock: {count}").format(count=count)
    return Zone(
        "stock",
        ZoneRole.ASIDE,
        (Piece(("stock",), PieceKind.BACK, name=text, caption=text, count=count),),
    )


def seat(table: Viewpoint, view: View, number: int) -> Zone:
    status, snapshot = table.presenter.score_label(view.cards_left[number]), table.snapshot
    is_own, doing = number == table.viewer, ""
    if number in snapshot.actors and number not in snapshot.people:
        doing = tr("verba", "Thinking")
    elif number in snapshot.actors:
        doing = tr("verba", "Your turn") if is_own else tr("verba", "Is playing")
    cards = () if is_own else view.hands[number]
    names = (card_name(card.face) for card in cards or ())
    plate = table.seat_piece(number, " · ".join(filter(None, [doing, status])), *names)
    if cards is None:
        pieces = (
            Piece(("back", number, n), PieceKind.BACK) for n in range(view.hand_counts[number])
        )
    else:
        pieces = (_card(card, source=number) for card in cards)
    return Zone("seat", ZoneRole.SEAT, (plate, *pieces), seat=number)


def history(table: Viewpoint, view: View) -> Zone:
    plays: dict[str, Played] = {play.word: play for play in table.snapshot.plays}
    words = list(enumerate(view.used))[-_HISTORY_LINES:]
    pieces = (
        Piece(
            ("used", number),
            PieceKind.WORD,
            title=word,
            tip=(word in plays and table.translation(plays[word])) or word,
            marked=number == len(view.used) - 1,
        )
        for number, word in words
    )
    return Zone("history", ZoneRole.ASIDE, tuple(pieces), tr("verba", "Words so far"))
