"""Every key, bound by its position on the keyboard and labelled by the user's layout."""

from enum import StrEnum, auto
from functools import cache

import pygame


class Command(StrEnum):
    CHARGE = auto()
    MELEE = auto()
    SHOOT = auto()
    LASSO = auto()
    TACKLE = auto()
    PULL_DOWN = auto()
    RIDE_DOWN = auto()
    SET_WEAPONS = auto()
    MOUNT = auto()
    DISMOUNT = auto()
    AID = auto()
    HALT = auto()
    WITHDRAW = auto()
    FORMATION = auto()
    GAIT = auto()
    AIM = auto()
    STANCE = auto()
    PAUSE = auto()
    SLOWER = auto()
    FASTER = auto()
    SINGLE_STEP = auto()
    STEP_BACK = auto()
    SKIP_BACK = auto()
    SKIP_ON = auto()
    WATCH_AGAIN = auto()
    TO_THE_END = auto()
    QUICK_SAVE = auto()
    QUICK_LOAD = auto()
    MAKE_A_CLIP = auto()
    KEEP_THE_REPLAY = auto()
    PAN_UP = auto()
    PAN_LEFT = auto()
    PAN_DOWN = auto()
    PAN_RIGHT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FIND_SELECTION = auto()
    FOLLOW = auto()
    JUMP_TO_ALERT = auto()
    NEXT_SQUAD = auto()
    SELECT_ALL = auto()
    LOG = auto()
    HELP = auto()
    RELOAD = auto()
    FULL_SCREEN = auto()
    CONFIRM = auto()
    BACK = auto()

    @property
    def caption(self) -> str:
        return self.replace("_", " ").capitalize()


DEFAULT_KEYS = {
    Command.CHARGE: pygame.KSCAN_C,
    Command.MELEE: pygame.KSCAN_E,
    Command.SHOOT: pygame.KSCAN_F,
    Command.LASSO: pygame.KSCAN_R,
    Command.TACKLE: pygame.KSCAN_T,
    Command.PULL_DOWN: pygame.KSCAN_G,
    Command.RIDE_DOWN: pygame.KSCAN_Y,
    Command.SET_WEAPONS: pygame.KSCAN_B,
    Command.MOUNT: pygame.KSCAN_M,
    Command.DISMOUNT: pygame.KSCAN_N,
    Command.AID: pygame.KSCAN_I,
    Command.HALT: pygame.KSCAN_H,
    Command.WITHDRAW: pygame.KSCAN_K,
    Command.FORMATION: pygame.KSCAN_Z,
    Command.GAIT: pygame.KSCAN_X,
    Command.AIM: pygame.KSCAN_Q,
    Command.STANCE: pygame.KSCAN_V,
    Command.PAUSE: pygame.KSCAN_SPACE,
    Command.SLOWER: pygame.KSCAN_MINUS,
    Command.FASTER: pygame.KSCAN_EQUALS,
    Command.SINGLE_STEP: pygame.KSCAN_PERIOD,
    Command.STEP_BACK: pygame.KSCAN_COMMA,
    Command.SKIP_BACK: pygame.KSCAN_LEFTBRACKET,
    Command.SKIP_ON: pygame.KSCAN_RIGHTBRACKET,
    Command.WATCH_AGAIN: pygame.KSCAN_BACKSPACE,
    Command.TO_THE_END: pygame.KSCAN_END,
    Command.QUICK_SAVE: pygame.KSCAN_F5,
    Command.QUICK_LOAD: pygame.KSCAN_F9,
    Command.PAN_UP: pygame.KSCAN_W,
    Command.PAN_LEFT: pygame.KSCAN_A,
    Command.PAN_DOWN: pygame.KSCAN_S,
    Command.PAN_RIGHT: pygame.KSCAN_D,
    Command.ZOOM_IN: pygame.KSCAN_PAGEUP,
    Command.ZOOM_OUT: pygame.KSCAN_PAGEDOWN,
    Command.FIND_SELECTION: pygame.KSCAN_HOME,
    Command.FOLLOW: pygame.KSCAN_U,
    Command.JUMP_TO_ALERT: pygame.KSCAN_J,
    Command.NEXT_SQUAD: pygame.KSCAN_TAB,
    Command.SELECT_ALL: pygame.KSCAN_GRAVE,
    Command.LOG: pygame.KSCAN_L,
    Command.HELP: pygame.KSCAN_F1,
    Command.RELOAD: pygame.KSCAN_F6,
    Command.FULL_SCREEN: pygame.KSCAN_F11,
}
"""The commands that can be rebound."""

FIXED_KEYS = {
    pygame.KSCAN_ESCAPE: Command.BACK,
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_UP: Command.PAN_UP,
    pygame.KSCAN_LEFT: Command.PAN_LEFT,
    pygame.KSCAN_DOWN: Command.PAN_DOWN,
    pygame.KSCAN_RIGHT: Command.PAN_RIGHT,
}
_FIXED_CAPS = {Command.BACK: "Esc", Command.CONFIRM: "Enter"}
GROUP_KEYS = range(pygame.KSCAN_1, pygame.KSCAN_9 + 1)
SHIFT = frozenset({pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT})
CONTROL = frozenset({pygame.KSCAN_LCTRL, pygame.KSCAN_RCTRL, pygame.KSCAN_LGUI, pygame.KSCAN_RGUI})
ALT = frozenset({pygame.KSCAN_LALT, pygame.KSCAN_RALT})
RESERVED = frozenset({*FIXED_KEYS, *GROUP_KEYS, *SHIFT, *CONTROL, *ALT})

_SPECKS = {
    "`": "Backtick",
    ".": "Full stop",
    ",": "Comma",
    ":": "Colon",
    "'": "Quote",
    "-": "Minus",
    "=": "Equals",
}
"""Signs that are too small to be read by themselves."""
_ACCENTS = {
    pygame.KSCAN_GRAVE: "Left of 1",
    pygame.KSCAN_EQUALS: "Left of Backspace",
    pygame.KSCAN_LEFTBRACKET: "Right of P",
    pygame.KSCAN_RIGHTBRACKET: "Second right of P",
    pygame.KSCAN_APOSTROPHE: "Second right of L",
}
"""Where layouts put their dead keys, which have no names."""
_LAST_LETTER = 0xE7F
"""The end of Thai: keyboards for later scripts carry Latin letters."""


class Keyboard:
    """What each key means, and which are down."""

    def __init__(self, chosen: dict[Command, int]) -> None:
        self.bindings = dict(DEFAULT_KEYS)
        self.down: set[int] = set()
        for command, scancode in chosen.items():
            self.bind(command, scancode)

    def bind(self, command: Command, scancode: int) -> None:
        """A command that already has the key takes the other's in exchange."""
        if scancode in RESERVED or command not in self.bindings:
            return
        if rival := self.meaning(scancode):
            self.bindings[rival] = self.bindings[command]
        self.bindings[command] = scancode

    def meaning(self, scancode: int) -> Command | None:
        bound = (command for command, key in self.bindings.items() if key == scancode)
        return next(bound, FIXED_KEYS.get(scancode))

    def holding(self, keys: frozenset[int]) -> bool:
        return not self.down.isdisjoint(keys)

    def held_commands(self) -> set[Command | None]:
        return {self.meaning(scancode) for scancode in self.down}

    def letter(self, scancode: int) -> str:
        """For Ctrl+Z and the like, which go by the letter on a key if it is a Latin one."""
        cap = key_caps().get(scancode, "")
        if not cap.isascii() and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
            return chr(ord("A") + scancode - pygame.KSCAN_A)
        return cap.upper() if len(cap) == 1 else ""

    def label(self, command: Command) -> str:
        """The name of the command's key."""
        return key_label(self.bindings[command]) if command in self.bindings else self.cap(command)

    def cap(self, command: Command) -> str:
        """What is printed on the command's key, if it has one."""
        if command not in self.bindings:
            return _FIXED_CAPS.get(command, "")
        return _cap(self.bindings[command])


def key_label(scancode: int) -> str:
    """The name of the key at a position."""
    cap = _cap(scancode)
    return _SPECKS.get(cap, cap)


def _cap(scancode: int) -> str:
    return key_caps().get(scancode) or _ACCENTS.get(scancode, f"Key {scancode}")


@cache
def key_caps() -> dict[int, str]:
    """The label of each position under the layout in use. Clear it when that changes."""
    # pygame cannot name a scancode, but its table of pressed keys looks one up from a key code.
    # Filled with its own indices, the table gives the scancode back.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    named = [code for name, code in vars(pygame).items() if name.startswith("K_")]
    codes = {*range(ord("!"), _LAST_LETTER), *named}
    return {
        int(scancode_of[code]): pygame.key.name(code, use_compat=False)
        for code in sorted(codes)
        if scancode_of[code]
    }
