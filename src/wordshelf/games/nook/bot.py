"""A computer's move."""

from wordshelf.engine.actions import Action
from wordshelf.engine.mind import Decision, Mind
from wordshelf.games.nook.actions import Arrange, Confirm, Discard, Pass, Shelve
from wordshelf.games.nook.arranging import best_placement
from wordshelf.games.nook.computer import beginner
from wordshelf.games.nook.computer.planner import Planner
from wordshelf.games.nook.computer.styles import STYLES, Style
from wordshelf.games.nook.view import View

PONDERING = 1.5
BRISK = 0.8
TIDYING = 0.4


def think(view: View, mind: Mind) -> Decision | None:
    seat = view.own_seat
    if view.can_shelve or view.can_confirm:
        placement = best_placement(view.nooks, seat)
        if placement != view.nooks[seat].placement:
            return Decision(Arrange(seat, placement), TIDYING)
    if view.can_confirm:
        return Decision(Confirm(seat), TIDYING)
    if not view.in_play or seat != view.current:
        return None
    action = move(view, mind, STYLES[max(1, mind.level)])
    return Decision(action, PONDERING if isinstance(action, Shelve) else BRISK)


def move(view: View, mind: Mind, style: Style) -> Action:
    """What the seat does next in its own turn."""
    if style is STYLES[1]:
        return beginner.move(view, mind, style)
    planner = Planner(view, mind, style)
    if view.to_discard:
        return Discard(view.own_seat, tuple(book.id for book in planner.discards()))
    plans = planner.plans()
    if not view.can_draw:
        plans = [plan for plan in plans if isinstance(plan.action, Shelve)]
    return max(plans, key=lambda plan: plan.value).action if plans else Pass(view.own_seat)
