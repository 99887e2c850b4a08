"""What seats are called, and their portraits."""

from collections.abc import Sequence

from msgspec import Struct

from wordshelf.bundled import resource
from wordshelf.engine.setup import PERSON, Seat
from wordshelf.present.language import isolated, listed, tr
from wordshelf.words.spelling import tidy

_PORTRAITS = ("mouse", "hedgehog", "cat", "fox", "owl")
_DISCS = ("#B8445F", "#2F6690", "#6B4FA0", "#3F7D4E", "#A8551A", "#3A3A48", "#7A5C12", "#1F6F78")


class Portrait(Struct, frozen=True):
    """A drawing, or else an initial on a coloured disc."""

    art: str = ""
    initial: str = ""
    colour: str = "#6B4FA0"


def character_name(level: int) -> str:
    return (
        tr("present", "Mouse"),
        tr("present", "Hedgehog"),
        tr("present", "Cat"),
        tr("present", "Fox"),
        tr("present", "Owl"),
    )[level - 1]


def character_line(level: int) -> str:
    return (
        tr("present", "Is just learning to read and plays easy words."),
        tr("present", "Takes its time and sticks to everyday words."),
        tr("present", "Is well read, but sometimes misses a chance."),
        tr("present", "Knows the words and pounces on the best move."),
        tr("present", "Knows it all, and plans ahead as well."),
    )[level - 1]


def character_portrait(level: int) -> Portrait:
    return Portrait(f"art/characters/{_PORTRAITS[level - 1]}.svg", character_name(level)[0])


def avatar_ids() -> list[str]:
    return sorted(path.stem for path in resource("art/avatars").glob("*.svg"))


def person_portrait(avatar_id: str, name: str, place: int = 0) -> Portrait:
    art = f"art/avatars/{avatar_id}.svg" if avatar_id.isalnum() else ""
    return Portrait(art, name.strip()[:1].upper() or str(place + 1), _DISCS[place % len(_DISCS)])


def seat_portrait(seat: Seat, place: int, level: int | None = None) -> Portrait:
    """`level` is that of a computer which has taken the seat over."""
    if level := seat.level if level is None else level:
        return character_portrait(level)
    return person_portrait(seat.avatar, seat.name, place)


def guest_name(place: int) -> str:
    return tr("present", "Player {number}").format(number=place + 1)


def _shows(name: str) -> bool:
    return any(sign.isprintable() and not sign.isspace() for sign in name)


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """A different name for each seat."""

    def plain(place: int, seat: Seat) -> str:
        usual = guest_name(place) if seat.level == PERSON else character_name(seat.level)
        name = tidy(seat.name) if _shows(seat.name) else usual
        return listed([isolated(each) for each in (name, *seat.members)])

    names = [plain(place, seat) for place, seat in enumerate(seats)]
    return [
        f"{name} {names[:place].count(name) + 1}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]
