"""Describing bodies to the rules, as they are now."""

from math import sqrt

from game.battle.bodies import LIGHTS
from game.battle.clock import ROUND
from game.battle.components import Mount, Weapon
from game.battle.kernels.geometry import FRONT, separation
from game.battle.kernels.motion import AIRBORNE, SPUR, STANDING
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content.drill import Aim
from game.content.terrain import TERRAINS
from game.rules.melee import run_up
from game.rules.situation import MOUNT_PACE, Approach, Fighter, Quarter, Range, Steed, Target

# Plain ints, since this runs for every die and an enum's members are slow to look up.
_CHARGING, _SET, _BRACED, _BOLTING = map(int, (Flag.CHARGING, Flag.SET, Flag.BRACED, Flag.BOLTING))
_CLINGING, _PRONE, _PINNED = map(int, (Status.CLINGING, Status.PRONE, Status.PINNED))
_BUCK = int(Pose.BUCK)
_GATHERING = 0.7 * SPUR
"""A mount's mean acceleration from the trot to the gallop."""


def steed_of(state: State, row: int) -> Steed:
    body, kind = state.body, state.breed(row)
    speed = min(body.speed[row] / MOUNT_PACE, kind.movement) if body.speed[row] > STANDING else 0
    altitude = body.z[row] if body.z[row] > AIRBORNE else 0
    return Steed(
        row,
        kind,
        body.hit_points[row],
        speed=speed,
        moved=state.tick - body.moved_at[row] < ROUND,
        turned=body.turned[row],
        bucking=body.pose[row] == _BUCK,
        altitude=altitude,
        bolting=bool(body.flags[row] & _BOLTING),
        tested=state.get(row, Mount).checked_at_half,
        defences=defences_made(state, row),
    )


def fighter_of(state: State, row: int, weapon: int = NOBODY) -> Fighter:
    """With that weapon in hand, or else the one that he is holding."""
    body, land = state.body, state.land
    cell = int(body.y[row]), int(body.x[row])
    flags, status, mount = body.flags[row], body.status[row], body.mount[row]
    drill = state.parties[body.party[row]].drill
    fighter = Fighter(
        row,
        state.troop(row),
        state.cast.weapons[body.weapon[row] if weapon == NOBODY else weapon],
        body.hit_points[row],
        ground=TERRAINS[land.terrain.item(cell)],
        elevation=land.elevation.item(cell),
        prone=status >= _PRONE,
        helpless=status >= _PINNED or state.tick < body.senseless_until[row],
        charging=bool(flags & _CHARGING),
        set=bool(flags & _SET),
        braced=bool(flags & _BRACED),
        clinging=status == _CLINGING,
        defences=defences_made(state, row),
        broken=body.broken[row],
        drives_home=drill.drive_lances_home,
        leaps_to_dodge=drill.leap_to_dodge,
        seizes=drill.seize_saddles,
    )
    if mount != NOBODY:
        fighter.mount = steed_of(state, mount)
        fighter.slope = _slope(state, *cell) if fighter.elevation else 0
        fighter.unloaded = state.get(row, Weapon).unloaded
    return fighter


def target_of(state: State, row: int) -> Target:
    """A fighter with whatever he rides, or a loose mount. Either body of a pair names both."""
    row = state.rider_or_self(row)
    return steed_of(state, row) if state.body.is_mount[row] else fighter_of(state, row)


def defences_made(state: State, row: int) -> int:
    return state.body.defences[row] if state.tick < state.body.defences_until[row] else 0


def approach_of(
    state: State, row: int, target: int, at_mount: bool, band: Range = Range.SHORT
) -> Approach:
    body = state.body
    east, south = body.x[target] - body.x[row], body.y[target] - body.y[row]
    return Approach(
        at_mount,
        quarter(body.heading_x[target], body.heading_y[target], -east, -south),
        quarter(body.heading_x[row], body.heading_y[row], east, south),
        band,
        LIGHTS[body.light[target]],
    )


def quarter(heading_x: float, heading_y: float, east: float, south: float) -> Quarter:
    """The side of a heading that a direction lies to."""
    ahead, span = heading_x * east + heading_y * south, sqrt(east * east + south * south)
    if ahead >= FRONT * span:
        return Quarter.FRONT
    if ahead < -FRONT * span:
        return Quarter.REAR
    return Quarter.RIGHT if heading_x * south - heading_y * east > 0 else Quarter.LEFT


def aims_at_mount(state: State, attacker: Fighter, target: Target) -> bool:
    if isinstance(target, Steed) or target.mount is None:
        return False
    aim = state.party_of(attacker.body).drill.aim
    if aim is not Aim.AUTO:
        return aim is Aim.MOUNT
    if attacker.set and target.charging:
        return state.body.rank[attacker.body] == 0
    if attacker.mount and attacker.weapon.kind.is_melee:
        return False
    return _toughness(attacker, target.mount) < _toughness(attacker, target)


def _toughness(attacker: Fighter, body: Fighter | Steed) -> float:
    """Hit points for each face of the die that hits."""
    return body.hit_points / max(21 - attacker.troop.thac0 + body.armour_class, 1)


def run_up_needed(state: State, row: int) -> float:
    if state.body.rides_down[row] and state.book.trample.variant == "command":
        # A run-up is counted from the trot, and these yards must all be at the gallop.
        mount = state.body.mount[row]
        trot, gallop = state.body.trot_speed[mount], state.body.gallop_speed[mount]
        return state.book.trample.run_up + (gallop * gallop - trot * trot) / (2 * _GATHERING)
    return run_up(steed_of(state, state.body.mount[row]), state.book)


def separation_of(state: State, row: int, other: int) -> float:
    """From the middle of one body to the middle of another, over the ground."""
    body = state.body
    return separation((body.x[row], body.y[row]), (body.x[other], body.y[other]))


def gap_of(state: State, row: int, other: int) -> float:
    """The open space between two bodies, over the ground."""
    return separation_of(state, row, other) - state.body.radius[row] - state.body.radius[other]


def _slope(state: State, y: int, x: int) -> float:
    heights = state.land.elevation
    rows, columns = heights.shape
    east = heights.item(y, min(x + 1, columns - 1)) - heights.item(y, max(x - 1, 0))
    south = heights.item(min(y + 1, rows - 1), x) - heights.item(max(y - 1, 0), x)
    return sqrt(east * east + south * south) / 2
