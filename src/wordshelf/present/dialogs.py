"""What lies over a table: the curtain, the pause, the words so far, a question, the result."""

from collections.abc import Callable, Sequence
from functools import partial

from wordshelf.engine.actions import Challenge
from wordshelf.engine.tournament import next_game, standings
from wordshelf.host.household import DailyDetails
from wordshelf.host.journey import PuzzleDetails
from wordshelf.host.requests import Pause
from wordshelf.host.snapshot import Snapshot
from wordshelf.host.tutorial import TutorialDetails
from wordshelf.present import journey
from wordshelf.present.commands import CANCEL, CLOSE, PAUSE, Offer
from wordshelf.present.daily import verdict
from wordshelf.present.display import Dialog, Line
from wordshelf.present.language import listed, tr
from wordshelf.present.presenter import rules_of
from wordshelf.present.viewpoint import Viewpoint


def closing(table: Viewpoint, then: Callable[[], object]) -> Callable[[], None]:
    def run() -> None:
        table.close_dialog()
        then()

    return run


def sheet(table: Viewpoint, dialog_id: str, heading: str, lines: Sequence[Line]) -> Dialog:
    """Something to read and close."""
    close = CLOSE.offer(table.close_dialog, is_main=True)
    return Dialog(dialog_id, heading, tuple(lines), (close,), table.close_dialog)


def choice(table: Viewpoint, heading: str, lines: Sequence[Line]) -> Dialog:
    cancel = CANCEL.offer(table.close_dialog)
    return Dialog("choice", heading, tuple(lines), (cancel,), table.close_dialog)


def letters(
    table: Viewpoint, choices: Sequence[str], chosen: Callable[[str], object]
) -> tuple[Offer, ...]:
    return tuple(Offer(f"letter-{x}", x, closing(table, partial(chosen, x)), (x,)) for x in choices)


def question(
    table: Viewpoint, heading: str, text: str, verb: str, agreed: Callable[[], object]
) -> Dialog:
    offers = CANCEL.offer(table.close_dialog), Offer("agree", verb, closing(table, agreed))
    return Dialog("question", heading, (Line(text),), offers, table.close_dialog)


def curtain(table: Viewpoint, seat: int, news: str, reveal: Callable[[], None]) -> Dialog:
    """Behind it lies only what everyone may see."""
    pause = partial(table.attempt, Pause())
    look_away = Line(tr("present", "Everyone else, please look away."), is_quiet=True)
    return Dialog(
        "curtain",
        tr("present", "Pass the laptop to {name}").format(name=table.names[seat]),
        (Line(news), look_away) if news else (look_away,),
        (PAUSE.offer(pause), Offer("reveal", tr("present", "Show my cards"), reveal, is_main=True)),
        pause,
    )


def pause(table: Viewpoint) -> Dialog:
    play_on = partial(table.attempt, Pause(False))
    may_resume = bool(table.connection.runs_table or table.connection.seats)
    resume = Offer("resume", tr("present", "Play on"), play_on, enabled=may_resume, is_main=True)
    return Dialog("pause", tr("present", "Paused"), (), (resume,), play_on)


def rules(table: Viewpoint) -> Dialog:
    heading = tr("present", "How to play {game}").format(game=table.presenter.title)
    return sheet(
        table, "rules", heading, [Line(text, name) for name, text in rules_of(table.presenter)]
    )


def listed_plays(snapshot: Snapshot) -> list[int]:
    """The places in `plays` that the list of words shows, the latest first."""
    plays = enumerate(snapshot.plays)
    return [place for place, play in plays if play.word or place in snapshot.open_words][::-1]


def can_challenge(table: Viewpoint, place: int) -> bool:
    snapshot = table.snapshot
    rivals = set(table.connection.seats) - {snapshot.plays[place].seat}
    is_open = table.is_live and not isinstance(snapshot.details, PuzzleDetails)
    return bool(is_open and rivals and place in snapshot.open_words)


def words(table: Viewpoint) -> Dialog:
    snapshot, lines = table.snapshot, []
    for number, place in enumerate(listed_plays(snapshot)):
        play, offers = snapshot.plays[place], []
        if can_challenge(table, place):
            seat = next(seat for seat in table.connection.seats if seat != play.seat)
            challenge = partial(table.attempt, Challenge(seat, snapshot.open_words[place]))
            text = tr("present", "Challenge")
            offers.append(Offer(f"challenge-{number}", text, closing(table, challenge)))
        details = [table.names[play.seat], table.translation(play) if play.word else ""]
        word = play.spelling or play.word or tr("present", "Said aloud")
        lines.append(Line(" · ".join(filter(None, details)), word, True, offers=tuple(offers)))
    nothing = Line(tr("present", "No word has been played yet."), is_quiet=True)
    return sheet(table, "words", tr("present", "Words so far"), lines or [nothing])


def result(table: Viewpoint) -> Dialog:
    snapshot, label = table.snapshot, table.presenter.score_label
    setup, outcome = snapshot.setup, snapshot.outcome
    assert outcome
    look = Offer("look", tr("present", "Look at the table"), table.close_dialog)
    if isinstance(snapshot.details, PuzzleDetails):
        return journey.result(table, snapshot.details)
    if isinstance(snapshot.details, TutorialDetails):
        text = tr("present", "You know enough to play. The rules are always one click away.")
        heading = tr("present", "Now you know the game!")
        return Dialog("tutorial done", heading, (Line(text),), (), table.close_dialog)
    totals = standings([*setup.earlier, outcome]) if setup.games > 1 else None
    final = totals if next_game(setup, outcome) is None else None
    winners = (final or outcome).winners
    if len(outcome.scores) == 1:
        heading = label(outcome.scores[0])
    elif final:
        heading = tr("present", "{names} win(s) the tournament!", None, len(winners))
    else:
        heading = tr("present", "{names} win(s)!", None, len(winners))
    daily = snapshot.details
    lines = [Line(title=t) for t in verdict(daily)] if isinstance(daily, DailyDetails) else []
    for seat in snapshot.ranking:
        cells = [label(outcome.scores[seat])]
        if totals:
            cells.append(tr("present", "Total: {points}").format(points=totals.scores[seat]))
        if hints := snapshot.hint_counts[seat]:
            cells.append(tr("present", "%n hint(s)", None, hints))
        piece, won = table.seat_piece(seat, ""), seat in outcome.winners
        lines.append(Line(title=table.names[seat], cells=tuple(cells), piece=piece, marked=won))
    lines += [Line(remark, is_quiet=True) for remark in _remarks(table)]
    heading = heading.format(names=listed([table.names[seat] for seat in winners]))
    return Dialog("result", heading, tuple(lines), (look,), table.close_dialog)


def _remarks(table: Viewpoint) -> list[str]:
    snapshot, remarks = table.snapshot, []
    own = [play for n, play in enumerate(snapshot.plays) if play.word and n not in snapshot.hinted]
    if best := max(own, key=lambda play: len(play.word), default=None):
        longest = tr("present", "Longest word: {word}, by {name}")
        remarks.append(longest.format(word=best.spelling or best.word, name=table.names[best.seat]))
    if snapshot.assisted:
        remarks.append(tr("present", "Assisted: some of the cards had been seen before."))
    if snapshot.has_house_words:
        remarks.append(tr("present", "Played with house words."))
    return remarks
