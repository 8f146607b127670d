"""Between battles: feeding, schooling and tending horses."""

from game.content.definitions import Mount, Troop
from game.content.rulebook import Rulebook
from game.rules.ids import Rule
from game.rules.situation import Forbidden


def rations(men: int, horses: int, fertile: bool, book: Rulebook) -> float:
    """What they eat in a day, where a man eats 1."""
    return men + horses * (book.rations.grazing if fertile else book.rations.horse)


def is_horseman(troop: Troop, book: Rulebook) -> bool:
    """Whether he rides well enough to school or tend a horse."""
    return (troop.riding or 0) >= book.war_training.riding


def why_not_school(breed: Mount) -> Forbidden | None:
    if breed.trained:
        return Forbidden("It is trained for war already.", Rule.WAR_TRAINING)
    if not breed.trainable:
        return Forbidden(f"A {breed.name.lower()} can never be trained.", Rule.WAR_TRAINING)
    return None


def schooled(breed: Mount, book: Rulebook) -> Mount:
    """It is worth as much more as its schooling cost."""
    entry = book.war_training
    morale, value = max(breed.morale, entry.morale), breed.value + entry.fee
    return breed.model_copy(update={"trained": True, "morale": morale, "value": value})


def mending(tended: bool, book: Rulebook) -> int:
    """The hit points that a wounded horse regains in a day."""
    return book.war_training.tended if tended else book.war_training.mending
