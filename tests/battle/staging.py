"""Small battles with plain troops and loaded dice, in which one rule at a time can be watched.

A man needs 10 to hit a man and 8 to hit a horse. All his checks pass on 12, as do his saves.
"""

import math
from itertools import pairwise

from game.battle.battle import Battle
from game.battle.clock import TICKS_PER_SECOND
from game.battle.orders import Attack
from game.battle.vocabulary import NOBODY
from game.content.level import Level
from game.rules.dice import Purpose
from game.rules.seeded import Staged

BOOKS = ("2e", "oa", "dsg", "wsg", "bx", "majestic", "dark-eye")
WHOLE = 100
"""Everybody's hit points."""
NORTH, EAST, SOUTH, WEST = 0, 90, 180, 270
BOW = {"based_on": "short-bow", "rate": 2, "ranges": [25, 50, 75], "ammunition": 24}
LASSO = {"based_on": "lasso", "ranges": [3, 6, 9]}

_FOR_EVER = 10**9
_NOTHING_ELSE_HAPPENS = {
    **dict.fromkeys(("STARTLE", "COMMAND", "MORALE", "HOLD_MOUNT", "KEEP_SEAT", "NERVE"), 1),
    **dict.fromkeys(("DODGE", "WEAPON_PARRY", "SHIELD_PARRY", "LANCE", "KEEP_FEET", "BALANCE"), 20),
}


def books_but(*others):
    return [book for book in BOOKS if book not in others]


def by_book(usual, **others):
    """A (book, value) pair for every book. Write `dark-eye` as `dark_eye`."""
    return [(book, others.get(book.replace("-", "_"), usual)) for book in BOOKS]


def horse(**changes):
    numbers = {"movement": 24, "thac0": 15, "armour_class": 7, "hit_points": WHOLE, "morale": 12}
    nature = {"size": "large", "attacks": [], "trained": True, "value": 150}
    return {"based_on": "light-warhorse"} | numbers | nature | changes


def man(*weapons, **changes):
    numbers = {"thac0": 15, "armour_class": 5, "hit_points": WHOLE, "dexterity": 10}
    twelves = ("strength", "riding", "save_paralysis", "save_breath", "morale", "movement")
    kit = {"weapons": list(weapons or ["long-sword"]), "shield": False, "traits": [], "goods": []}
    plain = {"based_on": "swordsman", "size": "medium", "mount": None, "ransom": 0}
    return plain | numbers | dict.fromkeys(twelves, 12) | kit | changes


def rider(*weapons, **changes):
    return man(*weapons, **{"mount": horse(), "traits": ["mounted-combat"]} | changes)


def squad(troop, x, y=30, facing=EAST, **more):
    return {"troop": troop, "at": [x, y], "facing": facing, "aim": "rider"} | more


def herd(mount, x, y=30, **more):
    return {"mount": mount, "at": [x, y]} | more


def ring(troop, count, x, y=30, radius=1.5, **more):
    """Single men who stand round a point and face it."""
    turns = [2 * math.pi * each / count for each in range(count)]
    return [
        squad(troop, x + radius * math.sin(a), y - radius * math.cos(a), math.degrees(a) + 180)
        | more
        for a in turns
    ]


def strip(terrain, west, east):
    """A band of ground right across the field."""
    return {"terrain": terrain, "polygon": [[west, 0], [east, 0], [east, 60], [west, 60]]}


def level_of(book, reds, blues, blue_side=None, **field):
    sides = [
        {"name": "Red", "squads": reds, "edge": "west"},
        {"name": "Blue", "squads": blues, "edge": "east"} | (blue_side or {}),
    ]
    field = {"size": [140, 60]} | field
    return Level.model_validate({"name": "Scene", "rules": book, "field": field, "sides": sides})


class Scene:
    """Red against Blue. `red` and `blue` are the first body of each; `reds` and `blues`, all.

    Until `fix` says otherwise every blow misses, no nerve fails and nobody falls.
    """

    def __init__(self, book, reds, blues, blue_side=None, **field):
        self.level = level_of(book, reds, blues, blue_side, **field)
        self.battle = Battle(self.level, 1)
        self.events = []
        squads = self.battle.frame().squads
        self.reds, self.blues = (
            tuple(row for each in squads if each.side == side for row in each.members)
            for side in (0, 1)
        )
        self.red, self.blue = self.reds[0], self.blues[0]
        self._mounts = self.battle.frame().bodies["mount"].tolist()
        rolls_low = self.level.rules.dark_eye_exchange.in_force
        self.hit, self.miss = (2, 20) if rolls_low else (15, 1)
        """Faces for a melee blow. Shots and grabs roll high under every book."""
        self.fix(ATTACK=self.miss, **_NOTHING_ELSE_HAPPENS)

    def fix(self, who=None, times=_FOR_EVER, **faces):
        """The dice for these purposes fall so, for one body or for all, over any fixed before."""
        state = self.battle.dice.snapshot()
        fixed = (Staged(Purpose[name], (face,), who, None, times) for name, face in faces.items())
        self.battle.dice.restore(state._replace(staged=(*fixed, *state.staged)))

    def refusal(self, order):
        return self.battle.refusal(self.body(order.fighters[0])["side"], order)

    def give(self, order, queued=False):
        assert self.battle.give(self.body(order.fighters[0])["side"], order, queued) is None

    def attack(self, who, manner, target):
        self.give(Attack(who if isinstance(who, tuple) else (who,), manner, target))

    def run(self, seconds):
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.events += self.battle.step()

    def wait(self, happened, within=25):
        """Run until something is so, and say how many seconds that took."""
        start = self.battle.tick
        while not happened():
            assert self.battle.tick < start + within * TICKS_PER_SECOND, "it never happened"
            self.events += self.battle.step()
        return (self.battle.tick - start) / TICKS_PER_SECOND

    def next(self, what, actor=None, within=25):
        """Run to the end of the tick in which this next happens."""
        before = len(self.told(what, actor))
        self.wait(lambda: len(self.told(what, actor)) > before, within)
        return self.told(what, actor)[before]

    def told(self, what, actor=None):
        return [each for each in self.events if each.what is what and actor in (None, each.actor)]

    @property
    def rules(self):
        """All that have been named so far."""
        return {rule for event in self.events for rule in event.rules}

    def body(self, row):
        return self.battle.frame().bodies[row]

    def horse(self, row):
        """The mount that a fighter began on."""
        return self._mounts[row]

    def lost(self, row):
        frame = self.battle.frame()
        body = frame.bodies[row]
        return frame.cast.kinds[body["kind"]].hit_points - body["hit_points"]

    def status(self, row):
        return self.body(row)["status"]

    def has(self, row, flag):
        return bool(self.body(row)["flags"] & flag)

    def rides(self, row):
        return self.body(row)["mount"] != NOBODY

    def apart(self, one, other):
        one, other = self.body(one), self.body(other)
        return math.hypot(one["x"] - other["x"], one["y"] - other["y"])


def duel(book, red, blue, apart=2.0, blue_facing=WEST, aim="rider", **field):
    """Two fighters, with Red to the west and facing Blue. `aim` is Red's."""
    return Scene(
        book, [squad(red, 70 - apart, aim=aim)], [squad(blue, 70, 30, blue_facing)], **field
    )


def roll_of(event, purpose=Purpose.ATTACK):
    return next((roll for roll in event.rolls if roll.purpose is purpose), None)


def bonus(event, rule, purpose=Purpose.ATTACK):
    """What a rule added to one of an event's rolls. A rule that added anything must be named."""
    total = sum(each.value for each in roll_of(event, purpose).modifiers if each.rule is rule)
    assert not total or rule is None or rule in event.rules
    return total


def gaps(events):
    """The seconds from each event to the next."""
    ticks = [event.tick for event in events]
    return [(after - before) / TICKS_PER_SECOND for before, after in pairwise(ticks)]
