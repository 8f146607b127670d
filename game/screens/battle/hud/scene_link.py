"""The button beside a line of the log that opens its rule in the gallery."""

from pygame import Rect

from game.battle.events import Event
from game.gallery.contents import rule_behind, scene_of
from game.rules.ids import Rule
from game.screens.battle.session import Session
from game.screens.rulings import rule_name
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control, Row
from game.screens.ui.icons import Icon
from game.screens.ui.prose import explanation

LINK = 24
"""The width that it takes."""


def draw_link(canvas: Canvas, session: Session, event: Event, number: int, line: Rect) -> None:
    """A line that no rule lies behind, such as a plain blow, opens the gallery's contents."""

    def rule() -> Rule | None:
        events = list(session.playback.recording.events_at(event.tick))
        return rule_behind(event, events[: events.index(event)] if event in events else ())

    def tip() -> list[Row]:
        title = rule_name(found) if (found := rule()) else "Rules gallery"
        return explanation(title, "See it in the gallery. The battle waits for you.")

    def follow() -> None:
        from game.screens.gallery.index import Index  # which uses the battle's screens
        from game.screens.gallery.screen import SceneScreen

        app, books, found = session.app, [session.level.rules], rule()
        app.open(SceneScreen(app, scene_of(found), books) if found else Index(app, books))

    rect = Rect(line.right - 19, line.top, 19, 19)
    widgets.icon_button(canvas, Icon.DIE, Control(f"scene of {number}", rect, follow, tip))
