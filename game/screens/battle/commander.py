"""Turns the player's wishes into orders, and tells him when they are refused."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from game.battle.orders import (
    Aid,
    Deploy,
    Drill,
    Manner,
    Move,
    Order,
    Point,
    Preparation,
    Refusal,
    SetDrill,
)
from game.content.level import Zone
from game.match import Match
from game.screens.app import App
from game.screens.battle import roll_call
from game.screens.battle.playback import Playback
from game.screens.battle.repertoire import BIDDINGS, DRILLS, Fighters, drill_order, setting_of
from game.screens.battle.selection import Selection
from game.screens.keys import CONTROL, SHIFT, Command
from game.screens.rulings import rule_name, sentence, source_of
from game.screens.ui.notice import Notice
from game.view.sound.cues import Cue

_NOTICE_SECONDS = 4.0
_RECHECK_TICKS = 10
_NOBODY_CHOSEN = Refusal("Select some of your fighters first.")
_THE_PAST = Refusal("This has happened already. Take command here, or go back to the present.")
_ONLY_A_REPLAY = Refusal("A replay takes no orders.")


class Commander:
    def __init__(self, app: App, playback: Playback, selection: Selection) -> None:
        self.armed: Command | None = None
        """The order that is waiting for a click on its target."""
        self.notice = Notice(_NOTICE_SECONDS)
        self._app = app
        self._playback = playback
        self._selection = selection
        self._refusals: dict[Command, Refusal | None] = {}
        self._refusals_for: object = None

    @property
    def _match(self) -> Match:
        return self._playback.timeline.match

    def update(self, seconds: float) -> bool:
        """Returns whether a notice has just gone."""
        if not self._selection.fighters:
            self.armed = None
        return self.notice.let_pass(seconds)

    def refusal(self, command: Command) -> Refusal | None:
        """Why a button cannot apply. Every button asks for every picture, so answers are kept."""
        situation = (self._selection.fighters, self._playback.epoch(_RECHECK_TICKS))
        if situation != self._refusals_for:
            spokesmen = roll_call.one_of_each(self._playback.frame, self._selection.fighters)
            self._refusals_for = situation
            self._refusals = {each: self._ask(each, spokesmen) for each in BIDDINGS}
        return self._refusals[command]

    def press(self, command: Command) -> None:
        if refusal := self._ask(command, self._selection.fighters):
            self.complain(refusal)
        elif order := BIDDINGS[command].order(self._selection.fighters):
            self.give([order])
        else:
            self.armed = None if self.armed is command else command
            self.notice.clear()

    @property
    def drill(self) -> Drill | None:
        """That of the first fighter selected."""
        fighters = self._selection.fighters
        plan = roll_call.plan_of(self._playback.frame, fighters[0]) if fighters else None
        return plan.drill if plan else None

    def cycle(self, command: Command) -> None:
        """Move on to the next formation, gait, aim or stance."""
        if drill := self.drill:
            settings = list(DRILLS[command])
            following = settings[(settings.index(setting_of(drill, command)) + 1) % len(settings)]
            self.send([drill_order(self._selection.fighters, following)])
        else:
            self.complain(_NOBODY_CHOSEN)

    def set_habit(self, habit: str, on: bool) -> None:
        change: dict[str, Any] = {habit: on}
        self.send([SetDrill(self._selection.fighters, **change)])

    def orders_at(self, body: int) -> list[Order]:
        """What an order on this body would mean: the armed one, or else the obvious ones."""
        fighters = self._selection.fighters
        if not fighters:
            return []
        if self.armed and (order := BIDDINGS[self.armed].order(fighters, body)):
            return [order]
        return self._match.obvious_orders(fighters, body)

    def march(self, to: Point, facing: Point | None = None, width: float | None = None) -> Move:
        east, south = self._playback.recording.level.field.size
        within = (max(0, min(to[0], east)), max(0, min(to[1], south)))
        through_stakes = self._app.keyboard.holding(CONTROL)
        return Move(self._selection.fighters, within, facing, width, through_stakes)

    @property
    def deployment(self) -> Zone | None:
        """Where the player may draw up his squads, for as long as he may."""
        level, side = self._playback.recording.level, self._selection.player
        name = None if side is None or self._playback.frame.tick else level.sides[side].deploy
        return level.zones[name] if name else None

    def meant_by(self, order: Order) -> Order | Deploy:
        """Before the battle, a march to a place within the zone is made at once."""
        zone = None if self._app.keyboard.holding(SHIFT) else self.deployment
        if zone and isinstance(order, Move) and zone.shape.distance(*np.array([order.to]).T) <= 0:
            return Deploy(order)
        return order

    def give(self, orders: Sequence[Order]) -> None:
        """With Shift held they wait their turn."""
        if self._selection.fighters:
            self.send([*map(self.meant_by, orders)], queued=self._app.keyboard.holding(SHIFT))
        else:
            self.complain(_NOBODY_CHOSEN)

    def send(self, orders: Sequence[Order | Preparation | Deploy], *, queued: bool = False) -> None:
        if not self._playback.is_live:
            self.complain(_THE_PAST)
            return
        refusals = [self._playback.timeline.give(order, queued) for order in orders]
        self._playback.refresh()
        self._refusals_for = None
        if refusal := next(filter(None, refusals), None):
            self.complain(refusal)
        else:
            self.armed = None
            self.notice.clear()
            self._app.sound(Cue.ORDER)

    def complain(self, refusal: Refusal) -> None:
        if not self._playback.is_live:
            refusal = _ONLY_A_REPLAY if self._playback.is_replay else _THE_PAST
        self.warn(self.explain(refusal))

    def explain(self, refusal: Refusal) -> str:
        """Its reason, and whose rule that is."""
        reason, book = sentence(refusal.reason).rstrip("."), self._playback.recording.level.rules
        if refusal.rule:
            return f"{reason} ({rule_name(refusal.rule)}: {source_of(refusal.rule, book)})."
        return f"{reason}."

    def warn(self, notice: str) -> None:
        self.notice.show(notice, bad=True)
        self._app.sound(Cue.REFUSAL)

    def tell(self, notice: str) -> None:
        self.notice.show(notice)

    def _ask(self, command: Command, fighters: Fighters) -> Refusal | None:
        bidding = BIDDINGS[command]
        if not fighters:
            return _NOBODY_CHOSEN
        if isinstance(bidding.act, Manner):
            return self._match.can(fighters, bidding.act)
        needy = (
            roll_call.neediest(self._playback.frame, fighters[0]) if bidding.act is Aid else None
        )
        order = bidding.order(fighters, needy)
        return self._match.refusal(order) if order else None
