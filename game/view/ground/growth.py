"""Tufts, reeds and flowers, drawn blade by blade over the brushwork."""

from game.compiled import compiled
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE
from game.view.ground.brushwork import SHORE, Patch, Pixels, pack
from game.view.ground.paints import BARE, LIGHT, TUFTS, WET, Climate, Paints
from game.view.noise import Tile

REACH = 2.0
"""Metres from its root within which all of a plant is drawn."""
_SPACING = 0.7
_PETALS = ((246.0, 242.0, 226.0), (244.0, 208.0, 70.0), (178.0, 150.0, 222.0))


@compiled
def plant(pixels: Pixels, patch: Patch, wash: Paints, clumps: Tile, climate: Climate) -> None:
    """Each plot of ground decides for itself what grows there, so neighbouring patches agree."""
    zoom = patch.zoom
    west, east = patch.left / zoom - 1, (patch.left + pixels.shape[1]) / zoom + 1
    north = patch.top / (zoom * DEPTH_SCALE) - 1
    south = (patch.top + pixels.shape[0]) / (zoom * DEPTH_SCALE) + REACH
    for row in range(int(north // _SPACING), int(south // _SPACING) + 1):
        for column in range(int(west // _SPACING), int(east // _SPACING) + 1):
            plot = row * 92821 + column * 689287
            x, y = (column + _chance(plot, 0)) * _SPACING, (row + _chance(plot, 1)) * _SPACING
            j = int((y - patch.north) / patch.cell + 0.5)
            i = int((x - patch.west) / patch.cell + 0.5)
            clump = clumps[row % len(clumps), column % len(clumps)]
            wet, light, luck = wash[j, i, WET], wash[j, i, LIGHT], _chance(plot, 2)
            px, py = x * zoom - patch.left, y * zoom * DEPTH_SCALE - patch.top
            if wet > 0.1:
                if wet < SHORE and luck < 0.25 + 0.6 * clump and climate.tufts > 0.05:
                    _tuft(pixels, px, py, plot, 0.75 * zoom, 0.78 * light, climate)
            elif luck < wash[j, i, TUFTS] * (0.45 + 0.35 * clump):
                tall = 0.17 + 0.16 * wash[j, i, TUFTS]
                _tuft(pixels, px, py, plot, tall * zoom, light, climate)
            elif 1 - luck < climate.flowers * 0.35 * (-clump - 1.1) and wash[j, i, BARE] < 0.3:
                _flowers(pixels, px, py, plot, (row // 9 + column // 9) % len(_PETALS), zoom)


@compiled
def _tuft(
    pixels: Pixels, px: float, py: float, plot: int, size: float, light: float, climate: Climate
) -> None:
    red, green, blue = climate.blade
    for step in range(int(size * 0.9) + 1):
        _dab(pixels, px + step - size * 0.25, py, (20.0, 34.0, 24.0), 0.2)
    for blade in range(min(2 + int(size * 0.55), 9)):
        slant = _chance(plot, 3 + 2 * blade) - 0.5
        height = int(size * HEIGHT_SCALE * (0.5 + 0.7 * _chance(plot, 4 + 2 * blade))) + 1
        for step in range(height):
            grown = (step + 1) / height
            tone = light * (0.5 + 0.56 * grown - 0.2 * slant)
            x = px + slant * (size * 0.45 + step * grown * 0.9)
            _dab(pixels, x, py - step, (red * tone, green * tone, blue * tone), 0.8)


@compiled
def _flowers(pixels: Pixels, px: float, py: float, plot: int, kind: int, zoom: float) -> None:
    side = 1 + int(zoom / 24)
    for bloom in range(3):
        x = px + (_chance(plot, 3 + 2 * bloom) - 0.5) * 0.6 * zoom
        y = py - _chance(plot, 4 + 2 * bloom) * 0.3 * zoom
        _dab(pixels, x, y + side, (40.0, 66.0, 30.0), 0.45)
        for petal in range(side * side):
            _dab(pixels, x + petal % side, y + petal // side, _PETALS[kind], 0.8 - 0.1 * petal)


@compiled
def _dab(
    pixels: Pixels, x: float, y: float, colour: tuple[float, float, float], opacity: float
) -> None:
    if 0 <= x < pixels.shape[1] and 0 <= y < pixels.shape[0]:
        under, clear = pixels[int(y), int(x)], 1 - opacity
        pixels[int(y), int(x)] = pack(
            (
                (under >> 16 & 255) * clear + colour[0] * opacity,
                (under >> 8 & 255) * clear + colour[1] * opacity,
                (under & 255) * clear + colour[2] * opacity,
            )
        )


@compiled
def _chance(plot: int, draw: int) -> float:
    """A number from 0 to 1 that depends on nothing but its arguments."""
    bits = (plot + draw * 0x9E3779B1) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 16) * 0x45D9F3B) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 16) * 0x45D9F3B) & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32
