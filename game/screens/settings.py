"""The player's settings, and the file that keeps them."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import BaseModel, Field

from game.ai.skill import Skill
from game.screens.keys import Command
from game.screens.ui.theme import SMALLEST
from game.storage.documents import KeptDocument
from game.storage.errors import StorageError


class Alarm(StrEnum):
    """Something that can pause the battle when it befalls one of the player's squads."""

    CHARGED = "charged"
    UNHORSED = "unhorsed"
    BOLTED = "bolted"
    BROKEN = "broken"
    SHOT = "shot"
    SPENT = "spent"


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
    lessons: int = Field(0, ge=0)
    """How many of the tutorials have been won."""
    left_off: Path | None = None
    """The autosave of the last battle played, unless that was fought to its end."""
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
        self._document = KeptDocument(path, Settings)
        try:
            self.settings = self._document.read() or self.settings
        except StorageError as error:
            self.complaint = f"{error}. Settings will not be kept until you mend or remove it."

    def save(self) -> None:
        try:
            self._document.write(self.settings)
            self.complaint = ""
        except StorageError as error:
            self.complaint = f"Settings are not kept. {error}."
