"""What would come of an order on the body under the pointer, with its odds."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.battle.kernels.geometry import FRONT
from game.battle.orders import Attack, Manner, MountUp, Order, Refusal
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag
from game.screens.battle import roll_call
from game.screens.battle.doings import doing
from game.screens.battle.odds_rows import odds_rows
from game.screens.battle.repertoire import command_of
from game.screens.battle.session import Session
from game.screens.numerals import percent
from game.screens.ui.canvas import Row
from game.screens.ui.theme import ASIDE, BAD, FAINT, GOLD, GOOD, SMALL, STRONG, WARNING, legible
from game.view.palette import SIDE_COLOURS

_RECKONING_TICKS = 5
_MOST_ORDERS = 2
_RUN_UPS = {
    True: Row("The run-up is long enough.", ASIDE),
    False: Row("The run-up is too short from here.", WARNING),
}
_BY_PACE = Row("The odds change with the horse's pace as he lets fly.", ASIDE)
_SET_POINTS = {
    True: Row("You would ride on to set points. Go round them.", STRONG.coloured(BAD)),
    False: Row("His set point faces another way.", SMALL.coloured(GOOD)),
}


class Prospect(NamedTuple):
    body: int
    orders: list[Order]
    rows: list[Row]
    run_up: tuple[Table, bool] | None
    """For a charge: its curve, and whether that is long enough."""


class Scout:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._weighed = lru_cache(maxsize=1)(self._weigh)

    def weigh(self, body: int) -> Prospect:
        """Worked out afresh only when something that it depends on may have changed."""
        session, commander = self._session, self._session.commander
        when = session.playback.epoch(_RECKONING_TICKS)
        situation = (when, session.selection.fighters, commander.armed, session.app.inputs)
        return self._weighed(body, situation)

    def _weigh(self, body: int, _situation: object) -> Prospect:
        session = self._session
        orders = session.commander.orders_at(body)
        rows, run_up = self._introduce(body), None
        for order in orders[:_MOST_ORDERS]:
            if not (command := command_of(order)):
                continue
            riders = len(roll_call.mounts_of(session.frame, np.array(order.fighters)))
            caption = "Catch and lead" if riders and isinstance(order, MountUp) else command.caption
            title = Row(caption, STRONG.coloured(GOLD), ruled=True)
            if refusal := session.match.refusal(order):
                rows += [title, self._refused(refusal)]
            elif isinstance(order, Attack):
                target = roll_call.place(session.frame, order.target)
                most = roll_call.typical(session.frame, np.array(order.fighters))
                actor = roll_call.nearest(session.frame, most, target)
                forecast = session.match.forecast(actor, order.manner, order.target)
                if isinstance(forecast, Refusal):
                    rows += [title, self._refused(forecast)]
                    continue
                hits = f"{percent(forecast.figures.hit)} to hit"
                rows += [title._replace(figure=hits), *odds_rows(forecast, session.level.rules)]
                if order.manner is Manner.CHARGE:
                    run_up = session.match.charge_path(actor, order.target)
                    rows.append(_RUN_UPS[run_up[1]])
                    rows += _set_point(session.frame.bodies[order.target], run_up[0])
                elif order.manner in (Manner.SHOOT, Manner.LASSO) and self._pace_tells(actor):
                    rows.append(_BY_PACE)
            else:
                rows.append(title)
        return Prospect(body, orders, rows, run_up)

    def _pace_tells(self, actor: int) -> bool:
        riding = self._session.frame.bodies["mount"][actor] != NOBODY
        return bool(riding and self._session.level.rules.gait_penalty.in_force)

    def _introduce(self, body: int) -> list[Row]:
        frame, chronicle = self._session.frame, self._session.chronicle
        side, mount = frame.bodies["side"][body], int(frame.bodies["mount"][body])
        style = STRONG if side == NOBODY else STRONG.coloured(legible(SIDE_COLOURS[side]))
        rows = [Row(chronicle.name_of(body), style, self._hp(body))]
        if mount != NOBODY:
            title = frame.cast.kinds[frame.bodies["kind"][mount]].name
            if mount in chronicle.christened:
                title = f"{chronicle.name_of(mount)}, {title.lower()}"
            rows.append(Row(title, FAINT, self._hp(mount)))
        return [*rows, Row(doing(frame, body), ASIDE)]

    def _hp(self, body: int) -> str:
        return "{} / {} hp".format(*roll_call.health(self._session.frame, np.array([body])))

    def _refused(self, refusal: Refusal) -> Row:
        return Row(self._session.commander.explain(refusal), WARNING)


def _set_point(foe: Record, path: Table) -> list[Row]:
    """Whether a charge by this path would run on to his set weapon."""
    if not foe["flags"] & Flag.SET:
        return []
    way = path[-2] - path[-1]
    met = way @ (foe["heading_x"], foe["heading_y"]) >= FRONT * np.hypot(*way)
    return [_SET_POINTS[bool(met)]]
