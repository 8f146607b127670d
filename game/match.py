"""A battle with its commanders: the player for at most one side, and the computer for the rest."""

from collections import Counter

from game.ai.general import General
from game.ai.skill import Skill
from game.battle.battle import Battle
from game.battle.events import Event
from game.battle.formations import Places
from game.battle.frame import Frame
from game.battle.orders import Command, Manner, Move, Order, Refusal
from game.battle.snapshot import Snapshot
from game.battle.tallies import Prizes
from game.battle.vocabulary import NOBODY
from game.content.level import Level
from game.rules.odds import Odds


class Match:
    def __init__(
        self,
        level: Level,
        seed: int,
        player: int | None,
        start: Snapshot | None = None,
        skill: Skill = Skill.HARD,
    ) -> None:
        self.level, self.seed, self.player, self.skill = level, seed, player, skill
        self.rule_counts = Counter[str]()
        """How often each rule has taken effect."""
        self.battle = battle = Battle(level, seed, start, player)
        self._player = NOBODY if player is None else player
        sides = [side for side in range(len(level.sides)) if side != player]
        self._general = General(level, battle.cast, seed, sides, skill, battle.refusal)
        self._thought: list[tuple[int, Order]] | None = None
        if start is None:
            for side, preparation in self._general.preparations(battle.frame()):
                battle.give(side, preparation)

    def think(self) -> list[tuple[int, Order]]:
        """The computer's orders for the coming tick. Asking early leaves that tick less to do."""
        battle = self.battle
        if self._thought is None:
            due = self._general.is_due(battle.tick) and not battle.outcome
            self._thought = list(self._general.orders(battle.frame())) if due else []
        return self._thought

    def step(self) -> list[Event]:
        for side, order in self.think():
            self.battle.give(side, order)
        self._thought = None
        events = self.battle.step()
        for event in events:
            for rule in event.rules:
                self.rule_counts[rule] += 1
        return events

    def frame(self) -> Frame:
        """As the player sees it. With no player, nothing is hidden."""
        frame = self.battle.frame()
        return frame if self._player == NOBODY else frame.seen_by(self._player)

    def give(self, order: Command, queued: bool = False) -> Refusal | None:
        self._thought = None
        return self.battle.give(self._player, order, queued)

    def refusal(self, order: Command) -> Refusal | None:
        return self.battle.refusal(self._player, order)

    def can(self, fighters: tuple[int, ...], manner: Manner) -> Refusal | None:
        return self.battle.can(fighters, manner)

    def obvious_orders(self, fighters: tuple[int, ...], target: int) -> list[Order]:
        return self.battle.obvious_orders(self._player, fighters, target)

    def forecast(self, actor: int, manner: Manner, target: int) -> Odds | Refusal:
        return self.battle.forecast(actor, manner, target)

    def places(self, move: Move) -> Places:
        return self.battle.places(move)

    def charge_path(self, fighter: int, target: int) -> tuple[Places, bool]:
        return self.battle.charge_path(fighter, target)

    def prizes(self, side: int) -> Prizes:
        return self.battle.prizes(side)
