"""A question and its solution as zones, the same on a device and on the projector."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from wordshelf.classroom.activities.asking import Asker, WordQuestion
from wordshelf.classroom.activities.buecherwurm import CategoryQuestion, hand_of
from wordshelf.classroom.activities.contest import Brick, Poll
from wordshelf.classroom.activities.log import Question
from wordshelf.classroom.activities.marking import Fit, letter_by_letter
from wordshelf.classroom.activities.nook import NookContest, NookQuestion
from wordshelf.classroom.activities.verba import VerbaQuestion
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.plans import Prompt
from wordshelf.host.live.run import Run
from wordshelf.present.display import Piece, PieceKind, Tone, Zone, ZoneRole
from wordshelf.present.language import joined, reader_language, tr
from wordshelf.present.live import sentences
from wordshelf.present.nook.pieces import book_piece, decoration_piece, shelved
from wordshelf.present.nook.sentences import book_name, decoration_name, decoration_rule
from wordshelf.present.verba.sentences import card_caption, card_name
from wordshelf.words.pictures import DRAWINGS
from wordshelf.words.spelling import Language

STAR = "★"


def text_zone(name: str, role: ZoneRole, text: str, **more: Any) -> Zone:
    spoken = joined(text, more.get("caption", ""))
    return Zone(name, role, (Piece((name,), PieceKind.TEXT, name=spoken, title=text, **more),))


def picture_art(picture: str) -> str:
    return f"{DRAWINGS}/{picture}.svg"


def asking(run: Run, question: Question, help_: Help = Help.NONE) -> Iterator[Zone]:
    """What to do, and then the question alone."""
    language, entries = run.step.language, run.setting.opening.entries
    match question:
        case WordQuestion(entry, prompt, text, needs_article):
            task = sentences.write_in(language)
            if help_ is Help.CHOICE:
                task, needs_article = tr("live", "Choose the right word"), False
            elif help_ is Help.LETTERS:
                task = tr("live", "Put the letters in order")
            elif prompt is Prompt.EXAMPLE:
                task = tr("live", "Fill the gap")
            article = tr("live", "with its article") if needs_article else ""
            cue = entries[entry].cue if prompt is Prompt.MEANING else ""
            yield text_zone(
                "task", ZoneRole.NOTE, joined(task, article, "" if cue == text else cue)
            )
            if prompt is Prompt.PICTURE:
                # Whoever cannot see the picture hears the meaning.
                name = entries[entry].meaning(language) or tr("live", "A picture")
                picture = Piece(("prompt",), PieceKind.TEXT, name=name, art=picture_art(text))
                yield Zone("prompt", ZoneRole.TABLE, (picture,))
            else:
                yield text_zone("prompt", ZoneRole.TABLE, text)
        case CategoryQuestion(topic):
            task = tr("live", "A word that begins with one of the cards")
            if language is Language.EN:
                task = joined(task, tr("live", "in English"))
            else:
                task = joined(task, tr("live", "in German"))
            yield text_zone("task", ZoneRole.NOTE, task)
            yield text_zone("prompt", ZoneRole.TABLE, topic.title(language))
        case VerbaQuestion(word, hidden=hidden):
            yield from _clue(entries, hidden, language)
            row = (Piece(("row", n), PieceKind.LETTER, x, x, place=n) for n, x in enumerate(word))
            empty = text_zone("prompt", ZoneRole.TABLE, tr("live", "Open with any word"))
            yield Zone("prompt", ZoneRole.TABLE, tuple(row)) if word else empty
        case NookQuestion(hidden=hidden):
            yield from _clue(entries, hidden, language)
            yield text_zone("prompt", ZoneRole.TABLE, tr("live", "Spell a word with these books"))
            yield _decorations(question)


def _decorations(question: NookQuestion) -> Zone:
    rules = ((each, each.text.of(reader_language())) for each in question.nook.decorations)
    pieces = (
        decoration_piece(
            each, name=decoration_rule(each), title=decoration_name(each), caption=rule, place=n
        )
        for n, (each, rule) in enumerate(rules)
    )
    return Zone("decorations", ZoneRole.MARKET, tuple(pieces))


def nook_shelves(contest: NookContest, poll: Poll[NookQuestion]) -> Zone:
    return Zone("shelves", ZoneRole.SHELF, tuple(shelved([contest.after(poll)], 0)))


def _clue(entries: tuple[Entry, ...], hidden: int | None, language: Language) -> Iterator[Zone]:
    if hidden is not None and (meaning := entries[hidden].meaning(language)):
        yield text_zone("task", ZoneRole.NOTE, sentences.hidden_word(meaning))


def cards(question: Question, pupil: int, help_: Help, asker: Asker | None) -> list[Piece]:
    """The hand. A piece's `face`, or a choice's `title`, is what a tap on it writes."""
    match question:
        case WordQuestion() if asker and help_ is Help.CHOICE:
            return [
                Piece(("choice", n), PieceKind.WORD, name=word, title=word, place=n)
                for n, word in enumerate(asker.choices(question, pupil))
            ]
        case WordQuestion() if asker and help_ is Help.LETTERS:
            return [
                Piece(("card", n), PieceKind.WORD, name=card, title=card, place=n)
                if card.endswith(" ")
                else Piece(("card", n), PieceKind.LETTER, card, card, place=n)
                for n, card in enumerate(asker.cards(question, pupil))
            ]
        case CategoryQuestion():
            faces = enumerate(hand_of(question, pupil))
            return [Piece(("card", n), PieceKind.LETTER, face, face, place=n) for n, face in faces]
        case VerbaQuestion(hand=hand):
            return [
                Piece(
                    ("card", n), PieceKind.LETTER, x, card_name(x), caption=card_caption(x), place=n
                )
                for n, x in enumerate(hand)
            ]
        case NookQuestion(hand=books):
            return [book_piece(b, name=book_name(b), place=n) for n, b in enumerate(books)]
    return []


def word_solution(entry: Entry, question: WordQuestion, language: Language) -> Zone:
    """With its other forms and, unless that was the question, its meaning."""
    meaning = "" if question.prompt is Prompt.MEANING else entry.shown(language.other)
    more = joined(entry.inflections(language), meaning)
    return text_zone("solution", ZoneRole.TABLE, entry.shown(language), caption=more, marked=True)


def slip(text: str, solution: str, language: Language) -> Zone:
    """The right letters, with what the pupil had in place of each that differs."""
    pieces = []
    for place, (fit, wanted, given) in enumerate(letter_by_letter(text, solution, language)):
        name, caption = {
            Fit.RIGHT: (wanted, ""),
            Fit.WRONG: (tr("live", "{wanted}, not {given}"), tr("live", "not {given}")),
            Fit.MISSING: (tr("live", "{wanted} was missing"), tr("live", "missing")),
            Fit.EXTRA: (tr("live", "{given} was too much"), tr("live", "extra")),
        }[fit]
        if fit is not Fit.RIGHT:
            name, caption = (each.format(wanted=wanted, given=given) for each in (name, caption))
        piece = Piece(("slip", place), PieceKind.LETTER, wanted or given, name, caption=caption)
        if wanted.isspace():
            piece = Piece(piece.key, PieceKind.PLACE)
        style = "" if fit is Fit.RIGHT else Tone.BAD if fit is Fit.EXTRA else Tone.UNSURE
        pieces.append(structs.replace(piece, place=place, style=style, marked=bool(style)))
    return Zone("slip", ZoneRole.TABLE, tuple(pieces))


def wall(name: str, bricks: Iterable[Brick]) -> Zone:
    pieces = []
    for place, brick in enumerate(bricks):
        title = f"{brick.word} {STAR}" if brick.is_listed else brick.word
        had = f"{brick.pupils}×" if brick.pupils > 1 else ""
        spoken = joined(brick.word, sentences.points_text(brick.points))
        piece = Piece(("brick", place), PieceKind.WORD, name=spoken, title=title, caption=had)
        badge, marked = f"+{brick.points}" if brick.points else "", brick.is_special
        pieces.append(structs.replace(piece, badge=badge, place=place, marked=marked))
    return Zone(name, ZoneRole.TABLE, tuple(pieces))
