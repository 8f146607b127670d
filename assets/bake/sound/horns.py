"""Calls on a natural horn, which can sound only the harmonics of its own length."""

import numpy as np
from numpy.random import Generator

from assets.bake.sound.synthesis import Wave, clock, hiss, outdoors, phase, together

_FUNDAMENTAL = 73.4  # D
_PARTIALS = 18
_RELEASE = 0.07


def call(rng: Generator, *notes: tuple[int, float]) -> Wave:
    """A note is a harmonic and its length in seconds. Two horns play, not quite as one."""
    parts, start = [], 0.0
    for harmonic, seconds in notes:
        for lag, tuning, strength in ((0, 1, 1), (0.018, 1.004, 0.4)):
            note = _note(rng, _FUNDAMENTAL * harmonic * tuning, seconds)
            parts.append((start + lag, note * strength))
        start += seconds
    return outdoors(rng, together(*parts), 0.22, 0.45)


def _note(rng: Generator, hertz: float, seconds: float) -> Wave:
    """The lips slide up to the pitch, and the tone grows brighter as it grows louder."""
    time = clock(seconds + _RELEASE / 2)
    breath = (1 - np.exp(-time / 0.028)) * np.minimum((time[-1] - time) / _RELEASE, 1)
    breath *= 0.85 + 0.15 * np.sin(np.pi * time / time[-1])
    waver = 0.003 * np.sin(2 * np.pi * rng.uniform(4.6, 5.6) * time) * np.minimum(time * 2, 1)
    turned = phase(hertz * (1 - 0.05 * np.exp(-time / 0.025) + waver))
    brightness = 250 + 850 * breath**2
    tone = sum(
        np.sin(partial * turned) * np.exp(-partial * hertz / brightness) / partial**0.3
        for partial in range(1, _PARTIALS)
    )
    return np.asarray(tone * breath + 0.025 * hiss(rng, 600, 2400, breath))
