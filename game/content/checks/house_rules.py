"""Finding house rules that cannot do what they say."""

from collections.abc import Iterator
from string import Template

from game.content.level import Level
from game.content.problems import Kind, Problem, unknown
from game.content.raw_json import Written, lookup, members, written_out
from game.content.rulebook_entry import OptionalRuling, Ruling
from game.content.spelling import fold

_IDLE_VARIANTS = ("none", "free")


def futile_rules(level: Level, data: Written) -> Iterator[Problem]:
    amends_a_book = lookup(data, "rules", "based_on") is not None
    for steps, rule in written_out(level.rules, lookup(data, "rules"), ("rules",)):
        if isinstance(rule, Ruling) and amends_a_book:
            yield from (problem.under(*steps) for problem in _in_rule(rule, lookup(data, *steps)))


def _in_rule(rule: Ruling, written: Written) -> Iterator[Problem]:
    given = {fold(str(key)) for (key,), _ in members(written)}
    changed = not given.isdisjoint(map(fold, rule.numbers()))
    if isinstance(rule, OptionalRuling) and not rule.in_force:
        if changed and fold("in_force") not in given:
            yield Problem('this rule is off in this book; add "in_force": true', kind=Kind.KEY)
    elif changed and "variant" not in given and getattr(rule, "variant", "") in _IDLE_VARIANTS:
        yield Problem("this rule is off in this book; give it a `variant`", kind=Kind.KEY)
    for name in Template(rule.summary).get_identifiers():
        if name not in type(rule).model_fields:
            yield unknown("key", f"${name}", (f"${key}" for key in rule.numbers()), ("summary",))
