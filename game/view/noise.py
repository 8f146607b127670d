"""Tiles of seamless noise, the same on every run."""

import numpy as np
from numpy.typing import NDArray

Tile = NDArray[np.float32]


def noise_tile(seed: int, side: int, *blurs: tuple[float, float, float]) -> Tile:
    """A square of noise with mean 0 and spread 1, indexed [y, x].

    It sums one layer for each of `blurs`: how far it is smeared across and down, and its weight.
    """
    across = np.fft.rfftfreq(side)[None, :] * 2 * np.pi
    down = np.fft.fftfreq(side)[:, None] * 2 * np.pi
    spectrum = sum(
        weight * np.sqrt(wide * tall) * np.exp(-((across * wide) ** 2 + (down * tall) ** 2) / 2)
        for wide, tall, weight in blurs
    )
    white = np.random.default_rng(seed).standard_normal((side, side))
    tile = np.fft.irfft2(np.fft.rfft2(white) * spectrum)
    return np.asarray((tile - tile.mean()) / tile.std(), np.float32)
