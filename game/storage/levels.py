"""A level in a save or a replay, with every name resolved, so that it needs no other file.

Each troop and mount is written once, in the cast, and squads give their places in it.
"""

from collections.abc import Iterator
from typing import Any

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import Cast, Outcome
from game.battle.json_text import as_json
from game.content.definitions import Mount, Troop, Weapon
from game.content.level import Level
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import BOOKS, book_id
from game.storage.archive import About, Archive, Kind
from game.storage.decoding import expect, parse

Plain = dict[str, Any]

_PART = "level.json"
_KINDS: dict[str, type[Troop | Mount]] = {"troop": Troop, "mount": Mount}
_IN_A_SQUAD = {"troop": True, "mount": True, "members": {"__all__": {"troop"}}}
_IN_THE_CAST: Any = {"sides": {"__all__": {"squads": {"__all__": _IN_A_SQUAD}}}}


def about(
    kind: Kind, level: Level, seed: int, player: int | None, tick: int, outcome: Outcome | None
) -> About:
    return About(
        kind=kind,
        level=level.name,
        book=level.rules.title,
        seed=seed,
        player=player,
        seconds=tick / TICKS_PER_SECOND,
        ending=outcome.reason if outcome else "",
    )


def level_part(level: Level, cast: Cast) -> tuple[str, bytes]:
    places = {kind: place for place, kind in enumerate(cast.kinds)}
    written = level.model_dump(mode="json", exclude=_IN_THE_CAST)
    holders = (each for _, squad in level.squads for each in (squad, *squad.members))
    for holder, fields in zip(holders, _holders(written), strict=True):
        for noun in _KINDS:
            if kind := getattr(holder, noun, None):
                fields[noun] = places[kind]
    stored = {
        "kinds": [{kind.noun: kind.model_dump(mode="json")} for kind in cast.kinds],
        "weapons": [weapon.model_dump(mode="json") for weapon in cast.weapons],
        "level": written,
    }
    return _PART, as_json(stored).encode()


def read_level(archive: Archive) -> tuple[Level, Cast]:
    """Raises ValueError."""
    stored = expect(parse(archive.part(_PART)), dict)
    kinds = tuple(map(_kind, expect(stored.get("kinds"), list)))
    weapons = tuple(map(Weapon.model_validate, expect(stored.get("weapons"), list)))
    written = expect(stored.get("level"), dict)
    for fields in _holders(written):
        for noun in _KINDS.keys() & fields.keys():
            if type(place := fields[noun]) is not int or not 0 <= place < len(kinds):
                raise ValueError(f"a squad's {noun} is not in the cast")
            fields[noun] = kinds[place]
    level = Level.model_validate(written | {"rules": _completed(written.get("rules"))})
    if archive.about.player not in (None, *range(len(level.sides))):
        raise ValueError("the player leads a side that is not there")
    return level, Cast(tuple(side.name for side in level.sides), kinds, weapons)


def _holders(level: Plain) -> Iterator[Plain]:
    """Each squad, followed by its members."""
    for side in _objects(level, "sides"):
        for squad in _objects(side, "squads"):
            yield squad
            yield from _objects(squad, "members")


def _objects(parent: Plain, key: str) -> list[Plain]:
    return [expect(each, dict) for each in expect(parent.get(key), list)]


def _kind(data: object) -> Troop | Mount:
    noun = "troop" if "troop" in (fields := expect(data, dict)) else "mount"
    return _KINDS[noun].model_validate(fields.get(noun))


def _completed(data: object) -> Plain:
    """Rules and numbers that are newer than a file come from the shipped book of its name."""
    stored = expect(data, dict)
    shipped = Rulebook.named(book_id(stored.get("name")) or BOOKS[0]).model_dump(mode="json")
    return shipped | {
        key: shipped[key] | expect(entry, dict) if isinstance(shipped.get(key), dict) else entry
        for key, entry in stored.items()
    }
