"""An attack's odds, as the rows of a tooltip."""

from game.content.rulebook import Rulebook
from game.rules.dice import Roll, bonus_of
from game.rules.figures import figure_name, is_damage, rounded
from game.rules.odds import Odds
from game.screens.numerals import percent, signed
from game.screens.rolls import die_kept, requirement
from game.screens.rulings import credited
from game.screens.ui.canvas import Row
from game.screens.ui.theme import ASIDE, BAD, FAINT, GOOD, SMALL

_ROUNDING = 0.005
_RISKS = ("clinging", "lance_breaks", "actor_falls", "refuses")


def odds_rows(odds: Odds, book: Rulebook) -> list[Row]:
    """The attack roll with each modifier by name, then all that may come of it."""
    rows = []
    if roll := odds.attack:
        terms = [(m.name, m.rule, signed(m.value)) for m in odds.modifiers]
        if edge := odds.edge:
            terms.append((edge.name, edge.rule, die_kept(edge)))
        rows += _roll_needed(roll)
        rows += [Row(credited(name, rule, book), FAINT, value, 10) for name, rule, value in terms]
        if roll.chance - odds.figures.hit - odds.figures.stray > _ROUNDING:
            rows.append(Row("Other rolls may stop the blow.", ASIDE, indent=10))
    figures = odds.figures._asdict()
    shown = [key for key, value in figures.items() if value and key != "hit"]
    shown.sort(key=lambda key: (is_damage(key), key in _RISKS))
    return rows + [_figure_row(key, figures[key]) for key in shown]


def _figure_row(figure: str, value: float) -> Row:
    name = figure_name(figure, actor="your man", target="the foe")
    if is_damage(figure):
        return Row(name, SMALL, f"{rounded(value, 1):.1f}")
    return Row(name, SMALL.coloured(BAD if figure in _RISKS else GOOD), percent(value))


def _roll_needed(roll: Roll) -> list[Row]:
    """What the die itself must show, and what it would have to without the modifiers."""
    bonus = bonus_of(roll.modifiers)
    at_most = bool(roll.trial and roll.trial.at_most)
    face, bare = (
        (roll.needed, roll.needed - bonus) if at_most else (roll.needed - bonus, roll.needed)
    )
    if roll.trial and roll.trial.naturals:
        face = max(2 - at_most, min(face, roll.sides - at_most))
    needs = f"Needs {requirement(roll._replace(needed=face))} on a d{roll.sides}"
    rows = [Row(needs, figure=percent(roll.chance))]
    return rows + ([Row("Unmodified", FAINT, str(bare), 10)] if roll.modifiers else [])
