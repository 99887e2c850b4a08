"""What lies over a table: the curtain, the pause, the words so far, a question, the result."""

from collections.abc import Callable, Sequence
from functools import partial

from wordshelf.engine.actions import Challenge
from wordshelf.engine.tournament import next_game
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
from wordshelf.present.praise import Deeds, honours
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
    totals, is_last = snapshot.totals, next_game(setup, outcome) is None
    decided = totals if totals and is_last else outcome
    count = len(decided.winners)
    if len(outcome.scores) == 1:
        heading = label(outcome.scores[0])
    elif not totals or not (is_last or snapshot.is_short):
        heading = tr("present", "{names} win(s)!", None, count)
    elif not is_last:
        heading = tr("present", "{names} win(s) the round!", None, count)
    elif snapshot.is_short:
        heading = tr("present", "{names} win(s) the match!", None, count)
    else:
        heading = tr("present", "{names} win(s) the tournament!", None, count)
    daily = snapshot.details
    lines = [Line(title=t) for t in verdict(daily)] if isinstance(daily, DailyDetails) else []
    titles = honours(_deeds(snapshot))
    for seat in sorted(
        snapshot.ranking, key=lambda s: decided.scores[s] if decided is totals else 0
    ):
        cells = [label(outcome.scores[seat])]
        if totals:
            cells.append(tr("present", "Total: {points}").format(points=totals.scores[seat]))
        piece, won = table.seat_piece(seat, ""), seat in decided.winners
        lines.append(
            Line(titles[seat], table.names[seat], cells=tuple(cells), piece=piece, marked=won)
        )
    lines += [Line(remark, is_quiet=True) for remark in _remarks(table)]
    heading = heading.format(names=listed([table.names[seat] for seat in decided.winners]))
    return Dialog("result", heading, tuple(lines), (look,), table.close_dialog)


def _deeds(snapshot: Snapshot) -> list[Deeds]:
    words = [
        (play.seat, play.spelling or play.word, n)
        for n, play in enumerate(snapshot.plays)
        if play.word
    ]
    return [
        Deeds(
            tuple(word for by, word, _ in words if by == seat),
            tuple(word for by, word, n in words if by == seat and n not in snapshot.hinted),
        )
        for seat in range(len(snapshot.scores))
    ]


def _remarks(table: Viewpoint) -> list[str]:
    snapshot, remarks = table.snapshot, []
    hints = [
        f"{table.names[seat]} ({count})"
        for seat, count in enumerate(snapshot.hint_counts)
        if count and not snapshot.setup.seats[seat].child
    ]
    if hints:
        remarks.append(tr("present", "Hints: {counts}").format(counts=", ".join(hints)))
    if snapshot.assisted:
        remarks.append(tr("present", "Assisted: some of the cards had been seen before."))
    if snapshot.has_house_words:
        remarks.append(tr("present", "Played with house words."))
    return remarks
