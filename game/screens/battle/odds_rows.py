"""An attack's odds, as the rows of a tooltip."""

from game.content.rulebook import Rulebook
from game.rules.dice import Roll, bonus_of
from game.rules.odds import Odds
from game.screens.numerals import percent, signed
from game.screens.rolls import requirement
from game.screens.rulings import credited
from game.screens.ui.canvas import Row
from game.screens.ui.theme import ASIDE, BAD, FAINT, GOOD, SMALL

_ROUNDING = 0.005
_GAINS = {
    "stray": "Strikes the other body",
    "slays": "Kills what it hits",
    "target_falls": "He ends on the ground",
    "held": "He is held by the rope",
    "pinned": "He is pinned",
    "target_mount_bolts": "His mount bolts",
}
_RISKS = {
    "clinging": "Left clinging",
    "lance_breaks": "Your lance breaks",
    "actor_falls": "You end on the ground",
}
_DAMAGE = {
    "target_damage": "Mean damage",
    "target_mount_damage": "Mean damage to the mount",
    "actor_damage": "Mean damage to you",
    "actor_mount_damage": "Mean damage to your mount",
}


def odds_rows(odds: Odds, book: Rulebook) -> list[Row]:
    """The attack roll with each modifier by name, then all that may come of it."""
    rows = []
    if roll := odds.attack:
        terms = [(m.name, m.rule, signed(m.value)) for m in odds.modifiers]
        if edge := odds.edge:
            terms.append((edge.name, edge.rule, f"{'best' if edge.favoured else 'worst'} of two"))
        rows += _roll_needed(roll)
        rows += [Row(credited(name, rule, book), FAINT, value, 10) for name, rule, value in terms]
        if roll.chance - odds.figures.hit - odds.figures.stray > _ROUNDING:
            rows.append(Row("Other rolls may stop the blow.", ASIDE, indent=10))
    figures = odds.figures._asdict()
    for names, style in ((_GAINS, SMALL.coloured(GOOD)), (_RISKS, SMALL.coloured(BAD))):
        rows += [Row(names[key], style, percent(figures[key])) for key in names if figures[key]]
    return rows + [
        Row(_DAMAGE[key], SMALL, f"{figures[key]:.1f}") for key in _DAMAGE if figures[key]
    ]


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
