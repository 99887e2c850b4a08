import csv

import openpyxl
import pypdf
import pytest

from tests.ui.classroom.teacher import (
    NAMES,
    add_class,
    begin,
    export,
    move_on,
    open_classroom,
    pick_file,
    plan_team_game,
)
from tests.ui.player import CONTROL
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.words.spelling import Language

PAIRS = {
    "dog": "der Hund, -e",
    "cat": "die Katze (f.)",
    "cow": "die Kuh",
    "pig": "das Schwein",
    "hen": "das Huhn / die Henne",
    "fox": "der Fuchs",
    "bear": "der Bär",
    "goat": "die Ziege",
    "duck": "die Ente",
    "owl": "die Eule",
    "wolf": "der Wolf",
    "mouse": "die Maus",
    "lion": "der Löwe",
    "guinea pig": "das Meerschweinchen",
    "hippopotamus": "das Flusspferd",
}
MESSY = "Vokabeln Klasse 5b\r\n\r\nNr;Deutsch;Englisch\r\n" + "\r\n".join(
    f"{number};{de};{en}" for number, (en, de) in enumerate(PAIRS.items(), 1)
)


@pytest.mark.parametrize("game", GAME_IDS)
def test_from_a_messy_file_to_the_report(player, tmp_path, game):
    (tmp_path / "Tiere.csv").write_bytes(MESSY.encode("cp1252"))
    add_class(player)
    player.click("word-lists")
    player.click("import")
    pick_file(player, tmp_path / "Tiere.csv")
    player.wait_for_panel("PreviewPanel")
    player.click("save")
    player.click("back")
    plan_team_game(player, game)
    player.choose("languages", (Language.EN,))
    player.click(f"present-{NAMES.index('Pupil T')}")
    player.click("group-0")
    player.press("A", CONTROL)
    player.type("+Plus")
    desk = begin(player)
    assert len(desk.details.lesson.word_list.entries) == len(PAIRS)
    assert sum(len(team.members) for team in desk.details.lesson.teams) == 25

    played = []
    for _ in range(30):
        played += filter(None, [move_on(player)])
        assert player.panel is None
        if len(played) == 3:
            break
    assert [play.spelling for play in player.match.plays()] == played
    assert len(played) == 3

    player.press("S", CONTROL)
    player.click("less-3")
    player.click("close")
    player.pass_time(60 * desk.details.lesson.minutes + 5)
    assert player.panel == "PodiumPanel"
    podium = [(team.name, team.points) for team in player.window.top.slide().teams]
    player.click("report")
    assert player.faults() == []

    book = openpyxl.load_workbook(export(player, tmp_path / "report.xlsx"))
    assert {cell.data_type for sheet in book for row in sheet for cell in row} <= {"s", "n"}
    scores, used, unused = (list(sheet.values)[1:] for sheet in book)
    assert [(row[1], row[2]) for row in scores] == podium
    assert all(row[2] == sum(row[3:6]) for row in scores)
    assert sum(row[4] for row in scores) == 2 * 3
    by_team = {row[1]: row for row in scores}
    assert (by_team["+Plus"][5], by_team["Green"][5]) == (0, -1)
    assert {name for row in scores for name in row[6].split("; ")} == set(NAMES) - {"Pupil T"}
    assert {row[0] for row in used} == {*played}
    assert {row[0] for row in unused} == set(PAIRS) - {*played}

    with export(player, tmp_path / "report.csv").open(encoding="utf-16", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))
    assert [row[1:3] for row in rows[5:10]] == [
        [name.replace("+", "'+"), str(points)] for name, points in podium
    ]
    assert {cell for row in rows for cell in row if cell[:1] in set("=+-@")} == {"-1"}

    pages = pypdf.PdfReader(export(player, tmp_path / "report.pdf")).pages
    text = "".join("".join(page.extract_text().split()) for page in pages)
    for wanted in (*NAMES[:6], "Report for 5b", "+Plus", *PAIRS):
        assert "".join(wanted.split()) in text

    assert player.store.saves.unfinished() == list(player.store.saves.finished()) == []
    assert player.store.profiles.all() == []
    open_classroom(player)
    assert f"{len(used)} of {len(PAIRS)} list words used" in player.texts()
    player.click("start-0")
    lesson = begin(player).details.lesson
    first = {lesson.word_list.entries[place].en[0] for place in lesson.missed_before}
    assert first == {row[0] for row in unused}
