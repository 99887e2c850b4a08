"""The notices in resources/licences/. Each begins with "Name, by whom: address"."""

import re
from dataclasses import dataclass

from wordshelf.bundled import resource

WORDS, PICTURES, FONTS, LIBRARIES, OWN = ".", "pictures", "fonts", "libraries", "own"


@dataclass(frozen=True)
class Credit:
    key: str
    text: str

    @property
    def title(self) -> str:
        first_line = self.text.partition("\n")[0]
        return re.split(r":(?: |$)|, (?:compiled )?by ", first_line)[0]


def credits_in(folder: str) -> list[Credit]:
    files = sorted((resource("licences") / folder).glob("*.txt"))
    return [Credit(f.stem, f.read_text(encoding="utf-8", errors="replace")) for f in files]
