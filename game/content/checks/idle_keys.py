"""Finding keys that would do nothing where they stand, so that none is silently ignored."""

from collections.abc import Iterator

from game.content.checks.plot import Plot
from game.content.field import TURNING
from game.content.model import Model
from game.content.problems import Kind, Problem, Steps
from game.content.spelling import quote


def idle_keys(plot: Plot) -> Iterator[Problem]:
    level = plot.level
    for number, prop in enumerate(level.field.props):
        if prop.kind not in TURNING:
            why = f"on a `{prop.kind}`, which cannot be turned"
            yield from _idle(prop, ("field", "props", number), why, "facing")
    for number, side in enumerate(level.sides):
        if not side.player:
            yield from _idle(
                side, ("sides", number), "on a side that is not the `player`", "deploy"
            )
    for number, trigger in enumerate(level.triggers):
        steps: Steps = ("triggers", number)
        if not trigger.say:
            yield from _idle(trigger, steps, "without `say`", "speaker", "look", "pause")
        if not _changed(trigger, *type(trigger).model_fields.keys() - {"when"}):
            yield Problem("this trigger does nothing; give it `say`, `bring` or `alarm`", steps)
    for steps, order, _ in plot.orders():
        if not _changed(order, *type(order).model_fields):
            yield Problem("this order is empty; give it a `do`", steps)
    yield from _in_squads(plot)
    yield from _needless_alarms(plot)


def _in_squads(plot: Plot) -> Iterator[Problem]:
    for steps, squad in zip(plot.steps, plot.squads, strict=True):
        if not squad.troop:
            yield from _idle(squad, steps, "for a herd", "behaviour", "aim", "torches", "asleep")
            continue
        if squad.asleep:
            yield from _idle(squad, steps, "for a squad that is `asleep`", "patrol")
        for place, member in enumerate(() if squad.troop.mount else squad.members):
            entry = (*steps, "members", place)
            yield from _idle(member, entry, "on foot", "mount_name", "mount_wounds")


def _needless_alarms(plot: Plot) -> Iterator[Problem]:
    sides = plot.level.sides
    awake = {each.name for each in sides if not any(s.asleep or s.patrol for s in each.squads)}
    alarms: list[tuple[Steps, str | None]] = [
        (("triggers", number), each.alarm) for number, each in enumerate(plot.level.triggers)
    ]
    for steps, side in alarms + [(test.steps, test.condition.alarm) for test in plot.tests()]:
        if side in awake:
            message = f"{quote(side)} has no alarm: none of its squads is `asleep` or on `patrol`"
            yield Problem(message, (*steps, "alarm"))


def _idle(model: Model, steps: Steps, why: str, *keys: str) -> Iterator[Problem]:
    for key in _changed(model, *keys):
        yield Problem(f"`{key}` does nothing {why}; take it out", (*steps, key), Kind.KEY)


def _changed(model: Model, *keys: str) -> list[str]:
    fields = type(model).model_fields
    given = model.model_fields_set.intersection(keys)
    return [key for key in sorted(given) if getattr(model, key) != fields[key].default]
