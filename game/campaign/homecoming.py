"""What is left of the company after a victory, and what it has won."""

from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.frame import Frame
from game.campaign.camp import Camp
from game.campaign.company import Company, Horse, Rider
from game.campaign.recruits import christen, old_horse
from game.content.campaign import MOST_RIDERS
from game.content.definitions import Mount


class Homecoming(NamedTuple):
    company: Company
    fallen: list[Rider]
    lost_horses: list[Horse]
    """Slain, or in the enemy's hands."""
    joined: list[Rider]
    promoted: list[Rider]
    prizes: list[Horse]
    given_up: int
    """The captured mounts beyond those that it may keep."""
    plunder: int
    """Gold from ransoms and saddlebags."""


def come_home(camp: Camp, battle: Battle) -> Homecoming:
    """`camp` is as the company left it. Those who fled or yielded find their way back."""
    marched, frame, side = camp.marched(), battle.frame(), camp.level.player_side
    assert side is not None
    company, fallen, lost, promoted = marched.company, [], [], []
    for number, riders in marched.postings().items():
        squad, rows = camp.level.squads[number][1], frame.squads[number].members
        for rider, row in zip(riders, rows[len(squad.members) :], strict=False):
            horse: Horse | None = rider.horse
            if squad.troop and squad.troop.mount:
                horse = _horse_after(rider.horse, frame, row + squad.count, side)
            if horse is None:
                lost.append(rider.horse)
            if not frame.bodies["hit_points"][row]:
                fallen.append(rider)
                others = tuple(each for each in company.riders if each.name != rider.name)
                company = company.but(riders=others).stabling(*filter(None, [horse]))
                continue
            if horse is None:
                company, horse = old_horse(company, camp.squad_of(rider))
            broken = rider.broken or battle.has_broken_lance(row)
            after = rider.but(horse=horse, wounds=_wounds(frame, row), battles=rider.battles + 1)
            company = company.with_rider(after.but(broken=broken and bool(rider.lance)))
            promoted += [after] * (after.rank != rider.rank)
    company = _paid_off(camp, company)
    taken = _captured(frame, side)
    prizes = []
    for mount, wounds in [each for each in taken if each[0].value][: camp.chapter.keep]:
        company, prize = christen(company, mount, wounds)
        company = company.stabling(prize)
        prizes.append(prize)
    plunder = battle.prizes(side).gold - sum(mount.value for mount, _ in taken)
    known = {rider.name for rider in camp.company.riders}
    return Homecoming(
        company.but(gold=company.gold + camp.chapter.purse + plunder, days=0),
        fallen,
        lost,
        [rider for rider in company.riders if rider.name not in known],
        [rider for rider in promoted if rider.name in known],
        prizes,
        len(taken) - len(prizes),
        plunder,
    )


def _wounds(frame: Frame, row: int) -> int:
    body = frame.bodies[row]
    return max(0, frame.cast.kinds[body["kind"]].hit_points - int(body["hit_points"]))


def _horse_after(horse: Horse, frame: Frame, row: int, side: int) -> Horse | None:
    body = frame.bodies[row]
    kept = body["hit_points"] and body["side"] == side
    return horse.but(wounds=_wounds(frame, row)) if kept else None


def _captured(frame: Frame, side: int) -> list[tuple[Mount, int]]:
    """Each with its wounds, the best first."""
    taken = [
        (kind, _wounds(frame, row))
        for row, body in enumerate(frame.bodies)
        if isinstance(kind := frame.cast.kinds[body["kind"]], Mount)
        and body["hit_points"]
        and body["side"] == side != body["livery"]
    ]
    return sorted(taken, key=lambda each: (-each[0].value, each[1]))


def _paid_off(camp: Camp, company: Company) -> Company:
    """Recruits go home unless their squad has room. Those left in camp return to duty."""
    squads = (company.squad(squad.id)[:MOST_RIDERS] for squad in camp.campaign.company)
    return company.but(riders=tuple(r.but(resting=False) for squad in squads for r in squad))
