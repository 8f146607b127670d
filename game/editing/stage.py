"""A draft as a battle about to begin, for the editor to draw."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from game.battle.battle import Battle
from game.battle.formations import Places
from game.battle.frame import Frame
from game.content.bearings import unit_vector
from game.content.definitions import Mount, Troop
from game.content.field import Light
from game.content.problems import Steps
from game.content.raw_json import Written, lookup
from game.content.squad import Squad
from game.editing.parts import Part
from game.editing.salvage import armies_of, field_of

_CLEARANCE = 5


class Stage:
    """Reserves stand on it too, and darkness is only dim."""

    def __init__(self, data: Written) -> None:
        field = field_of(data)
        assert field
        if field.light is Light.DARK:
            field = field.model_copy(update={"light": Light.DIM})
        level, self._steps = armies_of(data, field.size)
        self.level = level.model_copy(update={"field": field})
        self.name = str(lookup(data, "name") or "")
        self.frame = Battle(self.level, 1).frame()
        self._numbers = {steps: number for number, steps in enumerate(self._steps) if steps}

    def squad(self, steps: Steps) -> Squad | None:
        number = self._numbers.get(steps)
        return None if number is None else self.level.squads[number][1]

    def steps_to(self, body: int) -> Steps:
        return self._steps[int(self.frame.bodies["squad"][body])]

    def places(self, part: Part) -> Places:
        """Where a squad's fighters stand, as it now is."""
        bodies = self.with_moved(part).bodies
        own = bodies[(bodies["squad"] == self._numbers.get(part.steps, -1)) & (bodies["mount"] < 0)]
        return np.column_stack((own["x"], own["y"]))

    def depth(self, steps: Steps) -> float:
        """Metres from a squad's centre to clear ground ahead of it."""
        if not (squad := self.squad(steps)):
            return 0
        ahead = (self.places(Part(steps, None)) - squad.at) @ squad.heading
        return float(ahead.max()) + _CLEARANCE

    @cached_property
    def recruits(self) -> dict[tuple[str, str], Troop | Mount]:
        """Every troop and mount, by the key and the name that a squad would give for it."""
        troops, mounts = Troop.shipped() | self.level.troops, Mount.shipped() | self.level.mounts
        return {("troop", name): troops[name] for name in troops} | {
            ("mount", name): mounts[name] for name in mounts
        }

    def with_moved(self, part: Part) -> Frame:
        """The frame with a squad carried to where `part` has it: quicker than a new stage."""
        squad, at, facing = self.squad(part.steps), part.at, part.facing
        if not squad or not at or facing is None or (at, facing) == (squad.at, squad.facing):
            return self.frame
        bodies = self.frame.bodies.copy()
        rows = bodies["squad"] == self._numbers[part.steps]
        turn = complex(*unit_vector(facing % 360)) / complex(*squad.heading)
        pivots = {"": (complex(*squad.at), complex(*at)), "heading_": (0, 0), "aim_": (0, 0)}
        for vector, (old, new) in pivots.items():
            xs, ys = bodies[f"{vector}x"], bodies[f"{vector}y"]
            turned = (xs[rows] + 1j * ys[rows] - old) * turn + new
            xs[rows], ys[rows] = turned.real, turned.imag
        return replace(self.frame, bodies=bodies)
