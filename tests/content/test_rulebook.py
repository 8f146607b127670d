import pytest
from pydantic import ValidationError

from game.content.loading import load_level
from game.content.rulebook import Rulebook
from game.content.rulebook_entry import Origin
from game.content.rulebook_merging import amend
from game.rules.ids import Rule
from game.rules.odds import Action, odds
from tests.rules.fighters import AT_MOUNT, BOOKS, HEAD_ON, amended, figures, man, now, rider

SURVIVAL = "oa dsg wsg"
EVERY = " ".join(BOOKS)
OWNERS = {
    "2e": "set-against-charge charge-shock bolting bonded-mount lasso seize-mount hard-landing "
    "fragile-goods war-training",
    "dsg": "darkness",
    "wsg": "aerial-melee brace-against-swoop aerial-shot wounded-flier",
    "bx": "spells-and-wands pinned mounting",
    "majestic": "knockdown rations",
    "dark-eye": "saddle-defence disengage commands",
    "2e bx": "startle",
    "2e majestic": "lance-breakage",
    "oa dsg": "swarm stakes rope-trap",
    "2e oa dsg": "horse-prize",
    "2e dsg bx": "skittish-mount",
    "2e bx dark-eye": "wounded-mount",
    "2e majestic dark-eye": "mount-attacks lance trample",
    "2e bx majestic dark-eye": "first-strike charge",
    SURVIVAL: "turning-shot rough-ground-shot clinging",
    f"2e {SURVIVAL}": "moving-shot gait-penalty rate-of-fire saddle-weapons "
    "flying-tackle pull-down",
    f"2e {SURVIVAL} bx": "unseating-blow mount-slain",
    "2e dsg wsg bx majestic dark-eye": "height-advantage striking-upward stray-blow",
    EVERY: "hands-full shield-side",
}
"""The books that have a ruling of their own, and the rules for which they do."""
every_book = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)


def test_each_rule_is_marked_as_its_own_by_the_books_that_state_it():
    found = {
        rule: " ".join(name for name in BOOKS if BOOKS[name].source(rule).origin is Origin.OWN)
        for rule in Rule
    }
    owned = {rule: books for books, rules in OWNERS.items() for rule in rules.split()}
    assert found == dict.fromkeys(Rule, "") | owned


def test_a_whole_book_borrows_from_the_default_a_rule_that_it_does_not_mention():
    written = dict(Rulebook.library()["wsg"])
    del written["height-advantage"]
    book = Rulebook.model_validate(written)
    assert book.summary("height-advantage") == BOOKS["2e"].summary("height-advantage")
    assert str(book.source("height-advantage")) == "borrowed from AD&D 2nd edition"


@every_book
def test_a_borrowed_rule_names_its_lender_and_plays_by_its_numbers(book):
    for rule in filter(book.has, Rule):
        entry = book.entry(rule)
        if entry.source is Origin.BORROWED:
            assert book.source(rule).lender, rule
        if entry.source is Origin.BORROWED and entry.lender:
            lent, numbers = BOOKS[entry.lender].entry(rule), set(entry.numbers())
            assert entry.model_dump(include=numbers) == lent.model_dump(include=numbers), rule


@every_book
def test_every_summary_is_a_sentence_with_its_numbers_filled_in(book):
    for summary in map(book.summary, Rule):
        assert summary.endswith(".")
        assert "$" not in summary


@pytest.mark.parametrize(
    ("book", "rule", "phrase"),
    [
        ("2e", "lance", "the book's own"),
        ("2e", "charge", "the book's own, with house numbers"),
        ("oa", "stray-blow", "borrowed from Dungeoneer's Survival Guide"),
        ("bx", "cavalier", "borrowed from Unearthed Arcana, with house numbers"),
        ("majestic", "lance", "the book's own, partly from AD&D 2nd edition"),
        ("wsg", "rout", "house rule"),
    ],
)
def test_the_player_is_told_whose_rule_it_is(book, rule, phrase):
    assert str(BOOKS[book].source(rule)) == phrase


def test_a_level_makes_an_eighth_book_that_plays_by_its_changes(ford, write):
    ford["rules"] = {
        "based_on": "2e",
        "title": "Our table",
        "lance": {"times": 3},
        "stray-blow": {"from": "BX"},
    }
    book = load_level(write(ford)).rules
    assert book.title == "Our table"
    assert str(book.source("lance")) == "the book's own, with house numbers"
    assert str(book.source("stray-blow")) == "borrowed from BXDMG"
    assert "by 3" in book.summary("lance")
    assert book.charge == BOOKS["2e"].charge
    charge = ("charge", rider("heavy-lance"), man())
    assert figures(*charge, book).target_damage == pytest.approx(
        1.5 * figures(*charge).target_damage
    )
    assert figures("strike", man(), rider(), book).stray == pytest.approx(0.05)


def test_a_change_that_the_summary_does_not_mention_is_added_to_it():
    book = amended(pull_down={"least_size": "large"})
    assert book.summary("pull-down").endswith(" Amended: least_size is large.")
    assert book.title == "AD&D 2nd edition, amended"


def test_a_rule_that_a_book_lacks_can_be_switched_on():
    book = amended("bx", gait_penalty={"in_force": True})
    assert not BOOKS["bx"].has("gait-penalty")
    assert figures("shoot", rider("javelin", speed=18), man(), book).hit == pytest.approx(0.25)


def test_an_option_leaves_the_book_otherwise_as_it_was():
    book = amended("majestic", options=["Flat Advantage"])
    assert book.options == ("flat-advantage",)
    assert book.model_copy(update={"options": ()}) == BOOKS["majestic"]


@every_book
def test_a_book_written_out_reads_back_the_same(book):
    assert Rulebook.model_validate(book.model_dump(mode="json")) == book


@pytest.mark.parametrize(
    ("changes", "at", "message"),
    [
        ({"based_on": "3e"}, '"based_on"', "no rulebook `3e`"),
        ({"options": ["flat"]}, '"flat"', "choose from `flat-advantage`"),
        ({"lanse": {}}, '"lanse"', "did you mean `lance`?"),
        ({"lance": 3}, '"lance"', "must be an object"),
        ({"lance": {"times": 0}}, '"times"', "must be at least 1"),
        ({"lance": {"in_force": False}}, '"in_force"', "has no"),
        ({"lance": {"from": "majestik"}}, '"from"', "did you mean `majestic`?"),
        ({"lance": {"house": ["tims"]}}, '"tims"', "did you mean `times`?"),
        ({"lasso": {"fall": "1x3"}}, '"fall"', "is not dice"),
        ({"stray-blow": {"variant": "often"}}, '"variant"', "choose from `never`"),
        ({"stakes": {"damage": "2d6-1"}}, '"damage"', "cannot take anything off"),
    ],
)
def test_a_fault_in_a_book_is_reported_on_its_line(ford, faults_of, changes, at, message):
    (fault,) = faults_of(ford | {"rules": {"based_on": "2e"} | changes})
    assert at in fault.source
    assert message in fault.message


def test_an_unknown_lender_hides_no_other_fault(ford, faults_of):
    rules = {"based_on": "2e", "lance": {"from": "3e", "times": 0}, "charge": {"to_hit": 99}}
    assert len(faults_of(ford | {"rules": rules})) == 3


ODD_VALUES = [None, True, False, 0, -20, 20, 100, 0.5, "0", "-5", "20d100", "text", [], [0], {}]


@every_book
def test_any_value_in_any_field_is_either_refused_or_playable(book):
    lancer = rider("heavy-lance", speed=9, traits=["mounted-combat"])
    target = now(rider(), charging=True)
    scenes = [
        (Action.STRIKE, now(man("pike"), set=True), target, AT_MOUNT),
        (Action.SHOOT, rider("short-bow", speed=9), target, HEAD_ON),
        (Action.LASSO, man("lasso"), target, HEAD_ON),
        (Action.PULL_DOWN, man(), target, HEAD_ON),
        (Action.TRAMPLE, lancer, man(), HEAD_ON),
        (Action.KNOCKDOWN, lancer, man(), HEAD_ON),
        (Action.CHARGE, lancer, target, HEAD_ON),
        (Action.TACKLE, lancer, target, HEAD_ON),
        (Action.CROSS_STAKES, lancer, None, HEAD_ON),
        (Action.LOSE_MOUNT, lancer, None, HEAD_ON),
    ]
    for rule, changed in _sound_mutants(book):
        assert changed.summary(rule)
        for action, actor, foe, approach in scenes:
            found = odds(action, actor, foe, changed, approach)
            assert hasattr(found, "reason") or min(found.figures) >= 0, changed.entry(rule)


def _sound_mutants(book):
    """The book with one field of one of its own entries changed, in each way that is accepted."""
    for rule in ("common-ground", *Rule):
        if book.entry(rule).lender:
            continue
        for field in book.entry(rule).numbers():
            for value in ODD_VALUES:
                try:
                    yield rule, amended(book.name, **{rule: {field: value}})
                except ValidationError:
                    continue


def test_a_house_number_is_told_though_the_summary_has_a_longer_key_like_it():
    entry = Rulebook.named("2e").pull_down.model_copy(update={"summary": "Up to $slow_speed."})
    assert amend("pull-down", entry, {"slow": 3})["summary"].endswith("Amended: slow is $slow.")
