"""The saved plans. They belong to no class, and so hold no pupil's name."""

import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.starters import is_starter, starter_lists
from wordshelf.classroom.plans import MOST_STEPS, Step
from wordshelf.storage.formats import Format
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language


class SavedPlan(Struct, frozen=True):
    id: str
    name: str
    """Empty for one that goes by its list and sections."""
    list_id: str
    sections: tuple[str, ...]
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    saved_at: float = 0

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    def lost_sections(self, word_list: WordList) -> list[str]:
        """Those that the list has had renamed or removed since."""
        present = word_list.sections()
        return [each for each in self.sections if each not in present]


PLAN = Format("plan", SavedPlan)


def new_plan_id() -> str:
    return secrets.token_hex(6)


class PlanShelf:
    """`language` is that of the starter lists' sections."""

    def __init__(self, store: Store, language: Language | None = None) -> None:
        self._documents, self._folder = store.documents, store.folders.data / "plans"
        self._language = language or store.settings.language or Language.EN

    def all(self) -> list[SavedPlan]:
        """The latest first."""
        read = ((p, self._documents.read(p, PLAN)) for p in self._documents.paths(self._folder))
        plans = [self._worded(structs.replace(plan, id=path.stem)) for path, plan in read if plan]
        return sorted(plans, key=lambda plan: -plan.saved_at)

    def keep(self, plan: SavedPlan) -> None:
        self._documents.write(self._path(plan.id), PLAN, plan)

    def remove(self, plan_id: str) -> None:
        self._documents.delete(self._path(plan_id))

    def _worded(self, plan: SavedPlan) -> SavedPlan:
        """A starter list has its sections in both languages, and the plan may name the other's."""
        if not (plan.sections and is_starter(plan.list_id)):
            return plan
        theirs, ours = (
            next((each.topics() for each in starter_lists(side) if each.id == plan.list_id), [])
            for side in (self._language.other, self._language)
        )
        names = dict(zip(theirs, ours, strict=False))
        return structs.replace(plan, sections=tuple(names.get(e, e) for e in plan.sections))

    def _path(self, plan_id: str) -> Path:
        return self._folder / Path(f"{plan_id}.json").name
