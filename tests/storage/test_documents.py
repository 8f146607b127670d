import pytest
from pydantic import BaseModel

from game.storage.documents import KeptDocument
from game.storage.errors import StorageError


class Notes(BaseModel):
    format: int = 2
    gold: int = 0


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "notes.json").write_text('{"format": 1, "gold": 5}')
    return path


def test_a_document_is_absent_until_it_is_written(tmp_path):
    document = KeptDocument(tmp_path / "new" / "notes.json", Notes)
    assert document.read() is None
    document.write(Notes(gold=3))
    document.write(Notes(gold=4))
    assert KeptDocument(document.path, Notes).read() == Notes(gold=4)
    assert list(document.path.parent.iterdir()) == [document.path]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 3}', "newer version"),
        ('{"gold": "much"}', "`gold` must be a whole number"),
        ('{"gold": ', "damaged"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "damaged"),
    ],
    ids=range(5),
)
def test_a_document_that_cannot_be_read_is_never_overwritten(path, text, said):
    document = KeptDocument(path, Notes)
    assert document.read().gold == 5
    path.write_text(text)
    with pytest.raises(StorageError, match=f"not overwritten.*{said}"):
        document.write(Notes())
    with pytest.raises(StorageError, match=said):
        document.read()
    assert path.read_text() == text


def test_what_another_copy_wrote_meanwhile_is_kept_aside(path):
    ours, theirs = KeptDocument(path, Notes), KeptDocument(path, Notes)
    assert ours.read() == theirs.read()
    theirs.write(Notes(gold=6))
    ours.write(Notes(gold=7))
    assert theirs.read().gold == 7
    assert KeptDocument(path.with_name("notes.other.json"), Notes).read().gold == 6
