"""Plain fighters with round numbers, which no balancing of the shipped troops can change."""

from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.rules.dice import Purpose
from game.rules.odds import Action, odds
from game.rules.seeded import SeededDice
from game.rules.situation import Approach, Fighter, Steed

BOOKS = Rulebook.shipped()
AD_D = BOOKS["2e"]
HEAD_ON = Approach()
AT_MOUNT = Approach(at_mount=True)

_MAN = {
    "based_on": "swordsman",
    "thac0": 16,
    "armour_class": 5,
    "hit_points": 100,
    "size": "medium",
    "strength": 10,
    "dexterity": 10,
    "riding": 12,
    "save_paralysis": 13,
    "save_breath": 16,
    "morale": 11,
    "movement": 12,
    "shield": False,
    "mount": None,
    "traits": [],
}
_HORSE = {"based_on": "medium-warhorse", "hit_points": 100, "morale": 11}


def man(weapon="long-sword", **fields):
    """With nothing changed, one such man hits another on 11 or more."""
    troop = Troop.model_validate(_MAN | {"weapons": [weapon]} | fields)
    return Fighter(0, troop, troop.weapons[0], troop.hit_points)


def rider(weapon="long-sword", horse=None, speed=0, altitude=0, **fields):
    """A `man` on a large, trained horse of armour class 7 and movement 18."""
    fighter = man(weapon, mount=_HORSE | (horse or {}), **fields)
    kind = fighter.troop.mount
    fighter.mount = Steed(1, kind, kind.hit_points, speed, altitude=altitude)
    return fighter


def horse(**fields):
    return rider(horse=fields).steed


def flier(weapon="long-sword", altitude=2, speed=18, **fields):
    return rider(weapon, {"flies": True}, speed, altitude, **fields)


def hoverer(weapon="long-sword"):
    return rider(weapon, {"flies": True, "hovers": True}, 0, 2)


def now(body, **state):
    """The same fighter or mount, in another state."""
    for name, value in state.items():
        setattr(body, name, value)
    return body


def loaded(**faces):
    """Dice on which every roll for each of these purposes shows the face given."""
    dice = SeededDice(1)
    for purpose, face in faces.items():
        dice.stage(Purpose[purpose.upper()], face, times=100)
    return dice


def figures(action, actor, target=None, book="2e", approach=HEAD_ON, helpers=()):
    return odds(Action(action), actor, target, _book(book), approach, helpers).figures


def bonuses(action, actor, target, book="2e", approach=HEAD_ON, helpers=()):
    """What each rule adds to the attack roll."""
    totals = {}
    found = odds(Action(action), actor, target, _book(book), approach, helpers)
    for name, value, rule, _ in found.modifiers:
        totals[rule or name] = totals.get(rule or name, 0) + value
    return totals


def forbidding_rule(action, actor, target=None, book="2e"):
    """The rule that forbids an action, "sense" if it merely makes none, or None if allowed."""
    found = odds(Action(action), actor, target, _book(book))
    return (found.rule or "sense") if hasattr(found, "reason") else None


def amended(base="2e", **changes):
    entries = {key.replace("_", "-"): value for key, value in changes.items()}
    return Rulebook.model_validate({"based_on": base} | entries)


def _book(book):
    return BOOKS[book] if isinstance(book, str) else book
