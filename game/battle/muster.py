"""Putting a level's squads on the field."""

import esper

from game.battle import links
from game.battle.arms import arm
from game.battle.clock import ROUND
from game.battle.components import Morale, Mount, Position, Weapon
from game.battle.duties import assign_duties, enrol, join
from game.battle.formations import layout
from game.battle.kernels.geometry import FAR
from game.battle.kernels.land import nearest_open
from game.battle.kernels.ranks import dress
from game.battle.kernels.spacing import spread_out
from game.battle.orders import Drill, Gait, Stance
from game.battle.party import Party
from game.battle.roster import radius_of
from game.battle.state import State
from game.battle.systems.posture import draw_weapons
from game.battle.systems.senses import take_census
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content import definitions
from game.content.level import Squad
from game.rules.situation import MOUNT_PACE

_FOOT_PACE = 0.3
"""The metres a second in one movement point, on foot."""
_MEN_TO_A_TORCH = 3


def muster(state: State) -> None:
    squads = [(n, squad) for n, side in enumerate(state.level.sides) for squad in side.squads]
    rows = state.body.grow(sum(_bodies_in(squad) for _, squad in squads))
    numbers = state.squad.grow(len(squads))
    state.body_entities += [esper.create_entity(Position(row)) for row in rows]
    first = rows.start
    for number, (side, squad) in zip(numbers, squads, strict=True):
        _field(state, number, side, squad, first)
        first += _bodies_in(squad)
    spread_out(state.body.table, state.grid, state.land.region, rows.start)
    take_census(state.body.table, state.squad.table)
    draw_weapons(state.body.table, state.tick)


def _bodies_in(squad: Squad) -> int:
    return squad.count * (2 if squad.troop and squad.troop.mount else 1)


def _field(state: State, number: int, side: int, squad: Squad, first: int) -> None:
    """A squad's fighters take the rows from `first` on, and their mounts follow."""
    state.squad.side[number], state.squad.first[number] = side, first
    state.squad.count[number] = squad.count
    state.squad_entities.append(esper.create_entity(Morale(number, squad.count)))
    rows, troop = state.members(number), squad.troop
    breed = troop.mount if troop else squad.mount
    mounts = range(rows.stop, rows.stop + squad.count) if troop else rows
    if troop:
        _place(state, rows, number, squad, troop)
    if breed:
        _place(state, mounts, number, squad, breed)
        _stable(state, mounts, breed, rows if troop else None)
    if troop:
        _form_party(state, number, squad, mounted=bool(breed) and not squad.asleep)
        _equip(state, rows, squad, troop, mounts if breed and not squad.asleep else None)
        assign_duties(state, state.party_of(first))


def _place(
    state: State,
    rows: range,
    number: int,
    squad: Squad,
    kind: definitions.Troop | definitions.Mount,
) -> None:
    widest = squad.mount or (squad.troop and squad.troop.mount) or kind
    mounted = isinstance(widest, definitions.Mount)
    places = layout(squad.formation, squad.count, radius_of(widest), mounted)
    these = state.body.table[rows.start : rows.stop]
    these["x"], these["y"] = places.on_field(squad.at, squad.heading).T
    these["slot_right"], these["slot_back"], these["rank"] = places
    for vector in ("heading", "aim", "face", "line"):
        these[f"{vector}_x"], these[f"{vector}_y"] = squad.heading
    these["kind"], these["squad"] = state.cast.kinds.index(kind), number
    these["side"] = these["livery"] = state.squad.side[number]
    these["hit_points"], these["size"], these["radius"] = (
        kind.hit_points,
        kind.size,
        radius_of(kind),
    )


def _stable(state: State, rows: range, breed: definitions.Mount, owners: range | None) -> None:
    book, these = state.book, state.body.table[rows.start : rows.stop]
    top_speed = breed.movement * MOUNT_PACE
    these["is_mount"], these["top_speed"], these["allowed_speed"] = True, top_speed, FAR
    these["trot_speed"] = top_speed * book.common_ground.trot
    these["gallop_speed"] = top_speed * book.common_ground.gallop
    these["flies"], these["hovers"] = breed.flies, breed.flies and breed.hovers
    these["agility"], these["defers"] = (
        book.aerial_melee.laden_turn,
        book.first_strike.riders_give_way,
    )
    these["frightens"], these["needs_light"] = breed.frightens_horses, not breed.sees_in_dark
    for place, row in enumerate(rows):
        state.attach(row, Mount(owners[place] if owners else NOBODY))


def _form_party(state: State, number: int, squad: Squad, mounted: bool) -> None:
    rows, at = state.members(number), nearest_open(state.land.region, *squad.at)
    assert squad.troop
    skirmishers = mounted and any(weapon.kind.is_missile for weapon in squad.troop.weapons[:1])
    stance = Stance.SKIRMISH if skirmishers else Stance.HOLD
    drill = Drill(squad.formation, Gait.GALLOP, squad.aim, stance)
    party = Party(state.parties_formed, number, (), mounted, drill, at, squad.heading)
    party.formed = len(rows)
    enrol(state, party)
    join(state, party, tuple(rows))
    dress(
        *(state.body.table, state.land.clearance, 0, rows.start, len(rows), party.id),
        *(party.at, party.facing, 1.0, 0.0, False),
    )


def _equip(
    state: State, rows: range, squad: Squad, troop: definitions.Troop, mounts: range | None
) -> None:
    body = state.body
    carried = [state.cast.weapons.index(weapon) for weapon in troop.weapons]
    state.flag(rows[0 if squad.count < 3 else _middle_of_the_front(state, rows)], Flag.LEADER)
    for place, row in enumerate(rows):
        state.attach(row, Weapon(list(carried), [weapon.ammunition for weapon in troop.weapons]))
        body.top_speed[row], body.weapon[row] = troop.movement * _FOOT_PACE, 0
        body.may_yield[row] = bool(troop.ransom and troop.mount)
        body.ready_at[row] = row * 23 % ROUND  # so that each keeps his own round
        body.x[row], body.y[row] = nearest_open(state.land.region, body.x[row], body.y[row])
        state.flag(row, Flag.TORCH, squad.torches and (bool(mounts) or not place % _MEN_TO_A_TORCH))
        if mounts:
            body.x[mounts[place]], body.y[mounts[place]] = body.x[row], body.y[row]
            links.seat(state, row, mounts[place])
        else:
            arm(state, row)
        if squad.asleep:
            body.status[row], body.pose[row], body.pose_from[row] = Status.ASLEEP, Pose.FALL, -ROUND
    if squad.asleep and body.side[rows[0]] not in state.sleeping:
        state.sleeping.append(body.side[rows[0]])


def _middle_of_the_front(state: State, rows: range) -> int:
    return sum(state.body.rank[row] == 0 for row in rows) // 2
