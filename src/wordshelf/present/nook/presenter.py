"""My Book Nook's name, rules and house rules in words."""

from typing import TYPE_CHECKING

from wordshelf.present.language import tr
from wordshelf.present.nook.commands import COMMANDS
from wordshelf.present.presenter import Presenter

if TYPE_CHECKING:
    from wordshelf.engine.actions import Refusal
    from wordshelf.engine.setup import Option


class NookPresenter(Presenter):
    id = "nook"
    title = "My Book Nook"
    commands = COMMANDS
    has_tutorial = True

    def tagline(self) -> str:
        return tr("nook", "Spell words with books and decorate your shelf.")

    def facts(self) -> str:
        return tr("nook", "1–5 players · 20 min")

    def rules(self) -> list[tuple[str, str]]:
        from wordshelf.games.nook.state import DISCARD_PENALTY, HAND_LIMIT

        aim = tr(
            "nook",
            "Every book is a letter. Fill your shelves with words, put a Decoration beside "
            "each, and collect the most points.",
        )
        turn = tr(
            "nook",
            "Either shelve a word from your hand, which brings you new books, or take 2 cards "
            "from the markets or the decks. Afterwards you may keep {limit} books.",
        )
        words = tr(
            "nook",
            "Dictionary words of 2 to 10 books, but no names or abbreviations. A star is a wild "
            "for any letter. In German, A, O and U also serve as Ä, Ö and Ü, and ß is SS.",
        )
        points = tr(
            "nook",
            "The longer a word, the more its Ambience card is worth. Add the numbers on its "
            "spines, and its Decoration if the condition is met. Decorations can be moved at any "
            "time; those without a word score nothing.",
        )
        end = tr(
            "nook",
            "Once someone has four words, the round is finished and one more is played. Then "
            "everyone decorates and counts. A tie goes to the nook with fewer wilds.",
        )
        alone = tr(
            "nook",
            "Each discarded book costs {cost} points, and one last turn follows your fourth "
            "word. In the Challenge your turns are limited, too.",
        )
        return [
            (tr("nook", "The aim"), aim),
            (tr("nook", "Your turn"), turn.format(limit=HAND_LIMIT)),
            (tr("nook", "Which words count"), words),
            (tr("nook", "Points"), points),
            (tr("nook", "The end"), end),
            (tr("nook", "Playing alone"), alone.format(cost=DISCARD_PENALTY)),
        ]

    def first_seat_label(self) -> str:
        return tr("nook", "Who last bought a book?")

    def option_label(self, option: "Option") -> str:
        return {
            "as_printed": tr("nook", "English deck as printed (few Rs)"),
            "open_hands": tr("nook", "Hands lie face up"),
            "challenge": tr("nook", "Challenge (when playing alone)"),
            "bonus": tr("nook", "Head start"),
        }[option.key]

    def choice_label(self, option: "Option", value: int) -> str:
        if option.key == "challenge":
            return tr("nook", "%n turn(s)", None, value) if value else tr("nook", "No limit")
        return self.score_label(value)

    def score_label(self, score: int) -> str:
        from wordshelf.present.nook.sentences import points_label

        return points_label(score)

    def value_label(self, value: int) -> str:
        return self.score_label(value)

    def explain(self, refusal: "Refusal") -> str:
        from wordshelf.present.nook.sentences import explain

        return explain(refusal)

    def card_name(self, face: str) -> str:
        from wordshelf.present.nook.sentences import letter_name

        return letter_name(face)


PRESENTER = NookPresenter()
