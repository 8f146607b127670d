"""The numbers of a troop or a mount, as rows to read."""

from game.content.definitions import Mount, Troop, Weapon, WeaponKind
from game.screens.ui.canvas import Row
from game.screens.ui.theme import ASIDE, FAINT, GOLD, STRONG


def profile(kind: Troop | Mount) -> list[Row]:
    """A troop's numbers, then his mount's."""
    rows = [
        Row(kind.name, STRONG.coloured(GOLD), ruled=isinstance(kind, Mount)),
        Row(f"{kind.hit_points} hit points, armour class {kind.armour_class}", FAINT),
        Row(f"THAC0 {kind.thac0}, morale {kind.morale}, movement {kind.movement}", FAINT),
    ]
    if isinstance(kind, Mount):
        barding = f", in {kind.barding} barding" if kind.barding else ""
        training = "Trained for war" if kind.trained else "Not trained for war"
        return [*rows, Row(training + barding, ASIDE), Row(f"Worth {kind.value} gold", ASIDE)]
    rows.append(Row(f"Riding {kind.riding}" if kind.riding else "Cannot ride well", FAINT))
    rows += [Row(weapon.name, figure=_damage(weapon)) for weapon in kind.weapons]
    if kind.traits:
        rows.append(Row(", ".join(kind.traits).replace("-", " ").capitalize(), ASIDE))
    return rows + (profile(kind.mount) if kind.mount else [])


def profile_tip(kind: Troop | Mount) -> list[Row]:
    first, *rest = profile(kind)
    return [first._replace(ruled=False), *rest]


def _damage(weapon: Weapon) -> str:
    return "" if weapon.kind is WeaponKind.LASSO else str(weapon.damage)
