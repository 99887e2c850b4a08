import re
from pathlib import Path

import wordshelf
from wordshelf.games.catalogue import GAME_IDS

PACKAGE = Path(wordshelf.__file__).parent


def test_no_module_names_a_game_but_its_own_and_the_catalogue():
    offences = []
    for path in PACKAGE.rglob("*.py"):
        place = path.relative_to(PACKAGE).as_posix()
        for game in GAME_IDS:
            named = re.search(
                rf"games\.{game}\b|[\"']{game}[\"']", path.read_text(encoding="utf-8")
            )
            if named and game not in place and place != "games/catalogue.py":
                offences.append((place, game))
    assert offences == []
