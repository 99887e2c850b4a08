"""Verba's name, rules and house rules in words."""

from typing import TYPE_CHECKING

from wordshelf.present.language import tr
from wordshelf.present.presenter import Presenter, seconds_label
from wordshelf.present.verba.commands import COMMANDS

if TYPE_CHECKING:
    from wordshelf.engine.actions import Refusal
    from wordshelf.engine.setup import Option


class VerbaPresenter(Presenter):
    id = "verba"
    title = "Verba"
    commands = COMMANDS
    has_tutorial = True

    def tagline(self) -> str:
        return tr("verba", "Turn the word on the table into a new one.")

    def facts(self) -> str:
        return tr("verba", "2–8 players · 20 min")

    def rules(self) -> list[tuple[str, str]]:
        return [
            (
                tr("verba", "The aim"),
                tr(
                    "verba",
                    "Be the first to get rid of your hand and your stock. The more cards a move "
                    "uses, the better.",
                ),
            ),
            (
                tr("verba", "Your move"),
                tr(
                    "verba",
                    "Make a new word from the one on the table: slip letters in anywhere, or "
                    "cover letters with different ones. Type the word, or click or drag the "
                    "cards. Afterwards your hand is refilled.",
                ),
            ),
            (
                tr("verba", "Special cards"),
                tr(
                    "verba",
                    "A joker becomes any letter for good. A white card removes a letter. An "
                    "anagram card lets you put the letters in a new order. You can combine them "
                    "all in one move.",
                ),
            ),
            (
                tr("verba", "Which words count"),
                tr(
                    "verba",
                    "Dictionary words in any form, and single letters. Names, abbreviations and "
                    "words from earlier in the game do not. In German, A, O and U can be laid as"
                    " Ä, Ö and Ü, and ß is SS.",
                ),
            ),
            (
                tr("verba", "Stuck?"),
                tr(
                    "verba",
                    "Pass. Once everyone has passed, the word is cleared, and whoever changed it"
                    " last opens a new one. If nobody wants to open, the fewest cards win.",
                ),
            ),
            (
                tr("verba", "Tournament"),
                tr("verba", "Every card that a loser has left is a point. The lowest total wins."),
            ),
        ]

    def option_label(self, option: "Option") -> str:
        return {
            "seconds": tr("verba", "Time for a move"),
            "stock": tr("verba", "Cards to get rid of"),
            "open_hands": tr("verba", "Hands lie face up"),
            "keep_one": tr("verba", "One letter must stay uncovered"),
            "both_languages": tr("verba", "Words of both languages count"),
        }[option.key]

    def choice_label(self, option: "Option", value: int) -> str:
        if option.key == "seconds":
            return seconds_label(value)
        return self.value_label(value) if value else tr("verba", "The full share")

    def explain(self, refusal: "Refusal") -> str:
        from wordshelf.present.verba.sentences import explain

        return explain(refusal)

    def card_name(self, face: str) -> str:
        from wordshelf.present.verba.sentences import card_name

        return card_name(face)


PRESENTER = VerbaPresenter()
