"""The rules that hold outside battle, on their real screens, with nothing at stake."""

from dataclasses import replace

from game.campaign.camp import Camp
from game.campaign.company import Company
from game.campaign.progress import Journey
from game.campaign.progress_file import ProgressFile
from game.campaign.recruits import christen
from game.campaign.tournament import Tournament
from game.content.campaign_loading import campaign_files
from game.content.definitions import Mount
from game.content.rulebook import Rulebook
from game.rules.ids import Rule
from game.screens.app import App, Screen
from game.screens.campaign.camp import CampScreen
from game.screens.campaign.roll import Pick, Sort
from game.screens.rulings import rule_name, source_of
from game.screens.tournament.bout import Bout

_SPARES = (("riding-horse", 0), ("heavy-warhorse", 15), ("mule", 0))
"""Each with its wounds."""
_GOLD = 1000


def exhibit(app: App, rule: Rule, book: Rulebook, caption: str = "") -> Screen:
    """For `joust`, `war-training` or `rations`."""
    caption = caption or f"{rule_name(rule)} ({source_of(rule, book)}). {book.summary(rule)}"
    if rule is Rule.JOUST:
        return Bout(app, ProgressFile(None, Tournament(rung=2, seed=1)), book, caption)
    camp = _camp(book)
    screen = CampScreen(app, camp, caption=caption)
    screen.pick(Pick(Sort.SPARE, camp.company.spares[0].name))
    return screen


def _camp(book: Rulebook) -> Camp:
    camp = Journey(campaign_files()[0], kept=False).camp(1)
    squads = camp.campaign.company[:1]
    company = Company(gold=_GOLD, riders=tuple(camp.company.squad(squads[0].id)))
    for breed, wounds in _SPARES:
        company, horse = christen(company, Mount.named(breed), wounds)
        company = company.stabling(horse)
    campaign = camp.campaign.model_copy(update={"company": squads})
    return replace(camp, campaign=campaign, level=camp.level.under(book), company=company)
