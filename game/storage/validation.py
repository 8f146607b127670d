"""Whether a battle that has come from a file holds together. What does not is a ValueError.

Checksums catch damage. These checks are for a file that has been edited.
"""

from collections.abc import Callable, Iterable, Sized
from functools import cache
from typing import Any

import numpy as np

from game.battle.bodies import Bodies, Squads
from game.battle.components import Mount, Position, Rider, Weapon
from game.battle.events import Event
from game.battle.frame import Cast, Frame, Missiles, Outcome, ShownBodies, Work
from game.battle.orders import Order
from game.battle.snapshot import Snapshot
from game.battle.table import Columns, Table
from game.battle.vocabulary import NOBODY
from game.content import definitions
from game.content.level import Level
from game.rules.dice import Purpose
from game.storage.decoding import LARGEST_NUMBER

_UNIT_VECTORS = {f"{name}_{axis}" for name in ("heading", "aim", "face", "line") for axis in "xy"}
_SPEEDS = {"speed", "top_speed", "vx", "vy", "vz"}
_FASTEST, _HIGHEST, _WIDEST = 100, 1000, 5


def check_snapshot(level: Level, snapshot: Snapshot) -> None:
    scope = _Scope(level, snapshot.cast, snapshot.bodies)
    scope.check_table(Bodies, snapshot.bodies, party=snapshot.parties_formed)
    scope.check_table(Squads, snapshot.squads)
    scope.check_table(Missiles, snapshot.missiles)
    scope.check_story(snapshot.works, snapshot.progress, snapshot.fired, snapshot.outcome)
    squads = snapshot.squads
    _require(len(squads) == len(snapshot.squad_components) == scope.squads, "squads")
    for first, count in squads[["first", "count"]].tolist():
        scope.check_members(range(first, first + count))
    for party in snapshot.parties:
        scope.check_orders(party.squad, party.fighters, party.orders)
    _require(min(snapshot.last_blood, snapshot.contested_at) >= 0, "ticks")
    _require(max(snapshot.last_blood, snapshot.contested_at) <= snapshot.tick, "ticks")
    _require({each[0] for each in snapshot.dice.counts} <= set(Purpose), "dice")
    _check_components(snapshot)


def check_frame(level: Level, frame: Frame) -> None:
    scope = _Scope(level, frame.cast, frame.bodies)
    scope.check_table(ShownBodies, frame.bodies)
    scope.check_table(Missiles, frame.missiles)
    scope.check_story(frame.works, frame.progress, frame.fired, frame.outcome)
    _require(len(frame.squads) == scope.squads, "squads")
    for squad in frame.squads:
        _require(0 <= squad.side < scope.sides and 0 <= squad.kind < scope.kinds, "squads")
        scope.check_members(squad.members)
    for plan in frame.plans:
        scope.check_orders(plan.squad, plan.fighters, plan.orders)


def check_events(events: Iterable[Event], bodies: int) -> None:
    for event in events:
        named = event.actor, event.target, *(roll.who for roll in event.rolls)
        _require(min(named) >= NOBODY and max(named) < bodies, "events")
        for trial in filter(None, (roll.trial for roll in event.rolls)):
            _require(1 <= trial.dice <= 20 and 1 <= trial.sides <= 100, "dice")


class _Scope:
    """How many there are of each thing that can be named by its number."""

    def __init__(self, level: Level, cast: Cast, bodies: Table) -> None:
        self._level = level
        self.bodies, self.squads = len(bodies), len(level.squads)
        self.sides, self.kinds, self.weapons = map(len, cast)
        self._check_bodies(cast, bodies)

    def check_table(self, kind: type[Columns], table: Table, party: int = 0) -> None:
        counts = {"party": party}
        counts |= dict.fromkeys(("side", "livery", "captor"), self.sides)
        counts |= dict.fromkeys(("squad", "quarry", "nearest"), self.squads)
        arms = "weapon", "hand_weapon", "lance", "bow", "lasso", "salve"
        counts |= dict.fromkeys(arms, self.weapons)
        numbers, ids = _sorts_of_column(kind.blank)
        for name in numbers if len(table) else ():
            most = 1.1 if name in _UNIT_VECTORS else _FASTEST if name in _SPEEDS else LARGEST_NUMBER
            _require(np.abs(table[name]).max() <= most, f"values of `{name}`")
        for name in ids:
            _require(_within(table[name], NOBODY, counts.get(name, self.bodies) - 1), f"`{name}`s")

    def check_members(self, members: range) -> None:
        _require(0 <= members.start <= members.stop <= self.bodies, "squads")

    def check_orders(self, squad: int, fighters: tuple[int, ...], orders: Iterable[Order]) -> None:
        named = [*fighters, *(order.target for order in orders if hasattr(order, "target"))]
        _require(0 <= squad < self.squads, "orders")
        _require(min(named, default=0) >= 0 and max(named, default=-1) < self.bodies, "orders")

    def check_story(
        self, works: Iterable[Work], progress: Sized, fired: Sized, outcome: Outcome | None
    ) -> None:
        _require(all(0 <= work.side < self.sides for work in works), "stakes and traps")
        _require(len(progress) == len(self._level.objectives), "objectives")
        _require(len(fired) == len(self._level.triggers), "triggers")
        _require(not outcome or outcome.winner in (None, *range(self.sides)), "sides")

    def _check_bodies(self, cast: Cast, bodies: Table) -> None:
        width, height = self._level.field.size
        for name, most in (("x", width), ("y", height), ("z", _HIGHEST), ("radius", _WIDEST)):
            _require(_within(bodies[name], 0, most + 0.01), "places")
        _require(_within(bodies["kind"], 0, self.kinds - 1), "troops")
        _require(_within(bodies["squad"], 0, self.squads - 1), "squads")
        beasts = np.array([isinstance(kind, definitions.Mount) for kind in cast.kinds])
        _require((beasts[bodies["kind"]] == bodies["is_mount"]).all(), "troops")
        whole = np.array([kind.hit_points for kind in cast.kinds])
        _require((bodies["hit_points"] <= whole[bodies["kind"]]).all(), "hit points")
        for link, back in (("mount", "rider"), ("rider", "mount")):
            _require(_within(bodies[link], NOBODY, self.bodies - 1), "riders and mounts")
            linked = np.flatnonzero(bodies[link] != NOBODY)
            _require((bodies[back][bodies[link][linked]] == linked).all(), "riders and mounts")


def _check_components(snapshot: Snapshot) -> None:
    bodies = snapshot.bodies[["is_mount", "mount"]].tolist()
    _require(len(bodies) == len(snapshot.body_components), "bodies")
    for row, ((is_mount, mount), parts) in enumerate(
        zip(bodies, snapshot.body_components, strict=True)
    ):
        kinds = set(map(type, parts))
        _require({Position, Mount if is_mount else Weapon} <= kinds, "bodies")
        _require(all(getattr(each, "row", row) == row for each in parts), "bodies")
        _require(Rider(mount) in parts if mount != NOBODY else Rider not in kinds, "riders")


@cache
def _sorts_of_column(blank: Callable[[int], Table]) -> tuple[list[str], list[str]]:
    """Those of real numbers, and those that name something."""
    record = blank(1)
    names = record.dtype.names or ()
    numbers = [name for name in names if record[name].dtype.kind == "f"]
    return numbers, [name for name in names if (record[name] == NOBODY).all()]


def _within(values: Table, least: float, most: float) -> bool:
    return not len(values) or bool(least <= values.min() and values.max() <= most)


def _require(holds: Any, what: str) -> None:  # noqa: ANN401
    if not holds:
        raise ValueError(f"its {what} make no sense")
