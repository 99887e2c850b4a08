"""`wordshelf words`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from wordshelf.cli.categories import add_category, chosen_categories
from wordshelf.cli.usage import add_language
from wordshelf.storage.store import Store
from wordshelf.words.categories.judge import answers_for
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language


def add_arguments(parser: ArgumentParser) -> None:
    add_language(parser)
    add_category(parser)


def run(arguments: Namespace) -> int:
    judge = Store(read_only=True).judge()
    if ids := chosen_categories(arguments, judge):
        words: Iterator[str] = (a.spelling for a in answers_for(judge, arguments.lang, ids))
    else:
        words = _playable(judge, arguments.lang)
    sys.stdout.writelines(f"{word}\n" for word in words)
    return 0


def _playable(judge: Judge, language: Language) -> Iterator[str]:
    bundled = judge.library.lexicon(language)
    for lexicon in judge.lexicons(language):
        shown = lexicon.length >= 2
        if judge.family_filter:
            shown &= lexicon.tier != Tier.BLOCKED
        for word in shown.nonzero()[0].tolist():
            if lexicon is bundled or lexicon.form(word) not in bundled:
                yield from lexicon.spellings(word)
