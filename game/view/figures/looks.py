"""Which sheets each troop and mount is drawn from, at what size and in what dyes."""

from typing import NamedTuple

from game.content.definitions import Barding
from game.view.figures.dyes import Coat


class TroopLook(NamedTuple):
    """A fighter. The sheet for his upper body has the look's own name."""

    legs: str
    dyes: Coat
    shield: str = "round-shield"
    scale: float = 1


class MountLook(NamedTuple):
    sheets: tuple[str, ...]
    """The body, then whatever is laid over it."""
    coats: tuple[Coat, ...]
    scale: float = 1


_BLACK, _BROWN, _FAIR = (0.11, 0.09, 0.08), (0.30, 0.18, 0.10), (0.80, 0.64, 0.34)
_GINGER, _WHITE = (0.58, 0.27, 0.10), (0.92, 0.90, 0.85)
_BUFF, _RUSSET, _SLATE = (0.66, 0.56, 0.38), (0.44, 0.28, 0.16), (0.29, 0.29, 0.31)

TROOP_LOOKS = {
    "knight": TroopLook("plate-legs", Coat(_SLATE, _BROWN), "heater-shield"),
    "paladin": TroopLook("plate-legs", Coat(_WHITE, _FAIR), "sun-shield", 1.04),
    "lancer": TroopLook("mail-legs", Coat(_RUSSET, _BROWN), "kite-shield"),
    "swordsman": TroopLook("mail-legs", Coat(_SLATE, _BLACK), "heater-shield"),
    "horse-archer": TroopLook("booted-legs", Coat(_BUFF, _BLACK)),
    "raider": TroopLook("booted-legs", Coat(_SLATE, _GINGER)),
    "roper": TroopLook("booted-legs", Coat(_RUSSET, _BLACK)),
    "spearman": TroopLook("hosed-legs", Coat(_RUSSET, _BROWN)),
    "pikeman": TroopLook("hosed-legs", Coat(_SLATE, _BROWN)),
    "archer": TroopLook("hosed-legs", Coat(_RUSSET, _FAIR)),
    "crossbowman": TroopLook("hosed-legs", Coat(_BUFF, _BLACK), "kite-shield"),
    "levy": TroopLook("hosed-legs", Coat(_BUFF, _GINGER), scale=0.97),
    "griffon-rider": TroopLook("mail-legs", Coat(_BUFF, _FAIR), "kite-shield"),
    "mage": TroopLook("robed-legs", Coat((0.25, 0.20, 0.36), _WHITE)),
    "cleric": TroopLook("robed-legs", Coat(_WHITE, _BROWN), "sun-shield"),
    "goblin": TroopLook("bare-legs", Coat((0.62, 0.80, 0.30), _BLACK), scale=0.78),
    "wolf-rider": TroopLook("bare-legs", Coat((0.62, 0.80, 0.30), _SLATE), scale=0.8),
    "ogre": TroopLook("thick-legs", Coat((0.62, 0.56, 0.36), _BLACK), scale=1.45),
}

_BAY = Coat((0.50, 0.26, 0.13), _BLACK, _WHITE)
_DARK_BAY = Coat((0.34, 0.20, 0.12), _BLACK)
_CHESTNUT = Coat((0.66, 0.34, 0.14), (0.86, 0.72, 0.48), _WHITE)
_DUN = Coat((0.80, 0.62, 0.36), (0.16, 0.12, 0.10))
_GREY = Coat((0.84, 0.83, 0.80), (0.48, 0.47, 0.47), patch=(0.68, 0.68, 0.68))
_RAVEN = Coat((0.21, 0.20, 0.22), _BLACK, _WHITE)
_MOUSE = Coat((0.50, 0.44, 0.39), (0.18, 0.15, 0.13))
_SKEWBALD = Coat((0.50, 0.27, 0.13), _BLACK, _WHITE, _WHITE)
_PIEBALD = _RAVEN._replace(patch=_WHITE)

MOUNT_LOOKS = {
    "heavy-warhorse": MountLook(("horse", "feathers"), (_GREY, _RAVEN, _BAY, _DARK_BAY), 1.08),
    "medium-warhorse": MountLook(("horse",), (_BAY, _GREY, _CHESTNUT, _DARK_BAY, _RAVEN)),
    "light-warhorse": MountLook(("horse",), (_DUN, _BAY, _CHESTNUT, _GREY, _SKEWBALD), 0.93),
    "riding-horse": MountLook(("horse",), (_CHESTNUT, _BAY, _DUN, _PIEBALD, _MOUSE), 0.96),
    "pony": MountLook(("horse", "feathers"), (_SKEWBALD, _CHESTNUT, _DUN, _PIEBALD), 0.76),
    "mule": MountLook(("horse", "mule-gear"), (_MOUSE, _DARK_BAY), 0.84),
    "nightmare": MountLook(("horse", "flames"), (Coat((0.13, 0.11, 0.14), (1, 0.4, 0.08)),), 1.1),
    "griffon": MountLook(("griffon",), (Coat((0.80, 0.60, 0.30), (0.47, 0.30, 0.16)),)),
    "dire-wolf": MountLook(
        ("wolf",),
        (Coat((0.52, 0.51, 0.50), (0.25, 0.25, 0.27)), Coat((0.42, 0.35, 0.28), (0.2, 0.17, 0.15))),
    ),
    "giant-strider": MountLook(("strider",), (Coat((0.70, 0.36, 0.24), (0.36, 0.14, 0.12)),)),
    "giant-lizard": MountLook(
        ("lizard",),
        (Coat((0.24, 0.46, 0.42), (0.86, 0.62, 0.2)), Coat((0.55, 0.45, 0.26), (0.7, 0.3, 0.14))),
    ),
    "rothe": MountLook(
        ("rothe",), (Coat((0.36, 0.25, 0.17), (0.27, 0.18, 0.12)), Coat(_SLATE, (0.2, 0.19, 0.2)))
    ),
}

BARDING = {
    ("horse", Barding.CHAIN): ("caparison", "mail-barding"),
    ("horse", Barding.PLATE): ("caparison", "plate-barding"),
    **{
        (beast, barding): (f"{beast}-barding",)
        for beast in ("griffon", "wolf", "strider", "lizard", "rothe")
        for barding in Barding
    },
}
"""The sheets laid over a body that wears a kind of barding."""

TORCH = "torch"
PENNONS = ("forked-pennon", "pointed-pennon", "square-pennon", "tongued-pennon")
"""What a leader flies, by side."""
