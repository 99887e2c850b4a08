"""Rebuild the lists in built/. docs/words.md lists what must be installed."""

import argparse
from collections import Counter
from pathlib import Path

import english
import entries
import german

BUILDERS = {"en": english.build, "de": german.build}
BUILT = Path(__file__).parent / "built"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=BUILDERS, help="build this language alone")
    parser.add_argument("--output", type=Path, default=BUILT, help="folder for the .xz files")
    arguments = parser.parse_args()
    for language in [arguments.language] if arguments.language else BUILDERS:
        lexicon = BUILDERS[language]()
        entries.write(lexicon, arguments.output, language)
        tiers = Counter(tier.value for _, tier in lexicon.words.values())
        print(
            f"{language}: {len(lexicon.words):,} words, by tier {dict(sorted(tiers.items()))}; "
            f"{len(lexicon.names):,} names and abbreviations"
        )


if __name__ == "__main__":
    main()
