"""What a body is doing, in a word or two."""

from game.battle.frame import Frame
from game.battle.vocabulary import NOBODY, Flag, Status, Task

_STATUSES = {
    Status.BUSY: "Busy",
    Status.CLINGING: "Clinging on",
    Status.PRONE: "On the ground",
    Status.PINNED: "Pinned",
    Status.ASLEEP: "Asleep",
    Status.DEAD: "Slain",
    Status.YIELDED: "Yielded",
    Status.FLED: "Left the field",
}
_FLAGS = {
    Flag.ROUTED: "Routed",
    Flag.BOLTING: "Bolting",
    Flag.SCATTERED: "Scattered",
    Flag.HELD: "Roped",
    Flag.TETHERED: "Tied up",
    Flag.CHARGING: "Charging",
    Flag.REGROUPING: "Re-forming",
    Flag.SET: "Weapons set",
    Flag.BRACED: "Braced",
    Flag.NERVOUS: "Nervous",
    Flag.SHY: "Shy of melee",
    Flag.ENGAGED: "Fighting",
}
_TASKS = {
    Task.HOLD: "Standing",
    Task.MARCH: "Marching",
    Task.MELEE: "Closing in",
    Task.CHARGE: "Running up",
    Task.SHOOT: "Shooting",
    Task.LASSO: "Roping",
    Task.TACKLE: "Tackling",
    Task.PULL_DOWN: "Pulling down",
    Task.MOUNT: "Mounting",
    Task.DISMOUNT: "Dismounting",
    Task.AID: "Giving aid",
    Task.FLEE: "Leaving",
    Task.CATCH: "Catching a mount",
}


def doing(frame: Frame, body: int) -> str:
    """The most pressing thing to say about it."""
    record = frame.bodies[body]
    if status := _STATUSES.get(record["status"]):
        return status
    flags = int(record["flags"])
    if record["mount"] != NOBODY:
        flags |= frame.bodies["flags"][record["mount"]] & Flag.BOLTING
    if flagged := next((word for flag, word in _FLAGS.items() if flags & flag), None):
        return flagged
    if record["is_mount"]:
        unridden = "Loose" if record["rope"] == NOBODY else "Led"
        return "Calm" if record["rider"] != NOBODY else unridden
    return _TASKS.get(record["task"], "Busy")
