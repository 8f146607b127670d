"""The editor's bar of commands, its line of advice, and its list of faults."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.content.faults import Fault
from game.editing.placing import Outline, Tool
from game.editing.titles import nearest_page, title
from game.screens.editor.desk import FOOT, PANEL, TOP_BAR, Desk
from game.screens.editor.hand import Hand
from game.screens.faults import worded
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASIDE, BAD, FAINT, GOLD, GOOD, HEADING, SMALL, WARNING

_MOST_FAULTS = 3
_ADVICE = {
    Tool.SELECT: "Click to select, and drag to move. Drag bare ground to pan; the wheel zooms.",
    Tool.SQUAD: "Click to place a squad, or drag the way that it is to face.",
    Tool.PROP: "Click to place it. Drag to turn it, or to run out a fence or a trap.",
}


class Button(NamedTuple):
    label: str
    action: Action | None
    key: str
    purpose: str = ""
    icon: Icon | None = None


def draw_top(canvas: Canvas, desk: Desk, leave: Button, others: list[Button]) -> None:
    """The last of the `others` is the main one."""
    bar = Rect(-2, -2, canvas.rect.width + 4, TOP_BAR + 2)
    canvas.panel(Plate.PANEL, bar)
    _draw_button(canvas, leave, Rect(8, 6, 84, 31), lit=False)
    right = canvas.rect.right - 8
    for button in reversed(others):
        rect = Rect(0, 6, 36 if button.icon else 96, 31).move_to(right=right)
        _draw_button(canvas, button, rect, lit=button is others[-1])
        right = rect.left - 4
    draft, room = desk.draft, Rect(106, 6, right - 116, 31)
    name = desk.stage.name or "Untitled"
    width = min(canvas.width(name, HEADING), room.width * 3 // 5)
    canvas.text(name, HEADING, room.move_to(width=width))
    file = f"{draft.path.name}, changed" if draft.is_changed else draft.path.name
    state = "not saved yet" if draft.is_new else file
    room = Rect(room.left + width + 14, room.top, room.width - width - 14, room.height)
    canvas.text(state, ASIDE, room)
    canvas.add(Control("file", room, tip=partial(explanation, "The file", str(draft.path))))


def draw_foot(canvas: Canvas, desk: Desk, hand: Hand) -> None:
    bar = Rect(-2, canvas.rect.bottom - FOOT, canvas.rect.width - PANEL + 3, FOOT + 2)
    canvas.panel(Plate.PANEL, bar)
    room = Rect(10, bar.top, bar.width - 22, FOOT)
    if hand.is_on_the_field:
        canvas.text("{:g}, {:g}".format(*hand.spot), FAINT.coloured(GOLD), room, "right")
    canvas.text(_advice(desk, hand), FAINT, room.move_to(width=room.width - 76))
    top = _draw_faults(canvas, desk, bar.top - 6)
    if desk.notice.text:
        rows = [Row(desk.notice.text, SMALL.coloured(BAD if desk.notice.is_bad else GOOD))]
        _draw_card(canvas, rows, top, Control("notice", Rect()))


def _draw_button(canvas: Canvas, button: Button, rect: Rect, lit: bool) -> None:
    tip = partial(explanation, button.label, button.purpose, button.key)
    if button.icon:
        control = Control(button.label, rect, button.action, tip)
        widgets.icon_button(canvas, button.icon, control, enabled=bool(button.action))
    else:
        widgets.button(canvas, button.label, rect, button.action, lit=lit, tip=tip)


def _draw_faults(canvas: Canvas, desk: Desk, bottom: int) -> int:
    """Upwards from `bottom`. Returns where they end."""
    faults = desk.draft.faults
    if unshown := len(faults[_MOST_FAULTS:]):
        rows = [Row(f"And {unshown} more", WARNING)]
        bottom = _draw_card(canvas, rows, bottom, Control("more faults", Rect()))
    for number, fault in reversed(list(enumerate(faults[:_MOST_FAULTS]))):
        control = Control(f"fault {number}", Rect(), partial(desk.go_to, fault.steps))
        bottom = _draw_card(canvas, [Row(_wording(desk, fault), WARNING)], bottom, control)
    return bottom


def _draw_card(canvas: Canvas, rows: list[Row], bottom: int, control: Control) -> int:
    width = min(canvas.width(rows[0].text, rows[0].style) + 2, 560)
    card = Rect(8, 0, width + 20, prose.height(canvas, rows, width) + 8).move_to(bottom=bottom)
    canvas.plate(Plate.TIP if canvas.hovered == control.name else Plate.GLASS, card)
    prose.write(canvas, rows, card.inflate(-20, -8))
    if control.click:
        canvas.add(control._replace(rect=card))
    return card.top - 3


def _wording(desk: Desk, fault: Fault) -> str:
    owner = title(desk.draft.data, nearest_page(desk.draft.data, fault.steps))
    if fault.steps[-1:] == ("squads",) and "at least" in fault.message:
        return f"{owner} has no squads yet. Place one with the squad tool."
    return f"{owner}: {worded(fault)}"


def _advice(desk: Desk, hand: Hand) -> str:
    box = desk.toolbox
    if desk.typing:
        more = " Shift+Enter begins a new line." if desk.typing.typist.paragraphs else ""
        return f"Enter keeps what you type, and Esc does not.{more}"
    if hand.is_tracing and box.traces:
        return "Double-click, right-click or press Enter to finish. Esc gives it up."
    if box.draws_shapes and box.outline is Outline.CIRCLE:
        return "Drag from the centre to the edge."
    if box.draws_shapes:
        return "Drag to draw it freehand, or click its corners one by one."
    if box.tool is Tool.SELECT and len(desk.part.points) > 2:
        return "Drag a corner, or a dot to add one. Right-click a corner to take it out."
    if box.tool is Tool.SELECT and desk.part.facing is not None:
        return "Drag to move it, or drag the round handle to turn it. Shift goes by tenths."
    return _ADVICE[box.tool]
