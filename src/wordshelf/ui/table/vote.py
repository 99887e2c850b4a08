"""The table decides on a word."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from wordshelf.engine.referee import Ballot
from wordshelf.ui.i18n import listed, tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, label, note
from wordshelf.ui.kit.pages import Panel
from wordshelf.words.adviser import Advice, advise
from wordshelf.words.judge import Ground

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

_YES, _REMEMBER, _NO = Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3


class VotePanel(Panel):
    """Its keys are digits, so that the tail of a typed word or a second Enter decides nothing."""

    veil = 90

    def __init__(self, table: "Table", ballot: Ballot) -> None:
        super().__init__(table.shell)
        self._table, self._ballot = table, ballot
        self._advice: Advice | None = None
        ruling, judge = ballot.ruling, table.session.judge
        self._can_remember = not ballot.challenged and ruling.ground is not Ground.OTHER_MEANING
        if self._can_remember:
            Job(self, lambda _: advise(ruling.spelling, ruling.language, judge), self._advised)

    def heading(self) -> str:
        return tr("table", "Does “{word}” count?").format(word=self._ballot.ruling.spelling)

    def body(self) -> list[Part]:
        lines = [self._cause(), *self._table.vote_context(self._ballot.ruling)]
        # The advice comes late. With its room kept, no button moves from under the pointer.
        self._opinion_label = label(self._opinion())
        self._opinion_label.setMinimumHeight(label("\n", wrap=False).sizeHint().height())
        advice = [self._opinion_label] if self._can_remember else []
        return [*map(label, lines), note(self._who_decides()), *advice]

    def buttons(self) -> list[Part]:
        remember = tr("table", "Count it and remember")
        return [
            Button("accept", "1  " + tr("table", "It counts"), partial(self._vote, _YES)),
            *(
                [Button("remember", f"2  {remember}", partial(self._vote, _REMEMBER))]
                if self._can_remember
                else []
            ),
            None,
            Button("refuse", "3  " + tr("table", "It does not"), partial(self._vote, _NO)),
        ]

    def take_focus(self, name: str = "") -> None:
        if name:
            super().take_focus(name)
        else:
            self.setFocus()

    def go_back(self) -> None:
        """Esc leaves things as they were before the vote was called."""
        self._vote(_YES if self._ballot.challenged else _NO)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_YES, _NO) or (event.key() == _REMEMBER and self._can_remember):
            self._vote(event.key())
        else:
            super().keyPressEvent(event)

    def _vote(self, key: int) -> None:
        self.dismiss()
        self._table.session.vote(key != _NO, remember=key == _REMEMBER)

    def _advised(self, advice: Advice | None) -> None:
        self._advice = advice
        if self.shell.top is self:
            self._opinion_label.setText(self._opinion())
            self.arrange()
            self._table.announce(self._opinion())

    def _cause(self) -> str:
        ruling = self._ballot.ruling
        if self._ballot.challenged:
            cause = tr("table", "{name} played this word, and it has been challenged.")
        elif ruling.ground is Ground.OTHER_MEANING:
            cause = tr("table", "{name} says that the same spelling now has another meaning.")
        elif ruling.ground in (Ground.NAME, Ground.ABBREVIATION):
            cause = tr("table", "{name} says that this is more than a name or an abbreviation.")
        elif ruling.categories:
            cause = tr("table", "Wordshelf does not know whether the answer of {name} fits.")
        else:
            cause = tr("table", "{name} has played a word that Wordshelf does not know.")
        return cause.format(name=self._table.name_of(self._ballot.action.seat))

    def _opinion(self) -> str:
        if self._advice is None or (self._advice.known and self._ballot.ruling.categories):
            return ""
        if self._advice.known:
            return tr("table", "The spell checker accepts it, but it is easy to please.")
        lines = [tr("table", "The spell checker does not know this word.")]
        if self._advice.suggestions:
            similar = tr("table", "Similar words: {words}")
            lines.append(similar.format(words=listed(list(self._advice.suggestions))))
        return "\n".join(lines)

    def _who_decides(self) -> str:
        if self._table.session.occasion.has_teacher:
            return tr("table", "The teacher decides. The clock has stopped.")
        setup, people = self._table.match.setup, self._table.match.people
        if sum(1 + len(setup.seats[seat].members) for seat in people) > 1:
            return tr("table", "Hands up! It counts if most of you agree; a tie refuses it.")
        return tr("table", "You decide. The result will show that house words were played.")
