"""From a recipe to its layers: which cels, in what colours, and where."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.battle.frame import Cast
from game.battle.vocabulary import NOBODY
from game.content.definitions import Mount, Troop
from game.view.figures.clips import FACINGS, GRIPS, Clip
from game.view.figures.compositing import Singles
from game.view.figures.dyes import Coat, tints
from game.view.figures.looks import BARDING, MOUNT_LOOKS, PENNONS, TORCH, TROOP_LOOKS
from game.view.figures.recipes import Recipe
from game.view.figures.sheets import Cel, Place, load_sheet

_GROUND = (0.0, 0.0, 0.0)
_TURNS_TO_AIM = (Clip.LUNGE, Clip.CROUCH)


class Layer(NamedTuple):
    cel: Cel
    colours: Singles
    """Red, green and blue for each shade of its palette."""
    size: float
    at: Place

    @property
    def attachment(self) -> Place:
        (x, y, z), (east, north, up) = self.at, self.cel.anchor
        return x + east * self.size, y + north * self.size, z + up * self.size


def sheet_names(cast: Cast) -> set[str]:
    """The sheets that a cast may be drawn from."""
    names = {TORCH, *PENNONS, *(weapon.look for weapon in cast.weapons)}
    for kind in cast.kinds:
        if isinstance(kind, Mount):
            names.update(_mount_sheets(kind))
        else:
            names.update((kind.look, TROOP_LOOKS[kind.look].legs, TROOP_LOOKS[kind.look].shield))
    return names


def layers_of(cast: Cast, recipe: Recipe, far: bool = False) -> list[Layer]:
    """`far` is for a figure that is to be drawn very small."""
    layers: list[Layer] = []
    seat = _GROUND
    if recipe.mount != NOBODY and isinstance(mount := cast.kinds[recipe.mount], Mount):
        layers += _mount_layers(mount, recipe, far)
        seat = layers[0].attachment
    if recipe.troop != NOBODY and isinstance(troop := cast.kinds[recipe.troop], Troop):
        weapon = None if recipe.weapon == NOBODY else cast.weapons[recipe.weapon].look
        layers += _fighter_layers(troop, weapon, recipe, seat, far)
    return layers


def _mount_sheets(mount: Mount) -> tuple[str, ...]:
    sheets = MOUNT_LOOKS[mount.look].sheets
    return sheets + BARDING[sheets[0], mount.barding] if mount.barding else sheets


def _mount_layers(mount: Mount, recipe: Recipe, far: bool) -> Iterator[Layer]:
    look = MOUNT_LOOKS[mount.look]
    for name in _mount_sheets(mount):
        cel = load_sheet(name).cel(recipe.gait, recipe.gait_frame, recipe.facing)
        colours = _colours(name, recipe.mount_livery, look.coats[recipe.coat], far)
        yield Layer(cel, colours, look.scale, _GROUND)


def _fighter_layers(
    troop: Troop, weapon: str | None, recipe: Recipe, at: Place, far: bool
) -> Iterator[Layer]:
    look = TROOP_LOOKS[troop.look]

    def layer(name: str, clip: int, frame: int, facing: int, at: Place) -> Layer:
        cel = load_sheet(name).cel(clip, frame, facing)
        return Layer(cel, _colours(name, recipe.livery, look.dyes, far), look.scale, at)

    legs = layer(look.legs, recipe.stance, recipe.stance_frame, _legs_facing(recipe), at)
    torso = layer(troop.look, recipe.action, recipe.action_frame, recipe.aim, legs.attachment)
    yield from (legs, torso)
    hand_is_free = weapon is None or not GRIPS[weapon].takes_both_hands
    shield = look.shield if troop.shield and hand_is_free else None
    for name in (weapon, TORCH if recipe.torch else shield):
        # What is not in a clip has been put away for it.
        if name and recipe.action in load_sheet(name).clips:
            yield layer(name, recipe.action, recipe.action_frame, recipe.aim, torso.at)
    if recipe.pennon_frame != NOBODY:
        pennon = PENNONS[recipe.livery % len(PENNONS)]
        yield layer(pennon, Clip.FLUTTER, recipe.pennon_frame, recipe.facing, torso.attachment)


def _legs_facing(recipe: Recipe) -> int:
    """Only a rider can aim backwards without turning his legs."""
    backwards = FACINGS / 4 < (recipe.aim - recipe.facing) % FACINGS < FACINGS * 3 / 4
    turned = recipe.stance in _TURNS_TO_AIM or (backwards and recipe.stance != Clip.RIDE)
    return recipe.aim if turned else recipe.facing


@lru_cache(maxsize=2048)
def _colours(sheet: str, livery: int, coat: Coat, far: bool) -> Singles:
    dyed = load_sheet(sheet).palette * tints(livery, coat, far)
    return np.asarray(dyed.sum(axis=1), np.float32)
