"""The way from a plan to its lesson. Each page is imported when it is first shown."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import structs

from wordshelf.classroom.lessons.model import SchoolClass
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.plan_shelf import PlanShelf, SavedPlan, new_plan_id
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.classroom.plans.wording import fault_of, plan_name
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.notices import Waiting
from wordshelf.ui.kit.shell import Shell


@dataclass(frozen=True)
class PlanPages:
    shell: Shell
    dealer: Callable[[], Dealing]
    school_class: SchoolClass
    back: Callable[[], None]

    def new(self) -> None:
        """On the list and in the language of the latest plan. It is kept once it is changed."""
        shell = self.shell

        def read(_: object) -> tuple[SavedPlan, list[WordList]]:
            lists = ListShelf(shell.store, reader_language()).all()
            list_id, language = lists[0].id, reader_language().other
            for latest in PlanShelf(shell.store).all()[:1]:
                language = latest.steps[0].language
                if any(each.id == latest.list_id for each in lists):
                    list_id = latest.list_id
            steps = (Step(Activity.WORDS, language),)
            return SavedPlan(new_plan_id(), "", list_id, (), steps), lists

        heading = tr("plans", "Plan")
        shell.open_panel(Waiting(shell, heading, read, lambda f: self.edit(*f), leads_away=True))

    def edit(self, plan: SavedPlan, lists: Sequence[WordList]) -> None:
        from wordshelf.ui.classroom.plans.editor import PlanEditor

        self.shell.show_screen(PlanEditor(self.shell, plan, lists, self.back, self.start))

    def copy(self, plan: SavedPlan, lists: Sequence[WordList]) -> None:
        copied = structs.replace(plan, id=new_plan_id(), name="", saved_at=time.time())
        PlanShelf(self.shell.store).keep(copied)
        self.edit(copied, lists)

    def start(self, saved: SavedPlan, lists: Sequence[WordList]) -> None:
        """A plan that cannot start opens in the editor, which says why."""
        from wordshelf.ui.classroom.plans.roll_call import PlanRollCall

        word_list = next((each for each in lists if each.id == saved.list_id), None)
        if word_list is None or fault_of(saved, word_list):
            return self.edit(saved, lists)
        others = tuple(each for each in lists if each is not word_list)
        name = plan_name(saved, word_list)
        plan = Plan(word_list, saved.sections, saved.steps, other_lists=others, name=name)
        page = PlanRollCall(self.shell, self.dealer(), self.back, self.school_class, plan)
        self.shell.show_screen(page)
