"""What the editor draws on the field: zones, outlines, handles and the names of squads."""

import numpy as np
import pygame
from pygame import Rect

from game.battle.formations import layout
from game.battle.roster import radius_of
from game.content.bearings import unit_vector
from game.content.definitions import Mount
from game.content.drill import Formation
from game.content.field import Point
from game.editing.parts import Grip, Part
from game.editing.written import as_flag, lookup
from game.screens.battle.chalk import Chalk
from game.screens.editor.desk import Desk
from game.screens.editor.hand import Hand
from game.screens.likeness import bright, draw_arms, emblem
from game.screens.ui.canvas import Canvas
from game.screens.ui.plates import lozenge
from game.screens.ui.theme import ASH, BAD, GOLD, IVORY, NIGHT, TAG
from game.screens.zones import outline
from game.view.palette import Colour

_MOST_NAMED = 150
_HEADROOM = 3.2
"""Metres."""


def draw_on_ground(chalk: Chalk, desk: Desk, hand: Hand) -> None:
    """Beneath the figures."""
    selection = hand.selection
    if (hovered := hand.hovered) and hovered.steps != selection.steps:
        chalk.rings(desk.stage.places(hovered), 1.1, IVORY)
    chalk.rings(desk.stage.places(selection), 1.1, GOLD)
    if (sketch := hand.sketch) and sketch.is_squad and sketch.at:
        kind = desk.stage.recruits[desk.toolbox.recruit]
        widest = kind if isinstance(kind, Mount) else kind.mount or kind
        ranks = layout(
            Formation.LINE, desk.toolbox.count, radius_of(widest), isinstance(widest, Mount)
        )
        places = ranks.on_field(sketch.at, unit_vector(sketch.facing or 0))
        chalk.rings(places, radius_of(widest) * 1.3, bright(desk.toolbox.side))


def draw_above(canvas: Canvas, desk: Desk, hand: Hand) -> None:
    chalk, selection = Chalk(canvas.surface, desk.camera, canvas.scale), hand.selection
    parts = [selection if each.steps == selection.steps else each for each in desk.parts]
    faulty = {fault.steps[:depth] for fault in desk.draft.faults for depth in (2, 3, 4)}
    for part in parts:
        if part.steps[0] == "zones" and (area := part.area):
            _outline(chalk, part, ASH)
            _label(canvas, desk, area.middle, str(part.steps[-1]), IVORY)
        if part.steps in faulty:
            _outline(chalk, part, BAD)
    squads = [each for each in parts if each.is_squad and each.at][:_MOST_NAMED]
    hand.banners = [
        (_name_squad(canvas, desk, each, each.steps in faulty), each) for each in squads
    ]
    if hovered := hand.hovered:
        _outline(chalk, hovered, IVORY)
    _outline(chalk, selection, GOLD)
    if selection.is_squad:
        _routes(chalk, selection)
    if sketch := hand.sketch:
        _outline(chalk, sketch, IVORY)
        if sketch.at and sketch.facing is not None:
            chalk.arrow(
                [sketch.at, next(sketch.handles(50 * canvas.scale / desk.camera.zoom)).at], IVORY
            )
        elif len(points := list(sketch.points.values())) > 1:
            chalk.trail(points, IVORY)
        chalk.rings([hand.spot], 0, IVORY)
    for handle in hand.handles(selection):
        if handle.grip is Grip.FACING and selection.at:
            chalk.trail([selection.at, handle.at], GOLD)
        _grip(canvas, desk.camera.to_screen(*handle.at), handle.grip)


def _outline(chalk: Chalk, part: Part, colour: Colour) -> None:
    if area := part.area:
        chalk.border(outline(area), colour)
    elif part.at and not part.is_squad:
        chalk.rings([part.at], 2.4, colour)


def _routes(chalk: Chalk, squad: Part) -> None:
    """Its patrol, and the marches that it has orders for."""
    beat = [point for steps, point in squad.points.items() if steps[0] == "patrol"]
    if beat:
        chalk.trail([*beat, beat[0]], GOLD)
    if squad.at and (marches := squad.marches):
        chalk.arrow([squad.at, *marches], IVORY, 1.6)


def _name_squad(canvas: Canvas, desk: Desk, part: Part, faulty: bool) -> Rect:
    """Returns where its banner is."""
    squad, places = desk.stage.squad(part.steps), desk.stage.places(part)
    assert part.at
    top = float(np.min(places[:, 1], initial=part.at[1]))
    x, y = (each / canvas.scale for each in desk.camera.to_screen(part.at[0], top, _HEADROOM))
    words = [str(lookup(part.written, "id") or "")]
    words += ["in reserve"] * as_flag(lookup(part.written, "reserve")) + ["has a fault"] * faulty
    draw_arms(
        canvas, (x, y - 12), int(part.steps[1]) % 8, 20, emblem(squad.kind) if squad else None
    )
    if label := ", ".join(filter(None, words)):
        canvas.text(
            label, TAG.coloured(BAD if faulty else IVORY), Rect(x - 120, y - 44, 240, 16), "centre"
        )
    return Rect(x - 12, y - 24, 24, 24)


def _label(canvas: Canvas, desk: Desk, at: Point, words: str, colour: Colour) -> None:
    x, y = (each / canvas.scale for each in desk.camera.to_screen(*at))
    canvas.text(words, TAG.coloured(colour), Rect(x - 120, y + 8, 240, 16), "centre")


def _grip(canvas: Canvas, pixel: Point, grip: Grip) -> None:
    for colour, size in ((NIGHT, 2), (IVORY if grip is Grip.GAP else GOLD, 0)):
        radius = (size + {Grip.GAP: 2.5, Grip.POINT: 6}.get(grip, 5.5)) * canvas.scale
        if grip is Grip.POINT:
            pygame.draw.polygon(canvas.surface, colour, lozenge(pixel, radius))
        else:
            pygame.draw.aacircle(canvas.surface, colour, pixel, radius)
