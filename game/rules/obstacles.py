"""Stakes, ropes and tripwires. The one who rides into them is the actor."""

from game.content.definitions import Barding
from game.content.field import Light
from game.content.measures import DiceRoll
from game.content.rulebook import Rulebook
from game.rules.dice import IN_SIX, Dice, Purpose, named
from game.rules.falls import fall
from game.rules.ids import Rule
from game.rules.result import Result
from game.rules.situation import Fighter, Forbidden, Steed, Target
from game.rules.wounds import wound


def why_not_cross_stakes(rider: Fighter) -> Forbidden | None:
    if rider.mount is None or rider.altitude:
        return Forbidden("Stakes hinder only a mount on the ground.", Rule.STAKES)
    return None


def enter_stakes(rider: Fighter, dice: Dice) -> Result:
    """Put a mount at the stakes. If it does not refuse, each belt is a `cross_belt`."""
    result = Result()
    result.hit = dice.check(rider.body, Purpose.ENTER_STAKES, Rule.STAKES, rider.troop.riding)
    result.actor.refuses = not result.hit
    return result


def stake_damage(steed: Steed, book: Rulebook, dice: Dice) -> DiceRoll | None:
    """The dice for all the stakes that a mount hits in one belt, or None if it hits none."""
    entry, barding = book.stakes, steed.kind.barding
    spared = entry.plate if barding is Barding.PLATE else entry.chain if barding else 0
    armour = named("barding", -spared, Rule.STAKES)
    each = tuple(range(1, entry.hits.count * entry.hits.sides + entry.hits.bonus + 1))
    hits = int(
        dice.amount(steed.body, Purpose.STAKES_HIT, Rule.STAKES, entry.hits, armour, cuts=each)
    )
    count, sides, bonus = entry.damage
    return DiceRoll(count * hits, sides, bonus * hits) if hits else None


def cross_belt(crosser: Target, book: Rulebook, dice: Dice) -> Result:
    """One belt of stakes, as one wound, for a mount with or without a rider."""
    result, steed = Result(), _steed_of(crosser)
    if damage := stake_damage(steed, book, dice):
        wound(steed.body, crosser, steed, damage, book, dice, result.actor, rule=Rule.STAKES)
    result.hit = damage is None
    return result


def notices_trap(who: int, light: Light, book: Rulebook, dice: Dice) -> bool:
    """One look, from within the book's `notice_distance`."""
    if light is Light.DARK:
        return False
    chance = book.rope_trap.notice_lit if light is Light.LIT else book.rope_trap.notice_dim
    return dice.roll(IN_SIX, who, Purpose.NOTICE, Rule.ROPE_TRAP, chance).passed


def meet_rope(rider: Fighter, book: Rulebook, dice: Dice) -> Result:
    """A rope at a rider's height."""
    result = Result(hit=_avoids(rider, book, dice))
    if not result.hit:
        fall(rider, book.rope_trap.fall, Rule.ROPE_TRAP, book, dice, result.actor)
    return result


def meet_tripwire(crosser: Target, book: Rulebook, dice: Dice) -> Result:
    """A wire at a mount's knees. A loose mount has nobody to save it."""
    entry, steed, rule = book.rope_trap, _steed_of(crosser), Rule.ROPE_TRAP
    result = meet_rope(crosser, book, dice) if isinstance(crosser, Fighter) else Result()
    if not result.hit:
        fate = result.actor
        fate.mount_damage = dice.amount(steed.body, Purpose.FALL, rule, entry.mount_fall)
        fate.mount_prone = book.common_ground.rise_rounds
    return result


def _avoids(rider: Fighter, book: Rulebook, dice: Dice) -> bool:
    rule = Rule.ROPE_TRAP
    speed = named("speed", -int(rider.steed.speed // book.rope_trap.speed_per_penalty), rule)
    return dice.check(rider.body, Purpose.AVOID_TRAP, rule, rider.troop.riding, speed)


def _steed_of(crosser: Target) -> Steed:
    return crosser.steed if isinstance(crosser, Fighter) else crosser
