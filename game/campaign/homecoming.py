"""What is left of the company after a victory, and what it has won."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.frame import Frame
from game.campaign.camp import Camp
from game.campaign.company import GREEN, Company, Horse, Rider
from game.campaign.recruits import christen, old_horse
from game.content.campaign import MOST_RIDERS
from game.content.definitions import Mount
from game.match import Match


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


def come_home(camp: Camp, match: Match) -> Homecoming:
    """`camp` is as it marched. Those who fled or yielded find their way back."""
    battle, frame, side = match.battle, match.frame(), match.level.player_side
    assert side is not None
    company, fallen, lost = camp.company, [], []
    joined: list[Rider] = []
    promoted: list[Rider] = []
    for rider, row, saddle in _engaged(camp, match, frame):
        horse = rider.horse if saddle is None else _horse_after(rider.horse, frame, saddle, side)
        if horse is None and rider.horse.breed.value:
            lost.append(rider.horse)
        if not frame.bodies["hit_points"][row]:
            fallen.append(rider)
            others = tuple(each for each in company.riders if each.name != rider.name)
            company = company.but(riders=others, fallen=(*company.fallen, rider.name))
            company = company.stabling(*filter(None, [horse]))
            continue
        if horse is None:
            company, horse = old_horse(company, camp.squad_of(rider))
        broken = bool(rider.lance) and (rider.broken or battle.has_broken_lance(row))
        wounds, battles = _wounds(frame, row), rider.battles + 1
        after = rider.but(horse=horse, wounds=wounds, battles=battles, broken=broken)
        company = company.with_rider(after)
        if after.rank != rider.rank:
            (joined if rider.rank is GREEN else promoted).append(after)
    company, taken, prizes = _paid_off(camp, company), _captured(frame, side), []
    for mount, wounds in [each for each in taken if each[0].value][: camp.chapter.keep]:
        company, prize = christen(company, mount, wounds)
        company = company.stabling(prize)
        prizes.append(prize)
    plunder = battle.prizes(side).gold - sum(mount.value for mount, _ in taken)
    company = company.but(gold=company.gold + camp.chapter.purse + plunder, days=0)
    joined = [rider for rider in joined if rider in company.riders]
    given_up = len(taken) - len(prizes)
    return Homecoming(company, fallen, lost, joined, promoted, prizes, given_up, plunder)


def _engaged(camp: Camp, match: Match, frame: Frame) -> Iterator[tuple[Rider, int, int | None]]:
    """Each rider who took the field, with his body and, if he rode, his horse's."""
    riders = {rider.name: rider for rider in camp.company.riders}
    for (side, squad), view in zip(match.level.squads, frame.squads, strict=True):
        if side == match.level.player_side and camp.campaign.detachment(squad.id):
            for member, row in zip(squad.members, view.members, strict=False):
                if member.troop and member.name in riders:
                    saddle = row + squad.count if member.troop.mount else None
                    yield riders[member.name], row, saddle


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
    """Recruits walk home unless their squad has room. Those left in camp return to duty."""
    squads = [company.squad(squad.id) for squad in camp.campaign.company]
    staying = (rider.but(resting=False) for squad in squads for rider in squad[:MOST_RIDERS])
    lent = (rider.horse for squad in squads for rider in squad[MOST_RIDERS:])
    return company.but(riders=tuple(staying)).stabling(*lent)
