"""The orders that are meant by pointing some fighters at a body."""

from dataclasses import replace

from game.battle import dispatch
from game.battle.orders import Aid, Attack, Manner, MountUp, Move, Order
from game.battle.state import State
from game.battle.vocabulary import Flag, Status
from game.content.definitions import WeaponKind


def obvious_orders(state: State, side: int, fighters: tuple[int, ...], target: int) -> list[Order]:
    """One fighter answers for all in his party who are armed as he is, unless he is pinned."""
    body, target = state.body, state.rider_or_self(target)
    choices: dict[Order, list[int]] = {}
    alike: dict[tuple[int, ...], Order] = {}
    present = filter(state.is_fighter, fighters)
    for row in sorted(present, key=lambda row: body.status[row] == Status.PINNED):
        arms = body.party[row], body.kind[row], body.lance[row], body.bow[row]
        if arms not in alike:
            options = _options(state, row, target)
            able = (each for each in options if not dispatch.refusal(state, side, each))
            alike[arms] = replace(next(able, options[-1]), fighters=())
        choices.setdefault(alike[arms], []).append(row)
    return [replace(order, fighters=tuple(rows)) for order, rows in choices.items()]


def _options(state: State, row: int, target: int) -> list[Order]:
    """From the most fitting to the last resort."""
    body, him = state.body, (row,)
    walk_up = Move(him, (body.x[target], body.y[target]))
    if body.is_mount[target]:
        # A rope takes one mount, and by hand they take its whole herd.
        ropes = [Attack(him, Manner.LASSO, target)] if body.flags[target] & Flag.BOLTING else []
        return [*ropes, MountUp(him, target), walk_up]
    if body.side[target] == body.side[row]:
        return [Aid(him, target), walk_up]
    first = next(iter(state.troop(row).weapons), None)
    manners = [Manner.CHARGE, Manner.MELEE]
    if first and first.kind is WeaponKind.LASSO:
        manners.insert(0, Manner.LASSO)
    elif first and first.shoots:
        manners.insert(0, Manner.SHOOT)
    return [Attack(him, manner, target) for manner in manners]
