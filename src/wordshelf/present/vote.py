"""The table decides on a word."""

from collections.abc import Sequence
from functools import partial

from wordshelf.host.requests import CallOffVote, CastVote, Pause
from wordshelf.host.snapshot import OpenVote
from wordshelf.present.commands import ACCEPT, PAUSE, REFUSE, REMEMBER, Offer
from wordshelf.present.display import Dialog, Line
from wordshelf.present.language import listed, tr
from wordshelf.present.viewpoint import Viewpoint
from wordshelf.words.judge import Ground


def vote_dialog(table: Viewpoint, vote: OpenVote, context: Sequence[str]) -> Dialog:
    if vote.ruling.spelling:
        heading = tr("present", "Does “{word}” count?").format(word=vote.ruling.spelling)
    else:
        heading = tr("present", "Does the answer count?")
    lines = [*map(Line, [_cause(table, vote), *context]), Line(_who(table, vote), is_quiet=True)]
    lines += [Line(_opinion(vote))] if vote.can_remember else []
    offers, call_off = _votes(table, vote), partial(table.attempt, CallOffVote())
    if table.connection.runs_table and not offers:
        # From the pause the laptop can hand on the seat of someone who does not vote.
        offers = (PAUSE.offer(partial(table.attempt, Pause())),)
    if vote.caller not in table.connection.seats or vote.voted - {vote.caller}:
        return Dialog("vote", heading, tuple(lines), offers)
    text = tr("present", "Drop the challenge") if vote.challenged else tr("present", "Correct it")
    return Dialog(
        "vote", heading, tuple(lines), (Offer("call-off", text, call_off), *offers), call_off
    )


def _voters(table: Viewpoint, vote: OpenVote) -> list[int]:
    people = table.snapshot.people
    others = [seat for seat in people if seat != vote.seat] or people
    return [seat for seat in others if seat not in vote.voted]


def _votes(table: Viewpoint, vote: OpenVote) -> tuple[Offer, ...]:
    seats, refuse = table.connection.seats, partial(table.attempt, CastVote(False))
    decides = table.snapshot.customs.teacher or not table.snapshot.people
    if not (table.connection.runs_table if decides else set(seats) & set(_voters(table, vote))):
        is_own = vote.challenged and vote.seat in seats
        return (Offer("give-in", tr("present", "Take it back"), refuse),) if is_own else ()
    remember = REMEMBER.offer(partial(table.attempt, CastVote(True, remember=True)))
    accept = ACCEPT.offer(partial(table.attempt, CastVote(True)))
    return accept, *[remember] * vote.can_remember, REFUSE.offer(refuse)


def _cause(table: Viewpoint, vote: OpenVote) -> str:
    ruling = vote.ruling
    if vote.challenged and not ruling.spelling:
        cause = tr("present", "{name} answered aloud, and the answer has been challenged.")
    elif vote.challenged:
        cause = tr("present", "{name} played this word, and it has been challenged.")
    elif ruling.ground is Ground.OTHER_MEANING:
        cause = tr("present", "{name} says that the same spelling now has another meaning.")
    elif ruling.ground in (Ground.NAME, Ground.ABBREVIATION):
        cause = tr("present", "{name} says that this is more than a name or an abbreviation.")
    elif ruling.categories:
        cause = tr("present", "{name} gave this answer. Wordshelf does not know whether it fits.")
    else:
        cause = tr("present", "{name} has played a word that Wordshelf does not know.")
    return cause.format(name=table.names[vote.seat])


def _opinion(vote: OpenVote) -> str:
    if vote.advice is None or (vote.advice.known and vote.ruling.categories):
        return ""
    if vote.advice.known:
        return tr("present", "The spell checker accepts it, but it is easy to please.")
    lines = [tr("present", "The spell checker does not know this word.")]
    if vote.advice.suggestions:
        similar = tr("present", "Similar words: {words}")
        lines.append(similar.format(words=listed(vote.advice.suggestions)))
    return "\n".join(lines)


def _who(table: Viewpoint, vote: OpenVote) -> str:
    snapshot = table.snapshot
    if snapshot.customs.teacher:
        return tr("present", "The teacher decides. The clock has stopped.")
    if snapshot.has_devices and len(snapshot.people) > 1:
        names = listed([table.names[seat] for seat in _voters(table, vote)])
        return tr("present", "Still to vote: {names}").format(names=names)
    if sum(1 + len(snapshot.setup.seats[seat].members) for seat in snapshot.people) < 2:
        return tr("present", "You decide. The result will show that house words were played.")
    if vote.challenged:
        return tr("present", "Vote by show of hands. It is struck out if most are against it.")
    return tr("present", "Vote by show of hands. It counts if most agree, but not on a tie.")
