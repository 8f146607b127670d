"""All that a battle is at one tick, besides its level and seed, as plain data."""

import hashlib
from typing import NamedTuple, TypeVar

import esper

from game.battle.bodies import Bodies, Squads
from game.battle.frame import Cast, Outcome, Progress, Work
from game.battle.json_text import as_json, field_names
from game.battle.party import Party
from game.battle.state import State
from game.battle.table import Table
from game.battle.works import resurvey
from game.rules.seeded import DiceState

Part = TypeVar("Part")
Components = tuple[tuple[object, ...], ...]
"""For each entity, its components in no particular order."""


class Snapshot(NamedTuple):
    """A field added after a release needs a default, for the saves that lack it."""

    tick: int
    cast: Cast
    bodies: Table
    squads: Table
    missiles: Table
    body_components: Components
    squad_components: Components
    dice: DiceState
    parties: tuple[Party, ...]
    parties_formed: int
    works: tuple[Work, ...]
    sleeping: tuple[int, ...]
    fired: tuple[int, ...]
    progress: tuple[Progress, ...]
    last_blood: int
    contested_at: int
    outcome: Outcome | None


def take(state: State) -> Snapshot:
    return Snapshot(
        state.tick,
        state.cast,
        _copied(state.body.table),
        _copied(state.squad.table),
        _copied(state.missiles),
        _components(state.body_entities),
        _components(state.squad_entities),
        state.dice.snapshot(),
        tuple(map(_twin, state.parties.values())),
        state.parties_formed,
        tuple(state.works),
        tuple(state.sleeping),
        tuple(state.fired),
        tuple(state.progress),
        state.last_blood,
        state.contested_at,
        state.outcome,
    )


def restore(state: State, snapshot: Snapshot) -> None:
    """Make a new state, with its cast and an empty world, into the one that was taken."""
    state.tick, state.outcome = snapshot.tick, snapshot.outcome
    state.body = Bodies(_copied(snapshot.bodies))
    state.squad = Squads(_copied(snapshot.squads))
    state.missiles = _copied(snapshot.missiles)
    state.body_entities = _entities(snapshot.body_components)
    state.squad_entities = _entities(snapshot.squad_components)
    state.dice.restore(snapshot.dice)
    state.parties = {party.id: _twin(party) for party in snapshot.parties}
    state.parties_formed = snapshot.parties_formed
    state.works, state.sleeping = list(snapshot.works), list(snapshot.sleeping)
    state.fired, state.progress = list(snapshot.fired), list(snapshot.progress)
    state.last_blood, state.contested_at = snapshot.last_blood, snapshot.contested_at
    if state.tick:
        resurvey(state)


def digest(state: State) -> str:
    """A hash of the whole state, in which no name has a part."""
    taken = take(state)
    parts = taken._replace(
        body_components=_in_order(taken.body_components),
        squad_components=_in_order(taken.squad_components),
        outcome=taken.outcome and taken.outcome._replace(reason=""),
    )._asdict()
    del parts["cast"]
    hashed = hashlib.sha256()
    for table in map(parts.pop, ("bodies", "squads", "missiles")):
        for column in table.dtype.names:
            hashed.update(table[column].tobytes())
    hashed.update(as_json(parts).encode())
    return hashed.hexdigest()[:32]


def _copied(table: Table) -> Table:
    # Copying bytes is far quicker than copying columns.
    return table.view("u1").copy().view(table.dtype)


def _twin(part: Part) -> Part:
    """A copy of a party or a component. All that can change within one is a flat list."""
    kind: type = type(part)
    values = [getattr(part, name) for name in field_names(kind)]
    return type(part)(*[each.copy() if type(each) is list else each for each in values])


def _components(entities: list[int]) -> Components:
    return tuple(tuple(map(_twin, esper.components_for_entity(each))) for each in entities)


def _entities(components: Components) -> list[int]:
    return [esper.create_entity(*map(_twin, each)) for each in components]


def _in_order(components: Components) -> Components:
    return tuple(tuple(sorted(each, key=lambda part: type(part).__name__)) for each in components)
