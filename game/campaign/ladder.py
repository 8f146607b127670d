"""The rivals in the lists, each with a habit that can be learnt."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.content.definitions import Troop
from game.rules.joust import GUARD, OPENING, Choice, Point, Seat

Past = Sequence[tuple[Choice, Choice]]
"""Every pass that the player has run against him: the player's choice, then his."""

_WHIM = 0.12
"""How often he does something else."""
_GUARDING = {point: seat for seat, point in GUARD.items()}


class Rival(NamedTuple):
    name: str
    horse: str
    breed: str
    look: str
    livery: int
    thac0: int
    riding: int
    gossip: str
    first: Choice
    habit: Callable[[Past], Choice]

    def troop(self) -> Troop:
        own = {"name": self.name, "look": self.look, "thac0": self.thac0, "riding": self.riding}
        save = {"save_paralysis": 27 - self.riding}  # for the books that keep a seat by saving
        horse = {"mount": {"based_on": self.breed, "barding": "chain"}}
        return Troop.model_validate({"based_on": "knight"} | own | save | horse)

    def choose(self, past: Past, whims: Random) -> Choice:
        if not past:  # so that the gossip is never belied at once
            return self.first
        if whims.random() < _WHIM:
            return Choice(whims.choice(list(Point)), whims.choice(list(Seat)))
        return self.habit(past)


def answer_to(choice: Choice) -> Choice:
    """The aim that finds its seat open, and the seat that guards against its aim."""
    return Choice(OPENING[choice.seat], _GUARDING[choice.aim])


def _never_changes(past: Past) -> Choice:
    return Choice(Point.SHIELD, Seat.UPRIGHT)


def _takes_turns(past: Past) -> Choice:
    aim = Point.BREAST if past[-1][1].aim is Point.HELM else Point.HELM
    return Choice(aim, Seat.CROUCHED)


def _goes_round(past: Past) -> Choice:
    aim, seat = past[-1][1]
    aims, seats = list(Point), list(Seat)
    return Choice(aims[(aims.index(aim) + 1) % 3], seats[(seats.index(seat) + 1) % 3])


def _copies(past: Past) -> Choice:
    return past[-1][0]


def _answers_the_last(past: Past) -> Choice:
    return answer_to(past[-1][0])


def _answers_the_favourite(past: Past) -> Choice:
    aims, seats = zip(*(yours for yours, _ in reversed(past)), strict=True)
    return answer_to(Choice(Counter(aims).most_common()[0][0], Counter(seats).most_common()[0][0]))


def _thinks_ahead(past: Past) -> Choice:
    return answer_to(answer_to(past[-1][1]))


LADDER = (
    Rival(
        name="Squire Hodge", horse="Dumpling", breed="light-warhorse",
        look="lancer", livery=2, thac0=18, riding=13,
        gossip="He was taught to sit up straight and hit the shield, and "
        "has had no second lesson.",
        first=Choice(Point.SHIELD, Seat.UPRIGHT),
        habit=_never_changes,
    ),
    Rival(
        name="Sir Aymer the Low", horse="Mole", breed="medium-warhorse",
        look="lancer", livery=5, thac0=17, riding=14,
        gossip="He has not been seen above his shield in years. He aims "
        "high, then lower, then high.",
        first=Choice(Point.HELM, Seat.CROUCHED),
        habit=_takes_turns,
    ),
    Rival(
        name="Sir Baldwin Clockwork", horse="Matins", breed="medium-warhorse",
        look="knight", livery=1, thac0=16, riding=15,
        gossip="He rides by the book, and in its order. He starts at the top of the page.",
        first=Choice(Point.HELM, Seat.UPRIGHT),
        habit=_goes_round,
    ),
    Rival(
        name="Sir Perrin the Glass", horse="Echo", breed="heavy-warhorse",
        look="knight", livery=3, thac0=16, riding=16,
        gossip="He opens turned, at the breast. After that he admires you, "
        "and flatters you sincerely.",
        first=Choice(Point.BREAST, Seat.TURNED),
        habit=_copies,
    ),
    Rival(
        name="Sir Guy Afterwit", horse="Hindsight", breed="heavy-warhorse",
        look="knight", livery=7, thac0=15, riding=16,
        gossip="He opens crouched, at the shield. Then he does what he "
        "should have done last time.",
        first=Choice(Point.SHIELD, Seat.CROUCHED),
        habit=_answers_the_last,
    ),
    Rival(
        name="Sir Ranulf Tallyman", horse="Abacus", breed="heavy-warhorse",
        look="paladin", livery=6, thac0=15, riding=17,
        gossip="His squire keeps count of all you do against him, and he "
        "rides to beat your favourites.",
        first=Choice(Point.HELM, Seat.TURNED),
        habit=_answers_the_favourite,
    ),
    Rival(
        name="The Black Knight", horse="Midnight", breed="heavy-warhorse",
        look="knight", livery=4, thac0=14, riding=17,
        gossip="He knows that you will answer his last pass. He is waiting for that answer.",
        first=Choice(Point.BREAST, Seat.CROUCHED),
        habit=_thinks_ahead,
    ),
)  # fmt: skip
