"""From a recipe to a picture: pick the layers, stack them and join them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame

from game.battle.frame import Cast
from game.battle.vocabulary import NOBODY
from game.content.definitions import Mount, Troop
from game.view.figures import joinery
from game.view.figures.clips import GRIPS, Clip
from game.view.figures.looks import BARDING, MOUNT_LOOKS, TROOP_LOOKS, Coat
from game.view.figures.optics import PIXELS_PER_METRE, VIEW
from game.view.figures.recipes import Recipe
from game.view.figures.sheets import DYE_LEVELS, HEADROOM, Cel, Place, load_sheet
from game.view.palette import SIDE_COLOURS

_UNDYED = (150, 124, 88)
_PRECEDENCE = 0.012  # metres by which each layer is brought forward of the one before
_TORCH = "torch"
_, (_, _DOWN_BY_NORTH, _DOWN_BY_UP), (_, _AWAY_BY_NORTH, _AWAY_BY_UP) = VIEW.tolist()


class Part(IntEnum):
    """A body in the air is drawn apart from its shadow."""

    WHOLE = 0
    BODY = 1
    SHADOW = 2


@dataclass(frozen=True, slots=True)
class Picture:
    surface: pygame.Surface
    left: int
    top: int
    """The surface's corner, in pixels from the ground beneath the body."""
    zoom: float


class Layer(NamedTuple):
    cel: Cel
    dyes: joinery.Floats
    scale: float
    at: Place


def sheet_names(cast: Cast) -> set[str]:
    """The sheets that a cast may be drawn from, but for the torch."""
    names = {weapon.look for weapon in cast.weapons}
    for kind in cast.kinds:
        if isinstance(kind, Mount):
            names.update(_mount_sheets(kind))
        else:
            names.update((kind.look, TROOP_LOOKS[kind.look].legs, TROOP_LOOKS[kind.look].shield))
    return names


def assemble(cast: Cast, recipe: Recipe, zoom: float, part: Part = Part.WHOLE) -> Picture:
    """Draw a recipe at `zoom` pixels a metre."""
    layers: list[Layer] = []
    seat = (0.0, 0.0, 0.0)
    if recipe.mount != NOBODY and isinstance(mount := cast.kinds[recipe.mount], Mount):
        layers += _mount_layers(mount, recipe)
        seat = _attachment(layers[0])
    if recipe.troop != NOBODY and isinstance(troop := cast.kinds[recipe.troop], Troop):
        weapon = None if recipe.weapon == NOBODY else cast.weapons[recipe.weapon].look
        layers += _fighter_layers(troop, weapon, recipe, seat)
    return _join(layers, zoom, part)


def _mount_sheets(mount: Mount) -> tuple[str, ...]:
    sheets = MOUNT_LOOKS[mount.look].sheets
    return sheets + BARDING.get((sheets[0], mount.barding or ""), ())


def _mount_layers(mount: Mount, recipe: Recipe) -> Iterator[Layer]:
    look = MOUNT_LOOKS[mount.look]
    dyes = _dyes(recipe.mount_livery, look.coats[recipe.coat])
    for name in _mount_sheets(mount):
        cel = load_sheet(name).cel(Clip(recipe.gait), recipe.gait_frame, recipe.facing)
        yield Layer(cel, dyes, look.scale, (0, 0, 0))


def _fighter_layers(troop: Troop, weapon: str | None, recipe: Recipe, at: Place) -> Iterator[Layer]:
    look = TROOP_LOOKS[troop.look]
    dyes = _dyes(recipe.livery, look.dyes)
    stance, action = Clip(recipe.stance), Clip(recipe.action)
    facing = recipe.aim if stance in (Clip.LUNGE, Clip.CROUCH) else recipe.facing
    legs = Layer(
        load_sheet(look.legs).cel(stance, recipe.stance_frame, facing), dyes, look.scale, at
    )
    yield legs
    hips = _attachment(legs)
    hand_is_free = weapon is None or not GRIPS[weapon].takes_both_hands
    shield = look.shield if troop.shield and hand_is_free else None
    for name in (troop.look, weapon, _TORCH if recipe.torch else shield):
        # What is not in a clip has been put away for it.
        if name and action in (sheet := load_sheet(name)).clips:
            yield Layer(sheet.cel(action, recipe.action_frame, recipe.aim), dyes, look.scale, hips)


def _attachment(layer: Layer) -> Place:
    (x, y, z), (east, north, up) = layer.at, layer.cel.anchor
    return x + east * layer.scale, y + north * layer.scale, z + up * layer.scale


@cache
def _dyes(livery: int, coat: Coat) -> joinery.Floats:
    """For each dye code, what turns a sheet's red, green and blue bytes into light."""
    team = np.array(_UNDYED if livery == NOBODY else SIDE_COLOURS[livery]) / 255
    shares = np.array(list(np.ndindex((DYE_LEVELS,) * 3))) / (DYE_LEVELS - 1)
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1)
    factors = 1 + shares @ (np.array([team, *coat]) - 1)
    return np.asarray(factors * HEADROOM / 255, np.float32)


def _join(layers: list[Layer], zoom: float, part: Part) -> Picture:
    shrink = zoom / PIXELS_PER_METRE
    spots = []
    for order, (cel, _, scale, (east, north, up)) in enumerate(layers):
        *_, width, height, corner_x, corner_y = cel.box
        down = north * _DOWN_BY_NORTH + up * _DOWN_BY_UP
        away = north * _AWAY_BY_NORTH + up * _AWAY_BY_UP - order * _PRECEDENCE
        # Layers move by whole baked pixels, so that they stay crisp at their baked size.
        x = (round(east * PIXELS_PER_METRE) + corner_x * scale) * shrink
        y = (round(down * PIXELS_PER_METRE) + corner_y * scale) * shrink
        spots.append((x, y, x + width * scale * shrink, y + height * scale * shrink, away * zoom))
    lefts, tops, rights, bottoms, _ = zip(*spots, strict=True)
    left, top = math.floor(min(lefts)) - joinery.MARGIN, math.floor(min(tops)) - joinery.MARGIN
    size = math.ceil(max(bottoms)) - top, math.ceil(max(rights)) - left
    canvas = np.zeros(
        (size[0] + joinery.MARGIN, size[1] + joinery.MARGIN, joinery.PLANES), np.float32
    )
    for (cel, dyes, scale, _), (x, y, _, _, depth) in zip(layers, spots, strict=True):
        box = cel.box[0], cel.box[1], cel.box[2], cel.box[3]
        at = x - left, y - top, depth
        joinery.lay(
            canvas, cel.colour, cel.shape, box, dyes, at, scale * shrink, scale * float(zoom)
        )
    pixels, left, top = joinery.finish(
        canvas, left, top, float(zoom), part != Part.SHADOW, part != Part.BODY
    )
    surface = pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")
    return Picture(surface, left, top, zoom)
