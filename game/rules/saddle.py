"""What the saddle does to any attack, and the commands that a rider gives."""

from game.content.definitions import Trait, WeaponKind
from game.content.rulebook import Option, Rulebook
from game.rules.dice import Dice, Modifiers, Purpose, named
from game.rules.falls import fall
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.situation import YARD, Fighter, Forbidden, Steed, Target


def is_war_trained(steed: Steed, book: Rulebook) -> bool:
    return steed.kind.trained and (steed.kind.trainable or not book.skittish_mount.forbids)


def cavalier_bonus(fighter: Fighter, book: Rulebook) -> int:
    return book.cavalier.bonus if fighter.mount and Trait.CAVALIER in fighter.troop.traits else 0


def saddle_modifiers(attacker: Fighter, book: Rulebook) -> Modifiers:
    """To every kind of attack that a rider makes."""
    if attacker.mount is None:
        return ()
    modifiers = named("cavalier", cavalier_bonus(attacker, book), Rule.CAVALIER)
    if not attacker.mount.kind.trained:
        modifiers += named("untrained mount", book.skittish_mount.penalty, Rule.SKITTISH_MOUNT)
    return modifiers


def exposure(target: Target, aimed: Fighter | Steed, book: Rulebook) -> Modifiers:
    """The armour class that a target gives up by charging or bracing, as bonuses to hit him."""
    if isinstance(target, Steed) or not (target.charging or target.braced):
        return ()
    dexterity = target.dexterity_bonus if aimed is target else 0
    if target.braced:
        return named("braced, so no dexterity", dexterity, Rule.BRACE_AGAINST_SWOOP)
    modifiers = named("target is charging", book.charge.exposure, Rule.CHARGE)
    if book.charge.loses_dexterity:
        modifiers += named("charging, so no dexterity", dexterity, Rule.CHARGE)
    return modifiers


def why_not_from_saddle(attacker: Fighter, book: Rulebook) -> Forbidden | None:
    """What rules out every attack from this mount."""
    if attacker.mount and book.skittish_mount.forbids and not is_war_trained(attacker.mount, book):
        return Forbidden("Nobody can attack from a mount untrained for war.", Rule.SKITTISH_MOUNT)
    return None


def why_not_wield(attacker: Fighter, book: Rulebook) -> Forbidden | None:
    """What rules out any attack from the saddle with the weapon in hand."""
    if attacker.mount and book.hands_full.variant == "forbidden":
        kind = attacker.weapon.kind
        if kind is WeaponKind.LASSO:
            return Forbidden("A rider cannot use a lasso.", Rule.HANDS_FULL)
        if attacker.weapon.hands == 2 and not (kind.is_bow or kind.is_crossbow):
            return Forbidden("A rider cannot use a two-handed weapon.", Rule.HANDS_FULL)
    return why_not_from_saddle(attacker, book)


def only_one_attacks(book: Rulebook) -> bool:
    """Whether an attack by a rider or his mount uses up the round of both."""
    return Option.RIDER_OR_MOUNT in book.options


def keeps_balance(attacker: Fighter, book: Rulebook, dice: Dice, result: Result) -> bool:
    """Whether he stays on as he lets go of the reins. If not, the attack is lost."""
    steed, troop = attacker.mount, attacker.troop
    if (
        steed is None
        or book.hands_full.variant != "balance"
        or attacker.weapon.hands == 1
        or not (steed.moved or steed.moving)
        or troop.has_free_rein(attacker.weapon)
        or dice.save(attacker.body, Purpose.BALANCE, Rule.HANDS_FULL, troop.save_paralysis)
    ):
        return True
    result.made = False
    fall(attacker, book.hands_full.fall, Rule.HANDS_FULL, book, dice, result.actor)
    return False


def obeys(rider: Fighter, book: Rulebook, dice: Dice, modifiers: Modifiers = ()) -> bool:
    """Whether the mount heeds a command, such as to quicken to a trot or a gallop."""
    return not book.commands.in_force or dice.check(
        rider.body, Purpose.COMMAND, Rule.COMMANDS, rider.troop.riding, modifiers
    )


def disengages(rider: Fighter, foes: int, book: Rulebook, dice: Dice) -> bool:
    """Whether he rides out of a melee without drawing the free attacks of the foes in reach.

    Such an attack from foot can be aimed only at the mount.
    """
    if not book.disengage.in_force:
        return True
    dice.note(Rule.DISENGAGE)
    crowd = named("foes within reach", book.disengage.per_foe * foes, Rule.DISENGAGE)
    return obeys(rider, book, dice, crowd)


def disengage_distance(steed: Steed) -> float:
    """How far a mount then moves clear, in metres."""
    return steed.dark_eye_yards * YARD


def why_not_climb(steed: Steed) -> Forbidden | None:
    """What stops anyone from mounting or dismounting."""
    return Forbidden("The mount must be standing.", Rule.MOUNTING) if steed.moving else None
