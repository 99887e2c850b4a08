"""Answers on the category cards, as candidates for the lexicons."""

import re
from collections.abc import Iterator
from pathlib import Path

from entries import Tier, is_playable

FOLDER = Path(__file__).parents[2] / "resources" / "categories"
TIER_OF_GRADE = {"1": Tier.EVERYDAY, "2": Tier.WELL_READ, "3": Tier.RARE}


def _lines_of_ordinary_answers(path: Path) -> Iterator[tuple[Tier, list[str], list[str]]]:
    asks_for_names: set[str] = set()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        if "|" in line:
            letter, _, _, _, kind, *_ = (field.strip() for field in line.split("|"))
            if kind == "names":
                asks_for_names.add(letter)
        elif "=" in line:
            letters, grade, answers = line.split(maxsplit=2)
            english, german = (
                [answer.strip() for answer in side.split(",")] for side in answers.split("=", 1)
            )
            # German capitals say nothing, so the English side tells which lines are names.
            is_name = all(word[0].isupper() for word in english[0].split())
            if not is_name and asks_for_names.isdisjoint(letters):
                yield TIER_OF_GRADE[grade], english, german


def all_words(language: str) -> set[str]:
    """Every word of every answer, those of names, phrases and accepted compounds too."""
    lines = (
        line
        for path in FOLDER.glob("*.txt")
        for line in path.read_text(encoding="utf-8").splitlines()
        if "=" in line and "|" not in line and not line.startswith("#")
    )
    sides = (line.split(maxsplit=2)[2].split("=", 1)[language == "de"] for line in lines)
    accepted = (FOLDER / "accepted" / f"{language}.txt").read_text(encoding="utf-8")
    compounds = re.findall(r"(?m)^[^#:\n]+:(.*)", accepted)
    return set(re.findall(r"[^\W\d]+", " ".join([*sides, *compounds])))


def answers(language: str) -> dict[str, Tier]:
    """Single words, with the tier that their grade vouches for."""
    found: dict[str, Tier] = {}
    for path in sorted(FOLDER.glob("*.txt")):
        for tier, english, german in _lines_of_ordinary_answers(path):
            for place, word in enumerate(english if language == "en" else german):
                ordinary_case = (word if language == "en" else word[1:]).islower()
                if ordinary_case and is_playable(word):
                    # The grade is that of the first word; its synonyms may be regional.
                    found[word] = min(Tier.RARE if place else tier, found.get(word, Tier.RARE))
    return found
