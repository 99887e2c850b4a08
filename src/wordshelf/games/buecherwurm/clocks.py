"""The timers of a game."""

from collections.abc import Iterable

from wordshelf.engine.actions import EndNow
from wordshelf.engine.game import Timer
from wordshelf.games.buecherwurm.actions import HeadStartOver, NobodyBuzzed, TimeOut
from wordshelf.games.buecherwurm.options import SECONDS
from wordshelf.games.buecherwurm.state import Board, Phase

COUNT_SECONDS = 5
TYPING_SECONDS = 10
BUZZ_SECONDS = 2
HEAD_START_SECONDS = 3
TIME_LIMIT = "time limit"


def timers(board: Board) -> tuple[Timer, ...]:
    running = [_countdown(board)]
    if board.head_start:
        key = f"head start {board.seat} {board.books_turned}"
        running.append(Timer(key, HEAD_START_SECONDS, HeadStartOver(board.seat), shown=False))
    if board.rules.minutes:
        running.append(Timer(TIME_LIMIT, 60 * board.rules.minutes, EndNow(0), shown=False))
    return tuple(filter(None, running))


def _countdown(board: Board) -> Timer | None:
    key = f"turn {board.turn}"
    if board.phase is Phase.RACE:
        racers = (seat for seat in range(board.rules.seats) if seat != board.seat)
        seconds = _longest_clock(board, racers)
        return Timer(key, seconds + COUNT_SECONDS, NobodyBuzzed(board.seat)) if seconds else None
    if board.phase is not Phase.ANSWER or not (seconds := _longest_clock(board, board.actors)):
        return None
    if (buzzer := board.buzzer) is not None:
        # What a seat has over the usual time to think, it also has to begin its answer.
        to_begin = BUZZ_SECONDS + max(seconds - SECONDS.default, 0)
        to_finish = max(seconds, TYPING_SECONDS) if buzzer in board.begun else 0
        return Timer(f"{key} buzzer {buzzer}", to_begin + to_finish, TimeOut(buzzer))
    seconds += COUNT_SECONDS + TYPING_SECONDS * len(board.begun)
    return Timer(key, seconds, TimeOut(board.actors[-1]))


def _longest_clock(board: Board, seats: Iterable[int]) -> int:
    """Seats that race share the most generous of their clocks, which may be none."""
    clocks = [board.rules.seconds[seat] for seat in seats]
    return max(clocks) if all(clocks) else 0
