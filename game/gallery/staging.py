"""A scene as the viewer has set it up."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.content.level import Level
from game.content.roll_purposes import Purpose
from game.content.rulebook import Rulebook
from game.content.scene import Scene
from game.rules.joust import Choice, Point, Seat


class Address(NamedTuple):
    """Which roll: a body's `nth` for a purpose, from 0."""

    purpose: Purpose
    who: int
    nth: int


@dataclass(frozen=True)
class Staging:
    written: Level
    seed: int
    chosen: tuple[str, ...]
    """An option for each of the scene's choices."""
    by_hand: tuple[tuple[Address, tuple[int, ...]], ...] = ()
    free: bool = False
    """Whether the scene's deciding dice are left to chance."""
    compared: bool = False

    @classmethod
    def of(cls, level: Level, seed: int | None = None) -> Self:
        assert level.scene, "only a scene can be staged"
        usual = tuple(choice.usual for choice in level.scene.choices)
        return cls(level, level.seed if seed is None else seed, usual)

    @property
    def scene(self) -> Scene:
        assert self.written.scene
        return self.written.scene

    def level(self, book: Rulebook) -> Level:
        level = self.written.under(book)
        for choice, option in zip(self.scene.choices, self.chosen, strict=True):
            level = choice.options[option].made_to(level, choice.who)
        dice = (self.compared and self.scene.compared_dice) or self.scene.dice
        scene = self.scene.model_copy(update={"dice": () if self.free else dice})
        return level.model_copy(update={"scene": scene})

    def in_the_lists(self) -> tuple[Choice, Choice]:
        """The aim and the seat of the actor, and of the target."""
        return self._choice_of(self.scene.actor), self._choice_of(self.scene.target)

    def _choice_of(self, who: str | None) -> Choice:
        aim, seat = Point.HELM, Seat.UPRIGHT
        for choice, option in zip(self.scene.choices, self.chosen, strict=True):
            if choice.who == who:
                change = choice.options[option]
                aim, seat = Point(change.point or aim), Seat(change.seat or seat)
        return Choice(aim, seat)

    def reset(self) -> Self:
        return replace(self.of(self.written), compared=self.compared)

    def choosing(self, choice: int, option: str) -> Self:
        return replace(self, chosen=(*self.chosen[:choice], option, *self.chosen[choice + 1 :]))

    def rolled_again(self) -> Self:
        return replace(self, seed=self.seed + 1, by_hand=(), free=True)

    def setting(self, address: Address, faces: tuple[int, ...]) -> Self:
        return replace(self, by_hand=tuple((dict(self.by_hand) | {address: faces}).items()))
