"""What a fighter can do with the weapons that he has left, from where he sits or stands."""

from collections.abc import Iterator
from dataclasses import replace

from game.battle.components import Weapon
from game.battle.frame import DAGGER
from game.battle.situation import fighter_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag
from game.content import definitions
from game.content.definitions import WeaponKind
from game.rules.grabs import why_not_tackle
from game.rules.melee import lance_reach, why_not_brace, why_not_charge, why_not_set
from game.rules.missiles import why_not_shoot
from game.rules.saddle import why_not_from_saddle, why_not_wield
from game.rules.situation import FOOT, Fighter

_PAST_THE_HANDS = 0.8
"""The share of a weapon's length that counts towards reach."""
_ARM = 0.5  # the least reach, in metres
_HEAD = 0.45
"""How far a mount's head, and a rider's arm, stand out from the circle that it takes up."""


def usable(state: State, row: int) -> Iterator[tuple[int, int, definitions.Weapon]]:
    """Weapons neither spent nor broken: the place of each in his list, its index, and itself."""
    arms = state.get(row, Weapon)
    for place, index in enumerate(arms.carried):
        weapon = state.cast.weapons[index]
        if place not in arms.shattered and (arms.ammunition[place] or not weapon.rate):
            yield place, index, weapon


def is_shot(kind: WeaponKind) -> bool:
    return kind.is_missile or kind in (WeaponKind.SPELL, WeaponKind.WAND)


def sidearm(state: State, row: int) -> int:
    """What he would strike with on foot."""
    fit = (n for _, n, each in usable(state, row) if each.kind.is_sidearm)
    return next(fit, DAGGER)


def fit_to_shoot(state: State, shooter: Fighter) -> int:
    """Put in his hand the first that he may shoot now, such as a wand in place of a spell."""
    for _, index, weapon in usable(state, shooter.body):
        if is_shot(weapon.kind) and not why_not_shoot(replace(shooter, weapon=weapon), state.book):
            shooter.weapon = weapon
            return index
    return NOBODY


def arm(state: State, row: int) -> None:
    """Bring the columns that kernels read into line with the Weapon and Rider components."""
    body, book = state.body, state.book
    fighter = fighter_of(state, row, DAGGER)
    hand = lance = bow = lasso = salve = NOBODY
    for _, index, weapon in reversed(list(usable(state, row))):
        fighter.weapon, kind = weapon, weapon.kind
        if kind is WeaponKind.HEALING:
            salve = index
        elif why_not_from_saddle(fighter, book) if kind.is_magic else why_not_wield(fighter, book):
            continue
        elif is_shot(kind):
            spent = fighter.unloaded and kind in book.saddle_weapons.one_shot
            bow = bow if spent else index
        elif kind is WeaponKind.LASSO:
            lasso = index
        elif not kind.is_lance:
            hand = index
        elif fighter.mount:
            lance = index
    body.hand_weapon[row] = hand = DAGGER if hand == NOBODY else hand
    body.lance[row], body.bow[row], body.lasso[row], body.salve[row] = lance, bow, lasso, salve
    fighter.weapon = state.cast.weapons[hand]
    _measure(state, fighter)
    _note_abilities(state, fighter)


def _measure(state: State, fighter: Fighter) -> None:
    body, row, weapons = state.body, fighter.body, state.cast.weapons
    reach = max(fighter.weapon.length * FOOT * _PAST_THE_HANDS, _ARM)
    body.reach[row] = body.charge_reach[row] = reach + _HEAD * bool(fighter.mount)
    if (lance := body.lance[row]) != NOBODY:
        body.charge_reach[row] = lance_reach(weapons[lance], state.book) * FOOT + _HEAD
    if (bow := body.bow[row]) != NOBODY and (ranges := weapons[bow].ranges):
        body.near_range[row] = ranges[0] if fighter.mount else (ranges[0] + ranges[1]) / 2
        body.fair_range[row], body.far_range[row] = ranges[1:]
        body.arrows[row] = left(state, row, bow)
    else:
        body.arrows[row] = 0
    if (lasso := body.lasso[row]) != NOBODY and (ranges := weapons[lasso].ranges):
        body.lasso_range[row] = ranges[-1]


def _note_abilities(state: State, fighter: Fighter) -> None:
    body, book, row = state.body, state.book, fighter.body
    shy = bool(fighter.mount and body.flags[fighter.mount.body] & Flag.SHY)
    body.must_dismount[row] = shy or bool(why_not_from_saddle(fighter, book))
    body.can_set[row] = not why_not_set(fighter)
    body.can_brace[row] = not why_not_brace(fighter, book)
    body.can_charge[row] = not (shy or why_not_charge(fighter, book))
    body.can_tackle[row] = not (shy or why_not_tackle(fighter, fighter, book))


def left(state: State, row: int, weapon: int) -> int:
    """His ammunition for a weapon."""
    arms = state.get(row, Weapon)
    return sum(n for index, n in zip(arms.carried, arms.ammunition, strict=True) if index == weapon)


def spend(state: State, row: int, weapon: int) -> None:
    """Use up one arrow or casting."""
    arms = state.get(row, Weapon)
    place = next(
        place
        for place, index in enumerate(arms.carried)
        if index == weapon and arms.ammunition[place]
    )
    arms.ammunition[place] -= 1
    if weapon == state.body.bow[row]:
        state.body.arrows[row] -= 1
    if not arms.ammunition[place]:
        arm(state, row)
