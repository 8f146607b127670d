"""What is drawn on the ground: who is selected, what he is told, and what he might be told."""

from functools import lru_cache

import numpy as np
import pygame

from game.battle.frame import Plan
from game.battle.orders import Aid, Attack, Manner, MountUp, Move, Order, Point, SetWeapons
from game.battle.systems.lance_breakage import BAGGAGE_REACH
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.field import PropKind
from game.rules.light import sight
from game.screens.battle import roll_call
from game.screens.battle.chalk import Chalk
from game.screens.battle.pointer import Pointer
from game.screens.battle.prospect import Prospect
from game.screens.battle.repertoire import icon_of
from game.screens.battle.roll_call import Ids
from game.screens.battle.selection import whole_squads
from game.screens.battle.session import Session
from game.screens.ui import icons
from game.screens.ui.icons import Icon
from game.screens.ui.theme import BAD, GOLD, IVORY, NIGHT
from game.screens.zones import outline
from game.view.camera import Camera
from game.view.palette import Colour

_CHOSEN = (255, 238, 170)
_MOST_PLANS = 40
_MOST_IN_MOTION = 4
"""With more squads selected, their orders would hide the fight."""
_MOST_RINGS = 500
_RECHARTING_TICKS = 5
_BADGE_ROOM = 90
"""On a shorter arrow, the badge would hide those who are fighting."""
_CIRCLE = np.array([pygame.Vector2(1, 0).rotate(angle) for angle in range(0, 361, 10)])


class Marks:
    def __init__(self, session: Session, pointer: Pointer) -> None:
        self.prospect: Prospect | None = None
        self._session = session
        self._pointer = pointer
        # The last argument of each is whatever else the answer depends on.
        self._places = lru_cache(maxsize=_MOST_PLANS)(
            lambda move, _ranks: session.match.places(move)
        )
        self._charge_path = lru_cache(maxsize=_MOST_PLANS)(
            lambda fighter, target, _when: session.match.charge_path(fighter, target)
        )

    def draw(self, surface: pygame.Surface, camera: Camera, bodies: Table) -> None:
        session = self._session
        chalk = Chalk(surface, camera, session.app.scale)
        for name in session.story.zones(session.frame):
            chalk.border(outline(session.level.zones[name]), GOLD)
            self._badge(surface, Icon.FLAG, camera.to_screen(*session.level.zones[name].middle))
        if zone := session.commander.deployment:
            chalk.border(outline(zone), IVORY)
        if session.player is not None:
            self._draw_sight(chalk, session.player)
        if (session.frame.bodies["flags"][session.selection.ids] & Flag.LANCELESS).any():
            self._draw_baggage(chalk, surface)
        for plan in self._plans():
            self._plan(chalk, plan, surface)
        _ring(chalk, bodies, _in_view(camera, bodies, session.selection.ids), _CHOSEN)
        if stroke := self._pointer.stroke:
            self._pointer.works.sketch(chalk, *stroke)
        if front := self._pointer.front:
            refused = session.match.refusal(session.commander.meant_by(front))
            self._formation(chalk, front, session.match.places(front), BAD if refused else _CHOSEN)
        if prospect := self.prospect:
            hostile = any(isinstance(order, Attack) for order in prospect.orders)
            squad = whole_squads(session.frame, np.array([prospect.body]))
            _ring(chalk, bodies, squad, BAD if hostile else IVORY)
            if prospect.run_up:
                self._charge(chalk, *prospect.run_up)

    def _draw_sight(self, chalk: Chalk, player: int) -> None:
        """How far the sentries of a sleeping camp can see, away from any flame."""
        frame, level = self._session.frame, self._session.level
        reach = sight(level.field.light, level.rules)
        for squad in roll_call.sentries(frame, player)[:_MOST_PLANS]:
            chalk.trail(roll_call.centre(frame, squad) + reach * _CIRCLE, BAD)

    def _draw_baggage(self, chalk: Chalk, surface: pygame.Surface) -> None:
        """Where new lances can be had."""
        for prop in self._session.level.field.props:
            if prop.kind is PropKind.BAGGAGE:
                chalk.trail(prop.at + BAGGAGE_REACH * _CIRCLE, IVORY)
                x, y = prop.at
                place = self._session.camera.to_screen(x, y + BAGGAGE_REACH)
                self._badge(surface, Icon.CHARGE, place)

    def _plans(self) -> list[Plan]:
        """The player's: all of them while he thinks, and a few of the selected while he fights."""
        session, frame = self._session, self._session.frame
        paused = session.playback.paused
        if not paused and len(session.selection.squads(frame)) > _MOST_IN_MOTION:
            return []
        chosen = set(session.selection.fighters)
        plans = [
            plan
            for plan in frame.plans
            if plan.orders and plan.fighters and frame.squads[plan.squad].side == session.player
            if paused or not chosen.isdisjoint(plan.fighters)
        ]
        return plans[:_MOST_PLANS]

    def _plan(self, chalk: Chalk, plan: Plan, surface: pygame.Surface) -> None:
        frame, live = self._session.frame, self._session.playback.is_live
        fighters = np.array(plan.fighters)
        at = roll_call.centre(frame, fighters)
        for turn, order in enumerate(plan.orders):
            way = [at, *(plan.route[:-1] if turn == 0 else ())]
            body = self._bound_for(order, at)
            to = order.to if isinstance(order, Move) else at
            if body is not None:
                to = roll_call.place(frame, body)
            if isinstance(order, Move):
                chalk.trail([*way, to], _CHOSEN)
                if live and (order is plan.orders[-1] or order.facing):
                    places = self._places(order, (plan.drill.formation, len(fighters)))
                    self._formation(chalk, order, places, _CHOSEN)
                else:
                    chalk.rings(to, 0.5, _CHOSEN)
            elif not self._session.playback.paused and np.hypot(*np.subtract(to, at)) < 8:
                pass  # they are there, and the fight itself shows what they are doing
            else:
                in_hand = live and turn == 0
                if in_hand and isinstance(order, Attack) and order.manner is Manner.CHARGE:
                    leader = roll_call.nearest(frame, fighters, to)
                    when = self._session.playback.epoch(_RECHARTING_TICKS), self._session.app.inputs
                    self._charge(chalk, *self._charge_path(leader, body, when))
                elif isinstance(order, SetWeapons) and order.facing:
                    chalk.arrow(np.add(at, np.outer((0, 6), order.facing)), GOLD)
                else:
                    chalk.arrow([*way, to], BAD if isinstance(order, Attack) else _CHOSEN, 1.8)
                length = np.hypot(*np.subtract(to, at)) * self._session.camera.zoom
                crowded = 0 < length < _BADGE_ROOM * self._session.app.scale
                if self._session.playback.paused and not crowded:
                    self._badge(surface, icon_of(order), self._badge_place(fighters, at, to))
            if not (isinstance(order, Attack) and order.manner is Manner.SHOOT):
                at = to

    def _bound_for(self, order: Order, start: Point) -> int | None:
        """The body that an order leads to. When a foe is gone, it is the nearest of his squad."""
        frame = self._session.frame
        match order:
            case Attack(target=foe) if frame.bodies["status"][foe] >= Status.DEAD:
                rest = roll_call.members(frame, int(frame.bodies["squad"][foe]))
                return roll_call.nearest(frame, rest, start) if len(rest) else foe
            case Attack(target=int(body)) | Aid(target=int(body)) | MountUp(mount=int(body)):
                return body
        return None

    def _formation(self, chalk: Chalk, move: Move, places: Table, colour: Colour) -> None:
        if not len(places):
            return
        mounted = len(roll_call.mounts_of(self._session.frame, np.array(move.fighters)))
        chalk.rings(places, 0.75 if mounted else 0.4, colour)
        if move.facing:
            facing = np.array(move.facing)
            nose = move.to + facing * (((places - move.to) @ facing).max() + 1.2)
            reach = 44 * self._session.app.scale / self._session.camera.zoom
            chalk.arrow([nose, nose + facing * reach], colour)

    @staticmethod
    def _charge(chalk: Chalk, path: Table, long_enough: bool) -> None:
        """A broken line, where the run-up is too short."""
        if long_enough:
            chalk.arrow(path, GOLD, 3)
        else:
            chalk.trail(path, BAD)

    def _badge_place(self, fighters: Ids, start: Point, end: Point) -> Point:
        """The pixel in the middle of an arrow or, with no arrow, just below the fighters."""
        session = self._session
        if start != end:
            return session.camera.to_screen((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        x, y = session.camera.to_screen(start[0], session.frame.bodies["y"][fighters].max() + 1)
        return x, y + 16 * session.app.scale

    def _badge(self, surface: pygame.Surface, icon: Icon, pixel: Point) -> None:
        scale, (x, y) = self._session.app.scale, pixel
        pygame.draw.aacircle(surface, GOLD, (x, y), 13 * scale)
        pygame.draw.aacircle(surface, NIGHT, (x, y), 12 * scale)
        picture = icons.drawn(icon, round(16 * scale), IVORY)
        surface.blit(picture, picture.get_rect(center=(x, y)))


def _in_view(camera: Camera, bodies: Table, ids: Ids) -> Ids:
    """None, when there are too many for rings to tell apart. Their banners are gilded."""
    shown = camera.in_view(bodies, ids, 2)
    return shown if len(shown) <= _MOST_RINGS else shown[:0]


def _ring(chalk: Chalk, bodies: Table, ids: Ids, colour: Colour) -> None:
    places = np.column_stack([bodies["x"][ids], bodies["y"][ids]])
    broad = bodies["is_mount"][ids] | (bodies["mount"][ids] != NOBODY)
    chalk.rings(places[broad], 1.3, colour)
    chalk.rings(places[~broad], 0.6, colour)
