"""Senses: who is near, and whom each fighter means to attack."""

from game.battle.bodies import Phase, Temper
from game.battle.clock import CENSUS, ROUND
from game.battle.kernels.geometry import FAR, distance, gap, is_foe, length
from game.battle.kernels.neighbours import Grid, fill, gather, rider_or_self
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.compiled import kernel

ARMS_LENGTH = 1.8
_CLOSE = 6.0
_STEP_OUT, _CLOSE_IN, _PURSUIT = 3.5, 10.0, 22.0
"""How far a fighter leaves his place: when holding, to help a comrade, and when pursuing."""
_STALLED = 2.5
_ON_FOOT_FROM = 14.0
_MOST_WEIGHED = 40


class Senses(System):
    def process(self) -> None:
        state = self.state
        _look_about(state.body.table, state.squad.table, state.grid, state.tick)


@kernel
def _look_about(bodies: Table, squads: Table, grid: Grid, tick: int) -> None:
    fill(grid, bodies)
    if tick % CENSUS == 0:
        take_census(bodies, squads)
    for row in range(len(bodies)):
        me = bodies[row]
        if me.think_at > tick or me.is_mount or me.status >= Status.DEAD:
            continue
        _find_near_foe(bodies, grid, me, tick)
        me.threat = me.near
        if me.near == NOBODY and squads[me.squad].nearest != NOBODY:
            me.threat = _nearest_of(bodies, squads[squads[me.squad].nearest], me, row)
        if me.target != NOBODY:
            bodies[me.target].hunters -= 1
        me.task, me.target = _choose(bodies, squads, me, row, tick)
        if me.mount != NOBODY:
            _heed_mount(bodies, me, bodies[me.mount])
        if me.target != NOBODY:
            bodies[me.target].hunters += 1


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


@kernel
def _find_near_foe(bodies: Table, grid: Grid, me: Record, tick: int) -> None:
    me.near, me.near_gap = NOBODY, FAR
    for index in range(gather(grid, bodies, me.x, me.y, me.radius + _CLOSE)):
        row = rider_or_self(bodies, grid.found[index])
        if is_foe(me, bodies[row]) and gap(me, bodies[row]) < me.near_gap:
            me.near, me.near_gap = row, gap(me, bodies[row])
    if me.near_gap > max(ARMS_LENGTH, me.reach * (me.task == Task.MELEE)):
        me.flags &= ~Flag.ENGAGED.value
    elif not me.flags & Flag.ENGAGED:
        me.flags |= Flag.ENGAGED.value
        me.engaged_since = tick


@kernel
def _nearest_of(bodies: Table, squad: Record, me: Record, row: int) -> int:
    nearest, least = NOBODY, FAR
    stride = squad.count // _MOST_WEIGHED + 1
    for index in range(squad.first + row % stride, squad.first + squad.count, stride):
        if is_foe(me, bodies[index]) and distance(me, bodies[index]) < least:
            nearest, least = index, distance(me, bodies[index])
    return nearest


@kernel
def _choose(bodies: Table, squads: Table, me: Record, row: int, tick: int) -> tuple[int, int]:
    """The task that a fighter can do now that comes nearest to his duty, and its target."""
    duty = me.duty
    if me.flags & Flag.ROUTED or duty == Task.FLEE:
        return Task.FLEE.value, NOBODY
    if duty >= Task.MOUNT and me.focus != NOBODY and me.near_gap > 0.5:
        return duty, me.focus
    if duty == Task.DISMOUNT:
        return duty, NOBODY
    if duty <= Task.MARCH or duty >= Task.MOUNT:
        return _unbidden(bodies, squads, me, row)
    if bodies[me.focus].is_mount:
        return (duty, me.focus) if me.lasso != NOBODY else _unbidden(bodies, squads, me, row)

    mounted = me.mount != NOBODY
    pressed = me.flags & Flag.ENGAGED and not (mounted and me.temper == Temper.SKIRMISH)
    if duty == Task.SHOOT and me.bow != NOBODY and not pressed:
        return duty, _weigh(bodies, squads[me.quarry], me, row, Task.SHOOT)
    in_the_air = mounted and bodies[me.mount].flies and not bodies[me.mount].hovers
    brawling = me.phase == Phase.BRAWL and tick < me.phase_until
    able = me.can_charge or (me.rides_down and mounted and not me.must_dismount)
    if (duty == Task.CHARGE or in_the_air) and able and not brawling:
        return Task.CHARGE.value, _weigh(bodies, squads[me.quarry], me, row, Task.CHARGE)
    if (
        (duty == Task.LASSO and me.lasso != NOBODY)
        or (duty == Task.TACKLE and me.can_tackle)
        or (duty == Task.PULL_DOWN and not mounted)
    ):
        target = _weigh(bodies, squads[me.quarry], me, row, Task.LASSO)
        beset = me.flags & Flag.ENGAGED and not mounted and bodies[me.near].mount == NOBODY
        if target != NOBODY and bodies[target].mount != NOBODY and not beset:
            return duty, target
    if me.near_gap < me.reach + 1.5:
        return Task.MELEE.value, _keep_or_near(bodies, me)
    return Task.MELEE.value, _weigh(bodies, squads[me.quarry], me, row, Task.MELEE)


@kernel
def _heed_mount(bodies: Table, me: Record, mount: Record) -> None:
    """A runaway leaves him nothing to do but ride, and one that will not fight must be left."""
    if mount.flags & Flag.BOLTING or mount.pose == Pose.BUCK:
        me.task, me.target = Task.HOLD.value, NOBODY
    elif Task.MELEE <= me.task <= Task.PULL_DOWN and me.target != NOBODY:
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
    if duty == Task.HOLD and not (shooter and me.temper == Temper.SKIRMISH and me.stalled < 10):
        stalled = foe.flags & Flag.ENGAGED and foe.speed < _STALLED
        leash = _PURSUIT if me.temper == Temper.PURSUE else _CLOSE_IN if stalled else _STEP_OUT
        within = length(foe.x - me.goal_x, foe.y - me.goal_y) - foe.radius < leash + me.reach
        # Nobody breaks ranks to chase a galloping horse, least of all with his pike set.
        passing = foe.flags & Flag.CHARGING or (me.flags & Flag.SET and me.near_gap > me.reach)
        if me.lasso != NOBODY and foe.mount != NOBODY and distance(me, foe) < me.lasso_range:
            return Task.LASSO.value, me.threat
        if me.flags & Flag.ENGAGED if shooter else within and not passing:
            return Task.MELEE.value, _keep_or_near(bodies, me) if me.near >= 0 else me.threat
    if shooter and not foe.unaware:  # one arrow would raise the alarm
        return duty, _weigh(bodies, squads[foe.squad], me, row, Task.SHOOT)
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
def _weigh(bodies: Table, squad: Record, me: Record, row: int, task: Task) -> int:
    """The best target in a squad: near, not already beset, and suited to the attack."""
    best, least = NOBODY, FAR
    stride = max(squad.fighting, squad.count // 4) // _MOST_WEIGHED + 1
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
def _cost(bodies: Table, me: Record, row: int, task: Task) -> float:
    other = bodies[row]
    if not is_foe(me, other):
        return FAR
    cost = distance(me, other) + 1.5 * other.hunters - 1.0 * (row == me.target)
    if row == me.focus and other.hunters < 3:
        cost -= 3 if task == Task.CHARGE else 12
    if task == Task.SHOOT:
        if other.flags & Flag.ENGAGED and not me.shoots_into_melee:
            return FAR
    elif task == Task.CHARGE:
        aside = me.heading_x * (other.y - me.y) - me.heading_y * (other.x - me.x)
        cost += abs(aside) + 2 * other.hunters + 4 * (other.status != Status.ACTIVE)
    elif task == Task.LASSO:
        cost += 1000 * (other.mount == NOBODY) + 20 * bool(other.flags & Flag.HELD)
    return float(cost)
