"""An event as the log shows it: in brief, or opened into its dice and rules."""

from game.battle.events import Event
from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY
from game.content.rulebook import Rulebook
from game.rules.dice import Roll
from game.screens.battle import wording
from game.screens.battle.chronicle import Chronicle
from game.screens.battle.story import Message
from game.screens.numerals import clock, percent
from game.screens.rolls import dice_of, effect, overruling, requirement, roll_text
from game.screens.rulings import credited, rule_name, ruling, source_of
from game.screens.ui.canvas import Row
from game.screens.ui.theme import ASIDE, BAD, FAINT, GOLD, GOOD, IVORY, SMALL, legible
from game.view.palette import SIDE_COLOURS

Entry = Event | Message

_SOURCE = ASIDE._replace(size=14)


def side_of(entry: Entry, frame: Frame) -> int:
    return int(frame.bodies["livery"][entry.actor]) if isinstance(entry, Event) else NOBODY


def spoken(message: Message) -> list[Row]:
    words = f"{message.speaker}: {message.text}" if message.speaker else message.text
    return [Row(words, SMALL.coloured(GOLD))]


def heading(event: Event, chronicle: Chronicle, frame: Frame) -> Row:
    text, result = wording.headline(event, chronicle, frame)
    livery = side_of(event, frame)
    colour = IVORY if livery == NOBODY else legible(SIDE_COLOURS[livery])
    return Row(text, SMALL.coloured(colour), result)


def in_brief(event: Event) -> list[Row]:
    return [Row(roll_text(roll), FAINT) for roll in event.rolls]


def sources(event: Event, book: Rulebook) -> list[Row]:
    """Whose rules these were."""
    named: dict[str, list[str]] = {}
    for rule in event.rules:
        named.setdefault(source_of(rule, book), []).append(rule_name(rule).lower())
    return [
        Row(f"{', '.join(rules).capitalize()}: {source}", _SOURCE)
        for source, rules in named.items()
    ]


def in_full(event: Event, chronicle: Chronicle, book: Rulebook) -> list[Row]:
    rows = [Row(f"At {clock(event.tick)}", _SOURCE)]
    for roll in event.rolls:
        rows += _dice(roll, chronicle, book)
    for rule in event.rules:
        rows += ruling(rule, book)
    return rows


def _dice(roll: Roll, chronicle: Chronicle, book: Rulebook) -> list[Row]:
    title = f"{chronicle.name_of(roll.who)}: {roll.purpose}"
    if roll.trial:
        verdict = "passed" if roll.passed else "failed"
        rows = [Row(title, SMALL.coloured(GOOD if roll.passed else BAD), verdict, ruled=True)]
    else:
        rows = [Row(title, SMALL, str(roll.total), ruled=True)]
    terms = [(f"Rolled {dice_of(roll)}", ", ".join(map(str, roll.faces)))]
    if not roll.faces:
        terms = [("No dice were rolled", "")]
    if roll.edge:
        terms.append((credited(roll.edge.name, roll.edge.rule, book), f"keep {roll.kept}"))
    terms += [(credited(m.name, m.rule, book), effect(m)) for m in roll.modifiers]
    if roll.trial and roll.faces:
        terms.append((f"Needs {requirement(roll)}", f"has {roll.total}"))
        if why := overruling(roll):
            terms.append((f"But {why}", ""))
        terms.append(("Chance", percent(roll.chance)))
    return rows + [Row(name, FAINT, figure, 10) for name, figure in terms]
