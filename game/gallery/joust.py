"""A joust is no battle, so its scene runs a pass as the tournament does."""

from dataclasses import replace

from game.battle.events import Event
from game.battle.frame import Frame
from game.content.scene import Moment
from game.match import Match
from game.rules.joust import Blow, Choice, can_joust, jouster, tilt
from game.rules.situation import Fighter
from game.view import jousting
from game.view.jousting import Run, Runs


def joust_of(match: Match, choices: tuple[Choice, Choice]) -> "Joust | None":
    """If its scene asks for one, and has two riders on the field who can run it."""
    scene, frame = match.level.scene, match.frame()
    if not scene or scene.moment is not Moment.JOUST:
        return None
    squads = zip(match.level.squads, frame.squads, strict=True)
    firsts = {squad.id: view.members[:1] for (_, squad), view in squads}
    rows = dict.fromkeys([*firsts[scene.actor], *firsts[scene.target]])
    men = [match.battle.encounter(row, row).subject for row in rows]
    able = [jouster(m.troop, m.body) for m in men if isinstance(m, Fighter) and can_joust(m)]
    return Joust(match, able, choices) if len(able) == 2 else None


class Joust:
    """It stands in for a match whose battle never begins, and only lends its bodies and dice."""

    def __init__(self, match: Match, riders: list[Fighter], choices: tuple[Choice, Choice]) -> None:
        self.battle, self._book, self._riders = match.battle, match.level.rules, riders
        self._waiting, self._tick = match.frame(), 0
        first, second = (rider.body for rider in riders)
        self._runs: Runs = Run(first, choices[0], Blow()), Run(second, choices[1], Blow())

    def step(self) -> list[Event]:
        self._tick += 1
        if self._tick != jousting.CLASH:
            return []
        (first, mine), (second, his) = self._strike(0), self._strike(1)
        self._runs = first, second
        return mine + his

    def frame(self) -> Frame:
        bodies, riders = self._waiting.bodies.copy(), (self._runs[0].rider, self._runs[1].rider)
        x, y = (float(bodies[axis][list(riders)].mean()) for axis in "xy")
        jousting.line_up(bodies, riders, (x, y))
        for rider in self._riders:
            bodies["weapon"][rider.body] = self._waiting.cast.weapons.index(rider.weapon)
        jousting.ride(bodies, self._runs, self._tick)
        return replace(self._waiting, tick=self._tick, bodies=bodies)

    def _strike(self, own: int) -> tuple[Run, list[Event]]:
        run, other, dice = self._runs[own], self._runs[1 - own], self.battle.dice
        rider, foe = self._riders[own], self._riders[1 - own]
        blow = tilt(rider, foe, run.choice.aim, other.choice.seat, self._book, dice)
        run, (rolls, rules) = run._replace(blow=blow), dice.drain()
        attempt, *rest = jousting.events(self.frame(), run, other.rider)
        return run, [attempt._replace(rolls=rolls, rules=rules), *rest]
