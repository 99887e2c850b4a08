"""`wordshelf lesson` as a process."""

import contextlib
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.live.classroom import PAIRS
from tests.web.browsers import Chromium
from tests.web.conftest import browser  # noqa: F401
from tests.web.laptop import eventually
from tests.web.phone import Phone


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "pets.csv"
    rows = "".join(f"{en},{de}\n" for de, en in PAIRS.items())
    path.write_text(f"English,German\n{rows}", encoding="utf-8")
    return path


def test_a_pupil_answers_a_round_in_a_browser(wordshelf, path, browser):  # noqa: F811
    program = wordshelf("lesson", str(path), "--lang", "en", "--listen", "127.0.0.1:0")
    with contextlib.closing(Chromium(browser)) as pupil:
        pupil.page.goto(program.message()["join"])
        pupil.sit()
        program.press("next")
        asked = []
        for number in range(len(PAIRS) + 1):
            [shown] = eventually(lambda: pupil.texts("[data-zone=prompt]"))
            asked += [prompt for prompt in PAIRS if prompt in shown]
            pupil.spell(PAIRS[asked[-1]] if number else "xylophone")
            pupil.press("play")
            assert PAIRS[asked[-1]] in "".join(pupil.texts("[data-zone=solution]"))
            program.ask("pass_time", seconds=6)
            eventually(lambda: not pupil.texts("[data-zone=solution]"))
        # The missed word came back, and counts less then.
        assert sorted(asked) == sorted([*PAIRS, asked[0]])
        assert "16 points" in pupil.page.inner_text("body")


def test_the_same_command_goes_on_after_a_kill(wordshelf, path):
    def start(**hello):
        program = wordshelf("lesson", str(path), "--lang", "en", "--listen", "127.0.0.1:0")
        url = urlsplit(program.message()["join"])
        door = SimpleNamespace(port=url.port, lobby=SimpleNamespace(code=url.query[5:]))
        return program, phones.enter_context(contextlib.closing(Phone(door, **hello)))

    with contextlib.ExitStack() as phones:
        program, phone = start()
        phone.sit("Join")
        program.press("next")
        prompt = eventually(lambda: phone.pieces("prompt"))[0]["title"]
        phone.do("type", text=PAIRS[prompt])
        phone.do("press", offer="play")
        program.process.kill()
        program.process.wait()
        _, again = start(token=phone.token)
        assert eventually(lambda: again.pieces("heading"))[0]["caption"] == "3 points"
        assert again.pieces("prompt")[0]["title"] in PAIRS.keys() - {prompt}
