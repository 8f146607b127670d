"""The company in camp before a battle: what the days do to it, and who rides out."""

from dataclasses import dataclass, replace
from math import ceil

from game.campaign.company import Care, Company, Horse, Rider
from game.campaign.recruits import recruit, take_a_spare
from game.content.campaign import MOST_RIDERS, Campaign, Chapter, Detachment, Outfit
from game.content.definitions import Troop
from game.content.level import Level
from game.content.rulebook import Rulebook
from game.content.squad import Member, Squad
from game.rules import camp as rules

RIDER_MENDS = 3
"""Hit points in a day."""
_HUNGER = 4
"""The hungry lack at least one in so many of their hit points."""


@dataclass(frozen=True)
class Camp:
    campaign: Campaign
    chapter: Chapter
    level: Level
    """The coming battle, under the book in force."""
    company: Company

    @property
    def book(self) -> Rulebook:
        return self.level.rules

    def having(self, company: Company) -> "Camp":
        return replace(self, company=company)

    def squad_of(self, rider: Rider) -> Detachment:
        squad = self.campaign.detachment(rider.squad)
        assert squad
        return squad

    def outfits_of(self, squad: Detachment) -> list[Outfit]:
        stock = self.campaign.prices.outfits
        return [each for each in stock if (squad.id, each.name) in self.company.outfits]

    def troop_of(self, rider: Rider, base: Troop | None = None) -> Troop:
        """`base` is what a battle makes of his squad, if not its usual troop."""
        squad = self.squad_of(rider)
        return rider.troop(base or squad.troop, self.outfits_of(squad))

    def health_of(self, rider: Rider) -> float:
        return 1 - rider.wounds / self.troop_of(rider).hit_points

    @property
    def days_left(self) -> int:
        return max(0, self.chapter.days - self.company.days)

    @property
    def rations(self) -> float:
        """For one day."""
        men, horses = len(self.company.riders), len(self.company.horses)
        return rules.rations(men, horses, self.chapter.fertile, self.book)

    @property
    def daily_cost(self) -> int:
        return ceil(self.rations * self.campaign.prices.ration)

    @property
    def marching_cost(self) -> int:
        return self.daily_cost * self.chapter.march

    @property
    def hungry(self) -> bool:
        """Whether it will march without enough to eat."""
        return self.marching_cost > self.company.gold

    @property
    def horsemen(self) -> int:
        """How many horses can be schooled or tended at once."""
        return sum(rules.is_horseman(self.troop_of(r), self.book) for r in self.company.riders)

    def rested(self) -> Company:
        """After one more day, whose rations the caller pays for."""
        company = self.company
        for rider in company.riders:
            company = company.with_rider(rider.but(wounds=max(0, rider.wounds - RIDER_MENDS)))
        for horse in company.horses:
            company = company.with_horse(self._after_a_day(horse))
        return company.but(days=company.days + 1)

    def places(self, squad: Detachment) -> int:
        """The saddles that the coming battle has for a squad."""
        return sum(_room(each) for _, each, owner in self._squads() if owner == squad)

    def chosen(self, squad: Detachment) -> list[Rider]:
        """Those who will ride: the fittest, in their usual order."""
        willing = [rider for rider in self.company.squad(squad.id) if not rider.resting]
        fittest = sorted(willing, key=lambda r: -min(self.health_of(r), r.horse.health))
        return [rider for rider in willing if rider in fittest[: self.places(squad)]]

    def marched(self) -> "Camp":
        """At the edge of the field: the march paid for, and a recruit in every empty saddle."""
        company = self.company.but(gold=max(0, self.company.gold - self.marching_cost))
        if self.hungry:
            for rider in company.riders:
                company = company.with_rider(self._starved(rider))
        for squad in self.campaign.company:
            riding = {rider.name for rider in self.chosen(squad)}
            for rider in [each for each in company.riders if each.name in riding]:
                company = take_a_spare(company, squad, rider)
            for _ in range(self.places(squad) - len(self.chosen(squad))):
                company = recruit(company, squad)
        return self.having(company)

    def _postings(self) -> dict[int, list[Rider]]:
        """Who mans each of the level's squads, by its number, after the level's own members."""
        waiting = {squad.id: self.chosen(squad) for squad in self.campaign.company}
        posted = {}
        for number, squad, owner in self._squads():
            riders, room = waiting[owner.id], _room(squad)
            posted[number], waiting[owner.id] = riders[:room], riders[room:]
        return posted

    def battle(self) -> Level:
        """The level, with the company in it."""
        posted = self._postings()
        numbered = enumerate(self.level.squads)
        squads = (self._manned(squad, posted.get(n, [])) for n, (_, squad) in numbered)
        sides = (
            side.model_copy(update={"squads": tuple(next(squads) for _ in side.squads)})
            for side in self.level.sides
        )
        return self.level.model_copy(update={"sides": tuple(sides)})

    def _manned(self, squad: Squad, riders: list[Rider]) -> Squad:
        if not squad.troop:
            return squad
        members = (
            Member(
                name=r.name,
                mount_name=r.horse.name,
                troop=self.troop_of(r, squad.troop),
                wounds=r.wounds,
                mount_wounds=r.horse.wounds,
            )
            for r in riders
        )
        return squad.model_copy(update={"members": (*squad.members, *members)})

    def _squads(self) -> list[tuple[int, Squad, Detachment]]:
        return [
            (number, squad, owner)
            for number, (side, squad) in enumerate(self.level.squads)
            if side == self.level.player_side and squad.troop
            if (owner := self.campaign.detachment(squad.id))
        ]

    def _after_a_day(self, horse: Horse) -> Horse:
        tended = horse.care is Care.TENDING
        horse = horse.but(wounds=max(0, horse.wounds - rules.mending(tended, self.book)))
        if horse.care is Care.SCHOOLING and horse.lessons + 1 >= self.book.war_training.days:
            return horse.but(breed=rules.schooled(horse.breed, self.book), care=None, lessons=0)
        if horse.care is Care.SCHOOLING:
            return horse.but(lessons=horse.lessons + 1)
        return horse if horse.wounds else horse.but(care=None)

    def _starved(self, rider: Rider) -> Rider:
        horse = rider.horse
        return rider.but(
            wounds=max(rider.wounds, self.troop_of(rider).hit_points // _HUNGER),
            horse=horse.but(wounds=max(horse.wounds, horse.breed.hit_points // _HUNGER)),
        )


def _room(squad: Squad) -> int:
    return min(squad.count - len(squad.members), MOST_RIDERS)
