"""All about one seat: its picture, its team, its language and its handicaps."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from wordshelf.engine.setup import PERSON, Seat
from wordshelf.games.catalogue import find_game
from wordshelf.present.language import tr
from wordshelf.present.people import character_line, character_portrait
from wordshelf.present.presenter import Presenter
from wordshelf.ui.kit.choices import Switch
from wordshelf.ui.kit.faces import Avatar, Picture
from wordshelf.ui.kit.layout import Part, field, heading, label, note, row
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.options import about_the_player, avatar_row, handicaps, own_language
from wordshelf.words.spelling import tidy

_LONGEST_TEAM = 200


class SeatPanel(Panel):
    width_units = 720

    def __init__(
        self,
        shell: Shell,
        game: Presenter,
        name: str,
        seat: Seat,
        changed: Callable[[Seat], None],
    ) -> None:
        super().__init__(shell)
        self._game, self._name, self._seat, self._changed = game, name, seat, changed

    def heading(self) -> str:
        return self._name

    def body(self) -> list[Part]:
        rules, seat = find_game(self._game.id), self._seat
        parts = self._person() if seat.level == PERSON else self._computer()
        if rules.has_seat_languages:
            parts.append(own_language(seat.language, lambda new: self._change(language=new)))
        own = handicaps(
            self._game, rules.options, seat.options, lambda new: self._change(options=new)
        )
        return [*parts, heading(tr("screens", "Handicap")), *own]

    def _person(self) -> list[Part]:
        seat = self._seat
        team = tr("screens", "Team mates, with commas between them")
        return [
            avatar_row(seat.avatar, lambda avatar: self._change(avatar=avatar)),
            *about_the_player(seat.child, seat.reads, self._change),
            Switch(
                "hints", tr("screens", "Offer hints"), seat.hints, lambda on: self._change(hints=on)
            ),
            heading(tr("screens", "Team")),
            field("members", team, ", ".join(seat.members), self._set_members, _LONGEST_TEAM),
            note(tr("screens", "A team shares one hand. Whoever is named first speaks for it.")),
        ]

    def _computer(self) -> list[Part]:
        level = self._seat.level
        return [
            row(
                Picture(Avatar(character_portrait(level)), 96, 96),
                label(character_line(level)),
                gap=18,
            )
        ]

    def _set_members(self, text: str) -> None:
        self._keep(members=tuple(filter(None, map(tidy, text.split(",")))))

    def _keep(self, **changes: Any) -> None:
        self._seat = structs.replace(self._seat, **changes)
        self._changed(self._seat)

    def _change(self, **changes: Any) -> None:
        self._keep(**changes)
        self.rebuild()
