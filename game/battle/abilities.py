"""Whether a fighter can obey an order, and if not, why."""

from game.battle.arms import is_shot, usable
from game.battle.errands import can_aid, free_mounts
from game.battle.links import has_hand_free, is_loose
from game.battle.orders import Aid, Attack, Dismount, Manner, MountUp, Order, Refusal, SetWeapons
from game.battle.situation import fighter_of, target_of
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag, Status
from game.content.definitions import Mount, WeaponKind
from game.content.measures import Size
from game.rules.ids import Rule
from game.rules.melee import why_not_brace, why_not_set
from game.rules.odds import why_not
from game.rules.situation import Fighter, Forbidden, Steed, Target

OUT_OF_THE_BATTLE = Refusal("They are out of the battle.")
_NO_HAND_FREE = Refusal("They can lead no more mounts.", Rule.MOUNTING)
_ANY_MOUNT = Mount.model_construct(
    name="Any mount",
    look="",
    movement=18,
    thac0=17,
    armour_class=7,
    hit_points=1,
    size=Size.LARGE,
    morale=7,
)
"""For an imagined target to ride. A level need have no mount of its own."""


def why_not_obey(state: State, row: int, order: Order) -> Refusal | None:
    body = state.body
    if refusal := _why_not_heed(state, row):
        return refusal
    match order:
        case Attack():
            return why_not_attack_body(state, row, order.manner, state.rider_or_self(order.target))
        case SetWeapons() if not (
            body.can_set[row] or (body.can_brace[row] and _fliers_about(state))
        ):
            fighter = fighter_of(state, row, body.hand_weapon[row])
            unbraced = why_not_brace(fighter, state.book) if _fliers_about(state) else None
            return _refusal(unbraced or why_not_set(fighter))
        case MountUp():
            return _why_not_mount(state, row, order)
        case Dismount() if body.mount[row] == NOBODY:
            return Refusal("They are on foot already.")
        case Aid():
            friend = state.rider_or_self(order.target)
            if body.side[friend] != body.side[row] or not can_aid(state, row, friend):
                return Refusal("They can aid only a friend who is pinned, or one they can heal.")
    return None


def why_not_attack_body(state: State, row: int, manner: Manner, target: int) -> Refusal | None:
    return why_not_target(state, row, target, manner) or why_not_attack(
        state, row, manner, target_of(state, target)
    )


def why_not_attack(state: State, row: int, manner: Manner, target: Target | None) -> Refusal | None:
    """With no target, the question is whether he could attack a suitable one."""
    body, fighter = state.body, attacker(state, row, manner)
    if fighter is None:
        lacks = "no lasso" if manner is Manner.LASSO else "nothing left to shoot"
        return Refusal(f"They have {lacks}.")
    if manner is Manner.MELEE:
        return None  # at worst he dismounts and draws a dagger
    if not manner.is_in(state.book):
        return Refusal("Under this book every charge rides men down.", Rule.TRAMPLE)
    hand_to_hand = manner not in (Manner.SHOOT, Manner.LASSO)
    if hand_to_hand and fighter.mount and body.flags[fighter.mount.body] & Flag.SHY:
        return Refusal("An untrained mount that has bolted will not enter melee.", Rule.BOLTING)
    if fighter.mount:  # he can halt, or gather speed, as the attack needs
        fighter.mount.speed, fighter.mount.altitude, fighter.mount.bucking = 0, 0, False
    fighter.prone = False
    if isinstance(target, Fighter) and target.mount:
        target.mount.altitude = 0
    target = target or _stand_in(fighter, mounted=manner is not Manner.RIDE_DOWN)
    return _refusal(why_not(manner.action(state.book), fighter, target, state.book))


def attacker(state: State, row: int, manner: Manner) -> Fighter | None:
    """A fighter holding his weapon for a manner of attack, if he has one."""
    body = state.body
    weapon = body.hand_weapon[row]
    if manner is Manner.CHARGE and body.lance[row] != NOBODY:
        weapon = body.lance[row]
    elif manner is Manner.SHOOT:
        shot = (index for _, index, each in usable(state, row) if is_shot(each.kind))
        weapon = next(shot, NOBODY) if body.bow[row] == NOBODY else body.bow[row]
    elif manner is Manner.LASSO:
        # One that he may not use is still named, so that the refusal can say why.
        ropes = (index for _, index, each in usable(state, row) if each.kind is WeaponKind.LASSO)
        weapon = next(ropes, NOBODY)
    return None if weapon == NOBODY else fighter_of(state, row, weapon)


def _why_not_heed(state: State, row: int) -> Refusal | None:
    body = state.body
    if not state.is_present(row):
        return OUT_OF_THE_BATTLE
    if body.flags[row] & Flag.ROUTED:
        return Refusal("They have broken, and heed no order until they rally.", Rule.ROUT)
    if body.status[row] == Status.ASLEEP:
        return Refusal("They sleep until there is an alarm.", Rule.DARKNESS)
    if body.status[row] == Status.PINNED:
        return Refusal("He is pinned under his mount.", Rule.PINNED)
    return None


def why_not_target(state: State, row: int, target: int, manner: Manner) -> Refusal | None:
    body = state.body
    if not state.is_present(target) or body.status[target] == Status.PINNED:
        return Refusal("That foe is out of the battle.")
    if body.is_mount[target]:
        if manner is not Manner.LASSO:
            return Refusal("A loose mount is worth more alive: catch it.", Rule.HORSE_PRIZE)
        if body.rope[target] != NOBODY:
            return Refusal("Somebody is leading that mount.")
        return None if has_hand_free(state, row) else _NO_HAND_FREE
    return Refusal("That is a friend.") if body.side[target] == body.side[row] else None


def _why_not_mount(state: State, row: int, order: MountUp) -> Refusal | None:
    body = state.body
    if order.mount is not None and not is_loose(state, order.mount):
        return Refusal("That is not a loose mount.", Rule.MOUNTING)
    if body.mount[row] != NOBODY and not has_hand_free(state, row):
        return _NO_HAND_FREE
    if not free_mounts(state, (row,), order.mount):
        return Refusal("There is no loose mount near.", Rule.MOUNTING)
    return None


def _fliers_about(state: State) -> bool:
    return bool(state.body.table["flies"].any())


def _stand_in(like: Fighter, mounted: bool) -> Fighter:
    steed = Steed(NOBODY, _ANY_MOUNT, _ANY_MOUNT.hit_points) if mounted else None
    return Fighter(NOBODY, like.troop, like.weapon, like.hit_points, steed)


def _refusal(forbidden: Forbidden | None) -> Refusal | None:
    return Refusal(*forbidden) if forbidden else None
