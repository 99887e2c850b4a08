"""Marks that two answers share when one repeats the other."""

from wordshelf.words.categories.index import Index, Listing, index_of
from wordshelf.words.categories.inflection import Inflected, bases
from wordshelf.words.categories.usage import load_usage
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language


def identities(
    judge: Judge, language: Language, key: str, listing: Listing | None = None
) -> tuple[str, ...]:
    """A word shares a mark with its inflections, and another with its translation.

    The second names both words, or tortoise would repeat turtle by way of Schildkröte.
    """
    index = index_of(judge, language)
    word = listing.key if listing else key
    if listing:
        roots = [root for root, _ in index.roots(listing) if root in index.listings]
    else:
        roots = _real_roots(judge, index, word)
    marks = [f"{language}:{form}" for form in (word, key, *roots)]
    other = load_usage(judge.library, language.other)
    if listing and (shown := index.translation(listing)):
        marks.append(f"{language}:{word}>{other.key_of(shown)}")
    for each in (each for form in (word, *roots) for each in index.listings.get(form, ())):
        if each.spelling == each.line.words(language)[0]:
            sources = index.translations(each)
            marks += [f"{language.other}:{other.key_of(source)}>{each.key}" for source in sources]
    return tuple(dict.fromkeys(marks))


def _real_roots(judge: Judge, index: Index, key: str) -> list[str]:
    """Of a word that no card has, only the plural can be told with any safety."""
    lexicon = judge.library.lexicon(index.language)
    plurals = [base for base, change in bases(key, index.usage) if change is Inflected.PLURAL]
    known = [base for base in plurals if base in index.listings or base in lexicon]
    return known if known or key in lexicon else plurals
