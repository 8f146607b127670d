"""A situation as a file describes it, and its odds."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from game.content.definitions import Troop, Weapon
from game.content.field import Light
from game.content.measures import Size
from game.content.model import Model, Number, Whole
from game.content.problems import missing, refusal
from game.content.rulebook import Rulebook
from game.content.terrain import Terrain
from game.rules.melee import why_not_set
from game.rules.missiles import shots_per_round
from game.rules.odds import Action, Odds, odds
from game.rules.situation import OUT_OF_REACH, Approach, Fighter, Forbidden, Range, Steed

Speed = Annotated[Number, Field(ge=0, le=100)]
Altitude = Annotated[Number, Field(ge=0, le=100)]
_ESSENTIALS = {"rules", "action", "actor", "target"}


class Answer(NamedTuple):
    odds: Odds
    shots_per_round: float


class Question(Model):
    """One action, from the target's front, by fighters who are fresh."""

    rules: Rulebook = Field(default_factory=lambda: Rulebook.named("2e"))
    """The book to go by."""
    action: Action
    """What the actor does."""
    actor: Troop
    """He uses his first weapon, passing over lances for a `strike`."""
    target: Troop | None = None
    """Needed by all actions but `cross-stakes` and `lose-mount`."""
    aim: Literal["rider", "mount"] = "rider"
    """Which body of a mounted target is attacked."""
    speed: Speed = 0
    """Of the actor's mount, in movement points. A `charge` ignores it, and gallops."""
    target_speed: Speed = 0
    """Of the target's mount."""
    altitude: Altitude = 0
    """Of the actor's mount, in metres, if it is one that flies."""
    target_altitude: Altitude = 0
    """Of the target's mount."""
    range: Literal["short", "medium", "long"] = "short"
    """The band of a shot."""
    turn: Annotated[Number, Field(ge=-360, le=360)] = 0
    """The degrees that the actor's mount has just turned."""
    ground: Terrain = Terrain.GRASS
    """The terrain under both."""
    light: Light = Light.LIT
    """Where the target stands."""
    helpers: Whole = Field(default=0, ge=0, le=100)
    """Further medium fighters in a `pull-down`."""
    set: bool = False
    """Whether the actor's `strike` meets the target's charge with a set weapon."""

    @model_validator(mode="after")
    def _has_its_target(self) -> Self:
        if self.action.has_target and self.target is None:
            raise refusal(missing("target"))
        return self

    def answer(self) -> Answer | Forbidden:
        actor, target = self.fighters()
        if self.set and (forbidden := self._why_not_set(actor, target)):
            return forbidden
        if any(each and each.altitude and not each.steed.kind.flies for each in (actor, target)):
            return Forbidden("A mount that cannot fly has no altitude.")
        if target and target.altitude - actor.altitude > self._reach_upward(actor):
            return Forbidden("The target is flying out of reach.")
        helpers = (Size.MEDIUM,) * self.helpers
        found = odds(self.action, actor, target, self.rules, self.approach, helpers)
        if isinstance(found, Forbidden):
            return found
        shooting = self.action is Action.SHOOT
        return Answer(found, shots_per_round(actor, self.rules) if shooting else 0)

    @property
    def circumstances(self) -> dict[str, object]:
        """Whatever it changes from the defaults, besides who does what under which book."""
        return self.model_dump(exclude=_ESSENTIALS, exclude_defaults=True)

    def ignored(self) -> list[str]:
        """The keys that were given, but without any one of which the answer is the same."""
        answer, fields = self.answer(), type(self).model_fields
        keys = [*["target"] * (self.target is not None), *self.circumstances]
        without = {key: self.model_copy(update={key: fields[key].default}) for key in keys}
        return [key for key in keys if without[key].answer() == answer]

    def _reach_upward(self, actor: Fighter) -> float:
        """Downward there is no limit, since a flier comes down to attack."""
        thrown = self.action in (Action.SHOOT, Action.LASSO)
        return actor.weapon.ranges[-1] if thrown and actor.weapon.ranges else OUT_OF_REACH

    @property
    def approach(self) -> Approach:
        return Approach(self.aim == "mount", range=Range[self.range.upper()], light=self.light)

    def fighters(self) -> tuple[Fighter, Fighter | None]:
        """The actor and the target, as the rules see them."""
        usable = (
            weapon
            for weapon in self.actor.weapons
            if self.action is not Action.STRIKE or not weapon.kind.is_lance
        )
        actor = self._fighter(0, self.actor, next(usable, None), self.speed, self.altitude)
        actor.set, actor.charging = self.set, self.action is Action.CHARGE
        if steed := actor.mount:
            steed.turned = self.turn
            if actor.charging:
                steed.speed = steed.kind.movement
        if self.target is None or not self.action.has_target:
            return actor, None
        # He parries with a melee weapon if he has one.
        weapon = max(self.target.weapons, key=lambda each: each.kind.is_melee, default=None)
        target = self._fighter(2, self.target, weapon, self.target_speed, self.target_altitude)
        target.charging = self.set
        return actor, target

    def _fighter(
        self, body: int, troop: Troop, weapon: Weapon | None, speed: float, altitude: float
    ) -> Fighter:
        fighter = Fighter(
            body, troop, weapon or Weapon.named("dagger"), troop.hit_points, ground=self.ground
        )
        if kind := troop.mount:
            fighter.mount = Steed(body + 1, kind, kind.hit_points, speed, altitude=altitude)
        return fighter

    def _why_not_set(self, actor: Fighter, target: Fighter | None) -> Forbidden | None:
        if self.action is not Action.STRIKE:
            return Forbidden("A set weapon can only strike.")
        if target is None or target.mount is None:
            return Forbidden("A weapon is set against a charger, and only a rider can charge.")
        return why_not_set(actor)
