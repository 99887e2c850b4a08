"""A computer's move."""

from wordshelf.engine.mind import Decision, Mind
from wordshelf.games.nook.actions import Arrange, Confirm, Discard, DrawBook, DrawDecoration, Pass
from wordshelf.games.nook.arranging import best_placement
from wordshelf.games.nook.suggestions import suggest
from wordshelf.games.nook.view import View


def think(view: View, mind: Mind) -> Decision | None:
    seat = view.own_seat
    nook = view.nooks[seat]
    if view.can_arrange and (placement := best_placement(view.nooks, seat)) != nook.placement:
        return Decision(Arrange(seat, placement), 0.4)
    if view.can_confirm:
        return Decision(Confirm(seat), 0.4)
    if view.to_discard:
        return Decision(Discard(seat, tuple(b.id for b in view.hand[: view.to_discard])))
    if len(view.hand) >= 8 or view.turns_left(seat) == 1 or view.can_pass:
        for suggestion in suggest(view, mind):
            if suggestion.tier <= mind.level:
                return Decision(suggestion.action)
    if not view.can_draw:
        return Decision(Pass(seat)) if view.can_pass else None
    decorations = [d for d in view.decoration_market if d]
    if decorations and len(nook.decorations) < len(nook.words):
        return Decision(DrawDecoration(seat, decorations[0].id))
    return Decision(DrawBook(seat))
