"""Finding campaigns, and loading each with its levels."""

from pathlib import Path

from game.content.campaign import Campaign
from game.content.faults import ContentError, Fault
from game.content.level import Level
from game.content.library import CAMPAIGN_FILE, level_files, own_folder
from game.content.loading import level_in
from game.content.problems import Problem, unknown
from game.content.reading import Document
from game.paths import LEVELS


def campaign_files() -> list[Path]:
    """The shipped campaign, then the user's own."""
    own = sorted(own_folder().glob(f"*/{CAMPAIGN_FILE}"))
    return [LEVELS / "campaign" / CAMPAIGN_FILE, *own]


def load_campaign(path: Path, *, strict: bool = False) -> tuple[Campaign, list[Level]]:
    """With a level for each chapter. Raises ContentError, with the faults of them all."""
    document = Document(path)
    campaign = document.read_as(Campaign)
    siblings = {file.name: file for file in level_files(path.parent)}
    levels, problems = [], []
    faults: list[Fault] = []
    for number, chapter in enumerate(campaign.chapters):
        steps = ("chapters", number, "battle")
        if chapter.battle not in siblings:
            problems.append(
                unknown("level file beside this one called", chapter.battle, siblings, steps)
            )
            continue
        try:
            levels.append(level_in(Document(siblings[chapter.battle]), strict=strict))
        except ContentError as error:
            faults += error.faults
            continue
        if levels[-1].player_side is None:
            problems.append(Problem('no side of this battle has `"player": true`', steps))
    if problems or faults:
        raise ContentError([*(document.error(problems).faults if problems else ()), *faults])
    return campaign, levels


def check_campaign(path: Path) -> Campaign:
    """Raises ContentError."""
    return load_campaign(path, strict=True)[0]
