"""For each kind of deciding moment: the events that mark it, and the rule that decides it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.battle.events import Event, Happening
from game.content.definitions import WeaponKind
from game.content.measures import Size
from game.content.rulebook import Rulebook
from game.content.scene import Moment
from game.rules import falls, grabs, hooves, joust, missiles, nerve, obstacles
from game.rules.dice import Dice, spread
from game.rules.odds import Action, perform, why_not
from game.rules.result import Fate, Result
from game.rules.situation import Approach, Fighter, Forbidden, Target


class Situation(NamedTuple):
    """How things stand on the eve of the moment. With no target, the actor is his own."""

    book: Rulebook
    actor: Fighter
    target: Target
    approach: Approach
    helpers: tuple[Size, ...]
    moment: Event | None
    is_tripwire: bool
    in_the_lists: tuple[joust.Choice, joust.Choice]

    @property
    def foe(self) -> Fighter:
        assert isinstance(self.target, Fighter), "a level that has a herd here is refused"
        return self.target


class Decider(NamedTuple):
    happenings: tuple[Happening, ...]
    hit: str
    """What the chart calls a `hit`. It is something that cannot happen without the moment."""
    decide: Callable[[Situation, Dice], Result | float]
    """Where the moment's own rolls say all, it gives the chance of a `hit` outright."""
    why_not: Callable[[Situation], Forbidden | None] = lambda _: None
    otherwise: str = "It does not come to a roll."
    """What to say when the moment never comes, though no rule forbids it."""


_Suits = Callable[[WeaponKind], bool]


def _armed(fighter: Fighter, suits: _Suits) -> Fighter:
    """With the weapon in hand if it suits, or else the first that does."""
    weapons = (fighter.weapon, *fighter.troop.weapons)
    return replace(fighter, weapon=next((w for w in weapons if suits(w.kind)), fighter.weapon))


def _action(
    action: Action, hit: str, *happenings: Happening, suits: _Suits = lambda _: True
) -> Decider:
    def decide(now: Situation, dice: Dice) -> Result:
        actor = _armed(now.actor, suits)
        return perform(action, actor, now.target, now.approach, now.helpers, now.book, dice)

    def forbids(now: Situation) -> Forbidden | None:
        return why_not(action, _armed(now.actor, suits), now.target, now.book)

    return Decider(happenings, hit, decide, forbids)


def _fails(now: Situation, _: Dice) -> float:
    return 1 - now.moment.rolls[0].chance if now.moment and now.moment.rolls else 0


def _is_quicker(now: Situation, _: Dice) -> float:
    """The lower roll wins, and ties are rolled again."""
    assert now.moment
    if not now.moment.rolls:
        return now.moment.success
    mine, theirs = now.moment.rolls[:2]
    lead = (theirs.total - theirs.kept) - (mine.total - mine.kept)
    faces = spread(len(mine.faces), mine.sides)
    margins = [(lead + his - own, p * q) for own, p in faces for his, q in faces]
    decisive = sum(chance for margin, chance in margins if margin)
    return sum(chance for margin, chance in margins if margin > 0) / decisive if decisive else 1


def _startles(now: Situation, dice: Dice) -> Result:
    if not nerve.turns_nervous(now.actor.steed, now.book, dice):
        return Result()
    return replace(nerve.check_nerve(now.actor.steed, now.book, dice), hit=True)


def _failure_of(test: Callable[[Fighter, Rulebook, Dice], Result]) -> Callable[..., Result]:
    """For a test of the actor alone, where what the chart counts is that he fails."""

    def decide(now: Situation, dice: Dice) -> Result:
        result = test(now.actor, now.book, dice)
        return replace(result, hit=not result.hit)

    return decide


def _springs(now: Situation, dice: Dice) -> Result:
    meet = obstacles.meet_tripwire if now.is_tripwire else obstacles.meet_rope
    return _failure_of(meet)(now, dice)


def _stakes(now: Situation, dice: Dice) -> Result:
    result = perform(Action.CROSS_STAKES, now.actor, None, now.approach, (), now.book, dice)
    return replace(result, hit=result.actor.mount_damage > 0)


def _lands(now: Situation, dice: Dice) -> Result:
    actor = _armed(now.actor, _is_shot)
    result = missiles.land(actor.body, actor.weapon, now.foe, now.approach.at_mount, now.book, dice)
    if result.target.bolts:
        thrown = nerve.stay_on(now.foe, now.book, dice).actor
        result.target = replace(thrown, mount_damage=result.target.mount_damage, bolts=True)
    return result


def _tilts(now: Situation, dice: Dice) -> Result:
    rider, foe = (joust.jouster(each.troop, each.body) for each in (now.actor, now.foe))
    mine, his = now.in_the_lists
    blow = joust.tilt(rider, foe, mine.aim, his.seat, now.book, dice)
    return Result(Fate(lance_breaks=blow.breaks), Fate(prone=blow.unhorses), hit=blow.hit)


def _why_no_joust(now: Situation) -> Forbidden | None:
    able = joust.can_joust(now.actor) and joust.can_joust(now.foe)
    return None if able else Forbidden("A joust needs two riders with lances.")


def _why_no_hooves(now: Situation) -> Forbidden | None:
    if now.actor.mount is None:
        return None
    soonest = now.book.mount_attacks.from_round
    return hooves.why_not_mount_attack(now.actor, now.target, now.approach, soonest, now.book)


def _is_shot(kind: WeaponKind) -> bool:
    return kind.is_missile or kind.is_magic


def _is_lasso(kind: WeaponKind) -> bool:
    return kind is WeaponKind.LASSO


def _is_for_melee(kind: WeaponKind) -> bool:
    return kind.is_sidearm


_H = Happening
DECIDERS = {
    Moment.STRIKE: _action(Action.STRIKE, "Hits", _H.STRIKE, _H.SET_BLOW, suits=_is_for_melee),
    Moment.FIRST_STRIKE: Decider(
        (_H.FIRST_STRIKE,), "{actor} is first", _is_quicker, otherwise="Their blows do not meet."
    ),
    Moment.MOUNT_ATTACK: Decider(
        (_H.MOUNT_ATTACK,),
        "The mount hits",
        lambda now, dice: hooves.mount_attacks(
            now.actor.steed, now.target, now.approach, now.book, dice
        ),
        _why_no_hooves,
    ),
    Moment.CHARGE: _action(Action.CHARGE, "Hits", _H.CHARGE),
    Moment.TRAMPLE: _action(Action.TRAMPLE, "Ridden down", _H.TRAMPLE),
    Moment.KNOCKDOWN: _action(Action.KNOCKDOWN, "The slam hits", _H.SLAM),
    Moment.CHARGE_SHOCK: Decider((_H.CHARGE_SHOCK,), "They scatter", _fails),
    Moment.SHOOT: _action(Action.SHOOT, "Hits", _H.SHOT, _H.HELD_BACK, suits=_is_shot),
    Moment.SHOT_LANDS: Decider((_H.MISSILE_LANDS,), "Hits", _lands, otherwise="No shot lands."),
    Moment.LASSO: _action(Action.LASSO, "Roped", _H.LASSO, suits=_is_lasso),
    Moment.TACKLE: _action(Action.TACKLE, "Hits", _H.TACKLE),
    Moment.CLING: Decider(
        (_H.CLING,),
        "Keeps his grip",
        lambda now, dice: grabs.cling(now.actor, now.foe, now.book, dice),
        otherwise="Nobody is left clinging.",
    ),
    Moment.PULL_DOWN: _action(Action.PULL_DOWN, "Gets a hold", _H.PULL_DOWN),
    Moment.SWARM: Decider(
        (_H.SWARM,),
        "Dragged down",
        lambda now, dice: grabs.swarm(now.foe, now.book, dice),
        otherwise="They are too few to drag the mount down.",
    ),
    Moment.MOUNT: Decider(
        (_H.MOUNTED,), "In the saddle", lambda *_: Result(hit=True), otherwise="Nobody mounts."
    ),
    Moment.JOUST: Decider((_H.CHARGE, _H.COMMAND), "Hits", _tilts, _why_no_joust),
    Moment.COMMAND: Decider(
        (_H.COMMAND,), "The mount ignores him", _fails, otherwise="No check is needed."
    ),
    Moment.DISENGAGE: Decider(
        (_H.DISENGAGE,), "Held in the melee", _fails, otherwise="No check is needed."
    ),
    Moment.STARTLE: Decider(
        (_H.STARTLE,), "Turns nervous", _startles, otherwise="Nothing tests the mount’s nerve."
    ),
    Moment.BOLT: Decider(
        (_H.STAY_ON,), "Thrown", _failure_of(nerve.stay_on), otherwise="No bolt tests his seat."
    ),
    Moment.BUCK: Decider(
        (_H.STAY_ON,), "Thrown", _failure_of(nerve.buck), otherwise="The mount bears him quietly."
    ),
    Moment.FALTER: Decider(
        (_H.STAY_ON,),
        "Falls",
        _failure_of(falls.ride_wounded_flier),
        otherwise="The mount is strong enough to fly true.",
    ),
    Moment.BALK: Decider((_H.BALKED,), "The mount balks", lambda *_: 1, otherwise="He rides on."),
    Moment.MORALE: Decider((_H.MORALE,), "They break", _fails, otherwise="No check is needed."),
    Moment.STAKES: Decider((_H.STAKES,), "The mount is wounded", _stakes),
    Moment.TRAP: Decider((_H.TRAP,), "Caught", _springs),
}
