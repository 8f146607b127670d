"""Finds the log's entries in the recording, which keeps them out of memory until they are shown.

An event goes by its number in the recording's event index, and a message by a negative one.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.ids import Rule
from game.screens.battle import wording
from game.screens.battle.hud.log_entries import Entry
from game.screens.battle.session import Session
from game.screens.battle.story import Message
from game.storage.event_index import Gist, Lines

_RECENT = 500
"""The events in which to look for a few lines of news."""


class Sifted(NamedTuple):
    numbers: list[int]
    """Oldest first."""
    newest: int
    """The place of the last that has happened by the moment shown, or -1."""


class LogIndex:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._recording = session.playback.recording
        self._messages: list[Message] = []

    def entry(self, number: int) -> Entry:
        return self._recording.event(number) if number >= 0 else self._messages[~number]

    def news(self) -> Sifted:
        """The latest events that deserve a line."""
        index = self._recording.event_index
        stop = index.count_before(self._session.frame.tick + 1)
        start = max(0, stop - _RECENT)
        numbers = start + np.flatnonzero(self._passing(index.lines[start:stop], wording.is_news))
        return Sifted(numbers.tolist(), len(numbers) - 1)

    def sift(self, squads: list[int], rule: Rule | None) -> Sifted:
        """The whole battle, or what concerns some squads or a rule."""
        session, lines = self._session, self._recording.event_index.lines
        present = session.playback.present
        passing = self._passing(
            lines, lambda gist: wording.worth_telling(gist) and rule in (None, *gist.rules)
        )
        if squads:
            theirs = np.flatnonzero(np.isin(present.bodies["squad"], squads))
            passing &= np.isin(lines["actor"], theirs) | np.isin(lines["target"], theirs)
        self._messages = [] if squads or rule else session.story.told(present)
        ticks, said = lines["tick"][passing], [message.tick for message in self._messages]
        places = np.searchsorted(ticks, said, "right")
        numbers = np.insert(np.flatnonzero(passing), places, ~np.arange(len(said)))
        happened = np.searchsorted(np.insert(ticks, places, said), session.frame.tick, "right")
        return Sifted(numbers.tolist(), int(happened) - 1)

    def rule_counts(self) -> Counter[Rule]:
        index, counts = self._recording.event_index, Counter[Rule]()
        for gist, times in zip(index.gists, np.bincount(index.lines["gist"]), strict=False):
            counts.update(dict.fromkeys(gist.rules, int(times)))
        return +counts

    def _passing(self, lines: Lines, test: Callable[[Gist], bool]) -> NDArray[np.bool_]:
        gists, sorts = self._recording.event_index.gists, lines["gist"]
        verdicts = np.zeros(len(gists), bool)
        for sort in np.bincount(sorts).nonzero()[0].tolist():
            verdicts[sort] = test(gists[sort])
        return np.asarray(verdicts[sorts])
