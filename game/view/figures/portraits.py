"""Pictures of troops and mounts for cards and panels."""

import pygame

from game.battle.frame import Cast
from game.content.definitions import Mount, Troop
from game.view.figures.assembly import Part, assemble
from game.view.figures.clips import BOW, CROSSBOW, GRIPS, LASSO, Clip
from game.view.figures.looks import MOUNT_LOOKS
from game.view.figures.optics import FIGURE_PIXELS_PER_METRE
from game.view.figures.recipes import Recipe

_SHIELD_SIDE, _WEAPON_SIDE = 10, 14  # facings: south-west and south-east
_SHOWPIECES = {BOW: (Clip.DRAW, 2), CROSSBOW: (Clip.AIM, 2), LASSO: (Clip.CARRY, 1)}
"""The frames that show off weapons which cannot be made out from the shield side."""
_ROOM = 1.12  # round the figure, for his weapon


def portrait(
    kind: Troop | Mount, side: int, size: tuple[int, int], coat: int = 0
) -> pygame.Surface:
    """A troop on his mount, or a mount alone, in a side's colour, on a clear surface of `size`.

    The figure fills the surface, and a long weapon runs off its edge. This takes about a
    millisecond once the sheets are loaded, so keep the result. Any number chooses a `coat`.
    """
    recipe = Recipe(_SHIELD_SIDE, aim=_SHIELD_SIDE, livery=side, mount_livery=side)
    if isinstance(kind, Mount):
        cast, recipe = Cast((), (kind,), ()), recipe._replace(mount=0)
    elif kind.mount:
        cast = Cast((), (kind, kind.mount), kind.weapons)
        recipe = recipe._replace(troop=0, mount=1, stance=Clip.RIDE)
    else:
        cast, recipe = Cast((), (kind,), kind.weapons), recipe._replace(troop=0)

    if breed := kind if isinstance(kind, Mount) else kind.mount:
        recipe = recipe._replace(coat=coat % len(MOUNT_LOOKS[breed.look].coats))
    armed = _armed(recipe, cast.weapons[0].look) if cast.weapons else recipe
    bare = recipe._replace(facing=armed.facing, aim=armed.facing)
    unarmed = assemble(cast, bare, FIGURE_PIXELS_PER_METRE, Part.BODY)
    bounds = unarmed.surface.get_rect(left=unarmed.left, top=unarmed.top)
    scale = min(size[0] / bounds.width, size[1] / bounds.height) / _ROOM
    picture = assemble(cast, armed, FIGURE_PIXELS_PER_METRE * min(scale, 1), Part.BODY)
    enlargement = max(scale, 1)
    figure = pygame.transform.smoothscale_by(picture.surface, enlargement)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    feet = pygame.Vector2(size) / 2 - pygame.Vector2(bounds.center) * scale
    surface.blit(figure, feet + pygame.Vector2(picture.left, picture.top) * enlargement)
    return surface


def _armed(recipe: Recipe, weapon: str) -> Recipe:
    if showpiece := _SHOWPIECES.get(GRIPS[weapon]):
        clip, frame = showpiece
        recipe = recipe._replace(facing=_WEAPON_SIDE, aim=0, action=clip, action_frame=frame)
    return recipe._replace(weapon=0)
