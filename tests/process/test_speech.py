"""Reading aloud, through the real speech-dispatcher and espeak-ng, into no loudspeaker."""

import os
import re
import signal
from pathlib import Path

import pytest

from tests.needs import require_program
from tests.process.running import wait_until

SETTINGS = """
LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


@pytest.fixture
def speech_log(run, environment, tmp_path):
    require_program("speech-dispatcher")
    folder, socket = tmp_path / "speech", Path(environment["XDG_RUNTIME_DIR"], "speech")
    folder.mkdir()
    (folder / "speechd.conf").write_text(SETTINGS)
    (tmp_path / ".libao").write_text("default_driver=null\n")
    options = ("--config-dir", folder, "--log-dir", folder, "--pid-file", folder / "pid")
    place = ("--communication-method", "unix_socket", "--socket-path", socket)
    server = run("speech-dispatcher", "--run-single", "--timeout", "0", *options, *place)
    wait_until(socket.exists, lambda: server.errors)
    environment["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
    return folder


def test_each_text_is_spoken_in_its_own_language(speech_log, wordshelf):
    game = wordshelf()
    game.press("settings")
    game.press("read_aloud")
    assert "no voice" not in game.see(lambda now: not now["busy"])["text"]
    game.press("close")
    game.ask("speak", texts=[["Bär", "de"], ["bear", "en"], ["Maus", "de"]])
    game.ask("deal", game="verba")
    game.turn()
    game.ask("enter", text="hit")

    def spoken():
        log = (speech_log / "speech-dispatcher.log").read_text(errors="replace")
        voiced = r"^language=(\w+).*?Command sent to output module: \|<speak>(\w+).*?702 END"
        return re.findall(voiced, log, re.DOTALL | re.MULTILINE)

    wait_until(lambda: len(spoken()) >= 4, spoken)
    assert spoken()[:4] == [("de", "Bär"), ("en", "bear"), ("de", "Maus"), ("en", "hit")]
    game.quit()


def test_the_game_goes_on_while_the_speech_service_hangs(speech_log, wordshelf):
    game = wordshelf()
    game.press("settings")
    game.press("read_aloud")
    game.see(lambda now: not now["busy"])
    game.press("close")
    service = int((speech_log / "pid").read_text())
    os.kill(service, signal.SIGSTOP)
    try:
        game.ask("speak", texts=[["Bär", "de"]])
        game.press("play-verba")
        game.see_page("SetupPanel")
        game.quit()
    finally:
        os.kill(service, signal.SIGCONT)
