"""The orders and standing instructions that have buttons: their icons and explanations."""

from typing import NamedTuple

from game.battle.orders import (
    Aid,
    Attack,
    Dismount,
    Drill,
    Halt,
    Manner,
    MountUp,
    Order,
    SetDrill,
    SetWeapons,
    Withdraw,
)
from game.content.drill import Aim, Formation, Gait, Stance
from game.rules.ids import Rule
from game.screens.keys import Command
from game.screens.ui.icons import Icon

Fighters = tuple[int, ...]


class Bidding(NamedTuple):
    icon: Icon
    detail: str
    act: Manner | type[Aid] | type[SetWeapons | MountUp | Dismount | Halt | Withdraw]
    """A manner of attack, or a kind of order."""

    def order(self, fighters: Fighters, target: int | None = None) -> Order | None:
        """None, if it needs a target and has none."""
        if isinstance(self.act, Manner):
            return None if target is None else Attack(fighters, self.act, target)
        if issubclass(self.act, Aid):
            return None if target is None else Aid(fighters, target)
        return self.act(fighters)


BIDDINGS = {
    Command.CHARGE: Bidding(
        Icon.CHARGE, "Gallop at a foe, ride through and wheel. It needs a run-up.", Manner.CHARGE
    ),
    Command.MELEE: Bidding(Icon.MELEE, "Close with a foe and fight hand to hand.", Manner.MELEE),
    Command.SHOOT: Bidding(Icon.SHOOT, "Shoot, throw or cast a spell at a foe.", Manner.SHOOT),
    Command.LASSO: Bidding(
        Icon.LASSO, "Rope a rider out of the saddle, or catch a loose mount.", Manner.LASSO
    ),
    Command.TACKLE: Bidding(
        Icon.TACKLE, "Ride alongside a rider and leap at him. A miss is a fall.", Manner.TACKLE
    ),
    Command.PULL_DOWN: Bidding(
        Icon.PULL_DOWN, "On foot, drag a rider down. It takes a crowd.", Manner.PULL_DOWN
    ),
    Command.RIDE_DOWN: Bidding(
        Icon.HOOF, "Let the mount make the attack, at the gallop.", Manner.RIDE_DOWN
    ),
    Command.SET_WEAPONS: Bidding(
        Icon.SET, "Set spears to the front against a charge, or brace for a swoop.", SetWeapons
    ),
    Command.MOUNT: Bidding(Icon.MOUNT, "Catch the nearest loose mounts and ride them.", MountUp),
    Command.DISMOUNT: Bidding(Icon.DISMOUNT, "Get down and fight on foot.", Dismount),
    Command.AID: Bidding(Icon.AID, "Free a friend who is pinned, or heal one who is hurt.", Aid),
    Command.HALT: Bidding(Icon.HALT, "Stop, and forget every order.", Halt),
    Command.WITHDRAW: Bidding(Icon.WITHDRAW, "Leave the battle by your own edge.", Withdraw),
}
RULES = {
    Command.CHARGE: (Rule.CHARGE,),
    Command.MELEE: (Rule.HEIGHT_ADVANTAGE,),
    Command.SHOOT: (Rule.GAIT_PENALTY,),
    Command.LASSO: (Rule.LASSO,),
    Command.TACKLE: (Rule.FLYING_TACKLE,),
    Command.PULL_DOWN: (Rule.PULL_DOWN,),
    Command.RIDE_DOWN: (Rule.TRAMPLE, Rule.KNOCKDOWN),
    Command.SET_WEAPONS: (Rule.SET_AGAINST_CHARGE,),
    Command.MOUNT: (Rule.MOUNTING,),
    Command.AID: (Rule.PINNED,),
    Command.GAIT: (Rule.COMMANDS,),
}
"""Those that a button's tooltip quotes, where the book has them."""
_ATTACKS = {
    bidding.act: command for command, bidding in BIDDINGS.items() if isinstance(bidding.act, Manner)
}


class Choice(NamedTuple):
    icon: Icon
    detail: str


Setting = Formation | Gait | Aim | Stance

DRILLS: dict[Command, dict[Setting, Choice]] = {
    Command.FORMATION: {
        Formation.LINE: Choice(Icon.LINE, "A broad front, so that most can fight."),
        Formation.COLUMN: Choice(Icon.COLUMN, "Narrow, for roads, fords and gaps."),
        Formation.WEDGE: Choice(Icon.WEDGE, "A point to drive into the enemy."),
        Formation.SQUARE: Choice(Icon.SQUARE, "Deep ranks, which stop a horse."),
        Formation.LOOSE: Choice(Icon.LOOSE, "Spread out, with room to wheel."),
    },
    Command.GAIT: {
        Gait.WALK: Choice(Icon.WALK, "Slow, and steadiest for shooting."),
        Gait.TROT: Choice(Icon.TROT, "Brisk, and able to turn."),
        Gait.GALLOP: Choice(Icon.GALLOP, "Fastest, with wide turns and long stops."),
    },
    Command.AIM: {
        Aim.AUTO: Choice(Icon.TARGET, "Strike rider or mount, whichever suits."),
        Aim.RIDER: Choice(Icon.RIDER, "Strike the rider, and spare the prize."),
        Aim.MOUNT: Choice(Icon.HORSE, "Strike the mount: it may bolt or fall."),
    },
    Command.STANCE: {
        Stance.HOLD: Choice(Icon.SHIELD, "Keep their places, and fight what comes."),
        Stance.SKIRMISH: Choice(Icon.SHOOT, "Shoot, and keep their distance."),
        Stance.PURSUE: Choice(Icon.SWORD, "Go out to meet a foe who comes near, then return."),
    },
}
"""Each command is named after the field of a Drill that it changes."""

HABITS = {
    "shoot_into_melee": "Shoot at foes who are fighting friends. A miss may hit a friend.",
    "drive_lances_home": "In books that allow it: more damage, at the risk of the lance.",
    "seize_saddles": "After a tackle, try to take the mount rather than fall with its rider.",
    "leap_to_dodge": "In books with dodges: leave the saddle, to dodge at no penalty.",
    "pull_up": "Fliers break off a swoop at a foe who is braced for it.",
}
"""The fields of a Drill that are either on or off."""


def setting_of(drill: Drill, command: Command) -> Setting:
    setting: Setting = getattr(drill, command)
    return setting


def drill_order(fighters: Fighters, setting: Setting) -> SetDrill:
    match setting:
        case Formation():
            return SetDrill(fighters, formation=setting)
        case Gait():
            return SetDrill(fighters, gait=setting)
        case Aim():
            return SetDrill(fighters, aim=setting)
        case Stance():
            return SetDrill(fighters, stance=setting)


def command_of(order: Order) -> Command | None:
    if isinstance(order, Attack):
        return _ATTACKS[order.manner]
    return next(
        (command for command, bidding in BIDDINGS.items() if bidding.act is type(order)), None
    )


def icon_of(order: Order) -> Icon:
    command = command_of(order)
    return BIDDINGS[command].icon if command else Icon.FLAG
