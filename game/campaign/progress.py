"""How far a campaign has come: the company before each battle, and the stars earned."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from game.ai.skill import Skill
from game.campaign.camp import Camp
from game.campaign.company import Book, Company, Kept, Tally
from game.campaign.progress_file import ProgressFile
from game.campaign.recruits import founding
from game.content.campaign_loading import campaign_files, load_campaign
from game.content.model import Name
from game.content.rulebook import Rulebook
from game.paths import LEVELS, user_folder

END = "the end"
"""In place of a battle's file: after the last."""


class Terms(Kept):
    skill: Skill = Skill.NORMAL
    rules: Book | None = None
    """With none, each battle is fought under its own book."""
    rewinding: bool = True


class Progress(Kept):
    format: Literal[1] = 1
    terms: Terms = Field(default_factory=Terms)
    camps: dict[Name, Company] = Field(default_factory=dict)
    """The company in the camp before each battle that it has reached, by the battle's file."""
    stars: dict[Name, Tally] = Field(default_factory=dict)
    """The most that each battle has earned."""


class Commission(Kept):
    """What a battle must carry, through any save, to find its way back to its campaign."""

    campaign: str
    battle: Name
    company: Company
    """As it took the field."""


def key_of(path: Path) -> str:
    """What a campaign's progress is filed under."""
    return f"{'shipped' if path.is_relative_to(LEVELS) else 'own'}-{path.parent.name}"


def find_campaign(key: str) -> Path | None:
    return next((path for path in campaign_files() if key_of(path) == key), None)


class Journey:
    """A campaign with its progress. Chapters go by number, and one past the last is the end."""

    def __init__(self, path: Path, *, kept: bool = True) -> None:
        """Raises ContentError."""
        self.path, self.key = path, key_of(path)
        self.campaign, self.levels = load_campaign(path)
        self.file = ProgressFile(
            user_folder() / "campaigns" / f"{self.key}.json" if kept else None, Progress()
        )
        self._stops = [*(chapter.battle for chapter in self.campaign.chapters), END]

    @property
    def terms(self) -> Terms:
        return self.file.value.terms

    @property
    def reached(self) -> int:
        camps = self.file.value.camps
        return max((n for n, stop in enumerate(self._stops) if stop in camps), default=0)

    def number_of(self, battle: str) -> int | None:
        return self._stops.index(battle) if battle in self._stops[:-1] else None

    def stars(self, number: int) -> tuple[int, int]:
        """Those earned, and the most that can be."""
        level = self.levels[number]
        aims = level.sides[level.player_side or 0].objectives
        most = 1 + sum(aim.optional for aim in aims)
        return min(self.file.value.stars.get(self._stops[number], 0), most), most

    @property
    def all_stars(self) -> tuple[int, int]:
        stars = [self.stars(number) for number in range(len(self.levels))]
        return sum(earned for earned, _ in stars), sum(most for _, most in stars)

    def company(self, number: int) -> Company:
        """A battle that was added to the road behind is fought by the company of the one before."""
        stored = (self.file.value.camps.get(stop) for stop in self._stops[number::-1])
        return next(filter(None, stored), None) or founding(self.campaign)

    def camp(self, number: int, company: Company | None = None) -> Camp:
        company = company or self.company(number)
        squads = {squad.id for squad in self.campaign.company}  # the file may have been edited
        company = company.but(riders=tuple(r for r in company.riders if r.squad in squads))
        book = Rulebook.named(self.terms.rules) if self.terms.rules else None
        return Camp(
            self.campaign, self.campaign.chapters[number], self.levels[number].under(book), company
        )

    def commission(self, camp: Camp) -> str:
        paper = Commission(campaign=self.key, battle=camp.chapter.battle, company=camp.company)
        return paper.model_dump_json()

    def agree(self, terms: Terms) -> None:
        self._change(terms=terms)

    def encamp(self, camp: Camp) -> None:
        """Keep what has been done in a camp. Later ones are not touched."""
        self._change(camps=self.file.value.camps | {camp.chapter.battle: camp.company})

    def win(self, number: int, stars: int, company: Company) -> bool:
        """Returns whether `company` now goes on: it replaces no other without being asked."""
        best = max(stars, self.stars(number)[0])
        self._change(stars=self.file.value.stars | {self._stops[number]: best})
        if self.reached <= number:
            self.go_on_from(number + 1, company)
        return self.reached == number + 1 and self.company(number + 1) == company

    def go_on_from(self, number: int, company: Company) -> None:
        """Make this the furthest camp. The stars of later battles stay."""
        earlier = {s: c for s, c in self.file.value.camps.items() if s in self._stops[:number]}
        self._change(camps=earlier | {self._stops[number]: company})

    def begin_again(self) -> None:
        self.go_on_from(0, founding(self.campaign))

    def _change(self, **changes: object) -> None:
        self.file.keep(self.file.value.but(**changes))
