import io
import json
import os
import subprocess
import sys

import pytest

from wordshelf import __version__
from wordshelf.cli.main import main
from wordshelf.storage.store import Store
from wordshelf.ui import system
from wordshelf.words.house_words import HouseWord


@pytest.fixture
def run(capsys, home):
    def run(line):
        status = main(line.split())
        printed = capsys.readouterr()
        return status, printed.out.splitlines(), printed.err.splitlines()

    return run


def test_check_prints_input_verdict_and_spelling(run, monkeypatch):
    expected = ["Baeume\tyes\tBäume", "Mude\task\t", "Berlin\tno\t"]
    assert run("check --lang de Baeume Mude Berlin") == (0, expected, [])
    monkeypatch.setattr(sys, "stdin", io.StringIO("\ufeffBaeume\r\nMude\nBerlin"))
    assert run("check --lang de") == (0, expected, [])


def test_words_lists_what_is_playable_with_house_words_and_nothing_blocked(run):
    store = Store()
    store.remember([HouseWord("en", "blorp")])
    store.documents.disk.wait()
    words = run("words --lang en")[1]
    assert len(words) == len(set(words)) > 110_000
    assert {"blorp", "colour"} <= set(words)
    assert not {"fucking", "London", "a"} & set(words)


def test_moves_are_ranked_by_count_and_then_by_code_point(run):
    lines = run("moves verba --lang en --hand H@S --word CART")[1]
    moves = [(-int(count), word) for word, count in (line.split("\t") for line in lines)]
    assert moves == sorted(moves)
    assert "CHARTS\t2" in lines


def test_simulate_counts_seeds_up_and_repeats_itself(run):
    line = "simulate verba --lang de --seats bot1,bot3,bot2 --seed 7 --games 2"
    games = [json.loads(text) for text in run(line)[1]]
    assert [game["seed"] for game in games] == [7, 8]
    assert list(games[0]["plays"][0]) == ["seat", "word", "cards", "on"]
    assert json.loads(run(line.replace("7 --games 2", "8"))[1][0]) == games[1]


def test_simulate_prints_one_line_to_a_match(run):
    line = "simulate buecherwurm --seats bot4,bot4 --seed 7"
    [single], [match] = (list(map(json.loads, run(line + more)[1])) for more in ("", " --rounds 4"))
    assert "rounds" not in single
    assert match["rounds"][0] == {"winners": single["winners"], "scores": single["scores"]}
    assert match["scores"] == [sum(each["scores"][s] for each in match["rounds"]) for s in (0, 1)]
    assert len(match["rounds"]) == 4
    assert all(match["scores"][seat] == min(match["scores"]) for seat in match["winners"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("check cat", "--lang"),
        ("check --lang fr chat", "unknown language 'fr'"),
        ("simulate chess", "chess"),
        ("simulate verba --seats bot1", "2 to 8 seats"),
        ("simulate verba --seats bot1,bot9", "bot9"),
        ("simulate verba --seats human,bot1", "human"),
        ("simulate verba --seats bot1:de,bot1", "language"),
        ("simulate verba --games 0", "'0'"),
        ("simulate verba --rounds 2", "rounds"),
        ("simulate verba --seats device,bot1", "device"),
        ("play verba --listen 8642", "HOST:PORT"),
        ("play verba --variant quiz", "quiz"),
        ("moves verba --lang en --hand A1", "1"),
    ],
)
def test_bad_use_exits_with_2_and_one_line(run, line, cause):
    status, out, [error] = run(line)
    assert (status, out) == (2, [])
    assert cause in error


def test_a_missing_system_library_gives_the_install_command(run, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system, "can_load", lambda name: name != "libxcb-cursor.so.0")
    monkeypatch.setattr(system.platform, "freedesktop_os_release", lambda: {"ID": "debian"})
    status, _, [error] = run("")
    assert status == 1
    assert error.endswith("sudo apt install libxcb-cursor0")
    assert any("sudo apt install libxcb-cursor0" in line for line in run("doctor")[1])


def test_commands_need_no_qt_and_print_utf_8_in_any_locale(home):
    program = (
        "import sys; sys.modules['PySide6'] = None; from wordshelf.cli.main import main;"
        "main(['check', '--lang', 'de', 'Baeume']); main(['doctor']); main(['--version'])"
    )
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment).decode()
    assert printed.startswith("Baeume\tyes\tBäume")
    assert printed.splitlines()[-1] == f"wordshelf {__version__}"


def test_check_says_which_lines_are_not_utf_8(run, monkeypatch):
    def check(data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return run("check --lang de")

    status, lines, [error] = check("Hund\nBär\nMaus\n".encode("cp1252"))
    assert (status, lines) == (2, ["Hund\tyes\tHund", "Maus\tyes\tMaus"])
    assert "line 2 is not UTF-8" in error
    status, lines, [error] = check("Hund\nMaus\n".encode("utf-16"))
    assert (status, lines) == (2, []) and "UTF-16" in error
