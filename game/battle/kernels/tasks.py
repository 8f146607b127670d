"""Choosing a fighter's task, and whom it is aimed at."""

from game.battle.bodies import Phase, Temper
from game.battle.clock import ROUND
from game.battle.kernels.actions import is_unruly
from game.battle.kernels.geometry import FAR, distance, gap, is_foe, length
from game.battle.kernels.motion import PENNED
from game.battle.kernels.task_kinds import is_attack, is_errand, is_grab
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status, Task
from game.compiled import kernel

_STEP_OUT, _CLOSE_IN, _PURSUIT = 3.5, 10.0, 22.0
"""How far a fighter leaves his place: when holding, to help a comrade, and when pursuing."""
_BOGGED_DOWN = 2.5  # the speed below which a foe in a melee is worth closing in on
_ON_FOOT_FROM = 14.0  # metres from his foe at which one who must dismount does
MOST_WEIGHED = 40
"""How many of a squad are considered as a target. In a larger one, each man looks at a sample."""
# What makes a target seem further off, or nearer, in metres.
_EACH_HUNTER, _EACH_FELLOW_CHARGER, _HIS_ALREADY = 1.5, 2, 1.0
_NAMED, _NAMED_FOR_A_CHARGE = 12, 3
_FALLEN, _ROPED, _ON_FOOT = 4, 20, 1000
_ENOUGH_HUNTERS = 3


@kernel
def choose_task(bodies: Table, squads: Table, me: Record, row: int, tick: int) -> tuple[int, int]:
    """The task that a fighter can do now that comes nearest to his duty, and its target."""
    duty = int(me.duty)
    if me.flags & Flag.ROUTED or duty == Task.FLEE:
        return Task.FLEE.value, NOBODY
    if is_errand(duty) and me.focus != NOBODY and me.near_gap > 0.5:
        return duty, me.focus
    if duty == Task.DISMOUNT:
        return duty, NOBODY
    if not is_attack(duty):
        return _unbidden(bodies, squads, me, row)
    if bodies[me.focus].is_mount:
        return (duty, me.focus) if me.lasso != NOBODY else _unbidden(bodies, squads, me, row)

    mounted = me.mount != NOBODY
    pressed = me.flags & Flag.ENGAGED and not (mounted and me.temper == Temper.SKIRMISH)
    if duty == Task.SHOOT and me.bow != NOBODY and not pressed:
        return duty, _weigh(bodies, squads[me.quarry], me, row, duty)
    if duty == Task.SHOOT and me.bow == NOBODY:  # an empty quiver is no order to close
        return _unbidden(bodies, squads, me, row)
    in_the_air = mounted and bodies[me.mount].flies and not bodies[me.mount].hovers
    brawling = me.phase == Phase.BRAWL and tick < me.phase_until
    able = me.can_charge or (me.rides_down and mounted and not me.must_dismount)
    if (duty == Task.CHARGE or in_the_air) and able and not brawling:
        return Task.CHARGE.value, _weigh(bodies, squads[me.quarry], me, row, Task.CHARGE.value)
    if (
        (duty == Task.LASSO and me.lasso != NOBODY)
        or (duty == Task.TACKLE and me.can_tackle)
        or (duty == Task.PULL_DOWN and not mounted)
    ):
        target = _weigh(bodies, squads[me.quarry], me, row, duty)
        beset = me.flags & Flag.ENGAGED and not mounted and bodies[me.near].mount == NOBODY
        if target != NOBODY and bodies[target].mount != NOBODY and not beset:
            return duty, target
    if me.near_gap < me.reach + 1.5:
        return Task.MELEE.value, _keep_or_near(bodies, me)
    return Task.MELEE.value, _weigh(bodies, squads[me.quarry], me, row, Task.MELEE.value)


@kernel
def heed_mount(bodies: Table, me: Record, mount: Record) -> None:
    """An unruly mount puts a stop to his task, and one that will not fight must be left."""
    if is_unruly(mount):
        me.task, me.target = Task.HOLD.value, NOBODY
    elif is_attack(me.task) and me.target != NOBODY:
        span, shooting = distance(me, bodies[me.target]), me.task == Task.SHOOT
        unwilling = me.must_dismount and not shooting and span < _ON_FOOT_FROM
        benighted = mount.balked > ROUND and span > (me.far_range if shooting else 2 + me.reach)
        if unwilling or benighted:
            me.task, me.target = Task.DISMOUNT.value, NOBODY


@kernel
def _unbidden(bodies: Table, squads: Table, me: Record, row: int) -> tuple[int, int]:
    """What a fighter does about the enemy when he has no order to attack."""
    duty = Task.MARCH.value if me.duty == Task.MARCH else Task.HOLD.value
    if me.threat == NOBODY or me.unaware:
        return duty, NOBODY
    foe = bodies[me.threat]
    shooter = me.bow != NOBODY
    if duty == Task.HOLD and not (shooter and me.temper == Temper.SKIRMISH and me.stalled < PENNED):
        bogged = foe.flags & Flag.ENGAGED and foe.speed < _BOGGED_DOWN
        leash = _PURSUIT if me.temper == Temper.PURSUE else _CLOSE_IN if bogged else _STEP_OUT
        within = length(foe.x - me.goal_x, foe.y - me.goal_y) - foe.radius < leash + me.reach
        # Nobody breaks ranks to chase a galloping horse, least of all with his pike set.
        passing = foe.flags & Flag.CHARGING or (me.flags & Flag.SET and me.near_gap > me.reach)
        if me.lasso != NOBODY and foe.mount != NOBODY and distance(me, foe) < me.lasso_range:
            return Task.LASSO.value, me.threat
        if me.flags & Flag.ENGAGED if shooter else within and not passing:
            return Task.MELEE.value, _keep_or_near(bodies, me) if me.near != NOBODY else me.threat
    # One arrow would raise the alarm, and only a pursuer spends his on those who run.
    spared = foe.unaware or (foe.flags & Flag.ROUTED and me.temper != Temper.PURSUE)
    if shooter and not spared:
        return duty, _weigh(bodies, squads[foe.squad], me, row, Task.SHOOT.value)
    return duty, NOBODY


@kernel
def _keep_or_near(bodies: Table, me: Record) -> int:
    """He stays with the foe he is fighting while that one is in reach."""
    if me.target != NOBODY:
        target = bodies[me.target]
        if is_foe(me, target) and gap(me, target) <= me.reach:
            return int(me.target)
    return int(me.near)


@kernel
def _weigh(bodies: Table, squad: Record, me: Record, row: int, task: int) -> int:
    """The best target in a squad: near, not already beset, and suited to the attack."""
    best, least = NOBODY, FAR
    stride = max(squad.fighting, squad.count // 4) // MOST_WEIGHED + 1
    candidates = range(squad.first + row % stride, squad.first + squad.count, stride)
    for index in candidates:
        cost = _cost(bodies, me, index, task)
        if cost < least:
            best, least = index, cost
    if me.focus != NOBODY and _cost(bodies, me, me.focus, task) < least:
        return int(me.focus)
    if best == NOBODY and stride > 1:
        for index in range(squad.first, squad.first + squad.count):
            if _cost(bodies, me, index, task) < FAR:
                return index
    return best


@kernel
def _cost(bodies: Table, me: Record, row: int, task: int) -> float:
    other = bodies[row]
    if not is_foe(me, other):
        return FAR
    cost = distance(me, other) + _EACH_HUNTER * other.hunters - _HIS_ALREADY * (row == me.target)
    if row == me.focus and other.hunters < _ENOUGH_HUNTERS:
        cost -= _NAMED_FOR_A_CHARGE if task == Task.CHARGE else _NAMED
    if task == Task.SHOOT:
        if other.flags & Flag.ENGAGED and not me.shoots_into_melee:
            return FAR
    elif task == Task.CHARGE:
        aside = me.heading_x * (other.y - me.y) - me.heading_y * (other.x - me.x)
        fallen = other.status != Status.ACTIVE
        cost += abs(aside) + _EACH_FELLOW_CHARGER * other.hunters + _FALLEN * fallen
    elif is_grab(task):
        cost += _ON_FOOT * (other.mount == NOBODY) + _ROPED * bool(other.flags & Flag.HELD)
    return float(cost)
