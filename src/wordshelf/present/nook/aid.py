"""The Player Aid, and the final score line by line."""

from wordshelf.games.nook.scoring import Source, score_lines
from wordshelf.games.nook.state import DISCARD_PENALTY, HAND_LIMIT
from wordshelf.games.nook.view import View
from wordshelf.present import dialogs
from wordshelf.present.commands import Offer
from wordshelf.present.display import Dialog, Line
from wordshelf.present.language import signed, tr
from wordshelf.present.nook.commands import AID
from wordshelf.present.nook.sentences import decoration_rule, line_text, points_label
from wordshelf.present.viewpoint import Viewpoint


def ambience_rows(view: View) -> list[tuple[str, ...]]:
    """Headings, then a row for each pile."""
    head = (tr("nook", "Books"), tr("nook", "Points"), tr("nook", "Draw"), tr("nook", "Left"))
    piles = ((p.length, p.points, p.draws, view.ambience_left(p.length)) for p in view.box.ambience)
    return [head, *(tuple(map(str, pile)) for pile in piles)]


def player_aid(table: Viewpoint, seat: int) -> Dialog:
    view: View = table.view
    turn = tr("nook", "Shelve a word from your hand, or take 2 cards: books or Decorations.")
    limit = tr("nook", "Afterwards you may keep {limit} books.").format(limit=HAND_LIMIT)
    end = tr("nook", "After anyone’s fourth word, finish the round and play one more.")
    if view.is_solo:
        limit += " " + tr("nook", "Each discarded book costs %n point(s).", None, DISCARD_PENALTY)
        end = tr("nook", "After your fourth word you get one last turn.")
    points = tr(
        "nook",
        "Each word scores its Ambience card, the numbers on its spines and the one "
        "Decoration beside it. You can move Decorations at any time. A star is a wild: "
        "any letter, but no genre.",
    )
    lines = [
        Line(f"{turn} {limit}", tr("nook", "Your turn")),
        Line(points, tr("nook", "Points")),
        Line(end, tr("nook", "The end")),
        Line(title=tr("nook", "Ambience cards")),
        *(Line(cells=cells, is_quiet=not n) for n, cells in enumerate(ambience_rows(view))),
    ]
    if held := view.nooks[seat].decorations:
        lines.append(
            Line("\n".join(map(decoration_rule, held)), tr("nook", "Decorations of this nook"))
        )
    return dialogs.sheet(table, "aid", AID.label(), lines)


def counting(table: Viewpoint) -> Dialog:
    """The viewer's own nook. The window counts out every one."""
    seat, nooks = table.viewer or 0, table.view.nooks
    lines = [
        Line(
            line_text(line, nooks[seat]),
            cells=(signed(line.points),),
            marked=line.source is Source.AMBIENCE,
        )
        for line in score_lines(nooks, seat)
    ]
    lines.append(Line(title=points_label(table.snapshot.scores[seat])))

    def onward() -> None:
        table.opened = lambda: dialogs.result(table)

    heading = tr("nook", "Counting for {name}").format(name=table.names[seat])
    result = Offer("result", tr("nook", "To the result"), onward, is_main=True)
    return Dialog("counting", heading, tuple(lines), (result,), onward)
