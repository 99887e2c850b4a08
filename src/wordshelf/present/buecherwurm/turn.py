"""Where the people at one screen stand in a turn of Bücherwurm."""

from wordshelf.games.buecherwurm.cards import Card
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.preview import card_in_use
from wordshelf.games.buecherwurm.state import Board, Phase, View
from wordshelf.present.buecherwurm.buzzers import buzzer_keys
from wordshelf.present.viewpoint import Viewpoint


class Answering:
    def __init__(self, table: Viewpoint) -> None:
        self.table = table
        self.picked: int | None = None
        """The card that was clicked, for an answer or a swap."""
        self.marked_rows: tuple[int, ...] = ()
        """The first half of a pair that is being clicked together."""
        self.meant = ""
        """The correction on offer."""

    @property
    def view(self) -> View:
        view: View = self.table.view
        return view

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def can_answer(self) -> bool:
        return self.table.can_move and self.board.may_answer(self.table.viewer)

    @property
    def is_answering(self) -> bool:
        return self.can_answer and (self.picked is not None or bool(self.table.text.strip()))

    @property
    def lifted(self) -> Card | None:
        card = card_in_use(self.view, self.table.text, self.picked)
        return card if isinstance(card, Card) else None

    @property
    def buzzer_keys(self) -> dict[int, str]:
        mode, seats = self.board.rules.mode, self.table.connection.seats
        needed = mode is Mode.QUIZ or (mode is Mode.FAST and len(seats) > 1)
        return buzzer_keys(seats) if needed and self.table.is_live else {}

    @property
    def shares_a_race(self) -> bool:
        racing = self.board.phase is Phase.RACE and bool(self.table.waiting)
        return racing and len(self.table.connection.seats) > 1

    @property
    def offers_pairs(self) -> bool:
        board = self.board
        return self.table.can_move and board.phase is Phase.CHOOSE and len(board.choices[0]) > 1

    @property
    def changer(self) -> int | None:
        """The person here who may change the category."""
        seat = self.board.changer
        return seat if self.table.can_move and seat in self.table.waiting else None

    def may_buzz(self, seat: int) -> bool:
        """In Fast a buzzer takes a shared keyboard, though not while another is typing a word."""
        table = self.table
        is_free = seat != table.viewer and table.viewer not in table.snapshot.typing
        is_race = self.board.phase is Phase.RACE
        return seat in table.waiting and (is_race or (is_free and self.board.may_answer(seat)))
