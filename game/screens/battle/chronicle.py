"""Who is who in a battle, each side's strength over time, and how it stood at the end."""

from collections import Counter
from typing import NamedTuple

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Frame
from game.battle.tallies import Prizes
from game.battle.vocabulary import NOBODY, Status
from game.content.level import Level
from game.content.squad import Member
from game.screens.battle import roll_call
from game.storage.luck import Luck
from game.storage.recording import Recording
from game.storage.timeline import Timeline

_ANYONE = Member()


class Tally(NamedTuple):
    mustered: int
    standing: int
    slain: int
    yielded: int
    prizes: Prizes
    luck: Luck

    @property
    def fled(self) -> int:
        return self.mustered - self.standing - self.slain - self.yielded


class Chronicle:
    def __init__(self, recording: Recording, present: Frame) -> None:
        self.tallies: list[Tally] = []
        """For each side, as things stood when the battle was decided."""
        self.christened: set[int] = set()
        """The mounts that have names of their own."""
        self._recording = recording
        self._strengths = {present.tick: roll_call.strengths(present)}
        self._names: list[str] = []
        self._enrol(present)

    def strengths(self) -> list[tuple[float, list[int]]]:
        """Seconds, with the fighters standing on each side."""
        before_loading = self._recording.glimpses(before=min(self._strengths))
        known = {
            frame.tick: roll_call.strengths(frame) for frame in before_loading
        } | self._strengths
        return [(tick / TICKS_PER_SECOND, counts) for tick, counts in known.items()]

    def follow(self, timeline: Timeline) -> None:
        """Take in the battle's latest tick."""
        frame = timeline.frame
        self._enrol(frame)
        if frame.outcome and not self.tallies:
            self._close(timeline)
        elif not frame.outcome and frame.tick % (TICKS_PER_SECOND // 2) == 0:
            self._strengths[frame.tick] = roll_call.strengths(frame)

    def rewind(self, timeline: Timeline) -> None:
        """Forget a future that has been given up."""
        now = timeline.frame.tick
        self._strengths = {tick: each for tick, each in self._strengths.items() if tick <= now}
        self.tallies = []
        self.follow(timeline)

    def name_of(self, body: int) -> str:
        """A name that lasts the whole battle: a mount with none is called after its first rider."""
        return "someone" if body == NOBODY else self._names[body]

    def _close(self, timeline: Timeline) -> None:
        frame, battle, bodies = timeline.frame, timeline.match.battle, timeline.frame.bodies
        fates = Counter(bodies[["side", "status"]][~bodies["is_mount"]].tolist())
        self.tallies = [
            Tally(
                mustered,
                battle.standing(side),
                fates[side, Status.DEAD],
                fates[side, Status.YIELDED],
                battle.prizes(side),
                timeline.luck[side],
            )
            for side, mustered in enumerate(roll_call.mustered(frame))
        ]
        self._strengths[frame.tick] = [tally.standing for tally in self.tallies]

    def _enrol(self, frame: Frame) -> None:
        if len(self._names) == len(frame.bodies):
            return
        kinds = [frame.cast.kinds[kind].name for kind in frame.bodies["kind"].tolist()]
        alike, numbered = _roster(self._recording.level), Counter[tuple[str, int]]()
        self._names = names = list(kinds)
        squads = zip(frame.squads, self._recording.level.squads, strict=True)
        for view, (side, squad) in sorted(squads, key=lambda each: each[0].members.start):
            for place, body in enumerate(view.members):
                numbered[sort := (kinds[body], side)] += 1
                own = squad.members[place] if place < len(squad.members) else _ANYONE
                number = f" {numbered[sort]}" if alike[sort] > 1 else ""
                names[body] = own.name or kinds[body] + number
                if squad.troop and squad.troop.mount:
                    mount = body + squad.count
                    beast = kinds[mount].split()[-1].lower()
                    names[mount] = own.mount_name or f"{names[body]}’s {beast}"
                    if own.mount_name:
                        self.christened.add(mount)


def _roster(level: Level) -> Counter[tuple[str, int]]:
    """How many of each kind each side has, counting those who are yet to come."""
    roster = Counter[tuple[str, int]]()
    for side, squad in level.squads:
        usual = squad.troop or squad.mount
        assert usual
        roster.update(((each.troop or usual).name, side) for each in squad.members)
        roster[usual.name, side] += squad.count - len(squad.members)
    return roster
