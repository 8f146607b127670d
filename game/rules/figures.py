"""The figures that odds are given in: what each counts, what it is called, and how it rounds."""

from typing import NamedTuple

from game.rules.result import Result

_NAMES = {
    "hit": "hits",
    "stray": "strikes the other body",
    "slays": "kills what it hits",
    "target_falls": "{target} falls",
    "actor_falls": "{actor} falls",
    "clinging": "left clinging",
    "held": "held by the rope",
    "pinned": "pinned under the mount",
    "lance_breaks": "lance breaks",
    "target_mount_bolts": "mount bolts",
    "refuses": "mount refuses",
    "target_damage": "mean damage to {target}",
    "actor_damage": "mean damage to {actor}",
    # No action harms both mounts.
    "target_mount_damage": "mean damage to the mount",
    "actor_mount_damage": "mean damage to the mount",
}
SHOTS = "Shots a round"
_SLACK = 1e-9
"""More than the error in a sum of chances."""


class Figures(NamedTuple):
    """Chances, and then mean damage."""

    hit: float
    stray: float
    slays: float
    """That the blow itself kills the body it lands on."""
    target_falls: float
    actor_falls: float
    clinging: float
    held: float
    pinned: float
    lance_breaks: float
    target_mount_bolts: float
    refuses: float
    target_damage: float
    actor_damage: float
    target_mount_damage: float
    actor_mount_damage: float


def figures_of(result: Result) -> Figures:
    """One result as figures, in which every chance is 0 or 1."""
    actor, target = result.actor, result.target
    return Figures(
        hit=result.hit,
        stray=result.stray,
        slays=result.fatal,
        target_falls=target.prone > 0,
        actor_falls=actor.prone > 0,
        clinging=actor.clinging,
        held=target.held,
        pinned=actor.pinned or target.pinned,
        lance_breaks=actor.lance_breaks,
        target_mount_bolts=target.bolts or target.flees,
        refuses=actor.refuses,
        target_damage=target.damage,
        actor_damage=actor.damage,
        target_mount_damage=target.mount_damage,
        actor_mount_damage=actor.mount_damage,
    )


def is_damage(figure: str) -> bool:
    """The other figures are chances."""
    return figure.endswith("_damage")


def figure_name(figure: str, actor: str = "the actor", target: str = "the target") -> str:
    words = _NAMES[figure].format(actor=actor, target=target)
    return words[0].upper() + words[1:]


def rounded(value: float, places: int) -> float:
    """Halves go up, where Python would take some of them down."""
    return round(value + _SLACK, places)
