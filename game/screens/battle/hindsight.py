"""Going back in a battle: scrubbing, watching again, and taking command."""

from itertools import pairwise
from typing import TYPE_CHECKING

from game.battle.clock import TICKS_PER_SECOND
from game.battle.vocabulary import NOBODY
from game.screens.battle import roll_call
from game.screens.battle.selection import NOTHING, whole_squads
from game.storage.moments import Moment

if TYPE_CHECKING:
    from game.screens.battle.session import Session

SKIP = 5 * TICKS_PER_SECOND
_LEAD_IN = 2 * TICKS_PER_SECOND
_SLOWLY = 0.5


class Hindsight:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._playback = session.playback
        self._wanted: int | None = None
        self._usual_speed: float | None = None

    @property
    def why_not_command(self) -> str:
        """Empty if command can be taken at the tick that is shown."""
        timeline = self._playback.timeline
        if not timeline.rewindable:
            return "This campaign allows no rewinding."
        if self._playback.frame.outcome:
            return "The battle was already decided: go further back."
        if self._playback.frame.tick not in timeline.commandable:
            return "The save that was loaded does not reach back this far."
        return ""

    def scrub(self, tick: int) -> None:
        """The mouse may move many times between pictures, so only the last place is sought."""
        self._wanted, self._playback.paused = tick, True

    def update(self) -> None:
        if self._wanted is not None:
            self._seek(self._wanted)
            self._find_the_army()
        if self._usual_speed and self._playback.frame is self._playback.present:
            self._playback.speed, self._usual_speed = self._usual_speed, None

    def skip(self, ticks: int) -> None:
        self._seek(self._playback.frame.tick + ticks)

    def step_back(self) -> None:
        self._playback.paused = True
        self.skip(-1)

    def to_present(self) -> None:
        self._seek(self._playback.present.tick)

    def watch_again(self) -> None:
        """The last few seconds, slowly."""
        self.skip(-SKIP)
        if self._playback.frame is not self._playback.present:
            self._usual_speed = self._usual_speed or self._playback.speed
            self._playback.speed = min(self._playback.speed, _SLOWLY)
            self._playback.paused = False

    def go_to(self, moment: Moment) -> None:
        """Wait just before it, looking at where it will be."""
        self._seek(moment.tick)
        frame = self._playback.frame
        if moment.squad != NOBODY and len(squad := roll_call.members(frame, moment.squad)):
            self._session.camera.look_at(*roll_call.centre(frame, squad))
        self._seek(moment.tick - _LEAD_IN)
        self._playback.paused = True

    def before_the_first_loss(self) -> None:
        """With no loss, to the beginning."""
        session, earliest = self._session, self._playback.timeline.commandable.start
        counts = [(at, sides[session.player or 0]) for at, sides in session.chronicle.strengths()]
        whole = next((at for (at, had), (_, has) in pairwise(counts) if has < had), 0)
        self._seek(max(round(whole * TICKS_PER_SECOND) - 2 * SKIP, earliest))
        self._playback.paused = True
        self._find_the_army()

    def take_command(self) -> None:
        session, timeline = self._session, self._playback.timeline
        timeline.take_command(self._playback.frame.tick)
        session.chronicle.rewind(timeline)
        session.alerts.forget()
        self.to_present()
        self._playback.speed = min(self._playback.speed, 1)
        # Some of their comrades may be alive again.
        session.selection.choose(session.frame, whole_squads(session.frame, session.selection.ids))

    def _find_the_army(self) -> None:
        """After a long jump, the camera may be left looking at none of the player's men."""
        session, frame = self._session, self._playback.frame
        army = NOTHING if session.player is None else roll_call.army(frame, session.player)
        if len(army) and not len(session.camera.in_view(frame.bodies, army, 0)):
            middle = roll_call.nearest(frame, army, roll_call.centre(frame, army))
            session.camera.look_at(*roll_call.place(frame, middle))

    def _seek(self, tick: int) -> None:
        self._wanted = None
        self._session.seek(tick)
