"""Which answers a seat could give, and which of them a computer thinks of."""

import zlib
from collections.abc import Sequence

from wordshelf.engine.mind import Mind
from wordshelf.games.buecherwurm.cards import JOKER, card_for
from wordshelf.games.buecherwurm.rules import named_before
from wordshelf.games.buecherwurm.state import View
from wordshelf.games.buecherwurm.styles import STYLES
from wordshelf.words.categories.cards import Answer as Listed
from wordshelf.words.categories.judge import answers_for
from wordshelf.words.judge import Ground, Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language, playing_form

_OBVIOUS = 8
"""So many child's words for one card cannot all be overlooked."""


def open_answers(view: View, mind: Mind, ids: tuple[str, ...]) -> list[Listed]:
    """The listed answers that may be offered, that the seat has a card for and nobody named."""
    mind.check()
    letters = {letter for card in view.hand for letter in card.letters}
    return [
        answer
        for answer in _fit_to_offer(mind.judge, view.language, ids)
        if answer.initial in letters
        and answer.form not in mind.avoid
        and not named_before(view.board, answer.identities)
    ]


def _fit_to_offer(judge: Judge, language: Language, ids: tuple[str, ...]) -> list[Listed]:
    """Every computer asks for these in every turn of a round."""
    return judge.library.for_now(
        ("answers fit to offer", judge, language, ids),
        lambda: [a for a in answers_for(judge, language, ids) if _may_offer(a, language, judge)],
    )


def _may_offer(answer: Listed, language: Language, judge: Judge) -> bool:
    """Grade 2 vouches for names and phrases, but not for a synonym that is known to be rare."""
    lexicon = judge.library.lexicon(language)
    word = lexicon.find(answer.form)
    is_ordinary = word is not None and answer.spelling in lexicon.spellings(word)
    vouched = answer.grade == 1 or (answer.grade == 2 and not is_ordinary)
    return judge.may_offer(answer.spelling, language, vouched=vouched)


def recalled(view: View, mind: Mind, ids: tuple[str, ...]) -> list[Listed]:
    """What this computer thinks of. The same words come to it for the whole of a game."""
    style, judge, language = STYLES[mind.level], mind.judge, view.language
    answers = open_answers(view, mind, ids)
    if style.childlike:
        answers = [answer for answer in answers if is_childs_word(answer, language, judge)]
    known = [
        answer
        for answer in answers
        if _draw(mind, answer, ids) < style.recall[answer.grade - 1]
        or any(judge.house.find(answer.form, language, each) for each in ids)
    ]
    return known or _obvious(view, answers, judge)


def is_childs_word(answer: Listed, language: Language, judge: Judge) -> bool:
    """Grade 1 holds for a whole line of synonyms, so the word list must agree, names aside."""
    if answer.grade != 1:
        return False
    lexicon = judge.library.lexicon(language)

    def is_simple(form: str) -> bool:
        word = lexicon.find(form)
        if word is None:
            return judge.library.names(language).kind(form) == Ground.NAME
        return lexicon.tier_of(word) == Tier.CHILD

    return all(is_simple(playing_form(part, language)) for part in answer.spelling.split())


def _obvious(view: View, answers: Sequence[Listed], judge: Judge) -> list[Listed]:
    """Nobody passes on a child's word for their last card, or on a great many for any card."""
    simple = [answer for answer in answers if is_childs_word(answer, view.language, judge)]
    if len(view.hand) == 1:
        return simple
    by_face: dict[str, list[Listed]] = {}
    for answer in simple:
        card = card_for(view.hand, answer.initial)
        by_face.setdefault(card.face if card else JOKER, []).append(answer)
    return [answer for many in by_face.values() if len(many) >= _OBVIOUS for answer in many]


def _draw(mind: Mind, answer: Listed, ids: tuple[str, ...]) -> float:
    """A number from 0 to 1 that is fixed for this character, word and category."""
    code = zlib.crc32(f"{answer.form} {ids}".encode())
    mixed = ((code ^ mind.character) * 0x9E3779B97F4A7C15) & (2**64 - 1)
    return (mixed >> 40) / 2**24
