"""Bücherwurm's texts, and the way to its table."""

from typing import TYPE_CHECKING

from wordshelf.ui.games.buecherwurm.faces import Cover
from wordshelf.ui.games.presenter import Presenter, seconds_label
from wordshelf.ui.i18n import tr
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.engine.actions import Refusal
    from wordshelf.engine.setup import Option
    from wordshelf.ui.printing.cards import PrintedLetter
    from wordshelf.ui.table.guide import Script
    from wordshelf.ui.table.table import Table
    from wordshelf.words.judge import Judge
    from wordshelf.words.library import Library


class BuecherwurmPresenter(Presenter):
    id = "buecherwurm"
    title = "Bücherwurm"
    cover = Cover()
    has_letter_cards = True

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

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            ("1, 2, 3", tr("buecherwurm", "Choose a category or a pair")),
            (
                tr("buecherwurm", "One letter, then Enter"),
                tr("buecherwurm", "Play that card for a word said aloud"),
            ),
            (
                tr("buecherwurm", "Ctrl+P"),
                tr("buecherwurm", "Change the category, leave a race, or keep your cards"),
            ),
            (
                tr("buecherwurm", "Space, digits"),
                tr("buecherwurm", "Buzzers: each seat shows its own"),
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

    def score_label(self, score: int) -> str:
        return tr("buecherwurm", "%n card(s) left", None, score)

    def value_label(self, value: int) -> str:
        return tr("buecherwurm", "%n card(s)", None, value)

    def explain(self, refusal: "Refusal") -> str:
        from wordshelf.ui.games.buecherwurm.sentences import explain

        return explain(refusal)

    def letter_cards(self, language: Language, library: "Library") -> list["PrintedLetter"]:
        from wordshelf.games.buecherwurm.cards import COPIES
        from wordshelf.ui.printing.cards import PrintedLetter

        return [PrintedLetter(face) for face, copies in COPIES.items() for _ in range(copies)]

    def table_type(self) -> type["Table"]:
        from wordshelf.ui.games.buecherwurm.table import BuecherwurmTable

        return BuecherwurmTable

    def guide(self, language: Language, judge: "Judge") -> "Script":
        from wordshelf.ui.games.buecherwurm.guide import script

        return script(language, judge)


PRESENTER = BuecherwurmPresenter()
