"""Numbering a level's definitions, so that tables can refer to them."""

from game.battle.frame import Cast
from game.content.definitions import Mount, Troop, Weapon
from game.content.level import Level


def cast_of(level: Level) -> Cast:
    """For a new battle. A resumed one keeps its own, whatever the shipped files now say."""
    kinds: dict[Troop | Mount, None] = {}
    weapons: dict[Weapon, None] = {Weapon.named("dagger"): None}
    for _, squad in level.squads:
        kinds[squad.kind] = None
        for troop in filter(None, (squad.troop, *(member.troop for member in squad.members))):
            kinds |= dict.fromkeys(filter(None, (troop, troop.mount)))
            weapons |= dict.fromkeys(troop.weapons)
    return Cast(tuple(side.name for side in level.sides), tuple(kinds), tuple(weapons))
