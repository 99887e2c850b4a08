"""The sounds, through a real PulseAudio, recorded from a sink with no loudspeaker."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.process.running import wait_until
from wordshelf.present.effects import Sound

RATE = 8000
AUDIBLE = 1000


@pytest.fixture
def plug_in(run, environment, tmp_path):
    """Starts a sound server with no output. Each call adds one, and makes it the default."""
    socket = Path(environment["XDG_RUNTIME_DIR"], "sound")
    listen = f"--load=module-native-protocol-unix socket={socket}"
    server = run("pulseaudio", "-n", "--exit-idle-time=-1", listen)
    wait_until(socket.exists, lambda: server.errors)
    environment["PULSE_SERVER"] = f"unix:{socket}"

    def add(name):
        add_output = ("load-module", "module-null-sink", f"sink_name={name}")
        for words in (add_output, ("set-default-sink", name)):
            subprocess.run(["pactl", *words], env=environment, check=True, capture_output=True)
        return listen_to(name, run, tmp_path / name)

    return add


def listen_to(output, run, recording):
    """Gives the peak of what was recorded since the last call, a tenth of a second at least."""
    form = ("--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20")
    recorder = run("parec", f"--device={output}.monitor", *form, recording)
    wait_until(recording.exists, lambda: recorder.errors)
    read = 0

    def peak():
        nonlocal read
        wait_until(lambda: recording.stat().st_size > read + RATE // 5, lambda: recorder.errors)
        samples = np.fromfile(recording, "<i2", offset=read)
        read += samples.nbytes
        return samples.max()

    return peak


def test_every_sound_is_heard_without_the_libraries_for_video(plug_in, wordshelf):
    loudness = plug_in("laptop")
    game = wordshelf()
    for sound in Sound:
        wait_until(lambda: loudness() == 0, lambda: "no silence")
        game.ask("sound", name=sound)
        wait_until(lambda: loudness() > AUDIBLE, lambda sound=sound: f"{sound} is not heard")
    assert "libavcodec" not in Path(f"/proc/{game.process.pid}/maps").read_text()
    game.quit()


def test_an_output_that_is_plugged_in_later_is_used(plug_in, wordshelf):
    game = wordshelf()
    assert not game.ask("has_speakers")
    for output in ("headphones", "projector"):
        loudness = plug_in(output)

        def is_heard(loudness=loudness):
            game.ask("sound", name=Sound.BUZZ)
            return loudness() > AUDIBLE

        wait_until(is_heard, lambda output=output: f"nothing comes from the {output}")
    game.quit()
