"""The ids of the rules, as they appear in the log, the odds and the reports."""

from enum import StrEnum


class Rule(StrEnum):
    DARK_EYE_EXCHANGE = "dark-eye-exchange"
    HEIGHT_ADVANTAGE = "height-advantage"
    STRIKING_UPWARD = "striking-upward"
    STRAY_BLOW = "stray-blow"
    MOUNT_ATTACKS = "mount-attacks"
    SKITTISH_MOUNT = "skittish-mount"
    HANDS_FULL = "hands-full"
    SHIELD_SIDE = "shield-side"
    SADDLE_DEFENCE = "saddle-defence"
    FIRST_STRIKE = "first-strike"
    DISENGAGE = "disengage"
    CAVALIER = "cavalier"
    CHARGE = "charge"
    LANCE = "lance"
    LANCE_BREAKAGE = "lance-breakage"
    SET_AGAINST_CHARGE = "set-against-charge"
    TRAMPLE = "trample"
    KNOCKDOWN = "knockdown"
    CHARGE_SHOCK = "charge-shock"
    COMMANDS = "commands"
    MOVING_SHOT = "moving-shot"
    GAIT_PENALTY = "gait-penalty"
    RATE_OF_FIRE = "rate-of-fire"
    TURNING_SHOT = "turning-shot"
    SADDLE_WEAPONS = "saddle-weapons"
    ROUGH_GROUND_SHOT = "rough-ground-shot"
    SPELLS_AND_WANDS = "spells-and-wands"
    STARTLE = "startle"
    WOUNDED_MOUNT = "wounded-mount"
    BOLTING = "bolting"
    BONDED_MOUNT = "bonded-mount"
    DARKNESS = "darkness"
    ROUT = "rout"
    UNSEATING_BLOW = "unseating-blow"
    MOUNT_SLAIN = "mount-slain"
    PINNED = "pinned"
    LASSO = "lasso"
    FLYING_TACKLE = "flying-tackle"
    CLINGING = "clinging"
    SEIZE_MOUNT = "seize-mount"
    PULL_DOWN = "pull-down"
    SWARM = "swarm"
    STAKES = "stakes"
    ROPE_TRAP = "rope-trap"
    HARD_LANDING = "hard-landing"
    FRAGILE_GOODS = "fragile-goods"
    MOUNTING = "mounting"
    HORSE_PRIZE = "horse-prize"
    AERIAL_MELEE = "aerial-melee"
    BRACE_AGAINST_SWOOP = "brace-against-swoop"
    AERIAL_SHOT = "aerial-shot"
    WOUNDED_FLIER = "wounded-flier"
    JOUST = "joust"
    WAR_TRAINING = "war-training"
    RATIONS = "rations"


CHAPTERS = {
    Rule.HEIGHT_ADVANTAGE: "Melee",
    Rule.CHARGE: "Charges",
    Rule.MOVING_SHOT: "Missiles",
    Rule.STARTLE: "Nerve",
    Rule.UNSEATING_BLOW: "Unhorsing",
    Rule.AERIAL_MELEE: "In the air",
    Rule.JOUST: "Around the battle",
}
"""Each under the rule that opens it."""
