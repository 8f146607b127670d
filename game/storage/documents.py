"""Small JSON files that the game keeps up to date, such as settings and campaign progress."""

import json
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from game.files import write_whole
from game.storage.errors import before_replacing, check_format, reading, writing

Model = TypeVar("Model", bound=BaseModel)

_LARGEST = 10 * 2**20


class KeptDocument(Generic[Model]):
    """The file of a model whose `format` field has the newest format as its default."""

    def __init__(self, path: Path, model: type[Model]) -> None:
        self.path, self._model = path, model
        self._known: Model | None = None

    def read(self) -> Model | None:
        """None if there is no file yet. Raises StorageError."""
        self._known = self._on_disk()
        return self._known.model_copy(deep=True) if self._known else None

    def write(self, value: Model) -> None:
        """Raises StorageError, and never replaces a file that it could not read.

        What another running copy of the game has written meanwhile is kept as `NAME.other.json`.
        """
        with before_replacing():
            found = self._on_disk()
        with writing(self.path):
            if found is not None and found not in (self._known, value):
                write_whole(self.path.with_suffix(".other.json"), _text(found))
            write_whole(self.path, _text(value))
        self._known = value.model_copy(deep=True)

    def _on_disk(self) -> Model | None:
        with reading(self.path):
            if not self.path.exists():
                return None
            if self.path.stat().st_size > _LARGEST:
                raise ValueError("it is far too large")
            fields = json.loads(self.path.read_bytes())
            newest = self._model.model_fields["format"].default
            check_format(fields.get("format", 1) if isinstance(fields, dict) else None, newest)
            return self._model.model_validate(fields)


def _text(value: BaseModel) -> bytes:
    return value.model_dump_json(indent=2).encode() + b"\n"
