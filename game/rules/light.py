"""What poor light does to sentries and to shots."""

from game.content.field import Light
from game.content.rulebook import Rulebook
from game.rules.dice import Modifiers, named
from game.rules.ids import Rule


def sight(light: Light, book: Rulebook) -> float:
    """How far off a sentry sees a foe who stands in this light, in metres."""
    entry = book.darkness
    if light is Light.LIT:
        return entry.lit_sight
    return entry.dim_sight if light is Light.DIM else entry.dark_sight


def shot_modifiers(light: Light, book: Rulebook) -> Modifiers:
    """Against a target who stands in this light."""
    if light is Light.DIM:
        return named("dim light", book.darkness.dim_shot, Rule.DARKNESS)
    return named("darkness", book.darkness.dark_shot, Rule.DARKNESS) if light is Light.DARK else ()
