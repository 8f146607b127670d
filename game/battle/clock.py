"""The battle's fixed step."""

TICKS_PER_SECOND = 20
TICK = 1 / TICKS_PER_SECOND
"""A tick, in seconds."""
ROUND = 3 * TICKS_PER_SECOND
"""A round, in ticks."""
