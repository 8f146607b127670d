"""Gets the compiled code ready behind the menus, since its first compilation is slow."""

import importlib
from concurrent.futures import Future
from threading import Thread


class Preparation:
    """Each stage is a future, which holds whatever stopped the work."""

    def __init__(self) -> None:
        self.pictures: Future[None] = Future()
        """Done when maps and portraits can be drawn."""
        self.battles: Future[None] = Future()
        # A daemon, so that quitting never waits for the compiler.
        self._worker = Thread(target=self._work, daemon=True)

    def begin(self) -> None:
        if self._worker.ident is None:
            self._worker.start()

    def _work(self) -> None:
        for stage, prepare in (
            (self.pictures, _prepare_pictures),
            (self.battles, _prepare_battles),
        ):
            try:
                prepare()
            except Exception as error:
                stage.set_exception(error)
            else:
                stage.set_result(None)


PREPARATION = Preparation()
"""Code is compiled once for the whole process."""


def _prepare_pictures() -> None:
    from game.content.definitions import Troop
    from game.content.field import Battlefield
    from game.view.backdrop import Backdrop
    from game.view.figures.portraits import portrait
    from game.view.scenery.standing import Scenery

    brook = {"terrain": "stream", "line": [[4, 0], [4, 20]], "width": 3}
    knoll = {"height": 2, "circle": [14, 10], "radius": 5}
    field = Battlefield.model_validate({"size": [20, 20], "features": [brook, knoll]})
    Backdrop(field, Scenery(field)).overview((320, 320))
    portrait(Troop.named("knight"), 0, (32, 32))
    importlib.import_module("game.screens.menus.levels")


def _prepare_battles() -> None:
    from game.rehearsal import warm_up

    warm_up()
    importlib.import_module("game.screens.battle.screen")
