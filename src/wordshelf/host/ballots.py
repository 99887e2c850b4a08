"""Counts the people's voices on a word. Each seat has one, and a word's owner is for it."""

from collections.abc import Collection

from wordshelf.engine.actions import Refusal, Why
from wordshelf.engine.referee import Ballot
from wordshelf.host.requests import CastVote
from wordshelf.words.adviser import Advice
from wordshelf.words.judge import Ground


class BallotBox:
    def __init__(self, ballot: Ballot) -> None:
        self.ballot = ballot
        self.votes: dict[int, CastVote] = {}
        self.advice: Advice | None = None

    @property
    def can_remember(self) -> bool:
        return not self.ballot.challenged and self.ballot.ruling.ground is not Ground.OTHER_MEANING

    @property
    def is_to_be_remembered(self) -> bool:
        return self.can_remember and any(vote.remember for vote in self.votes.values())

    def cast(
        self, seats: Collection[int], vote: CastVote, people: Collection[int]
    ) -> Refusal | None:
        """A seat may change its mind until the vote is decided. The owner can only give in."""
        if not seats:
            return Refusal(Why.NOT_YOUR_SEAT)
        if vote.accepted and set(seats) == {self.ballot.action.seat} and len(people) > 1:
            return Refusal(Why.OWN_WORD)
        self.votes |= dict.fromkeys(seats, vote)
        return None

    def decision(self, people: Collection[int], away: Collection[int]) -> bool | None:
        """None until the voices that are still missing can change nothing."""
        owner = self.ballot.action.seat
        voices = {seat: vote.accepted for seat, vote in self.votes.items() if seat in people}
        if not voices:
            return None
        if owner in people and not voices.setdefault(owner, True):
            return False
        lead = sum(1 if accepted else -1 for accepted in voices.values())
        missing = sum(seat not in voices and seat not in away for seat in people)
        # A tie changes nothing: an unknown word stays out, and a challenged one stays in.
        needed = 0 if self.ballot.challenged else 1
        if lead - missing >= needed:
            return True
        return False if lead + missing < needed else None
