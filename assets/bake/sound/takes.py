"""Record each cue, at its level in the mix."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.io import wavfile

from assets.bake.sound import horns, noises
from assets.bake.sound.synthesis import Wave
from game.view.sound.cues import SAMPLE_RATE, Cue

# How each is made, how many takes it has, and its peak as a share of full scale.
_RECIPES: dict[Cue, tuple[Callable[[Generator], Wave], int, float]] = {
    Cue.CLICK: (lambda rng: noises.knocks(rng, 900), 1, 0.3),
    Cue.ORDER: (lambda rng: noises.knocks(rng, 440, 660), 1, 0.4),
    Cue.REFUSAL: (lambda rng: noises.knocks(rng, 260, 185), 1, 0.45),
    Cue.ALERT: (lambda rng: horns.call(rng, (6, 0.12), (6, 0.3)), 1, 0.4),
    Cue.VICTORY: (
        lambda rng: horns.call(rng, (4, 0.18), (5, 0.18), (6, 0.36), (5, 0.18), (6, 0.18), (8, 1)),
        1,
        0.7,
    ),
    Cue.DEFEAT: (lambda rng: horns.call(rng, (4, 0.6), (3, 0.6), (2, 1.2)), 1, 0.65),
    Cue.CHARGE_HORN: (lambda rng: horns.call(rng, (3, 0.2), (4, 0.2), (6, 0.9)), 1, 0.55),
    Cue.RETREAT_HORN: (lambda rng: horns.call(rng, (5, 0.3), (4, 0.3), (3, 0.7)), 1, 0.5),
    Cue.TROT: (noises.trot, 3, 0.45),
    Cue.GALLOP: (noises.gallop, 3, 0.6),
    Cue.THUNDER: (noises.thunder, 3, 0.8),
    Cue.SPLASH: (noises.splash, 2, 0.45),
    Cue.CLASH: (noises.clash, 4, 0.5),
    Cue.THUD: (noises.thud, 3, 0.6),
    Cue.CRASH: (noises.crash, 2, 0.89),
    Cue.SPLINTER: (noises.splinter, 2, 0.85),
    Cue.FALL: (noises.fall, 2, 0.7),
    Cue.BOWSTRING: (noises.bowstring, 3, 0.4),
    Cue.ARROW_STRIKE: (noises.arrow_strike, 3, 0.42),
    Cue.ROPE: (noises.rope, 1, 0.5),
}
_SILENCE = 0.004  # of the peak
_FADE = 320  # samples


def bake_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for cue, (make, takes, peak) in _RECIPES.items():
        rng = np.random.default_rng(list(cue.encode()))
        for take in range(1, takes + 1):
            samples = np.rint(_trimmed(make(rng)) * peak * 32767).astype(np.int16)
            wavfile.write(folder / f"{cue}-{take}.wav", SAMPLE_RATE, samples)


def _trimmed(wave: Wave) -> Wave:
    """With a peak of 1, no silent tail and no click at the end."""
    wave = wave / float(np.abs(wave).max())
    wave = wave[: int(np.flatnonzero(np.abs(wave) > _SILENCE)[-1])]
    wave[-_FADE:] *= np.linspace(1, 0, _FADE)
    return wave
