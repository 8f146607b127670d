"""How troops, sides and fields are pictured, in the menus and in battle alike."""

from functools import lru_cache

import pygame
from pygame import Rect

from game.content.definitions import Mount, Troop, WeaponKind
from game.content.story import Objective
from game.screens.ui.canvas import Canvas, Place
from game.screens.ui.icons import Icon
from game.screens.ui.theme import IVORY, NIGHT, blend
from game.view.figures.portraits import portrait
from game.view.palette import SIDE_COLOURS, Colour

_SKY, _TURF = (150, 146, 120), (74, 82, 50)
_ARMS = (Icon.SHIELD, Icon.GONFALON, Icon.ROUNDEL, Icon.LOZENGE)


def draw_portrait(
    canvas: Canvas, kind: Troop | Mount, side: int, rect: Rect, coat: int = 0
) -> None:
    place = canvas.pixels(rect)
    canvas.surface.blit(_backed_portrait(kind, side, place.size, coat), place)
    canvas.outline(NIGHT, rect)


@lru_cache(maxsize=128)
def _backed_portrait(
    kind: Troop | Mount, side: int, size: tuple[int, int], coat: int
) -> pygame.Surface:
    backing = pygame.Surface((1, 2), depth=32)
    backing.set_at((0, 0), _SKY)
    backing.set_at((0, 1), _TURF)
    picture = pygame.transform.smoothscale(backing, size)
    picture.blit(portrait(kind, side, size, coat))
    return picture


def emblem(kind: Troop | Mount) -> Icon:
    """The icon for a troop's way of fighting."""
    if isinstance(kind, Mount):
        return Icon.HORSE
    arm = kind.weapons[0].kind if kind.weapons else WeaponKind.HAND
    if arm.is_lance or (kind.mount and arm.can_be_set):
        return Icon.CHARGE
    if arm is WeaponKind.LASSO:
        return Icon.LASSO
    if arm.can_be_set:
        return Icon.SET
    return Icon.SWORD if arm.is_melee else Icon.SHOOT


def sign_of(objective: Objective) -> Icon:
    return Icon.STAR if objective.optional else Icon.FLAG


def draw_arms(
    canvas: Canvas,
    centre: Place,
    side: int,
    size: int,
    device: Icon | None = None,
    edge: Colour = IVORY,
) -> None:
    """A side's mark. Sides differ in its shape, so that colour is never the only sign."""
    shape, colour = _ARMS[side % len(_ARMS)], SIDE_COLOURS[side]
    rim = 4 if device else 2
    canvas.icon(shape, centre, size + rim + 2, NIGHT)
    canvas.icon(shape, centre, size + rim, edge)
    canvas.icon(shape, centre, size, colour)
    if device:
        ink = NIGHT if sum(colour) > 480 else IVORY
        canvas.icon(device, (centre[0], centre[1] - size // 15), size // 2, ink)


def bright(side: int) -> Colour:
    """A side's colour, for a small mark on a dark ground."""
    return blend(SIDE_COLOURS[side], (255, 255, 255), 0.12)


def fitted(field_size: tuple[float, float], room: Rect) -> Rect:
    """The largest map of a field that fits."""
    width, depth = field_size
    zoom = min(room.width / width, room.height / depth)
    size = (max(8, round(width * zoom)), max(8, round(depth * zoom)))
    return Rect((0, 0), size).move_to(center=room.center)
