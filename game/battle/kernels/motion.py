"""How a body turns its course into a velocity: horses with momentum, and men without much."""

from math import sqrt

from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.kernels.geometry import direction, length, rotated, turn_towards
from game.battle.kernels.land import WALLS, WALLS_AND_STAKES, Land, going_at, room
from game.battle.table import Record
from game.battle.vocabulary import NOBODY, Flag
from game.compiled import kernel

# A mount. Accelerations are in metres a second squared, and turning in radians a second.
SPUR = 4.2  # from a standstill; it fades to under half of this at full speed
_REIN = 4.6
_EASY_REIN = 0.8 * _REIN  # what it plans its stops by, so as to have some in hand
GRIP = 5.5  # sideways, so the turning circle's radius is speed squared over this
PIVOT = 2.0  # its fastest rate of turn
WHEELING = 0.45  # the share of full speed that it keeps through a hard turn
SIDLE = 0.8  # metres a second, to dress ranks without turning
SADDLE_HEIGHT = 1.1
STANDING = 1.0  # the speed up to which the rules count it as standing
MILLING = 2.0  # the speed below which it is going nowhere in particular, as in a melee
FULL_TILT = 30.0  # metres to go beyond a point, so as not to brake for it
_STRAIGHT = 0.87  # the cosine of the 30 degrees by which a run-up may bend
_FORGOTTEN = 30.0  # the metres over which its line comes round to the heading

# A flier.
CRUISING_HEIGHT = 8.0
SKIMMING = 1.2  # the height from which it strikes at those on the ground
CLIMB = 5.0  # metres a second
AIRBORNE = 0.5  # the height above which the ground no longer matters

# A fighter on foot.
STRIDE_OUT = 9.0  # his acceleration
ABOUT_FACE = 7.0  # his rate of turn

GRAVITY = 9.8
ARRIVED = 0.2  # metres from its goal
PENNED = 10  # ticks of getting nowhere, after which a body tries something else
_DEGREES = 57.29577951308232  # in a radian


@kernel
def ride(me: Record, land: Land, face_x: float, face_y: float, tick: int) -> None:
    """Set a mount's heading and velocity. It goes only where it points, and brakes in good time."""
    way_x, way_y, span = direction(me.to_x - me.x, me.to_y - me.y)
    left = span + me.beyond - me.stop_within
    flying = me.z > AIRBORNE
    grip = GRIP * (me.agility if flying else 1.0)
    wanted = sidle = 0.0
    if left < ARRIVED or me.haste == 0 or tick < me.stays_until or me.flags & Flag.TETHERED:
        way_x, way_y, left = face_x, face_y, 0.0
    elif left < 1.8 and me.speed < 2 * SIDLE and me.stop_within == 0:
        sidle = min(SIDLE, left / TICK)
    else:
        if me.swerve:
            way_x, way_y = rotated(way_x, way_y, me.swerve)
        wanted = min(me.haste, _speed_to_stop_in(left), _cornering(me, way_x, way_y, span, grip))
        if wanted > me.allowed_speed and me.rider != NOBODY and not me.flags & Flag.BOLTING:
            wanted = me.allowed_speed
        if not flying:
            wanted = min(wanted, _safe_speed(me, land, way_x, way_y))
    step_x, step_y = way_x * sidle, way_y * sidle
    if sidle:
        way_x, way_y = face_x, face_y

    speed = max(me.vx * me.heading_x + me.vy * me.heading_y, 0.0) * (sidle == 0)
    if wanted > speed:
        speed = min(wanted, speed + SPUR * (1 - 0.55 * speed / max(me.top_speed, speed, 1)) * TICK)
    else:
        speed = max(wanted, speed - _REIN * TICK)
    # With nowhere to go it pulls up straight, and only then turns to face its front.
    pulling_up = wanted == 0 and left < ARRIVED and speed > MILLING
    rate = 0.0 if pulling_up else grip / max(speed, grip / PIVOT)
    turn = turn_towards(me, way_x, way_y, rate * TICK)
    me.vx, me.vy = me.heading_x * speed + step_x, me.heading_y * speed + step_y

    me.recent_turns[tick % TICKS_PER_SECOND] = turn
    turned = 0.0
    for each in me.recent_turns:
        turned += each
    me.turned = abs(turned) * _DEGREES


@kernel
def count_run_up(me: Record, moved: float) -> None:
    straight = me.heading_x * me.line_x + me.heading_y * me.line_y > _STRAIGHT
    if me.speed >= me.trot_speed and straight:
        me.run_up += moved
        # The line follows a gentle curve, so that only the last of a long ride has to be straight.
        bend = moved / _FORGOTTEN
        line_x, line_y = me.line_x + me.heading_x * bend, me.line_y + me.heading_y * bend
        me.line_x, me.line_y, _ = direction(line_x, line_y)
    elif me.runs_until <= me.steered_at:
        me.run_up, me.line_x, me.line_y = 0.0, me.heading_x, me.heading_y


@kernel
def stopping_distance(speed: float) -> float:
    return speed * speed / (2 * _EASY_REIN)


@kernel
def shortest_stop(speed: float) -> float:
    return speed * speed / (2 * _REIN)


@kernel
def _speed_to_stop_in(metres: float) -> float:
    return sqrt(2 * _EASY_REIN * metres)


@kernel
def _cornering(me: Record, way_x: float, way_y: float, span: float, grip: float) -> float:
    """The speed at which a mount can still come round to a point."""
    cosine = me.heading_x * way_x + me.heading_y * way_y
    sine = abs(me.heading_x * way_y - me.heading_y * way_x) if cosine > 0 else 1.0
    radius = max(span, 0.5 * me.beyond) / (2 * max(sine, 0.01))
    straightness = min(max((cosine - 0.2) / 0.7, 0.0), 1.0)
    easy = me.top_speed * 1.1 * (WHEELING + (1 - WHEELING) * straightness)
    return float(min(easy, sqrt(grip * radius), 0.7 * PIVOT * radius))


@kernel
def _safe_speed(me: Record, land: Land, way_x: float, way_y: float) -> float:
    """What the ground allows, and no more than lets it stop short of an obstacle."""
    speed = me.top_speed * going_at(land, True, me.x, me.y, me.heading_x, me.heading_y)
    # A mount that is on course has been sent through any stakes ahead on purpose.
    on_course = me.heading_x * way_x + me.heading_y * way_y > 0.95
    layer = WALLS if on_course or me.in_stakes > 0 else WALLS_AND_STAKES
    stopping = shortest_stop(me.speed) + 1
    free = room(land.clearance, layer, me.x, me.y, me.heading_x, me.heading_y, stopping, 0.25)
    if free < stopping:
        speed = min(speed, max(_speed_to_stop_in(free), 1.5 * on_course))
    return float(speed)


@kernel
def walk(me: Record, land: Land, face_x: float, face_y: float) -> None:
    """Set the heading and velocity of a fighter on foot. A short step needs no turning."""
    way_x, way_y, span = direction(me.to_x - me.x, me.to_y - me.y)
    left = span + me.beyond - me.stop_within
    wanted = 0.0
    if left > ARRIVED and me.haste > 0:
        if me.swerve:
            way_x, way_y = rotated(way_x, way_y, me.swerve)
        going = going_at(land, False, me.x, me.y, way_x, way_y)
        wanted = min(me.haste, me.top_speed * going, sqrt(STRIDE_OUT * left))
        if left > 1.2:
            face_x, face_y = way_x, way_y
    change_x, change_y = way_x * wanted - me.vx, way_y * wanted - me.vy
    share = min(1.0, STRIDE_OUT * TICK / max(length(change_x, change_y), 1e-9))
    me.vx += change_x * share
    me.vy += change_y * share
    turn_towards(me, face_x, face_y, ABOUT_FACE * TICK)
