"""One battle as the player has it: what the field, the panels and the controls all share."""

from game.battle.frame import Frame
from game.battle.orders import Point
from game.match import Match
from game.screens.app import App
from game.screens.battle import framing, roll_call
from game.screens.battle.alerts import Alert, Alerts
from game.screens.battle.chronicle import Chronicle
from game.screens.battle.commander import Commander
from game.screens.battle.hindsight import Hindsight
from game.screens.battle.playback import Playback
from game.screens.battle.roll_call import Ids
from game.screens.battle.selection import Selection
from game.screens.battle.story import Message, Story
from game.screens.battle.tracking import Tracking
from game.screens.keys import SHIFT
from game.storage.replays import Replay
from game.storage.timeline import Timeline
from game.view.camera import Camera
from game.view.scene import Scene
from game.view.sound.battle import BattleSounds
from game.view.sound.cues import Cue

_REACTION = 0.3
"""Seconds after the battle pauses itself in which the key can only have been meant to pause it."""


class Session:
    def __init__(
        self, app: App, source: Timeline | Replay, player: int | None, *, filmed: bool = False
    ) -> None:
        """`filmed` finishes every picture, however long that takes."""
        self.app = app
        self.level = source.recording.level
        self.player = player
        self.playback = Playback(source)
        self.scene = Scene(self.level, hurried=not filmed)
        self.camera = Camera(app.size, self.level.field.size)
        self.selection = Selection(player)
        self.tracking = Tracking(self.camera, self.selection)
        self.commander = Commander(app, self.playback, self.selection)
        self.story = Story(self.level, player or 0, self.frame)
        self.chronicle = Chronicle(source.recording, self.playback.present)
        self.alerts = Alerts(player, app.settings)
        self.hindsight = Hindsight(self)
        self._since_auto_pause = _REACTION
        self._sounds = BattleSounds(self.level.field)
        self._follow_the_playback()
        framing.open_on(self.camera, self.frame, player, self._goals())
        if player is None and not filmed:
            self.tracking.toggle()

    @property
    def frame(self) -> Frame:
        return self.playback.frame

    @property
    def match(self) -> Match:
        """The battle as it stands, whatever moment is shown. A replay has none."""
        return self.playback.timeline.match

    @property
    def commission(self) -> str:
        """What a campaign knows this battle by."""
        return "" if self.playback.is_replay else self.playback.timeline.commission

    def let_pass(self, seconds: float) -> None:
        self.playback.let_pass(seconds)
        if not self.playback.paused:
            self.story.let_pass(seconds)
        if self.playback.is_live and not self.playback.tick_is_due():
            self.match.think()
        while self.playback.tick_is_due():
            self.step()
            if self.frame.outcome and not self.playback.previous.outcome:
                break  # so that the result is of this very tick
        self.hindsight.update()
        self._since_auto_pause += seconds

    def step(self) -> None:
        was_decided, was_live = self.frame.outcome is not None, self.playback.is_live
        events = self.playback.step()
        self.scene.notice(events)
        for noise in self._sounds.noises(self.frame, events, self.camera):
            self.app.sound(*noise)
        self._follow_the_playback()
        if was_decided:
            return
        messages = self.story.watch(self.playback.previous, self.frame)
        if not was_live:
            return
        alarmed = self.alerts.watch(self.playback.previous, self.frame, events)
        if alarmed or (messages and not self.frame.outcome):
            self.app.sound(Cue.ALERT)
        halts = [each for each in messages if each.pauses and self.player is not None]
        if alarmed or halts:
            self.playback.paused, self._since_auto_pause = True, 0.0
        if halts and self.player is not None:
            if places := [each.where for each in halts if each.where] + self._goals():
                self.tracking.on = False
            framing.take_in(self.camera, self.frame, self.player, places)

    def seek(self, tick: int) -> None:
        """Show the recorded tick that is nearest."""
        self.playback.seek(tick)
        self.story.turn_to(self.frame)
        self.tracking.look_again()
        self._follow_the_playback()

    def toggle_pause(self) -> None:
        if self.playback.paused and self._since_auto_pause < _REACTION:
            return
        if self.playback.is_replay and self.frame is self.playback.present:
            self.seek(0)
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
            n
            for n in roll_call.fighting_squads(frame, self.player)
            if len(roll_call.members(frame, n))
        ]
        if squads:
            last = max(self.selection.squads(frame), default=-1)
            following = next((n for n in squads if n > last), squads[0])
            self.select(roll_call.members(frame, following))

    def select_army(self) -> None:
        if self.player is not None:
            self.selection.choose(self.frame, roll_call.army(self.frame, self.player))

    def find_selection(self) -> None:
        """Look at the selection or, with none, at the thickest of the fight."""
        ids = self.selection.ids if self.selection else framing.thickest(self.frame)
        if len(ids):
            self.camera.look_at(*roll_call.centre(self.frame, ids))

    @property
    def latest_news(self) -> Message | Alert | None:
        """Of the alerts and messages that point to a place."""
        news = (*reversed(self.story.showing), self.alerts.latest)
        placed = (each for each in news if each and each.where)
        return max(placed, key=lambda each: each.tick, default=None)

    def jump_to_alert(self) -> None:
        if (news := self.latest_news) and news.where:
            self.camera.look_at(*news.where)

    def _goals(self) -> list[Point]:
        """The places and the squads that the player must go to."""
        frame = self.frame
        quarry = (n for n, aim in self.story.quarry(frame).items() if not aim.optional)
        squads = filter(len, (roll_call.members(frame, n) for n in quarry))
        places = [self.level.zones[name].middle for name in self.story.zones(frame)]
        return places + [roll_call.centre(frame, squad) for squad in squads]

    def _follow_the_playback(self) -> None:
        """Only the battle as it stands takes orders."""
        if live := self.playback.is_live:
            self.chronicle.follow(self.playback.timeline)
        self.selection.follow(self.frame, self.player if live else None)
