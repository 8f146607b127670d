"""The editor, by mouse and keyboard."""

import random

import pygame
import pytest

from game.content.library import own_folder
from game.content.loading import check_level
from game.content.rulebook import Rulebook
from game.editing.draft import Draft
from game.editing.starter import starter
from game.screens.battle.screen import BattleScreen
from game.screens.editor.screen import Editor
from game.screens.keys import Command
from game.screens.menus.question import Question
from game.screens.routes import to_editor
from tests.screens.driver import LEFT, MIDDLE, RIGHT

KNIGHTS = "sides/0/squads/0"


class Modder:
    def __init__(self, game):
        game.wait_for_battle()
        self.game, self.desk = game, game.screen.desk

    @property
    def level(self):
        return self.desk.draft.level

    def at(self, x, y):
        return self.desk.camera.to_screen(x, y)

    def click(self, *places):
        for each in places:
            self.game.click(each if isinstance(each, str) else self.at(*each))

    def drag(self, start, end):
        self.game.drag(self.at(*start), self.at(*end))

    def type(self, text):
        self.game.post(pygame.TEXTINPUT, text=text)
        self.game.press(Command.CONFIRM)

    def control(self, scancode):
        with self.game.holding(pygame.KSCAN_LCTRL):
            self.game.press(scancode)
        self.game.wait()

    def handle(self, steps, grip="POINT"):
        handles = self.game.screen._hand.handles(self.desk.part)
        return next(each.at for each in handles if (each.steps, each.grip.name) == (steps, grip))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ford.json"
    path.write_text(starter(path), "utf-8")
    return path


@pytest.fixture
def modder(game, file):
    game.app.open(to_editor(game.app, Draft(file)))
    return Modder(game)


def test_a_level_is_built_from_nothing_tested_and_saved(game):
    game.click("Editor")
    modder = Modder(game)
    game.click("Test")
    assert "until its faults are mended" in game.words()
    modder.click("tool terrain", "terrain stream", (80, 0), (76, 50), (84, 100))
    game.press(Command.CONFIRM)
    modder.click("tool hill", "Circle")
    modder.drag((120, 70), (140, 70))
    modder.click("tool zone", (120, 30), "tool squad", (20, 50), "side 1", "troop levy")
    modder.drag((120, 30), (120, 50))
    modder.click("tool select", "Objectives", "add sides/0/objectives")
    modder.click(
        "sides/0/objectives/0/goal", "choose Hold", "Level", "rules", "choose BXDMG", "name"
    )
    modder.type("Брод")
    assert not modder.desk.draft.faults
    game.press(Command.RELOAD)
    game.wait_for_battle()
    assert isinstance(game.screen, BattleScreen)
    game.press(Command.RELOAD)
    modder.control(pygame.KSCAN_S)
    modder.type("../mine")
    (file,) = own_folder().iterdir()
    level = check_level(file)
    stream, hill = level.field.features
    assert (level.name, level.rules.name, stream.line[1], hill.radius) == (
        "Брод",
        "bx",
        (76, 50),
        20,
    )
    assert [(each.at, each.facing) for _, each in level.squads] == [
        ((20, 50), 90),
        ((120, 30), 180),
    ]
    assert level.zones[level.sides[0].objectives[0].zone].circle == (120, 30)
    assert len(file.read_text("utf-8").splitlines()) < 30


def test_a_squad_is_moved_turned_changed_copied_and_removed(modder):
    modder.drag((20, 72), (40, 82))
    modder.drag(modder.handle(("facing",), "FACING"), (40, 95))
    modder.click("more sides/0/squads/1/count", "sides/0/squads/1/formation", "choose Loose")
    squad = modder.level.sides[0].squads[1]
    assert (squad.at, squad.facing, squad.count, squad.formation) == ((40, 82), 180, 5, "loose")
    modder.control(pygame.KSCAN_D)
    assert modder.level.sides[0].fighters == 15
    modder.game.press(pygame.KSCAN_DELETE)
    assert modder.level.sides[0].fighters == 10
    for _ in range(6):
        modder.control(pygame.KSCAN_Z)
    assert not modder.desk.draft.is_changed
    modder.control(pygame.KSCAN_Y)
    assert modder.level.sides[0].squads[1].at == (40, 82)


def test_the_corners_of_a_line_are_pulled_added_and_taken_out(modder):
    modder.click((88, 35))
    modder.drag((86, 50), (70, 50))
    modder.drag(modder.handle(("line", 0), "GAP"), (60, 40))
    modder.game.click(modder.at(94, 100), RIGHT)
    assert modder.level.field.features[0].line == ((92, 0), (60, 40), (70, 50))


def test_typing_can_be_corrected_or_given_up(modder):
    game = modder.game
    modder.click("name")
    game.post(pygame.TEXTINPUT, text="Mll")
    for key in (pygame.KSCAN_LEFT, pygame.KSCAN_LEFT):
        game.press(key)
    modder.type("i")
    modder.click("name")
    game.press(pygame.KSCAN_BACKSPACE)
    game.press(Command.BACK)
    modder.click((20, 50), f"{KNIGHTS}/count")
    modder.type("many")
    assert (modder.level.name, modder.level.sides[0].squads[0].count) == ("Mill", 5)
    assert "write it as a number" in game.words()


def test_a_fault_is_shown_and_leads_to_its_place(modder):
    modder.click((20, 50), f"{KNIGHTS}/at")
    modder.type("300, 5")
    modder.click("Level")
    assert "Knight × 5: [300, 5] is off the field" in modder.game.words()
    modder.click("fault 0")
    assert f"{KNIGHTS}/at" in modder.game.controls()


def test_the_refusal_to_play_goes_with_the_fault(modder):
    with modder.desk.change() as sheet:
        sheet.put(("name",), "")
    modder.click("Test")
    assert "cannot be played" in modder.game.words()
    modder.control(pygame.KSCAN_Z)
    assert "cannot be played" not in modder.game.words()


def test_a_definition_offers_what_it_inherits_and_a_rule_says_what_it_does(modder):
    modder.click("troops/brigand", "More…")
    assert "spear, short-sword" in modder.game.words()
    with modder.desk.change() as sheet:
        sheet.put(("rules",), {"based_on": "2e", "Lance Breakage": {"save": 16}})
    modder.game.press(Command.BACK)
    modder.click("Level", "rules", "rules/lance-breakage")
    assert "saves at 16" in modder.game.words()


def test_a_book_is_chosen_by_its_title_and_so_is_a_rules_lender(modder):
    modder.click("rules", "choose Wilderness Survival Guide")
    assert modder.level.rules.name == "wsg" and "Wsg" not in modder.game.words()
    modder.click("change its numbers rules", "More…", "choose Height advantage")
    modder.click("More…", "choose From", "rules/height-advantage/from", "choose BXDMG")
    assert modder.level.rules.height_advantage.lender == "bx"


def test_a_share_is_stepped_by_twentieths(modder):
    with modder.desk.change() as sheet:
        sheet.put(("rules",), {"based_on": "2e", "trample": {"slowing": 0.25}})
    modder.game.wait()
    modder.click("rules", "rules/trample", "more rules/trample/slowing")
    assert modder.level.rules.trample.slowing == 0.3


def test_sides_in_the_wrong_brackets_open_and_are_not_wiped_out(modder):
    with modder.desk.change() as sheet:
        sheet.put(("sides",), {side["name"]: side for side in sheet.data["sides"]})
    before = modder.desk.draft.text
    modder.game.wait()
    modder.click("tool squad", (20, 20))
    assert modder.desk.draft.text == before and "square brackets" in modder.desk.notice.text


def test_a_level_is_not_saved_under_a_name_that_would_hide_it(modder):
    modder.click("Save as")
    modder.type("campaign")
    assert not (own_folder() / "campaign.json").exists()
    assert "another name" in modder.desk.notice.text


def test_it_asks_before_changes_are_lost_even_from_a_test(modder, file):
    game, before = modder.game, file.read_bytes()
    modder.drag((20, 72), (40, 82))
    modder.click("Leave", "Cancel", "Test")
    game.wait_for_battle()
    game.post(pygame.QUIT)
    game.wait()
    assert isinstance(game.screen, Question) and file.read_bytes() == before
    game.click("Save")
    assert not game.app.screens
    assert file.read_bytes() == before.replace(b"[20, 72]", b"[40, 82]")


def test_it_follows_a_file_that_is_changed_elsewhere_and_asks_before_overwriting_one(modder, file):
    game, text = modder.game, file.read_text("utf-8")
    file.write_text(text.replace('"Ford"', '"First"'), "utf-8")
    game.wait_until(lambda: modder.level.name == "First", most=5)
    modder.drag((20, 72), (40, 82))
    file.write_text(text.replace('"Ford"', '"Second"'), "utf-8")
    modder.click("Save", "Cancel")
    assert check_level(file).name == "Second"
    modder.click("Save", "Overwrite")
    assert check_level(file).name == "First"


def test_a_save_that_fails_says_why_and_keeps_the_editor_open(modder, file):
    modder.drag((20, 72), (40, 82))
    file.unlink()
    file.mkdir()
    modder.click("Leave", "Save")
    assert isinstance(modder.game.screen, Editor)
    assert "not an ordinary file" in modder.game.words()


def test_an_unexpected_error_would_not_lose_the_work(modder):
    modder.drag((20, 72), (40, 82))
    assert check_level(modder.game.screen.rescue()) == modder.level


@pytest.mark.parametrize("seed", range(2))
def test_random_input_never_crashes_it_and_can_all_be_undone(modder, seed):
    game, dice, original = modder.game, random.Random(seed), modder.desk.draft.text
    keys = [*range(pygame.KSCAN_1, pygame.KSCAN_7), pygame.KSCAN_DELETE, pygame.KSCAN_RETURN]

    def anywhere():
        return dice.uniform(0, modder.desk.view_size[0]), dice.uniform(50, game.app.size[1])

    for _ in range(90):
        names = sorted(set(game.controls()) - {"Leave", "Save", "Save as", "Test", "panel"})
        if (choice := dice.random()) < 0.6:
            name = dice.choice(names)
            rect = next(each.rect for each in game.app.mouse.controls if each.name == name)
            game.click((rect.centerx * game.app.scale, rect.centery * game.app.scale))
        elif choice < 0.8:
            start = anywhere()
            game.drag(
                start, dice.choice([start, anywhere()]), dice.choice([LEFT] * 4 + [MIDDLE, RIGHT])
            )
        elif modder.desk.typing:
            modder.type(dice.choice(["", "0", "37", "12, 30", "Red", "é\u200b", "1e999", "-5.5"]))
        else:
            game.press(dice.choice(keys))
    assert modder.desk.draft.can_undo
    while modder.desk.draft.can_undo:
        modder.desk.draft.undo()
    assert modder.desk.draft.text == original


def test_every_rulebooks_title_is_shown_whole(modder):
    for title in (book["title"] for book in Rulebook.library().values()):
        modder.click("rules", f"choose {title}")
        assert title in modder.game.lines()
