"""The order of a tick."""

from game.battle.systems.aiding import Aiding
from game.battle.systems.alarms import Alarms
from game.battle.systems.bolting import BoltingMounts
from game.battle.systems.bowfire import Bowfire
from game.battle.systems.charges import Charges
from game.battle.systems.commands import Commands
from game.battle.systems.crowding import Crowding
from game.battle.systems.darkness import Darkness
from game.battle.systems.disengaging import Disengaging
from game.battle.systems.faltering import FalteringFliers
from game.battle.systems.hooves import Hooves
from game.battle.systems.lance_breakage import LanceBreakage
from game.battle.systems.lassoing import Lassoing
from game.battle.systems.leaving import Leaving
from game.battle.systems.marching import Marching
from game.battle.systems.melee import Melee
from game.battle.systems.morale import SquadMorale
from game.battle.systems.mounting import Mounting
from game.battle.systems.movement import Movement
from game.battle.systems.objectives import Objectives
from game.battle.systems.posture import Posture
from game.battle.systems.scripts import Scripts
from game.battle.systems.senses import Senses
from game.battle.systems.stakes import Stakes
from game.battle.systems.startling import Startling
from game.battle.systems.steering import Steering
from game.battle.systems.system import System
from game.battle.systems.tackles import Tackles
from game.battle.systems.traps import Traps
from game.battle.systems.triggers import Triggers
from game.battle.systems.victory import Victory

SCHEDULE: tuple[type[System], ...] = (
    # Intentions.
    Marching,
    Senses,
    Steering,
    Darkness,
    Commands,
    Disengaging,
    # Motion, and what it runs into.
    Movement,
    Stakes,
    Traps,
    # Attacks and other deeds.
    Charges,
    Melee,
    Hooves,
    Bowfire,
    Lassoing,
    Tackles,
    Crowding,
    Mounting,
    Aiding,
    # What comes of them.
    LanceBreakage,
    Startling,
    BoltingMounts,
    FalteringFliers,
    Alarms,
    SquadMorale,
    Leaving,
    Posture,
    # The level's story.
    Triggers,
    Objectives,
    Scripts,
    Victory,
)
