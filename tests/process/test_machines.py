"""The real process on machines that are awkward in one way or another."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.needs import require, require_linux, require_program
from tests.process.robot import NAME
from tests.process.running import wait_until
from tests.web.laptop import eventually
from tests.web.phone import Phone
from wordshelf.storage.folders import Folders
from wordshelf.storage.store import Store

VERBA = ("play", "verba", "--lang", "en", "--seats", "human,human", "--seed", "1")
OWN_MOUNTS = ("unshare", "--map-root-user", "--mount")


def stored_actions(folders=None):
    return [len(save.record.actions) for save in Store(folders, read_only=True).saves.unfinished()]


def test_of_two_copies_started_at_once_one_plays_and_the_other_says_why_not(wordshelf):
    copies = [wordshelf(*VERBA), wordshelf(*VERBA)]
    pages = [
        copy.see(lambda now: now["page"] in ("AlreadyOpen", "TableScreen"))["page"]
        for copy in copies
    ]
    assert sorted(pages) == ["AlreadyOpen", "TableScreen"]
    second, first = copies if pages[0] == "AlreadyOpen" else reversed(copies)
    first.move()
    second.ask("change_settings", sound=False)
    second.press("close")
    second.has_quit()
    first.quit()
    assert (stored_actions(), Store().settings.sound) == ([1], True)


@pytest.fixture
def small_disk(home):
    """Mounts the data folder, for one process alone, from a disk with these options."""
    require_linux("tmpfs")
    (home / "data").mkdir(parents=True)

    def under(options):
        mount = f'mount -t tmpfs -o size=256k,{options} tmpfs "$0" && exec "$@"'
        command = (*OWN_MOUNTS, "sh", "-c", mount, home / "data")
        tried = shutil.which("unshare") and subprocess.run([*command, "true"], check=False)
        if not tried or tried.returncode:
            pytest.skip("this machine lets no test mount a disk")
        return command

    return under


def seen_by(game, home):
    root = Path(f"/proc/{game.process.pid}/root") / home.relative_to("/")
    return Folders.within(root)


def plays_on_and_saves_later(game, cause, folders, mend):
    made = game.move()["actions"]
    game.see(lambda now: cause in now["banner"])
    assert game.move()["actions"] == made + 1
    assert made + 1 not in stored_actions(folders)
    game.ask("quit")
    assert cause in game.see_page("Question")["text"]
    game.press("cancel")
    mend()
    game.see(lambda now: not now["banner"])
    assert stored_actions(folders) == [made + 1]
    game.quit()


def test_a_full_disk(wordshelf, small_disk, home):
    game = wordshelf(*VERBA, under=small_disk("rw"))
    game.turn()
    folders = seen_by(game, home)
    wait_until(lambda: stored_actions(folders) == [0])
    ballast = folders.data / "ballast"
    with pytest.raises(OSError, match="No space"):
        ballast.write_bytes(bytes(300_000))
    plays_on_and_saves_later(game, "the disk is full", folders, ballast.unlink)


def test_a_read_only_disk(wordshelf, small_disk, home):
    game = wordshelf(*VERBA, under=small_disk("ro"))

    def mend():
        assert game.ask("run", command=["mount", "-o", "remount,rw", str(home / "data")]) == 0

    plays_on_and_saves_later(game, "the folder is read-only", seen_by(game, home), mend)


def test_a_folder_without_the_right_to_write(wordshelf, home):
    require_linux("modes of folders")
    (home / "data").mkdir(mode=0o555, parents=True)
    as_anyone = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
    game = wordshelf(*VERBA, under=as_anyone)
    plays_on_and_saves_later(
        game, "the folder is read-only", None, lambda: (home / "data").chmod(0o755)
    )


def test_a_save_that_another_program_holds_open(wordshelf, home):
    game = wordshelf(*VERBA)
    game.turn()
    [save] = wait_until(lambda: list(home.glob("data/unfinished/*.json")))
    with save.open("rb"):
        made = game.move()["actions"]
        if sys.platform == "win32":  # Elsewhere an open file can be replaced.
            game.see(lambda now: "another program" in now["banner"])
    game.see(lambda now: not now["banner"])
    game.quit()
    assert stored_actions() == [made]


@pytest.mark.parametrize(
    ("locale", "greeting"),
    [
        ("de_DE.UTF-8", "Drei Wortspiele"),
        ("fr_FR.ISO-8859-1", "Three word games"),
        ("tr_TR.UTF-8", "Three word games"),
        ("C", "Three word games"),
    ],
)
def test_a_locale_and_a_home_with_spaces_and_umlauts(
    wordshelf, environment, home, tmp_path, locale, greeting
):
    require_linux("locale variables")
    if locale != "C":
        require(Path("/usr/share/i18n/locales/tr_TR").exists(), "locales")
        source, charset = locale.split(".")
        subprocess.run(["localedef", "-i", source, "-f", charset, tmp_path / locale], check=True)
    own = tmp_path / "Jürgen Groß" / "mein Zuhause"
    own.mkdir(parents=True)
    del environment["WORDSHELF_HOME"]
    environment |= {"HOME": str(own), "LOCPATH": str(tmp_path), "LANG": locale, "LC_ALL": locale}

    game = wordshelf()
    assert game.ask("locale") == locale
    assert greeting in game.ask("look")["text"]
    game.ask("deal", game="verba")
    game.turn()
    # A Turkish capital of i is İ.
    game.ask("enter", text="hit")
    made = game.turn()["actions"]
    game.ask("change_settings", sound=False)
    game.quit()

    store = Store(Folders(own / ".config/wordshelf", own / ".local/share/wordshelf", own))
    [save] = store.saves.unfinished()
    assert (len(save.record.actions), save.record.actions[0]["ruling"]["form"]) == (made, "HIT")
    assert ([p.name for p in store.profiles.all()], store.settings.sound) == ([NAME], False)
    assert {path.name for path in own.iterdir()} - {".cache"} == {".config", ".local"}


def test_without_enchant_speakers_or_a_voice_and_with_no_network(
    wordshelf, environment, display, tmp_path
):
    environment["ROBOT_HIDES_LIBRARY"] = "enchant"
    trace = tmp_path / "sockets"
    game = wordshelf(under=("strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", trace))
    game.press("settings")
    game.press("read_aloud")
    advice = game.see(lambda now: not now["busy"])["text"]
    assert "no voice for: English, Deutsch" in advice
    assert "speech-dispatcher" in advice
    game.press("close")
    game.ask("deal", game="verba")
    game.turn()
    game.ask("enter", text="hirtz")
    game.see_page("VotePanel")
    vote = game.see(lambda now: not now["busy"])
    assert "spell checker" not in vote["text"]
    game.press("accept")
    assert "HIRTZ" in game.ask("facts")["events"][0]
    assert not game.ask("has_speakers")
    while not game.turn()["over"]:
        game.move()
    game.quit()
    families = set(re.findall(r"socket\((\w+)", trace.read_text()))
    assert families - {"AF_NETLINK"} == {"AF_UNIX"}


def test_dead_keys_and_umlauts_on_a_german_keyboard(focused, xdotool, environment):
    require_program("setxkbmap")
    subprocess.run(["setxkbmap", "de"], env=environment, check=True)
    game = focused("play", "verba", "--lang", "de", "--seats", "human,human")
    game.turn()
    # By their place on the keyboard: ´ e, ü, ß, ^ a, and the z that stands where English has y.
    xdotool("key", 21, 26, 34, 20, 49, 38, 29)
    assert game.see(lambda now: now["entry"].endswith(("z", "y")))["entry"] == "éüßâz"


def test_a_real_double_click_passes_for_one_player(focused, xdotool):
    game = focused("play", "verba", "--seats", "human,human")
    before = game.turn()
    spot = game.ask("spot", name="pass")
    xdotool("mousemove", *spot, "click", "--repeat", 2, "--delay", 30, 1, "key", "x")
    assert game.see(lambda now: now["entry"] == "x")["actions"] == before["actions"] + 1


def test_play_prints_where_devices_join_and_deals_once_they_have(wordshelf):
    game = wordshelf("play", "verba", "--seats", "device,bot1", "--listen", "127.0.0.1:0")
    url = urlsplit(game.message()["join"])
    game.see_page("Gathering")
    door = SimpleNamespace(
        port=url.port, lobby=SimpleNamespace(code=parse_qs(url.query)["code"][0])
    )
    with contextlib.closing(Phone(door)) as phone:
        phone.sit("Player 1")
        assert len(eventually(lambda: phone.pieces("hand"))) == 8
        game.see_page("TableScreen")
        game.quit()
    assert url.hostname == "127.0.0.1"
