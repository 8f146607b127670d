"""Putting a level's squads on the field."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import esper

from game.battle import links
from game.battle.arms import arm
from game.battle.clock import ROUND
from game.battle.components import Morale, Mount, Position, Weapon
from game.battle.duties import assign_duties
from game.battle.formations import layout
from game.battle.frame import DAGGER, NEVER, Progress, Standing
from game.battle.headcounts import is_fighting
from game.battle.kernels.census import take_census
from game.battle.kernels.geometry import FAR
from game.battle.kernels.land import WALLS, nearest_open
from game.battle.kernels.ranks import dress
from game.battle.kernels.spacing import spread_out
from game.battle.orders import Drill
from game.battle.parties import enrol, join
from game.battle.party import Party
from game.battle.radii import radius_of
from game.battle.state import BEHAVIOURS, State
from game.battle.systems.posture import draw_weapons
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content import definitions
from game.content.drill import Gait, Stance
from game.content.squad import Squad
from game.rules.situation import MOUNT_PACE

_FOOT_PACE = 0.3
"""The metres a second in one movement point, on foot."""
_MEN_TO_A_TORCH = 3


def muster(state: State, player: int | None) -> None:
    """Number every squad, and bring on those that are not in reserve."""
    table = state.squad
    for number, (side, squad) in zip(
        table.grow(len(state.squads)), state.level.squads, strict=True
    ):
        table.side[number], table.follows_script[number] = side, side != player
        table.behaviour[number] = BEHAVIOURS.index(squad.behaviour)
        table.post_x[number], table.post_y[number] = table.x[number], table.y[number] = squad.at
        state.squad_entities.append(esper.create_entity(Morale(number, squad.count)))
    state.fired = [NEVER] * len(state.level.triggers)
    state.progress = [Progress(Standing.HIDDEN, 0)] * len(state.objectives)
    bring_on(state, [number for number, squad in enumerate(state.squads) if not squad.reserve])


def bring_on(state: State, squads: Sequence[int]) -> None:
    in_the_fight = {
        side
        for side, army in enumerate(state.armies)
        if side not in state.sleeping and any(is_fighting(state, number) for number in army)
    }
    rows = state.body.grow(sum(_bodies_in(state.squads[number]) for number in squads))
    state.body_entities += [esper.create_entity(Position(row)) for row in rows]
    first = rows.start
    for number in squads:
        squad = state.squads[number]
        if state.squad.side[number] in in_the_fight:  # or their comrades would drop off with them
            squad = squad.model_copy(update={"asleep": False, "patrol": ()})
        _field(state, number, squad, first)
        _stage_dice(state, squad, first)
        first += _bodies_in(squad)
    table = state.body.table
    for side in state.sleeping:
        table["unaware"][table["side"] == side] = True
    spread_out(table, state.grid, state.land.region, rows.start)
    take_census(table, state.squad.table)
    draw_weapons(table, state.tick)


def _stage_dice(state: State, squad: Squad, first: int) -> None:
    if not (scene := state.level.scene):
        return
    for die in (*scene.set_up, *scene.dice):
        if die.who in (None, squad.id):
            for row in range(first, first + _bodies_in(squad)):
                state.dice.stage(die.roll, *die.faces, who=row, times=die.times)


def _bodies_in(squad: Squad) -> int:
    return squad.count * (2 if squad.troop and squad.troop.mount else 1)


def _field(state: State, number: int, squad: Squad, first: int) -> None:
    """A squad's fighters take the rows from `first` on, and their mounts follow."""
    state.squad.first[number], state.squad.count[number] = first, squad.count
    rows, side = state.members(number), state.squad.side[number]
    _place(state, rows, number, squad)
    if not squad.troop:
        assert squad.mount
        _stable(state, rows, squad.mount, squad, None)
        return
    if squad.troop.mount:
        _place(state, range(rows.stop, rows.stop + squad.count), number, squad)
    _form_party(state, number, squad, mounted=bool(squad.troop.mount) and not squad.asleep)
    state.flag(rows[0 if squad.count < 3 else _middle_of_the_front(state, rows)], Flag.LEADER)
    for troop, alike in _runs(squad, rows):
        _embody(state, alike, troop)
        if troop.mount:
            mounts = range(alike.start + squad.count, alike.stop + squad.count)
            _stable(state, mounts, troop.mount, squad, alike)
        _equip(state, alike, squad, troop)
    for row, member in zip(rows, squad.members, strict=False):
        _wound(state, row, member.wounds)
        if squad.troop.mount:
            _wound(state, row + squad.count, member.mount_wounds)
    if (squad.asleep or squad.patrol) and side not in state.sleeping:
        state.sleeping.append(side)
    assign_duties(state, state.party_of(first))


def _runs(squad: Squad, rows: range) -> Iterator[tuple[definitions.Troop, range]]:
    """The rows of a squad, in stretches that share a troop."""
    troops = [member.troop or squad.troop for member in squad.members]
    troops += [squad.troop] * (len(rows) - len(troops))
    start = rows.start
    for troop, alike in groupby(troops):
        assert troop
        stop = start + len(list(alike))
        yield troop, range(start, stop)
        start = stop


def _place(state: State, rows: range, number: int, squad: Squad) -> None:
    widest = squad.mount or (squad.troop and squad.troop.mount) or squad.kind
    mounted = isinstance(widest, definitions.Mount)
    places = layout(squad.formation, squad.count, radius_of(widest), mounted)
    these = state.body.table[rows.start : rows.stop]
    these["x"], these["y"] = places.on_field(squad.at, squad.heading).T
    these["slot_right"], these["slot_back"], these["rank"] = places
    for vector in ("heading", "aim", "face", "line"):
        these[f"{vector}_x"], these[f"{vector}_y"] = squad.heading
    these["squad"] = number
    these["side"] = these["livery"] = state.squad.side[number]


def _embody(state: State, rows: range, kind: definitions.Troop | definitions.Mount) -> None:
    these = state.body.table[rows.start : rows.stop]
    these["kind"], these["hit_points"] = state.cast.kinds.index(kind), kind.hit_points
    these["size"], these["radius"] = kind.size, radius_of(kind)


def _stable(
    state: State, rows: range, breed: definitions.Mount, squad: Squad, owners: range | None
) -> None:
    _embody(state, rows, breed)
    book, these = state.book, state.body.table[rows.start : rows.stop]
    top_speed = breed.movement * MOUNT_PACE
    these["is_mount"], these["top_speed"], these["allowed_speed"] = True, top_speed, FAR
    these["trot_speed"] = top_speed * book.common_ground.trot
    these["gallop_speed"] = top_speed * book.common_ground.gallop
    these["flies"], these["hovers"] = breed.flies, breed.flies and breed.hovers
    these["agility"] = book.aerial_melee.laden_turn
    these["defers"] = book.first_strike.riders_give_way
    these["frightens"], these["needs_light"] = breed.frightens_horses, not breed.sees_in_dark
    these["flags"] = Flag.TETHERED * squad.tethered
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
        state.body.table, state.land.clearance, WALLS, rows.start, len(rows), party.id,
        party.at, party.facing, pace=1.0, onward=0.0, in_ranks=False,
    )  # fmt: skip


def _equip(state: State, rows: range, squad: Squad, troop: definitions.Troop) -> None:
    body = state.body
    carried = [state.cast.weapons.index(weapon) for weapon in troop.weapons]
    first, riding = state.squad.first[body.squad[rows[0]]], troop.mount and not squad.asleep
    for row in rows:
        state.attach(row, Weapon(list(carried), [weapon.ammunition for weapon in troop.weapons]))
        body.top_speed[row], body.weapon[row] = troop.movement * _FOOT_PACE, DAGGER
        body.may_yield[row] = bool(troop.ransom and troop.mount)
        body.ready_at[row] = state.tick + row * 23 % ROUND  # so that each keeps his own round
        body.x[row], body.y[row] = nearest_open(state.land.region, body.x[row], body.y[row])
        lit = squad.torches and bool(riding or not (row - first) % _MEN_TO_A_TORCH)
        state.flag(row, Flag.TORCH, lit)
        if riding:
            mount = row + squad.count
            body.x[mount], body.y[mount] = body.x[row], body.y[row]
            links.seat(state, row, mount)
        else:
            arm(state, row)
        if squad.asleep:
            body.status[row], body.pose[row], body.pose_from[row] = Status.ASLEEP, Pose.FALL, -ROUND


def _wound(state: State, row: int, wounds: int) -> None:
    state.body.hit_points[row] = max(state.body.hit_points[row] - wounds, 1)


def _middle_of_the_front(state: State, rows: range) -> int:
    return sum(state.body.rank[row] == 0 for row in rows) // 2
