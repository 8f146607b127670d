"""The columns that only the battle sees: what bodies intend, and when they may next act."""

from enum import IntEnum
from typing import Annotated

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import ShownBodies
from game.battle.table import Bools, Columns, Floats, Ids, Ints
from game.content.conditions import Deed
from game.content.field import Light

Past = Annotated[Ints, -1000]
"""A column of ticks, which in a new record are long ago."""
LIGHTS = (Light.LIT, Light.DIM, Light.DARK)


class Phase(IntEnum):
    """Where a rider is in the cycle of a charge."""

    RUN_IN = 0
    RIDE_THROUGH = 1
    DRAW_OFF = 2
    BRAWL = 3  # he found no room for a run-up, and fights where he is


class Temper(IntEnum):
    """A Stance, as kernels read it."""

    HOLD = 0
    SKIRMISH = 1
    PURSUE = 2


class Bodies(ShownBodies):
    # What a fighter's party asks of him.
    party: Ids
    duty: Ints  # the Task he was given; `task` is the nearest to it that he can do now
    quarry: Ids  # the squad to attack
    focus: Ids  # the body that the order named
    in_ranks: Bools  # he keeps his place, as it is too soon to go for a foe
    slot_right: Floats  # his place, from the middle of the formation
    slot_back: Floats
    pace: Floats  # the speed that brings him to his place in step with the others
    onward: Floats  # metres that his place has still to travel
    face_x: Floats
    face_y: Floats
    rank: Ints
    temper: Ints
    sets_weapon: Bools
    shoots_into_melee: Bools
    dares_stakes: Bools
    rides_down: Bools
    needs_run_up: Floats

    # What he has noticed.
    think_at: Ints
    near: Ids  # the nearest foe, if one is close
    near_gap: Floats
    threat: Ids  # the nearest foe, however far
    hunters: Ints  # how many have this body as their target
    engaged_since: Ints
    light: Ints  # an index into LIGHTS
    unaware: Bools  # his side's alarm has not been raised

    # A mount's nerve.
    fought_at: Past
    frightened_at: Past
    startled: Bools  # by a spell, since the last tick
    frightens: Bools
    fleeing: Bools  # it bolts away from danger rather than straight ahead
    needs_light: Bools
    balked: Ints  # ticks spent refusing to go into the dark

    # The course that a mount, or a fighter on foot, is steering.
    to_x: Floats
    to_y: Floats
    to_z: Floats
    beyond: Floats  # metres still to go after that point, which need no braking yet
    haste: Floats
    chase: Ids  # a body that the point follows
    stop_within: Floats
    offset: Floats  # metres to the right of that body, so as to pass it
    swerve: Floats  # radians to the right, to get round a body in the way
    steered_at: Past
    detour_until: Ints
    runs_until: Ints  # a frightened mount, or a fighter who is keeping his distance
    stays_until: Ints  # a mount that will not, or may not, move
    leading: Ints  # mounts that a fighter leads
    tugged_until: Ints  # one of them has fallen behind

    # Motion.
    vx: Floats
    vy: Floats
    vz: Floats
    nudge_x: Floats  # a step that others have asked of it, to make way
    nudge_y: Floats
    making_way: Ints  # ticks for which it does not step back to its place
    stalled: Ints  # ticks spent trying to move, in vain
    moved_at: Past
    line_x: Floats  # the direction in which the run-up began
    line_y: Floats
    turned: Floats  # degrees, over the last second
    recent_turns: Annotated[object, ("f4", TICKS_PER_SECOND)]
    trot_speed: Floats
    gallop_speed: Floats
    allowed_speed: Floats  # less than the gait that it has yet to be commanded into
    command_at: Ints
    size: Ints
    tramples: Bools  # at the charge it shoves smaller foes aside
    defers: Bools  # it makes way for friends on foot
    flies: Bools
    hovers: Bools
    agility: Floats  # its share of a horse's rate of turn
    next_in_cell: Ids
    cell: Ints

    # Arms, derived from the Weapon component.
    hand_weapon: Ids
    reach: Floats
    lance: Ids
    charge_reach: Floats
    bow: Ids
    near_range: Floats  # where he likes to shoot from
    fair_range: Floats  # beyond which he shoots only when told to
    far_range: Floats
    lasso: Ids
    lasso_range: Floats
    can_set: Bools
    can_brace: Bools
    can_charge: Bools
    can_tackle: Bools
    must_dismount: Bools  # to fight hand to hand
    salve: Ids  # a means of healing
    broken: Ints  # a bit for each of his troop's goods

    # Turns.
    ready_at: Ints  # the tick at which the next attack may land
    impact_at: Past
    mark: Ids  # whom the attack in hand is for
    charge_at: Ints
    phase: Ints
    phase_until: Ints
    setting: Ints  # ticks spent setting a weapon
    status_until: Ints
    senseless_until: Ints
    defences: Ints  # dodges and parries made in his round
    defences_until: Ints
    trampled_at: Past
    grabbed_at: Past
    passed_by: Ids  # the last rider at whom he had, or was denied, a free attack
    passed_at: Past
    held_back_at: Past
    in_stakes: Floats  # metres ridden since entering them
    belts_crossed: Ints
    may_yield: Bools
    captor: Ids  # the side that he has yielded to


class Squads(Columns):
    side: Ids
    first: Ints  # its members are the `count` bodies from this row on
    count: Ints  # none, while it is in reserve
    fighting: Ints
    x: Floats  # the middle of those still fighting
    y: Floats
    nearest: Ids  # the closest hostile squad
    deeds: Annotated[object, ("i4", len(Deed))]

    # How it is led when the computer leads it.
    behaviour: Ints  # an index into BEHAVIOURS
    post_x: Floats  # the place that it guards
    post_y: Floats
    follows_script: Bools
    next_order: Ints
    scripted: Bools  # one of its scripted orders is in hand
    patrolling: Bools
