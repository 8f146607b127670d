"""Rolls of the dice, in words."""

from game.rules.dice import Edge, Modifier, Roll
from game.screens.numerals import numeral, signed


def dice_of(roll: Roll) -> str:
    """Such as "2d6" or "d20"."""
    count = len(roll.faces)
    return f"{count if count > 1 else ''}d{roll.sides}"


def requirement(roll: Roll) -> str:
    return f"{numeral(roll.needed)} or {'less' if roll.trial and roll.trial.at_most else 'more'}"


def effect(modifier: Modifier) -> str:
    """Such as "−2" or "×2"."""
    return signed(modifier.value) if modifier.times == 1 else f"×{modifier.times}"


def die_kept(edge: Edge) -> str:
    return f"{'best' if edge.favoured else 'worst'} of two"


def overruling(roll: Roll) -> str:
    """Why a roll passed or failed in spite of its total, if it did."""
    if not (roll.trial and roll.faces):
        return ""
    plain = roll.trial._replace(naturals=False)
    *_, by_total = plain.judge(roll.kept, roll.needed, roll.total - roll.kept)
    verb = "passes" if roll.passed else "fails"
    return "" if by_total == roll.passed else f"a natural {roll.kept} always {verb}"


def roll_text(roll: Roll) -> str:
    """A roll on one line, with each modifier by name."""
    return ", but ".join(filter(None, (_sum_of(roll), overruling(roll))))


def _sum_of(roll: Roll) -> str:
    purpose = roll.purpose.capitalize()
    if not roll.faces:
        return f"{purpose}: {roll.total if roll.trial is None else 'fails, untrained'}"
    thrown = str(roll.kept)
    if roll.edge:
        thrown += f" ({roll.edge.name}: {die_kept(roll.edge)})"
    terms = [f"{effect(each)} {each.name}" for each in roll.modifiers]
    if roll.trial and roll.trial.at_most:
        modifiers = f" ({', '.join(terms)})" if terms else ""
        return f"{purpose} {thrown}, needs {requirement(roll)}{modifiers}"
    added = f" ({', '.join(terms)}) = {numeral(roll.total)}" if terms else ""
    needs = f", needs {numeral(roll.needed)}" if roll.trial else ""
    return f"{purpose} {thrown}{added}{needs}"
