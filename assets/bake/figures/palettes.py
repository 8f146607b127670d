"""Reduce a sheet's pixels to a palette, by k-means."""

import numpy as np
from scipy.cluster.vq import vq

from assets.bake.engine.geometry import Array

SHADES = 256
_SAMPLE, _ROUNDS = 60_000, 12


def choose_palette(light: Array) -> Array:
    """Shades that stand well for these pixels, each of which is a row of numbers."""
    rng = np.random.default_rng(0)
    sample = rng.choice(light, _SAMPLE).astype(np.float32)
    palette = _spread_out(sample, rng)
    for _ in range(_ROUNDS):
        shades = nearest_shades(sample, palette)
        totals = palette.copy()  # counting itself, so that none is left without members
        np.add.at(totals, shades, sample)
        palette[:] = totals / (np.bincount(shades, minlength=SHADES)[:, None] + 1)
    return palette


def nearest_shades(light: Array, palette: Array) -> Array:
    shades: Array = vq(light.astype(np.float32), palette, check_finite=False)[0]
    return shades


def _spread_out(sample: Array, rng: np.random.Generator) -> Array:
    """Each new shade is likely to be far from the others, so that eyes and buckles get one."""
    chosen, error = [], np.full(len(sample), 9.0)
    for _ in range(SHADES):
        chosen.append(sample[rng.choice(len(sample), p=error / error.sum())])
        away = sample - chosen[-1]
        error = np.minimum(error, np.einsum("ij,ij->i", away, away) + 1e-9)
    return np.array(chosen)
