"""The things that are timed. Each returns its figures by name."""

import json
import math
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.batch import fight
from game.battle.clock import TICKS_PER_SECOND
from game.battle.orders import Move
from game.bench.armies import MAZE_GOAL, USUAL, Shape, dense, maze
from game.bench.rig import rig_of
from game.content.loading import load_level
from game.match import Match
from game.rehearsal import warm_up
from game.screens.battle import roll_call
from game.screens.window import FRAMES_PER_SECOND
from game.storage.saves import read_save, write_save
from game.storage.timeline import Timeline

Figures = dict[str, float]
Size = tuple[int, int]
_FROM, _UNTIL = 3, 20
"""The seconds of play that are timed: those in which the armies are at grips."""
_SKIRMISH = "the-ford"


def simulation(fighters: int, shape: Shape = USUAL) -> Figures:
    warm_up()
    match = Match(dense(fighters, shape), 1, None)
    _step(match.step, _FROM)
    start = time.process_time()
    _step(match.step, _UNTIL - _FROM)
    return {"cpu": (time.process_time() - start) * 1000 / (_UNTIL - _FROM)}


def small_battles() -> Figures:
    warm_up()
    level, start = dense(20), time.process_time()
    played = math.fsum(fight(level, seed).seconds for seed in range(20))
    return {"speed": played / (time.process_time() - start)}


def frames(size: Size, seconds: float, fighters: int, shape: Shape = USUAL) -> Figures:
    level = dense(fighters, shape)
    with rig_of(size) as rig:
        start = time.perf_counter()
        session = rig.open(Match(level, 1, None))
        opening = time.perf_counter() - start
        return rig.watch(session, seconds)._asdict() | {
            "opening": opening,
            "memory": _peak_memory(),
        }


def roaming(size: Size, seconds: float) -> Figures:
    """Circle over a battle, and zoom all the way in and out."""
    with rig_of(size) as rig:
        session = rig.open(Match(dense(200), 1, None))

        def roam(frame: int) -> None:
            session.camera.pan(9 * math.cos(frame / 40), 6 * math.sin(frame / 40))
            if frame % 20 == 0:
                session.camera.zoom_by(1 if frame // 200 % 2 else -1)

        return rig.play(session, seconds, roam)._asdict()


def order_across_a_maze(size: Size, seconds: float) -> Figures:
    with rig_of(size) as rig:
        session = rig.open(Match(maze(500), 1, player=0))
        rig.watch(session, 1)

        def order(frame: int) -> None:
            if frame == 0:
                session.select_army()
                army = tuple(roll_call.army(session.frame, 0).tolist())
                session.commander.give([Move(army, MAZE_GOAL)])

        return rig.play(session, seconds, order)._asdict()


def skirmish(size: Size, seconds: float) -> Figures:
    """Open and play an ordinary level, then leave it paused."""
    with rig_of(size) as rig:
        start = time.perf_counter()
        session = rig.open(Match(load_level(_SKIRMISH), 1, None))
        opening = time.perf_counter() - start
        rig.watch(session, seconds)
        session.playback.paused = True
        idle = partial(rig.window.turn, 1 / FRAMES_PER_SECOND)
        _repeat(idle, 5 * FRAMES_PER_SECOND)  # until messages have faded
        start = time.process_time()
        _repeat(idle, FRAMES_PER_SECOND)
        busy = (time.process_time() - start) * 100
        return {"opening": opening, "idle": busy, "memory": _peak_memory()}


def storage() -> Figures:
    warm_up()
    timeline = Timeline(Match(dense(200), 1, None))
    _step(timeline.step, _UNTIL)
    with TemporaryDirectory() as folder:
        path = Path(folder, "battle")
        return {
            "save": _seconds(lambda: write_save(path, timeline.save())),
            "load": _seconds(lambda: Timeline.resume(read_save(path))),
            "jump": _seconds(lambda: timeline.take_command(15 * TICKS_PER_SECOND - 1)),
        }


def commands() -> Figures:
    with TemporaryDirectory() as folder:
        question = Path(folder, "question.json")
        question.write_text(json.dumps([{"action": "charge", "actor": "knight", "target": "levy"}]))
        calls = {"help": ["--help"], "odds": ["odds", str(question)], "check": ["check", _SKIRMISH]}
        run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
        return {name: _seconds(partial(run, _unhorsed(*call))) for name, call in calls.items()}


def launch(first: bool) -> Figures:
    """From the command to its first picture, which SDL's dummy driver saves as a file."""
    with TemporaryDirectory() as folder:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
        environment = os.environ | unseen | ({"NUMBA_CACHE_DIR": folder} if first else {})
        start = time.perf_counter()
        with subprocess.Popen(_unhorsed(), cwd=folder, env=environment) as game:
            while game.poll() is None and not any(Path(folder).glob("*.bmp")):
                time.sleep(0.005)
            seconds = time.perf_counter() - start if game.poll() is None else math.nan
            game.kill()
    return {"seconds": seconds}


def _unhorsed(*arguments: str) -> list[str]:
    return [sys.executable, "-m", "game", *arguments]


def _repeat(deed: Callable[[], object], times: int) -> None:
    for _ in range(times):
        deed()


def _step(step: Callable[[], object], seconds: int) -> None:
    _repeat(step, seconds * TICKS_PER_SECOND)


def _seconds(deed: Callable[[], object]) -> float:
    start = time.perf_counter()
    deed()
    return time.perf_counter() - start


def _peak_memory() -> float:
    """Megabytes. Windows has no such count in the standard library."""
    if sys.platform == "win32":
        return math.nan
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
