"""Counting each squad's fighters, and finding its middle and its nearest foe."""

from game.battle.kernels.geometry import FAR
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Status
from game.compiled import kernel


@kernel
def take_census(bodies: Table, squads: Table) -> None:
    for me in bodies:
        me.hunters = 0
    for squad in squads:
        x = y = 0.0
        squad.fighting = 0
        for me in bodies[squad.first : squad.first + squad.count]:
            if me.status < Status.DEAD and me.status != Status.PINNED and not me.is_mount:
                x, y, squad.fighting = x + me.x, y + me.y, squad.fighting + 1
                if me.target != NOBODY:
                    bodies[me.target].hunters += 1
        if squad.fighting:
            squad.x, squad.y = x / squad.fighting, y / squad.fighting
    for squad in squads:
        squad.nearest, least = NOBODY, FAR
        for index in range(len(squads) if squad.fighting else 0):
            other = squads[index]
            dx, dy = other.x - squad.x, other.y - squad.y
            if other.fighting and other.side != squad.side and dx * dx + dy * dy < least:
                squad.nearest, least = index, dx * dx + dy * dy
