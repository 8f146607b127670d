"""Mounts that fight: they rear and strike after their riders have."""

from game.battle.clock import ROUND
from game.battle.consequences import conclude
from game.battle.events import Happening
from game.battle.kernels.actions import lands, may_begin
from game.battle.kernels.geometry import gap, is_foe
from game.battle.kernels.motion import MILLING
from game.battle.reining import REARING
from game.battle.situation import aims_at_mount, approach_of, fighter_of, steed_of, target_of
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import IMPACT, NOBODY, Flag, Pose, Task
from game.compiled import kernel
from game.rules.hooves import mount_attacks, why_not_mount_attack
from game.rules.saddle import only_one_attacks

HOOF_REACH = 1.3  # metres
_ASKS_AGAIN = ROUND // 3
_UNWILLING = Flag.BOLTING | Flag.SHY


class Hooves(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for mount in _mounts_due(body.table, state.tick):
            if not state.is_active(mount):
                continue
            if body.impact_at[mount] == state.tick:
                if state.is_present(body.mark[mount]):
                    lash_out(state, mount, body.mark[mount])
            elif body.rider[mount] != NOBODY:
                _offer_to_fight(state, mount, body.rider[mount])


def rear_at(state: State, mount: int, mark: int) -> None:
    body = state.body
    state.pose(mount, Pose.REAR, REARING)
    body.mark[mount], body.impact_at[mount] = mark, state.tick + int(IMPACT * REARING)
    body.ready_at[mount] = body.impact_at[mount] + ROUND


def lash_out(state: State, mount: int, mark: int) -> None:
    """A full set of a mount's attacks, at once."""
    mark, rider = state.rider_or_self(mark), state.body.rider[mount]
    target = target_of(state, mark)
    at_mount = rider == NOBODY or aims_at_mount(state, fighter_of(state, rider), target)
    approach = approach_of(state, mount, mark, at_mount)
    result = mount_attacks(steed_of(state, mount), target, approach, state.book, state.dice)
    conclude(state, Happening.MOUNT_ATTACK, mount, mark, result)


def _offer_to_fight(state: State, mount: int, row: int) -> None:
    body, mark = state.body, state.body.near[row]
    body.ready_at[mount] = state.tick + REARING + _ASKS_AGAIN
    if not state.is_present(mark):
        return
    rider = fighter_of(state, row, body.hand_weapon[row])
    melee_round = (state.tick - body.engaged_since[row]) // ROUND + 1
    approach = approach_of(state, row, mark, False)
    if why_not_mount_attack(rider, fighter_of(state, mark), approach, melee_round, state.book):
        return
    if not only_one_attacks(state.book):
        rear_at(state, mount, mark)
    elif sum(attack.mean for attack in rider.steed.kind.attacks) > rider.weapon.damage.mean:
        rear_at(state, mount, mark)
        body.ready_at[row] = body.ready_at[mount]


@kernel
def _mounts_due(bodies: Table, tick: int) -> list[int]:
    """Those whose hooves land now, and those that might rear."""
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if not me.is_mount:
            continue
        if lands(me, Pose.REAR.value, tick):
            if gap(me, bodies[me.mark]) <= 2 * HOOF_REACH:
                due.append(row)
        elif me.rider != NOBODY and me.speed < MILLING and not me.flags & _UNWILLING:
            rider = bodies[me.rider]
            if rider.task == Task.MELEE and rider.near != NOBODY and rider.impact_at < tick:
                foe = bodies[rider.near]
                in_reach = is_foe(rider, foe) and gap(me, foe) <= HOOF_REACH and foe.grip == NOBODY
                if in_reach and may_begin(me, tick, REARING):
                    due.append(row)
    return due
