"""The kinds that tasks come in."""

from game.battle.vocabulary import Task
from game.compiled import kernel


@kernel
def keeps_place(task: int) -> bool:
    return task <= Task.MARCH


@kernel
def is_attack(task: int) -> bool:
    return Task.MELEE <= task <= Task.PULL_DOWN


@kernel
def is_grab(task: int) -> bool:
    """Whether it is an attack that only a rider can suffer."""
    return Task.LASSO <= task <= Task.PULL_DOWN


@kernel
def is_errand(task: int) -> bool:
    return task >= Task.MOUNT
