"""The player's settings, and the file that keeps them."""

import os
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import platformdirs
from pydantic import BaseModel, Field, ValidationError

from game.ai.skill import Skill
from game.screens.keys import Command
from game.screens.ui.theme import SMALLEST


class Alarm(StrEnum):
    """Something that can pause the battle when it befalls one of the player's squads."""

    CHARGED = "charged"
    UNHORSED = "unhorsed"
    BOLTED = "bolted"
    BROKEN = "broken"


class Settings(BaseModel):
    format: Literal[1] = 1
    window: tuple[
        Annotated[int, Field(ge=SMALLEST[0], le=16384)],
        Annotated[int, Field(ge=SMALLEST[1], le=16384)],
    ] = (1280, 720)
    full_screen: bool = False
    interface_scale: float = Field(1.0, ge=0.8, le=1.5)
    volume: float = Field(0.7, ge=0, le=1)
    wheel_pans: bool = False
    skill: Skill = Skill.NORMAL
    auto_pause: list[Alarm] = [Alarm.BROKEN]
    keys: dict[Command, int] = {}


def usual_path() -> Path:
    return platformdirs.user_config_path("unhorsed", appauthor=False) / "settings.json"


class SettingsFile:
    """A file that cannot be read is left as it is, and the defaults serve."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = Settings()
        self.complaint = ""
        self._readable = True
        try:
            self.settings = Settings.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            pass
        except OSError as error:
            self._give_up(error.strerror or str(error))
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            newer = where == "format"
            self._give_up("it is from a newer version" if newer else f"{where} {fault['msg']}")

    def save(self) -> None:
        """Replace the file in one step, so that a crash leaves the old one whole."""
        if not self._readable:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self.path.parent) as folder:
                draft = Path(folder, self.path.name)
                with draft.open("w", encoding="utf-8") as file:
                    file.write(self.settings.model_dump_json(indent=2))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self.path)
            self.complaint = ""
        except OSError as error:
            self.complaint = f"Settings cannot be saved to {self.path}: {error.strerror}."

    def _give_up(self, cause: str) -> None:
        self._readable = False
        self.complaint = (
            f"{self.path} cannot be read: {cause.strip()}. "
            "Changes to settings will not be kept until you mend or remove it."
        )
