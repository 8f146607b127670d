"""What the editor draws on the field: outlines, routes and handles."""

import pygame

from game.battle.formations import layout
from game.battle.radii import radius_of
from game.content.bearings import unit_vector
from game.content.definitions import Mount
from game.content.drill import Formation
from game.content.field import Point
from game.editing.parts import Grip, Part
from game.screens.battle.chalk import Chalk
from game.screens.editor.desk import Desk
from game.screens.editor.hand import Hand
from game.screens.editor.names import draw_names
from game.screens.likeness import bright
from game.screens.ui.canvas import Canvas
from game.screens.ui.plates import lozenge
from game.screens.ui.theme import ASH, BAD, GOLD, IVORY, NIGHT
from game.screens.zones import outline
from game.view.palette import Colour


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
        if part.steps[0] == "zones":
            _outline(chalk, part, ASH)
        if part.steps in faulty:
            _outline(chalk, part, BAD)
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
    hand.banners = draw_names(canvas, desk, parts, faulty)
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


def _grip(canvas: Canvas, pixel: Point, grip: Grip) -> None:
    for colour, size in ((NIGHT, 2), (IVORY if grip is Grip.GAP else GOLD, 0)):
        radius = (size + {Grip.GAP: 2.5, Grip.POINT: 6}.get(grip, 5.5)) * canvas.scale
        if grip is Grip.POINT:
            pygame.draw.polygon(canvas.surface, colour, lozenge(pixel, radius))
        else:
            pygame.draw.aacircle(canvas.surface, colour, pixel, radius)
