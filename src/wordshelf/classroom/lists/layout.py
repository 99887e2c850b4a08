"""What each column of a sheet is for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from wordshelf.classroom.lists.findings import Doubt
from wordshelf.classroom.lists.grid import Row
from wordshelf.words.spelling import Language


class Role(StrEnum):
    EN = "en"
    DE = "de"
    TOPIC = "topic"
    CUE = "cue"
    EXAMPLE = "example"
    ARTICLE = "article"
    PLURAL = "plural"
    FORMS = "forms"
    PICTURE = "picture"
    UNUSED = "skip"


OPPOSITE = {Role.EN: Role.DE, Role.DE: Role.EN}


@dataclass(frozen=True)
class ColumnLayout:
    roles: tuple[Role, ...]
    """By column. With none for a language, the sheet gives no entries."""
    examples: tuple[str, ...]
    """By column, its first few cells. Empty for an empty column."""
    languages: tuple[Language | None, ...]
    """By column, as far as its title or its words tell."""
    header: Row | None = None
    doubts: tuple[tuple[Doubt, str], ...] = ()
    """Each with its detail."""
    language_codes: tuple[int, ...] = ()
    """The columns that say for each row which languages it is in."""
    is_chosen: bool = False
    """The teacher has set or confirmed the roles."""

    @property
    def is_anki(self) -> bool:
        """Anki's header is made from its settings, and stands in no row of the file."""
        return self.header is not None and self.header.number == 0

    @property
    def is_bilingual(self) -> bool:
        return Role.EN in self.roles and Role.DE in self.roles

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each in roles]

    def language_of(self, column: int) -> Language:
        """Of an example, an article, a plural or a verb's forms."""
        if not self.is_bilingual:
            return Language.EN if Role.EN in self.roles else Language.DE
        known = self.languages[column] if column < len(self.languages) else None
        return known or Language.DE

    def chosen(self, roles: Sequence[Role]) -> "ColumnLayout":
        padded = (*roles, *[Role.UNUSED] * (len(self.roles) - len(roles)))
        return replace(self, roles=padded, doubts=(), is_chosen=True)

    def swapped(self) -> "ColumnLayout":
        return self.chosen([OPPOSITE.get(role, role) for role in self.roles])

    def blocks(self) -> list[range]:
        """The columns of each list, since lists may stand side by side."""
        sides = self.columns(Role.EN, Role.DE)
        order = [self.roles[column] for column in sides]
        if len(sides) < 4 or order[0] is order[1] or order != order[:2] * (len(sides) // 2):
            return [range(len(self.roles))]
        # Each begins as far before its first word as the first list does.
        later = zip(sides[2::2], sides[1::2], strict=False)
        starts = [0, *(max(first - sides[0], last + 1) for first, last in later)]
        return list(map(range, starts, [*starts[1:], len(self.roles)]))
