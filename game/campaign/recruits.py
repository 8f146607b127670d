"""Where riders and horses come from, and what they are called."""

from collections.abc import Sequence
from itertools import chain, count

from game.campaign.company import GREEN, SEASONED, Company, Horse, Rank, Rider
from game.content.campaign import Campaign, Detachment
from game.content.definitions import Mount

_RIDERS = (
    "Alan", "Bertram", "Col", "Dickon", "Edwy", "Fulk", "Gib", "Hamo", "Ivo", "Jankin", "Kester",
    "Lambert", "Milo", "Noll", "Osbert", "Perkin", "Rafe", "Sim", "Tibbald", "Ulric", "Wat",
    "Amis", "Bevis", "Crispin", "Drogo", "Emery", "Giles", "Hob", "Jory", "Lovel", "Odo",
    "Benet", "Clem", "Denis", "Elias", "Gamel", "Herric", "Ingram", "Joss", "Lew", "Mauger", "Nye",
    "Payn", "Quin", "Rollo", "Saer", "Tor", "Urian", "Wymond", "Arn", "Brice", "Cuddy", "Dunn",
)  # fmt: skip
_HORSES = (
    "Acorn", "Barley", "Cinder", "Damson", "Ember", "Fennel", "Gorse", "Hazel", "Ivy", "Juniper",
    "Kestrel", "Linnet", "Mallow", "Nettle", "Otter", "Pippin", "Quince", "Rook", "Sorrel",
    "Teasel", "Umber", "Vetch", "Willow", "Yarrow", "Bracken", "Clover", "Dunnock", "Flint",
    "Heron", "Marten", "Plover", "Russet", "Sloe", "Thistle", "Tansy", "Badger", "Comfrey",
)  # fmt: skip
_WORN_HEALTH, _WORN_NERVE = 0.75, 2


def founding(campaign: Campaign) -> Company:
    riders = (
        _rider(each.name, squad, Horse.of(each.horse, _stock(squad)), SEASONED)
        for squad in campaign.company
        for each in squad.riders
    )
    return Company(gold=campaign.gold, riders=tuple(riders))


def enlist(company: Company, squad: Detachment, rank: Rank = GREEN) -> Company:
    """With a new rider, last of all, on an old horse."""
    company, horse = old_horse(company, squad)
    taken = {*(rider.name for rider in company.riders), *company.fallen}
    name = _unused(_RIDERS, company.named, taken)
    return company.but(riders=(*company.riders, _rider(name, squad, horse, rank)))


def recruit(company: Company, squad: Detachment) -> Company:
    """With a green rider, on a fit spare of his squad's usual breed if there is one."""
    company = enlist(company, squad)
    return take_a_spare(company, squad, company.riders[-1])


def take_a_spare(company: Company, squad: Detachment, rider: Rider) -> Company:
    """A rider on an old horse changes it for a fit spare of his squad's usual breed."""
    breed = _stock(squad).name
    spare = next((horse for horse in fit_spares(company) if horse.breed.name == breed), None)
    if spare is None or rider.horse.breed.value or rider.horse.breed.barding:
        return company
    spares = tuple(horse for horse in company.spares if horse is not spare)
    return company.with_rider(rider.but(horse=spare)).but(spares=spares)


def fit_spares(company: Company) -> list[Horse]:
    return [horse for horse in company.spares if horse.health > _WORN_HEALTH and not horse.care]


def old_horse(company: Company, squad: Detachment) -> tuple[Company, Horse]:
    """One can always be had for nothing. It is worth as much, and has no barding."""
    stock = _stock(squad)
    worn = {
        "name": f"Old {stock.name.lower()}"[:80],
        "hit_points": max(1, round(stock.hit_points * _WORN_HEALTH)),
        "morale": max(0, stock.morale - _WORN_NERVE),
        "barding": None,
        "value": 0,
    }
    return christen(company, stock.model_copy(update=worn))


def christen(company: Company, mount: Mount, wounds: int = 0) -> tuple[Company, Horse]:
    """Name a horse, which the caller then finds a place for."""
    name = _unused(_HORSES, company.named, {horse.name for horse in company.horses})
    return company.but(named=company.named + 1), Horse.of(name, mount, wounds)


def _stock(squad: Detachment) -> Mount:
    assert squad.troop.mount
    return squad.troop.mount


def _rider(name: str, squad: Detachment, horse: Horse, rank: Rank) -> Rider:
    lance = next((each for each in squad.troop.weapons if each.kind.is_lance), None)
    return Rider(name=name, squad=squad.id, horse=horse, lance=lance, battles=rank.battles)


def _unused(names: Sequence[str], start: int, taken: set[str]) -> str:
    """The first that is free, from `start` on. When all are taken they are numbered."""
    start %= len(names)
    plain = (*names[start:], *names[:start])
    numbered = (f"{name} {number}" for number in count(2) for name in plain)
    return next(name for name in chain(plain, numbered) if name not in taken)
