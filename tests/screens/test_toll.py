"""What each death is put down to."""

import pytest

from game.battle.events import Event, Happening
from game.battle.vocabulary import NOBODY
from game.match import Match
from game.screens.battle.toll import Loss, losses
from game.storage.event_index import EventIndex
from tests.screens.driver import skirmish, squad

KNIGHT, HORSE, BOWMAN = range(3)


@pytest.mark.parametrize(
    ("deed", "doer", "victim", "slayer", "loss"),
    [
        (Happening.MISSILE_LANDS, BOWMAN, HORSE, BOWMAN, Loss("Bows, shooting", 0, 1)),
        (Happening.STRIKE, BOWMAN, KNIGHT, BOWMAN, Loss("Bows, hand to hand", 1, 0)),
        (Happening.CHARGE, KNIGHT, KNIGHT, BOWMAN, Loss("Bows", 1, 0)),
        (Happening.STAKES, HORSE, HORSE, NOBODY, Loss("Stakes", 0, 1)),
        (Happening.STAY_ON, KNIGHT, KNIGHT, NOBODY, Loss("Falls", 1, 0)),
    ],
)
def test_a_death_is_put_down_to_the_deed_before_it(deed, doer, victim, slayer, loss):
    level = skirmish([squad("knight", 10)], [squad("archer", 60, name="Bows")])
    frame, index = Match(level, 1, 0).frame(), EventIndex()
    happenings = (deed, doer, NOBODY), (Happening.SLAIN, victim, slayer)
    index.add(0, [Event(0, *each, 0, 0) for each in happenings])
    assert losses(index, frame, 0) == [loss]
    assert losses(index, frame, 1) == []


def test_a_stolen_mount_is_not_taken_for_one_of_its_old_squad():
    level = skirmish([squad("knight", 10, name="Knights")], [squad("archer", 60)])
    frame, index = Match(level, 1, 0).frame(), EventIndex()
    happenings = (
        (Happening.CAUGHT, HORSE, BOWMAN),
        (Happening.STRIKE, KNIGHT, HORSE),
        (Happening.SLAIN, HORSE, KNIGHT),
        (Happening.MOUNT_ATTACK, HORSE, KNIGHT),
        (Happening.SLAIN, KNIGHT, HORSE),
    )
    index.add(0, [Event(0, *each, 0, 0) for each in happenings])
    assert losses(index, frame, 0) == [
        Loss("Your own Knights, hand to hand", 0, 1),
        Loss("Mounts stolen from you", 1, 0),
    ]


def test_a_fall_is_not_put_down_to_stakes_that_another_met():
    frame, index = (
        Match(skirmish([squad("knight", 10)], [squad("archer", 60)]), 1, 0).frame(),
        EventIndex(),
    )
    happenings = (Happening.STAKES, HORSE), (Happening.STAY_ON, KNIGHT), (Happening.SLAIN, KNIGHT)
    index.add(0, [Event(0, *each, NOBODY, 0, 0) for each in happenings])
    assert losses(index, frame, 0) == [Loss("Falls", 1, 0)]
