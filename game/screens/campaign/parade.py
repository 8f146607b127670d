"""A reckoning: a page of words, beside rows of riders and horses under their headings."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.campaign.camp import Camp
from game.campaign.company import Horse, Rider
from game.screens.campaign.tokens import draw_horse
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Canvas, Place, Row
from game.screens.ui.plates import Plate
from game.screens.ui.theme import ASIDE, LABEL, TAG

_TILE, _GAP, _ACROSS, _HEADING = (86, 58), 4, 6, 22
SIZE, PAGE = (940, 580), 320


class Group(NamedTuple):
    title: str
    who: Sequence[Rider | Horse]
    note: str = ""
    gone: bool = False

    @property
    def height(self) -> int:
        return _HEADING + _GAP + -(-len(self.who) // _ACROSS) * (_TILE[1] + _GAP)


class Parade:
    def __init__(self, camp: Camp, groups: Sequence[Group]) -> None:
        self._camp, self._groups = camp, [each for each in groups if each.who]
        self._scroller, self._page = widgets.Scroller("parade"), widgets.Scroller("page")

    def draw(self, canvas: Canvas, room: Rect, rows: Sequence[Row]) -> Place:
        """It leaves the foot of `room` for buttons. Returns the place for the page's emblem."""
        page = room.move_to(size=(PAGE, room.height - 54))
        canvas.plate(Plate.PARCHMENT, page)
        text = Rect(page.left + 22, page.top + 82, page.width - 32, page.height - 100)
        with self._page.window(canvas, text, prose.height(canvas, rows, text.width - 12)) as area:
            prose.write(canvas, rows, area)
        self._draw_groups(canvas, Rect(page.right + 16, page.top, 556, page.height))
        return page.centerx, page.top + 46

    def _draw_groups(self, canvas: Canvas, rect: Rect) -> None:
        with self._scroller.window(canvas, rect, sum(each.height for each in self._groups)) as area:
            line = area.move_to(height=_HEADING)
            for group in self._groups:
                canvas.text(group.title, LABEL._replace(size=15), line)
                canvas.text(group.note, ASIDE, line, "right")
                for n, one in enumerate(group.who):
                    row, column = divmod(n, _ACROSS)
                    tile = Rect(line.bottomleft, _TILE)
                    tile.move_ip(column * (tile.width + _GAP), row * (tile.height + _GAP))
                    self._draw_tile(canvas, one, tile, group.gone)
                line = line.move(0, group.height)

    def _draw_tile(self, canvas: Canvas, one: Rider | Horse, tile: Rect, gone: bool) -> None:
        if isinstance(one, Rider):
            draw_horse(canvas, one.horse, tile, self._camp.troop_of(one))
        else:
            draw_horse(canvas, one, tile)
        if gone:
            canvas.veil(tile, 120)
        canvas.text(one.name, TAG, tile.move_to(height=18, bottom=tile.bottom).inflate(-4, 0))
