import shutil
from collections import Counter

import pytest

from wordshelf.bundled import DataError, resource
from wordshelf.games.nook.cards import Genre, Scope
from wordshelf.games.nook.decks import load_ambience, load_books, load_decorations
from wordshelf.words.library import Library
from wordshelf.words.spelling import LETTERS, Language

PRINTED = [12, 2, 4, 6, 14, 3, 3, 9, 11, 2, 2, 6, 4, 10, 11, 3, 2, 2, 9, 12, 4, 2, 3, 2, 3, 2, 12]


@pytest.fixture
def edited(tmp_path):
    def edit(name, old, new):
        shutil.copytree(resource("nook"), tmp_path / "nook", ignore=shutil.ignore_patterns("art"))
        path = tmp_path / "nook" / f"{name}.toml"
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")
        return Library(resources=tmp_path)

    return edit


@pytest.mark.parametrize("language", Language)
def test_a_deck_has_six_genres_of_25_and_twelve_wilds(library, language):
    books = load_books(library, language)
    assert Counter(book.genre for book in books) == {**dict.fromkeys(Genre, 25), None: 12}
    assert {book.letter for book in books} == {*LETTERS, "?"}
    assert {(book.letter, book.spine) for book in books if not book.genre} == {("?", -1)}
    assert {book.spine for book in books if book.genre} == {0, 1, 2, 3}
    assert len({card.id for card in (*books, *load_decorations(library))}) == 162 + 33


@pytest.mark.parametrize(("as_printed", "copies_of_r"), [(True, 2), (False, 9)])
def test_the_english_letters_are_the_rulebooks(library, as_printed, copies_of_r):
    letters = Counter(book.letter for book in load_books(library, Language.EN, as_printed))
    assert letters == dict(zip(LETTERS + "?", PRINTED, strict=True)) | {"R": copies_of_r}


def test_there_are_58_ambience_cards_and_longer_words_score_more(library):
    piles = load_ambience(library)
    assert sum(pile.copies for pile in piles) == 58
    assert [pile.points for pile in piles] == sorted({pile.points for pile in piles})


def test_the_33_decorations_differ_and_fit_on_a_card(library):
    decorations = load_decorations(library)
    assert len({d.condition for d in decorations}) == 33
    assert sum(d.condition.over is Scope.NOOK for d in decorations) == 12
    for language in Language:
        assert len({d.name.of(language) for d in decorations}) == 33
        assert max(len(d.text.of(language)) for d in decorations) <= 55


def test_the_texts_follow_the_numbers(edited):
    library = edited("decorations", 'test = "exactly", number = 5', 'test = "exactly", number = 8')
    teacup = next(d for d in load_decorations(library) if d.key == "teacup")
    assert teacup.text.en == f"+{teacup.points} if the word has exactly 8 books"
    assert teacup.text.de == f"+{teacup.points}, wenn das Wort genau 8 Bücher hat"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("books.en", "version = 1", "version = 2", "version = 1"),
        ("books.en", "[genres]", "[genres", "not valid TOML"),
        ("books.en", 'nature = "A', 'nature = "7', "nature card '7': not a letter"),
        ("books.en", 'nature = "A', 'nature = "', "genre 'nature': 24 cards instead of 25"),
        ("books.en", "nature =", "poetry =", "genre 'poetry': not one of"),
        ("books.en", "Q = 3", 'Q = "3"', "spine of 'Q': Expected `int`"),
        ("books.en", "Q = 3", "QU = 3", "spine of 'QU': not a letter"),
        ("books.en", "copies = 12", "copies = -1", "wilds: copies must be"),
        ("books.en", 'scifi = "R"', 'scifi = "RR"', "scifi card 'R': left out, but not in"),
        ("ambience", "length = 3", "length = 2", "length 2: listed twice"),
        ("ambience", "length = 10", "length = 11", "length 11: no word has"),
        ("ambience", "{ length = 4", "# {", "length 4: missing"),
        ("ambience", "draws = 1", "draws = -1", "length 2: a number is negative"),
        ("ambience", "copies = 6", "copies = 600", "length 2: a number is past 99"),
        ("ambience", "draws = 1", "drawn = 1", "length 2: .*unknown field `drawn`"),
        ("decorations", '["nature"]', '["poetry"]', "'fern': Invalid enum value 'poetry'"),
        ("decorations", '"books"', '"vowels"', "'fern': genres go only with"),
        ("decorations", ', de = "Farn"', "", "'fern': .*missing required field `de`"),
        ("decorations", '"Farn"', '" "', "'fern': a name is empty"),
        ("decorations", "points = ", "points = -", "'fern': points must be above 0"),
        ("decorations", "+{points} für", "+2 für", "'fern', text.de: .*not digits"),
        ("decorations", "+{points} for", "Points for", "'fern', text.en: {points} is missing"),
        ("decorations", "each Nature", "{number} Nature", "'fern', text.en: .*placeholder"),
        ("decorations", '"exactly", number = 5', '"exactly"', "'teacup': .*needs a number"),
        ("decorations", '"exactly"', '"any"', "'teacup': .*takes no number"),
        ("decorations", 'over = "nook", test = "most"', 'test = "most"', "'trophy': .*needs over"),
        ("decorations", "decorations.fern", 'decorations."../fern"', "a key has only"),
    ],
)
def test_a_faulty_file_is_named_with_the_card_and_the_cause(edited, name, old, new, message):
    library = edited(name, old, new)
    with pytest.raises(DataError, match=f"^nook/{name}.toml: .*{message}"):
        load_books(library, Language.EN), load_ambience(library), load_decorations(library)
