"""The one page between the classroom and a running lesson, new or resumed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from msgspec import structs
from PySide6.QtWidgets import QBoxLayout, QLayout

from wordshelf.classroom.lessons.conductor import new_lesson, team_counts
from wordshelf.classroom.lessons.line_up import LineUp
from wordshelf.classroom.lessons.model import Lesson, SchoolClass, Team
from wordshelf.classroom.lessons.pupils import usual_team_count
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.lessons.results import missed_earlier
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.present.language import reader_language, tr
from wordshelf.present.presenter import find_presenter
from wordshelf.ui.classroom.team_columns import TeamColumns, language_choices
from wordshelf.ui.classroom.wording import about, minutes_label, team_name
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.screen import WordListsScreen
from wordshelf.words.spelling import Language, tidy

T = TypeVar("T")

_MINUTES = (5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90)


@dataclass
class Plan:
    school_class: SchoolClass
    line_up: LineUp
    resumed: Lesson | None = None
    list_id: str = ""
    game: str = GAME_IDS[0]
    minutes: int = 35
    options: dict[str, int] = field(default_factory=dict)
    own_cards: bool = False


def new_plan(school_class: SchoolClass, earlier: Sequence[Lesson]) -> Plan:
    """As the class's last lesson was, with new teams."""
    count, learned = usual_team_count(len(school_class.pupils)), reader_language().other
    teams = [Team(team_name(place), (), (learned,)) for place in range(count)]
    plan = Plan(school_class, LineUp(school_class.pupils, earlier[0].teams if earlier else teams))
    for last in earlier[:1]:
        plan.list_id, plan.game, plan.minutes = last.word_list.id, last.game, last.minutes
        plan.options, plan.own_cards = dict(last.options), bool(last.cards)
    plan.line_up.mix()
    return plan


def resumed_plan(school_class: SchoolClass, lesson: Lesson) -> Plan:
    pupils = school_class.pupils or [name for team in lesson.teams for name in team.members]
    minutes = math.ceil(lesson.seconds_left / 60) or lesson.minutes
    return Plan(school_class, LineUp(pupils, lesson.teams), lesson, minutes=minutes)


class Planner(Screen):
    def __init__(self, shell: Shell, dealer: Dealing, plan: Plan, back: Callable[[], None]) -> None:
        super().__init__(shell)
        self._dealer, self._back = dealer, back
        self.plan, self._line_up = plan, plan.line_up
        self._columns = TeamColumns(plan.line_up, self.rebuild)
        self._lists = ListShelf(self.store, reader_language()).all()
        self._cards = OwnCards(self.store).texts()
        self._earlier = Register(self.store).lessons(plan.school_class.id)

    @property
    def word_list(self) -> WordList:
        return next((each for each in self._lists if each.id == self.plan.list_id), self._lists[0])

    def build(self) -> QLayout:
        resumed, fault = self.plan.resumed, self._fault()
        name = tr("classroom", "Resume the lesson") if resumed else tr("classroom", "New lesson")
        self.setAccessibleName(name)
        start = Button("start", tr("classroom", "Start the lesson"), self._start, Kind.MAIN)
        start.setEnabled(not fault)
        advice = tr("classroom", "Untick who is absent. Click a name to move it to another team.")
        foot = row(heading(fault) if fault else note(advice), start)
        foot.setStretch(0, 1)
        top = self.top_bar(name, label(self.plan.school_class.name, 20, wrap=False))
        layout = column(top, self._what(), self._who(), gap=8)
        layout.addWidget(scrolling(self._columns.layout(), tr("classroom", "Teams")), 1)
        layout.addLayout(foot)
        return layout

    def go_back(self) -> None:
        self._back()

    def _what(self) -> QLayout:
        plan = self.plan
        times = [(minutes, minutes_label(minutes)) for minutes in sorted({*_MINUTES, plan.minutes})]
        text = tr("classroom", "Time limit")
        limit = _captioned("minutes", text, times, plan.minutes, partial(setattr, plan, "minutes"))
        if plan.resumed:
            line = row(heading(about(plan.resumed)), limit)
            line.setStretch(0, 1)
            return line
        lists = [(each.id, each.name) for each in self._lists]
        games = [(game, find_presenter(game).title) for game in GAME_IDS]
        shelf = Button("word-lists", tr("classroom", "Import a list"), self._open_shelf)
        line = row(
            _captioned("list", tr("classroom", "Word list"), lists, self.word_list.id, self._list),
            column(None, shelf),
            _captioned("game", tr("classroom", "Game"), games, plan.game, self._game),
            *self._options(),
            limit,
        )
        line.setStretch(0, 1)
        return line

    def _options(self) -> list[Part]:
        teaching, presenter = find_game(self.plan.game).teaching, find_presenter(self.plan.game)
        return [
            _captioned(
                option.key,
                presenter.option_label(option),
                [(value, presenter.choice_label(option, value)) for value in option.choices],
                {**teaching.options, **self.plan.options}.get(option.key, option.default),
                partial(self.plan.options.__setitem__, option.key),
            )
            for option in teaching.adjustable
        ]

    def _who(self) -> QLayout:
        plan, teams = self.plan, self._line_up.teams
        present = tr("classroom", "%n present", None, len(self._line_up.present))
        parts: list[Part] = [label(present, wrap=False)]
        if not plan.resumed:
            counts = [(n, tr("classroom", "%n team(s)", None, n)) for n in team_counts(plan.game)]
            text, languages = tr("classroom", "Language for all"), language_choices()
            parts += [
                Choice("teams", tr("classroom", "Teams"), counts, len(teams), self._count),
                Button("mix", tr("classroom", "Mix"), partial(self._count, len(teams))),
                Choice("languages", text, [((), text), *languages], (), self._languages),
            ]
            if self._cards and find_game(plan.game).teaching.uses_categories:
                text, change = tr("classroom", "My cards too"), partial(setattr, plan, "own_cards")
                parts.append(Switch("own-cards", text, plan.own_cards, change))
            if missed := len(missed_earlier(self.word_list, self._earlier)):
                first = tr("classroom", "%n missed word(s) come first.", None, missed)
                return _stretched(row(*parts, note(first)))
        return row(*parts, None)

    def _fault(self) -> str:
        if not all(team.members for team in self._line_up.teams):
            return tr("classroom", "Every team needs a pupil.")
        if not self.plan.resumed and not self.word_list.entries:
            return tr("classroom", "This list has no words.")
        return ""

    def _list(self, list_id: str) -> None:
        self.plan.list_id = list_id
        self.rebuild()

    def _game(self, game: str) -> None:
        self.plan.game, self.plan.options = game, {}
        if len(self._line_up.teams) not in team_counts(game):
            self._count(team_counts(game)[-1])
        self.rebuild()

    def _count(self, count: int) -> None:
        teams = self._line_up.teams
        added = [Team(team_name(n), (), teams[0].languages) for n in range(len(teams), count)]
        self._line_up.mix([*teams[:count], *added])
        self.rebuild()

    def _languages(self, languages: tuple[Language, ...]) -> None:
        for number, team in enumerate(self._line_up.teams):
            self._line_up.change(number, languages=languages or team.languages)
        self.rebuild()

    def _open_shelf(self) -> None:
        shell, plan, known = self.shell, self.plan, {each.id for each in self._lists}

        def back() -> None:
            if shelf.chosen.id not in known or shelf.chosen != shelf.lists[0]:
                plan.list_id = shelf.chosen.id
            shell.show_screen(Planner(shell, self._dealer, plan, self._back))

        shelf = WordListsScreen(shell, back)
        shell.show_screen(shelf)

    def _start(self) -> None:
        plan = self.plan
        teams = [
            structs.replace(team, name=tidy(team.name) or team_name(place))
            for place, team in enumerate(self._line_up.teams)
        ]
        if lesson := plan.resumed:
            lesson.teams, lesson.seconds_left = teams, 60 * plan.minutes
        else:
            lesson = new_lesson(
                plan.school_class, self.word_list, plan.game, teams, plan.minutes, self._earlier
            )
            lesson.options, lesson.cards = dict(plan.options), self._cards * plan.own_cards
        self._dealer.run_lesson(lesson)


def _captioned(
    name: str,
    text: str,
    choices: Sequence[tuple[T, str]],
    chosen: T,
    changed: Callable[[T], object],
) -> QLayout:
    caption = note(text)
    caption.setWordWrap(False)
    return column(caption, Choice(name, text, choices, chosen, changed), gap=0)


def _stretched(line: QBoxLayout) -> QLayout:
    line.setStretch(line.count() - 1, 1)
    return line
