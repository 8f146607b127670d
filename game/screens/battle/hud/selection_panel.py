"""The selection at a glance, with riders and their mounts side by side."""

from functools import partial
from statistics import mode

import numpy as np
from pygame import Rect

from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY, Flag
from game.content.definitions import Mount, Troop
from game.content.rulebook import Rulebook
from game.screens.battle import roll_call
from game.screens.battle.doings import doing
from game.screens.battle.roll_call import Ids
from game.screens.battle.session import Session
from game.screens.likeness import draw_portrait
from game.screens.numerals import counted
from game.screens.profiles import profile_tip
from game.screens.ui import widgets
from game.screens.ui.canvas import Canvas, Control
from game.screens.ui.theme import ASIDE, FAINT, LABEL, SMALL, TAG, legible
from game.view.palette import SIDE_COLOURS, Colour

WIDTH = 384
_BESIDE_PORTRAIT = 62
_SPARED_ON_FOOT = 40
_FEW = 8
_FLESH, _HIDE = (58, 108, 60), (132, 92, 34)


def draw(canvas: Canvas, session: Session, rect: Rect) -> None:
    frame, ids = session.frame, session.selection.ids
    side = int(frame.bodies["side"][ids[0]])
    own = side in (session.player, NOBODY)
    style = LABEL if own else LABEL.coloured(legible(SIDE_COLOURS[side]))
    title = Rect(rect.left, rect.top, rect.width - 110, 18)
    canvas.text(canvas.ending_in(*_title(session), style, title.width), style, title)
    canvas.text(_doing(frame, ids), ASIDE, title.move_to(width=rect.width), "right")
    left, right = widgets.columns(
        Rect(rect.left, rect.top + 22, rect.width, rect.height - 22), 2, 8
    )
    is_mount = frame.bodies["is_mount"][ids]
    fighters = ids[~is_mount]
    mounts = np.append(roll_call.mounts_of(frame, fighters), ids[is_mount])
    if not len(mounts):
        left.width += _SPARED_ON_FOOT
    if len(fighters):
        alike = fighters[frame.bodies["kind"][fighters] == _commonest(frame, fighters)]
        arms = canvas.ending_in(*_arms(frame, alike), SMALL, left.width - _BESIDE_PORTRAIT)
        lines = (arms, _readiness(frame, fighters))
        _half(canvas, frame, fighters, left, lines, _FLESH)
    if len(mounts):
        pace = _gait(frame, mounts, session.level.rules)
        lines = (_kind(frame, mounts).name, f"{pace}, {_doing(frame, mounts).lower()}")
        _half(canvas, frame, mounts, right if len(fighters) else left, lines, _HIDE)
    else:
        canvas.text("On foot", ASIDE, right, "centre")


def _title(session: Session) -> tuple[str, str]:
    """With the count that follows a squad's name."""
    frame, ids = session.frame, session.selection.ids
    squads = session.selection.squads(frame)
    if len(ids) == 1:
        return session.chronicle.name_of(int(ids[0])), ""
    if len(squads) == 1:
        return frame.squads[squads[0]].name, f" ({len(ids)})"
    return f"{len(ids)} from {len(squads)} squads", ""


def _doing(frame: Frame, ids: Ids) -> str:
    """What most of them are doing, to judge by a few."""
    return mode(doing(frame, body) for body in ids[:: 1 + len(ids) // _FEW].tolist())


def _half(
    canvas: Canvas, frame: Frame, ids: Ids, rect: Rect, lines: tuple[str, str], colour: Colour
) -> None:
    kind = _kind(frame, ids)
    alone = kind.model_copy(update={"mount": None}) if isinstance(kind, Troop) else kind
    picture = rect.move_to(width=_BESIDE_PORTRAIT - 6)
    draw_portrait(canvas, alone, max(0, int(frame.bodies["livery"][ids[0]])), picture)
    line = Rect(rect.left + _BESIDE_PORTRAIT, rect.top - 2, rect.width - _BESIDE_PORTRAIT, 19)
    canvas.text(lines[0], SMALL, line)
    canvas.text(lines[1], FAINT, line.move(0, 19))
    bar = line.move_to(height=17, bottom=rect.bottom)
    left, whole = roll_call.health(frame, ids)
    widgets.gauge(canvas, bar, left / whole, colour)
    canvas.text(f"{left} / {whole}", TAG, bar, "centre")
    canvas.add(Control(f"profile of {kind.name}", rect, tip=partial(profile_tip, alone)))


def _kind(frame: Frame, ids: Ids) -> Troop | Mount:
    return frame.cast.kinds[_commonest(frame, ids)]


def _commonest(frame: Frame, ids: Ids) -> int:
    return int(np.bincount(frame.bodies["kind"][ids]).argmax())


def _arms(frame: Frame, fighters: Ids) -> tuple[str, str]:
    """The weapon that most of them have in hand, with the shots that each has left."""
    held = frame.bodies["weapon"][fighters]
    if (held == NOBODY).all():
        return "Unarmed", ""
    commonest = np.bincount(held[held != NOBODY]).argmax()
    weapon = frame.cast.weapons[commonest]
    shots = frame.bodies["arrows"][fighters][held == commonest].mean()
    return weapon.name, f" ×{shots:.0f}" if weapon.shoots else ""


def _readiness(frame: Frame, fighters: Ids) -> str:
    broken = int(np.count_nonzero(frame.bodies["flags"][fighters] & Flag.LANCELESS))
    troop = _kind(frame, fighters)
    bowmen = isinstance(troop, Troop) and any(each.shoots for each in troop.weapons)
    if bowmen and not frame.bodies["arrows"][fighters].any():
        return "Cannot shoot"
    return f"{counted(broken, 'lance')} broken" if broken else f"Morale {troop.morale}"


def _gait(frame: Frame, mounts: Ids, book: Rulebook) -> str:
    share = (frame.bodies["speed"][mounts] / frame.bodies["top_speed"][mounts]).mean()
    paces = {"Gallop": book.common_ground.gallop, "Trot": book.common_ground.trot, "Walk": 0.02}
    return next((pace for pace, least in paces.items() if share >= least), "Still")
