"""Numbers as the player reads them."""

from game.battle.clock import TICKS_PER_SECOND


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def clock(tick: int) -> str:
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
