"""Starting the poses that attacks are made in. An attack lands part of the way through its pose."""

from game.battle.table import Record
from game.battle.vocabulary import IMPACT, NOBODY, Flag, Pose, Status
from game.compiled import kernel


@kernel
def adopt(me: Record, pose: int, tick: int, ticks: int) -> None:
    me.pose, me.pose_from, me.pose_until = pose, tick, tick + ticks


@kernel
def may_begin(me: Record, tick: int, ticks: int) -> bool:
    """Whether a body is free to start an attack of this length, to land when it is ready."""
    free = me.status == Status.ACTIVE and me.impact_at < tick and not me.flags & Flag.ROUTED
    return bool(free and me.rope == NOBODY and tick + int(IMPACT * ticks) >= me.ready_at)


@kernel
def is_unruly(mount: Record) -> bool:
    """Whether a mount leaves its rider nothing to do but ride."""
    return bool(mount.flags & Flag.BOLTING or mount.pose == Pose.BUCK)


@kernel
def wind_up(me: Record, pose: int, mark: int, tick: int, ticks: int) -> None:
    adopt(me, pose, tick, ticks)
    me.mark, me.impact_at = mark, tick + int(IMPACT * ticks)


@kernel
def lands(me: Record, pose: int, tick: int) -> bool:
    """Whether an attack in this pose falls due now, with nothing having spoilt it."""
    return bool(me.impact_at == tick and me.pose == pose and me.status == Status.ACTIVE)
