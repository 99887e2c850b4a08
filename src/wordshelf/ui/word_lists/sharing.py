"""Puts lists and own cards into a file for a colleague, and takes such a file in."""

from collections.abc import Callable, Sequence
from functools import partial

from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCards
from wordshelf.classroom.sharing import SUFFIX, Added, Pack, add_pack, write_pack
from wordshelf.present.language import tr
from wordshelf.ui.kit.check_list import CheckList
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, label, note
from wordshelf.ui.kit.look import px
from wordshelf.ui.kit.notices import Notice, Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.files import ask_where_to_write
from wordshelf.ui.word_lists.wording import card_title, entry_count, shortened

_NAMES_SHOWN = 8


def _names(pack: Pack) -> list[str]:
    card = tr("word_lists", "Card: {title}")
    return [
        *(f"{shortened(each.name)} · {entry_count(len(each.entries))}" for each in pack.lists),
        *(card.format(title=shortened(card_title(each), 60)) for each in pack.cards),
        *(" · ".join(filter(None, (tr("word_lists", "Lesson plan"), e.name))) for e in pack.plans),
    ]


class SharePanel(Panel):
    width_units = 720

    def __init__(self, shell: Shell, own: Sequence[WordList], chosen: WordList) -> None:
        super().__init__(shell)
        self._all = Pack(tuple(own), tuple(OwnCards(self.store).all()))
        self._ticked = {place for place, each in enumerate(own) if each.id == chosen.id}

    def heading(self) -> str:
        return tr("word_lists", "Share with a colleague")

    def body(self) -> list[Part]:
        if not (names := _names(self._all)):
            return [label(tr("word_lists", "You have no lists or cards of your own yet."))]
        about = tr(
            "word_lists",
            "Tick what goes into the file. Your colleague imports it or drops it on the word lists."
            " Classes and pupils’ names are never in it.",
        )
        ticks = CheckList("shared", self.heading(), names, self._ticked, self._show_if_any)
        ticks.setMinimumHeight(px(280))
        return [note(about), ticks]

    def buttons(self) -> list[Part]:
        self._save = Button(
            "save", tr("word_lists", "Save the file"), self._ask_where, Emphasis.MAIN
        )
        self._show_if_any()
        return [None, Button("close", tr("word_lists", "Close"), self.dismiss), self._save]

    def _show_if_any(self) -> None:
        self._save.setEnabled(bool(self._ticked))

    def _ask_where(self) -> None:
        first_card = len(self._all.lists)
        pack = Pack(
            tuple(each for at, each in enumerate(self._all.lists) if at in self._ticked),
            tuple(
                each for at, each in enumerate(self._all.cards, first_card) if at in self._ticked
            ),
        )
        name = pack.lists[0].name if len(pack.lists) == 1 else tr("word_lists", "Word lists")
        success = tr("word_lists", "The file is ready to send")
        ask_where_to_write(
            self.shell, self.heading(), name, SUFFIX, partial(write_pack, pack), success
        )


def offer_pack(shell: Shell, pack: Pack, done: Callable[[Added], object]) -> None:
    def add() -> None:
        added = add_pack(pack, shell.store)
        done(added)
        counts = tr("word_lists", "New lists: {lists}. New cards: {cards}. Here already: {known}.")
        text = counts.format(lists=len(added.lists), cards=added.cards, known=added.known)
        plans = tr("word_lists", "New plans: {plans}. They are in the classroom.")
        lines = [text, *[plans.format(plans=added.plans)] * bool(added.plans)]
        shell.open_panel(Notice(shell, tr("word_lists", "The file is imported"), *lines))

    names = _names(pack)
    text = "\n".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
    asked, verb = tr("word_lists", "Add these to your own?"), tr("word_lists", "Add")
    shell.open_panel(Question(shell, asked, text, verb, add))
