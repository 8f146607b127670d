import pytest

from game.battle.clock import ROUND
from game.battle.events import Happening
from game.battle.orders import Attack, Dismount, Manner, Move, SetDrill
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.content.drill import Gait
from game.rules.dice import Purpose
from game.rules.ids import Rule
from tests.battle.staging import (
    BOOKS,
    BOW,
    LASSO,
    NORTH,
    WEST,
    Scene,
    bonus,
    books_but,
    by_book,
    duel,
    gaps,
    herd,
    horse,
    man,
    rider,
    ring,
    roll_of,
    squad,
)

TACKLE, CLING, PULL_DOWN = Happening.TACKLE, Happening.CLING, Happening.PULL_DOWN
TACKLING_BOOKS = books_but("dark-eye")
BY_RIDING = ("oa", "dsg", "wsg")


def fates(scene, *rows):
    return [(Status(scene.status(row)), scene.lost(row)) for row in rows]


def roped(book, thrower=None, target=None, **faces):
    scene = duel(book, thrower or man(LASSO), target or rider(), apart=20)
    scene.fix(ATTACK=20, FALL=20, **faces)
    scene.attack(scene.red, Manner.LASSO, scene.blue)
    throw = scene.next(Happening.LASSO)
    assert Rule.LASSO in throw.rules and not scene.lost(scene.horse(scene.blue))
    return scene, throw


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(("size", "leverage"), [("small", -3), ("medium", 0), ("large", 3)])
def test_a_lasso_pulls_down_the_rider_or_drags_the_thrower(book, size, leverage):
    for won in (True, False):
        scene, _ = roped(book, man(LASSO, size=size), STOP_SHORT=13, TUG=13 + leverage - won)
        up, down = (Status.ACTIVE, 0), (Status.PRONE, 3)
        assert fates(scene, scene.red, scene.blue) == ([up, down] if won else [down, up])


@pytest.mark.parametrize("won", [True, False])
def test_a_rider_who_stops_short_is_held_until_the_trial_of_strength_a_round_later(won):
    scene, throw = roped("2e", STOP_SHORT=12, TUG=13 - won)
    scene.give(Move((scene.blue,), (130, 30)))
    scene.run(2.5)
    assert scene.has(scene.blue, Flag.HELD) and abs(scene.body(scene.blue)["x"] - 70) < 1
    tug = scene.next(Happening.TUG)
    assert gaps([throw, tug]) == [3] and not roll_of(tug, Purpose.STOP_SHORT)
    assert scene.rides(scene.blue) != won and not scene.has(scene.blue, Flag.HELD)
    assert (scene.status(scene.red) == Status.PRONE) != won


def test_a_mounted_thrower_who_is_dragged_leaves_his_saddle():
    scene, _ = roped("2e", rider(LASSO), STOP_SHORT=20, TUG=20)
    assert not scene.rides(scene.red) and scene.rides(scene.blue)


@pytest.mark.parametrize("thrower", [man(LASSO), rider(LASSO)])
@pytest.mark.parametrize("stops_short", [True, False])
@pytest.mark.parametrize("won", [True, False])
def test_whoever_loses_the_trial_of_strength_falls_towards_the_other(thrower, stops_short, won):
    scene, _ = roped("2e", thrower, STOP_SHORT=1 if stops_short else 20, TUG=1 if won else 20)
    if stops_short:
        scene.next(Happening.TUG)
    loser, towards = (scene.blue, -1) if won else (scene.red, 1)
    stood = scene.body(loser)["x"]
    scene.run(1)
    assert (scene.body(loser)["x"] - stood) * towards > 0.3


def test_a_rope_in_the_swing_is_shown_at_the_man_it_is_rolled_for():
    scene = Scene("2e", [squad(man(LASSO), 65)], [squad(rider(), 70), squad(rider(), 65, 36)])
    first, second = scene.blues
    scene.attack(scene.red, Manner.LASSO, first)
    scene.wait(lambda: scene.body(scene.red)["pose"] == Pose.THROW)
    scene.attack(scene.red, Manner.LASSO, second)
    assert scene.next(Happening.LASSO).target == scene.body(scene.red)["target"] == first
    assert scene.next(Happening.LASSO).target == scene.body(scene.red)["target"] == second


def test_a_thrower_who_holds_a_rider_has_no_hand_for_a_blow():
    scene = duel("2e", man(LASSO, "long-sword"), rider(), apart=1.5)
    scene.fix(scene.red, ATTACK=20, TUG=20)
    scene.fix(STOP_SHORT=1)
    scene.attack(scene.red, Manner.LASSO, scene.blue)
    scene.next(Happening.ROPED)
    scene.attack(scene.red, Manner.MELEE, scene.blue)
    scene.next(Happening.TUG)
    assert not scene.told(Happening.STRIKE, scene.red)


@pytest.mark.parametrize("runaway", ["the thrower's", "the rider's"])
def test_the_trial_of_strength_comes_as_soon_as_a_runaway_has_taken_all_the_rope(runaway):
    reds = [squad(rider(LASSO), 62, 30, WEST), squad(man(BOW), 70, 22, aim="mount")]
    scene = Scene("2e", reds, [squad(rider(), 70), squad(man(BOW), 62, 38, aim="mount")])
    archer = scene.blues[1] if runaway == "the thrower's" else scene.reds[1]
    scene.fix(STOP_SHORT=1, HOLD_MOUNT=20, STAY_ON=1, REGAIN_CONTROL=20)
    scene.fix(scene.red, ATTACK=20)
    roped_at = scene.next(Happening.ROPED).tick
    scene.fix(archer, ATTACK=20)
    assert scene.next(Happening.TUG).tick < roped_at + ROUND
    assert scene.told(Happening.BOLTED) and scene.apart(scene.red, scene.blue) < 10


def test_a_held_rider_cannot_leave_his_saddle_before_the_trial_of_strength():
    reds = [squad(rider(LASSO), 68)]
    for escape in (Dismount, lambda him: Attack(him, Manner.TACKLE, 0)):
        scene = Scene("2e", reds, [squad(rider(), 70)])
        scene.fix(ATTACK=20, STOP_SHORT=1, TUG=1)
        scene.next(Happening.ROPED)
        scene.give(escape((scene.blue,)))
        assert scene.next(Happening.TUG, within=4).success and scene.told(Happening.UNHORSED)


def test_a_rope_lets_go_of_a_rider_who_loses_his_mount():
    reds = [squad(man(LASSO), 62), squad(man(BOW), 70, 22, aim="mount")]
    scene = Scene("2e", reds, [squad(rider(mount=horse(hit_points=1)), 70)])
    scene.fix(scene.red, ATTACK=20)
    scene.fix(STOP_SHORT=1)
    scene.next(Happening.ROPED)
    scene.fix(ATTACK=20)
    scene.next(Happening.SLAIN)
    assert not (scene.has(scene.blue, Flag.HELD) or scene.told(Happening.TUG))
    assert scene.body(scene.red)["rope"] == NOBODY


def test_the_second_of_two_ropes_does_not_take_a_mount_from_the_first():
    reds = [squad(man(LASSO), 63), squad(man(LASSO), 77, 30, WEST)]
    scene = Scene("2e", reds, [squad(man(), 135), herd(horse(), 70)])
    scene.fix(ATTACK=20)
    scene.run(3)
    scene.attack(scene.reds, Manner.LASSO, scene.blues[1])
    scene.run(6)
    (throw,) = scene.told(Happening.LASSO)
    assert scene.body(scene.blues[1])["rope"] == throw.actor


@pytest.mark.parametrize(("gait", "penalty"), [(None, -1), (Gait.TROT, -3), (Gait.GALLOP, -5)])
def test_the_odds_of_a_throw_allow_for_the_pace_that_brings_him_in_range(gait, penalty):
    foe = rider(mount=horse(movement=18))
    scene = Scene("2e", [squad(rider(LASSO), 5)], [squad(foe, 25)], size=[400, 60])
    if gait:
        scene.give(SetDrill((scene.blue,), gait=gait))
        scene.give(Move((scene.blue,), (395, 30)))
        scene.run(2.5)
    foretold = scene.battle.forecast(scene.red, Manner.LASSO, scene.blue)
    scene.attack(scene.red, Manner.LASSO, scene.blue)
    throw = scene.next(Happening.LASSO, within=40)
    assert foretold.modifiers == roll_of(throw).modifiers
    assert bonus(throw, Rule.GAIT_PENALTY) == penalty


def test_a_thrower_catches_no_more_mounts_than_he_can_lead():
    scene = Scene("2e", [squad(rider(LASSO), 50)], [squad(man(), 130), herd(horse(), 60, count=4)])
    scene.fix(ATTACK=20)
    *led, last = scene.blues[1:]
    for mount in led:
        scene.attack(scene.red, Manner.LASSO, mount)
        scene.next(Happening.CAUGHT)
    assert "no more mounts" in scene.refusal(Attack((scene.red,), Manner.LASSO, last)).reason


@pytest.mark.parametrize(("book", "penalty"), [("2e", -5), ("oa", -5), ("bx", 0)])
def test_a_thrower_on_a_moving_mount_takes_the_gait_penalty(book, penalty):
    scene = Scene(book, [squad(rider(LASSO), 5)], [squad(rider(mount=horse(movement=20)), 20)])
    scene.give(Move((scene.blue,), (138, 30)))
    scene.attack(scene.red, Manner.LASSO, scene.blue)
    assert bonus(scene.next(Happening.LASSO), Rule.GAIT_PENALTY) == penalty


def test_a_lasso_catches_a_loose_mount_and_is_no_use_against_a_man_on_foot():
    scene = Scene("2e", [squad(rider(LASSO), 30)], [squad(man(), 130), herd(horse(), 60)])
    assert scene.refusal(Attack((scene.red,), Manner.LASSO, scene.blue)).rule is Rule.LASSO
    scene.fix(ATTACK=20)
    scene.attack(scene.red, Manner.LASSO, scene.blues[1])
    scene.next(Happening.CAUGHT)
    assert scene.body(scene.blues[1])["rope"] == scene.red
    assert scene.battle.prizes(0) == (1, 150)


def tackled(book, seizes=False, attack=20, **faces):
    """Red has overtaken Blue, whose dexterity is 10 and riding 14, and leapt."""
    scene = Scene(book, [squad(rider(), 10)], [squad(rider(riding=14), 20)])
    scene.give(SetDrill((scene.blue,), gait=Gait.TROT))
    scene.give(Move((scene.blue,), (138, 30)))
    scene.give(SetDrill((scene.red,), seize_saddles=seizes))
    scene.attack(scene.red, Manner.TACKLE, scene.blue)
    scene.fix(FALL=20, **faces)
    scene.fix(scene.red, ATTACK=attack)
    assert Rule.FLYING_TACKLE in scene.next(TACKLE).rules
    assert scene.body(scene.horse(scene.red))["rider"] == NOBODY
    return scene


@pytest.mark.parametrize("book", TACKLING_BOOKS)
def test_a_tackler_who_misses_falls(book):
    scene = tackled(book, attack=4)
    assert fates(scene, scene.red) == [(Status.PRONE, 6 if book in BY_RIDING else 3)]
    assert scene.rides(scene.blue)


@pytest.mark.parametrize("book", TACKLING_BOOKS)
def test_a_tackled_rider_who_fails_his_check_falls_with_his_attacker(book):
    scene = tackled(book, KEEP_SEAT=15 if book in BY_RIDING else 11)
    wounds = (6, 6) if book in BY_RIDING else (0, 3)
    assert fates(scene, scene.red, scene.blue) == [(Status.PRONE, each) for each in wounds]


@pytest.mark.parametrize("book", TACKLING_BOOKS)
@pytest.mark.parametrize("ending", ["slips", "drags"])
def test_one_who_passes_carries_a_clinger_who_tries_again_each_round(book, ending):
    scene = tackled(book, KEEP_SEAT=14 if book in BY_RIDING else 10)
    assert Rule.CLINGING in scene.next(CLING).rules
    assert scene.status(scene.red) == Status.CLINGING and scene.apart(scene.red, scene.blue) < 1
    assert bonus(scene.told(Happening.STRIKE, scene.blue)[-1], Rule.CLINGING) == -2
    scene.fix(scene.red, ATTACK=4 if ending == "slips" else 5)
    scene.fix(KEEP_SEAT=20)
    scene.next(CLING)
    assert gaps(scene.told(TACKLE) + scene.told(CLING)) == [3, 3]
    hurt = ending == "slips" or book in BY_RIDING
    assert fates(scene, scene.red) == [(Status.PRONE, 6 * hurt)]
    assert scene.rides(scene.blue) == (ending == "slips")


@pytest.mark.parametrize("book", TACKLING_BOOKS)
@pytest.mark.parametrize("face", [12, 13])
def test_a_tackler_may_seize_the_emptied_saddle(book, face):
    scene = tackled(book, seizes=True, KEEP_SEAT=20, SEIZE=face)
    seized = face == 12 and book not in BY_RIDING
    assert (Rule.SEIZE_MOUNT in scene.rules) == (book not in BY_RIDING)
    assert scene.body(scene.red)["mount"] == (scene.horse(scene.blue) if seized else NOBODY)
    assert scene.lost(scene.red) == 6 * (book in BY_RIDING)
    assert scene.battle.prizes(0).mounts == seized
    if seized:
        scene.give(Move((scene.red,), (10, 10)))
        scene.wait(lambda: scene.body(scene.red)["x"] < 12)


def grabbed(book, men=1, troop=None, attack=20, **faces):
    scene = Scene(book, ring(troop or man(), men, 70), [squad(rider(), 70)])
    scene.fix(ATTACK=1)
    scene.attack(scene.reds, Manner.PULL_DOWN, scene.blue)
    if men > 1:  # the first to be ready does not wait for the rest
        scene.next(PULL_DOWN)
        scene.events.clear()
    scene.fix(FALL=20, **faces)
    for row in scene.reds:
        scene.fix(row, ATTACK=attack)
    attempt = scene.next(PULL_DOWN)
    assert Rule.PULL_DOWN in attempt.rules
    return scene, attempt


@pytest.mark.parametrize(("book", "terms"), by_book((-8, 0), oa=(-2, 0), dsg=(-2, 0), wsg=(-4, 6)))
def test_a_lone_man_is_hard_put_to_it_to_grab_a_rider(book, terms):
    scene, attempt = grabbed(book, attack=2)
    assert (bonus(attempt, Rule.PULL_DOWN), scene.lost(scene.red)) == terms
    assert scene.rides(scene.blue) and not scene.told(Happening.MOUNT_ATTACK)


@pytest.mark.parametrize(("book", "wounds"), by_book((0, 3), dsg=(6, 6), wsg=(6, 6)))
def test_a_rider_is_pulled_down(book, wounds):
    scene, _ = grabbed(book, KEEP_SEAT=13)
    assert (scene.lost(scene.red), scene.lost(scene.blue)) == wounds
    assert scene.status(scene.blue) == Status.PRONE
    assert (scene.status(scene.red) == Status.PRONE) == bool(wounds[0])


@pytest.mark.parametrize(
    ("book", "status"), [("oa", Status.ACTIVE), ("dsg", Status.CLINGING), ("wsg", Status.CLINGING)]
)
def test_a_rider_who_keeps_his_seat_may_be_left_with_a_man_clinging(book, status):
    scene, attempt = grabbed(book, KEEP_SEAT=12)
    assert scene.rides(scene.blue) and scene.status(scene.red) == status
    if status is Status.CLINGING:
        assert roll_of(scene.next(CLING)).total == roll_of(attempt).total


@pytest.mark.parametrize(
    ("book", "terms"), by_book((-5, None, 3), oa=(-2, 9, 0), dsg=(-2, 9, 0), wsg=(-4, 12, 6))
)
def test_all_who_grab_at_a_rider_in_a_round_make_one_attempt_together(book, terms):
    scene, attempt = grabbed(book, men=4, KEEP_SEAT=20)
    check = roll_of(attempt, Purpose.KEEP_SEAT)
    assert (bonus(attempt, Rule.PULL_DOWN), check and check.needed, scene.lost(scene.blue)) == terms


def test_a_crowd_grabs_once_a_round():
    scene, _ = grabbed("2e", men=4, attack=1)
    scene.run(9.5)
    assert gaps(scene.told(PULL_DOWN)) == [pytest.approx(3, abs=0.1)] * 3
    assert {bonus(each, Rule.PULL_DOWN) for each in scene.told(PULL_DOWN)} == {-5}


@pytest.mark.parametrize(("book", "may"), by_book(True, oa=False, dsg=False))
def test_whether_a_small_man_may_pull_down(book, may):
    scene = duel(book, man(size="small"), rider())
    refusal = scene.refusal(Attack((scene.red,), Manner.PULL_DOWN, scene.blue))
    assert refusal is None if may else refusal.rule is Rule.PULL_DOWN


@pytest.mark.parametrize(
    ("book", "penalties"), by_book((-8, -8), oa=(-4, -6), dsg=(-4, -6), wsg=(-4, -4))
)
@pytest.mark.parametrize("gait", [Gait.TROT, Gait.GALLOP])
def test_a_moving_rider_is_harder_to_grab_and_a_fast_mount_strikes_back(book, penalties, gait):
    blue = squad(rider(mount=horse(attacks=["1d4", "1d4"])), 20)
    scene = Scene(book, [squad(man(movement=1), 70, 31.4, NORTH)], [blue])
    scene.give(SetDrill((scene.blue,), gait=gait))
    scene.give(Move((scene.blue,), (130, 30)))
    scene.attack(scene.red, Manner.PULL_DOWN, scene.blue)
    scene.fix(scene.red, ATTACK=1)
    fast = gait is Gait.GALLOP
    assert bonus(scene.next(PULL_DOWN), Rule.PULL_DOWN) == penalties[fast]
    assert len(scene.told(Happening.MOUNT_ATTACK)) == fast


def test_a_man_who_has_been_trampled_makes_no_grab():
    scene = duel("2e", rider(), man(), apart=50)
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.attack(scene.blue, Manner.PULL_DOWN, scene.red)
    trampled = scene.next(Happening.TRAMPLE).tick
    scene.run(2.9)
    assert not [each for each in scene.told(PULL_DOWN) if each.tick >= trampled]


@pytest.mark.parametrize("book", ["majestic", "dark-eye"])
def test_a_man_whom_a_charger_only_brushes_may_grab_at_him(book):
    scene = Scene(book, [squad(rider("heavy-lance"), 20)], [squad(man(movement=1), 70, 30, 270)])
    scene.attack(scene.red, Manner.CHARGE, scene.blue)
    scene.attack(scene.blue, Manner.PULL_DOWN, scene.red)
    scene.next(Happening.CHARGE)
    scene.next(PULL_DOWN, within=1)


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize(
    ("count", "size", "enough"),
    [(8, "medium", True), (7, "medium", False), (4, "large", True), (3, "large", False)],
)
def test_a_crowd_drags_down_mount_and_rider_after_a_round(book, count, size, enough):
    scene = Scene(book, ring(man(size=size), count, 70, radius=1.8), [squad(rider(), 70)])
    scene.run(2.9)
    assert scene.rides(scene.blue) and scene.told(Happening.STRIKE, scene.blue)
    scene.run(1.5)
    assert (Rule.SWARM in scene.rules) == enough
    pair = {scene.status(row) for row in (scene.blue, scene.horse(scene.blue))}
    assert pair == {Status.PRONE if enough else Status.ACTIVE}


@pytest.mark.parametrize("manner", [Manner.MELEE, Manner.PULL_DOWN])
def test_a_squad_sent_at_a_standing_rider_surrounds_and_swarms_him(manner):
    scene = Scene("2e", [squad(man(), 60, count=12)], [squad(rider(), 70)])
    scene.attack(scene.reds, manner, scene.blue)
    scene.next(Happening.SWARM, within=15)
