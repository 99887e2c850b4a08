from collections import Counter

import msgspec
import pytest
from msgspec import structs

from wordshelf.benchmarks.list_deals import play, sample_list, share
from wordshelf.classroom.lessons.conductor import Conductor, list_words, new_lesson
from wordshelf.classroom.lessons.model import Team
from wordshelf.classroom.lessons.register import LESSON, Register, new_class
from wordshelf.classroom.lessons.results import missed, missed_earlier, standings
from wordshelf.classroom.lessons.vocabulary import Vocabulary
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.coach.hints import choose_hint
from wordshelf.engine.match import Match
from wordshelf.engine.record import Record
from wordshelf.engine.replay import record_of, restore
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.games.verba.actions import Pass
from wordshelf.storage.formats import Damaged
from wordshelf.storage.store import Store
from wordshelf.words.judge import Verdict
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

EN, DE = Language
TEAMS = [Team("A", ("a1", "a2", "a3"), (EN, DE)), Team("B", ("b1", "b2"), (DE,))]
CLASS = new_class("5b", ["a1", "a2", "a3", "b1", "b2"])
PAIRS = "dog Hund,cat Katze,cow Kuh,fox Fuchs,owl Eule,hen Huhn,bee Biene,bear Bär,duck Ente"
ANIMALS = WordList("x", "Animals", tuple(Entry(*zip(p.split())) for p in PAIRS.split(",")))


def follow(conductor, match):
    conductor.enter(match)
    if cue := conductor.cue(match):
        match.replay(cue)
    conductor.enter(match)


def lesson_of(game, word_list=ANIMALS, earlier=(), seed=1):
    return structs.replace(new_lesson(CLASS, word_list, game, TEAMS, 30, earlier), seed=seed)


def begin(lesson, usual):
    conductor = Conductor(lesson)
    judge = conductor.vocabulary.judge(usual)
    match = conductor.stack_deck(Match.dealt(conductor.game, conductor.next_setup(), judge), judge)
    follow(conductor, match)
    return conductor, match, judge


def cards_in(value):
    """Every struct with an id, however deep it lies."""
    if hasattr(value, "id"):
        return Counter([value])
    parts = structs.astuple(value) if isinstance(value, msgspec.Struct) else value
    return sum(map(cards_in, parts), Counter()) if isinstance(parts, tuple) else Counter()


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("word_list", [ANIMALS, sample_list(3), WordList("y", "?", ())])
def test_leaning_keeps_every_card_and_the_size_of_each_hand(game, word_list, judge):
    _, match, judge = begin(lesson_of(game, word_list), judge)
    plain = Match.dealt(match.game, match.setup, judge)
    assert cards_in(match.deal) == cards_in(plain.deal) != Counter()
    assert cards_in(match.state) == cards_in(plain.state)
    hands = (match.game.teaching.poster(each.state).hands for each in (match, plain))
    assert len({tuple(map(len, each)) for each in hands}) == 1


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_whole_game_replays_from_its_json(game, judge):
    match, _ = play(game, TEAMS, 1, judge)
    stored = msgspec.json.decode(msgspec.json.encode(record_of(match)), type=Record)
    assert restore(match.game, stored).state == match.state
    assert {each.language for each in match.plays() if each.seat == 1 and each.word} == {DE}


@pytest.mark.parametrize("game", ["verba", "nook"])
def test_a_list_word_is_playable_in_a_third_of_the_turns(game, judge):
    assert share(game, (EN,), 3, judge) >= 1 / 3


@pytest.mark.parametrize("game", ["verba", "nook"])
def test_a_missed_word_is_dealt_first_and_the_hint_leads_to_the_list(game, judge):
    last = Conductor(lesson_of(game))
    last.score_writing(EN, range(8), range(8), (5, 5))
    conductor, match, judge = begin(lesson_of(game, earlier=[last.lesson]), judge)
    mind = match.mind(0, judge, favoured=conductor.favoured(match))
    assert "DUCK" in [each.form for each in list_words(match.game, match.view(0), mind)]
    hint = choose_hint(match.game.suggest(match.view(0), mind), Tier.EVERYDAY, mind.favoured)
    assert conductor.vocabulary.find(hint.form, EN) is not None
    assert conductor.words_to_write()[0] == 8


def test_missed_words_are_found_in_an_edited_list_and_forgotten_once_used():
    first, second = Conductor(lesson_of("verba")), Conductor(lesson_of("nook"))
    first.score_writing(EN, range(7), range(7), (1, 0))
    second.score_writing(EN, [7, 8], [7], (1, 0))
    edited = WordList("z", "More", (Entry(("ant",), ("Ameise",)), *ANIMALS.entries[7:]))
    assert missed_earlier(edited, [lesson_of("verba"), first.lesson]) == (1, 2)
    assert missed_earlier(edited, [second.lesson, first.lesson]) == (2,)


def test_language_and_spokesperson_change_with_each_turn(judge):
    conductor, match, judge = begin(lesson_of("verba"), judge)
    mind = match.mind(0, judge, favoured=conductor.favoured(match))
    action, turns = list_words(match.game, match.view(0), mind)[0].action, []
    for _ in range(4):
        seat = match.actors[0]
        turns.append((conductor.spokesperson(seat), *match.state.rules.languages))
        match.submit(Pass(seat) if turns[1:] else action, judge)
        follow(conductor, match)
    assert turns[:3] == [("a1", EN), ("b1", DE), ("a2", DE)]
    assert len(missed(conductor.lesson)) == len(ANIMALS.entries) - 1


def test_the_list_overrules_the_dictionary_and_the_filter(judge):
    lexicon = judge.library.lexicon(EN)
    blocked = lexicon.form(int((lexicon.tier == Tier.BLOCKED).argmax())).lower()
    words = ("zorblat", "London", blocked)
    taught = Vocabulary(WordList("x", "", (Entry(words, ("Wort",)),))).judge(judge)
    for word in words:
        assert judge.word(word, EN).verdict is not Verdict.YES
        assert taught.word(word, EN).verdict is Verdict.YES


def test_equal_totals_share_a_place():
    conductor = Conductor(lesson_of("verba"))
    conductor.score_writing(EN, [0], [0], (1, 0))
    conductor.correct(1, 1)
    assert [place for place, _ in standings(conductor.lesson)] == [1, 1]


def test_a_lesson_is_stored_whole_and_one_that_does_not_fit_is_damaged(judge):
    conductor, match, _ = begin(lesson_of("nook"), judge)
    conductor.note(match, "der Bär")
    conductor.correct(1, -2)
    conductor.score_writing(DE, [1, 2], [2], (1, 0))
    data = LESSON.encode(conductor.lesson)
    assert LESSON.encode(LESSON.decode(data)) == data
    assert {2, 7}.isdisjoint(missed(LESSON.decode(data)))
    with pytest.raises(Damaged):
        LESSON.decode(data.replace(b'"known":[2]', b'"known":[99]'))


def test_a_class_goes_with_its_spare_and_damaged_copies_and_no_other(home):
    store, other = Store(), new_class("6a", ["x", "y"])
    register, lesson = Register(store), lesson_of("verba")
    for each in (CLASS, CLASS, other):
        register.keep_class(each)
        register.keep_lesson(lesson)
    store.documents.disk.wait()
    folder = home / "data/classes" / CLASS.id
    for path in folder.rglob("*.json"):
        path.write_text("a1 {")
    assert (register.classes(), register.lessons(CLASS.id)) == ([CLASS, other], [lesson])
    assert {".bak", ".damaged-1"} == {path.suffix for path in folder.rglob("*.json*")}
    register.delete_class(CLASS.id)
    assert not folder.exists()
    assert register.classes() == [other]
