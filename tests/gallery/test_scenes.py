"""Every shipped scene, fought by the real battle."""

from functools import cache

import pytest

from game.batch import fight
from game.battle.events import Happening
from game.battle.vocabulary import NOBODY
from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.content.scene import Measure
from game.gallery import contents
from game.gallery.outcomes import outcomes_of
from game.gallery.showing import Showing
from game.gallery.staging import Staging
from game.gallery.take import Hand, Take
from game.rules import joust
from game.rules.dice import Purpose
from game.rules.enumerator import Enumerator
from game.rules.ids import Rule

IN_BATTLE = [rule for rule in Rule if rule not in (Rule.JOUST, Rule.WAR_TRAINING, Rule.RATIONS)]
scene_of = cache(contents.scene_of)


def usual(rule):
    return Staging.of(scene_of(rule))


def variants(staging):
    for number, choice in enumerate(staging.scene.choices):
        yield from (staging.choosing(number, o) for o in choice.options if o != choice.usual)


def terms(roll):
    return roll.purpose, roll.needed, roll.modifiers, roll.edge


def assert_the_odds_are_those_of_the_dice_shown(take):
    """Each trial that the battle rolled is one that the odds went through."""
    if not outcomes_of(take).values or not take.moment.rolls:
        return
    asked, dice = set(), Enumerator()
    roll = dice.roll

    def noting(*question, **more):
        asked.add(terms(answer := roll(*question, **more)))
        return answer

    dice.roll = noting
    results = [
        result for _, result in dice.outcomes(lambda d: take.decider.decide(take.situation, d))
    ]
    if asked or not isinstance(results[0], float | int):
        made = [each for each in take.moment.rolls if each.trial and each.faces]
        assert {terms(each) for each in made} <= asked, (take.book.name, take.staging.chosen)


@pytest.mark.parametrize("rule", IN_BATTLE)
def test_a_troop_that_goes_by_its_usual_name_has_its_usual_chances(rule):
    stock = {troop.name: troop for troop in map(Troop.named, Troop.library())}
    for _, squad in scene_of(rule).squads:
        if squad.troop and squad.troop.name in stock:
            for number in ("thac0", "armour_class", "strength", "dexterity", "riding", "morale"):
                assert getattr(squad.troop, number) == getattr(stock[squad.troop.name], number)


@pytest.mark.parametrize("rule", IN_BATTLE)
def test_simulating_a_scene_counts_its_rule_and_its_moment_shows_it(rule):
    level = scene_of(rule)
    run, take = fight(level, level.seed), Take(usual(rule), level.rules)
    assert level.scene.rule == rule and level.rules.has(rule)
    assert run.rules[rule] and run.seconds <= level.scene.seconds + 0.5
    assert take.moment and rule in {
        named for e in take.events if e.tick <= take.end for named in e.rules
    }


@pytest.mark.parametrize("rule", Rule)
def test_a_scene_plays_under_every_book_with_odds_that_match_its_dice(rule):
    for book in Rulebook.shipped().values():
        take = Take(usual(rule), book)
        values, reason = outcomes_of(take)
        assert bool(values) != bool(reason) or not take.decider
        assert all(0 <= value <= 1 for measure, value in values.items() if measure.is_chance)
        assert_the_odds_are_those_of_the_dice_shown(take)


@pytest.mark.parametrize("rule", IN_BATTLE)
def test_the_choices_change_the_scene_and_the_odds_follow(rule):
    book = scene_of(rule).rules
    takes = [Take(staging, book) for staging in variants(usual(rule))]
    for take in takes:
        assert take.level != scene_of(rule)
        assert_the_odds_are_those_of_the_dice_shown(take)
    first = outcomes_of(Take(usual(rule), book))
    assert rule is Rule.MOUNTING or any(outcomes_of(take) != first for take in takes)


def test_rolling_again_comes_out_as_often_as_the_chart_says():
    staging, book = usual(Rule.FIRST_STRIKE), Rulebook.named("2e")
    chance = outcomes_of(Take(staging, book)).values[Measure.HIT]
    firsts = sum(Take(staging := staging.rolled_again(), book).moment.success for _ in range(80))
    assert chance == pytest.approx(28 / 92) and firsts / 80 == pytest.approx(chance, abs=0.13)


def test_a_pike_unhorses_a_knight_five_times_as_often_under_wsg():
    falls = [
        outcomes_of(Take(usual(Rule.UNSEATING_BLOW), Rulebook.named(book))).values[
            Measure.TARGET_FALLS
        ]
        for book in ("2e", "wsg")
    ]
    assert falls == pytest.approx([0.01, 0.05])


def test_books_that_are_compared_have_the_same_dice():
    staging = usual(Rule.GAIT_PENALTY)
    for _ in range(3):
        staging = staging.rolled_again()
        books = Rulebook.shipped().values()
        assert len({Take(staging, book).moment.rolls[-1].faces for book in books}) == 1


def test_every_die_says_who_decided_it():
    staging, book = usual(Rule.CLINGING), scene_of(Rule.CLINGING).rules
    take = Take(staging, book)
    assert [throw.hand for throw in take.throws[:3]] == [Hand.SCENE, Hand.SCENE, Hand.CHANCE]
    free = Take(staging.rolled_again(), book)
    assert free.is_staged and {throw.hand for throw in free.throws} == {Hand.CHANCE}
    missed = Take(staging.setting(take.throws[0].address, (1,)), book)
    attack = missed.throws[0]
    assert (attack.hand, attack.roll.purpose, attack.roll.faces) == (
        Hand.VIEWER,
        Purpose.ATTACK,
        (1,),
    )
    assert missed.pivot == take.pivot and not missed.moment.success
    assert not Take(usual(Rule.CAVALIER).rolled_again(), book).is_staged


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Lance", Rule.LANCE),
        ("swoop brace", Rule.BRACE_AGAINST_SWOOP),
        ("pottery", Rule.FRAGILE_GOODS),
    ],
)
def test_a_search_goes_by_name_and_then_by_wording(query, first):
    assert contents.search(query)[0] is first
    assert contents.search(f"{query} xyzzy") == []


def test_a_search_knows_who_is_in_a_scene_and_minds_no_word_endings():
    assert contents.search("pikes unhorse knights")[0] is Rule.UNSEATING_BLOW
    assert Rule.SET_AGAINST_CHARGE in contents.search("pike")


@pytest.mark.parametrize(
    "rule", [Rule.UNSEATING_BLOW, Rule.LASSO, Rule.ROPE_TRAP, Rule.MOUNT_SLAIN, Rule.SWARM]
)
def test_a_fall_in_the_log_leads_to_the_rule_that_caused_it(rule):
    events = Take(usual(rule), scene_of(rule).rules).events
    place = [event.what for event in events].index(Happening.UNHORSED)
    assert contents.rule_behind(events[place], events[:place]) is rule


@pytest.mark.parametrize(
    ("rule", "rival", "what"),
    [
        (Rule.UNSEATING_BLOW, "wsg", Happening.UNHORSED),
        (Rule.HEIGHT_ADVANTAGE, "majestic", Happening.WOUNDED),
    ],
)
def test_side_by_side_the_dice_are_staged_to_show_the_difference(rule, rival, what):
    def happens():
        return [what in (event.what for event in take.story) for take in showing.takes]

    showing = Showing(usual(rule))
    showing.show([*showing.books, Rulebook.named(rival)])
    assert happens() == [False, True] and showing.staging.reset() == showing.staging
    showing.show(showing.books[:1])
    assert happens() == [True]


def test_a_set_pike_unhorses_about_as_often_under_both_books():
    staging = usual(Rule.UNSEATING_BLOW).choosing(1, "Set")
    takes = (Take(staging, Rulebook.named(book)) for book in ("2e", "wsg"))
    falls = [outcomes_of(take).values[Measure.TARGET_FALLS] for take in takes]
    assert falls == pytest.approx([0.05, 0.0517], abs=1e-4)


@pytest.mark.parametrize(("aim", "seat"), list(zip(joust.Point, joust.Seat, strict=True)))
def test_the_joust_has_the_dice_and_the_odds_of_the_tournament(aim, seat):
    staging = usual(Rule.JOUST).choosing(0, aim.capitalize()).choosing(1, seat.capitalize())
    take = Take(staging, book := Rulebook.named("2e"))
    chances = joust.chances(take.situation.actor.troop, take.situation.foe.troop, aim, seat, book)
    assert outcomes_of(take).values[Measure.TARGET_FALLS] == pytest.approx(chances.unhorses)
    assert "left open" in [modifier.name for modifier in take.throws[0].roll.modifiers]
    check = next(t for t in take.throws if t.roll.purpose is Purpose.KEEP_SEAT)
    for face, falls in ((1, False), (20, True)):
        last = Take(staging.setting(check.address, (face,)), book).frames[-1]
        assert (last.bodies["mount"][take.target] == NOBODY) == falls


def test_the_odds_of_a_landing_shot_count_what_breaks_as_the_bolt_throws_him():
    take = Take(usual(Rule.WOUNDED_MOUNT), Rulebook.named("2e"))
    now, mage = take.situation, scene_of(Rule.FRAGILE_GOODS).squads[0][1].troop
    now.foe.troop = now.foe.troop.model_copy(update={"goods": mage.goods})
    results = Enumerator().outcomes(lambda dice: take.decider.decide(now, dice))
    assert any(result.target.broken for _, result in results)
