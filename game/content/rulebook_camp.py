"""A rulebook's entries for what happens around a battle."""

from game.content.rulebook_entry import Bonus, Count, Divisor, Measure, Natural, Ruling


class Joust(Ruling):
    """A bout in the lists."""

    passes: Divisor = 1
    """How many are run, unless a rider falls."""
    helm_hit: Bonus = 0
    """To hit, for a lance aimed at the helm."""
    helm_seat: Bonus = 0
    """To keep the seat, for a rider struck there."""
    shield_hit: Bonus = 0
    """To hit, for a lance aimed at the shield."""
    shield_seat: Bonus = 0
    """To keep the seat, for a rider struck there."""
    opening: Bonus = 0
    """Added to hit, and taken off the check to keep the seat, when an aim finds a seat's gap."""
    guard: Bonus = 0
    """Taken off to hit, and added to that check, when a seat guards against the aim."""
    blunted: Bonus = 0
    """To every check to keep the seat."""
    force: Divisor = 100
    """The points of a blow's damage that take 1 off that check, where the book has no such rule."""
    weight: Divisor = 100
    """The hit points by which one horse must outdo the other to count 1 on that check."""


class WarTraining(Ruling):
    """Schooling and tending horses between battles."""

    riding: Natural = 1
    """The riding score that it takes to school or tend a horse."""
    days: Divisor = 1
    """The days in camp that schooling takes."""
    fee: Count = 0
    """What schooling costs, in gold."""
    morale: Natural = 1
    """The least morale of a schooled horse."""
    mending: Count = 0
    """The hit points that a horse regains in a day by itself."""
    tended: Count = 0
    """The same when it is tended."""
    physic: Count = 0
    """What tending costs, in gold."""


class Rations(Ruling):
    """Feeding horses between battles."""

    horse: Measure = 0
    """What a horse eats, where a man eats 1."""
    grazing: Measure = 0
    """The same in fertile country."""
