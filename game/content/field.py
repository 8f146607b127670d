"""The field of battle, as a level describes it."""

from contextlib import suppress
from itertools import pairwise
from math import fsum, prod
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from game.content.bearings import Degrees, unit_vector
from game.content.model import Exactly, Model, Number
from game.content.problems import Problem, missing, one_of, refusal
from game.content.spelling import Word, fold
from game.content.terrain import Terrain

if TYPE_CHECKING:
    from game.content.shapes import Shape

LONGEST_SIDE = 2000
MOST_DETAIL = 200_000_000
"""A bound on the work of surveying: square metres spanned times edges, over all features."""
_OVERHEAD = 50
"""Metres added to each span, since even a tiny feature takes some work."""

Coordinate = Annotated[Number, Field(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
Point = Annotated[tuple[Coordinate, Coordinate], Exactly("[x, y]")]
Extent = Annotated[Number, Field(ge=10, le=LONGEST_SIDE)]
Breadth = Annotated[Number, Field(gt=0, le=LONGEST_SIDE)]


class Season(Word):
    SUMMER = "summer"
    STEPPE = "steppe"
    SNOW = "snow"
    CAVERN = "cavern"


class Light(Word):
    LIT = "lit"
    DIM = "dim"
    DARK = "dark"


class PropKind(Word):
    FIRE = "fire"
    TENT = "tent"
    BAGGAGE = "baggage"
    WAGON = "wagon"
    COTTAGE = "cottage"
    HAYSTACK = "haystack"
    WELL = "well"
    FENCE = "fence"
    TILT = "tilt"
    STAND = "stand"
    BANNER = "banner"


_PASSABLE = (PropKind.FIRE, PropKind.TENT, PropKind.BAGGAGE, PropKind.BANNER)
RUNNING = (PropKind.FENCE, PropKind.TILT)
TURNING = (PropKind.WAGON, PropKind.COTTAGE, PropKind.STAND)
_FOOTPRINTS = {
    PropKind.TENT: (3.2, 3.2),
    PropKind.WAGON: (3.2, 1.8),
    PropKind.COTTAGE: (4, 6),
    PropKind.HAYSTACK: (2.4, 2.4),
    PropKind.STAND: (3.5, 8),
}
"""Metres from back to front, and from side to side."""
_SMALL_FOOTPRINT = (1.5, 1.5)


class Prop(Model):
    """A thing on the field. All but a fire, a tent, baggage and a banner are as solid as a wall."""

    kind: PropKind
    """A fire gives light, and riders fetch new lances from baggage. The rest are for show."""
    at: Point
    """Where it stands, or where a fence or a tilt (the barrier for a joust) begins."""
    to: Point | None = None
    """Where a fence or a tilt ends."""
    facing: Degrees = 180
    """The compass bearing of the front of a wagon, a cottage or a stand."""

    @property
    def is_solid(self) -> bool:
        return self.kind not in _PASSABLE

    @property
    def shape(self) -> "Shape":
        """The ground that it covers."""
        from game.content.shapes import Line, Polygon

        if self.to:
            return Line((self.at, self.to), 0.5)
        (x, y), (east, south) = self.at, unit_vector(self.facing % 360)
        depth, width = _FOOTPRINTS.get(self.kind, _SMALL_FOOTPRINT)
        corners = ((depth, width), (depth, -width), (-depth, -width), (-depth, width))
        return Polygon(
            tuple(
                (x + (east * ahead - south * aside) / 2, y + (south * ahead + east * aside) / 2)
                for ahead, aside in corners
            )
        )

    @model_validator(mode="after")
    def _has_an_end_if_it_runs(self) -> Self:
        if self.kind in RUNNING and not self.to:
            raise refusal(missing("to"))
        if self.to and self.kind not in RUNNING:
            raise refusal(Problem("only a `fence` or a `tilt` has a `to`", ("to",)))
        return self


class Area(Model):
    """A line, circle or polygon."""

    line: Annotated[tuple[Point, ...], Field(min_length=2, max_length=1000)] | None = None
    """The points of a path. Give its `width` too."""
    width: Breadth | None = None
    """The width of a `line`, in metres."""
    circle: Point | None = None
    """The centre of a circle. Give its `radius` too."""
    radius: Breadth | None = None
    """The radius of a `circle`, in metres."""
    polygon: Annotated[tuple[Point, ...], Field(min_length=3, max_length=1000)] | None = None
    """The corners of an area, in order."""

    @property
    def shape(self) -> "Shape":
        # Shapes need NumPy, which commands that only read definitions should not wait for.
        from game.content.shapes import Circle, Line, Polygon

        if self.line and self.width:
            return Line(self.line, self.width)
        if self.circle and self.radius:
            return Circle(self.circle, self.radius)
        assert self.polygon
        return Polygon(self.polygon)

    @property
    def middle(self) -> tuple[float, float]:
        """The centre of a circle, the mean of a polygon's corners, or halfway along a line."""
        if self.circle:
            return self.circle
        xs, ys = zip(*(self.polygon or _middle_stretch(self.line or ())), strict=True)
        return fsum(xs) / len(xs), fsum(ys) / len(ys)

    @classmethod
    def problems_with_keys(cls, given: set[str]) -> list[Problem]:
        problems = one_of("a shape", given, "line", "circle", "polygon")
        for shape, measure in (("line", "width"), ("circle", "radius")):
            if shape in given and measure not in given:
                problems.append(missing(measure))
            elif measure in given and given & {"line", "circle", "polygon"} and shape not in given:
                problems.append(Problem(f"only a `{shape}` has a `{measure}`", (measure,)))
        return problems


def _middle_stretch(line: tuple[Point, ...]) -> tuple[Point, ...]:
    return line[(len(line) - 1) // 2 : len(line) // 2 + 1]


class Feature(Area):
    """A patch of `terrain`, or a hill of some `height`, shaped as a line, circle or polygon."""

    terrain: Terrain | None = None
    """What covers it. A `stream` can be forded; `water` and `wall` cannot be crossed."""
    height: Annotated[Number, Field(gt=0, le=200)] | None = None
    """In place of `terrain`: the height of a hill, in metres."""

    @property
    def parts(self) -> list["Shape"]:
        """Shapes that together make this one, each with bounds as tight as may be."""
        from game.content.shapes import Line

        if self.terrain and self.line and self.width:
            return [Line(segment, self.width) for segment in pairwise(self.line)]
        return [self.shape]

    @field_validator("terrain", mode="before")
    @classmethod
    def _is_no_hill(cls, terrain: object) -> object:
        if fold(str(terrain)) in ("hill", "hills"):
            raise refusal(Problem("for a hill, give a `height` in metres in place of `terrain`"))
        return terrain

    @classmethod
    def problems_with_keys(cls, given: set[str]) -> list[Problem]:
        problems = one_of("a feature", given, "terrain", "height", mend="lay one over another")
        return problems + super().problems_with_keys(given)


class Battlefield(Model):
    """The ground that is fought over. x runs east and y south from the north-west corner."""

    size: Annotated[tuple[Extent, Extent], Exactly("[width, height]")]
    """From west to east and from north to south, in metres."""
    ground: Terrain = Terrain.GRASS
    """The terrain wherever no feature lies."""
    season: Season = Season.SUMMER
    """How the ground is painted. It changes no rule."""
    light: Light = Light.LIT
    """The light away from fires and torches. Horses will not move in the dark."""
    features: tuple[Feature, ...] = Field(default=(), max_length=5000)
    """Terrain and hills. Later features lie on top of earlier ones."""
    props: tuple[Prop, ...] = Field(default=(), max_length=1000)
    """Fires, tents, buildings, fences and the like."""

    @classmethod
    def salvage(cls, written: object) -> Self | None:
        """The field; or if it is faulty, a bare one of its size; or None if that is faulty too."""
        with suppress(ValidationError):
            return cls.model_validate(written)
        keys = written if isinstance(written, dict) else {}
        with suppress(ValidationError):
            return cls.model_validate({key: keys[key] for key in keys if fold(key) == "size"})
        return None

    def problems_at(self, point: Point, *steps: str | int) -> list[Problem]:
        """The problem, if there is one, that `point` is off the field."""
        (x, y), (width, height) = point, self.size
        if 0 <= x <= width and 0 <= y <= height:
            return []
        mend = f"keep x from 0 to {width:g} and y from 0 to {height:g}"
        return [Problem(f"[{x:g}, {y:g}] is off the field; {mend}", steps)]

    def detail_of(self, shape: "Shape") -> float:
        """Its share of MOST_DETAIL."""
        area = prod(max(span, 0) + _OVERHEAD for span in self._span(shape))
        return area * (len(shape.spine) - 1)

    def _span(self, shape: "Shape") -> tuple[float, float]:
        """How far across and down the field a shape's bounds reach; negative if they miss it."""
        left, top, right, bottom = shape.bounds
        return min(right, self.size[0]) - max(left, 0), min(bottom, self.size[1]) - max(top, 0)

    @model_validator(mode="after")
    def _holds_its_contents(self) -> Self:
        problems, detail = [], 0.0
        for index, prop in enumerate(self.props):
            problems += self.problems_at(prop.at, "props", index, "at")
            if prop.to:
                problems += self.problems_at(prop.to, "props", index, "to")
                detail += self.detail_of(prop.shape)
        for index, feature in enumerate(self.features):
            if min(self._span(feature.shape)) < 0:
                message = "this feature lies wholly off the field; move it or take it out"
                problems.append(Problem(message, ("features", index)))
            detail += sum(map(self.detail_of, feature.parts))
        if not problems and detail > MOST_DETAIL:
            message = "the features are too intricate; use fewer, or give large ones fewer points"
            problems.append(Problem(message, ("features",)))
        if problems:
            raise refusal(*problems)
        return self
