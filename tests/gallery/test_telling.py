"""A scene's words, dice and picture tell one story."""

import pytest
from pygame import Rect

from game.battle.events import Happening
from game.content.rulebook import Rulebook
from game.content.scene import Measure
from game.gallery.contents import scene_of
from game.gallery.outcomes import name_of, outcomes_of
from game.gallery.staging import Staging
from game.gallery.take import Take
from game.rules.dice import Purpose
from game.rules.ids import Rule
from game.screens.dice.parts import requirement_of, terms_of
from game.screens.gallery.chart import figure
from game.screens.gallery.gilding import own_words
from game.screens.gallery.lens import Lens
from game.screens.gallery.narration import Narration
from game.screens.numerals import percent
from game.screens.rolls import roll_text


def take_of(rule, book=None):
    level = scene_of(Rule(rule))
    return Take(Staging.of(level), Rulebook.named(book) if book else level.rules)


@pytest.mark.parametrize(
    ("rule", "book", "said"),
    [
        ("charge-shock", "majestic", "They scatter."),
        ("stray-blow", "wsg", "Spearman’s blow strays. Rider’s warhorse takes 4 damage."),
        ("trample", "dark-eye", "Knight tramples Swordsman. Swordsman takes 6 damage."),
        ("startle", "2e", "Rider’s horse turns nervous and bolts. Rider stays on."),
        (
            "hands-full",
            "dark-eye",
            "Rider must make do with his short sword. Rider strikes Swordsman: hit. "
            "Swordsman takes 2 damage.",
        ),
        (
            "set-against-charge",
            "2e",
            "Pikeman meets Lancer’s warhorse with a set point: hit. "
            "Lancer’s warhorse takes 10 damage.",
        ),
        (
            "mount-slain",
            "2e",
            "Lancer’s warhorse takes 4 damage and is slain. Lancer takes 3 damage and is unhorsed.",
        ),
        (
            "fragile-goods",
            "2e",
            "Mage is caught by the trap, takes 6 damage and is unhorsed. Mage’s potion is broken.",
        ),
    ],
)
def test_the_verdict_says_what_came_of_the_moment_and_no_more(rule, book, said):
    assert Narration(take_of(rule, book)).verdict(0) == said


@pytest.mark.parametrize(
    "rule", ["charge-shock", "height-advantage", "striking-upward", "skittish-mount", "cavalier"]
)
def test_a_staged_roll_is_one_that_the_rules_modifier_decides(rule):
    roll = take_of(rule).moment.rolls[0]
    worth = sum(each.value for each in roll.modifiers if each.rule == rule)
    margin = roll.needed - roll.total if roll.trial.at_most else roll.total - roll.needed
    assert (margin >= 0) != (margin - worth >= 0)


@pytest.mark.parametrize("rule", ["skittish-mount", "startle"])
def test_a_rider_who_must_get_down_to_fight_has_no_odds_from_the_saddle(rule):
    take = take_of(rule, "dsg")
    assert not outcomes_of(take).values
    assert Narration(take).verdict(0).startswith("Rider dismounts. This book will not let him")


@pytest.mark.parametrize(
    "rule",
    ["charge", "set-against-charge", "brace-against-swoop", "flying-tackle", "turning-shot"],
)
def test_no_other_wound_is_seen_to_belie_the_verdict(rule):
    take = take_of(rule)
    seen = (event for event in take.events if take.pivot <= event.tick <= take.end)
    assert all(event in take.story for event in seen if event.what is Happening.WOUNDED)


@pytest.mark.parametrize(
    ("rule", "said"), [("dark-eye-exchange", "parried."), ("saddle-defence", "dodged.")]
)
def test_a_blow_that_is_stopped_is_not_said_to_miss(rule, said):
    take = take_of(rule)
    defended = Take(take.staging.setting(take.throws[-2].address, (1,)), take.book)
    assert Narration(defended).verdict(0).endswith(said)


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("rule", ["lance", "set-against-charge", "startle", "aerial-melee"])
def test_the_camera_ends_with_both_fighters_clear_of_the_panels(rule, still):
    take, clear = take_of(rule), Rect(0, 60, 930, 150)
    camera = Lens(take, (930, 360), clear, 0.9, still=still).camera(take.end)
    for body in take.frames[-1].bodies[[take.actor, take.target]]:
        for height in (0, 1.7):
            assert clear.collidepoint(camera.to_screen(body["x"], body["y"], body["z"] + height))


def test_a_trample_that_the_mount_will_not_make_is_said_to_be_lost():
    take = take_of("trample", "dark-eye")
    ignored = Take(take.staging.setting(take.throws[0].address, (20,)), take.book)
    assert Narration(ignored).verdict(0) == "Knight’s attack on Swordsman is lost."


def test_a_die_that_overrules_its_total_says_so():
    roll = take_of("lance").moment.rolls[0]._replace(kept=20, total=20, needed=23, passed=True)
    assert requirement_of(roll) == "A natural 20 always passes"


def test_a_bar_says_whom_it_is_about():
    assert name_of(Measure.HIT, take_of("first-strike")) == "Lancer is first"
    assert name_of(Measure.TARGET_DAMAGE, take_of("set-against-charge")) == "Mean damage to Lancer"


def test_doubled_damage_is_shown_as_a_doubling():
    rolls = (throw.roll for throw in take_of("lance-breakage").throws)
    damage = next(roll for roll in rolls if roll.purpose is Purpose.DAMAGE)
    assert [term.figure for term in terms_of(damage)] == ["+1", "×2"]
    assert roll_text(damage).endswith(f"(+1 bonus, ×2 lance) = {(damage.kept + 1) * 2}")


def test_halves_always_round_up():
    assert [percent(chance) for chance in (0.125, 0.375, 0.285)] == ["13%", "38%", "29%"]
    means = [figure(Measure.TARGET_DAMAGE, mean) for mean in (1.075, 1.125, 0.875)]
    assert means == ["1.08", "1.13", "0.88"]


def choosing(rule, option, book):
    staging = Staging.of(scene_of(Rule(rule)))
    place = next(n for n, each in enumerate(staging.scene.choices) if option in each.options)
    return Take(staging.choosing(place, option), Rulebook.named(book))


@pytest.mark.parametrize(
    ("rule", "option", "book", "said"),
    [
        ("wounded-flier", "Poor", "dark-eye", "unhorsed by something else"),
        ("rope-trap", "None", "dark-eye", "ignores his command"),
        ("brace-against-swoop", "Pulls up", "wsg", "no blow either way"),
        ("pull-down", "Goblins", "dark-eye", "grabs at Knight"),
        ("trample", "Ogre", "dark-eye", "tramples Ogre"),
        ("mount-slain", "Mud", "bx", "left astride"),
    ],
)
def test_a_choice_is_told_as_it_fell_out(rule, option, book, said):
    assert said in Narration(choosing(rule, option, book)).verdict(0)


@pytest.mark.parametrize("book", Rulebook.shipped())
def test_the_hovering_archer_shoots_with_no_penalty(book):
    assert choosing("aerial-shot", "Hovering", book).moment.rolls[0].modifiers == ()


def gilded(rule, *books):
    rulings = tuple(Rulebook.named(book).summary(rule) for book in books)
    marked = (zip(each.split(), own_words(each, rulings), strict=True) for each in rulings)
    return [" ".join(word for word, own in words if own) for words in marked]


def test_gold_marks_what_is_a_rulings_own():
    assert gilded("turning-shot", "oa", "dsg", "wsg") == ["30°", "45°", "45°"]
    assert gilded("turning-shot", "dsg", "wsg") == ["", ""]
    unlike, *alike = gilded("pull-down", "2e", "oa", "dsg", "wsg")
    assert unlike == Rulebook.named("2e").summary("pull-down")
    assert all(gold and "riding check" not in gold and "two men" not in gold for gold in alike)
