"""Who plays, and by which house rules. It opens on the last table of the game."""

from functools import partial
from typing import Any

from msgspec import structs

from wordshelf.engine.setup import LEVELS, PERSON, Seat, Setup, fresh_seed
from wordshelf.engine.tournament import fair_lengths
from wordshelf.games.catalogue import find_game
from wordshelf.present.language import language_name, reader_language, tr
from wordshelf.present.people import (
    character_line,
    character_name,
    guest_name,
    seat_names,
    seat_portrait,
)
from wordshelf.present.presenter import Presenter
from wordshelf.present.refusals import explain
from wordshelf.storage.store import Store
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.editor import Editor
from wordshelf.ui.kit.faces import Avatar, Picture
from wordshelf.ui.kit.layout import Part, column, field, heading, label, note, row
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.options import labelled_choice, table_option
from wordshelf.ui.screens.seat_panel import SeatPanel
from wordshelf.words.spelling import Language

_USUAL_OPPONENT = 2
_MATCH_ME = -1
_MOST_GAMES = 10
_WIDEST_SEAT_CHOICE = 230


def last_table(store: Store, game_id: str) -> Setup:
    """With its people as they are now. At first it is one person against an easy computer."""
    last = store.settings.last_tables.get(game_id)
    if last is None or last.game != game_id or find_game(game_id).check(last):
        games = fair_lengths(2)[0] if find_game(game_id).is_short else 1
        return Setup(game_id, reader_language(), (Seat(), Seat(level=_USUAL_OPPONENT)), games=games)
    seats = tuple(_as_profile_is_now(store, game_id, seat) for seat in last.seats)
    return store.progress.matched(structs.replace(last, seats=seats))


def deal_and_remember(store: Store, dealer: Dealing, setup: Setup) -> Setup:
    """Gives the table as it was dealt, with its named people tied to their profiles."""
    with_language = find_game(setup.game).has_seat_languages
    seats = [store.profiles.enrol(s, setup.game, with_language=with_language) for s in setup.seats]
    setup = structs.replace(setup, seats=tuple(seats), seed=fresh_seed())
    others = {game: last for game, last in store.settings.last_tables.items() if game != setup.game}
    store.change_settings(last_tables={**others, setup.game: setup})
    dealer.deal(setup)
    return setup


def seat_at(store: Store, game_id: str, seat: Seat) -> Seat:
    """The same player at another game, without the handicaps of the last one."""
    language = seat.language if find_game(game_id).has_seat_languages else None
    return _as_profile_is_now(store, game_id, structs.replace(seat, options={}, language=language))


def _as_profile_is_now(store: Store, game_id: str, seat: Seat) -> Seat:
    if not seat.profile:
        return seat
    profile = store.profiles.find(seat.profile)
    if profile is None:
        return Seat(device=seat.device)
    fresh = profile.seat(game_id, with_language=find_game(game_id).has_seat_languages)
    return structs.replace(fresh, members=seat.members, device=seat.device)


class SetupPanel(Editor):
    width_units = 1200

    def __init__(self, shell: Shell, dealer: Dealing, game: Presenter) -> None:
        super().__init__(shell)
        self._game, self._rules = game, find_game(game.id)
        self.setup = last_table(self.store, game.id)
        self._dealer = dealer
        dealer.prepare(self.setup)

    def heading(self) -> str:
        return self._game.title

    def has_changes(self) -> bool:
        """Only typed names are worth a question."""
        stored = (s for table in self.store.settings.last_tables.values() for s in table.seats)
        known = {(), *(seat.members for seat in stored)}
        return any(
            (seat.name.strip() and not seat.profile) or seat.members not in known
            for seat in self.setup.seats
        )

    def body(self) -> list[Part]:
        seats = [self._seat_line(place, seat) for place, seat in enumerate(self.setup.seats)]
        adders = [
            Button("add-person", tr("screens", "+ Person"), partial(self._add, PERSON)),
            Button(
                "add-computer", tr("screens", "+ Computer"), partial(self._add, _USUAL_OPPONENT)
            ),
        ]
        for button in adders:
            button.setEnabled(len(seats) < self._rules.seat_counts[-1])
        phones = Switch(
            "phones", tr("screens", "Play with phones"), self._has_devices, self._use_devices
        )
        phones.setEnabled(any(seat.level == PERSON for seat in self.setup.seats))
        players = column(
            heading(tr("screens", "Players")), *seats, row(*adders, None, phones), None, gap=4
        )
        rules = column(heading(tr("screens", "House rules")), *self.house_rules(), None, gap=0)
        halves = row(players, rules, gap=30)
        halves.setStretch(0, 6)
        halves.setStretch(1, 5)
        return [halves]

    def buttons(self) -> list[Part]:
        deal = Button("deal", tr("screens", "Deal the cards"), self._deal, Emphasis.MAIN)
        refusal = self._rules.check(self.setup)
        deal.setEnabled(refusal is None)
        fault = explain(refusal, self._game) if refusal else ""
        return [
            Button("close", tr("screens", "Back"), self.go_back),
            None,
            label(fault, 16, colour=look.colours.gold_text, wrap=False),
            deal,
        ]

    def _seat_line(self, place: int, seat: Seat) -> Part:
        name = seat_names(self.setup.seats)[place]
        who = tr("screens", "Who sits in seat {number}").format(number=place + 1)
        chosen: int | str = _MATCH_ME if seat.matched else seat.profile or seat.level
        choice = Choice(
            f"seat-{place}", who, self._candidates(place), chosen, partial(self._sit, place)
        )
        choice.setMaximumWidth(px(look.type_size(1) * _WIDEST_SEAT_CHOICE))
        middle: Part
        if seat.matched:
            about = tr("screens", "Adapts between games, so that you win about half.")
            middle = label(about, 13, colour=look.colours.muted)
        elif seat.level != PERSON:
            middle = label(character_line(seat.level), 13, colour=look.colours.muted)
        elif seat.profile:
            middle = note(", ".join(seat.members))
        else:
            middle = field(
                f"name-{place}", guest_name(place), seat.name, partial(self._name, place)
            )
        more = Button(f"more-{place}", tr("screens", "More"), partial(self._more, place))
        remove = Button(f"remove-{place}", "×", partial(self._remove, place), Emphasis.QUIET)
        more.setAccessibleName(tr("screens", "More about {name}").format(name=name))
        remove.setAccessibleName(tr("screens", "Remove {name}").format(name=name))
        remove.text_size = 28
        remove.setEnabled(len(self.setup.seats) > self._rules.seat_counts[0])
        line = row(
            Picture(Avatar(seat_portrait(seat, place)), 38, 38),
            choice,
            middle,
            *self._where(place, seat, name),
            more,
            remove,
            gap=6,
        )
        line.setStretch(2, 1)
        return line

    @property
    def _has_devices(self) -> bool:
        return any(seat.device for seat in self.setup.seats)

    def _where(self, place: int, seat: Seat, name: str) -> list[Part]:
        if seat.level != PERSON or not self._has_devices:
            return []
        text = tr("screens", "Phone") if seat.device else tr("screens", "Laptop")
        button = Button(f"device-{place}", text, partial(self._use_devices, not seat.device, place))
        button.setAccessibleName(f"{name}: {text}")
        return [button]

    def _use_devices(self, on: bool, only: int | None = None) -> None:
        for place, seat in enumerate(self.setup.seats):
            if seat.level == PERSON and only in (None, place):
                self._put(place, structs.replace(seat, device=on))
        self.rebuild()

    def _candidates(self, place: int) -> list[tuple[int | str, str]]:
        taken = {seat.profile for other, seat in enumerate(self.setup.seats) if other != place}
        computer = tr("screens", "{name} (level {level})")
        return [
            (PERSON, tr("screens", "Person")),
            *((p.id, p.name) for p in self.store.profiles.all() if p.id not in taken),
            *((n, computer.format(name=character_name(n), level=n)) for n in LEVELS),
            (_MATCH_ME, tr("screens", "Match me")),
        ]

    def house_rules(self) -> list[Part]:
        setup, game = self.setup, self._game
        languages = [(language, language_name(language)) for language in Language]
        words = tr("screens", "Words in")
        parts: list[Part] = [
            labelled_choice(
                "words", words, languages, setup.language, lambda new: self._change(language=new)
            )
        ]
        if len(setup.seats) > 1:
            seats, text = list(enumerate(seat_names(setup.seats))), game.first_seat_label()
            parts.append(
                labelled_choice(
                    "first", text, seats, setup.first, lambda new: self._change(first=new)
                )
            )
        if self._rules.has_tournaments:
            parts.append(self._tournament())
        if self._rules.is_short:
            parts.append(self._match())
        for option in self._rules.options:
            if not option.is_offered_to_table(len(setup.seats)):
                continue
            changed = partial(self._set_option, option.key)
            parts.append(table_option(game, option, setup.value(option), changed))
        presets = [
            Button(f"preset-{number}", name, partial(self._set_options, values))
            for number, (name, values) in enumerate(game.presets())
        ]
        return [*parts, row(*presets, None)]

    def _match(self) -> Part:
        counts = sorted({*fair_lengths(len(self.setup.seats)), self.setup.games} - {1})
        choices = [
            (count, tr("screens", "A match of %n round(s)", None, count)) for count in counts
        ]
        choices.append((1, tr("screens", "A single round")))
        text, games = tr("screens", "Length"), self.setup.games
        return labelled_choice("games", text, choices, games, lambda new: self._change(games=new))

    def _tournament(self) -> Part:
        seats = len(self.setup.seats)
        counts = [seats, *(count for count in range(2, _MOST_GAMES + 1) if count != seats)]
        choices = [(1, tr("screens", "No, a single game"))]
        choices += [(count, tr("screens", "%n game(s)", None, count)) for count in counts]
        text, games = tr("screens", "Tournament"), self.setup.games
        return labelled_choice("games", text, choices, games, lambda new: self._change(games=new))

    def _change(self, **changes: Any) -> None:
        self.setup = structs.replace(self.setup, **changes)
        self.rebuild()

    def _set_option(self, key: str, value: int) -> None:
        self._set_options({key: value})

    def _set_options(self, values: dict[str, int]) -> None:
        self._change(options={**self.setup.options, **values})

    def _put(self, place: int, seat: Seat) -> None:
        seats = self.setup.seats
        self.setup = structs.replace(self.setup, seats=(*seats[:place], seat, *seats[place + 1 :]))

    def _name(self, place: int, name: str) -> None:
        self._put(place, structs.replace(self.setup.seats[place], name=name))

    def _sit(self, place: int, who: int | str) -> None:
        self.deletions.forget()  # Or the same player could come back to a second seat.
        before = self.setup.seats[place]
        device = before.device if before.level == PERSON else self._has_devices
        if isinstance(who, str):
            seat = _as_profile_is_now(self.store, self._game.id, Seat(profile=who, device=device))
        elif who == _MATCH_ME:
            seat = Seat(level=LEVELS[0], matched=True)
        else:
            seat = Seat(level=who, device=device and who == PERSON)
        self._put(place, seat)
        self.setup = self.store.progress.matched(self.setup)
        self.rebuild()

    def _seat_count_changed(self, seats: tuple[Seat, ...], first: int) -> None:
        one_each = self.setup.games == len(self.setup.seats) > 1
        games = len(seats) if one_each else self.setup.games
        if self._rules.is_short and self.setup.games > 1:
            games = fair_lengths(len(seats))[0]
        self._change(seats=seats, first=first, games=games)

    def _add(self, level: int) -> None:
        seat = Seat(level=level, device=level == PERSON and self._has_devices)
        self.deletions.forget()
        self._seat_count_changed((*self.setup.seats, seat), self.setup.first)
        self.take_focus(f"name-{len(self.setup.seats) - 1}" if level == PERSON else "add-computer")

    def _remove(self, place: int) -> None:
        seats, first = self.setup.seats, self.setup.first

        def put_back() -> None:
            now, starts = self.setup.seats, self.setup.first
            seated = (*now[:place], seats[place], *now[place:])
            self._seat_count_changed(
                seated, first if first == place else starts + (place <= starts)
            )

        self._seat_count_changed(
            seats[:place] + seats[place + 1 :], max(0, first - (place <= first))
        )
        self.deletions.add(seat_names(seats)[place], put_back)

    def _more(self, place: int) -> None:
        name, seat = seat_names(self.setup.seats)[place], self.setup.seats[place]
        self.shell.open_panel(
            SeatPanel(self.shell, self._game, name, seat, partial(self._put, place))
        )

    def _deal(self) -> None:
        self.setup = deal_and_remember(self.store, self._dealer, self.setup)
