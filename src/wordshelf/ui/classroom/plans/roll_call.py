"""The one page before a lesson: who is here, and at which table."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.conductor import team_counts
from wordshelf.classroom.lessons.line_up import LineUp
from wordshelf.classroom.lessons.model import MOST_TEAMS, Group, Lesson, SchoolClass, Team
from wordshelf.classroom.lessons.pupils import usual_team_count
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.plans import Activity, Plan
from wordshelf.present.language import tr
from wordshelf.ui.classroom.plans.group_columns import GroupColumns, language_choices
from wordshelf.ui.classroom.plans.wording import activity_name, minutes_label, sequence_of
from wordshelf.ui.classroom.wording import about, team_name
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row, scrolling
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.words.spelling import Language, tidy

_MINUTES = (5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 90)


class RollCall(Screen):
    def __init__(self, shell: Shell, dealer: Dealing, back: Callable[[], None]) -> None:
        super().__init__(shell)
        self.dealer, self._back = dealer, back
        self.line_up: LineUp
        self.columns: GroupColumns

    def page(self, name: str, what: str, controls: Sequence[Part]) -> QLayout:
        self.setAccessibleName(name)
        start = Button("start", tr("plans", "Start the lesson"), self.start, Emphasis.MAIN)
        start.setEnabled(not (fault := self.fault()))
        advice = tr("plans", "Untick who is absent. Click a name to move it to another group.")
        foot = row(heading(fault) if fault else note(advice), start)
        foot.setStretch(0, 1)
        present = label(tr("plans", "%n present", None, len(self.line_up.present)), wrap=False)
        layout = column(self.top_bar(name), heading(what), row(present, *controls, None))
        layout.addWidget(scrolling(self.columns.layout(), tr("plans", "Groups")), 1)
        layout.addLayout(column(*self.deletions.bar(), foot))
        return layout

    def fault(self) -> str:
        return "" if self.line_up.present else tr("plans", "Nobody is here.")

    def start(self) -> None:
        raise NotImplementedError

    def go_back(self) -> None:
        self._back()


class PlanRollCall(RollCall):
    """The groups are the class's, and are kept as they change."""

    def __init__(
        self,
        shell: Shell,
        dealer: Dealing,
        back: Callable[[], None],
        school_class: SchoolClass,
        plan: Plan,
    ) -> None:
        super().__init__(shell, dealer, back)
        self._class, self._plan = school_class, plan
        self._team_games = [s.game for s in plan.steps if s.activity is Activity.TEAM_GAME]
        most = min((team_counts(game)[-1] for game in self._team_games), default=MOST_TEAMS)
        count = len(school_class.groups) or min(usual_team_count(len(school_class.pupils)), most)
        self.line_up = LineUp(school_class.pupils, _filled_up(school_class.groups, count))
        if not school_class.groups:
            self.line_up.mix()
        languages = [((), tr("plans", "As in the plan")), *language_choices()]
        self.columns = GroupColumns(
            self.line_up, self.rebuild, self._keep, languages if self._team_games else []
        )

    def build(self) -> QLayout:
        self._keep()
        count = len(self.line_up.groups)
        counts = [(n, tr("plans", "%n group(s)", None, n)) for n in range(2, MOST_TEAMS + 1)]
        controls: list[Part] = [
            Choice("groups", tr("plans", "Groups"), counts, count, self._regroup),
            Button("mix", tr("plans", "Mix"), partial(self._rearrange, self.line_up.mix)),
        ]
        if self._team_games:
            text = tr("plans", "Language for all teams")
            choices = [((), text), *language_choices()]
            controls.append(Choice("languages", text, choices, (), self._languages))
        name = tr("plans", "Who is here in {name}?").format(name=self._class.name)
        return self.page(name, f"{self._plan.name} · {sequence_of(self._plan.steps)}", controls)

    def fault(self) -> str:
        for game in self._team_games:
            if len(self._today()) not in (counts := team_counts(game)):
                text = tr("plans", "{game} needs {least} to {most} groups with someone present.")
                name = activity_name(Activity.TEAM_GAME, game)
                return text.format(game=name, least=counts[0], most=counts[-1])
        return super().fault()

    def start(self) -> None:
        plan = structs.replace(self._plan, groups=tuple(self._today()))
        self.dealer.run_plan(plan, self._class, self.line_up.present)

    def _today(self) -> list[Group]:
        return [group for group in _named(self.line_up.today()) if group.members]

    def _keep(self) -> None:
        if (groups := tuple(_named(self.line_up.groups))) != self._class.groups:
            self._class = structs.replace(self._class, groups=groups)
            Register(self.store).keep_class(self._class)

    def _regroup(self, count: int) -> None:
        self._rearrange(partial(self.line_up.regroup, _filled_up(self.line_up.groups, count)))

    def _rearrange(self, change: Callable[[], None]) -> None:
        before = list(self.line_up.groups)
        change()
        if self.line_up.groups != before:
            put_back = partial(setattr, self.line_up, "groups", before)
            self.deletions.add(tr("plans", "the groups as they were"), put_back)

    def _languages(self, languages: tuple[Language, ...]) -> None:
        for number in range(len(self.line_up.groups) if languages else 0):
            self.line_up.change(number, languages=languages)
        self.rebuild()


class ResumeRollCall(RollCall):
    """For a team game. Whoever was absent is still unticked."""

    def __init__(
        self,
        shell: Shell,
        dealer: Dealing,
        back: Callable[[], None],
        school_class: SchoolClass,
        lesson: Lesson,
    ) -> None:
        super().__init__(shell, dealer, back)
        self._lesson, self._minutes = lesson, math.ceil(lesson.seconds_left / 60) or lesson.minutes
        played = [name for team in lesson.teams for name in team.members]
        pupils = school_class.pupils or played
        absent = set(pupils).difference(played)
        tables = {group.name: group.members for group in school_class.groups}
        groups = [
            Group(
                team.name,
                (*team.members, *(name for name in tables.pop(team.name, ()) if name in absent)),
                team.languages,
            )
            for team in lesson.teams
        ]
        self.line_up = LineUp(pupils, groups, absent)
        self.columns = GroupColumns(self.line_up, self.rebuild, lambda: None, language_choices())

    def build(self) -> QLayout:
        times = [(each, minutes_label(each)) for each in sorted({*_MINUTES, self._minutes})]
        change = partial(setattr, self, "_minutes")
        limit = Choice("minutes", tr("plans", "Time"), times, self._minutes, change)
        return self.page(tr("plans", "Resume the lesson"), about(self._lesson), [limit])

    def start(self) -> None:
        lesson, groups = self._lesson, _named(self.line_up.today())
        lesson.teams = [Team(each.name, each.members, each.languages) for each in groups]
        lesson.seconds_left = 60 * self._minutes
        self.dealer.run_lesson(lesson)


def _filled_up(groups: Sequence[Group], count: int) -> list[Group]:
    return [*groups[:count], *(Group(team_name(n), ()) for n in range(len(groups), count))]


def _named(groups: Sequence[Group]) -> list[Group]:
    return [structs.replace(g, name=tidy(g.name) or team_name(n)) for n, g in enumerate(groups)]
