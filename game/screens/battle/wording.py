"""Events in words, and which of them are worth a line."""

from game.battle.events import Event, Happening
from game.battle.frame import Frame
from game.rules.dice import Purpose
from game.rules.ids import Rule
from game.screens.battle.chronicle import Chronicle
from game.storage.event_index import Gist
from game.view.effects.sayings import broken_thing

_H = Happening
_PHRASES = {
    _H.STRIKE: ("{actor} strikes {target}", "hit", "miss"),
    _H.CHARGE: ("{actor} charges {target}", "hit", "miss"),
    _H.SET_BLOW: ("{actor} meets {target} with a set point", "hit", "miss"),
    _H.MOUNT_ATTACK: ("{actor} lashes out at {target}", "hit", "miss"),
    _H.TRAMPLE: ("{actor} rides into {target}", "trampled", "unhurt"),
    _H.SLAM: ("{actor} slams into {target}", "hit", "miss"),
    _H.SHOT: ("{actor} shoots at {target}", "hit", "miss"),
    _H.MISSILE_LANDS: ("{actor}’s shot reaches {target}", "", ""),
    _H.LASSO: ("{actor} throws a rope at {target}", "caught", "miss"),
    _H.TUG: ("{actor} hauls on {target}", "won", "lost"),
    _H.TACKLE: ("{actor} leaps at {target}", "hit", "miss"),
    _H.CLING: ("{actor} struggles with {target}", "holds", "slips"),
    _H.PULL_DOWN: ("{actor} grabs at {target}", "hit", "miss"),
    _H.SWARM: ("The crowd drags down {target}", "", ""),
    _H.HEAVE: ("{actor} heaves the mount off {target}", "freed", "stuck"),
    _H.HEAL: ("{actor} heals {target} by {amount}", "", ""),
    _H.FIRST_STRIKE: ("{actor} meets {target}", "first", "second"),
    _H.STARTLE: ("{actor} smells battle", "calm", "nervous"),
    _H.NERVE: ("{actor} is frightened", "stays", "bolts"),
    _H.STAY_ON: ("{actor} fights for his seat", "stays", "falls"),
    _H.REGAIN_CONTROL: ("{actor} hauls on the reins", "held", "runs on"),
    _H.STAKES: ("{actor} rides at the stakes", "enters", "refused"),
    _H.TRAP: ("{actor} rides into a trap", "clear", "caught"),
    _H.NOTICE_TRAP: ("{actor} comes near a trap", "seen", "unseen"),
    _H.COMMAND: ("{actor} commands his mount", "obeyed", "ignored"),
    _H.DISENGAGE: ("{actor} rides out of the melee", "clear", "held"),
    _H.LEAP_CLEAR: ("{actor} leaps from his falling mount", "clear", "falls"),
    _H.CHARGE_SHOCK: ("{squad}: the shock of the charge", "stand", "scatter"),
    _H.MORALE: ("{squad}: a test of courage", "stand", "break"),
    _H.RALLY: ("{squad}: a call to rally", "rally", "flee"),
    _H.WOUNDED: ("{actor} takes {amount} damage", "", ""),
    _H.SLAIN: ("{actor} is slain", "", ""),
    _H.UNHORSED: ("{actor} is unhorsed", "", ""),
    _H.KNOCKED_DOWN: ("{actor} is knocked down", "", ""),
    _H.LANCE_BROKE: ("{actor}’s lance shatters", "", ""),
    _H.PINNED: ("{actor} is pinned under his mount", "", ""),
    _H.GOODS_BROKE: ("{actor}’s {thing} is broken", "", ""),
    _H.REARMED: ("{actor} takes a new lance", "", ""),
    _H.PULLED_UP: ("{actor} pulls up from a swoop", "", ""),
    _H.HELD_BACK: ("{actor} cannot shoot just now", "", ""),
    _H.BALKED: ("{actor} will not go into the dark", "", ""),
    _H.ALARM: ("{actor} raises the alarm", "", ""),
    _H.BOLTED: ("{actor} bolts", "", ""),
    _H.ROPED: ("{actor} is held by a rope", "", ""),
    _H.CLINGS: ("{actor} clings to {target}", "", ""),
    _H.SEIZED_MOUNT: ("{actor} seizes the saddle", "", ""),
    _H.CAUGHT: ("{actor} is caught", "", ""),
    _H.MOUNTED: ("{actor} mounts", "", ""),
    _H.DISMOUNTED: ("{actor} dismounts", "", ""),
    _H.OUT_OF_ARROWS: ("{actor} has nothing left to shoot", "", ""),
    _H.YIELDED: ("{actor} yields", "", ""),
    _H.LEFT_FIELD: ("{actor} leaves the field", "", ""),
}
"""What happened, and the word for its success and its failure."""
_AMONG_STAKES = ("{actor} is among the stakes", "unhurt", "hurt")
_LOST = ("{actor}’s attack on {target} is lost", "", "")
_STRAYED = ("{actor}’s blow at {target} strays", "hit", "")
_NOT_THROWN = ("{actor} comes down without a fall", "", "")
_DEFENCES = {
    Purpose.DODGE: "dodged",
    Purpose.WEAPON_PARRY: "parried",
    Purpose.SHIELD_PARRY: "parried",
}
_PLAIN_WITHOUT_DICE = frozenset({_H.MISSILE_LANDS, _H.WOUNDED})
"""These say nothing that another line does not, unless they have rolls of their own."""
_ROUTINE = frozenset({_H.STARTLE, _H.NERVE, _H.COMMAND, _H.FIRST_STRIKE, _H.HELD_BACK})


def is_news(event: Gist) -> bool:
    """Whether it deserves one of the few lines that are always in view."""
    return worth_telling(event) and not (event.what in _ROUTINE and event.success)


def worth_telling(event: Gist) -> bool:
    return event.rolls or event.what not in _PLAIN_WITHOUT_DICE


def headline(event: Event, chronicle: Chronicle, frame: Frame) -> tuple[str, str]:
    """What happened, and how it turned out."""
    phrase, success, failure = _phrase_for(event, frame)
    squad = frame.bodies["squad"][event.actor]
    text = phrase.format(
        actor=chronicle.name_of(event.actor),
        target=chronicle.name_of(event.target),
        squad=frame.squads[squad].name,
        amount=event.amount,
        thing=broken_thing(event, frame).lower() if event.what is _H.GOODS_BROKE else "",
    )
    return text, success if event.success else _defence_made(event) or failure


def _defence_made(event: Event) -> str:
    """A blow that was stopped did not simply miss."""
    return next((_DEFENCES[r.purpose] for r in event.rolls if r.purpose in _DEFENCES), "")


def _phrase_for(event: Event, frame: Frame) -> tuple[str, str, str]:
    if event.is_lost_attack:
        return _LOST
    match event.what:
        case _H.STAKES if frame.bodies["is_mount"][event.actor]:
            return _AMONG_STAKES
        case _H.STRIKE | _H.SET_BLOW if Rule.STRAY_BLOW in event.rules:
            return _STRAYED
        case _H.DISMOUNTED if Rule.MOUNTING not in event.rules:
            return _NOT_THROWN
    return _PHRASES[event.what]
