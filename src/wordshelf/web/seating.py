"""The seats of a set-up that are played on devices."""

from collections.abc import Iterable

from wordshelf.engine.setup import Setup
from wordshelf.present.people import seat_names, seat_portrait
from wordshelf.web.room import SeatOnOffer


def seat_keys(setup: Setup) -> list[str]:
    """By profile, or else by name, or else by number.

    A team is known by all its members, or one who leaves it would go on seeing its cards.
    """
    keys = [
        (seat.profile and f"profile:{seat.profile}") or (seat.name and f"name:{seat.name}")
        for seat in setup.seats
    ]
    return [
        "+".join([key if key and key not in keys[:n] else f"number:{n}", *setup.seats[n].members])
        for n, key in enumerate(keys)
    ]


def device_seats(setup: Setup, people: Iterable[int]) -> list[SeatOnOffer]:
    keys, names = seat_keys(setup), seat_names(setup.seats)
    return [
        SeatOnOffer(
            keys[n],
            names[n],
            seat_portrait(seat, n),
            seat.reads or seat.language,
            1 + len(seat.members),
        )
        for n in people
        if (seat := setup.seats[n]).device
    ]
