"""Random levels, random orders, and what must hold however they fall."""

import numpy as np

from game.battle import orders
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.definitions import Mount, Troop
from game.content.drill import Aim, Formation, Gait, Stance
from game.content.field import Battlefield
from game.content.ground import survey
from game.content.level import Level, TrapKind
from game.content.rulebook import Rulebook
from game.content.terrain import TERRAINS
from game.match import Match

SIZE = (70, 50)


def random_level(rng):
    def point():
        return [round(rng.uniform(0, side), 1) for side in SIZE]

    def feature():
        cover = rng.choice([{"height": 4}, *({"terrain": str(each)} for each in TERRAINS)])
        circle = {"circle": point(), "radius": rng.uniform(2, 9)}
        return cover | rng.choice([circle, {"line": [point(), point()], "width": 2}])

    field = {
        "size": SIZE,
        "light": rng.choice(["lit", "lit", "lit", "dim", "dark"]),
        "features": [feature() for _ in range(rng.randrange(6))],
        "props": [{"kind": kind, "at": point()} for kind in ("fire", "baggage")],
    }
    ground = survey(Battlefield.model_validate(field))

    def open_point():
        while not ground.passable[ground.cell(at := point())]:
            pass
        return at

    def squad():
        troop = {"based_on": rng.choice(list(Troop.library()))}
        if rng.random() < 0.2:
            troop["mount"] = rng.choice(list(Mount.library()))
        herd = {"mount": rng.choice(list(Mount.library()))}
        return (herd if rng.random() < 0.1 else {"troop": troop}) | {
            "count": rng.randint(1, 9),
            "at": open_point(),
            "facing": rng.randrange(360),
            "formation": str(rng.choice(list(Formation))),
            "behaviour": rng.choice(["auto", "auto", "hold", "assault"]),
            "torches": rng.random() < 0.5,
            "asleep": rng.random() < 0.1,
        }

    sides = [
        {
            "name": name,
            "hours": rng.choice([0, 10]),
            "traps": [{"kind": str(rng.choice(list(TrapKind))), "line": [point(), point()]}],
            "squads": [squad() for _ in range(rng.randint(1, 4))],
        }
        for name in "ABC"[: rng.choice([2, 2, 3])]
    ]
    options = rng.choice([[], [], ["rider-or-mount"]])
    book = {"based_on": rng.choice(list(Rulebook.library())), "options": options}
    return Level.model_validate({"name": "Chaos", "rules": book, "field": field, "sides": sides})


def random_order(rng, frame):
    bodies = frame.bodies
    squad = rng.choice([each for each in frame.squads if each.side == 0])
    who = tuple(row for row in squad.members if rng.random() < 0.8)
    if rng.random() < 0.2:
        who = tuple(np.flatnonzero((bodies["side"] == 0) & ~bodies["is_mount"]).tolist())
    target = rng.randrange(len(bodies))
    point = rng.uniform(-5, SIZE[0] + 5), rng.uniform(-5, SIZE[1] + 5)
    facing = rng.choice([None, (0.6, -0.8), (0, 0)])
    drill = orders.SetDrill(
        who,
        rng.choice([None, *Formation]),
        rng.choice([None, *Gait]),
        rng.choice([None, *Aim]),
        rng.choice([None, *Stance]),
        *(rng.random() < 0.5 for _ in range(5)),
    )
    return rng.choice(
        [
            orders.Move(who, point, facing, rng.choice([None, 0, 12]), rng.random() < 0.3),
            *(orders.Attack(who, manner, target) for manner in orders.Manner),
            orders.SetWeapons(who, facing),
            orders.MountUp(who, rng.choice([None, target])),
            orders.Dismount(who),
            orders.Aid(who, target),
            orders.Halt(who),
            drill,
            rng.choice([drill, drill, orders.Withdraw(who)]),
            orders.PlantStakes(point),
            orders.LayTrap(TrapKind.ROPE, point, (0, 1)),
        ]
    )


def ask_about(match, order):
    """Everything that a screen asks before an order is given."""
    match.refusal(order)
    if isinstance(order, orders.Move):
        match.places(order)
    elif isinstance(order, orders.Attack) and order.fighters:
        match.can(order.fighters, order.manner)
        match.obvious_orders(order.fighters, order.target)
        match.forecast(order.fighters[0], order.manner, order.target)
        match.charge_path(order.fighters[0], order.target)


def check_invariants(level, before, frame, events):
    bodies, ground = frame.bodies, survey(level.field)
    for column in ("x", "y", "z", "heading_x", "heading_y", "speed", "goal_x", "goal_y"):
        assert np.isfinite(bodies[column]).all(), column
    x, y, status = bodies["x"], bodies["y"], bodies["status"]
    assert ((x >= 0) & (x < SIZE[0]) & (y >= 0) & (y < SIZE[1]) & (bodies["z"] >= 0)).all()
    present = status < Status.DEAD
    grounded = (status == Status.ACTIVE) & (bodies["z"] == 0)
    assert ground.passable[y.astype(int), x.astype(int)][grounded].all(), "somebody is in a wall"
    assert (bodies["hit_points"][present] > 0).all()

    riders, mounts = (np.flatnonzero(bodies[link] != NOBODY) for link in ("mount", "rider"))
    assert (bodies["rider"][bodies["mount"][riders]] == riders).all()
    assert (bodies["mount"][bodies["rider"][mounts]] == mounts).all()
    assert present[riders].all() and (status[mounts] == Status.ACTIVE).all()
    for link in ("rope", "grip"):
        assert present[bodies[link] != NOBODY].all(), f"a {link} outlived its owner"
    gripped = bodies["grip"][bodies["grip"] != NOBODY]
    assert (bodies["mount"][gripped] != NOBODY).all()
    assert (bodies["grip"][status == Status.CLINGING] != NOBODY).all()
    held = np.flatnonzero(bodies["flags"] & Flag.HELD)
    assert set(held) <= set(bodies["rope"])

    gone = before.bodies["status"] >= Status.DEAD
    assert not (gone & present).any()
    for event in events:
        assert not gone[event.actor] or event.what == "missile_lands", event


def brawl(rng, seconds):
    """A random side takes random orders, while the computer leads the rest."""
    level = random_level(rng)
    match = Match(level, rng.randrange(1000), rng.choice([0, 0, None]))
    frame = match.frame()
    while frame.seconds < seconds and not frame.outcome:
        while rng.random() < (0.03 if frame.tick else 0.8):
            order = random_order(rng, frame)
            ask_about(match, order)
            match.give(order, queued=rng.random() < 0.3)
        events = match.step()
        before, frame = frame, match.frame()
        if frame.tick % 5 == 0 or events:
            check_invariants(level, before, frame, events)
    return match
