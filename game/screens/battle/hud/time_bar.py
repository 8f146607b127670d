"""Along the very bottom: the battle so far, marked with its big moments."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.clock import TICKS_PER_SECOND
from game.battle.vocabulary import NOBODY
from game.screens.battle.session import Session
from game.screens.keys import Command
from game.screens.numerals import clock
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Place, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BRONZE, DULL, FAINT, GOLD, IVORY, NIGHT, legible
from game.storage.moments import Moment, Turn
from game.view.palette import SIDE_COLOURS

HEIGHT = 28
_BUTTON = 24
_MARK = 18
_LEAST_SPAN = 60 * TICKS_PER_SECOND
_TURNS = {
    Turn.CHARGE: (Icon.CHARGE, "A charge strikes"),
    Turn.BOLTING: (Icon.HORSE, "A mount bolts"),
    Turn.ROPING: (Icon.LASSO, "A rope takes hold"),
    Turn.UNHORSING: (Icon.DISMOUNT, "A rider is unhorsed"),
    Turn.ARRIVAL: (Icon.GONFALON, "Reinforcements arrive"),
    Turn.ROUT: (Icon.ALERT, "A squad breaks"),
    Turn.OBJECTIVE: (Icon.FLAG, "An objective is settled"),
    Turn.END: (Icon.STAR, "The battle is decided"),
}
_GREATNESS = {turn: place for place, turn in enumerate(Turn)}
_BUTTONS = {
    Command.WATCH_AGAIN: (Icon.AGAIN, "The last five seconds, slowly."),
    Command.TO_THE_END: (Icon.END, "Go to the latest moment."),
    Command.MAKE_A_CLIP: (Icon.FILM, "Six seconds of this view, as a GIF."),
    Command.KEEP_THE_REPLAY: (Icon.BOOKMARK, "Name it, and it is never thrown away."),
}


class TimeBar:
    def __init__(self, session: Session, obey: Callable[[Command], None]) -> None:
        self._session = session
        self._obey = obey
        self._track = Rect(0, 0, 1, 1)
        self._span = range(1)

    def draw(self, canvas: Canvas) -> None:
        playback = self._session.playback
        bar = Rect(-2, canvas.rect.bottom - HEIGHT, canvas.rect.width + 4, HEIGHT + 2)
        canvas.panel(Plate.PANEL, bar)
        first, *others = _BUTTONS
        right = canvas.rect.right - 3 - len(others) * (_BUTTON + 2)
        self._button(canvas, first, 4, bar.top + 3)
        for n, command in enumerate(others):
            self._button(canvas, command, right + n * (_BUTTON + 2), bar.top + 3)
        length = Rect(right - 48, bar.top + 3, 44, _BUTTON)
        canvas.text(clock(playback.present.tick), FAINT, length, "centre")

        ticks = playback.recording.ticks
        to_come = not playback.is_replay and not playback.present.outcome
        self._span = range(ticks[0], max(ticks[-1], ticks[0] + (_LEAST_SPAN if to_come else 1)))
        self._track = Rect(_BUTTON + 18, bar.top + 12, length.left - _BUTTON - 28, 6)
        self._draw_track(canvas)
        grip = self._track.inflate(16, _BUTTON - 6)
        canvas.add(Control("timeline", grip, tip=self._tip, drag=self._scrub))
        for moment in self._clearest():
            self._draw_mark(canvas, moment)
        thumb = Rect(self._place_of(playback.frame.tick) - 2, bar.top + 4, 4, _BUTTON - 2)
        canvas.fill(NIGHT, thumb.inflate(2, 0))
        canvas.fill(IVORY, thumb)

    def _button(self, canvas: Canvas, command: Command, left: int, top: int) -> None:
        icon, detail = _BUTTONS[command]
        playback, keyboard = self._session.playback, self._session.app.keyboard
        tip = partial(explanation, command.caption, detail, keyboard.label(command))
        place = Rect(left, top, _BUTTON, _BUTTON)
        behind = playback.frame is not playback.present
        enabled = behind if command is Command.TO_THE_END else len(playback.recording.ticks) > 1
        click = partial(self._obey, command) if enabled else None
        widgets.icon_button(canvas, icon, Control(command, place, click, tip), enabled=enabled)

    def _draw_track(self, canvas: Canvas) -> None:
        """Gold up to what is shown, and bronze from there to the present."""
        playback, track = self._session.playback, self._track
        canvas.fill(NIGHT, track.inflate(2, 2))
        stretches = [(playback.present.tick, BRONZE), (playback.frame.tick, GOLD)]
        if not playback.is_replay and (commandable := playback.timeline.commandable):
            stretches.append((commandable.start, DULL))
        for tick, colour in stretches:
            canvas.fill(colour, track.move_to(width=self._place_of(tick) - track.left))

    def _clearest(self) -> list[Moment]:
        """The greatest moments that have room for their marks."""
        moments, taken, shown = self._session.playback.recording.moments, set[int](), []
        for moment in sorted(moments, key=lambda each: -_GREATNESS[each.turn]):
            if moment.tick >= self._span.start and (x := self._place_of(moment.tick)) not in taken:
                taken.update(range(x - _MARK, x + _MARK + 1))
                shown.append(moment)
        return shown

    def _draw_mark(self, canvas: Canvas, moment: Moment) -> None:
        session, (icon, words) = self._session, _TURNS[moment.turn]
        squad = None if moment.squad == NOBODY else session.playback.present.squads[moment.squad]
        rect = Rect(0, 0, _MARK, _MARK).move_to(centerx=self._place_of(moment.tick))
        rect.centery, name = self._track.centery, f"{moment.turn} at {moment.tick}"
        canvas.plate(Plate.BUTTON_LIT if canvas.hovered == name else Plate.WELL, rect)
        colour = legible(SIDE_COLOURS[squad.side]) if squad else GOLD
        canvas.icon(icon, rect.center, _MARK - 4, colour)

        def tip() -> list[Row]:
            who = f"{session.level.sides[squad.side].name}: {squad.name}" if squad else ""
            rows = explanation(words, who, clock(moment.tick))
            return [*rows, Row("Click to go to just before it.", ASIDE)]

        canvas.add(
            Control(name, rect, partial(session.hindsight.go_to, moment), tip, drag=self._scrub)
        )

    def _place_of(self, tick: int) -> int:
        share = max(0, tick - self._span.start) / len(self._span)
        return self._track.left + round(share * self._track.width)

    def _tick_at(self, place: Place) -> int:
        share = (place[0] - self._track.left) / self._track.width
        tick = self._span.start + round(max(0, share) * len(self._span))
        return min(tick, self._session.playback.present.tick)

    def _scrub(self, place: Place) -> None:
        self._session.hindsight.scrub(self._tick_at(place))

    def _tip(self) -> list[Row]:
        return explanation("Timeline", "Click or drag to see any moment again.")
