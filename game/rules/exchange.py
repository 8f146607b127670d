"""How a melee blow is decided: by an attack roll, or by an exchange of attack and defence."""

from enum import IntEnum
from typing import NamedTuple

from game.content.rulebook import Rulebook
from game.rules.dice import ATTACK, CHECK, Dice, Edge, Modifiers, Purpose, bonus_of, named
from game.rules.ids import Rule
from game.rules.result import Fate
from game.rules.saddle import cavalier_bonus
from game.rules.situation import UNARMOURED, Approach, Fighter, Quarter, Steed, Target


class Parries(IntEnum):
    """What an attack can be stopped by, besides a dodge."""

    NONE = 0
    SHIELD = 1
    ANY = 2


class Swing(NamedTuple):
    hit: bool
    margin: int
    """By how much the roll beat the number needed. A hit by 0 is exact."""
    natural: int
    """The die, counted so that 20 is the best."""


def swing(
    attacker: Fighter | Steed,
    target: Target,
    aimed: Fighter | Steed,
    approach: Approach,
    book: Rulebook,
    dice: Dice,
    fate: Fate,
    rule: Rule | None,
    modifiers: Modifiers,
    edge: Edge | None = None,
    parries: Parries = Parries.ANY,
    telling: int = 20,
) -> Swing:
    """Decide a blow. `fate` is the target's, and `telling` the lowest natural roll that matters."""
    who = attacker.body
    thac0 = attacker.kind.thac0 if isinstance(attacker, Steed) else attacker.troop.thac0
    if not book.dark_eye_exchange.in_force:
        needed = thac0 - aimed.armour_class
        exact = needed - bonus_of(modifiers)
        cuts = (2, exact - 1, exact, exact + 1, telling)
        roll = dice.roll(ATTACK, who, Purpose.ATTACK, rule, needed, modifiers, edge, cuts)
        return Swing(roll.passed, roll.total - needed, roll.kept)
    dice.note(Rule.DARK_EYE_EXCHANGE)
    attack = book.dark_eye_exchange.attack_base - thac0
    modifiers += _encumbrance(attacker, book)
    exact = attack + bonus_of(modifiers)
    cuts = (exact, exact + 1, exact + 2, 22 - telling, 20)  # a check is better low
    roll = dice.roll(CHECK, who, Purpose.ATTACK, rule, attack, modifiers, edge, cuts)
    if not roll.passed:
        return Swing(False, roll.needed - roll.kept, 21 - roll.kept)
    stopped = aimed is target and _defends(target, attacker, approach, parries, book, dice, fate)
    return Swing(not stopped, roll.needed - roll.kept, 21 - roll.kept)


def protection(struck: Fighter | Steed, book: Rulebook) -> Modifiers:
    """What armour takes off the damage of a melee blow."""
    if not book.dark_eye_exchange.in_force:
        return ()
    return named("protection", -_armour(struck, book), Rule.DARK_EYE_EXCHANGE)


def _armour(body: Fighter | Steed, book: Rulebook) -> int:
    return max(0, (UNARMOURED - body.armour_class) // book.dark_eye_exchange.armour_step)


def _encumbrance(body: Fighter | Steed, book: Rulebook) -> Modifiers:
    burden = _armour(body, book)
    modifiers = named("encumbrance", -burden, Rule.DARK_EYE_EXCHANGE)
    if isinstance(body, Fighter) and body.mount and book.saddle_defence.in_force:
        relief = min(burden, book.saddle_defence.relief)
        modifiers += named("the mount bears it", relief, Rule.SADDLE_DEFENCE)
    return modifiers


class _Defence(NamedTuple):
    purpose: Purpose
    score: int
    modifiers: Modifiers = ()


def _defends(
    defender: Target,
    attacker: Fighter | Steed,
    approach: Approach,
    parries: Parries,
    book: Rulebook,
    dice: Dice,
    fate: Fate,
) -> bool:
    entry = book.dark_eye_exchange
    if isinstance(defender, Steed):
        purpose, score, modifiers = _Defence(Purpose.DODGE, entry.mount_dodge)
    elif defender.helpless:
        return False
    else:
        purpose, score, modifiers = _best_defence(defender, approach, parries, book, dice)
        if defender.mount and isinstance(attacker, Fighter) and attacker.on_foot:
            modifiers += named(
                "from the saddle", book.height_advantage.defence, Rule.HEIGHT_ADVANTAGE
            )
        if purpose is Purpose.DODGE and _leaps(defender, book):
            dice.note(Rule.SADDLE_DEFENCE)
            fate.alights = True
    modifiers += _encumbrance(defender, book)
    made = defender.defences + fate.defences
    modifiers += named("defences already made", entry.per_defence * made, Rule.DARK_EYE_EXCHANGE)
    fate.defences += 1
    return dice.check(defender.body, purpose, Rule.DARK_EYE_EXCHANGE, score, modifiers)


def _leaps(defender: Fighter, book: Rulebook) -> bool:
    on_a_land_mount = defender.mount is not None and not defender.altitude
    return defender.leaps_to_dodge and on_a_land_mount and book.saddle_defence.in_force


def _best_defence(
    defender: Fighter, approach: Approach, parries: Parries, book: Rulebook, dice: Dice
) -> _Defence:
    troop, entry = defender.troop, book.dark_eye_exchange
    seated = defender.mount and book.saddle_defence.in_force and not _leaps(defender, book)
    penalty = book.saddle_defence.dodge if seated else 0
    dodge = troop.dexterity // 2
    best = _Defence(Purpose.DODGE, dodge, named("in the saddle", penalty, Rule.SADDLE_DEFENCE))
    value = dodge + penalty
    parry = (entry.attack_base - troop.thac0 + cavalier_bonus(defender, book)) // 2
    if parries is Parries.ANY and defender.weapon.kind.is_melee and parry >= value:
        best, value = _Defence(Purpose.WEAPON_PARRY, parry), parry
    if parries is not Parries.NONE and troop.shield and parry + entry.shield_parry >= value:
        one_sided = defender.mount and book.shield_side.variant == "parries-left"
        if not one_sided or approach.comes_from in (Quarter.FRONT, Quarter.LEFT):
            return _Defence(Purpose.SHIELD_PARRY, parry + entry.shield_parry)
        dice.note(Rule.SHIELD_SIDE)
    return best
