"""The parts that sounds are put together from. A wave is an array of samples."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

from game.view.sound.cues import SAMPLE_RATE

Wave = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def struck(decay: float, attack: float = 0.0008) -> Wave:
    """An envelope that rises at once and falls to a third every `decay` seconds."""
    time = clock(attack * 3 + decay * 7)
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay))


def swelling(seconds: float) -> Wave:
    """An envelope that rises and falls. Overlapped by half, its power is steady."""
    return np.asarray(np.sin(np.pi * clock(seconds) / seconds))


def hiss(rng: Generator, low: float, high: float, envelope: Wave) -> Wave:
    """Noise between two frequencies."""
    band = signal.butter(2, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos")
    noise: Wave = signal.sosfilt(band, rng.standard_normal(len(envelope)))
    return np.asarray(noise / noise.std() * envelope * 0.5)


def phase(hertz: Wave) -> Wave:
    """Radians turned by each sample, at a pitch that changes."""
    return np.asarray(np.cumsum(hertz) * math.tau / SAMPLE_RATE)


def thump(hertz: float, decay: float) -> Wave:
    """A tone that begins sharp and sinks, as a drum's does."""
    envelope = struck(decay, 0.0015)
    sinking = 1 + 0.8 * np.exp(-np.arange(len(envelope)) / (SAMPLE_RATE * decay * 0.4))
    return np.sin(phase(hertz * sinking)) * envelope


def ring(rng: Generator, hertz: float, ratios: Sequence[float], decay: float) -> Wave:
    """The modes of a hard thing struck. The higher ones die sooner."""
    modes = []
    for ratio in ratios:
        envelope = struck(decay / ratio**0.6) * rng.uniform(0.5, 1) / ratio**0.4
        pitch = np.full(len(envelope), hertz * ratio * rng.uniform(0.985, 1.015))
        modes.append((0.0, np.sin(phase(pitch)) * envelope))
    return together(*modes) / math.sqrt(len(ratios))


def together(*parts: tuple[float, Wave]) -> Wave:
    """Mix waves, each beginning after so many seconds."""
    placed = [(round(start * SAMPLE_RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def outdoors(rng: Generator, wave: Wave, decay: float, amount: float) -> Wave:
    """Add the dull echo of open country."""
    echoes = hiss(rng, 150, 2600, struck(decay, 0.02))
    wet: Wave = signal.fftconvolve(wave, echoes / np.linalg.norm(echoes))
    return together((0, wave), (0.025, wet * amount))
