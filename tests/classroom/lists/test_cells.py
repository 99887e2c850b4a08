import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordshelf.classroom.lists.cells import as_written, words_of
from wordshelf.words.spelling import Language

ENGLISH = {
    "dog": [
        "the dog",
        "dog 🐕",
        "a dog",
        "dog, the",
        "dog (n.)",
        "dog [dɒɡ]",
        "dog /dɒɡ/",
        "dog(s)",
        "dog, -s",
        "dog, dogs",
        "1. dog",
        "12) dog",
        "(3) dog",
        "• dog",
        "- dog",
        '"dog"',
        "„dog“",
        "'dog'",
        "<b>dog</b>&nbsp;[sound:dog.mp3]",
        "dog (a pet (tame))",
        "dog (pet",
        "\u200bdog\xa0",
        "dog, n.",
    ],
    "go": ["to go", "(to) go", "go, to", "To go", "go (went, gone)"],
    "apple": ["an apple", "a/an apple", "a(n) apple"],
    "mouse": [
        "mouse, mice",
        "mouse (pl. mice)",
        "mouse, pl. mice",
        "mouse, pl mice",
        "mouse pl. mice",
    ],
    "help": ["to help sb.", "help sb", "to help sb./sth."],
    "dog|hound": [
        "dog, hound",
        "dog; hound",
        "dog / hound",
        "the dog/the hound",
        "dog\nhound",
        "1. dog 2. hound",
    ],
    "he|she": ["he, she"],
    "her|hers": ["her, hers"],
    "a|an": ["a, an"],
    "towards|to": ["towards, to"],
    "listen to": ["to listen to", "listen to sth."],
    "a lot": ["a lot"],
    "to": ["to"],
    "be": ["to be", "be"],
    "exist|be": ["exist, be"],
    "o'clock": ["o'clock"],
    "How are you": ["How are you?"],
    "p.m.": ["p.m."],
    "MP3 player": ["MP3 player"],
    "wait for|wait on": ["to wait for/on", "wait for / on sb."],
    "make a mess|create a mess": ["to make/create a mess"],
    "be good at|be bad at": ["to be good/bad at sth."],
    "get up|stand up": ["to get up/to stand up", "get up/stand up"],
    "ice cream|sorbet": ["ice cream/sorbet"],
    "leave|go away": ["to leave/go away"],
    "buy": ["to buy, bought, bought", "buy - bought - bought"],
    "begin|start|commence": ["to begin, start, commence"],
    "enjoy": ["to enjoy + -ing", "here: enjoy"],
    "Yes I do": ["Yes, I do."],
    "The dog is big": ["The dog is big."],
    "Hi|Hello": ["Hi!, Hello!", "Hi! / Hello!"],
    "27 ℃": ["27 ℃"],
    "open 24/7": ["open 24/7"],
    "": ["", "-", "?", "42", "(noun)", "#NAME?", "#N/A"],
}
GERMAN = {
    "Hund": [
        "der Hund",
        "Der Hund",
        "ein Hund",
        "Hund, der",
        "Hund der",
        "Hund (der)",
        "(der) Hund",
        "der Hund, -e",
        "Hund, der, -e",
        "der Hund -e",
        "Hund, -es, -e",
        "Hund, e",
        "Hund (m)",
        "Hund m",
        "Hund, m.",
        "Hund {m}",
        "r Hund",
        "der Hund, die Hunde",
        "Hund, Pl. Hunde",
        "Hund/-e",
        "der Hund, –e",
    ],
    "Haus": [
        "das Haus, ¨-er",
        'das Haus, "-er',
        "Haus, -¨er",
        "das Haus, Häuser",
        "das Haus, -äuser",
        "Haus, ä-er",
    ],
    "Apfel": ["der Apfel, ¨", "der Apfel, Äpfel", "der Apfel, ¨-", "der Apfel, Ä-"],
    "Lehrer": [
        "der Lehrer, -",
        "Lehrer/in",
        "der/die Lehrer/-in",
        "Lehrer(in)",
        "Lehrer*innen",
        "LehrerIn",
    ],
    "Lehrer|Lehrerin": ["der Lehrer, die Lehrerin"],
    "Hund|Köter": ["der Hund, -e; der Köter, -", "Hund, der / Köter, der"],
    "Tür": ["Tu\u0308r"],
    "er|sie|es": ["er, sie, es"],
    "der|die|das": ["der, die, das", "der/die/das"],
    "ein bisschen": ["ein bisschen"],
    "das ist": ["das ist"],
    "helfen": ["jdm. helfen", "(jdm.) helfen"],
    "sich freuen": ["sich freuen"],
    "E-Mail": ["die E-Mail, -s"],
    "HUND": ["DER HUND, -E", "HUND, E"],
    "Ast": ["der Ast, -Ä, e", "der Ast, -ä-e", "der Ast - die Äste"],
    "der|dem|den|die|das": ["der; dem; den; die; das"],
    "treffen": [
        "jn./etw. treffen",
        "jdn. / etw. treffen",
        "hier: treffen",
        "treffen, traf, hat getroffen",
    ],
    "warten auf": ["warten auf + Akk.", "warten auf +A", "warten auf (+ Akk.)", "warten auf jn."],
    "Foto machen|Foto schießen": ["ein Foto machen/schießen"],
    "Ich weiß dass es regnet": ["Ich weiß, dass es regnet", "Ich weiß, dass es regnet."],
    "da|weil": ["da, weil"],
    "Das reicht": ["Das reicht!"],
    "3,5 Kilo": ["3,5 Kilo"],
    "Cousin|Cousine": ["der Cousin, die Cousine"],
}


@pytest.mark.parametrize(("language", "cases"), [(Language.EN, ENGLISH), (Language.DE, GERMAN)])
def test_a_cell_gives_its_playable_words(language, cases):
    expected = {cell: words for words, cells in cases.items() for cell in cells}
    assert {cell: "|".join(words_of(cell, language)) for cell in expected} == expected


PIECES = [
    *"()[]/,;-=+@'\".:*<>&¨ \n",
    "der ",
    "to ",
    "Hund",
    "Hunde",
    "in",
    "e",
    "1.",
    "pl.",
    "&amp;",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.sampled_from(Language))
def test_a_word_has_letters_and_no_room_around_it(cell, language):
    assert all(
        word == word.strip() and any(map(str.isalpha, word)) for word in words_of(cell, language)
    )


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("der  Tisch, -e ", "der Tisch, -e"),
        ("to go (went, gone) [ɡəʊ]", "to go (went, gone) [ɡəʊ]"),
        ("<b>dog</b>&nbsp;[sound:dog.mp3]<br>hound", "dog, hound"),
        ("• **der Hund**, -e\nder Köter", "der Hund, -e; der Köter"),
        ("„Lehrer*innen“", "Lehrer*innen"),
        ('say "hello"', 'say "hello"'),
        ("3. Stock", "3. Stock"),
        ("می\u200cروم", "می\u200cروم"),
        ("#N/A", ""),
    ],
)
def test_the_text_as_written_loses_only_its_markup(cell, text):
    assert as_written(cell) == as_written(text) == text
