"""Rebuild resources/glossary/. docs/glossary.md lists what must be installed."""

import argparse
import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import ding
import english_readings
import german_readings
from inputs import RESOURCES, words
from ranking import Ranking
from terms import Reading

from wordshelf.words.glossary import LONGEST_ENDING, VERSION, Gloss
from wordshelf.words.spelling import Language, playing_form


def choose(readings: Iterable[tuple[str, Reading]], language: Language) -> dict[str, Gloss]:
    """A gloss for each playing form, and for each real spelling that means something else."""
    own, other = words(language), words(language.other)
    playable = {spelling.casefold() for spelling in own.commonness}
    best: dict[str, Reading] = {}
    for spelling, reading in readings:
        if spelling.casefold() in playable:
            best[spelling] = max(reading, best.get(spelling, reading))
    by_form: dict[str, list[str]] = defaultdict(list)
    for spelling, reading in best.items():
        if own.is_clean(f"{spelling} {reading.headword}") and other.is_clean(reading.translation):
            by_form[playing_form(spelling, language)].append(spelling)
    glosses: dict[str, Gloss] = {}
    for form, spellings in by_form.items():
        spellings = [each for each in spellings if each in own.commonness] or spellings
        first = max(best[spelling] for spelling in spellings)
        glosses[form] = Gloss(first.headword, first.translation)
        for spelling in spellings:
            _, headword, translation = best[spelling]
            if headword != first.headword and spelling != form:
                glosses[spelling] = Gloss(headword, translation)
    return glosses


def _stem(keys: list[str]) -> str:
    """What sorted keys start with."""
    stem = keys[0]
    while not keys[-1].startswith(stem):
        stem = stem[:-1]
    return stem


def lines(glosses: dict[str, Gloss]) -> Iterator[str]:
    """Keys with one gloss and one stem share a line."""
    groups: dict[Gloss, list[list[str]]] = defaultdict(list)
    for key, gloss in sorted(glosses.items()):
        runs = groups[gloss]
        joined = [*runs[-1], key] if runs else []
        stem = _stem(joined) if joined else ""
        if stem and max(map(len, joined)) - len(stem) <= LONGEST_ENDING:
            runs[-1] = joined
        else:
            runs.append([key])
    for gloss, runs in groups.items():
        for keys in runs:
            stem = _stem(keys)
            endings = ",".join(key.removeprefix(stem) for key in keys)
            yield f"{stem}\t{endings}\t{gloss.headword}\t{gloss.translation}"


def write(ranking: Ranking, language: Language, folder: Path) -> None:
    source = german_readings if language is Language.DE else english_readings
    glosses = choose(source.readings(ranking), language)
    text = "\n".join([VERSION, *sorted(lines(glosses)), ""]).encode()
    (folder / f"{language}.tsv").write_bytes(text)
    print(f"{language}: {len(glosses):,} forms, {len(text):,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=RESOURCES / "glossary", help="folder")
    folder = parser.parse_args().output
    folder.mkdir(parents=True, exist_ok=True)
    # Millions of small objects live to the end, so collecting only costs time.
    gc.disable()
    ranking = Ranking(ding.read())
    for language in Language:
        write(ranking, language, folder)


if __name__ == "__main__":
    main()
