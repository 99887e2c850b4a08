"""Cards, scores, events and refusals in words."""

from wordshelf.engine.actions import Event, Played, Refusal
from wordshelf.games.nook import actions
from wordshelf.games.nook.actions import Why
from wordshelf.games.nook.cards import WILD, Book, Check, Condition, Count, Decoration, Genre, Scope
from wordshelf.games.nook.conditions import Worth
from wordshelf.games.nook.preview import Preview
from wordshelf.games.nook.scoring import ScoreLine, Source, best_worth, worths
from wordshelf.games.nook.state import Ending, Nook
from wordshelf.games.nook.view import View
from wordshelf.present.language import listed, reader_language, signed, tr


def points_label(points: int) -> str:
    return "−" * (points < 0) + tr("nook", "%n point(s)", None, abs(points))


def genre_name(genre: Genre) -> str:
    return {
        Genre.FANTASY: tr("nook", "Fantasy"),
        Genre.NATURE: tr("nook", "Nature"),
        Genre.HORROR: tr("nook", "Horror"),
        Genre.ROMANCE: tr("nook", "Romance"),
        Genre.MYSTERY: tr("nook", "Mystery"),
        Genre.SCIFI: tr("nook", "Sci-Fi"),
    }[genre]


def letter_name(letter: str) -> str:
    return tr("nook", "Wild") if letter == WILD else letter


def book_name(book: Book, letter: str = "") -> str:
    """`letter` is what the book stands for in a word."""
    name = letter_name(book.letter)
    if letter not in ("", book.letter):
        name = tr("nook", "{card} as {letter}").format(card=name, letter=letter)
    parts = (name, book.genre and genre_name(book.genre), book.spine and signed(book.spine))
    return ", ".join(part for part in parts if part)


def decoration_name(decoration: Decoration) -> str:
    return decoration.name.of(reader_language())


def decoration_rule(decoration: Decoration) -> str:
    rule = f"{decoration_name(decoration)}: {decoration.text.of(reader_language())}"
    if decoration.needs_three_players:
        return tr("nook", "{rule} (3 or more players)").format(rule=rule)
    return rule


def worth_now(worth: Worth, form: str | None) -> str:
    """The card's rule, what it scores beside a word, and why."""
    rule = decoration_rule(worth.decoration)
    if form is None:
        return tr("nook", "{rule}. It scores once it stands beside a word.").format(rule=rule)
    text = tr("nook", "{rule}. Beside {word} it scores {points} ({reason}).")
    return text.format(rule=rule, word=form, points=worth.points, reason=reason(worth, form))


def appraisal(view: View, seat: int, decoration: Decoration) -> tuple[Worth, str]:
    """Its worth where it stands in the seat's nook, or else where it would do best, and why."""
    nook = view.nooks[seat]
    place, worth = best_worth(view.nooks, seat, decoration)
    if decoration.id in nook.placement:
        place = nook.placement.index(decoration.id)
        worth = worths(view.nooks, seat, decoration)[place]
    return worth, worth_now(worth, None if place is None else nook.words[place].form)


def nook_title(name: str) -> str:
    return tr("nook", "{name}’s nook").format(name=name)


def reason(worth: Worth, form: str) -> str:
    condition = worth.decoration.condition
    if condition.over is Scope.WORD and (plain := _yes_or_no(condition.count, worth.found, form)):
        return plain
    if condition.over is Scope.WORD:
        text = tr("nook", "{things} in the word: {found}")
    else:
        text = tr("nook", "{things} in the nook: {found}")
    goal = {
        Check.AT_LEAST: tr("nook", "at least {target} needed"),
        Check.AT_MOST: tr("nook", "at most {target} allowed"),
        Check.EXACTLY: tr("nook", "exactly {target} needed"),
        Check.MOST: tr("nook", "the others have up to {target}"),
        Check.FEWEST: tr("nook", "the others have {target} or more"),
    }.get(condition.test, "")
    counted = text.format(things=_things(condition), found=worth.found)
    return ", ".join(filter(None, [counted, goal.format(target=worth.target)]))


def _yes_or_no(count: Count, found: int, form: str) -> str:
    if count is Count.GENRE_ENDS and found:
        return tr("nook", "both ends share a genre")
    text = {
        Count.GENRE_ENDS: tr("nook", "the ends share no genre"),
        Count.LETTER_ENDS: tr("nook", "it starts with {first} and ends with {last}"),
        Count.VOWEL_STARTS: tr("nook", "it starts with {first}"),
    }.get(count, "")
    return text.format(first=form[0], last=form[-1])


def _books_of(genre: Genre) -> str:
    return {
        Genre.FANTASY: tr("nook", "Fantasy books"),
        Genre.NATURE: tr("nook", "Nature books"),
        Genre.HORROR: tr("nook", "Horror books"),
        Genre.ROMANCE: tr("nook", "Romance books"),
        Genre.MYSTERY: tr("nook", "Mystery books"),
        Genre.SCIFI: tr("nook", "Sci-Fi books"),
    }[genre]


def _things(condition: Condition) -> str:
    if condition.genres:
        return listed([_books_of(genre) for genre in condition.genres])
    if condition.length:
        return tr("nook", "words of {length} or more books").format(length=condition.length)
    return {
        Count.BOOKS: tr("nook", "books"),
        Count.WILDS: tr("nook", "wilds"),
        Count.BONUS_BOOKS: tr("nook", "books with a bonus"),
        Count.VOWELS: tr("nook", "vowels"),
        Count.GENRES: tr("nook", "genres"),
        Count.MAIN_GENRE: tr("nook", "most books of one genre"),
        Count.GENRE_SETS: tr("nook", "full sets of genres"),
        Count.GENRE_PAIRS: tr("nook", "pairs of one genre"),
        Count.GENRE_ENDS: tr("nook", "words with one genre at both ends"),
        Count.LETTER_ENDS: tr("nook", "words with one letter at both ends"),
        Count.DOUBLE_LETTERS: tr("nook", "double letters"),
        Count.REPEATED_LETTERS: tr("nook", "repeated letters"),
        Count.VOWEL_STARTS: tr("nook", "words that start with a vowel"),
        Count.WORDS: tr("nook", "words"),
        Count.LENGTHS: tr("nook", "different word lengths"),
        Count.LONGEST_WORD: tr("nook", "books of the longest word"),
    }[condition.count]


def line_text(line: ScoreLine, nook: Nook) -> str:
    form = "" if line.word is None else nook.words[line.word].form
    if line.worth:
        return f"{decoration_name(line.worth.decoration)} ({reason(line.worth, form)})"
    return {
        Source.AMBIENCE: tr("nook", "{word}: Ambience for %n book(s)", None, line.cards),
        Source.SPINES: tr("nook", "Points on %n spine(s)", None, line.cards),
        Source.DISCARDS: tr("nook", "%n discarded book(s)", None, line.cards),
        Source.BONUS: tr("nook", "Head start"),
    }[line.source].format(word=form)


def preview_text(form: str, preview: Preview) -> str:
    parts = [tr("nook", "Ambience {points}").format(points=preview.ambience)]
    if preview.spines:
        parts.append(tr("nook", "spines {points}").format(points=signed(preview.spines)))
    if preview.decorations:
        best = tr("nook", "Decorations at best {points}")
        parts.append(best.format(points=signed(preview.decorations)))
    text = tr("nook", "{word}: {points} ({parts}). You draw %n book(s).", None, preview.draws)
    text = text.format(word=form, points=points_label(preview.points), parts=", ".join(parts))
    if preview.starts_last_rounds:
        text += " " + tr("nook", "The end of the game begins.")
    return text


def happening(event: Event, names: list[str]) -> str:
    match event:
        case Played(seat, word):
            text, card = tr("nook", "{name} shelved {card}."), word
        case actions.BookDrawn(seat, None):
            text, card = tr("nook", "{name} drew a book from the deck."), ""
        case actions.BookDrawn(seat, Book() as book):
            text, card = tr("nook", "{name} took a book: {card}."), letter_name(book.letter)
        case actions.DecorationDrawn(seat, decoration):
            text, card = (
                tr("nook", "{name} took a Decoration: {card}."),
                decoration_name(decoration),
            )
        case actions.Discarded(seat, books):
            text = tr("nook", "{name} discarded {card}.")
            card = listed([letter_name(book.letter) for book in books])
        case actions.Passed(seat):
            text, card = tr("nook", "{name} passed."), ""
        case actions.LastRoundsBegan(seat):
            text, card = tr("nook", "That is the fourth word: the end is near."), ""
        case actions.Confirmed(seat):
            text, card = tr("nook", "{name} has finished decorating."), ""
        case actions.Reshuffled():
            return tr("nook", "The discards were shuffled into the deck.")
        case actions.PlayEnded(ending):
            return {
                Ending.LAST_ROUND: tr("nook", "The last turn has been played."),
                Ending.OUT_OF_TURNS: tr("nook", "The Challenge has no turns left."),
                Ending.ALL_PASSED: tr("nook", "Everyone passed."),
                Ending.EARLY: tr("nook", "The game was ended early."),
            }[ending]
        case _:
            return ""
    return text.format(name=names[seat], card=card)


def explain(refusal: Refusal) -> str:
    sentences: dict[str, str] = {
        Why.TOO_SHORT: tr("nook", "A word needs at least {fewest} books."),
        Why.TOO_LONG: tr("nook", "A shelf holds {most} books at most."),
        Why.MISSING_LETTERS: tr("nook", "All books must come from your hand. Missing: {letters}."),
        Why.NOT_IN_HAND: tr("nook", "That book is not in your hand."),
        Why.WRONG_BOOKS: tr("nook", "These books do not spell {word}."),
        Why.MUST_DRAW_AGAIN: tr("nook", "You have taken one card, so take a second one now."),
        Why.MUST_DISCARD: tr("nook", "You may keep {limit} books. Choose {count} to discard."),
        Why.TOO_MANY_DISCARDS: tr("nook", "You may only discard down to {limit} books."),
        Why.NOT_IN_MARKET: tr("nook", "That card is no longer in the market."),
        Why.DECK_EMPTY: tr("nook", "That deck is empty."),
        Why.CAN_STILL_DRAW: tr("nook", "You may pass only when there is nothing left to draw."),
        Why.NOT_YOUR_DECORATION: tr("nook", "That Decoration is not yours."),
        Why.ONE_TO_A_WORD: tr("nook", "Each word has room for one Decoration."),
        Why.ALREADY_CONFIRMED: tr("nook", "Your nook is finished already."),
        Why.PLAY_IS_OVER: tr("nook", "Play is over. Only Decorations can still be moved."),
    }
    return sentences[refusal.reason].format_map(refusal.details)
