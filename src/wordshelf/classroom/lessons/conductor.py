"""Runs a lesson's games: the deal, whose turn it is in which language, and the tally."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from wordshelf.classroom.lessons.categories import lesson_categories
from wordshelf.classroom.lessons.model import (
    MOST_TEAMS,
    Lesson,
    Note,
    Round,
    SchoolClass,
    Team,
    Use,
)
from wordshelf.classroom.lessons.results import unused
from wordshelf.classroom.lessons.vocabulary import Vocabulary
from wordshelf.classroom.lists.model import WordList
from wordshelf.engine.actions import Cue, Played
from wordshelf.engine.chance import Chance
from wordshelf.engine.game import AnyGame
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind, Suggestion
from wordshelf.engine.replay import record_of
from wordshelf.engine.setup import Seat, Setup, fresh_seed
from wordshelf.engine.teaching import WantedWords
from wordshelf.games.catalogue import find_game
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language, tidy

_MOST_WANTED = 120
"""Of a longer list, the cards lean toward so many words, the missed ones first."""


def team_counts(game: str) -> list[int]:
    return [count for count in find_game(game).seat_counts if 2 <= count <= MOST_TEAMS]


def new_lesson(
    school_class: SchoolClass,
    word_list: WordList,
    game: str,
    teams: Sequence[Team],
    minutes: int,
) -> Lesson:
    return Lesson(
        id=secrets.token_hex(6),
        class_id=school_class.id,
        class_name=school_class.name,
        began=time.time(),
        game=game,
        word_list=word_list,
        teams=list(teams),
        minutes=minutes,
        seconds_left=60.0 * minutes,
        seed=fresh_seed(),
    )


def list_words(game: AnyGame, view: Any, mind: Mind) -> list[Suggestion]:
    """The favoured words that a seat can play now."""
    found = (each for each in game.suggest(view, mind) if each.form in mind.favoured)
    return sorted(found, key=lambda each: each.form)


class Conductor:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.game = lesson, find_game(lesson.game)
        self.vocabulary = Vocabulary(lesson.word_list)

    def next_setup(self) -> Setup:
        lesson, number = self.lesson, len(self.lesson.rounds)
        first = [team.languages[0] for team in lesson.teams]
        seats = (
            Seat(team.name, language=team.languages[0] if self.game.has_seat_languages else None)
            for team in lesson.teams
        )
        return Setup(
            lesson.game,
            max(first, key=first.count),
            tuple(seats),
            Chance(lesson.seed, "game", number).seed(),
            {**self.game.teaching.options, **lesson.options},
            first=number % len(first),
            mode=f"lesson:{lesson.class_id}/{lesson.id}",
        )

    def stack_deck(self, match: Match, judge: Judge) -> Match:
        lesson, wanted = self.lesson, self._wanted_words()
        if self.game.teaching.uses_categories:
            name, chance = lesson.word_list.name, Chance(match.setup.seed, "categories")
            categories = lesson_categories(judge, wanted, name, len(lesson.cards), chance)
            wanted = replace(wanted, categories=categories)
        deal = self.game.teaching.stack_deck(match.setup, match.deal, judge, wanted)
        return Match(self.game, match.setup, deal)

    def enter(self, match: Match) -> None:
        """Bring the lesson's tally in line with its game."""
        self._enter(match, self._notes(match))

    def cue(self, match: Match, judge: Judge) -> Cue | None:
        """For a turn that has begun and has had none."""
        if len(match.actors) != 1:
            return None
        seat = match.actors[0]
        if self._last_cue(match) == (seat, self.game.turn(match.state)):
            return None
        wanted, language = self._wanted_words(), self.language(match, seat)
        then = wanted.language(seat, self._turns(match)[seat] + 1)
        cue = Cue(
            seat, language, self.game.teaching.next_draws(match.state, wanted, language, then)
        )
        return self.game.teaching.answerable(match.state, cue, judge, wanted)

    def language(self, match: Match, team: int) -> Language:
        languages = self.lesson.teams[team].languages
        return languages[self._turns(match)[team] % len(languages)]

    def spokesperson(self, team: int) -> str:
        members = self.lesson.teams[team].members
        turns = sum(sum(each.turns[team : team + 1]) for each in self.lesson.rounds)
        return members[turns % len(members)] if members else ""

    def favoured(self, match: Match) -> frozenset[str]:
        """The list's forms in the language of the turn."""
        languages = {self.language(match, seat) for seat in match.actors}
        return frozenset(form for each in languages for form in self.vocabulary.forms(each))

    def note(self, match: Match, text: str) -> Use | None:
        """The word goes to the latest spoken answer that it fits, or else to the turn's team."""
        if not (text := tidy(text)):
            return None
        notes = self._notes(match)
        note = self._naming(match, text, {each.move for each in notes})
        if note is None:
            team = next(iter(match.actors), match.log[-1].action.seat if match.log else 0)
            note = Note(team, self.language(match, team), text)
        self._enter(match, (*notes, note))
        return self._use_of(note)

    def correct(self, team: int, points: int) -> None:
        self.lesson.corrections.append((team, points))

    def _wanted_words(self) -> WantedWords:
        lesson, left = self.lesson, unused(self.lesson)
        urgent = set(left).intersection(lesson.missed_before) or set(left)
        forms, first = {}, set[str]()
        for language, places in self.vocabulary.places.items():
            wanted = self.vocabulary.forms(language)
            pressing = {form for form in wanted if not urgent.isdisjoint(places[form])}
            forms[language] = sorted(wanted, key=lambda form: form not in pressing)[:_MOST_WANTED]
            first |= pressing
        return WantedWords(forms, frozenset(first), tuple(team.languages for team in lesson.teams))

    def _turns(self, match: Match) -> tuple[int, ...]:
        turn = self.game.turn
        ended = [
            e.action.seat for e in match.log if turn(e.step.state.state) > turn(e.before.state)
        ]
        return tuple(map(ended.count, range(len(match.setup.seats))))

    def _last_cue(self, match: Match) -> tuple[int, int] | None:
        cues = (entry for entry in reversed(match.log) if isinstance(entry.action, Cue))
        return next(((cue.action.seat, self.game.turn(cue.before.state)) for cue in cues), None)

    def _is_entered(self, match: Match) -> bool:
        return any(each.record.setup.seed == match.setup.seed for each in self.lesson.rounds[-1:])

    def _notes(self, match: Match) -> tuple[Note, ...]:
        """Without those whose answer was undone."""
        notes = self.lesson.rounds[-1].notes if self._is_entered(match) else ()
        return tuple(note for note in notes if note.move is None or note.move < len(match.log))

    def _naming(self, match: Match, text: str, named: set[int | None]) -> Note | None:
        for move in reversed(range(len(match.log))):
            for event in match.log[move].step.events:
                if not isinstance(event, Played) or event.word or move in named:
                    continue
                if self.game.teaching.may_have_said(event, text):
                    return Note(event.seat, event.language, text, move)
        return None

    def _use_of(self, note: Note) -> Use:
        use = self._use(note.team, note.language, note.text)
        if use.entry is None and note.move is None:
            other = self._use(note.team, note.language.other, note.text)
            use = use if other.entry is None else other
        return structs.replace(use, played=note.move is not None)

    def _use(self, team: int, language: Language, spelling: str, translation: str = "") -> Use:
        entry = self.vocabulary.find(spelling, language)
        if entry is not None:
            translation = self.vocabulary.translation(entry, language)
        return Use(team, language, spelling, translation, entry)

    def _enter(self, match: Match, notes: tuple[Note, ...]) -> None:
        start, now = (self.game.scores(each.state) for each in (match.opening, match.position))
        sign = -1 if self.game.lowest_wins else 1
        played = (
            self._use(play.seat, play.language, play.spelling or play.word, play.translation)
            for play in match.plays()
            if play.word
        )
        entered = Round(
            record_of(match),
            tuple(sign * (after - before) for before, after in zip(start, now, strict=True)),
            self._turns(match),
            (*played, *map(self._use_of, notes)),
            notes,
        )
        if self._is_entered(match):
            self.lesson.rounds.pop()
        self.lesson.rounds.append(entered)
