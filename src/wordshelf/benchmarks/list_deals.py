"""How often a word of a 30-word list can be played in a lesson."""

from collections.abc import Iterator

from msgspec import structs

from wordshelf.benchmarks.figure import Figure
from wordshelf.classroom.lessons.conductor import Conductor, list_words, new_lesson, team_counts
from wordshelf.classroom.lessons.model import SchoolClass, Team
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.engine.actions import Refusal
from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.host import Stuck
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

WORDS, TARGET = 30, 1 / 3
_GAMES, _CLASS_LEVEL = 60, 2
_FOUND = 0.75
"""How often a team finds a list word that it could play."""


def sample_list(number: int) -> WordList:
    """Thirty entries of a starter list, taken at random whatever their length."""
    lists = starter_lists(Language.EN)
    whole = lists[number % len(lists)]
    entries = Chance(number, "sample").shuffled(whole.entries)[:WORDS]
    return structs.replace(whole, entries=tuple(entries))


def play(
    game: str, teams: list[Team], number: int, usual: Judge, *, stacked: bool = True
) -> tuple[Match, list[bool]]:
    """One game, and for each of its turns whether it began with a list word to play."""
    lesson = new_lesson(SchoolClass("", "", ()), sample_list(number), game, teams, 45)
    conductor = Conductor(structs.replace(lesson, seed=number))
    judge, setup = conductor.vocabulary.judge(usual), conductor.next_setup()
    seats = tuple(structs.replace(seat, level=_CLASS_LEVEL) for seat in setup.seats)
    match = Match.dealt(conductor.game, structs.replace(setup, seats=seats), judge)
    match = conductor.stack_deck(match, judge) if stacked else match
    chance, turns = Chance(number, "class"), dict[int, bool]()
    while not match.outcome:
        if stacked:
            conductor.enter(match)
            if cue := conductor.cue(match, judge):
                match.replay(cue)
        seat, turn = match.actors[0], match.game.turn(match.state)
        mind = match.mind(seat, judge, favoured=conductor.favoured(match))
        answers = list_words(match.game, match.view(seat), mind)
        if answers and chance.fraction() < _FOUND:
            action = chance.choice(answers).action
        elif decision := match.game.think(match.view(seat), mind):
            action = decision.action
        else:
            raise Stuck("a team does not move")
        turns.setdefault(turn, bool(answers))
        if isinstance(refusal := match.submit(action, judge), Refusal):
            raise Stuck(f"{action} was refused: {refusal}")
    return match, [turns[turn] for turn in turns if turn < match.game.turn(match.state)]


def share(
    game: str, languages: tuple[Language, ...], games: int, judge: Judge, *, stacked: bool = True
) -> float:
    turns: list[bool] = []
    counts = team_counts(game)
    for number in range(games):
        teams = [Team("", (), languages)] * counts[(number + number // 10) % len(counts)]
        turns += play(game, teams, number, judge, stacked=stacked)[1]
    return sum(turns) / len(turns)


def measure(judge: Judge) -> Iterator[Figure]:
    for game in GAME_IDS:
        if find_game(game).teaching.uses_categories:
            continue
        for languages in ((Language.EN,), (Language.DE,), tuple(Language)):
            name = f"{game}, {'+'.join(languages)}: turns with a list word to play"
            found = share(game, languages, _GAMES, judge)
            yield Figure(name, 100 * found, "%", "at least a third", found >= TARGET)
            if len(languages) == 1:
                plain = share(game, languages, _GAMES, judge, stacked=False)
                yield Figure("  with shuffled cards", 100 * plain, "%")
