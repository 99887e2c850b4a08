"""A sentence for every refusal."""

from wordshelf.engine.actions import Refusal, Why
from wordshelf.present.language import tr
from wordshelf.present.presenter import Presenter
from wordshelf.words.judge import Ground


def explain(refusal: Refusal, presenter: Presenter) -> str:
    if not isinstance(refusal.reason, Why | Ground):
        return presenter.explain(refusal)
    sentences: dict[str, str] = {
        Why.GAME_OVER: tr("present", "The game is over."),
        Why.NOT_YOUR_TURN: tr("present", "It is not your turn."),
        Why.NOT_NOW: tr("present", "That is not possible just now."),
        Why.VOTE_OPEN: tr("present", "The table is still voting."),
        Why.VOTE_USED: tr("present", "“{word}” would need a vote, and you get only one a turn."),
        Why.VOTED_DOWN: tr("present", "The table says that “{word}” does not count."),
        Why.NOT_YOUR_SEAT: tr("present", "That is not your seat."),
        Why.RUNNER_ONLY: tr("present", "That can only be done at the laptop."),
        Why.HOST_ONLY: tr("present", "Only Wordshelf itself can do that."),
        Why.TOO_LATE: tr("present", "Too late: the game has moved on."),
        Why.PAUSED: tr("present", "The game is paused."),
        Why.OWN_WORD: tr("present", "The others decide on your word."),
        Why.VOTE_BEGUN: tr("present", "Someone has voted already."),
        Why.FOLLOW_NOTE: tr("present", "Follow the note for now. You can play freely afterwards."),
        Why.SEAT_COUNT: tr("present", "This game takes {fewest} to {most} players."),
        Why.SEAT_LANGUAGE: tr("present", "In this game everyone plays in the same language."),
        Why.BAD_OPTION: tr("present", "The house rule “{option}” has a value that it cannot have."),
        Ground.SLIP: tr("present", "Did you mean {word}?"),
        Ground.NAME: tr("present", "That is a name, and names do not count."),
        Ground.ABBREVIATION: tr("present", "That is an abbreviation, and those do not count."),
        Ground.BLOCKED: tr("present", "The family filter does not allow that word."),
        Ground.NOT_A_WORD: tr("present", "A word is made of letters alone."),
    }
    return sentences[refusal.reason].format_map(refusal.details)
