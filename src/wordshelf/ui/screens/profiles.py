"""The players of the household, and each one's choices."""

from functools import partial
from typing import Any

from msgspec import structs

from wordshelf.classroom.records import delete_practice
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.language import isolated, tr
from wordshelf.present.people import person_portrait
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.profiles import Profile
from wordshelf.ui.kit.choices import Switch
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.editor import Editor
from wordshelf.ui.kit.faces import Avatar, Picture
from wordshelf.ui.kit.layout import Part, field, heading, label, note, row, wrappable
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.options import about_the_player, avatar_row, handicaps, own_language
from wordshelf.words.spelling import tidy


class ProfilesPanel(Panel):
    def heading(self) -> str:
        return tr("screens", "Players")

    def body(self) -> list[Part]:
        about = tr("screens", "Everyone who types a name before a game is remembered here.")
        return [note(about), *(self._line(*each) for each in enumerate(self.store.profiles.all()))]

    def buttons(self) -> list[Part]:
        add = partial(self._edit, self.store.profiles.new(""))
        return [Button("new-profile", tr("screens", "New player"), add), *super().buttons()]

    def _line(self, number: int, profile: Profile) -> Part:
        line = row(
            Picture(Avatar(person_portrait(profile.avatar, profile.name, number)), 40, 40),
            label(wrappable(isolated(profile.name)), 18, BOLD),
            Button(f"edit-{number}", tr("screens", "Change"), partial(self._edit, profile)),
            Button(f"delete-{number}", tr("screens", "Delete"), partial(self._ask, profile)),
        )
        line.setStretch(1, 1)
        return line

    def _edit(self, profile: Profile) -> None:
        self.shell.open_panel(ProfilePanel(self.shell, profile))

    def _ask(self, profile: Profile) -> None:
        def delete() -> None:
            restores = (
                self.store.profiles.remove(profile),
                self.store.progress.forget_profile(profile.id),
                delete_practice(self.store, profile.id),
            )
            self.deletions.add(profile.name, lambda: [restore() for restore in restores])

        heading = tr("screens", "Delete {name}?").format(name=profile.name)
        text = tr("screens", "The picture, the handicaps and the statistics go. Saved games stay.")
        self.shell.open_panel(Question(self.shell, heading, text, tr("screens", "Delete"), delete))


class ProfilePanel(Editor):
    width_units = 720

    def __init__(self, shell: Shell, profile: Profile) -> None:
        super().__init__(shell)
        self._original = self._profile = profile
        self._fault = ""

    def heading(self) -> str:
        return tr("screens", "Player")

    def body(self) -> list[Part]:
        profile = self._profile
        parts: list[Part] = [
            field("name", tr("screens", "Name"), profile.name, self._rename),
            *([label(self._fault, colour=look.colours.gold_text)] if self._fault else []),
            avatar_row(profile.avatar, lambda avatar: self._change(avatar=avatar)),
            *about_the_player(profile.child, profile.reads, self._change),
            Switch(
                "hints",
                tr("screens", "Offer hints"),
                profile.hints,
                lambda on: self._change(hints=on),
            ),
        ]
        for game_id in GAME_IDS:
            game, presenter = find_game(game_id), find_presenter(game_id)
            values, changed = profile.handicaps.get(game_id, {}), partial(self._handicap, game_id)
            parts += [
                heading(presenter.title),
                *handicaps(presenter, game.options, values, changed),
            ]
            if game.has_seat_languages:
                parts.append(own_language(profile.language, lambda new: self._change(language=new)))
        return parts

    def buttons(self) -> list[Part]:
        cancel = Button("cancel", tr("screens", "Cancel"), self.go_back)
        return [cancel, None, Button("save", tr("screens", "Save"), self._save, Emphasis.MAIN)]

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "name")

    def has_changes(self) -> bool:
        return self._profile != self._original

    def _rename(self, name: str) -> None:
        self._profile = structs.replace(self._profile, name=name)

    def _change(self, **changes: Any) -> None:
        self._profile = structs.replace(self._profile, **changes)
        self.rebuild()

    def _handicap(self, game_id: str, values: dict[str, int]) -> None:
        self._change(handicaps={**self._profile.handicaps, game_id: values})

    def _save(self) -> None:
        name = tidy(self._profile.name)
        namesake = self.store.profiles.named(name)
        if name and (namesake is None or namesake.id == self._profile.id):
            self.store.profiles.keep(structs.replace(self._profile, name=name))
            self.dismiss()
            return
        taken = tr("screens", "There is a player of that name already.")
        self._fault = taken if name else tr("screens", "Please type a name.")
        self.rebuild()
        self.take_focus()
