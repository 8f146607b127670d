"""Before the first tick: the panel for drawing up squads and spending hours of work."""

from functools import partial

from pygame import Rect

from game.content.rulebook import Rulebook
from game.rules.ids import Rule
from game.screens.battle.session import Session
from game.screens.battle.works import TRAPS, Tool, Works
from game.screens.rulings import ruling
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Row
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import FAINT, LABEL, SMALL

_DETAILS = {
    Tool.STAKES: "In plain sight: riders go round, or are hurt. Click or drag to plant them.",
    Tool.ROPE: "Hidden, at a rider’s height: it sweeps him off. Drag to turn it.",
    Tool.TRIPWIRE: "Hidden in the grass: it brings a mount down. Drag to turn it.",
    Tool.TAKE_UP: "Click on your stakes or a trap to have the hours back.",
}
_DEPLOYING = "Right-click inside the white line to place the selected. Drag to turn them."
_WIDTH = 620


def draw(canvas: Canvas, session: Session, works: Works, bottom: int) -> Rect:
    """Returns the room that it took."""
    zone = session.commander.deployment
    height = 34 + (22 if zone else 0) + (34 if works.has_hours else 0)
    panel = Rect(0, 0, _WIDTH, height).move_to(midbottom=(canvas.rect.centerx, bottom))
    canvas.panel(Plate.PANEL, panel)
    line = Rect(panel.left + 10, panel.top + 6, panel.width - 130, 20)
    canvas.text("Draw up your squads" if zone else "Prepare the ground", LABEL, line)
    if zone:
        canvas.text(_DEPLOYING, FAINT, line.move(0, 20))
    if works.has_hours:
        hours = session.frame.hours[session.player or 0]
        canvas.text(f"Hours of work left: {hours:g}", SMALL, line, "right")
        _draw_tools(
            canvas, works, session.level.rules, line.move_to(height=30, bottom=panel.bottom - 8)
        )
    begin = Rect(line.right + 12, panel.top + 8, 100, min(height - 16, 44))
    begin.centery = panel.centery
    widgets.button(canvas, "Begin", begin, session.toggle_pause, lit=True)
    return panel


def _draw_tools(canvas: Canvas, works: Works, book: Rulebook, row: Rect) -> None:
    costs = {Tool.STAKES: book.stakes.man_hours} | dict.fromkeys(TRAPS, book.rope_trap.man_hours)
    for tool, rect in zip(Tool, widgets.columns(row, len(Tool), 4), strict=True):
        cost = f"{costs[tool]:g} h" if tool in costs else ""
        tip = partial(_tip, tool, cost, book)
        take = partial(works.take, tool)
        widgets.button(canvas, tool, rect, take, lit=tool is works.tool, tip=tip)


def _tip(tool: Tool, cost: str, book: Rulebook) -> list[Row]:
    rule = Rule.ROPE_TRAP if tool in TRAPS else Rule.STAKES
    rows = explanation(tool, _DETAILS[tool], cost)
    return rows if tool is Tool.TAKE_UP else rows + ruling(rule, book)
