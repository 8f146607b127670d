"""What a rule measures, drawn on the ground about a fighter and put into a few words."""

import math

import numpy as np
import pygame

from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.events import Happening
from game.battle.kernels.geometry import FRONT
from game.battle.systems.crowding import GRASP
from game.battle.vocabulary import FIRE_RADIUS
from game.content.field import PropKind
from game.content.scene import Diagram
from game.gallery.take import Take
from game.rules.situation import Fighter, Steed
from game.screens.battle.chalk import Chalk
from game.screens.rulings import sentence
from game.screens.ui.theme import BAD, GOLD, GOOD, IVORY
from game.view.camera import Camera, Floats
from game.view.palette import Colour

_BANDS = {"Short": GOOD, "Medium": GOLD, "Long": BAD}
_FRONT = math.acos(FRONT)
_WEDGE, _NEAR = 3.4, 5
_TINT = 84


class Figure:
    """One of a scene's two fighters, as he stands on the eve of the moment."""

    def __init__(self, take: Take, row: int) -> None:
        self.row, self.take, self.encounter = row, take, take.encounters[row]
        scene, subject, body = take.scene, self.encounter.subject, take.eve.bodies[row]
        self.diagrams = scene.actor_diagrams if row == take.actor else scene.target_diagrams
        self.fighter = subject if isinstance(subject, Fighter) else None
        self.steed = subject.mount if isinstance(subject, Fighter) else subject
        self.place = np.array([body["x"], body["y"]], float)
        self.heading = math.atan2(body["heading_y"], body["heading_x"])

    def fires(self) -> list[Floats]:
        props = self.take.level.field.props
        return [np.array(prop.at, float) for prop in props if prop.kind is PropKind.FIRE]

    def comrades(self) -> list[Floats]:
        """Where he stands, and those of his squad who are near him."""
        bodies = self.take.eve.bodies
        squad = bodies[bodies["squad"] == bodies["squad"][self.row]]
        places = np.column_stack([squad["x"], squad["y"]]).astype(float)
        return [place for place in places if math.dist(place, self.place) < _NEAR]

    def landmarks(self) -> list[Floats]:
        """Places on the ground that its diagrams need to have in view."""
        places = self.comrades()
        if Diagram.RUN_UP in self.diagrams:
            places.append(self.place - _towards(self.heading) * max(self.encounter.run_up - 1.6, 0))
        if Diagram.TURN in self.diagrams:
            places += [self.place + way * np.array([_WEDGE, _WEDGE]) for way in (-1, 1)]
        if Diagram.LIGHT in self.diagrams:
            places += sorted(self.fires(), key=lambda fire: math.dist(fire, self.place))[:1]
        return places

    def notes(self) -> list[str]:
        return [sentence(note) for each in self.diagrams if (note := self._note(each))]

    def _note(self, diagram: Diagram) -> str | None:
        of_the_man = self.fighter and self._of_the_man(diagram, self.fighter)
        return of_the_man or (self._of_the_mount(diagram, self.steed) if self.steed else None)

    def _of_the_man(self, diagram: Diagram, man: Fighter) -> str | None:
        weapon, distance = man.weapon, self.encounter.distance
        match diagram:
            case Diagram.WEAPON | Diagram.REACH:
                return f"{weapon.name}, {weapon.length:g} ft" if weapon.length else weapon.name
            case Diagram.FRONT if man.set:
                return "set to the front"
            case Diagram.SHIELD if man.troop.shield:
                return "shield on his left"
            case Diagram.RANGES if weapon.ranges:
                band = self.encounter.approach.range
                return f"{distance:.0f} m: {band.name.lower()} range, to {weapon.ranges[band]:g} m"
            case Diagram.CROWD:
                foes = self.encounter.foes
                return f"{foes} {'foe' if foes == 1 else 'foes'} about him"
            case Diagram.SIZE:
                return f"on a {man.mount.size.word} mount" if man.mount else man.size.word
            case Diagram.RIDING:
                return f"riding {man.troop.riding}" if man.troop.riding else "no riding skill"
            case Diagram.GROUND:
                return f"on {man.ground}"
        return None

    def _of_the_mount(self, diagram: Diagram, steed: Steed) -> str | None:
        kind, turning = steed.kind, self.take.book.turning_shot
        match diagram:
            case Diagram.RUN_UP:
                return f"needs a run-up of {self.encounter.run_up:.0f} m"
            case Diagram.TURN:
                limit = f"; the limit is {turning.degrees:g}°" if turning.in_force else ""
                return f"turned {abs(steed.turned):.0f}° in a second{limit}"
            case Diagram.SPEED if steed.speed:
                return f"at {steed.speed / kind.movement:.0%} of full speed"
            case Diagram.SPEED:
                return "standing"
            case Diagram.HEIGHT if steed.altitude:
                return f"{'hovering' if steed.hovering else 'flying'} {steed.altitude:.0f} m up"
            case Diagram.MOUNT:
                barding = f", {kind.barding} barding" if kind.barding else ""
                return f"{kind.name}{'' if kind.trained else ', untrained'}{barding}"
            case Diagram.HEALTH:
                return f"mount has {steed.hit_points} of {kind.hit_points} hit points"
            case Diagram.WORTH:
                return f"worth {kind.value:,} gold"
        return None


class Draughtsman:
    def __init__(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        self._surface, self._camera, self._scale = surface, camera, scale
        self._chalk = Chalk(surface, camera, scale)
        self.labels: list[tuple[str, tuple[float, float]]] = []
        """Words that belong at a pixel."""

    def draw(self, figure: Figure, tick: float, *, at_the_moment: bool) -> None:
        """A run-up and the places of shots show throughout; the rest, only at the moment."""
        for diagram in figure.diagrams:
            if diagram is Diagram.RUN_UP and figure.encounter.run_up:
                self._run_up(figure)
            elif diagram is Diagram.SHOTS:
                self._shots(figure, tick)
            elif at_the_moment:
                self._about(figure, diagram)

    def _about(self, figure: Figure, diagram: Diagram) -> None:
        place, heading, man, steed = figure.place, figure.heading, figure.fighter, figure.steed
        match diagram:
            case Diagram.REACH:
                self._wedge(place, figure.encounter.reach, heading, _FRONT / 2, GOLD)
            case Diagram.FRONT:
                self._wedge(place, max(figure.encounter.reach, _WEDGE), heading, _FRONT, GOLD)
            case Diagram.SHIELD:
                for way, name, colour in ((-1, "Shield side", GOOD), (1, "Open side", BAD)):
                    side = heading + way * math.pi / 2
                    self._wedge(place, _WEDGE + 1, side, math.pi / 2 - _FRONT, colour)
                    self._label(name, place + _towards(side) * (_WEDGE + 2.2))
            case Diagram.CROWD:
                radius = GRASP + figure.take.eve.bodies["radius"][figure.row]
                self._wedge(place, radius, 0, math.pi, GOLD)
            case Diagram.RANGES if man and man.weapon.ranges:
                self._ranges(figure, man.weapon.ranges)
            case Diagram.LIGHT:
                for fire in figure.fires():
                    self._chalk.border(_arc(fire, FIRE_RADIUS, 0, math.pi), GOLD)
                    self._label("Edge of the light", fire + _towards(heading - 0.3) * FIRE_RADIUS)
            case Diagram.TURN if steed:
                self._turn(figure)
            case Diagram.HEIGHT if steed and steed.altitude:
                x, y = map(float, place)
                ends = [self._camera.to_screen(x, y, z) for z in (0, steed.altitude)]
                pygame.draw.lines(self._surface, IVORY, False, ends, round(2 * self._scale))
                self._wedge(place, 0.6, 0, math.pi, IVORY)

    def _ranges(self, figure: Figure, ends: tuple[float, ...]) -> None:
        """The line of the shot has the colour of its band."""
        take, place = figure.take, figure.place
        other = take.eve.bodies[take.target if figure.row == take.actor else take.actor]
        way = math.atan2(other["y"] - place[1], other["x"] - place[0])
        for colour, end in zip(_BANDS.values(), ends, strict=True):
            self._chalk.border(_arc(place, end, 0, math.pi), colour)
            self._label(f"{end:g} m", place + _towards(way + 0.25) * end)
        name, colour = list(_BANDS.items())[figure.encounter.approach.range]
        line = _towards(way) * (figure.encounter.distance - 0.8)
        self._chalk.arrow([place, place + line], colour, 3)
        self._label(f"{name} range", place + line * 0.6 - (0, 1.4))

    def _run_up(self, figure: Figure) -> None:
        ahead, metres = _towards(figure.heading), figure.encounter.run_up
        start, across = figure.place - ahead * metres, ahead[::-1] * (-1.4, 1.4)
        self._tint([start - across, start + across, figure.place + across, figure.place - across])
        self._chalk.arrow([start, figure.place - ahead * 1.6], GOLD, 4)
        self._label(f"Run-up: {metres:.0f} m", (start + figure.place) / 2 - (0, 2.2))

    def _turn(self, figure: Figure) -> None:
        take, place = figure.take, figure.place
        frames = take.frames[max(take.eve.tick - TICKS_PER_SECOND, 0) : take.eve.tick + 1]
        then, limit = frames[0].bodies[figure.row], take.book.turning_shot
        before = math.atan2(then["heading_y"], then["heading_x"])
        spread = math.radians(limit.degrees) if limit.in_force else math.pi
        self._wedge(place, 2 * _WEDGE, before, spread, GOOD)
        self._label("May shoot", place + _towards(before) * 1.4 * _WEDGE)
        track = [(f.bodies["x"][figure.row], f.bodies["y"][figure.row]) for f in frames]
        self._chalk.trail(track, IVORY)
        self._chalk.arrow([place, place + _towards(figure.heading) * 2 * _WEDGE], GOLD, 4)

    def _shots(self, figure: Figure, tick: float) -> None:
        take = figure.take
        ticks = [e.tick for e in take.events if e.what is Happening.SHOT and e.actor == figure.row]
        for number, loosed in enumerate(each for each in ticks if each <= take.end):
            body = take.frames[loosed].bodies[figure.row]
            place = np.array([body["x"], body["y"]], float)
            self._wedge(place, 0.7, 0, math.pi, GOLD if loosed <= tick + 1 else IVORY)
            words = f"Shot {number + 1}: {(loosed - ticks[0]) * TICK:g} s"
            self._label(words, place - (0, 6.4 + 1.2 * (number % 3)))

    def _wedge(self, at: Floats, radius: float, way: float, spread: float, colour: Colour) -> None:
        rim = _arc(at, radius, way, spread)
        self._tint([*rim, at, rim[0]] if spread < math.pi else list(rim), colour)

    def _tint(self, outline: list[Floats], colour: Colour = GOLD) -> None:
        corners = np.column_stack(self._camera.to_screen(*np.array(outline).T))
        box = pygame.Rect(corners.min(0).tolist(), np.ptp(corners, axis=0).tolist()).inflate(4, 4)
        box = box.clip(self._surface.get_rect())
        wash = pygame.Surface(box.size, pygame.SRCALPHA)
        pygame.draw.polygon(wash, (*colour, _TINT), (corners - box.topleft).tolist())
        self._surface.blit(wash, box)
        self._chalk.border([*outline, outline[0]], colour)

    def _label(self, words: str, place: Floats) -> None:
        self.labels.append((words, self._camera.to_screen(float(place[0]), float(place[1]))))


def _towards(angle: float) -> Floats:
    return np.array([math.cos(angle), math.sin(angle)])


def _arc(centre: Floats, radius: float, way: float, spread: float) -> Floats:
    angles = np.linspace(way - spread, way + spread, 96)
    return np.asarray(centre + radius * np.column_stack([np.cos(angles), np.sin(angles)]))
