"""Squads' banners: when far out, for a quarry, and at the screen's edge for one out of sight."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from game.battle.table import Table
from game.battle.vocabulary import NOBODY
from game.screens.battle import roll_call
from game.screens.battle.hud.panels import Panels
from game.screens.battle.session import Session
from game.screens.likeness import draw_arms, emblem, sign_of
from game.screens.ui.canvas import Canvas
from game.screens.ui.icons import Icon
from game.screens.ui.theme import GOLD, IVORY, NIGHT, TAG
from game.view.camera import DEPTH_SCALE, Camera, Floats

_NEAR = 14
"""From this many units to a metre, figures speak for themselves."""
_MOST = 100
_WIDTH, _HEIGHT = 28, 44
_STREWN = 5
"""A squad spread more thinly has nobody in its middle, so the man nearest it has the banner."""
_HEADROOM = 3.2
"""Metres from the ground to the foot of a banner."""


def draw(
    canvas: Canvas, session: Session, camera: Camera, bodies: Table, panels: Panels
) -> list[tuple[Rect, int]]:
    """Returns each banner's pixels, with a member of its squad."""
    frame, scale = session.frame, canvas.scale
    quarry = session.story.quarry(frame)
    ids = np.flatnonzero(roll_call.standing(frame) | _uncaught(session, quarry))
    squads = bodies["squad"][ids]
    counts = np.bincount(squads)
    places = bodies["x"][ids], bodies["y"][ids]
    (across, down), waists = (camera.to_screen(*places, height) for height in (_HEADROOM, 1))
    in_sight = np.bincount(squads, camera.shows(across, down, 0)) > 0
    in_the_open = np.bincount(squads, ~_beneath(panels.covered, *waists)) > 0
    (x, width), (y, depth) = (_middle_and_spread(squads, axis) for axis in (across, down))
    inwards = np.argsort(-np.hypot(across - x[squads], down - y[squads]))
    member = np.zeros(len(counts), np.intp)
    member[squads[inwards]] = inwards
    strewn = np.hypot(width, depth / DEPTH_SCALE) > _STREWN * camera.zoom * np.cbrt(counts)
    x = np.where(strewn, across[member], x)
    y = np.where(strewn, down[member], y - 1.5 * depth)  # clear of the far rank
    hidden = ~(in_sight & in_the_open)
    bannered = (camera.zoom / scale < _NEAR) | hidden | np.isin(range(len(counts)), [*quarry])
    wanted = np.flatnonzero((counts > 0) & bannered)[:_MOST]

    chosen, edges = set(session.selection.squads(frame)), canvas.pixels(panels.clearing(canvas))
    blank, screen = canvas.pixels(Rect(0, 0, _WIDTH, _HEIGHT)), canvas.surface.get_rect()
    emblems = [emblem(kind) for kind in frame.cast.kinds]
    taken: list[Rect] = []
    banners, blits = [], []
    facts = (each[wanted].tolist() for each in (x, y, counts, in_sight, ids[member]))
    for number, left, foot, count, seen, body in zip(wanted.tolist(), *facts, strict=True):
        wish = blank.move_to(midbottom=(left, foot))
        place = _clear_of(panels.covered, wish.clamp(screen), edges) if seen else None
        if place and screen.contains(place):
            rect = _beside(taken, place, panels.covered)
        else:
            rect = along_the_edge(taken + panels.covered, wish.clamp(edges), edges)
        if rect:
            squad = frame.squads[number]
            device = Icon.WITHDRAW if squad.routed else emblems[squad.kind]
            blits.append((_banner(squad.side, device, count, number in chosen, scale), rect))
            if number in quarry:
                pennon = _pennon(sign_of(quarry[number]), scale)
                blits.append((pennon, rect.move(-7 * scale, 7 * scale)))
            banners.append((rect, body))
            taken.append(rect)
    canvas.surface.fblits(blits)
    return banners


def _uncaught(session: Session, quarry: Iterable[int]) -> NDArray[np.bool_]:
    """For each body, whether it is of a herd among these and has yet to be taken."""
    frame, squads = session.frame, session.level.squads
    herds = [number for number in quarry if squads[number][1].mount]
    free = (
        roll_call.present(frame)
        & (frame.bodies["side"] != session.player)
        & (frame.bodies["rider"] == NOBODY)
    )
    return np.asarray(free & np.isin(frame.bodies["squad"], herds))


def _middle_and_spread(squads: Table, values: Floats) -> tuple[Floats, Floats]:
    counts = np.bincount(squads).clip(1)
    mean = np.bincount(squads, values) / counts
    return mean, np.sqrt(np.abs(np.bincount(squads, values**2) / counts - mean**2))


def _beneath(panels: list[Rect], across: Floats, down: Floats) -> NDArray[np.bool_]:
    covered = np.zeros(len(across), np.bool_)
    for each in panels:
        within = (across >= each.left) & (across < each.right)
        covered |= within & (down >= each.top) & (down < each.bottom)
    return covered


def _clear_of(panels: list[Rect], rect: Rect, room: Rect) -> Rect:
    """Come out from under the panels. Past a tall one, that may lead off the screen."""
    if rect.collidelist(panels) >= 0:
        rect = rect.move_to(left=max(rect.left, room.left))
    upper = rect.centery < room.centery
    for panel in sorted(panels, key=lambda each: each.top if upper else -each.bottom):
        if rect.colliderect(panel):
            rect = rect.move_to(top=panel.bottom) if upper else rect.move_to(bottom=panel.top)
    return rect


def _beside(others: list[Rect], rect: Rect, panels: list[Rect]) -> Rect | None:
    """Step aside from the banners that are in the way. In a great crowd, there may be no room."""
    if not (touched := rect.collideobjectsall(others)):
        return rect
    crowd = touched[0].unionall(touched)
    right, left = rect.move_to(left=crowd.right), rect.move_to(right=crowd.left)
    places = [right, left] if rect.centerx >= crowd.centerx else [left, right]
    places += [rect.move_to(bottom=crowd.top), right.move(rect.width, 0), left.move(-rect.width, 0)]
    return next((place for place in places if place.collidelist(others + panels) < 0), None)


def along_the_edge(others: list[Rect], rect: Rect, room: Rect) -> Rect | None:
    """Slide towards the middle of the edge to a place that is free."""
    if rect.left == room.left or rect.right == room.right:
        across, down = 0, rect.height if rect.centery < room.centery else -rect.height
    else:
        across, down = rect.width if rect.centerx < room.centerx else -rect.width, 0
    places = filter(room.contains, (rect.move(across * n, down * n) for n in range(12)))
    return next((place for place in places if place.collidelist(others) < 0), None)


@lru_cache(maxsize=4)
def _pennon(sign: Icon, scale: float) -> pygame.Surface:
    """The mark of a squad that an objective names."""
    canvas = Canvas(pygame.Surface((round(18 * scale),) * 2, pygame.SRCALPHA), scale)
    for colour, radius in ((NIGHT, 8.5), (GOLD, 7.5)):
        pygame.draw.aacircle(canvas.surface, colour, (9 * scale, 9 * scale), radius * scale)
    canvas.icon(sign, (9, 9), 11, NIGHT)
    return canvas.surface


@lru_cache(maxsize=512)
def _banner(side: int, device: Icon, count: int, chosen: bool, scale: float) -> pygame.Surface:
    size = (round(_WIDTH * scale), round(_HEIGHT * scale))
    canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA), scale)
    draw_arms(canvas, (_WIDTH / 2, _HEIGHT - 16), side, 30, device, GOLD if chosen else IVORY)
    canvas.text(str(count), TAG, Rect(-8, 0, _WIDTH + 16, 14), "centre")
    return canvas.surface
