"""`wordshelf lesson` as a process, and the kills of its benchmark."""

import asyncio
import contextlib
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.live.classroom import PAIRS
from tests.soak.length import soak
from tests.web.laptop import eventually
from tests.web.phone import Phone
from wordshelf.benchmarks import lesson


def test_the_same_command_goes_on_after_a_kill(wordshelf, tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text("English,German\n" + "".join(f"{en},{de}\n" for de, en in PAIRS.items()))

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


@pytest.mark.parametrize("batch", range(soak(1, 10)))
def test_thirty_pupils_lose_nothing_to_a_kill_and_return(tmp_path, batch):
    figures = asyncio.run(asyncio.wait_for(lesson.kills(tmp_path, soak(2, 10), batch), 600))
    assert [figure.met for figure in figures] == [True, True], figures
