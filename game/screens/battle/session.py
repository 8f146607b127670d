"""One battle as the player has it: what the field, the panels and the controls all share."""

from game.battle.frame import Frame
from game.match import Match
from game.screens.app import App
from game.screens.battle import framing, muster
from game.screens.battle.alerts import Alerts
from game.screens.battle.chronicle import Chronicle
from game.screens.battle.commander import Commander
from game.screens.battle.muster import Ids
from game.screens.battle.playback import Playback
from game.screens.battle.selection import Selection
from game.screens.battle.story import Story
from game.screens.battle.tracking import Tracking
from game.screens.keys import SHIFT
from game.view.camera import Camera
from game.view.scene import Scene
from game.view.sound.cues import Cue
from game.view.sound.din import Din


class Session:
    def __init__(self, app: App, match: Match, player: int | None, *, filmed: bool = False) -> None:
        """`filmed` finishes every picture, however long that takes."""
        self.app = app
        self.match = match
        self.level = match.level
        self.player = player
        self.playback = Playback(match)
        self.scene = Scene(self.level, hurried=not filmed)
        self.camera = Camera(app.size, self.level.field.size)
        self.selection = Selection(player)
        self.tracking = Tracking(self.camera, self.selection)
        self.commander = Commander(app, self.playback, self.selection)
        self.story = Story(self.level, player or 0, self.frame)
        self.chronicle = Chronicle(self.level, self.frame, self.story.showing)
        self.alerts = Alerts(player, app.settings)
        self._din = Din(self.level.field)
        framing.open_on(self.camera, self.frame, player)
        if player is None and not filmed:
            self.tracking.toggle()

    @property
    def frame(self) -> Frame:
        return self.playback.frame

    def let_pass(self, seconds: float) -> None:
        self.playback.let_pass(seconds)
        if not self.playback.paused:
            self.story.let_pass(seconds)
        while self.playback.tick_is_due():
            self.step()

    def step(self) -> None:
        was_decided = self.frame.outcome is not None
        events = self.playback.step()
        self.scene.notice(events)
        for noise in self._din.noises(self.frame, events, self.camera):
            self.app.sound(*noise)
        self.selection.follow(self.frame)
        self.chronicle.enrol(self.frame)
        if was_decided:
            return
        messages = self.story.watch(self.playback.previous, self.frame)
        self.chronicle.add(self.frame, [*events, *messages])
        if self.frame.outcome:
            self.chronicle.close(self.frame, self.match)
        alarmed = self.alerts.watch(self.playback.previous, self.frame, events)
        if alarmed or (messages and not self.frame.outcome):
            self.app.sound(Cue.ALERT)
        if alarmed or (self.player is not None and any(each.pauses for each in messages)):
            self.playback.paused = True

    def toggle_pause(self) -> None:
        self.playback.paused = not self.playback.paused

    def single_step(self) -> None:
        self.playback.paused = True
        self.step()

    def select(self, ids: Ids) -> None:
        """With Shift held they join the selection, or leave it."""
        self.selection.choose(self.frame, ids, adding=self.app.keyboard.holding(SHIFT))
        self.commander.armed = None

    def select_next_squad(self) -> None:
        frame = self.frame
        squads = [
            n for n in muster.fighting_squads(frame, self.player) if len(muster.members(frame, n))
        ]
        if squads:
            last = max(self.selection.squads(frame), default=-1)
            following = next((n for n in squads if n > last), squads[0])
            self.select(muster.members(frame, following))

    def select_army(self) -> None:
        if self.player is not None:
            self.selection.choose(self.frame, muster.army(self.frame, self.player))

    def find_selection(self) -> None:
        """Look at the selection or, with none, at the thickest of the fight."""
        ids = self.selection.ids if self.selection else framing.thickest(self.frame)
        if len(ids):
            self.camera.look_at(*muster.centre(self.frame, ids))

    def jump_to_alert(self) -> None:
        """Look where the latest alert or message points."""
        news = (*reversed(self.story.showing), self.alerts.latest)
        if places := [(each.tick, each.where) for each in news if each and each.where]:
            self.camera.look_at(*max(places, key=lambda place: place[0])[1])
