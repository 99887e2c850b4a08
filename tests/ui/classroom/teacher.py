"""The steps that a teacher takes in the window."""

from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.ui.player import CONTROL
from wordshelf.classroom.plans import Activity
from wordshelf.ui.classroom.screen import ClassroomScreen
from wordshelf.words.spelling import Language

NAMES = [
    "=SUM(A1:A9)",
    "<b>Bold</b> & Co",
    "-Minus",
    "@Jörg",
    *(f"{name} Öztürk-Weiß" for name in ("Anna", "Ben")),
    *(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"),
]


def open_classroom(player):
    player.window.show_screen(ClassroomScreen(player.window, lambda: player.window.dealer))
    wait_for_class(player)


def wait_for_class(player):
    player.wait(lambda: player.table.contents or not player.find("class"))
    player.settle()


def add_class(player, name="5b"):
    """Ends on the page that plans its first lesson."""
    open_classroom(player)
    player.click("new-class")
    player.type(name)
    player.press("Tab")
    numbered = (f"{number}.\t{pupil}" for number, pupil in enumerate(NAMES, 1))
    QApplication.clipboard().setText("\r\n".join(["Nr.\tName", *numbered]))
    player.press("V", CONTROL)
    QApplication.clipboard().clear()
    player.click("save")


def choose(player, name, value):
    player.choose(name, value)
    player.window.activateWindow()  # Without a screen, a closed pop-up leaves no window active.
    player.settle()


def plan_team_game(player, game):
    """From the plan to the page of who is here."""
    choose(player, "activity-0", (Activity.TEAM_GAME, game))
    choose(player, "minutes-0", 35)
    player.click("start")


def begin(player):
    """From the page of who is here to the first move."""
    player.click("start")
    if player.panel == "TeamsPanel":
        player.click("begin")
    return desk_of(player)


def start(player, game, languages=(Language.DE,)):
    add_class(player)
    choose(player, "list", "starter-animals")
    plan_team_game(player, game)
    choose(player, "languages", languages)
    return begin(player)


def desk_of(player):
    return player.table


def list_words(player):
    """The list words that can be played now, by their keys."""
    desk = desk_of(player)
    player.wait(lambda: desk.details.list_words is not None)
    if not desk.shows_answers:
        player.click("show-answers")
    offers = enumerate(desk.answers(), 1)
    return {str(key): offer.label[2:] for key, offer in offers if offer.label.startswith("★")}


def move_on(player):
    """Play a list word if there is one, or else do the least that the game allows."""
    if words := list_words(player):
        key, word = next(iter(words.items()))
        player.type(key)
        return word
    game, state = player.match.game, player.match.state
    if game.teaching.poster(state).choosing:
        player.type("1")
    elif game.id != "nook":
        player.press("P", CONTROL)
    elif player.seen.view.to_discard:
        player.enter(next(book.letter for book in player.seen.view.hand))
    elif player.seen.view.can_confirm:
        player.press("F7")
        player.click("play")
    else:
        player.press("0", CONTROL)
    return None


def pick_file(player, path):
    dialog = player.window.findChild(QFileDialog)
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    dialog.accept()
    player.window.activateWindow()
    player.settle()


def export(player, path):
    player.click(f"export-{path.suffix[1:]}")
    pick_file(player, path)
    player.wait_for_panel("Notice")
    player.click("close")
    return path
