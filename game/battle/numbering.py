"""Numbering a level's definitions, so that tables can refer to them."""

from game.battle.frame import Cast
from game.content.definitions import Mount, Size, Troop, Weapon
from game.content.level import Level

# On foot, and as a mount.
_RADII = {
    Size.SMALL: (0.3, 0.5),
    Size.MEDIUM: (0.38, 0.62),
    Size.LARGE: (0.62, 0.75),
    Size.HUGE: (1.0, 1.3),
}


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


def radius_of(kind: Troop | Mount) -> float:
    """The room that a body takes up, in metres."""
    return _RADII[kind.size][isinstance(kind, Mount)]
