"""Lassos in the air, ropes made fast, tethers, and the reins of led mounts."""

import math

import numpy as np
import pygame

from game.battle.table import Table
from game.battle.vocabulary import IMPACT, NOBODY, Flag, Pose, Status
from game.view.camera import Camera, Floats
from game.view.effects.cords import HEMP, LEATHER, draw_cord, slung
from game.view.heights import chest

MOST_ROPES = 60
_RELEASE = 0.38
"""How far through a throw the rope leaves the hand."""
_PEG = np.array([(0, 0, 0), (0, 0, 0.5), (0.06, 0, 0.5), (0.03, 0, 0)])
_AROUND = np.linspace(0, math.tau, 13)


def draw_ropes(surface: pygame.Surface, bodies: Table, tick: float, camera: Camera) -> None:
    tied = bodies["rope"] != NOBODY
    throwing = (bodies["pose"] == Pose.THROW) & (bodies["target"] != NOBODY)
    holders = np.flatnonzero((tied | throwing) & (bodies["status"] < Status.DEAD))
    for holder in camera.in_view(bodies, holders, 15)[:MOST_ROPES]:
        body = bodies[holder]
        hand = _grip(body)
        if tied[holder] and body["is_mount"]:
            draw_cord(surface, camera, slung(hand, _grip(bodies[body["rope"]]), 0.45), LEATHER)
        elif tied[holder]:
            quiver = 0.04 * math.sin(tick * 2.1)
            _lasso(surface, camera, hand, _grip(bodies[body["rope"]]), quiver, 0.28)
        elif bodies["rope"][body["target"]] != holder:  # a mount that he has caught has its rein
            duration = max(body["pose_until"] - body["pose_from"], 1)
            progress = (tick - body["pose_from"]) / duration
            _throw(surface, camera, hand, _grip(bodies[body["target"]]), progress)


def draw_tethers(surface: pygame.Surface, bodies: Table, camera: Camera) -> None:
    """These keep low, so they go beneath whatever stands."""
    ids = np.flatnonzero(bodies["flags"] & Flag.TETHERED)
    for mount in bodies[camera.in_view(bodies, ids, 4)[:MOST_ROPES]]:
        bridle, east, south = _grip(mount), mount["heading_x"], mount["heading_y"]
        peg = bridle * (1, 1, 0) + (1.2 * east - 0.7 * south, 1.2 * south + 0.7 * east, 0)
        draw_cord(surface, camera, slung(bridle, np.add(peg, (0, 0, 0.3)), 0.3), HEMP)
        draw_cord(surface, camera, peg + _PEG, LEATHER)


def _throw(
    surface: pygame.Surface, camera: Camera, hand: Floats, target: Floats, progress: float
) -> None:
    if _RELEASE < progress <= IMPACT:
        flown = (progress - _RELEASE) / (IMPACT - _RELEASE)
        noose = hand + (target - hand) * flown
        noose[2] += 0.9 + flown * (2 - 2.4 * flown)
        _lasso(surface, camera, hand, noose, -0.5 * flown, 0.45 + 0.25 * flown)
    elif IMPACT < progress < 1:  # it has missed: it drops, and is drawn in
        spent = (progress - IMPACT) / (1 - IMPACT)
        noose = target + (hand - target) * spent**2
        noose[2] = target[2] * max(1 - 3 * spent, 0)
        _lasso(surface, camera, hand, noose, 1.2 * spent, 0.6 - 0.3 * spent)


def _grip(body: Table) -> Floats:
    """Where a rope meets a body: a fighter's chest, or a mount's bridle."""
    ahead = 1.1 if body["is_mount"] else 0
    x, y = body["x"] + body["heading_x"] * ahead, body["y"] + body["heading_y"] * ahead
    return np.array([x, y, chest(body)])


def _lasso(
    surface: pygame.Surface, camera: Camera, hand: Floats, noose: Floats, sag: float, radius: float
) -> None:
    way = hand - noose
    bearing = math.atan2(way[1], way[0]) + _AROUND
    loop = noose + radius * np.column_stack([np.cos(bearing), np.sin(bearing), 0 * bearing])
    draw_cord(surface, camera, np.vstack([slung(hand, loop[0], sag), loop]), HEMP)
