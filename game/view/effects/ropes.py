"""Lassos in the air, ropes made fast, and the reins of led mounts."""

import math

import numpy as np
import pygame

from game.battle.frame import Table
from game.battle.vocabulary import IMPACT, NOBODY, Pose, Status
from game.view.camera import DEPTH_SCALE, Camera, Floats
from game.view.palette import Colour

MOST_ROPES = 60
_HEMP, _LEATHER, _EDGE = (236, 208, 146), (120, 78, 44), (44, 30, 16)
_RELEASE = 0.38
"""How far through a throw the rope leaves the hand."""
_CHEST, _CHEST_MOUNTED = 1.25, 2.15
_ALONG = np.linspace(0, 1, 12)
_AROUND = np.linspace(0, math.tau, 13)


def draw_ropes(surface: pygame.Surface, bodies: Table, tick: float, camera: Camera) -> None:
    tied = bodies["rope"] != NOBODY
    throwing = (bodies["pose"] == Pose.THROW) & (bodies["target"] != NOBODY)
    holders = np.flatnonzero((tied | throwing) & (bodies["status"] < Status.DEAD))
    near = camera.shows(*camera.to_screen(bodies["x"][holders], bodies["y"][holders]), 15)
    for holder in holders[near][:MOST_ROPES]:
        body = bodies[holder]
        hand = _grip(body)
        if tied[holder] and body["is_mount"]:
            _cord(surface, camera, _slung(hand, _grip(bodies[body["rope"]]), 0.45), _LEATHER)
        elif tied[holder]:
            quiver = 0.04 * math.sin(tick * 2.1)
            _lasso(surface, camera, hand, _grip(bodies[body["rope"]]), quiver, 0.28)
        else:
            duration = max(body["pose_until"] - body["pose_from"], 1)
            progress = (tick - body["pose_from"]) / duration
            _throw(surface, camera, hand, _grip(bodies[body["target"]]), progress)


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
    if body["status"] in (Status.PRONE, Status.PINNED, Status.DEAD):
        height = 0.25
    elif body["is_mount"]:
        height = 1.5
    else:
        height = _CHEST if body["mount"] == NOBODY else _CHEST_MOUNTED
    x, y = body["x"] + body["heading_x"] * ahead, body["y"] + body["heading_y"] * ahead
    return np.array([x, y, body["z"] + height])


def _lasso(
    surface: pygame.Surface, camera: Camera, hand: Floats, noose: Floats, sag: float, radius: float
) -> None:
    way = hand - noose
    bearing = math.atan2(way[1], way[0]) + _AROUND
    loop = noose + radius * np.column_stack([np.cos(bearing), np.sin(bearing), 0 * bearing])
    _cord(surface, camera, np.vstack([_slung(hand, loop[0], sag), loop]), _HEMP)


def _slung(start: Floats, end: Floats, sag: float) -> Floats:
    points: Floats = start + (end - start) * _ALONG[:, None]
    points[:, 2] = np.maximum(points[:, 2] - 4 * sag * _ALONG * (1 - _ALONG), 0)
    return points


def _cord(surface: pygame.Surface, camera: Camera, points: Floats, colour: Colour) -> None:
    """A light line over a dark one, so that it shows on any ground."""
    line = np.column_stack(camera.to_screen(points[:, 0], points[:, 1], points[:, 2]))
    strands = 1 + int(camera.zoom * DEPTH_SCALE // 11)
    pygame.draw.aalines(surface, _EDGE, False, np.add(line, (0.5, strands)).tolist())
    for strand in range(strands):
        pygame.draw.aalines(surface, colour, False, np.add(line, strand * 0.7).tolist())
