"""What is said of a roll: its name, its modifiers, the number needed and the result."""

from typing import NamedTuple

from game.content.roll_purposes import Purpose
from game.rules.dice import Roll
from game.rules.ids import Rule
from game.screens.numerals import numeral
from game.screens.rolls import dice_of, die_kept, effect, overruling, requirement
from game.screens.rulings import sentence
from game.screens.ui.theme import BAD, GOOD, IVORY
from game.view.palette import Colour


class Term(NamedTuple):
    name: str
    figure: str
    rule: Rule | None = None


def title_of(roll: Roll) -> str:
    """A blunted lance does no damage."""
    blunted = roll.purpose is Purpose.DAMAGE and roll.rule is Rule.JOUST
    return "Force" if blunted else sentence(roll.purpose)


def terms_of(roll: Roll) -> list[Term]:
    terms = [
        Term("Fixed part" if each.name == "bonus" else sentence(each.name), effect(each), each.rule)
        for each in roll.modifiers
    ]
    if edge := roll.edge:
        terms.insert(0, Term(sentence(edge.name), die_kept(edge), edge.rule))
    return terms


def requirement_of(roll: Roll) -> str:
    if roll.trial is None:
        return f"From {dice_of(roll)}" if roll.faces else ""
    if why := overruling(roll):
        return sentence(why)
    return f"{numeral(roll.total)}, needs {requirement(roll)}" if roll.faces else "No skill to try"


def result_of(roll: Roll) -> tuple[str, Colour]:
    if roll.trial is None:
        return str(roll.total).replace("-", "−"), IVORY
    words = ("Hit", "Miss") if roll.purpose is Purpose.ATTACK else ("Passes", "Fails")
    return (words[0], GOOD) if roll.passed else (words[1], BAD)
