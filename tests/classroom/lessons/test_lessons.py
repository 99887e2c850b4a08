import errno
from collections import Counter
from itertools import cycle
from pathlib import Path

import msgspec
import pytest
from msgspec import structs

from wordshelf.benchmarks.list_deals import play, sample_list, share
from wordshelf.classroom.knowledge import Help, word_of
from wordshelf.classroom.lessons.conductor import Conductor, list_words, new_lesson
from wordshelf.classroom.lessons.model import Group, Team, Writing
from wordshelf.classroom.lessons.register import LESSON, Register, new_class
from wordshelf.classroom.lessons.results import standings, unused
from wordshelf.classroom.lessons.vocabulary import Vocabulary
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.classroom.records import Attempt, Records
from wordshelf.classroom.team_games import team_lesson
from wordshelf.coach.hints import choose_hint
from wordshelf.engine.actions import Refusal
from wordshelf.engine.match import Match
from wordshelf.engine.record import Record
from wordshelf.engine.replay import record_of, restore
from wordshelf.games.buecherwurm.actions import Choose
from wordshelf.games.buecherwurm.cards import Topic
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.games.verba.actions import Pass
from wordshelf.storage.formats import Damaged
from wordshelf.storage.store import Store
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.judge import Verdict
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

EN, DE = Language
TEAMS = [Team("A", ("a1", "a2", "a3"), (EN, DE)), Team("B", ("b1", "b2"), (DE,))]
CLASS = new_class("5b", ["a1", "a2", "a3", "b1", "b2"])
PAIRS = "dog Hund,cat Katze,cow Kuh,fox Fuchs,owl Eule,hen Huhn,bee Biene,bear Bär,duck Ente"
ANIMALS = WordList("x", "Animals", tuple(Entry(*zip(p.split())) for p in PAIRS.split(",")))


def follow(conductor, match, judge):
    conductor.enter(match)
    while cue := conductor.cue(match, judge):
        match.replay(cue)
    conductor.enter(match)


def lesson_of(game, word_list=ANIMALS, teams=TEAMS, seed=1, **more):
    return structs.replace(new_lesson(CLASS, word_list, game, teams, 30), seed=seed, **more)


def begin(lesson, usual):
    conductor = Conductor(lesson)
    judge = conductor.vocabulary.judge(usual)
    match = conductor.stack_deck(Match.dealt(conductor.game, conductor.next_setup(), judge), judge)
    follow(conductor, match, judge)
    return conductor, match, judge


def cards_in(value):
    """Every card that a seat can hold, however deep it lies."""
    if hasattr(value, "id") and not isinstance(value, Topic):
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
    conductor, match, judge = begin(lesson_of(game, missed_before=(8,)), judge)
    mind = match.mind(0, judge, favoured=conductor.favoured(match))
    assert "DUCK" in [each.form for each in list_words(match.game, match.view(0), mind)]
    hint = choose_hint(match.game.suggest(match.view(0), mind), Tier.EVERYDAY, mind.favoured)
    assert conductor.vocabulary.find(hint.form, EN) is not None


def test_what_pupils_missed_comes_first_and_else_what_no_game_has_used(judge):
    store, step = Store(), Step(Activity.TEAM_GAME, EN, game="nook")
    edited = structs.replace(ANIMALS, entries=(Entry(("ant",), ("Ameise",)), *ANIMALS.entries[7:]))
    plan = Plan(edited, (), (step,), (Group("A", ("a1",)), Group("B", ("b1",))))
    assert team_lesson(store, plan, step, CLASS).missed_before == ()
    conductor, match, _ = begin(lesson_of("nook"), judge)
    conductor.note(match, "bear")
    Register(store).keep_lesson(conductor.lesson)
    assert team_lesson(store, plan, step, CLASS).missed_before == (0, 2)
    missed = Attempt("a2", word_of(edited.entries[1], EN), "beer", False, Help.NONE, 1e9)
    Records.of_class(store, CLASS.id).add([missed])
    assert team_lesson(store, plan, step, CLASS).missed_before == (1,)


def in_sections(word_list, *topics):
    entries = zip(word_list.entries, cycle(topics), strict=False)
    return structs.replace(
        word_list, entries=tuple(structs.replace(e, topic=t) for e, t in entries)
    )


@pytest.mark.parametrize("seed", range(6))
def test_every_turn_of_buecherwurm_has_a_list_word_to_play(seed, judge):
    word_list = in_sections(ANIMALS if seed % 2 else sample_list(seed), "Unit 1", "Unit 2")
    teams = [*TEAMS, *[Team("C", (), (EN,))] * 3]
    conductor, match, judge = begin(lesson_of("buecherwurm", word_list, teams, seed), judge)
    for _ in range(80):
        if match.outcome:
            break
        seat = match.actors[0]
        if match.game.teaching.poster(match.state).choosing:
            action = Choose(seat, match.state.board.choices[-1])
        else:
            mind = match.mind(seat, judge, favoured=conductor.favoured(match))
            action = list_words(match.game, match.view(seat), mind)[0].action
        assert not isinstance(match.submit(action, judge), Refusal)
        follow(conductor, match, judge)
    assert match.outcome
    stored = msgspec.json.decode(msgspec.json.encode(record_of(match)), type=Record)
    assert restore(match.game, stored).state == match.state


@pytest.mark.parametrize(
    ("topic", "last"),
    [("", "A word from our list"), ("Unit 3", "A word from Unit 3"), ("Farm", "Farm")],
)
def test_a_name_that_is_no_category_is_not_asked_as_one(topic, last, judge):
    entries = (*ANIMALS.entries, Entry(("although",), ("obwohl",)))
    word_list = in_sections(WordList("x", "Green Book", entries), topic)
    _, match, _ = begin(lesson_of("buecherwurm", word_list), judge)
    *found, asked_last = [topic for book in match.deal.books for topic in book.topics]
    assert asked_last.en == last
    assert bool(found) == (topic != "Farm")
    assert all(each.id in load_deck(judge.library).categories for each in found)


def test_each_team_of_nook_is_dealt_another_word(judge):
    words = ("so", "garden", "window", "pencil", "orange", "rabbit")
    word_list = WordList("x", "", tuple(Entry((word,), ()) for word in words))
    _, match, _ = begin(lesson_of("nook", word_list, [Team("", (), (EN,))] * 5), judge)
    hands = match.game.teaching.poster(match.state).hands
    nearest = [max(words, key=lambda word: len(set(word.upper()) & set(hand))) for hand in hands]
    assert len(set(nearest) - {"so"}) >= 4


def test_a_move_writes_no_list(judge, home):
    store, (conductor, match, _) = Store(), begin(lesson_of("nook"), judge)
    for word in ("dog", "cat"):
        conductor.note(match, word)
        Register(store).keep_lesson(conductor.lesson)
    store.documents.disk.wait()
    assert len([p for p in home.glob("data/**/*.json*") if b"Biene" in p.read_bytes()]) == 1
    assert Register(Store()).lesson(CLASS.id, conductor.lesson.id).word_list == ANIMALS


def test_a_deleted_pupil_is_in_no_lesson_or_group(home):
    store = Store()
    register, school_class = Register(store), structs.replace(CLASS, groups=(Group("A", ("a2",)),))
    for _ in range(2):
        register.keep_class(school_class)
        register.keep_lesson(lesson_of("verba", id="one"))
    register.rename_pupils(structs.replace(school_class, pupils=("a1", "a3")), {"a2": None})
    store.documents.disk.wait()
    assert not any(b'"a2"' in path.read_bytes() for path in home.glob("data/**/*.json*"))
    assert register.lesson(CLASS.id, "one").teams[0].members == ("a1", "a3")


def test_language_and_spokesperson_change_with_each_turn(judge):
    conductor, match, judge = begin(lesson_of("verba"), judge)
    mind = match.mind(0, judge, favoured=conductor.favoured(match))
    action, turns = list_words(match.game, match.view(0), mind)[0].action, []
    for _ in range(4):
        seat = match.actors[0]
        turns.append((conductor.spokesperson(seat), *match.state.rules.languages))
        match.submit(Pass(seat) if turns[1:] else action, judge)
        follow(conductor, match, judge)
    assert turns[:3] == [("a1", EN), ("b1", DE), ("a2", DE)]
    assert len(unused(conductor.lesson)) == len(ANIMALS.entries) - 1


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
    conductor.lesson.writings.append(Writing(EN, (0,), (0,), (1, 0)))
    conductor.correct(1, 1)
    assert [place for place, _ in standings(conductor.lesson)] == [1, 1]


def test_a_lesson_is_stored_whole_and_one_that_does_not_fit_is_damaged(judge):
    conductor, match, _ = begin(lesson_of("nook"), judge)
    conductor.note(match, "der Bär")
    conductor.correct(1, -2)
    conductor.lesson.writings.append(Writing(DE, (1, 2), (2,), (1, 0)))
    data = LESSON.encode(conductor.lesson)
    assert LESSON.encode(LESSON.decode(data)) == data
    assert {2, 7}.isdisjoint(unused(LESSON.decode(data)))
    with pytest.raises(Damaged):
        LESSON.decode(data.replace(b'"team":0', b'"team":9'))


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
    assert (register.classes(), len(register.lessons(CLASS.id))) == ([CLASS, other], 1)
    assert {".bak", ".damaged-1"} <= {path.suffix for path in folder.rglob("*.json*")}
    register.delete_class(CLASS.id)
    assert not folder.exists()
    assert register.classes() == [other]


def test_a_new_class_is_listed_while_the_folder_is_read_only(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    store, school_class = Store(), new_class("5b", ("Ada", "Ben"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", refuse)
        Register(store).keep_class(school_class)
        store.documents.disk.wait()
        assert (store.documents.disk.error.errno, Register(store).classes()) == (
            errno.EROFS,
            [school_class],
        )
    store.documents.disk.retry()
    store.documents.disk.wait()
    assert Register(Store()).classes() == [school_class]
