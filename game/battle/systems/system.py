"""What every system has in common."""

import esper

from game.battle.state import State


class System(esper.Processor):
    """One concern of a tick. A system remembers nothing: all that lasts is in the state."""

    def __init__(self, state: State) -> None:
        self.state = state

    def is_needed(self) -> bool:
        """False if the level and its book leave this system nothing to do."""
        return True
