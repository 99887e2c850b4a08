from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordshelf.words.categories.deck import load_deck
from wordshelf.words.categories.judge import answers_for, judge_answer, strip_article
from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.judge import Ground, Verdict
from wordshelf.words.spelling import Language

EN, DE = Language.EN, Language.DE


def cases(text):
    """Lines of "language category[+category]: answer, answer"."""
    for line in text.strip().splitlines():
        head, answers = line.split(": ")
        language, ids = head.split()
        for answer in answers.split(", "):
            yield pytest.param(answer, Language(language), ids.split("+"), id=f"{ids}-{answer}")


@pytest.mark.parametrize(
    ("text", "language", "ids"),
    list(
        cases("""
en animals: DOG, a dog, The Dogs, dog!, mice, geese, wolves, oxen, octopi, butterflies, guinea-pig
en plants: cacti, cactuses
en kitchen-utensils: knives, glasses
en jobs: firemen, policewomen, dog trainer, lighthouse keeper
en sports: swim, to swim, swims, swam, skied, cycle
en what-animals-do: barking, barked, flew, digging, hibernated
en colours: gray, grey, dark gray
en clothes: pajamas, pyjamas, t shirt, tshirt, silk blouse
en cities: St. Louis, st louis, Sao Paulo, São Paulo, The Hague
en trees: oak tree, tamarind tree
en fruit: red apple, green apples
en furniture: dining chair, wicker chairs
en dances: belly
en animals+lives-in-water: dolphins, carp
en at-the-supermarket: quince, brie
de animals: der Hund, Hunde, Hunden, Mäuse, Maeuse, Vögel, Hühner, Kätzchen, Vöglein, Bärin
de plants: Kakteen
de body-parts: Füße, FUESSE, Fuss, Zähne
de jobs: Ärztin, Köchinnen, Biologin, Kaufleute, Geigenlehrerin, Vertriebsleiter
de buildings: Museen, Villen, Häuser, Türmchen
de what-animals-do: bellt, bellte, gebellt, frisst, gräbt, zu schwimmen
de feelings: traurige, fröhlicher
de instruments: Saxofon, Saxophon
de trees: Apfelbaum, Birkenbäume
de furniture: Bambusstuhl, Kiefernschränke, Bambus-Stuhl
de fruit: roter Apfel
de herbs-and-spices: Nelke
de sports: Formel 1, 100 m Lauf
en food: macaroni and cheese, fish & chips
en vegetables: red pepper
en animals: wolfhound, dog (pet), (dog)
en at-the-supermarket: loaf of bread
en countries: Federal Republic of Germany, Congo (DRC)
de countries: Vereinigte Staaten von Amerika
de cities: Frankfurt (Oder), Frankfurt/Oder, Halle (Saale), Kempten (Allgäu), Sankt Gallen
de countries: die Schweiz, Oesterreich
de cities: Den Haag
de women-and-girls: Königin
""")
    ),
)
def test_counts(judge, text, language, ids):
    assert judge_answer(judge, text, language, ids).verdict is Verdict.YES


@pytest.mark.parametrize(
    ("text", "language", "ids"),
    list(
        cases("""
en animals: table, fishing, bearing, hot dog, teddy bear, rocking horse, quick dog, xqz dog
en animals: xylophone dog, dog/cat, 17 dogs and 4 cats
en tools: jelly hammer
en trees: xylophone tree
de animals: Quatschkatze, Versäumnisse, Bildnisse, dementieren, Gummipuppe
de mammals: Laserpointer, Trendsetter, Schneemann, Seepferdchen
de games: 17 und 4
en vehicles: training, life cycle
en food: traffic jam
en clothes: short, horse
en is-red: bamboo strawberry
en animals+lives-in-water: camel
de animals: Rinde, Timing, Mädchen, Teddybär, Wasserhahn, Angsthase, Lieblingshund, Xqzhund
de food: Kreis, Reise, Polizei, Kohle, Tourismus, Glühbirne
de drinks: Schwein, Horizontale
de pets: Seehund, Riesenseehund, Wollmaus
de birds: Pleitegeier, Lockvogel
de trees: Kuhweide, Kabelbaum
de fish: Silberfisch, Kredithai
en trees: cigarette ash, decision tree
en vehicles: football coach
en instruments: internal organ
de tools: Großmutter, Schulleiter, Nervensäge
de colours: Zahncreme
de buildings: Feuerwerk, bezahlbar, Haushaus
de furniture: Datenbank, Nachtisch
de kitchen-utensils: Hersteller
de jobs: Fußball, Eisenbahn, Nationalbank, Tonleiter, Trittleiter
de hobbies: Fisch, Instanz
de men-and-boys: Königin
de is-red: Bambuserdbeere
en countries: Kevin, Narnia
en from-another-deck: dog, Paris
""")
    ),
)
def test_is_left_to_the_table(judge, text, language, ids):
    assert judge_answer(judge, text, language, ids).verdict is Verdict.ASK


@pytest.mark.parametrize(
    ("text", "language", "id", "form", "spelling", "translation"),
    [
        ("the MICE", EN, "animals", "MICE", "mice", "Maus"),
        ("polar-bears", EN, "animals", "POLARBEARS", "polar bears", "Eisbär"),
        ("gray", EN, "colours", "GRAY", "gray", "Grau"),
        ("die fuesse", DE, "body-parts", "FÜSSE", "Füße", "foot"),
        ("bambusstuehle", DE, "furniture", "BAMBUSSTÜHLE", "Bambusstühle", ""),
        ("gray seals", EN, "animals", "GRAYSEALS", "gray seals", "Kegelrobbe"),
        ("oak trees", EN, "trees", "OAKTREES", "oak trees", "Eiche"),
        ("kfz mechanikerin", DE, "jobs", "KFZMECHANIKERIN", "Kfz-Mechanikerin", "mechanic"),
        ("4 gewinnt", DE, "games", "VIERGEWINNT", "Vier gewinnt", "Connect Four"),
        ("king cobra", EN, "predators", "KINGCOBRA", "king cobra", "Königskobra"),
        (
            "Trinidad & Tobago",
            EN,
            "countries",
            "TRINIDADANDTOBAGO",
            "Trinidad and Tobago",
            "Trinidad und Tobago",
        ),
        ("the hague", EN, "cities", "HAGUE", "The Hague", "Den Haag"),
    ],
)
def test_an_answer_is_shown_well_spelled(judge, text, language, id, form, spelling, translation):
    ruling = judge_answer(judge, text, language, [id])
    assert (ruling.form, ruling.spelling, ruling.translation) == (form, spelling, translation)
    assert ruling.categories == (id,)


@pytest.mark.parametrize("slip", ["Girafe", "Girafffe", "Giarffe", "Giraffw", "Girafen"])
def test_one_slip_from_one_answer_is_close(judge, slip):
    ruling = judge_answer(judge, slip, DE, ["animals"])
    assert (ruling.verdict, ruling.spelling, ruling.form) == (Verdict.CLOSE, "Giraffe", "GIRAFFE")


@pytest.mark.parametrize(
    ("text", "language", "ids"),
    list(
        cases("""
en animals: dolfin>dolphin, snaik>snake, lyon>lion, jiraf>giraffe, skwirel>squirrel, dog#>dog
en cities: Londen>London, new yourk>New York
de animals: Schiltkröte>Schildkröte, Ferd>Pferd, Hunt>Hund, Fux>Fuchs, Eisbeer>Eisbär, Ku>Kuh
de food: Katofel>Kartoffel
de furniture: Bambusstul>Bambusstuhl
de animals+lives-in-water: Dälfien>Delfin
""")
    ),
)
def test_a_spelling_by_ear_is_close(judge, text, language, ids):
    typed, meant = text.split(">")
    ruling = judge_answer(judge, typed, language, ids)
    assert (ruling.verdict, ruling.spelling) == (Verdict.CLOSE, meant)


@pytest.mark.parametrize(
    ("text", "ids"),
    [("hose", ["animals"]), ("wombledon", ["animals"]), ("jiraf", ["animals", "lives-in-water"])],
    ids=["an everyday word", "too far", "fits one category of two"],
)
def test_other_near_misses_are_no_slips(judge, text, ids):
    assert judge_answer(judge, text, EN, ids).verdict is Verdict.ASK


def test_a_word_that_is_merely_accepted_is_never_offered(judge):
    assert judge_answer(judge, "Bambusstuhl", DE, ["furniture"]).verdict is Verdict.YES
    assert "Bambusstuhl" not in {a.spelling for a in answers_for(judge, DE, ["furniture"])}


@pytest.mark.parametrize(
    ("text", "ground"),
    [
        ("London", Ground.NAME),
        ("BBC", Ground.ABBREVIATION),
        ("fucking", Ground.BLOCKED),
        ("fucking dog", Ground.BLOCKED),
        ("dog (fucking)", Ground.BLOCKED),
        ("&", Ground.NOT_A_WORD),
        ("", Ground.NOT_A_WORD),
        ("<b>dog</b>", Ground.NOT_A_WORD),
        ("dog" * 100, Ground.NOT_A_WORD),
    ],
)
def test_a_refusal_names_its_rule(judge, text, ground):
    ruling = judge_answer(judge, text, EN, ["animals"])
    assert (ruling.verdict, ruling.ground) == (Verdict.NO, ground)


def test_without_the_filter_a_blocked_word_goes_to_the_table(judge):
    lenient = replace(judge, family_filter=False)
    assert judge_answer(lenient, "fucking", EN, ["animals"]).verdict is Verdict.ASK


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("en animals mouse", "en pets mice", True),
        ("en animals mice", "de pets Mäuse", True),
        ("de animals Maus", "en pets mouse", True),
        ("en colours grey", "en colours gray", True),
        ("en sports swimming", "en ways-to-move swims", True),
        ("de food Nudeln", "de goes-in-soup Nudel", True),
        ("de furniture Bambusstuhl", "de furniture Bambusstühle", True),
        ("en animals blorp", "en animals blorps", True),
        ("en animals turtle", "en pets tortoise", False),
        ("de animals Rind", "de is-brown Rinde", False),
        ("de animals Fisch", "de sports Fischen", False),
        ("en animals bear", "en animals polar bear", False),
    ],
)
def test_named_before(judge, one, other, same):
    def marks(said):
        language, id, text = said.split(maxsplit=2)
        return set(judge_answer(judge, text, Language(language), [id]).identities)

    assert bool(marks(one) & marks(other)) is same


def test_a_house_word_counts_in_its_own_category_and_language(judge):
    words = [HouseWord(EN, "Snorblat", "animals"), HouseWord(EN, "camel", "lives-in-water")]
    home = replace(judge, house=HouseWords(words))
    assert judge_answer(home, "snorblats", EN, ["animals"]).ground is Ground.HOUSE_WORD
    assert judge_answer(home, "snorblat", EN, ["birds"]).verdict is Verdict.ASK
    assert judge_answer(home, "snorblat", DE, ["animals"]).verdict is Verdict.ASK
    pair = ["animals", "lives-in-water"]
    assert judge_answer(home, "camel", EN, pair).verdict is Verdict.YES
    learned = set(answers_for(home, EN, pair)) - set(answers_for(judge, EN, pair))
    assert [answer.spelling for answer in learned] == ["camel"]


def test_loose_answers_and_rare_synonyms_are_graded_up(judge):
    def grade(word, language, id):
        return next(a.grade for a in answers_for(judge, language, [id]) if a.spelling == word)

    assert (grade("squirrel", EN, "has-fur"), grade("squirrel", EN, "pets")) == (1, 3)
    assert grade("Eichhörnchen", DE, "pets") == grade("Bier", DE, "drinks") == 3
    assert grade("Kartoffel", DE, "vegetables") < grade("Erdapfel", DE, "vegetables")


@pytest.mark.parametrize("language", Language)
def test_the_judge_accepts_what_a_computer_may_say(judge, language):
    for card in load_deck(judge.library).cards:
        ids = [card.categories[place].id for place in card.pairs[0]]
        for answer in answers_for(judge, language, ids)[::5]:
            ruling = judge_answer(judge, answer.spelling, language, ids)
            assert (ruling.verdict, ruling.form) == (Verdict.YES, answer.form)
            assert set(ruling.identities) & set(answer.identities)


def test_only_a_leading_article_goes():
    assert strip_article("  To  jump ", EN) == "jump"
    assert strip_article("eine Katze", DE) == "Katze"
    assert [strip_article(text, EN) for text in ("toad", "a", "die cast")] == [
        "toad",
        "a",
        "die cast",
    ]


@given(st.text(max_size=30) | st.text("aeouäß -.(&4", max_size=70), st.sampled_from(Language))
def test_any_text_gets_a_verdict(judge, text, language):
    ruling = judge_answer(judge, text, language, ["animals"])
    assert ruling.verdict is Verdict.NO or (ruling.form and ruling.identities)
