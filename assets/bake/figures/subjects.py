"""Every sheet of figures, by name."""

from assets.bake.figures.fighters import legs, pennons, shields, torsos, weapons
from assets.bake.figures.mounts import griffon, horse, lizard, rothe, strider, trappings, wolf
from assets.bake.figures.mounts.rig import subject

_HORSE_LAYERS = {
    "horse": horse.dress,
    "caparison": trappings.caparison,
    "mail-barding": trappings.mail_barding,
    "plate-barding": trappings.plate_barding,
    "feathers": trappings.feathers,
    "mule-gear": trappings.mule_gear,
    "flames": trappings.flames,
}

SUBJECTS = {
    **{name: subject(horse.BUILD, dress) for name, dress in _HORSE_LAYERS.items()},
    **griffon.SUBJECTS,
    **wolf.SUBJECTS,
    **strider.SUBJECTS,
    **lizard.SUBJECTS,
    **rothe.SUBJECTS,
    **legs.SUBJECTS,
    **torsos.SUBJECTS,
    **weapons.SUBJECTS,
    **shields.SUBJECTS,
    **pennons.SUBJECTS,
}
