"""Bücherwurm's name, rules and house rules in words."""

from typing import TYPE_CHECKING

from wordshelf.present.buecherwurm.commands import COMMANDS
from wordshelf.present.language import tr
from wordshelf.present.presenter import Presenter, seconds_label

if TYPE_CHECKING:
    from wordshelf.engine.actions import Refusal
    from wordshelf.engine.setup import Option


class BuecherwurmPresenter(Presenter):
    id = "buecherwurm"
    title = "Bücherwurm"
    commands = COMMANDS
    has_tutorial = True

    def tagline(self) -> str:
        return tr("buecherwurm", "Name a word for the category before time runs out.")

    def facts(self) -> str:
        return tr("buecherwurm", "2–10 players · 10 min")

    def rules(self) -> list[tuple[str, str]]:
        return [
            (
                tr("buecherwurm", "The aim"),
                tr("buecherwurm", "Be the first to get rid of all your letter cards."),
            ),
            (
                tr("buecherwurm", "Your turn"),
                tr(
                    "buecherwurm",
                    "Name a word that fits the category and starts with one of your letters. "
                    "Type it, or click the card, say the word aloud and press Enter. "
                    "A card such as C/K offers each of its letters, and the star any. "
                    "No word counts twice, not even as a plural or a translation.",
                ),
            ),
            (
                tr("buecherwurm", "Stuck?"),
                tr(
                    "buecherwurm",
                    "Change the category: you choose from a new card, and the next player "
                    "answers first. When your time is up, you have to. If nobody plays a card "
                    "for three categories per player, everyone may swap one.",
                ),
            ),
            (
                tr("buecherwurm", "Quiz"),
                tr(
                    "buecherwurm",
                    "Whoever chooses the category sits out, and the others race. Press your "
                    "buzzer and begin your answer within two seconds. A miss puts you out until "
                    "the next category; a hit lets you choose it.",
                ),
            ),
            (
                tr("buecherwurm", "Fast"),
                tr(
                    "buecherwurm",
                    "Play one card after another, until the next player cuts in with a word or "
                    "a change of category. Then it is their run.",
                ),
            ),
            (
                tr("buecherwurm", "Challenging"),
                tr("buecherwurm", "Two categories are chosen, and every word must fit both."),
            ),
        ]

    def first_seat_label(self) -> str:
        return tr("buecherwurm", "Most bookish (chooses first)")

    def option_label(self, option: "Option") -> str:
        return {
            "quiz": tr("buecherwurm", "Quiz: everyone races"),
            "fast": tr("buecherwurm", "Fast: play on until you are cut off"),
            "challenging": tr("buecherwurm", "Challenging: two categories at once"),
            "seconds": tr("buecherwurm", "Time to think"),
            "cards": tr("buecherwurm", "Letter cards"),
            "minutes": tr("buecherwurm", "Time limit"),
            "open_hands": tr("buecherwurm", "Hands lie face up"),
            "spoken": tr("buecherwurm", "Answers may be said aloud"),
            "once_a_game": tr("buecherwurm", "A word counts only once a game"),
            "swap": tr("buecherwurm", "Swap a card when everyone is stuck"),
            "head_start": tr("buecherwurm", "Three seconds’ head start in Fast"),
        }[option.key]

    def choice_label(self, option: "Option", value: int) -> str:
        if option.key == "seconds":
            return seconds_label(value)
        if option.key == "minutes":
            return seconds_label(60 * value) if value else tr("buecherwurm", "No limit")
        return self.value_label(value)

    def presets(self) -> list[tuple[str, dict[str, int]]]:
        both = {"seconds": 10, "cards": 6, "minutes": 0, "once_a_game": 1, "open_hands": 0}
        return [
            (tr("buecherwurm", "Recommended"), {**both, "swap": 1, "head_start": 1}),
            (tr("buecherwurm", "As printed"), {**both, "swap": 0, "head_start": 0}),
        ]

    def explain(self, refusal: "Refusal") -> str:
        from wordshelf.present.buecherwurm.sentences import explain

        return explain(refusal)

    def card_name(self, face: str) -> str:
        from wordshelf.present.buecherwurm.sentences import card_name

        return card_name(face)


PRESENTER = BuecherwurmPresenter()
