"""Choosing one of several things in little room."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.ai.skill import Skill
from game.screens.ui import widgets
from game.screens.ui.canvas import Action, Canvas, Control
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import STRONG

T = TypeVar("T")


def stepper(
    canvas: Canvas,
    name: str,
    rect: Rect,
    text: str,
    steps: tuple[Action | None, Action | None],
    tip: widgets.Tip = None,
    icons: tuple[Icon, Icon] = (Icon.BEFORE, Icon.AFTER),
) -> None:
    """A value between two buttons, which are called "NAME down" and "NAME up"."""
    canvas.plate(Plate.WELL, rect)
    canvas.add(Control(name, rect, tip=tip))
    canvas.text(text, STRONG, rect.inflate(-2 * rect.height - 4, 0), "centre")
    end = rect.move_to(width=rect.height)
    ends = (end, end.move_to(right=rect.right))
    for way, icon, step, place in zip(("down", "up"), icons, steps, ends, strict=True):
        widgets.icon_button(canvas, icon, Control(f"{name} {way}", place, step), enabled=bool(step))


def wheel(
    canvas: Canvas,
    name: str,
    rect: Rect,
    choices: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object] | None,
    tip: widgets.Tip = None,
) -> None:
    """Steps round some choices, each with its label. With no `choose` it is locked."""
    keys = list(choices)
    back, on = (keys[(keys.index(chosen) + step) % len(keys)] for step in (-1, 1))
    steps = (partial(choose, back), partial(choose, on)) if choose else (None, None)
    stepper(canvas, name, rect, choices[chosen], steps, tip)


def skills(canvas: Canvas, rect: Rect, chosen: Skill, choose: Callable[[Skill], object]) -> None:
    """How well the computer plays."""
    labels = {skill: skill.capitalize() for skill in Skill}
    tip = partial(explanation, "The computer’s skill", "Its tactics change, never its dice.")
    row_of(canvas, "enemy", rect, labels, chosen, choose, tip)


def row_of(
    canvas: Canvas,
    name: str,
    rect: Rect,
    choices: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    tip: widgets.Tip = None,
) -> None:
    """A button for each choice, called "NAME LABEL"."""
    places = widgets.columns(rect, len(choices), 4)
    for (choice, label), place in zip(choices.items(), places, strict=True):
        click, lit = partial(choose, choice), choice == chosen
        widgets.button(canvas, label, place, click, lit=lit, tip=tip, name=f"{name} {label}")
