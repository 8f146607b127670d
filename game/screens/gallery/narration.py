"""A take in words: its caption, what came of it, and the ruling behind it."""

from collections.abc import Iterator
from itertools import groupby

from game.battle.events import Event, Happening
from game.battle.frame import NEVER
from game.content.rulebook import Rulebook
from game.gallery.outcomes import outcomes_of
from game.gallery.take import Take
from game.rules.ids import Rule
from game.screens.battle import wording
from game.screens.battle.chronicle import Chronicle
from game.screens.rulings import sentence, source_of
from game.storage.recording import Recording

_H = Happening
_MOST_SENTENCES = 5
_SAID_BY_THE_NEXT = (_H.MISSILE_LANDS, _H.NERVE)
_CONSEQUENCES = (_H.WOUNDED, _H.UNHORSED, _H.KNOCKED_DOWN, _H.SLAIN, _H.PINNED, _H.BOLTED)
_CLAUSES = (*_CONSEQUENCES, _H.STARTLE, _H.STAY_ON, _H.STAKES, _H.TRAP)
"""Those of one body share a sentence."""
_AIMED = (_H.STRIKE, _H.SET_BLOW, _H.CHARGE, _H.SHOT)
_IN_FULL = {
    _H.FIRST_STRIKE: ("{actor} strikes first.", "{target} strikes first."),
    _H.MORALE: ("The squad holds.", "The squad breaks and runs."),
    _H.CHARGE_SHOCK: ("They stand firm.", "They scatter."),
    _H.STARTLE: ("{actor} stays calm.", "{actor} turns nervous."),
    _H.STAY_ON: ("{actor} stays on.", "{actor} loses his seat."),
    _H.COMMAND: ("The mount obeys.", "The mount takes no notice."),
    _H.DISENGAGE: ("{actor} rides clear.", "{actor} cannot get away."),
    _H.TRAMPLE: ("{actor} tramples {target}.", "{target} keeps his feet."),
    _H.CLING: ("{actor} keeps his grip.", "{actor} loses his grip."),
    _H.STAKES: ("{actor} urges his mount on.", "{actor} cannot make his mount go on."),
    _H.TRAP: ("{actor} gets past the trap.", "{actor} is caught by the trap."),
}
"""For success and failure, where the log's shorthand would not read as a sentence."""


class Narration:
    def __init__(self, take: Take) -> None:
        self._take = take
        self._chronicle = Chronicle(Recording(take.level, take.eve.cast), take.frames[-1])
        self._reason = outcomes_of(take).reason

    def name_of(self, body: int) -> str:
        return self._chronicle.name_of(body)

    def caption(self, moment: float) -> str:
        take = self._take
        fired = zip(take.frames[-1].fired, take.level.triggers, strict=True)
        said = [(tick, trigger.say) for tick, trigger in fired if trigger.say and tick != NEVER]
        so_far = (words for tick, words in sorted(said)[::-1] if tick <= take.pivot + moment)
        return self._supposing() or next(so_far, take.scene.caption)

    def verdict(self, moment: float) -> str:
        """What the dice have come to by then."""
        take = self._take
        told = [e for e in take.story if take.is_at_once(e.tick) or e.tick <= take.pivot + moment]
        told = [event for event in told if event.what not in _SAID_BY_THE_NEXT] or told
        if self._reason:
            return " ".join([*map(self._sentence, told[:1]), self._reason])
        told = _cause_first(told)
        runs = groupby(told, lambda event: (event.actor, event.what in _CLAUSES or event))
        sentences = [self._as_one(list(run)) for _, run in runs]
        return " ".join([*self._lesser_weapon(), *sentences][:_MOST_SENTENCES])

    def _lesser_weapon(self) -> Iterator[str]:
        """The odds are then not those of the weapon that the scene gave him."""
        take = self._take
        forbids = take.book.hands_full.variant == "forbidden"
        if forbids and take.situation and take.moment and Rule.HANDS_FULL in take.moment.rules:
            weapon = take.situation.actor.weapon.name.lower()
            yield f"{self.name_of(take.actor)} must make do with his {weapon}."

    def _as_one(self, events: list[Event]) -> str:
        """All that befalls one body."""
        first, *rest = map(self._sentence, events)
        name = f"{self.name_of(events[0].actor)} "
        *clauses, last = (
            each.rstrip(".") for each in (first, *(r.removeprefix(name) for r in rest))
        )
        return f"{', '.join(clauses)} and {last}." if clauses else first

    def _supposing(self) -> str:
        """The scene's own caption may not be true of what the viewer has made of it."""
        staging = self._take.staging
        pairs = zip(staging.scene.choices, staging.chosen, strict=True)
        changes = [f"{each.name}: {option}" for each, option in pairs if option != each.usual]
        return f"What if…?  {' · '.join(changes)}" if changes else ""

    def _sentence(self, event: Event) -> str:
        take, frame = self._take, self._take.frames[-1]
        aimed = event is take.moment and event.what in _AIMED
        if aimed and take.situation and take.situation.approach.at_mount:
            event = event._replace(target=int(take.eve.bodies["mount"][take.target]))
        text, result = wording.headline(event, self._chronicle, frame)
        what, body = event.what, frame.bodies[event.actor]
        if what is _H.STAKES and body["is_mount"]:
            return f"{self.name_of(event.actor)} runs in among the stakes."
        if what is _H.DISMOUNTED and self._is_left_astride(event):
            return f"{self.name_of(event.actor)} is left astride it, unhurt."
        if what in _AIMED and Rule.STRAY_BLOW in event.rules:
            return f"{self.name_of(event.actor)}’s blow strays."
        if what in _IN_FULL and not event.is_lost_attack:
            actor, target = self.name_of(event.actor), self.name_of(event.target)
            return _IN_FULL[what][not event.success].format(actor=actor, target=target)
        return sentence(f"{text}: {result}." if result else f"{text}.")

    def _is_left_astride(self, event: Event) -> bool:
        take = self._take
        before = take.frames[event.tick - 1].bodies
        mount = before["mount"][event.actor]
        slain = any((e.what, e.actor, e.tick) == (_H.SLAIN, mount, event.tick) for e in take.story)
        return slain and take.book.mount_slain.astride_rounds > 0 and not before["z"][mount]


def _cause_first(events: list[Event]) -> list[Event]:
    """A mount's death is told with its wound, and so before its rider's fall. Goods come last."""
    wounds = {(e.actor, e.tick): n for n, e in enumerate(events) if e.what is _H.WOUNDED}
    places = {
        e: wounds.get((e.actor, e.tick), n) + 0.5 if e.what is _H.SLAIN else n
        for n, e in enumerate(events)
    }
    return sorted(events, key=lambda e: (e.what is _H.GOODS_BROKE, places[e]))


def whose(rule: Rule, book: Rulebook) -> str:
    return f"{book.title}: {source_of(rule, book)}"


def ruling(rule: Rule, book: Rulebook) -> str:
    if book.has(rule):
        return book.summary(rule)
    holders = [other for other in Rulebook.shipped().values() if other.has(rule)]
    own = min(holders, key=lambda other: other.source(rule).lender != "")
    return f"{book.summary(rule)} For one that does, see {own.title}."
