"""Finding house rules that cannot do what they say."""

from collections.abc import Iterator
from string import Template

from game.content.level import Level
from game.content.problems import Kind, Problem, unknown
from game.content.raw_json import Written, lookup, members, written_out
from game.content.rulebook_entry import OnDie, OptionalRuling, Ruling
from game.content.rulebook_melee import CommonGround
from game.content.rulebook_unhorsing import PullDown
from game.content.spelling import fold

_IDLE_VARIANTS = ("none", "free")
_RISING: dict[type[Ruling], tuple[str, str]] = {
    CommonGround: ("trot", "gallop"),
    PullDown: ("slow_speed", "fast_speed"),
}
"""Two bounds of one scale, the lower first."""


def futile_rules(level: Level, data: Written) -> Iterator[Problem]:
    amends_a_book = lookup(data, "rules", "based_on") is not None
    for steps, rule in written_out(level.rules, lookup(data, "rules"), ("rules",)):
        if not isinstance(rule, Ruling):
            continue
        given = {fold(str(key)) for (key,), _ in members(lookup(data, *steps))}
        problems = [*_beyond_the_dice(rule), *_out_of_order(rule, given)]
        if amends_a_book:
            problems += _in_amendment(rule, given)
        yield from (problem.under(*steps) for problem in problems)


def _beyond_the_dice(rule: Ruling) -> Iterator[Problem]:
    for key, field in type(rule).model_fields.items():
        for die in field.metadata:
            if isinstance(die, OnDie) and (number := getattr(rule, key)) > die.most:
                yield Problem(f"`{key}` cannot be {number}: {die.advice}", (key,))


def _out_of_order(rule: Ruling, given: set[str]) -> Iterator[Problem]:
    if pair := _RISING.get(type(rule)):
        lower, higher = pair
        if getattr(rule, lower) > getattr(rule, higher):
            message = f"`{lower}` is {rule.shown(lower)}, which is more than `{higher}`"
            blamed = lower if fold(lower) in given else higher
            yield Problem(f"{message}, {rule.shown(higher)}; change one", (blamed,))


def _in_amendment(rule: Ruling, given: set[str]) -> Iterator[Problem]:
    changed = not given.isdisjoint(map(fold, rule.numbers()))
    if isinstance(rule, OptionalRuling) and not rule.in_force:
        if changed and fold("in_force") not in given:
            yield Problem('this rule is off in this book; add "in_force": true', kind=Kind.KEY)
    elif changed and "variant" not in given and getattr(rule, "variant", "") in _IDLE_VARIANTS:
        yield Problem("this rule is off in this book; give it a `variant`", kind=Kind.KEY)
    for name in Template(rule.summary).get_identifiers():
        if name not in type(rule).model_fields:
            yield unknown("key", f"${name}", (f"${key}" for key in rule.numbers()), ("summary",))
