"""Numbering a level's definitions, so that tables can refer to them."""

from game.battle.frame import Cast
from game.content.definitions import Mount, Troop, Weapon
from game.content.level import Level

DAGGER = 0
"""The index of the weapon that a fighter has when he has nothing else."""


def cast_of(level: Level) -> Cast:
    kinds: dict[Troop | Mount, None] = {}
    weapons: dict[Weapon, None] = {Weapon.named("dagger"): None}
    for side in level.sides:
        for squad in side.squads:
            kinds[squad.kind] = None
            if squad.troop:
                weapons |= dict.fromkeys(squad.troop.weapons)
                if squad.troop.mount:
                    kinds[squad.troop.mount] = None
    return Cast(tuple(side.name for side in level.sides), tuple(kinds), tuple(weapons))
