"""Mounts that are slowed or brought up short, whatever their riders want."""

from game.battle.state import State
from game.battle.vocabulary import Pose

REARING = 22  # ticks


def lose_speed(state: State, mount: int, share: float) -> None:
    body = state.body
    body.vx[mount], body.vy[mount] = body.vx[mount] * (1 - share), body.vy[mount] * (1 - share)


def stay(state: State, mount: int, ticks: int) -> None:
    """It goes nowhere for at least so long."""
    state.body.stays_until[mount] = max(state.body.stays_until[mount], state.tick + ticks)


def bring_up_short(state: State, mount: int, share: float) -> None:
    """It loses that share of its speed, and rears. The harder the check, the longer it stands."""
    lose_speed(state, mount, share)
    stay(state, mount, round(share * REARING))
    state.pose(mount, Pose.REAR, REARING)
