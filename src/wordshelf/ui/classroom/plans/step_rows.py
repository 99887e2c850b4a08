"""The controls of one activity in a plan."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import structs
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.plans import Activity, Step
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.language import tr
from wordshelf.present.presenter import find_presenter
from wordshelf.ui.classroom.plans import wording
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.layout import Part, column, label, row
from wordshelf.ui.kit.look import BOLD, look, px
from wordshelf.words.spelling import Language

T = TypeVar("T")

_MINUTES = (3, 5, 8, 10, 12, 15, 20, 25, 30, 35, 40, 45, 60, 90)
_NUMBER_WIDTH = 30


class StepRows:
    def __init__(
        self, place: int, step: Step, changed: Callable[[Step], None], *, has_own_cards: bool
    ) -> None:
        self._place, self._step, self._changed = place, step, changed
        self._has_own_cards = has_own_cards

    def layout(self, *buttons: Part) -> QLayout:
        step = self._step
        kinds: list[tuple[Activity, str]] = [
            (each, "") for each in Activity if each is not Activity.TEAM_GAME
        ]
        kinds += [(Activity.TEAM_GAME, game) for game in GAME_IDS]
        activity = Choice(
            f"activity-{self._place}",
            tr("plans", "Activity"),
            [(kind, wording.activity_name(*kind)) for kind in kinds],
            (step.activity, step.game if step.activity is Activity.TEAM_GAME else ""),
            lambda kind: self._change(activity=kind[0], game=kind[1] or step.game, options={}),
        )
        languages = [(each, wording.answers_in(each)) for each in Language]
        times = [(n, wording.minutes_label(n)) for n in sorted({*_MINUTES, step.minutes})]
        first = row(
            activity,
            self._choice("language", tr("plans", "Language"), languages),
            self._choice("minutes", tr("plans", "Time"), times),
            None,
            *buttons,
            gap=4,
        )
        number = label(f"{self._place + 1}.", 22, BOLD, look.colours.gold_text, wrap=False)
        number.setFixedSize(px(_NUMBER_WIDTH), activity.sizeHint().height())
        rows = column(first, *(row(*parts, None, gap=4) for parts in self._options()), gap=0)
        return row(column(number, None), rows, gap=0)

    def _options(self) -> list[list[Part]]:
        step = self._step
        if step.activity is Activity.TEAM_GAME:
            return [self._house_rules()] if step.game in GAME_IDS else []
        paper = self._switch("on_paper", tr("plans", "On paper"))
        if step.activity is not Activity.WORDS:
            return [[paper, *self._own_cards(step.activity.value)]]
        choices: list[Part] = [self._choice("prompt", tr("plans", "Ask"), wording.prompt_names())]
        switches = [paper, self._switch("with_article", tr("plans", "With the article"))]
        if not step.on_paper:
            paces = [(False, tr("plans", "Runs by itself")), (True, tr("plans", "At my pace"))]
            choices.append(self._choice("help", tr("plans", "Help"), wording.help_names()))
            choices.append(self._choice("teacher_paced", tr("plans", "Pace"), paces))
        return [choices, [*switches, self._switch("with_due_words", tr("plans", "Due words too"))]]

    def _house_rules(self) -> list[Part]:
        step = self._step
        teaching, presenter = find_game(step.game).teaching, find_presenter(step.game)
        parts: list[Part] = []
        for option in teaching.adjustable:
            text = presenter.option_label(option)
            choice = Choice(
                f"{option.key}-{self._place}",
                text,
                [(value, presenter.choice_label(option, value)) for value in option.choices],
                {**teaching.options, **step.options}.get(option.key, option.default),
                partial(self._set_option, option.key),
            )
            parts += [label(f" {text}", wrap=False), choice]
        return [*parts, *self._own_cards(step.game)]

    def _own_cards(self, game: str) -> list[Part]:
        if not (self._has_own_cards and find_game(game).teaching.uses_categories):
            return []
        return [self._switch("own_cards", tr("plans", "My cards too"))]

    def _choice(self, field: str, text: str, choices: Sequence[tuple[T, str]]) -> Part:
        chosen = getattr(self._step, field)
        return Choice(self._name(field), text, choices, chosen, partial(self._set, field))

    def _switch(self, field: str, text: str) -> Part:
        on = getattr(self._step, field)
        return Switch(self._name(field), text, on, partial(self._set, field))

    def _name(self, field: str) -> str:
        return f"{field.replace('_', '-')}-{self._place}"

    def _set(self, field: str, value: object) -> None:
        self._change(**{field: value})

    def _set_option(self, key: str, value: int) -> None:
        self._change(options={**self._step.options, key: value})

    def _change(self, **changes: Any) -> None:
        self._changed(structs.replace(self._step, **changes))
