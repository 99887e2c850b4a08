"""Counts the starter entries and the children's answers that get a picture.

python packaging/pictures/measure.py [--misses]
"""

import argparse

from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.library import Library
from wordshelf.words.pictures import picture_for_pair
from wordshelf.words.spelling import Language


def report(name: str, entries: list, with_misses: bool) -> None:
    pairs = sorted({("".join(entry.en[:1]), "".join(entry.de[:1])) for entry in entries})
    misses = [pair for pair in pairs if not picture_for_pair(*pair)]
    hits = len(pairs) - len(misses)
    print(f"{name}: {hits:,} of {len(pairs):,} ({hits / len(pairs):.0%})")
    if with_misses:
        print(*(f"  {en or '-'} = {de or '-'}" for en, de in misses), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the pairs without a picture")
    with_misses = parser.parse_args().misses
    starters = [entry for starter in starter_lists(Language.EN) for entry in starter.entries]
    report("Starter entries", starters, with_misses)
    cards = load_deck(Library()).files
    answers = [line for card in cards for line in card.lines if line.grade == 1]
    report("Children's answers", answers, with_misses)
