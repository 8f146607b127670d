"""Gets the simulation ready behind the menus, since its first compilation is slow."""

import importlib
from concurrent.futures import Future
from threading import Thread


class Preparation:
    def __init__(self) -> None:
        self._work: Future[None] | None = None

    def begin(self) -> None:
        if self._work is None:
            self._work = Future()
            # A daemon, so that quitting never waits for the compiler.
            Thread(target=_prepare, args=(self._work,), daemon=True).start()

    def finished(self) -> bool:
        """Raises whatever stopped the work."""
        if self._work is None or not self._work.done():
            return False
        self._work.result()
        return True


def _prepare(work: Future[None]) -> None:
    try:
        from game.match import warm_up

        warm_up()
        importlib.import_module("game.screens.battle.screen")
    except Exception as error:
        work.set_exception(error)
    else:
        work.set_result(None)
