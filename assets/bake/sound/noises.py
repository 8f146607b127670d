"""Hooves, blows, bows and the knocks of the interface."""

import numpy as np
from numpy.random import Generator

from assets.bake.sound.synthesis import (
    Wave,
    hiss,
    outdoors,
    phase,
    ring,
    struck,
    swelling,
    thump,
    together,
)
from game.view.sound.cues import STRIDE_SECONDS

_WOOD = (1, 1.83, 2.76, 4.1)
_STEEL = (1, 1.47, 2.09, 2.76, 3.42, 4.31, 5.4, 6.6)


def hoof(rng: Generator) -> Wave:
    """Weight on turf, a hollow knock that small speakers can carry, and thrown earth."""
    return together(
        (0, thump(rng.uniform(70, 105), 0.026)),
        (0, 0.7 * hiss(rng, 140, 620, struck(0.02))),
        (0, 0.5 * ring(rng, rng.uniform(330, 480), _WOOD, 0.011)),
        (0.008, 0.08 * hiss(rng, 1200, 4500, struck(0.03, 0.006))),
    )


def trot(rng: Generator) -> Wave:
    return _stride(rng, (0, 0.8), (0.05, 0.45), (0.5, 0.9), (0.56, 0.4))


def gallop(rng: Generator) -> Wave:
    """Three quick beats and a silence, with a second horse out of step."""
    return _stride(rng, (0, 0.65), (0.2, 0.75), (0.42, 1), (0.52, 0.3), (0.7, 0.25), (0.9, 0.35))


def thunder(rng: Generator) -> Wave:
    envelope = swelling(2 * STRIDE_SECONDS)
    beats = [(start, hoof(rng) * rng.uniform(0.2, 0.6)) for start in rng.uniform(0, 0.8, 60)]
    herd = together(*beats, (0, 0.9 * hiss(rng, 40, 170, np.ones_like(envelope))))
    return herd[: len(envelope)] * envelope


def splash(rng: Generator) -> Wave:
    parts = [
        (start, hiss(rng, 500, 5500, struck(0.06, 0.012)) * rng.uniform(0.5, 1))
        for start in (0, 0.11, 0.26)
    ]
    for start in rng.uniform(0, 0.45, 22):  # a bubble rises in pitch as it dies
        envelope = struck(rng.uniform(0.006, 0.016))
        pitch = rng.uniform(450, 1900) * np.linspace(1, 1.9, len(envelope))
        parts.append((start, 0.25 * np.sin(phase(pitch)) * envelope))
    return together(*parts)


def clash(rng: Generator) -> Wave:
    blow = together(
        (0, 0.8 * ring(rng, rng.uniform(950, 1500), _STEEL, 0.085)),
        (0, hiss(rng, 1800, 9000, struck(0.012))),
        (0.01, 0.16 * hiss(rng, 3500, 7500, struck(0.05, 0.01))),
        (0, 0.4 * thump(210, 0.018)),
    )
    return outdoors(rng, blow, 0.07, 0.2)


def thud(rng: Generator) -> Wave:
    return together(
        (0, thump(rng.uniform(105, 150), 0.035)),
        (0, 0.9 * hiss(rng, 250, 1900, struck(0.022))),
        (0, 0.5 * ring(rng, rng.uniform(260, 380), _WOOD, 0.028)),
        (0.01, _jingle(rng, 0.09)),
    )


def crash(rng: Generator) -> Wave:
    blow = together(
        (0, 1.2 * thump(rng.uniform(58, 72), 0.08)),
        (0, hiss(rng, 120, 2600, struck(0.055))),
        (0.004, 0.6 * ring(rng, rng.uniform(420, 560), _STEEL, 0.08)),
        (0.06, 0.5 * thud(rng)),
        (0.03, _jingle(rng, 0.25)),
    )
    return outdoors(rng, blow, 0.1, 0.25)


def splinter(rng: Generator) -> Wave:
    """One crack, then fibres that part ever more slowly and faintly."""
    parts = [
        (0.0, 1.5 * hiss(rng, 700, 9000, struck(0.009))),
        (0.0, ring(rng, rng.uniform(480, 620), _WOOD, 0.03)),
    ]
    for start in rng.exponential(0.08, 34).clip(0, 0.4):
        snap = together(
            (0, hiss(rng, 1200, 7500, struck(0.0025, 0.0002))),
            (0, 0.6 * ring(rng, rng.uniform(700, 2100), _WOOD[:2], 0.007)),
        )
        parts.append((start, snap * rng.uniform(0.3, 1) * np.exp(-start * 6)))
    return outdoors(rng, together(*parts), 0.07, 0.2)


def fall(rng: Generator) -> Wave:
    """It begins as the body leaves the saddle, and so with a rush of air."""
    return together(
        (0, 0.1 * hiss(rng, 300, 1400, swelling(0.3))),
        (0.32, thump(rng.uniform(62, 80), 0.06)),
        (0.32, 0.8 * hiss(rng, 110, 800, struck(0.05, 0.004))),
        (0.33, _jingle(rng, 0.22)),
        (0.46, 0.35 * hoof(rng)),
    )


def bowstring(rng: Generator) -> Wave:
    return together(
        (0, ring(rng, rng.uniform(135, 185), range(1, 9), 0.045)),
        (0, 0.7 * hiss(rng, 700, 3500, struck(0.006))),
        (0.02, 0.2 * hiss(rng, 2200, 5200, struck(0.055, 0.03))),
    )


def arrow_strike(rng: Generator) -> Wave:
    return together(
        (0, 0.14 * hiss(rng, 2000, 5000, swelling(0.07))),
        (0.055, ring(rng, rng.uniform(380, 560), _WOOD, 0.016)),
        (0.055, 0.7 * hiss(rng, 500, 4000, struck(0.007))),
        (0.055, 0.6 * thump(160, 0.02)),
    )


def rope(rng: Generator) -> Wave:
    return together(
        (0, 0.5 * hiss(rng, 350, 800, swelling(0.16) ** 2)),
        (0.07, 0.7 * hiss(rng, 800, 2000, swelling(0.15) ** 2)),
        (0.19, hiss(rng, 900, 5000, struck(0.007))),
        (0.19, 0.4 * ring(rng, 120, range(1, 5), 0.035)),
    )


def knocks(rng: Generator, *pitches: float) -> Wave:
    """Taps on a wooden block, one after another."""
    return together(
        *((0.07 * beat, ring(rng, hertz, _WOOD, 9 / hertz)) for beat, hertz in enumerate(pitches))
    )


def _stride(rng: Generator, *beats: tuple[float, float]) -> Wave:
    """A beat is how far through the stride it falls, and how hard."""
    return together(
        *((at * STRIDE_SECONDS + rng.uniform(0, 0.012), hoof(rng) * hard) for at, hard in beats)
    )


def _jingle(rng: Generator, seconds: float) -> Wave:
    """Mail and harness."""
    return together(
        *(
            (start, 0.07 * ring(rng, rng.uniform(2800, 6000), _STEEL[:2], 0.014))
            for start in rng.uniform(0, seconds, round(seconds * 70))
        )
    )
