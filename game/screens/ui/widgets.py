"""Buttons, boxes to tick, gauges and scrolling."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect

from game.screens.ui.canvas import Action, Canvas, Control, Place, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import flourish
from game.screens.ui.theme import (
    BODY,
    BRONZE,
    DULL,
    GOLD,
    IVORY,
    NIGHT,
    SMALL,
    TAG,
    TITLE,
    Face,
    Style,
    blend,
)
from game.view.palette import Colour

Tip = Callable[[], Sequence[Row]] | None
_LEAST_FOR_CAPITALS = 25


def button(
    canvas: Canvas,
    label: str,
    rect: Rect,
    click: Action | None,
    *,
    lit: bool = False,
    tip: Tip = None,
    name: str = "",
) -> None:
    """With no `click` it is disabled. `lit` marks the main choice, or the one in force."""
    face, colour = _back(canvas, Control(name or label, rect, click, tip), lit, click is not None)
    style = Style(Face.CAPITALS, max(13, min(20, rect.height * 2 // 5)), colour)
    if rect.height < _LEAST_FOR_CAPITALS:
        style = SMALL.coloured(colour)
    canvas.text(label, style, face.inflate(-10, 0), "centre")


def icon_button(
    canvas: Canvas,
    icon: Icon,
    control: Control,
    *,
    lit: bool = False,
    enabled: bool = True,
    key: str = "",
) -> None:
    face, colour = _back(canvas, control, lit, enabled)
    size = min(face.size) * 2 // 3
    nudge = 2 if key else 0
    canvas.icon(icon, (face.centerx + nudge, face.centery - nudge), size, colour)
    if key:
        corner = Rect(face.left + 3, face.bottom - 16, face.width - 6, 14)
        canvas.text(key, TAG.coloured(GOLD if enabled else DULL), corner)


def _back(canvas: Canvas, control: Control, lit: bool, enabled: bool) -> tuple[Rect, Colour]:
    """Draw a button's back, and return the place and colour for its face."""
    canvas.add(control)
    if not enabled:
        canvas.plate(Plate.BUTTON_OFF, control.rect)
        return control.rect, DULL
    hovered = canvas.hovered == control.name
    plain, bright = (Plate.CRIMSON, Plate.CRIMSON_LIT) if lit else (Plate.BUTTON, Plate.BUTTON_LIT)
    canvas.plate(bright if hovered else plain, control.rect)
    sunk = hovered and canvas.pressed == control.name
    return control.rect.move(0, sunk), IVORY


def tick_box(
    canvas: Canvas,
    label: str,
    rect: Rect,
    ticked: bool,
    click: Action,
    *,
    tip: Tip = None,
    style: Style = BODY,
) -> None:
    canvas.add(Control(label, rect, click, tip))
    box = Rect(rect.left, rect.centery - 10, 20, 20)
    canvas.plate(Plate.BUTTON_LIT if canvas.hovered == label else Plate.WELL, box)
    canvas.outline(BRONZE, box.inflate(-2, -2))
    if ticked:
        canvas.icon(Icon.TICK, box.center, 16, GOLD)
    canvas.text(label, style, Rect(box.right + 8, rect.top, rect.width - 28, rect.height))


def gauge(canvas: Canvas, rect: Rect, share: float, colour: Colour) -> None:
    canvas.fill(NIGHT, rect)
    track = rect.inflate(-2, -2)
    canvas.fill(blend(NIGHT, colour, 0.2), track)
    if share > 0:
        track.width = max(1, round(track.width * min(share, 1)))
        canvas.fill(colour, track)
        canvas.fill(blend(colour, IVORY, 0.35), track.move_to(height=1))


def dialogue(canvas: Canvas, title: str, size: tuple[int, int]) -> Rect:
    """A titled frame in the middle of the screen. Returns the room inside it."""
    frame = Rect((0, 0), size).move_to(center=canvas.rect.center)
    canvas.panel(Plate.FRAME, frame)
    canvas.text(title, TITLE, Rect(frame.left + 24, frame.top + 16, frame.width - 48, 42), "centre")
    flourish(canvas, (frame.centerx, frame.top + 64), min(420, frame.width - 80))
    return Rect(frame.left + 26, frame.top + 80, frame.width - 52, frame.height - 102)


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) // count
    return [Rect(rect.left + n * (width + gap), rect.top, width, rect.height) for n in range(count)]


class Scroller:
    """A window on something taller than itself."""

    BAR = 12
    """The width that the bar takes, at the right."""
    _NOTCH = 48

    def __init__(self, name: str) -> None:
        self._name = name
        self.offset = 0.0

    @contextmanager
    def window(self, canvas: Canvas, rect: Rect, height: int) -> Iterator[Rect]:
        """Yields where the whole content lies. Only what falls inside `rect` is drawn."""
        hidden = max(0, height - rect.height)
        self.offset = max(0, min(self.offset, hidden))
        if hidden:
            canvas.add(Control(self._name, rect, scroll=self._scroll))
        with canvas.clipped(rect):
            yield Rect(rect.left, rect.top - round(self.offset), rect.width - self.BAR, height)
        if hidden:
            scroll_bar(
                canvas,
                f"{self._name} bar",
                rect,
                (self.offset / hidden, rect.height / height),
                lambda share: setattr(self, "offset", share * hidden),
            )

    def _scroll(self, notches: float) -> None:
        self.offset -= notches * self._NOTCH


def scroll_bar(
    canvas: Canvas,
    name: str,
    beside: Rect,
    shares: tuple[float, float],
    move_to: Callable[[float], object],
) -> None:
    """`shares` are how far down the view is, and how much of the whole it shows."""
    along, shown = shares
    track = Rect(beside.right - 6, beside.top, 5, beside.height)
    thumb = track.move_to(height=max(20, round(track.height * shown)))
    travel = max(1, track.height - thumb.height)

    def drag(place: Place) -> None:
        move_to(max(0, min((place[1] - track.top - thumb.height / 2) / travel, 1)))

    canvas.veil(track, 90)
    canvas.fill(GOLD if canvas.hovered == name else BRONZE, thumb.move(0, along * travel))
    canvas.add(Control(name, track.inflate(8, 0), drag=drag))
