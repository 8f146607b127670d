"""The tools, and the choices that go with the one in hand."""

from collections.abc import Iterator
from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.content.field import Battlefield, PropKind, Season
from game.content.level import TrapKind
from game.content.terrain import Terrain
from game.editing.placing import Outline, Tool
from game.editing.salvage import sides_of
from game.editing.titles import caption, title
from game.screens.editor.desk import Desk
from game.screens.likeness import draw_arms, draw_portrait
from game.screens.profiles import profile_tip
from game.screens.ui import widgets
from game.screens.ui.canvas import Action, Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation
from game.screens.ui.theme import GOLD, IVORY, NIGHT, TAG
from game.view.backdrop import Backdrop
from game.view.scenery.standing import Scenery

_TOOLS = {
    Tool.SELECT: (Icon.POINTER, "Move, turn and shape what is there."),
    Tool.TERRAIN: (Icon.TREE, "Draw woods, water, roads and walls."),
    Tool.HILL: (Icon.HILL, "Raise the ground."),
    Tool.SQUAD: (Icon.HORSE, "Place fighters, or a herd."),
    Tool.PROP: (Icon.TENT, "Place fires, tents, fences and traps."),
    Tool.ZONE: (Icon.FLAG, "Mark a place for objectives, triggers or deployment."),
}
_GAP = 3


def draw_tools(canvas: Canvas, desk: Desk, row: Rect, take: dict[Tool, Action]) -> None:
    for number, (tool, rect) in enumerate(zip(Tool, widgets.columns(row, 6, _GAP), strict=True)):
        (icon, purpose), key = _TOOLS[tool], str(number + 1)
        tip = partial(explanation, caption(tool), purpose, key)
        control = Control(f"tool {tool}", rect, take[tool], tip)
        widgets.icon_button(canvas, icon, control, lit=tool is desk.toolbox.tool, key=key)


def draw_palette(canvas: Canvas, desk: Desk, area: Rect) -> int:
    """Returns where it ends."""
    box, grid = desk.toolbox, _Grid(area)
    if box.draws_shapes:
        for outline, rect in zip(Outline, grid.cells(len(Outline), 3, 24), strict=True):
            choose = partial(setattr, box, "outline", outline)
            widgets.button(canvas, caption(outline), rect, choose, lit=outline is box.outline)
    if box.tool is Tool.TERRAIN:
        _draw_terrains(canvas, desk, grid)
    if box.tool is Tool.PROP:
        kinds = [*PropKind, *TrapKind]
        for kind, rect in zip(kinds, grid.cells(len(kinds), 3, 24), strict=True):
            choose = partial(setattr, box, "prop", str(kind))
            widgets.button(canvas, caption(kind), rect, choose, lit=kind == box.prop)
    if box.tool is Tool.SQUAD or (box.tool is Tool.PROP and box.prop in tuple(TrapKind)):
        _draw_sides(canvas, desk, grid)
    if box.tool is Tool.SQUAD:
        _draw_recruits(canvas, desk, grid)
    return grid.bottom


class _Grid:
    def __init__(self, area: Rect) -> None:
        self._area, self.bottom = area, area.top

    def cells(self, count: int, across: int, height: int) -> Iterator[Rect]:
        top, rows = self.bottom, -(-count // across)
        self.bottom += rows * (height + _GAP) + 5
        columns = widgets.columns(self._area.move_to(top=top, height=height), across, _GAP)
        return (columns[n % across].move(0, n // across * (height + _GAP)) for n in range(count))


def _draw_terrains(canvas: Canvas, desk: Desk, grid: _Grid) -> None:
    for terrain, rect in zip(Terrain, grid.cells(len(Terrain), 5, 42), strict=True):
        place = canvas.pixels(rect)
        if desk.can_afford(swatch := (terrain, desk.stage.level.field.season, place.size)):
            canvas.surface.blit(_swatch(*swatch), place)
        canvas.text(caption(terrain), TAG, rect.move_to(top=rect.bottom - 19, height=16), "centre")
        choose = partial(desk.toolbox.choose_terrain, str(terrain))
        _frame(canvas, Control(f"terrain {terrain}", rect, choose), terrain == desk.toolbox.terrain)


def _draw_sides(canvas: Canvas, desk: Desk, grid: _Grid) -> None:
    sides = sides_of(desk.draft.data)
    for number, rect in enumerate(grid.cells(len(sides), 2, 24)):
        choose, lit = partial(setattr, desk.toolbox, "side", number), number == desk.toolbox.side
        name = title(desk.draft.data, sides[number][0])[:14]
        widgets.button(canvas, name, rect, choose, lit=lit, name=f"side {number}")
        draw_arms(canvas, (rect.left + 16, rect.centery), number, 11)


def _draw_recruits(canvas: Canvas, desk: Desk, grid: _Grid) -> None:
    box, recruits = desk.toolbox, desk.stage.recruits
    for key, rect in zip(recruits, grid.cells(len(recruits), 6, 38), strict=True):
        if canvas.shows(rect):
            if desk.can_afford((recruits[key], box.side, canvas.scale)):
                draw_portrait(canvas, recruits[key], box.side, rect)
            choose, tip = partial(setattr, box, "recruit", key), partial(profile_tip, recruits[key])
            _frame(canvas, Control(" ".join(key), rect, choose, tip), key == box.recruit)


def _frame(canvas: Canvas, control: Control, chosen: bool) -> None:
    canvas.add(control)
    canvas.outline(IVORY if canvas.hovered == control.name else NIGHT, control.rect)
    if chosen:
        canvas.outline(GOLD, control.rect, 3)
        canvas.icon(Icon.ROUNDEL, (control.rect.right - 9, control.rect.top + 9), 19, GOLD)
        canvas.icon(Icon.TICK, (control.rect.right - 9, control.rect.top + 9), 11, NIGHT)


@lru_cache(maxsize=len(Terrain))
def _swatch(terrain: Terrain, season: Season, size: tuple[int, int]) -> pygame.Surface:
    band = {"terrain": terrain, "line": [[0, 4], [12, 4]], "width": 3 if terrain == "wall" else 20}
    field = Battlefield.model_validate({"size": [12, 14], "season": season, "features": [band]})
    return Backdrop(field, Scenery(field)).overview(size)
