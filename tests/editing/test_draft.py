import codecs

import pytest

from game.content.faults import ContentError
from game.content.library import level_files, name_of
from game.content.loading import load_level
from game.editing.draft import Draft
from game.editing.forms import Form, page_of
from game.editing.stage import Stage
from game.editing.starter import starter
from game.editing.titles import title
from game.paths import LEVELS


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ford.json"
    path.write_text(starter(path), "utf-8")
    return path


def rename(draft, name):
    with draft.change() as sheet:
        sheet.put(("name",), name)


def pages(data, steps=()):
    yield (page := page_of(data, steps))
    for entry in page.entries:
        if entry.form is Form.PAGE and entry.value is not None:
            assert title(data, entry.steps)
            yield from pages(data, entry.steps)


@pytest.mark.parametrize("path", level_files(LEVELS, deep=True), ids=name_of)
def test_every_shipped_level_opens_whole_and_saves_unchanged(path, tmp_path):
    draft = Draft(path)
    assert not draft.faults
    assert len(Stage(draft.data).frame.squads) - len(draft.level.sides) == len(draft.level.squads)
    assert Form.UNKNOWN not in {each.form for page in pages(draft.data) for each in page.entries}
    draft.save(tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    ],
    ids=["UTF-8", "Notepad", "PowerShell"],
)
def test_a_change_leaves_comments_encoding_and_line_endings_alone(file, encode):
    text = file.read_text("utf-8")
    file.write_bytes(encode(text))
    draft = Draft(file)
    rename(draft, "Брод")
    draft.save(file)
    assert file.read_bytes() == encode(text.replace('"Ford"', '"Брод"'))
    assert load_level(file).name == "Брод"


def test_undo_and_redo_go_by_whole_changes(file):
    draft = Draft(file)
    rename(draft, "One")
    with draft.change() as sheet:
        sheet.put(("name",), "Two")
        sheet.put(("seed",), 7)
    rename(draft, "Two")
    draft.undo()
    assert (draft.level.name, draft.level.seed, draft.is_changed) == ("One", 1, True)
    draft.undo()
    assert not draft.is_changed and not draft.can_undo
    draft.redo()
    rename(draft, "Three")
    assert not draft.can_redo


def test_it_knows_a_file_that_was_changed_elsewhere(file):
    draft = Draft(file)
    rename(draft, "Mine")
    assert not draft.would_overwrite(file)
    file.write_text(file.read_text("utf-8").replace('"Ford"', '"Theirs"'), "utf-8")
    assert draft.would_overwrite(file)
    draft.take_in()
    assert (draft.level.name, draft.would_overwrite(file)) == ("Theirs", False)
    draft.undo()
    assert draft.level.name == "Mine"


def test_a_faulty_level_opens_and_shows_whatever_is_sound(file):
    text = file.read_text("utf-8").replace('"knight"', '"knigt"').replace('"woods"', '"wods"')
    file.write_text(text, "utf-8")
    draft = Draft(file)
    stage = Stage(draft.data)
    assert (draft.level, len(draft.faults), len(stage.level.field.features)) == (None, 2, 2)
    assert stage.squad(("sides", 0, "squads", 0)) is None
    assert stage.squad(("sides", 0, "squads", 1)).count == 4


@pytest.mark.parametrize("text", ['{"name": ', "[]", '{"field": {"size": [1]}}'])
def test_what_has_no_field_to_draw_is_refused(file, text):
    file.write_text(text)
    with pytest.raises(ContentError):
        Draft(file)
