"""A small campaign of the user's own."""

import json

from game.campaign.progress import Journey
from game.content.library import own_folder
from game.match import Match


def battle(name, knights=2, foes=None, **more):
    foes = foes or [{"troop": "levy", "at": [45, 20], "behaviour": "hold"}]
    own = {"id": "knights", "troop": "knight", "count": knights, "at": [12, 20], "facing": 90}
    sides = [
        {"name": "Company", "player": True, "squads": [own | more]},
        {"name": "Foe", "squads": foes},
    ]
    return {"name": name, "field": {"size": [70, 40]}, "sides": sides}


def write_campaign(battles=None, **changes):
    battles = battles or [battle("First"), battle("Second", 4), battle("Third")]
    folder = own_folder() / "errand"
    folder.mkdir(parents=True, exist_ok=True)
    for number, level in enumerate(battles):
        (folder / f"{number}.json").write_text(json.dumps(level))
    riders = [{"name": "Ann", "horse": "Oak"}, {"name": "Ben", "horse": "Elm"}]
    campaign = {
        "title": "The errand",
        "gold": 1000,
        "company": [{"id": "knights", "name": "Knights", "troop": "knight", "riders": riders}],
        "prices": {
            "ration": 10,
            "horses": [{"mount": "riding-horse", "price": 100}, {"mount": "mule", "price": 10}],
            "lances": [{"weapon": "heavy-lance", "price": 40}],
            "barding": {"chain": 300, "plate": 500},
        },
        "map": {"size": [100, 100]},
        "chapters": [
            {"battle": f"{number}.json", "at": [20 + 30 * number, 50], "purse": 200, "keep": 1}
            for number in range(len(battles))
        ],
    }
    path = folder / "campaign.json"
    path.write_text(json.dumps(campaign | changes, indent=1))
    return path


def journey(battles=None, **changes):
    return Journey(write_campaign(battles, **changes))


def fought(marched, seed=1):
    match = Match(marched.battle(), seed, None)
    while not match.battle.outcome:
        match.step()
    return match
