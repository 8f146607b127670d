"""The battle's fixed step."""

from game.rules.situation import ROUND_SECONDS

TICKS_PER_SECOND = 20
TICK = 1 / TICKS_PER_SECOND
"""A tick, in seconds."""
ROUND = ROUND_SECONDS * TICKS_PER_SECOND
"""A round, in ticks."""
CENSUS = 10
"""Ticks from one count of the squads to the next."""
FOR_EVER = 2**31 - 1
"""A tick that never comes."""
