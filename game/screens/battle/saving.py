"""Saving a battle: when the player asks, and from time to time when he does not."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

from game.battle.clock import TICKS_PER_SECOND
from game.screens.battle.session import Session
from game.storage.errors import StorageError
from game.storage.recording import LONGEST
from game.storage.saves import Save, read_save
from game.storage.user_files import Folder, UserFiles

_BETWEEN_AUTOSAVES = 30 * TICKS_PER_SECOND
_SHORTEST_REPLAY = 5 * TICKS_PER_SECOND
SCRIBE = ThreadPoolExecutor(1)
"""Writes in the background, so that a slow disk never holds up the picture."""


class Saver:
    def __init__(self, session: Session, automatic: bool) -> None:
        self._files = UserFiles()
        self._session = session
        self._playback = playback = session.playback
        self._automatic = automatic and not playback.is_replay
        self._saved = self._recorded = playback.present
        self._autosave: Path | None = None
        self._decided: Save | None = None
        self._writing: list[Future[object]] = []

    def save(self, name: str) -> None:
        write = partial(self._files.keep_save, self._battle(), Folder.SAVES, name)
        self._at_once(write, "Saved as “{}”.")

    def quick_save(self) -> None:
        write = partial(self._files.keep_save, self._battle(), Folder.QUICK)
        self._at_once(write, "Quick-saved.")

    def latest_quick_save(self) -> Save | None:
        """If there is none to be had, the player is told why."""
        try:
            if entries := self._files.entries(Folder.QUICK):
                return read_save(entries[0].path)
            self._session.commander.warn("There is no quick-save yet.")
        except StorageError as error:
            self._session.commander.warn(f"The quick-save {error.reason}.")
        return None

    def keep_replay(self, name: str) -> None:
        write = partial(self._files.keep_replay, self._playback.replay, name)
        self._at_once(write, "The replay is kept as “{}”.")

    def update(self) -> None:
        now = self._playback.present
        if now.outcome and not self._playback.is_replay:
            self._decided = self._battle()
        if now.outcome and not self._recorded.outcome:
            self._record()
        elif now.tick - self._saved.tick >= _BETWEEN_AUTOSAVES:
            self._save_aside()
        for done in [each for each in self._writing if each.done()]:
            self._writing.remove(done)
            self._attempt(done.result)

    def before_rewinding(self) -> None:
        """What is given up stays among the autosaves."""
        self._save_aside()
        self.finish_writing()
        self._autosave = self._decided = None
        self._saved = self._recorded = self._playback.frame

    def before_leaving(self) -> None:
        self._save_aside()
        if not self._recorded.outcome and self._playback.present.tick != self._recorded.tick:
            self._record()
        self.finish_writing()
        if self._automatic and self._session.player is not None:
            settings, over = self._session.app.settings, self._playback.present.outcome
            settings.left_off = None if over else self._autosave or settings.left_off

    def rescue(self) -> Path:
        """Save the battle as it was before an error. Raises StorageError."""
        self._playback.timeline.recover()
        return self._files.keep_save(self._battle(), Folder.RESCUED)

    def finish_writing(self) -> None:
        wait(self._writing)

    def _battle(self) -> Save:
        """Once it is decided, as it stood then: what follows must not change its result."""
        return self._decided or self._playback.timeline.save()

    def _save_aside(self) -> None:
        now = self._playback.present
        if self._automatic and now is not self._saved and not now.outcome:
            self._saved = now
            self._writing.append(SCRIBE.submit(self._autosave_with, self._playback.timeline.save()))

    def _autosave_with(self, save: Save) -> object:
        """A battle has one autosave, so that a long one does not crowd out the others."""
        earlier, self._autosave = self._autosave, self._files.keep_save(save, Folder.AUTO)
        if earlier and earlier != self._autosave:
            self._files.delete(earlier)
        return self._autosave

    def _record(self) -> None:
        self._recorded = self._playback.present
        if self._automatic and self._recorded.tick >= _SHORTEST_REPLAY:
            replay = self._playback.replay
            replay = replay._replace(recording=replay.recording.ending(LONGEST))
            self._writing.append(SCRIBE.submit(self._files.keep_replay, replay))

    def _at_once(self, write: Callable[[], Path], news: str) -> None:
        self._attempt(lambda: self._session.commander.tell(news.format(write().stem)))

    def _attempt(self, write: Callable[[], object]) -> None:
        try:
            write()
        except StorageError as error:
            self._session.commander.warn(f"Not saved, as the file {error.reason} ({error.path})")
