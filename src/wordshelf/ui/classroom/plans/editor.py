"""The page on which a plan is made. Every change is kept at once, so no key can lose it."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtWidgets import QLabel, QLayout

from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.lists.starters import is_starter
from wordshelf.classroom.plan_shelf import PlanShelf, SavedPlan
from wordshelf.classroom.plans import MOST_STEPS, Activity, Plan, Step
from wordshelf.classroom.sharing import SUFFIX, Pack, write_pack
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.classroom.plans.step_rows import StepRows
from wordshelf.ui.classroom.plans.wording import (
    activity_name,
    fault_of,
    minutes_label,
    plan_name,
    section_name,
)
from wordshelf.ui.kit.check_list import CheckList
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import column, field, heading, note, row, scrolling
from wordshelf.ui.kit.look import px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell

_LONGEST_NAME, _ADDED_MINUTES = 60, 10


class PlanEditor(Screen):
    def __init__(
        self,
        shell: Shell,
        plan: SavedPlan,
        lists: Sequence[WordList],
        back: Callable[[], None],
        start: Callable[[SavedPlan, Sequence[WordList]], None],
    ) -> None:
        super().__init__(shell)
        self.plan, self._lists, self._back, self._start = plan, lists, back, start
        self._has_own_cards = bool(OwnCards(self.store).all())

    @property
    def word_list(self) -> WordList | None:
        return next((each for each in self._lists if each.id == self.plan.list_id), None)

    def build(self) -> QLayout:
        name = tr("plans", "Plan")
        self.setAccessibleName(name)
        self._go = Button("start", tr("plans", "Start"), self._begin, Emphasis.MAIN)
        self._state: QLabel = heading("")
        named = field(
            "plan-name",
            tr("plans", "Name of the plan (optional)"),
            self.plan.name,
            lambda text: self._keep(name=text.strip()),
            _LONGEST_NAME,
        )
        named.setMinimumWidth(px(520))
        top = self.top_bar(name, named)
        middle = row(gap=24)
        middle.addLayout(self._words(), 3)
        middle.addLayout(self._activities(), 8)
        self._send = Button("share", tr("plans", "Share with a colleague"), self._share)
        foot = row(self._state, self._send, self._go)
        foot.setStretch(0, 1)
        layout = column(top, middle, foot)
        layout.setStretch(1, 1)
        self._show_state()
        return layout

    def go_back(self) -> None:
        self._back()

    def _words(self) -> QLayout:
        lists = [(each.id, each.name) for each in self._lists]
        if self.word_list is None:
            lists.insert(0, (self.plan.list_id, tr("plans", "Deleted list")))
        choice = Choice("list", tr("plans", "Word list"), lists, self.plan.list_id, self._list)
        topics = self.word_list.sections() if self.word_list else {}
        ticked = {place for place, topic in enumerate(topics) if topic in self.plan.sections}

        def tick() -> None:
            self._keep(sections=tuple(each for n, each in enumerate(topics) if n in ticked))
            self._show_state()

        names = [f"{section_name(topic)} ({len(entries)})" for topic, entries in topics.items()]
        sections = CheckList("sections", tr("plans", "Sections"), names, ticked, tick)
        advice = note(tr("plans", "Tick this week’s sections. With none, the whole list is used."))
        shelf = Button("word-lists", tr("plans", "Import a list"), self._open_shelf)
        return column(heading(tr("plans", "Words")), choice, sections, advice, shelf, gap=6)

    def _activities(self) -> QLayout:
        steps, rows = self.plan.steps, []
        for place, step in enumerate(steps):
            earlier = Button(f"up-{place}", tr("plans", "Up"), partial(self._move_up, place))
            remove = Button(f"remove-{place}", "×", partial(self._remove, place))
            earlier.setEnabled(place > 0)
            remove.setEnabled(len(steps) > 1)
            remove.setAccessibleName(tr("plans", "Remove activity {n}").format(n=place + 1))
            changed = partial(self._replace, place)
            controls = StepRows(place, step, changed, has_own_cards=self._has_own_cards)
            rows.append(controls.layout(earlier, remove))
        add = Button("add-step", tr("plans", "Add an activity"), self._add)
        add.setEnabled(len(steps) < MOST_STEPS)
        title = tr("plans", "Activities")
        listed = scrolling(column(*rows, row(add, None), None, gap=20), title)
        return column(heading(title), listed, *self.deletions.bar(), gap=6)

    def _show_state(self) -> None:
        plan, word_list = self.plan, self.word_list
        fault = fault_of(plan, word_list)
        count = len(Plan(word_list, plan.sections, ()).chosen().entries) if word_list else 0
        words = tr("plans", "%n word(s)", None, count)
        self._state.setText(fault or f"{words} · {minutes_label(plan.minutes)}")
        self._go.setEnabled(not fault)
        self._send.setEnabled(not fault)

    def _keep(self, **changes: Any) -> None:
        self.plan = structs.replace(self.plan, saved_at=time.time(), **changes)
        PlanShelf(self.store).keep(self.plan)

    def _list(self, list_id: str) -> None:
        if list_id != self.plan.list_id:
            self._keep(list_id=list_id, sections=())
            self.rebuild()

    def _replace(self, place: int, new: Step) -> None:
        self._keep(steps=(*self.plan.steps[:place], new, *self.plan.steps[place + 1 :]))
        self.rebuild()

    def _remove(self, place: int) -> None:
        step = self.plan.steps[place]

        def put_back() -> None:
            self._keep(steps=(*self.plan.steps[:place], step, *self.plan.steps[place:]))

        self._keep(steps=(*self.plan.steps[:place], *self.plan.steps[place + 1 :]))
        self.deletions.add(activity_name(step.activity, step.game), put_back)

    def _move_up(self, place: int) -> None:
        steps = list(self.plan.steps)
        steps.insert(place - 1, steps.pop(place))
        self._keep(steps=tuple(steps))
        self.rebuild()

    def _add(self) -> None:
        steps = self.plan.steps
        unused = (each for each in Activity if all(step.activity is not each for step in steps))
        last, activity = steps[-1], next(unused, Activity.WORDS)
        new = Step(activity, last.language, _ADDED_MINUTES, last.on_paper)
        self.deletions.forget()
        self._replace(len(steps), new)

    def _begin(self) -> None:
        self._keep()
        self._start(self.plan, self._lists)

    def _share(self) -> None:
        """With its list and the cards that it asks for."""
        from wordshelf.ui.word_lists.files import ask_where_to_write

        word_list, name = self.word_list, plan_name(self.plan, self.word_list)
        lists = (word_list,) if word_list and not is_starter(word_list.id) else ()
        cards = OwnCards(self.store).all() if any(s.own_cards for s in self.plan.steps) else []
        write = partial(write_pack, Pack(lists, tuple(cards), (self.plan,)))
        done = tr("plans", "The file is ready to send. It holds no pupil’s name.")
        ask_where_to_write(self.shell, self._send.label, name, SUFFIX, write, done)

    def _open_shelf(self) -> None:
        from wordshelf.ui.word_lists.screen import WordListsScreen

        shell, known = self.shell, {each.id for each in self._lists}

        def back() -> None:
            is_chosen = shelf.chosen.id not in known or shelf.chosen != shelf.lists[0]
            if is_chosen and shelf.chosen.id != self.plan.list_id:
                self._keep(list_id=shelf.chosen.id, sections=())
            lists = ListShelf(self.store, reader_language()).all()
            shell.show_screen(PlanEditor(shell, self.plan, lists, self._back, self._start))

        shelf = WordListsScreen(shell, back)
        shell.show_screen(shelf)
