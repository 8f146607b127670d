"""How a showing fills the screen: beside the viewer's controls, or alone and in large type."""

from collections.abc import Callable

from pygame import Rect

from game.content.rulebook import Rulebook
from game.gallery.showing import Showing
from game.gallery.take import Take
from game.screens.gallery import chart, controls
from game.screens.gallery.cards import SetDie
from game.screens.gallery.comparison import Comparison
from game.screens.gallery.magnifying import magnified
from game.screens.gallery.slide import draw_slide
from game.screens.gallery.stage import Stage
from game.screens.ui.canvas import Canvas
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, BODY, NIGHT, TITLE, Face

GAP = 6
_SLIDE = (1024, 600)
"""A presentation is laid out in at least this many units, however large the screen."""
_SIDE, _CHOICES_IN_LINES = 276, 370
_CAPTION = BODY._replace(face=Face.ITALIC, size=20)


class Layout:
    def __init__(
        self,
        showing: Showing,
        set_die: SetDie | None = None,
        choose: Callable[[Rulebook], object] = lambda _: None,
        *,
        still: bool = False,
    ) -> None:
        """With `still`, the camera may cut but never pans."""
        self._still = still
        self._showing, self._set_die, self._choose = showing, set_die, choose
        self._stages: dict[Take, Stage] = {}
        self._comparison = Comparison(showing, [], set_die)

    def draw_bench(self, canvas: Canvas, room: Rect) -> Rect:
        """With the choices and the odds. Returns the room that is left beside them."""
        showing, choices = self._showing, len(self._showing.staging.scene.choices)
        if len(showing.books) > 1:
            height = max(chart.table_height(showing), choices * controls.CHOICE_IN_A_LINE + 12)
            foot = room.move_to(height=height if height > 12 else 0, bottom=room.bottom)
            side = foot.move_to(width=_CHOICES_IN_LINES * bool(choices), right=foot.right)
            self._compare(canvas, room, foot.move_to(width=foot.width - side.width - GAP))
            if choices:
                canvas.plate(Plate.PANEL, side)
                area = side.inflate(-20, choices * controls.CHOICE_IN_A_LINE - 4 - side.height)
                controls.draw_choices(canvas, area, showing, controls.CHOICE_IN_A_LINE)
            return Rect(side.topleft, (0, 0))
        side = room.move_to(width=_SIDE, right=room.right)
        slide = room.move_to(width=room.width - _SIDE - GAP)
        draw_slide(canvas, slide, showing, self._current_stages()[0], self._set_die)
        canvas.plate(Plate.PANEL, side)
        area = side.inflate(-24, -20)
        controls.draw_choices(canvas, area, showing, controls.CHOICE)
        used = choices * controls.CHOICE + 10 * bool(choices)
        if bars := chart.bars_height(showing):
            chart.draw_bars(canvas, area.move(0, used), showing)
        used += bars
        below = area.move_to(top=area.top + used, height=area.height - used)
        used = chart.draw_books(canvas, below, showing, self._choose)
        return below.move_to(top=below.top + used, height=below.height - used)

    def present(self, canvas: Canvas, hint: str = "") -> None:
        showing, whole = self._showing, canvas.rect
        canvas.surface.fill(NIGHT)
        factor = min(whole.width / _SLIDE[0], whole.height / _SLIDE[1])
        with magnified(canvas, whole, factor) as (large, screen):
            head = Rect(14, 2, screen.width - 28, 42)
            large.text(showing.staging.written.name, TITLE, head, "left" if hint else "centre")
            large.text(hint, ASIDE, head, "right")
            room = Rect(GAP, head.bottom, screen.width - 2 * GAP, screen.height - head.bottom - 26)
            if len(showing.books) > 1:
                foot = room.move_to(height=chart.table_height(showing), bottom=room.bottom)
                self._compare(large, room, foot)
            else:
                draw_slide(large, room, showing, self._current_stages()[0], self._set_die)
            controls.draw_progress(large, Rect(GAP, room.bottom + 9, room.width, 8), showing)

    def _compare(self, canvas: Canvas, room: Rect, table: Rect) -> None:
        showing, stages = self._showing, self._current_stages()
        caption = room.move_to(height=26)
        canvas.text(stages[0].narration.caption(showing.tick), _CAPTION, caption, "centre")
        panes = room.move_to(top=caption.bottom + 2, height=table.top - caption.bottom - GAP - 2)
        if self._comparison.stages != stages:
            self._comparison = Comparison(showing, stages, self._set_die)
        self._comparison.draw(canvas, panes)
        if chart.table_height(showing):
            chart.draw_table(canvas, table, showing, self._choose)

    def _current_stages(self) -> list[Stage]:
        takes = self._showing.takes
        self._stages = {take: self._stages.get(take) or Stage(take, self._still) for take in takes}
        return list(self._stages.values())
