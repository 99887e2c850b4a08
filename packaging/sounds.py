"""Synthesise resources/sounds/: soft wooden and glassy notes, the same on every run."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Timbre = tuple[tuple[float, float], ...]

FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
RATE = 22050

# Partials, as (multiple of the pitch, strength).
WOOD: Timbre = ((1, 1), (4, 0.18))
BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.1), (4.2, 0.04))
REED: Timbre = ((1, 1), (2, 0.5), (3, 0.4), (5, 0.15))


def note(midi: int, seconds: float, timbre: Timbre) -> Samples:
    """A struck note, whose higher partials die first."""
    time = np.arange(round(seconds * RATE)) / RATE
    pitch = 440 * 2 ** ((midi - 69) / 12)
    samples: Samples = np.zeros_like(time)
    for multiple, strength in timbre:
        decay = np.exp(-4.5 * multiple**0.5 * time / seconds)
        samples += strength * decay * np.sin(2 * np.pi * pitch * multiple * time)
    # Ramps at both ends keep it from clicking.
    samples *= np.minimum(time / 0.004, 1) * np.minimum(time[::-1] / 0.02, 1)
    return samples


def rustle(seconds: float) -> Samples:
    """Paper sliding over cloth."""
    count = round(seconds * RATE)
    hiss = np.random.RandomState(1).uniform(-1, 1, count)
    noise: Samples = np.convolve(hiss, np.hanning(7), "same")
    noise *= 0.25 * np.sin(np.pi * np.linspace(0, 1, count) ** 0.6) ** 2
    return noise


def mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Parts laid over each other, each from its start in seconds."""
    placed = [(round(start * RATE), samples) for start, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return total * (peak / float(np.abs(total).max()))


def sounds() -> dict[str, Samples]:
    fanfare = [(0.11 * step, note(midi, 0.5, BELL)) for step, midi in enumerate((67, 72, 76, 79))]
    chord = [(0.5, 0.6 * note(midi, 1.1, BELL)) for midi in (60, 76, 79, 84)]
    return {
        "card": mix(0.25, (0, rustle(0.08)), (0.045, note(55, 0.07, WOOD))),
        "word": mix(0.35, (0, note(76, 0.3, BELL)), (0.09, note(81, 0.5, BELL))),
        "refused": mix(0.35, (0, note(62, 0.18, WOOD)), (0.12, note(58, 0.3, WOOD))),
        "tick": mix(0.2, (0, note(83, 0.05, WOOD))),
        "time-up": mix(
            0.4, (0, note(79, 0.4, BELL)), (0.16, note(75, 0.4, BELL)), (0.32, note(72, 0.7, BELL))
        ),
        "buzz": mix(0.4, (0, note(67, 0.35, REED)), (0, note(74, 0.35, REED))),
        "great": mix(
            0.38,
            *((0.07 * step, note(midi, 0.55, BELL)) for step, midi in enumerate((76, 81, 85, 88))),
        ),
        "win": mix(0.45, *fanfare, *chord),
    }


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
