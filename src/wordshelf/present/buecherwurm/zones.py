"""What lies on the Bücherwurm table."""

from collections.abc import Iterator, Sequence
from typing import Any

from wordshelf.engine.actions import Played
from wordshelf.games.buecherwurm.cards import JOKER, Card
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.present.buecherwurm import prompts
from wordshelf.present.buecherwurm.buzzers import key_name
from wordshelf.present.buecherwurm.sentences import card_name, said_text, titles
from wordshelf.present.buecherwurm.turn import Answering
from wordshelf.present.display import Piece, PieceKind, Zone, ZoneRole
from wordshelf.present.language import language_label, listed, reader_language, tr

_PILE_DEPTH = 3


def _card(card: Card, **more: Any) -> Piece:
    caption = "A–Z" if card.face == JOKER else ""
    return Piece(("card", card.id), PieceKind.LETTER, card.face, caption=caption, **more)


def category(turn: Answering) -> Zone:
    """A row's title is in the language that its style names, and its caption in the other."""
    board, language, rows = turn.board, reader_language(), []
    is_open = board.phase is Phase.CHOOSE
    choosing = turn.table.can_move and is_open
    for row, topic in enumerate(board.book.topics):
        name = f"{row + 1}: {titles([topic])}" if is_open else ""
        if board.chosen[:1] == (row,):
            name = tr("buecherwurm", "Category: {title}").format(title=titles(board.topics))
        piece = Piece(
            ("row", row),
            PieceKind.CATEGORY,
            name=name,
            title=topic.title(language),
            caption=topic.title(language.other),
            badge=str(row + 1) if choosing and not turn.offers_pairs else "",
            style=language,
            place=row,
            count=topic.level,
            marked=row in (board.chosen or turn.marked_rows),
            usable=choosing,
        )
        rows.append(piece)
    return Zone("category", ZoneRole.TABLE, tuple(rows), number=board.books_turned)


def pairs(turn: Answering) -> Zone:
    board, pieces = turn.board, []
    for number, rows in enumerate(board.choices):
        key, text = str(number + 1), titles([board.book.topics[row] for row in rows])
        name = f"{key}: {text}"
        pieces.append(
            Piece(
                ("pair", number),
                PieceKind.CATEGORY,
                name=name,
                title=text,
                badge=key,
                place=number,
                usable=True,
            )
        )
    return Zone("pairs", ZoneRole.MOVE, tuple(pieces))


def hand(turn: Answering, cards: Sequence[Card]) -> Zone:
    table, lifted, pieces = turn.table, turn.lifted, []
    usable = table.can_move or (table.is_device and bool(turn.board.chosen))
    hinted = table.hinted_cards if lifted is None and not table.text else ()
    for place, card in enumerate(cards):
        name = tr("buecherwurm", "In your hand: {card}").format(card=card_name(card.face))
        if card == lifted:
            name = tr("buecherwurm", "{card}, chosen").format(card=name)
        marked = card == lifted or card.face in hinted
        pieces.append(
            _card(
                card, name=name, place=place, marked=marked, usable=usable, movable=turn.can_answer
            )
        )
    return Zone("hand", ZoneRole.HAND, tuple(pieces))


def racer(turn: Answering, seat: int) -> Zone:
    """While several people race at one screen, each has a large buzzer beside their cards."""
    table, owner, key = turn.table, turn.table.names[seat], key_name(turn.buzzer_keys[seat])
    name = tr("buecherwurm", "Buzzer of {name}: {key}").format(name=owner, key=key)
    buzzer = Piece(("desk", seat), PieceKind.SIGN, key, name, title=owner, usable=True)
    cards = (
        _card(card, name=f"{owner}: {card_name(card.face)}", usable=True)
        for card in table.connection.view(seat).hand
    )
    return Zone("racer", ZoneRole.MOVE, (buzzer, *cards), seat=seat)


def seat(turn: Answering, number: int) -> Zone:
    return Zone(
        "seat",
        ZoneRole.SEAT,
        tuple(_seat(turn, number)),
        seat=number,
        marked=turn.table.connection.seats == (number,) == (turn.table.viewer,),
    )


def _seat(turn: Answering, seat: int) -> Iterator[Piece]:
    table, view, board = turn.table, turn.view, turn.board
    hand, count = view.hands[seat] if board.rules.open_hands else None, view.cards_left[seat]
    faces = listed([card_name(card.face) for card in hand or ()])
    yield table.seat_piece(seat, _status(turn, seat), table.presenter.value_label(count), faces)
    for n in range(count):
        key = ("held", seat, n)
        yield Piece(key, PieceKind.LETTER, hand[n].face) if hand else Piece(key, PieceKind.BACK)
    if seat in turn.buzzer_keys and not table.is_device:
        key_cap = turn.buzzer_keys[seat]
        sign = key_name(key_cap)
        name = tr("buecherwurm", "Buzzer of {name}: {key}").format(name=table.names[seat], key=sign)
        yield Piece(
            ("buzzer", seat),
            PieceKind.SIGN,
            key_cap if key_cap.isdigit() else sign,
            name,
            usable=turn.may_buzz(seat),
        )
    if said := board.last_said[seat]:
        language = board.rules.languages[seat]
        play = Played(seat, said.spelling, (), language, said.spelling, said.translation)
        text = said_text(said, table.translation(play) if said.spelling else "")
        is_latest = board.played[-1:] == (said.card,)
        yield Piece(
            ("word", seat), PieceKind.WORD, name=text, title=text, tip=text, marked=is_latest
        )


def _status(turn: Answering, seat: int) -> str:
    languages, doing = turn.board.rules.languages, prompts.doing(turn, seat)
    if not doing and seat not in turn.table.snapshot.people:
        doing = tr("buecherwurm", "Computer")
    if doing and len(set(languages)) > 1:
        return f"{doing} · {languages[seat].upper()}"
    return doing or language_label(languages[seat])


def piles(turn: Answering) -> Zone:
    board, name = turn.board, tr("buecherwurm", "Book stack")
    count, usable = max(turn.view.books_left, 1), turn.changer is not None
    sources = {said.card: seat for seat, said in enumerate(board.last_said) if said}
    played = (_card(c, place=1, source=sources.get(c)) for c in board.played[-_PILE_DEPTH:])
    stack = Piece(("stack",), PieceKind.BACK, name=name, count=count, usable=usable)
    return Zone("piles", ZoneRole.ASIDE, (stack, *played))
