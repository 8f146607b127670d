"""A level's map, with its squads where they begin."""

from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.content.field import Battlefield
from game.content.level import Level
from game.content.squad import Squad
from game.screens.likeness import draw_arms, emblem, fitted
from game.screens.profiles import profile_tip
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.theme import GOLD, IVORY, NIGHT, SEPIA
from game.screens.zones import draw_on_map
from game.view.backdrop import Backdrop
from game.view.scenery.standing import Scenery

_MOST_EMBLEMS = 40
"""With more squads than this, each is only a dot."""


def draw_chart(canvas: Canvas, level: Level, room: Rect) -> None:
    rect = fitted(level.field.size, room.inflate(-6, -6))
    canvas.fill(SEPIA, rect.inflate(6, 6))
    canvas.fill(NIGHT, rect.inflate(2, 2))
    place = canvas.pixels(rect)
    canvas.surface.blit(_overview(level.field, place.size), place)
    own = level.sides[level.player_side or 0]
    marked = {each.zone: GOLD for each in own.objectives if not each.since} | {own.deploy: IVORY}
    for name, colour in marked.items():
        if name:
            draw_on_map(canvas, level.zones[name], level.field.size, rect, colour)
    squads = [(side, squad) for side, squad in level.squads if not squad.reserve]
    for number, (side, squad) in enumerate(squads):
        x = rect.left + squad.at[0] / level.field.size[0] * rect.width
        y = rect.top + squad.at[1] / level.field.size[1] * rect.height
        if len(squads) > _MOST_EMBLEMS:
            draw_arms(canvas, (x, y), side, 6)
            continue
        _draw_squad(canvas, squad, side, pygame.Vector2(x, y))
        spot = Rect(0, 0, 24, 24).move_to(center=(x, y))
        canvas.add(Control(f"mark {number}", spot, tip=partial(profile_tip, squad.kind)))


def _draw_squad(canvas: Canvas, squad: Squad, side: int, at: pygame.Vector2) -> None:
    ahead = pygame.Vector2(squad.heading)
    nose = [at + ahead * 21, at + ahead.rotate(30) * 13, at + ahead.rotate(-30) * 13]
    corners = [corner * canvas.scale for corner in nose]
    pygame.draw.polygon(canvas.surface, IVORY, corners)
    pygame.draw.aalines(canvas.surface, NIGHT, True, corners)
    draw_arms(canvas, (at.x, at.y), side, 26, emblem(squad.kind))


@lru_cache(maxsize=16)
def _overview(field: Battlefield, size: tuple[int, int]) -> pygame.Surface:
    return Backdrop(field, Scenery(field)).overview(size)
