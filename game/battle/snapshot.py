"""All that a battle is at one tick, besides its level and seed, as plain data."""

import hashlib
from copy import deepcopy
from typing import NamedTuple

import esper
import numpy as np

from game.battle.bodies import Bodies, Squads
from game.battle.frame import Missiles, Outcome, Progress, Work
from game.battle.party import Party
from game.battle.state import State
from game.battle.table import Columns, Table
from game.battle.works import resurvey
from game.rules.seeded import DiceState

Components = tuple[tuple[object, ...], ...]
"""For each entity, its components in order of their names."""


class Snapshot(NamedTuple):
    tick: int
    bodies: bytes
    squads: bytes
    missiles: bytes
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
    return deepcopy(_view(state))


def digest(state: State) -> str:
    """A hash of the whole state, in which no name has a part."""
    view = _view(state)
    tables = hashlib.sha256(view.bodies + view.squads + view.missiles)
    outcome = view.outcome and view.outcome._replace(reason="")
    rest = view._replace(bodies=b"", squads=b"", missiles=b"", outcome=outcome)
    tables.update(repr(rest).encode())
    return tables.hexdigest()[:32]


def restore(state: State, snapshot: Snapshot) -> None:
    """Make a new state, in an empty world, into the one that was taken."""
    snapshot = deepcopy(snapshot)
    state.tick, state.outcome = snapshot.tick, snapshot.outcome
    state.body = Bodies(_table(Bodies, snapshot.bodies))
    state.squad = Squads(_table(Squads, snapshot.squads))
    state.missiles = _table(Missiles, snapshot.missiles)
    state.body_entities = [esper.create_entity(*each) for each in snapshot.body_components]
    state.squad_entities = [esper.create_entity(*each) for each in snapshot.squad_components]
    state.dice.restore(snapshot.dice)
    state.parties = {party.id: party for party in snapshot.parties}
    state.parties_formed = snapshot.parties_formed
    state.works, state.sleeping = list(snapshot.works), list(snapshot.sleeping)
    state.fired, state.progress = list(snapshot.fired), list(snapshot.progress)
    state.last_blood, state.contested_at = snapshot.last_blood, snapshot.contested_at
    if state.tick:
        resurvey(state)


def _view(state: State) -> Snapshot:
    """A snapshot that still shares its parts with the state."""
    return Snapshot(
        state.tick,
        state.body.table.tobytes(),
        state.squad.table.tobytes(),
        state.missiles.tobytes(),
        _components(state.body_entities),
        _components(state.squad_entities),
        state.dice.snapshot(),
        tuple(state.parties.values()),
        state.parties_formed,
        tuple(state.works),
        tuple(state.sleeping),
        tuple(state.fired),
        tuple(state.progress),
        state.last_blood,
        state.contested_at,
        state.outcome,
    )


def _components(entities: list[int]) -> Components:
    return tuple(
        tuple(sorted(esper.components_for_entity(entity), key=lambda each: type(each).__name__))
        for entity in entities
    )


def _table(columns: type[Columns], records: bytes) -> Table:
    return np.frombuffer(bytearray(records), columns.dtype())
