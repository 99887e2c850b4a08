"""What a screen shows and offers, with no window."""

import pytest

from tests.host.tables import Table, buecherwurm, verba
from tests.tables import play_of, setup_for
from wordshelf.engine.actions import Why
from wordshelf.games.buecherwurm import actions as bw
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.host.host import TYPING_SECONDS
from wordshelf.present.client import TableClient
from wordshelf.present.commands import TABLE_COMMANDS
from wordshelf.present.display import PieceKind
from wordshelf.present.gestures import Back, Press, Tap, Type
from wordshelf.present.presenter import find_presenter
from wordshelf.ui.i18n import reader_of
from wordshelf.ui.kit.keys import WINDOW_COMMANDS, written
from wordshelf.words.spelling import Language


def client_of(connection, language="en"):
    return TableClient(connection, lambda: None, reader_of(Language(language)))


def status(client):
    return client.display().find(("status",)).title


def test_two_readers_in_one_process_have_two_languages(judge):
    table = verba(judge, "CATXXXXX", "XXXXXXXX")
    english, german = client_of(table.devices[0]), client_of(table.devices[1], "de")
    english.handle(Type("cat"))
    english.handle(Press("play"))
    table.wait(0)
    assert status(english).startswith("Player 1 played CAT with 3 cards.")
    assert status(german).startswith("Spieler 1 hat CAT mit 3 Karten gelegt.")
    assert [each.display().offer("pass").label for each in (english, german)] == ["Pass", "Passen"]


@pytest.mark.parametrize("game", ["verba", "buecherwurm", "nook"])
def test_a_vote_at_a_shared_screen_shows_no_card_of_the_hand(judge, game):
    options = {} if game == "nook" else {"open_hands": 0}
    table = Table(judge, setup_for(game, levels=(0, 0), seed=3, **options), devices=False)
    if game == "buecherwurm":
        table.laptop.submit(bw.Choose(0, (0,)))
    laptop = client_of(table.laptop)
    laptop.handle(Press("reveal"))
    letters = sorted(face[0] for face in laptop.composer.hand() if face[0].isalpha())
    word = letters[0] + "xqzx" if game == "buecherwurm" else "".join(letters[:0:-1])
    laptop.handle(Type(word))
    laptop.handle(Press("play"))
    assert laptop.display().dialog.id == "vote"
    assert {(p.face, p.name) for p in laptop.display().zone("hand").pieces} == {("", "")}
    laptop.handle(Back())
    display = laptop.display()
    assert (display.dialog, display.field.text) == (None, word)
    assert table.match.position.votes_used == set()
    assert any(piece.face for piece in display.zone("hand").pieces)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_shared_screen_has_no_hand_and_no_field(judge, game):
    display = client_of(Table(judge, setup_for(game, levels=(0, 0))).laptop).display()
    assert (display.zone("hand"), display.field, display.dialog) == (None, None, None)


def test_a_word_prepared_between_turns_follows_the_table(judge):
    table = verba(judge, "CATXXXXX", "SBXXXXXX")
    waiting = client_of(table.devices[1])
    waiting.handle(Type("cats"))
    assert waiting.handle(Press("play")).reason is Why.NOT_NOW
    table.devices[0].submit(play_of(table.match, "CAT"))
    table.wait(0)
    assert status(waiting) == "CATS plays 1 card"
    assert waiting.handle(Press("play")) is None
    assert (table.words, waiting.display().field.text) == (["cat", "cats"], "")


def test_a_gesture_for_what_is_not_on_offer_changes_nothing(judge):
    table = verba(judge, "CATXXXXX", "SBXXXXXX")
    client = client_of(table.devices[0])
    rivals = next(p for p in client.display().zones[-3].pieces if p.kind is PieceKind.LETTER)
    before = client.display()
    for gesture in (Tap(rivals.key), Tap(("card", 999)), Press("accept"), Press("undo")):
        assert client.handle(gesture).reason is Why.NOT_NOW
    assert (client.display(), table.match.log) == (before, [])


def test_in_fast_one_typed_letter_keeps_the_keyboard_only_for_a_while(judge):
    table = buecherwurm(judge, "B H", "D F", "C L", devices=False, fast=1, seconds=0)
    table.laptop.submit(bw.Choose(0, (0,)))
    laptop, (first, second) = client_of(table.laptop), table.match.actors
    laptop.handle(Type("d"))
    assert laptop.handle(Tap(("buzzer", second))).reason is Why.NOT_NOW
    assert laptop.display().viewer == first
    table.wait(TYPING_SECONDS)
    laptop.handle(Tap(("buzzer", second)))
    assert (laptop.display().viewer, laptop.display().field.text) == (second, "")


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_key_at_a_table_is_in_its_help(judge, game, qapp):
    declared = (*find_presenter(game).commands, *TABLE_COMMANDS, *WINDOW_COMMANDS)
    table = Table(judge, setup_for(game, levels=(0, 1)), devices=False)
    keys = {key for offer in client_of(table.laptop).display().offers for key in offer.keys}
    assert keys and keys <= {key for command in declared for key in command.keys}
    assert all(written(command.keys) for command in declared)
