"""What an action came to. The battle applies it; the odds average over it."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Fate:
    """What became of one fighter and his mount, or of a loose mount.

    Damage is whole in a battle. A body that it brings to 0 hit points is dead, whatever else
    is said of it here. Where that is a mount, its rider's part is already worked out.
    """

    damage: float = 0
    """To the fighter, falls included. Healing is negative."""
    mount_damage: float = 0
    prone: int = 0
    """He falls, and it takes him this many rounds to be up again."""
    senseless: bool = False
    """For all but the rounds that it takes anyone to rise."""
    pinned: bool = False
    """Prone, and trapped under his dead mount."""
    alights: bool = False
    """He leaves the saddle and lands on his feet."""
    astride: int = 0
    """Having alighted, he needs this many rounds to get off the body."""
    clinging: bool = False
    """He hangs on to the target, having left his own saddle if he had one."""
    grip_bonus: int = 0
    """While he clings, the modifier to the attack roll that he repeats."""
    seizes: bool = False
    """He leaves his own saddle, if he had one, for the target's."""
    held: bool = False
    """By a rope. A rider stops short, and a loose mount is caught."""
    lance_breaks: bool = False
    unloaded: bool = False
    """His weapon cannot be reloaded until he dismounts."""
    broken: int = 0
    """One bit for each of his troop's `goods` that broke."""
    defences: int = 0
    """The dodges and parries he made."""
    bolts: bool = False
    """The mount runs straight ahead. Its rider has yet to check to `stay_on`."""
    flees: bool = False
    """The mount gallops off until it is out of danger, and its rider keeps his seat."""
    tested: bool = False
    """The mount has made its one check for being at half its hit points."""
    refuses: bool = False
    """The mount will not enter the stakes."""
    mount_prone: int = 0
    """The mount is brought down for this many rounds."""
    free_attacks: bool = False
    """The mount is owed a set of `mount_attacks` on the actor."""

    @property
    def unseated(self) -> bool:
        """Whether he is out of any saddle that he was in."""
        return bool(self.prone) or self.alights or self.clinging or self.seizes


@dataclass(slots=True)
class Result:
    actor: Fate = field(default_factory=Fate)
    target: Fate = field(default_factory=Fate)
    made: bool = True
    """False when the attack was lost first, to a failed command or a fall."""
    hit: bool = False
    """It landed on the body aimed at. For a test of the actor alone, he passed."""
    stray: bool = False
    """It landed on the other body."""
    fatal: bool = False
    """The blow itself killed the body that it landed on."""
