"""What a participant can ask of the host, besides the actions that go into a game's log."""

from typing import ClassVar

from msgspec import Struct

from wordshelf.engine.actions import Maker


class Request(Struct, frozen=True):
    maker: ClassVar[Maker] = Maker.SEAT
    """With SEAT, whoever runs the table may ask too."""


class RunnersRequest(Request, frozen=True):
    maker: ClassVar[Maker] = Maker.RUNNER


class CastVote(Request, frozen=True):
    """For every seat of the participant: people at one screen show hands and press once."""

    accepted: bool
    remember: bool = False


class CallOffVote(Request, frozen=True):
    """Take the word back to correct it, or drop the challenge, before anyone has voted."""


class AskHint(Request, frozen=True):
    seat: int


class Typing(Request, frozen=True):
    """A key towards an answer, or with False the end of it. Computers wait meanwhile."""

    seat: int
    typing: bool = True


class Undo(Request, frozen=True):
    pass


class Pause(Request, frozen=True):
    paused: bool = True


class Cover(RunnersRequest, frozen=True):
    """A panel hides the table. It stops play only if nobody plays at another screen."""

    covered: bool = True


class MoreTime(RunnersRequest, frozen=True):
    seconds: float


class MoveSeat(RunnersRequest, frozen=True):
    seat: int
    to_device: bool
