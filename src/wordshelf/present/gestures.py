"""What a player does at a screen. A device sends these as JSON."""

from msgspec import Struct

from wordshelf.present.display import Key


class _Gesture(Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Type(_Gesture, frozen=True):
    text: str
    """All that stands in the field now."""


class Tap(_Gesture, frozen=True):
    key: Key


class Press(_Gesture, frozen=True):
    offer: str


class Back(_Gesture, frozen=True):
    pass


class Hold(_Gesture, frozen=True):
    """A piece is being dragged over a target, or over none."""

    key: Key
    target: Key | None


class Drop(_Gesture, frozen=True):
    key: Key
    target: Key | None


class Point(_Gesture, frozen=True):
    key: Key | None


Gesture = Type | Tap | Press | Back | Hold | Drop | Point
