"""The editor's panel: the tools, and the page of whatever is selected."""

from functools import partial

from pygame import Rect

from game.content.model import LONGEST_NAME
from game.content.problems import Steps
from game.content.raw_json import as_flag, lookup, members
from game.editing import filling, inheritance
from game.editing.forms import Entry, page_of
from game.editing.placing import Tool
from game.editing.titles import caption, in_brief, is_named, nearest_page, title
from game.screens.editor import palette
from game.screens.editor.desk import PANEL, TOP_BAR, Desk, Typing
from game.screens.editor.entries import ROW, EntryRow
from game.screens.editor.menu import Choice, Menu
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BRONZE, HEADING
from game.screens.ui.typist import Typist


class Panel:
    def __init__(self, desk: Desk, take: dict[Tool, Action]) -> None:
        self._desk, self._take = desk, take
        self._list = widgets.Scroller("page")
        self._showing: object = None
        self.height = 0
        """Of what scrolls, as it was last drawn."""

    def draw(self, canvas: Canvas) -> None:
        desk = self._desk
        frame = Rect(canvas.rect.right - PANEL, TOP_BAR, PANEL, canvas.rect.height - TOP_BAR)
        canvas.panel(Plate.PANEL, frame.inflate(2, 2).move(1, 0))
        room = Rect(frame.left + 12, frame.top + 8, frame.width - 24, 42)
        palette.draw_tools(canvas, desk, room, self._take)
        window = Rect(room.left, room.bottom + 8, room.width + 10, frame.bottom - room.bottom - 14)
        if self._showing != (showing := (desk.selected, desk.toolbox.tool)):
            self._showing, self._list.offset = showing, 0
        with self._list.window(canvas, window, self.height) as area:
            bottom = palette.draw_palette(canvas, desk, area)
            if desk.toolbox.tool is Tool.SELECT:
                bottom = self._draw_page(canvas, self._draw_tabs(canvas, area))
            elif desk.part.points:
                bottom = self._draw_page(canvas, area.move_to(top=bottom))
            self.height = bottom - area.top

    def _draw_tabs(self, canvas: Canvas, area: Rect) -> Rect:
        sides = dict(members(self._desk.draft.data, "sides"))
        own = max(sides, key=lambda steps: as_flag(lookup(sides[steps], "player")), default=())
        tabs: dict[str, Steps] = {"Level": (), "Field": ("field",), "Objectives": own}
        row = area.move_to(height=24)
        for (label, steps), rect in zip(tabs.items(), widgets.columns(row, 3, 3), strict=True):
            go = partial(self._desk.select, steps)
            widgets.button(canvas, label, rect, go, lit=steps == self._desk.selected)
        return area.move_to(top=row.bottom + 8)

    def _draw_page(self, canvas: Canvas, area: Rect) -> int:
        desk, row = self._desk, area.move_to(height=ROW - 1)
        if desk.selected not in ((), ("field",)):
            canvas.fill(BRONZE, row.move_to(top=row.top - 2, height=1))
            row.top = self._draw_heading(canvas, row.move(0, 4)) + 6
        if ruling := self._ruling:
            rows = [Row(ruling, ASIDE)]
            prose.write(canvas, rows, row.move_to(height=area.height))
            row.top += prose.height(canvas, rows, row.width) + 8
        page = page_of(desk.draft.data, desk.selected)
        for entry in page.entries:
            row.top = EntryRow(desk, entry).draw(canvas, row)
        if page.spare:
            row = row.move(0, 6).move_to(height=24)
            widgets.button(canvas, "More…", row, partial(self._offer, row, page.spare))
        return row.bottom + 4

    @property
    def _ruling(self) -> str:
        """On the page of a rule, what it now says."""
        level, steps = self._desk.draft.level, self._desk.selected
        is_a_rule = steps[:-1] == ("rules",)
        return level.rules.summary(str(steps[-1])) if level and is_a_rule else ""

    def _draw_heading(self, canvas: Canvas, row: Rect) -> int:
        desk, steps = self._desk, self._desk.selected
        above = nearest_page(desk.draft.data, steps[:-1])
        up = f"Back to {title(desk.draft.data, above)}"
        control = Control("up", row.move_to(width=26), partial(desk.go_to, above))
        widgets.icon_button(canvas, Icon.PREVIOUS, control._replace(tip=partial(explanation, up)))
        row = Rect(row.left + 32, row.top, row.width - 32, row.height)
        for label, (icon, action, key) in self._actions().items():
            rect = row.move_to(width=24, right=row.right)
            tip = partial(explanation, label, key=key)
            widgets.icon_button(canvas, icon, Control(label, rect, action, tip))
            row.width -= 26
        if desk.typing and desk.typing.steps == steps:
            row.height = max(row.height, desk.typing.typist.height(canvas, row.width))
            desk.typing.typist.draw(canvas, row)
        else:
            canvas.text(title(desk.draft.data, steps), HEADING._replace(size=15), row)
        return row.bottom

    def _actions(self) -> dict[str, tuple[Icon, Action, str]]:
        desk, steps = self._desk, self._desk.selected
        actions: dict[str, tuple[Icon, Action, str]] = {}
        if desk.can_remove:
            actions["Remove"] = (Icon.CROSS, desk.remove, "Delete")
        if desk.part.points:
            actions["Duplicate"] = (Icon.COPY, desk.duplicate, "Ctrl+D")
        if is_named(steps):
            actions["Rename"] = (Icon.QUILL, self._ask_name, "")
        if steps[-2:-1] in (("features",), ("orders",)):
            over, under = ("Later", "Earlier") if "orders" in steps else ("Lay over", "Lay under")
            actions[f"{over} by one"] = (Icon.RAISE, partial(self._reorder, 1), "")
            actions[f"{under} by one"] = (Icon.LOWER, partial(self._reorder, -1), "")
        return actions

    def _reorder(self, way: int) -> None:
        desk = self._desk
        holder, place = desk.selected[:-1], int(desk.selected[-1])
        if 0 <= place + way < len(lookup(desk.draft.data, *holder)):
            with desk.change() as sheet:
                sheet.swap(*((*holder, each) for each in sorted((place, place + way))))
                desk.selected = (*holder, place + way)

    def _ask_name(self) -> None:
        desk, steps = self._desk, self._desk.selected

        def rename(name: str) -> None:
            with desk.change() as sheet:
                desk.selected = filling.rename(sheet, steps, name.strip())

        desk.begin_typing(Typing(steps, Typist(str(steps[-1]), LONGEST_NAME), rename))

    def _offer(self, beneath: Rect, spare: list[Entry]) -> None:
        inherited = inheritance.inherited(self._desk.draft.data, self._desk.selected)

        def choice(entry: Entry) -> Choice:
            label = caption(entry.steps[-1])
            tip = partial(explanation, label, entry.slot.description)
            usual = in_brief(lookup(inherited, entry.steps[-1]))
            return Choice(label, EntryRow(self._desk, entry).add, tip=tip, aside=usual)

        self._desk.menu = Menu(beneath, list(map(choice, spare)))
