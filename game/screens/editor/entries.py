"""One row of a form: how it looks, and what a click on it does."""

import math
from functools import partial

from pygame import Rect

from game.content.model import LONGEST_NAME
from game.content.raw_json import Written, as_flag, as_number
from game.content.spelling import fold
from game.editing import filling
from game.editing.anatomy import DEFINITIONS, slot_at
from game.editing.forms import Entry, Form
from game.editing.titles import caption, choice_caption, title
from game.editing.typed_values import as_typed, from_typed, in_bounds
from game.screens.editor.desk import Desk, Typing
from game.screens.editor.menu import Choice, Menu
from game.screens.faults import worded
from game.screens.ui import prose, widgets
from game.screens.ui.canvas import Action, Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.prose import explanation
from game.screens.ui.theme import ASH, ASIDE, BAD, BRONZE, FAINT, GOLD, IVORY, LABEL, SMALL
from game.screens.ui.typist import Typist

ROW = 27
_LABEL = 92
_WIDEST_LABEL = 150
_SMALL_BUTTON = 22
_ROUND_THE_WORDS = 30
_PARAGRAPHS = 1000
"""Text that may be longer than this is prose."""
_DRAWN_WITH_TOOLS = ("features", "props", "zones", "squads", "traps")
_UNSET = {"rules": "2e", "who": "the usual", "target": "the nearest", "do": "nothing"}
_STEPS = {"facing": 15, "seconds": 10, "deadline": 10, "after": 5, "within": 5}
_SHARE_STEP = 0.05


class EntryRow:
    def __init__(self, desk: Desk, entry: Entry) -> None:
        self._desk, self._entry, self._key = desk, entry, entry.steps[-1]
        self._name = "/".join(map(str, entry.steps))
        self._is_prose = entry.slot.schema.get("maxLength", 0) > _PARAGRAPHS

    def draw(self, canvas: Canvas, rect: Rect) -> int:
        """Returns where the next row begins."""
        entry, form = self._entry, self._entry.form
        rect = rect.move_to(height=ROW - 3)
        if form is Form.LIST:
            return self._draw_heading(canvas, rect.move(0, 4))
        if entry.removable:
            self._small_button(canvas, rect, Icon.CROSS, "Remove", self._remove)
        if self._can_customise:
            self._small_button(canvas, rect, Icon.QUILL, "Change its numbers", self._customise)
        if not self._names_itself:
            width = max(_LABEL, canvas.width(caption(self._key), FAINT) + 8)
            label = rect.move_to(width=min(width, _WIDEST_LABEL))
            crowded = (
                canvas.width(self._chosen, SMALL) + _ROUND_THE_WORDS > rect.width - label.width
            )
            if beneath := self._is_prose or (bool(self._chosen) and crowded):
                label = rect
            canvas.text(caption(self._key), FAINT.coloured(BAD if self._fault else ASH), label)
            canvas.add(Control(f"about {self._name}", label, tip=self._tip))
            rect = rect.move(0, ROW - 5) if beneath else _without_left(rect, label.width)
        if form is Form.NUMBER:
            self._small_button(canvas, rect, Icon.MORE, "More", partial(self._step, 1))
            self._small_button(canvas, rect, Icon.LESS, "Less", partial(self._step, -1))
        return self._draw_value(canvas, rect) + 3

    def add(self) -> None:
        """Put in an entry that was spare, and go on to fill it in."""
        desk, entry = self._desk, self._entry
        value = filling.first_value(desk.draft.data, entry, desk.here)
        with desk.change() as sheet:
            sheet.put(entry.steps, value)
            filling.follow_up(sheet, entry, desk.here)
        if entry.form is Form.PAGE:
            desk.select(entry.steps)
        elif entry.form in (Form.TEXT, Form.NUMBER):
            EntryRow(desk, entry._replace(value=value, removable=True))._type()

    def _draw_value(self, canvas: Canvas, rect: Rect) -> int:
        entry, form, typing = self._entry, self._entry.form, self._desk.typing
        if typing and typing.steps == entry.steps:
            rect.height = max(rect.height, typing.typist.height(canvas, rect.width))
            typing.typist.draw(canvas, rect)
        elif form is Form.FLAG:
            on = as_flag(entry.value)
            box = Control(self._name, rect.move_to(width=rect.height), partial(self._fill, not on))
            self._draw_face(canvas, box, Plate.WELL, "")
            if on:
                canvas.icon(Icon.TICK, box.rect.center, 16, GOLD)
        elif form is Form.CHOICE:
            control = Control(self._name, rect, partial(self._offer, rect))
            self._draw_face(canvas, control, Plate.BUTTON, self._chosen, Icon.DROP)
        elif form is Form.PAGE:
            control = Control(self._name, rect, self._open)
            self._draw_face(canvas, control, Plate.BUTTON, self._chosen, Icon.WALK)
        elif form is Form.PATH:
            count = len(entry.value) if isinstance(entry.value, list) else 0
            canvas.text(f"{count} points, on the field", ASIDE, rect)
        elif self._is_prose:
            lines = canvas.wrap(as_typed(entry), SMALL, rect.width - 16)[:3]
            rect.height = len(lines) * SMALL.leading + 5
            self._draw_face(canvas, Control(self._name, rect, self._type), Plate.WELL, "")
            prose.write(canvas, [Row(line) for line in lines], rect.inflate(-16, -5))
        else:
            control = Control(self._name, rect, None if form is Form.UNKNOWN else self._type)
            self._draw_face(canvas, control, Plate.WELL, as_typed(entry))
        return rect.bottom

    def _draw_face(
        self, canvas: Canvas, control: Control, plate: Plate, words: str, icon: Icon | None = None
    ) -> None:
        rect, hovered = control.rect, canvas.hovered == control.name
        canvas.plate(Plate.BUTTON_LIT if hovered and plate is Plate.BUTTON else plate, rect)
        if self._fault or (hovered and plate is Plate.WELL):
            canvas.outline(BAD if self._fault else BRONZE, rect)
        if icon:
            canvas.icon(icon, (rect.right - 12, rect.centery), 13, GOLD)
        margins = _ROUND_THE_WORDS if icon else 14
        room = Rect(rect.left + 8, rect.top, rect.width - margins, rect.height)
        canvas.text(words, SMALL.coloured(IVORY), room)
        canvas.add(control._replace(tip=self._tip if self._fault else None))

    def _draw_heading(self, canvas: Canvas, rect: Rect) -> int:
        entry = self._entry
        length = len(entry.value) if isinstance(entry.value, list | dict) else 0
        has_room = length < entry.slot.schema.get("maxItems", math.inf)
        if entry.removable:
            self._small_button(canvas, rect, Icon.CROSS, "Remove", self._remove)
        if self._key not in _DRAWN_WITH_TOOLS and has_room:
            self._small_button(canvas, rect, Icon.MORE, "Add", self._lengthen)
        canvas.text(caption(self._key), LABEL.coloured(BAD if self._fault else GOLD), rect)
        canvas.add(Control(f"about {self._name}", rect, tip=self._tip))
        return rect.bottom + 3

    def _small_button(self, canvas: Canvas, row: Rect, icon: Icon, what: str, act: Action) -> None:
        """At the right of a row, which is left that much narrower."""
        rect = row.move_to(width=_SMALL_BUTTON, right=row.right)
        row.width -= _SMALL_BUTTON + 2
        control = Control(f"{what.lower()} {self._name}", rect, act, partial(explanation, what))
        widgets.icon_button(canvas, icon, control)

    @property
    def _chosen(self) -> str:
        """The words on its button, if it has one."""
        entry = self._entry
        if entry.form is Form.CHOICE:
            return choice_caption(entry, entry.value or _UNSET.get(str(self._key), "none"))
        if entry.form is Form.PAGE:
            return "None" if entry.value is None else title(self._desk.draft.data, entry.steps)
        return ""

    @property
    def _fault(self) -> str:
        steps, faults = self._entry.steps, self._desk.draft.faults
        return next((worded(each) for each in faults if each.steps[: len(steps)] == steps), "")

    @property
    def _names_itself(self) -> bool:
        """As an entry in a list does, and the button that opens a rule."""
        entry = self._entry
        return entry.listed or (entry.form is Form.PAGE and entry.steps[:-1] == ("rules",))

    @property
    def _can_customise(self) -> bool:
        return self._entry.slot.model in DEFINITIONS and self._entry.form is Form.CHOICE

    def _tip(self) -> list[Row]:
        return explanation(caption(self._key), self._entry.slot.description, refusal=self._fault)

    def _fill(self, value: Written) -> None:
        with self._desk.change() as sheet:
            filling.fill(sheet, self._entry, value, self._desk.here)

    def _remove(self) -> None:
        with self._desk.change() as sheet:
            sheet.remove(self._entry.steps)

    def _open(self) -> None:
        if isinstance(self._entry.value, dict):
            self._desk.go_to(self._entry.steps)
        else:
            self.add()

    def _customise(self) -> None:
        desk, entry = self._desk, self._entry
        base = entry.value or filling.first_value(desk.draft.data, entry, desk.here)
        self._fill({"based_on": base})
        desk.select(entry.steps)

    def _lengthen(self) -> None:
        desk = self._desk
        with desk.change() as sheet:
            steps = filling.add_to(sheet, self._entry, desk.here)
            desk.selected = steps if slot_at(steps).keys else desk.selected

    def _step(self, way: int) -> None:
        is_a_share = self._entry.slot.schema.get("maximum") == 1
        step = _SHARE_STEP if is_a_share else _STEPS.get(str(self._key), 1)
        number = (as_number(self._entry.value) or 0) + way * step
        number = number % 360 if self._key == "facing" else number
        self._accept(str(in_bounds(number, self._entry.slot.schema)))

    def _type(self) -> None:
        longest = self._entry.slot.schema.get("maxLength", LONGEST_NAME)
        typist = Typist(as_typed(self._entry), longest, paragraphs=self._is_prose)
        self._desk.begin_typing(Typing(self._entry.steps, typist, self._accept))

    def _accept(self, text: str) -> None:
        if text == as_typed(self._entry):
            return
        if (value := from_typed(self._entry, text)) is not None:
            self._fill(value)
        elif self._entry.removable or "default" in self._entry.slot.schema:
            self._remove()
        else:
            raise ValueError("it cannot be empty")

    def _offer(self, rect: Rect) -> None:
        desk, entry = self._desk, self._entry
        words, chosen = entry.choices(desk.draft.data), fold(str(entry.value))
        choices = [
            Choice(choice_caption(entry, word), partial(self._fill, word), fold(word) == chosen)
            for word in words
        ]
        if entry.slot.nullable and self._can_customise and self._key == "mount" and entry.removable:
            choices.insert(0, Choice("None", partial(self._fill, None), entry.value is None))
        if choices:
            desk.menu = Menu(rect, choices)
        else:
            desk.complain("There is nothing to choose yet: draw a zone, or give something an id.")


def _without_left(rect: Rect, width: int) -> Rect:
    return Rect(rect.left + width, rect.top, rect.width - width, rect.height)
