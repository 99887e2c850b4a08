"""The sounds, through a real PulseAudio, recorded from a sink with no loudspeaker."""

from pathlib import Path

import numpy as np
import pytest

from tests.process.running import wait_until
from wordshelf.present.effects import Sound

RATE = 8000
AUDIBLE = 1000


@pytest.fixture
def loudness(run, environment, tmp_path):
    """Gives the peak of what was recorded since the last call, a tenth of a second at least."""
    socket, recording = Path(environment["XDG_RUNTIME_DIR"], "sound"), tmp_path / "recording"
    modules = (f"module-native-protocol-unix socket={socket}", "module-null-sink sink_name=out")
    server = run("pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules))
    wait_until(socket.exists, lambda: server.errors)
    environment["PULSE_SERVER"] = f"unix:{socket}"
    form = ("--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20")
    recorder = run("parec", "--device=out.monitor", *form, recording)
    wait_until(recording.exists, lambda: recorder.errors)
    read = 0

    def peak():
        nonlocal read
        wait_until(lambda: recording.stat().st_size > read + RATE // 5, lambda: recorder.errors)
        samples = np.fromfile(recording, "<i2", offset=read)
        read += samples.nbytes
        return samples.max()

    return peak


def test_every_sound_is_heard_without_the_libraries_for_video(loudness, wordshelf):
    game = wordshelf()
    for sound in Sound:
        wait_until(lambda: loudness() == 0, lambda: "no silence")
        game.ask("sound", name=sound)
        wait_until(lambda: loudness() > AUDIBLE, lambda sound=sound: f"{sound} is not heard")
    assert "libavcodec" not in Path(f"/proc/{game.process.pid}/maps").read_text()
    game.quit()
