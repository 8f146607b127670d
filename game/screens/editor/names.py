"""The banners of squads on the editor's field, and the names that a level refers to."""

import numpy as np
from pygame import Rect

from game.content.problems import Steps
from game.content.raw_json import as_flag, lookup
from game.editing.parts import Part
from game.screens.editor.desk import PANEL, Desk
from game.screens.likeness import draw_arms, emblem
from game.screens.ui.canvas import Canvas, Place
from game.screens.ui.theme import BAD, IVORY, TAG

_MOST_BANNERS = 150
_HEADROOM = 3.2
"""Metres."""


def draw_names(
    canvas: Canvas, desk: Desk, parts: list[Part], faulty: set[Steps]
) -> list[tuple[Rect, Part]]:
    """Returns where each squad's banner is. A name with no room to be read is left out."""
    squads = [each for each in parts if each.is_squad and each.at][:_MOST_BANNERS]
    banners = [(_draw_banner(canvas, desk, each), each) for each in squads]
    taken = [rect for rect, _ in banners]
    labels: list[tuple[Part, str, Place]] = [
        (part, _about(part, part.steps in faulty), rect.midtop) for rect, part in banners
    ]
    for zone in parts:
        if zone.steps[0] == "zones" and (area := zone.area):
            # Beneath it, so as not to hide the squads within.
            east, south = area.middle
            x, y = desk.camera.to_screen(east, south if area.line else area.shape.bounds[3])
            labels.append((zone, str(zone.steps[-1]), (x / canvas.scale, y / canvas.scale + 20)))
    view = canvas.rect.move_to(width=canvas.rect.width - PANEL - 4)
    for part, words, foot in labels:
        rect = Rect(0, 0, min(canvas.width(words, TAG), 240), 16).move_to(midbottom=foot)
        rect = rect.clamp(view) if view.collidepoint(foot) else rect
        if words and rect.collidelist(taken) < 0:
            canvas.text(words, TAG.coloured(BAD if part.steps in faulty else IVORY), rect, "centre")
            taken.append(rect)
    return banners


def _draw_banner(canvas: Canvas, desk: Desk, part: Part) -> Rect:
    squad, places = desk.stage.squad(part.steps), desk.stage.places(part)
    assert part.at
    top = float(np.min(places[:, 1], initial=part.at[1]))
    x, y = (each / canvas.scale for each in desk.camera.to_screen(part.at[0], top, _HEADROOM))
    side = int(part.steps[1])
    draw_arms(canvas, (x, y - 12), side, 20, emblem(squad.kind) if squad else None)
    return Rect(x - 12, y - 26, 24, 26)


def _about(squad: Part, faulty: bool) -> str:
    words = [str(lookup(squad.written, "id") or "")]
    words += ["in reserve"] * as_flag(lookup(squad.written, "reserve")) + ["has a fault"] * faulty
    return ", ".join(filter(None, words))
