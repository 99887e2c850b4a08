"""A sentence for every refusal."""

from wordshelf.engine.actions import Refusal, Why
from wordshelf.ui.games.presenter import Presenter
from wordshelf.ui.i18n import tr
from wordshelf.words.judge import Ground


def explain(refusal: Refusal, presenter: Presenter) -> str:
    if not isinstance(refusal.reason, Why | Ground):
        return presenter.explain(refusal)
    sentences: dict[str, str] = {
        Why.GAME_OVER: tr("table", "The game is over."),
        Why.NOT_YOUR_TURN: tr("table", "It is not your turn."),
        Why.NOT_NOW: tr("table", "That is not possible just now."),
        Why.VOTE_OPEN: tr("table", "The table is still voting."),
        Why.VOTE_USED: tr("table", "“{word}” would need a vote, and you get only one a turn."),
        Why.VOTED_DOWN: tr("table", "The table says that “{word}” does not count."),
        Why.SEAT_COUNT: tr("table", "This game takes {fewest} to {most} players."),
        Why.SEAT_LANGUAGE: tr("table", "In this game everyone plays in the same language."),
        Why.BAD_OPTION: tr("table", "The house rule “{option}” has a value that it cannot have."),
        Ground.SLIP: tr("table", "Did you mean {word}?"),
        Ground.NAME: tr("table", "That is a name, and names do not count."),
        Ground.ABBREVIATION: tr("table", "That is an abbreviation, and those do not count."),
        Ground.BLOCKED: tr("table", "The family filter does not allow that word."),
        Ground.NOT_A_WORD: tr("table", "A word is made of letters alone."),
    }
    return sentences[refusal.reason].format_map(refusal.details)
