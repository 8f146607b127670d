"""What makes a level a scene of the rules gallery."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, WithJsonSchema, field_validator

from game.content.labels import SquadName
from game.content.model import Model, Name, Number, Prose, Whole
from game.content.problems import Problem, refusal, unknown
from game.content.roll_purposes import Purpose
from game.content.rulebook import Rulebook
from game.content.spelling import Word, fold
from game.content.squad import Squad
from game.content.variations import Choice

MOST_IN_A_SCENE = 100
MOST_BOOKS = 4
"""That can be shown side by side."""
_RULE_ID = WithJsonSchema({"anyOf": [{"enum": Rulebook.rule_ids()}, {"type": "string"}]})


class Moment(Word):
    """What decides a scene."""

    # The actor does these to the target.
    STRIKE = "strike"
    FIRST_STRIKE = "first-strike"
    MOUNT_ATTACK = "mount-attack"
    CHARGE = "charge"
    TRAMPLE = "trample"
    KNOCKDOWN = "knockdown"
    CHARGE_SHOCK = "charge-shock"
    SHOOT = "shoot"
    SHOT_LANDS = "shot-lands"
    LASSO = "lasso"
    TACKLE = "tackle"
    CLING = "cling"
    PULL_DOWN = "pull-down"
    SWARM = "swarm"
    MOUNT = "mount"
    JOUST = "joust"
    # These befall the actor.
    COMMAND = "command"
    DISENGAGE = "disengage"
    STARTLE = "startle"
    BOLT = "bolt"
    BUCK = "buck"
    FALTER = "falter"
    BALK = "balk"
    MORALE = "morale"
    STAKES = "stakes"
    TRAP = "trap"

    @property
    def has_target(self) -> bool:
        moments = list(Moment)
        return moments.index(self) < moments.index(Moment.COMMAND)


class Measure(Word):
    """A bar of the chart: a chance, or from `target-damage` on a mean."""

    HIT = "hit"
    STRAY = "stray"
    SLAYS = "slays"
    TARGET_FALLS = "target-falls"
    ACTOR_FALLS = "actor-falls"
    CLINGING = "clinging"
    HELD = "held"
    PINNED = "pinned"
    LANCE_BREAKS = "lance-breaks"
    MOUNT_BOLTS = "mount-bolts"
    REFUSES = "refuses"
    SEIZES = "seizes"
    SENSELESS = "senseless"
    GOODS_BREAK = "goods-break"
    TARGET_DAMAGE = "target-damage"
    ACTOR_DAMAGE = "actor-damage"
    TARGET_MOUNT_DAMAGE = "target-mount-damage"
    ACTOR_MOUNT_DAMAGE = "actor-mount-damage"
    ROUNDS_DOWN = "rounds-down"
    SHOTS = "shots"
    GOLD = "gold"

    @property
    def is_chance(self) -> bool:
        measures = list(Measure)
        return measures.index(self) < measures.index(Measure.TARGET_DAMAGE)


class Diagram(Word):
    """Something drawn on the ground about a fighter, or written beneath him."""

    RUN_UP = "run-up"
    REACH = "reach"
    FRONT = "front"
    SHIELD = "shield"
    TURN = "turn"
    RANGES = "ranges"
    SHOTS = "shots"
    SPEED = "speed"
    HEIGHT = "height"
    CROWD = "crowd"
    LIGHT = "light"
    WEAPON = "weapon"
    SIZE = "size"
    RIDING = "riding"
    MOUNT = "mount"
    HEALTH = "health"
    GROUND = "ground"
    WORTH = "worth"


class StagedDie(Model):
    """A roll that is not left to chance. The gallery says so on the screen."""

    roll: Purpose
    """What it is for, as the log calls it."""
    who: SquadName | None = None
    """The id of the squad whose fighters and mounts roll it; by default, everybody."""
    faces: tuple[Annotated[Whole, Field(ge=1, le=100)], ...] = Field(min_length=1, max_length=20)
    """One for each die, with the last repeated. A face that a die lacks counts as its highest."""
    times: Annotated[Whole, Field(ge=1, le=1000)] = 1000
    """How many of each body's rolls it decides, before the next entry or chance takes over."""


class Scene(Model):
    """Makes a level a scene of the [rules gallery](gallery.md)."""

    rule: Annotated[Name, _RULE_ID]
    """The id of the rule that it shows."""
    caption: Prose = ""
    """What is going on, in a sentence. A trigger's `say` replaces it from when that fires."""
    actor: SquadName
    """The id of the squad that acts at the deciding moment, or that it befalls."""
    target: SquadName | None = None
    """The id of the squad or herd that it acts on."""
    moment: Moment | None = None
    """Time stops the first time that this happens. With none, it stops half way through."""
    seconds: Annotated[Number, Field(ge=1, le=60)] = 10
    """When the battle ends, in a draw if nobody has won."""
    lingers: Annotated[Number, Field(ge=0, le=20)] = 2.5
    """The seconds that are shown after the moment."""
    set_up: tuple[StagedDie, ...] = Field(default=(), max_length=20)
    """Staged dice that bring the moment about."""
    dice: tuple[StagedDie, ...] = Field(default=(), max_length=20)
    """Staged dice that decide it. The viewer's `Roll again` frees these."""
    compared_dice: tuple[StagedDie, ...] = Field(default=(), max_length=20)
    """In place of `dice` when books are side by side, to bring out where they differ."""
    odds: tuple[Measure, ...] = Field(default=(Measure.HIT,), min_length=1, max_length=4)
    """The bars of the chart."""
    choices: tuple[Choice, ...] = Field(default=(), max_length=3)
    """What the viewer may change. They are applied in this order."""
    actor_diagrams: tuple[Diagram, ...] = Field(default=(), max_length=3)
    """What is drawn about the actor."""
    target_diagrams: tuple[Diagram, ...] = Field(default=(), max_length=3)
    """What is drawn about the target."""

    @field_validator("rule")
    @classmethod
    def _is_a_rule(cls, written: str) -> str:
        rules = {fold(rule): rule for rule in Rulebook.rule_ids()}
        if fold(written) not in rules:
            raise refusal(unknown("rule", written, rules.values()))
        return rules[fold(written)]

    def problems_with(self, squads: Sequence[Squad]) -> list[Problem]:
        """What is wrong with staging it among these squads."""
        herds = {squad.id for squad in squads if squad.troop is None} - {None}
        problems = []
        if self.actor in herds:
            problems.append(Problem("the actor must be a squad of fighters", ("actor",)))
        if any(squad.reserve and squad.id == self.actor for squad in squads):
            problems.append(Problem("the actor cannot be in `reserve`", ("actor",)))
        if self.target in herds and self.moment not in (None, Moment.MOUNT, Moment.LASSO):
            problems.append(Problem(f"a herd is no target for `{self.moment}`", ("target",)))
        if not self.target and self.moment and self.moment.has_target:
            problems.append(Problem(f"`{self.moment}` needs a `target`", ("moment",)))
        if not self.target and self.target_diagrams:
            problems.append(Problem("these need a `target`", ("target_diagrams",)))
        if sum(squad.count for squad in squads) > MOST_IN_A_SCENE:
            problems.append(Problem(f"a scene may have at most {MOST_IN_A_SCENE} fighters"))
        return problems
