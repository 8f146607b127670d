"""Pictures and clips of the battle screen, made with no display."""

from pathlib import Path

import pygame

from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.events import Happening
from game.battle.frame import Frame
from game.screens.app import App
from game.screens.battle import framing, roll_call
from game.screens.battle.playback import Playback
from game.screens.battle.roll_call import Ids
from game.screens.battle.screen import BattleScreen
from game.screens.battle.session import Session
from game.screens.clips import Clip, write_picture
from game.screens.settings import Settings
from game.storage.replays import Replay
from game.storage.saves import Save
from game.storage.timeline import Timeline

_CLASHES = frozenset(
    {
        Happening.CHARGE,
        Happening.SET_BLOW,
        Happening.STRIKE,
        Happening.LASSO,
        Happening.TACKLE,
        Happening.PULL_DOWN,
    }
)
_LONGEST_WAIT = 90 * TICKS_PER_SECOND
_AFTER_THE_CLASH = 12
_BEFORE_THE_CLASH = 2 * TICKS_PER_SECOND


def _afresh(source: Save | Replay) -> Timeline | Replay:
    """One to look ahead in, which leaves the source as it is."""
    return Timeline.resume(source._replace(history=None)) if isinstance(source, Save) else source


def _first_clash(playback: Playback) -> int:
    """The tick of the first blow hand to hand or, failing that, of the first wound."""
    wounded = 0
    while playback.frame.tick < _LONGEST_WAIT and not _has_ended(playback):
        for event in playback.step():
            if event.what in _CLASHES:
                return event.tick
            if event.what is Happening.WOUNDED:
                wounded = wounded or event.tick
    return wounded


def _has_ended(playback: Playback) -> bool:
    return bool(playback.frame.outcome) or (
        playback.is_replay and playback.frame is playback.present
    )


class Recorder:
    """The computer leads every side, and the panels are those that the player would see."""

    def __init__(self, source: Save | Replay, size: tuple[int, int]) -> None:
        pygame.display.init()  # which knows the names of the keys
        self._source = source._replace(player=None)
        self._app = App(Settings(auto_pause=[]), size, speaker=None)
        shown = Timeline.resume(self._source) if isinstance(self._source, Save) else self._source
        self.session = Session(self._app, shown, source.player, filmed=True)
        self._app.open(BattleScreen(self.session, lambda _: self._app.screens[0]))

    def save_picture(self, path: Path, at: float | None) -> None:
        """By default, of the moment of a save, or else just after the first clash."""
        self.wind_to(self._tick(at, _AFTER_THE_CLASH))
        write_picture(self._picture(), path)

    def save_clip(self, path: Path, at: float | None, seconds: float) -> None:
        """By default it begins at the moment of a save, or else just before the first clash."""
        self.wind_to(self._tick(at, -_BEFORE_THE_CLASH))
        session, ticks = self.session, max(1, round(seconds * TICKS_PER_SECOND))
        # The camera stands still, where the fight will be halfway through: a pan would change
        # every pixel of every picture.
        self._look_at(self._ahead(session.frame.tick + ticks // 2))
        clip = Clip()
        for _ in range(ticks):
            clip.add(self._picture())
            self._step()
        clip.write(path)

    def wind_to(self, tick: int) -> None:
        """Play on to a tick, or to the battle's end, and look at the fighting."""
        session = self.session
        if tick < session.frame.tick:
            session.seek(tick - _BEFORE_THE_CLASH)
        while session.frame.tick < tick and not _has_ended(session.playback):
            self._step()
        session.playback.paused = False
        fight = self._look_at(session.frame)
        own = fight[session.frame.bodies["side"][fight] == (session.player or 0)]
        if len(own):
            session.select(roll_call.members(session.frame, session.frame.bodies["squad"][own[0]]))
        self._picture()  # banners keep clear of where the panels were in the picture before

    def _look_at(self, frame: Frame) -> Ids:
        """Close on the thickest fight, and say who is in it. With none, show the armies."""
        fight = framing.thickest(frame)
        if len(set(frame.bodies["side"][fight])) > 1:
            framing.close_on_fighting(self.session.camera, frame)
        else:
            framing.open_on(self.session.camera, frame, self.session.player, ())
        return fight

    def _tick(self, at: float | None, from_clash: int) -> int:
        if at is not None:
            return round(at * TICKS_PER_SECOND)
        return self.session.frame.tick or _first_clash(Playback(_afresh(self._source))) + from_clash

    def _ahead(self, tick: int) -> Frame:
        if self.session.playback.is_replay or tick <= self.session.playback.present.tick:
            return self.session.playback.recording.frame(tick)
        scout = Playback(_afresh(self._source))
        while scout.frame.tick < tick:
            scout.step()
        return scout.frame

    def _step(self) -> None:
        self.session.step()
        self.session.story.let_pass(TICK)
        self.session.playback.paused = False
        self.session.playback.show_latest()

    def _picture(self) -> pygame.Surface:
        surface = pygame.Surface(self._app.size, depth=32)
        self._app.draw(surface)
        return surface
