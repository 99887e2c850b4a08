"""Print the glossary's coverage of the commonest words, and a random sample of them to judge."""

import argparse
import random

from inputs import words

from wordshelf.words.glossary import load_glossary
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form

COMMONEST = 20_000
WIDER = 50_000


def by_commonness(language: Language) -> list[str]:
    """The playing forms of all words that are not blocked, the commonest first."""
    commonness = words(language).commonness
    ordered = sorted(commonness, key=lambda spelling: (-commonness[spelling], spelling.casefold()))
    return list(dict.fromkeys(playing_form(spelling, language) for spelling in ordered))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=0, help="words to print for each language")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for language in Language:
        glossary, forms = load_glossary(Library(), language), by_commonness(language)
        glosses = [glossary.look_up(form) for form in forms[:WIDER]]
        for count in (COMMONEST, WIDER):
            share = sum(gloss is not None for gloss in glosses[:count]) / count
            print(f"{language}: {share:.1%} of the {count:,} commonest words")
        covered = [(forms[at], gloss) for at, gloss in enumerate(glosses[:COMMONEST]) if gloss]
        for form, gloss in random.Random(arguments.seed).sample(covered, arguments.sample):
            print(f"{form} > {gloss.headword}: {gloss.translation}")


if __name__ == "__main__":
    main()
