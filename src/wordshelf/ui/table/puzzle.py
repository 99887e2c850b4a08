"""The stars for a puzzle, and the ways on."""

from functools import partial

from wordshelf.coach.journey import MOST_STARS, PUZZLES_IN_A_ROOM, load_stops
from wordshelf.host.journey import PuzzleDetails
from wordshelf.present.journey import stars_text
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, label, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.stars import Drawing, Stars
from wordshelf.ui.table.panels import DialogPanel


class PuzzleDone(DialogPanel):
    width_units = 680
    veil = 150
    _shows_solution = False

    @property
    def _details(self) -> PuzzleDetails:
        details = self.table.snapshot.details
        assert isinstance(details, PuzzleDetails)
        return details

    def body(self) -> list[Part]:
        details = self._details
        stars = Picture(Stars(details.stars), 270, 90)
        stars.setAccessibleName(stars_text(details.stars))
        gained = [Picture(Drawing(each.key), 90, 90) for each in details.gained]
        parts = [row(stars, None, *gained), *super().body()]
        if self._shows_solution:
            parts.append(label(self._solution(), 19, BOLD))
        elif details.stars < MOST_STARS:
            parts.append(
                row(Button("solution", tr("table", "Show a solution"), self._reveal), None)
            )
        return parts

    def buttons(self) -> list[Part]:
        dealer, stop, stars = self.sitting.dealer, self._details.stop, self._details.stars
        player = self.table.snapshot.setup.seats[0]
        to_map = partial(dealer.show_journey, stop.game, stop.language)
        journey = Button("journey", tr("table", "To the library"), to_map)
        again = Button("again", tr("table", "Try again"), partial(dealer.set_puzzle, stop, player))
        buttons, main = [journey, None, again], journey if stars else again
        # After a room's last puzzle comes its door.
        if stop.number % PUZZLES_IN_A_ROOM:
            following = load_stops(self.store.library, stop.game, stop.language)[stop.number]
            onward = partial(dealer.set_puzzle, following, player)
            buttons.append(next_ := Button("next-puzzle", tr("table", "Next puzzle"), onward))
            main = next_ if stars else again
        main.set_label(main.label, Emphasis.MAIN)
        return list(buttons)

    def _solution(self) -> str:
        return " › ".join(self._details.stop.puzzle.solution)

    def _reveal(self) -> None:
        self._shows_solution = True
        self.shell.announcer.say(self._solution())
        self.rebuild()
