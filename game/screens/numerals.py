"""Numbers as the player reads them."""

from game.battle.clock import TICKS_PER_SECOND
from game.rules.figures import rounded


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    shown = rounded(chance, 2)
    if shown in (0, 1) and shown != chance:
        return ">99%" if shown else "<1%"
    return f"{shown:.0%}"


def clock(tick: int) -> str:
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
