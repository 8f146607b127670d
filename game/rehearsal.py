"""A small battle that calls on every kernel, so that none is compiled in the middle of play."""

from game.battle.clock import TICKS_PER_SECOND
from game.battle.orders import Attack, Deploy, Halt, Manner, Move, PlantStakes
from game.content.level import Level
from game.match import Match

_LEVEL = {
    "name": "Rehearsal",
    "rules": "dark-eye",
    "field": {"size": [90, 30], "light": "dim", "props": [{"kind": "fire", "at": [9, 9]}]},
    "zones": {"west": {"circle": [50, 15], "radius": 15}},
    "sides": [
        {
            "name": "West",
            "deploy": "west",
            "squads": [{"troop": "knight", "count": 2, "at": [50, 15], "facing": 270}],
        },
        {
            "name": "East",
            "squads": [{"troop": "levy", "at": [56, 15], "behaviour": "hold"}],
            "traps": [{"kind": "rope", "line": [[80, 1], [80, 3]]}],
        },
    ],
}
_SECONDS = 6
"""Long enough for riders who are too near to charge to draw off and begin to re-form."""


def warm_up() -> None:
    """Compile every kernel of the battle, or load it from the cache."""
    match = Match(Level.model_validate(_LEVEL), 1, 0)
    knights, levy = (squad.members for squad in match.frame().squads)
    match.refusal(PlantStakes((5.0, 5.0)))
    match.refusal(Deploy(Move(tuple(knights), (45.0, 15.0))))
    match.battle.encounter(knights[0], levy[0])
    match.charge_path(knights[0], levy[0])
    match.give(Halt(tuple(knights)))
    match.give(Attack(tuple(knights), Manner.CHARGE, levy[0]))
    for _ in range(_SECONDS * TICKS_PER_SECOND):
        match.step()
