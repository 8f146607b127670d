"""Everything that can be done in camp, each with its price and what comes of it."""

from typing import NamedTuple

from game.campaign.camp import RIDER_MENDS, Camp
from game.campaign.company import SEASONED, Care, Company, Horse, Rider
from game.campaign.recruits import christen, enlist, fit_spares
from game.content.campaign import MOST_RIDERS, Detachment, HorsePrice, Outfit
from game.content.definitions import Barding, Mount, Weapon
from game.rules.camp import why_not_school
from game.rules.ids import Rule
from game.rules.situation import Steed


class Deal(NamedTuple):
    label: str
    price: int
    """Negative for a sale."""
    detail: str
    outcome: Company
    """With the price paid."""
    refusal: str = ""
    """Why it cannot be done, if so."""
    rule: Rule | None = None


def _deal(
    label: str, price: int, detail: str, after: Company, refusal: str = "", rule: Rule | None = None
) -> Deal:
    short = f"The company is {price - after.gold:,} gold short." if price > after.gold else ""
    return Deal(label, price, detail, after.but(gold=after.gold - price), refusal or short, rule)


def rest(camp: Camp) -> Deal:
    detail = (
        f"Each rider regains {RIDER_MENDS} hit points and each horse "
        f"{camp.book.war_training.mending}. Schooling and tending go on."
    )
    late = "" if camp.days_left else "The company can wait no longer."
    return _deal("Rest a day", camp.daily_cost, detail, camp.rested(), late, Rule.RATIONS)


def replace_lances(camp: Camp) -> Deal:
    prices = {each.weapon: each.price for each in camp.campaign.prices.lances}
    company, price = camp.company, 0
    for rider in company.riders:
        if rider.broken and rider.lance in prices:
            company = company.with_rider(rider.but(broken=False))
            price += prices[rider.lance]
    detail = "Replace every broken lance. A rider without his own cuts a light one."
    broken = any(rider.broken for rider in camp.company.riders)
    why_not = "None of that kind is for sale." if broken else "None is broken."
    return _deal("New lances", price, detail, company, why_not if company is camp.company else "")


def hire(camp: Camp, squad: Detachment) -> Deal:
    detail = "A seasoned rider, on an old horse. A green one comes for nothing, when he is needed."
    full = "The squad is full." if len(camp.company.squad(squad.id)) >= MOST_RIDERS else ""
    after = enlist(camp.company, squad, SEASONED)
    return _deal("Hire a rider", camp.campaign.prices.rider, detail, after, full)


def buy(camp: Camp, ware: HorsePrice) -> Deal:
    company, horse = christen(camp.company, ware.mount)
    after = company.but(spares=(*company.spares, horse))
    return _deal(ware.mount.name, ware.price, "It joins the spare horses.", after)


def sell(camp: Camp, spare: Horse) -> Deal:
    detail = "A wounded one fetches less. A spare eats as much as any other."
    price = round(spare.breed.value * (1 + spare.health) / 2)
    return _deal("Sell", -price, detail, _without(camp.company, spare), rule=Rule.HORSE_PRIZE)


def sell_all(camp: Camp) -> Deal:
    price = sum(sell(camp, spare).price for spare in camp.company.spares)
    detail = "A recruit with no spare to ride comes on an old horse."
    needless = "" if camp.company.spares else "There is none."
    return _deal("Sell every spare", price, detail, camp.company.but(spares=()), needless)


def outfit(camp: Camp, squad: Detachment, ware: Outfit) -> Deal:
    gains = {
        f"+{ware.skill} to attacks and riding": ware.skill,
        f"armour class better by {ware.armour}": ware.armour,
        f"+{ware.morale} morale": ware.morale,
    }
    gain = ", ".join(words for words, bonus in gains.items() if bonus) or "glory"
    detail = f"For every rider who ever serves in this squad: {gain}."
    after = camp.company.but(outfits=(*camp.company.outfits, (squad.id, ware.name)))
    owned = "They have it already." if ware in camp.outfits_of(squad) else ""
    return _deal(f"{squad.name}: {ware.name}", 0 if owned else ware.price, detail, after, owned)


def remount(camp: Camp, rider: Rider, spare: Horse) -> Deal:
    after = _without(camp.company, spare).with_rider(rider.but(horse=spare)).stabling(rider.horse)
    fate = "becomes a spare" if rider.horse.breed.value else "is put out to grass"
    label = f"Ride {spare.name}, {spare.breed.name.lower()}"
    detail = f"{rider.name} rides {spare.name}, and {rider.horse.name} {fate}."
    return _deal(label, 0, detail, after, _why_not_ride(spare.breed))


def ill_mounted(camp: Camp) -> list[Rider]:
    """Those who will ride old horses, though a fit warhorse of another breed is left idle."""
    marched = camp.marched()
    if not any(h.breed.trained and not _why_not_ride(h.breed) for h in fit_spares(marched.company)):
        return []
    known = {rider.name for rider in camp.company.riders}
    riding = (rider for squad in camp.campaign.company for rider in marched.chosen(squad))
    return [rider for rider in riding if rider.name in known and not rider.horse.breed.value]


def stand_down(camp: Camp, rider: Rider) -> Deal:
    label = "Back to duty" if rider.resting else "Leave in camp"
    detail = "One who is left in camp is safe. If nobody else can take his place, a recruit does."
    return _deal(label, 0, detail, camp.company.with_rider(rider.but(resting=not rider.resting)))


def lances(camp: Camp, rider: Rider) -> list[Deal]:
    return [
        _deal(
            ware.weapon.name,
            ware.price,
            _about_lance(ware.weapon),
            camp.company.with_rider(rider.but(lance=ware.weapon, broken=False)),
            rule=Rule.LANCE_BREAKAGE,
        )
        for ware in camp.campaign.prices.lances
        if rider.lance and ware.weapon != rider.lance_in_hand
    ]


def stable_work(camp: Camp, horse: Horse) -> list[Deal]:
    """Schooling, tending and barding, as far as each would do this horse any good."""
    entry, deals = camp.book.war_training, []
    if not horse.breed.trained and horse.care is not Care.SCHOOLING:
        detail = f"After {entry.days} days in camp, here or later, it is a warhorse."
        refusal = forbidden.reason if (forbidden := why_not_school(horse.breed)) else ""
        deals.append(
            _care(camp, horse, Care.SCHOOLING, "School for war", entry.fee, detail, refusal)
        )
    if horse.wounds and horse.care is not Care.TENDING:
        detail = f"It regains {entry.tended} hit points a day in camp, and not {entry.mending}."
        deals.append(_care(camp, horse, Care.TENDING, "Tend its wounds", entry.physic, detail))
    for barding, price in camp.campaign.prices.barding.items():
        before, after = _armour(horse, horse.barding), _armour(horse, barding)
        if after < before:
            detail = f"Armour class {after} in place of {before}. It fits no other horse."
            barded = camp.company.with_horse(horse.but(barding=barding))
            deals.append(_deal(f"{barding.capitalize()} barding", price, detail, barded))
    return deals


def _care(
    camp: Camp, horse: Horse, care: Care, label: str, price: int, detail: str, refusal: str = ""
) -> Deal:
    if horse.care:
        refusal = refusal or f"Its {horse.care} must be finished first."
    if sum(each.care is not None for each in camp.company.horses) >= camp.horsemen:
        refusal = refusal or f"No rider with riding {camp.book.war_training.riding} is free."
    after = camp.company.with_horse(horse.but(care=care))
    return _deal(label, price, detail, after, refusal, Rule.WAR_TRAINING)


def _without(company: Company, spare: Horse) -> Company:
    return company.but(spares=tuple(each for each in company.spares if each != spare))


def _why_not_ride(breed: Mount) -> str:
    if breed.bonded:
        return "It bears no rider but its own."
    if breed.flies:
        return "Nobody in the company can fly it."
    return "The horses would not stand it." if breed.frightens_horses else ""


def _armour(horse: Horse, barding: Barding | None) -> int:
    return Steed(0, horse.but(barding=barding).mount, 1).armour_class


def _about_lance(lance: Weapon) -> str:
    return f"{lance.length:g} feet. It does {lance.damage}, or {lance.damage_large} to a horse."
