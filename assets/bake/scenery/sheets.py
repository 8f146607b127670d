"""Choose each season's models, and bake them into a sheet and its index."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.bake.engine.materials import BONE, material, mix
from assets.bake.engine.packing import pack
from assets.bake.engine.picture import picture, shadow
from assets.bake.engine.shapes import MATERIAL, NORMAL, POSITION, Model
from assets.bake.scenery import camp, plants, stones, tournament, village
from game.content.field import Season
from game.view.scenery.pieces import HEADINGS, Piece

_SNOW = material(0.80, 0.85, 0.93)
_FOLIAGE = {
    Season.SUMMER: (material(0.24, 0.40, 0.15), material(0.48, 0.53, 0.18)),
    Season.STEPPE: (material(0.36, 0.43, 0.20), material(0.66, 0.54, 0.20)),
    Season.SNOW: (material(0.14, 0.28, 0.20), material(0.25, 0.34, 0.22)),
    Season.CAVERN: (material(0.19, 0.38, 0.40), material(0.42, 0.28, 0.36)),
}
_STONE = {
    Season.SUMMER: material(0.60, 0.58, 0.53),
    Season.STEPPE: material(0.68, 0.58, 0.45),
    Season.SNOW: material(0.50, 0.51, 0.54),
    Season.CAVERN: material(0.45, 0.43, 0.46),
}
_VARIETIES = 6


def bake_scenery(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for season in Season:
        pieces, pictures = [], []
        for piece, model in _models(season, np.random.default_rng(7)):
            dressed = _snowed_on(model, piece) if season is Season.SNOW else model
            count, turns = HEADINGS.get(piece, (1, 0))
            for heading in range(count):
                yaw = math.tau * turns * heading / count
                pieces.append(piece)
                pictures += [picture(dressed, yaw), shadow(dressed, yaw)]
        sheet, places = pack([each.pixels for each in pictures])
        boxes = [
            [*at, *each.pixels.shape[1::-1], *each.corner]
            for each, at in zip(pictures, places, strict=True)
        ]
        index = [
            {"piece": piece, "body": body, "shadow": shade}
            for piece, body, shade in zip(pieces, boxes[::2], boxes[1::2], strict=True)
        ]
        Image.fromarray(sheet).save(folder / f"{season}.webp", quality=95)
        (folder / f"{season}.json").write_text(json.dumps(index) + "\n", encoding="utf-8")


def _models(season: Season, rng: Generator) -> Iterator[tuple[Piece, Model]]:
    stone = _STONE[season]
    moss = mix(stone, _FOLIAGE[season][0], 0.4)
    masonry = mix(stone, BONE, 0.3)
    underground = season is Season.CAVERN
    for share in np.linspace(0, 1, _VARIETIES):
        leaf = mix(*_FOLIAGE[season], share)
        yield Piece.TREE, _tree(season, rng, share)
        yield Piece.BUSH, (plants.toadstools if underground else plants.bush)(rng, leaf)
        radius = 0.28 + 0.6 * share**2
        yield Piece.ROCK, stones.rock(rng, stone, moss, radius, radius * 0.72)
        yield Piece.CRAG, stones.rock(rng, stone, moss, 1.45, 2 + 1.4 * share)
    for share in np.linspace(0, 1, _VARIETIES - 1):
        yield Piece.TOR, stones.tor(rng, stone, moss, 3.6 + 2.6 * share)
    if not underground:
        yield Piece.RAMPART, stones.rampart(rng, masonry)
        for _ in range(3):
            yield Piece.WALL_WALK, stones.wall_walk(rng, stone)
    yield Piece.STAKES, camp.stakes(rng)
    yield Piece.FIRE, camp.hearth(rng, stone)
    yield Piece.TENT, camp.tent(rng)
    yield Piece.BAGGAGE, camp.baggage(rng)
    yield Piece.WAGON, village.wagon()
    yield Piece.COTTAGE, village.cottage(stone)
    yield Piece.HAYSTACK, village.haystack()
    yield Piece.WELL, village.well(masonry)
    yield Piece.FENCE, village.rails(rng)
    yield Piece.POST, village.post(1.35, 0.095)
    yield Piece.POLE, village.post(2.4, 0.085)
    yield Piece.PEG, village.post(0.5, 0.07)
    yield Piece.TILT, tournament.tilt()
    yield Piece.STAND, tournament.stand(rng)
    yield Piece.BANNER, tournament.banner()


def _tree(season: Season, rng: Generator, share: float) -> Model:
    leaf = mix(*_FOLIAGE[season], share)
    match season:
        case Season.SUMMER:
            return plants.broadleaf(rng, leaf, rng.uniform(1.7, 2.2), rng.uniform(1.3, 1.7))
        case Season.STEPPE:
            return plants.broadleaf(rng, leaf, rng.uniform(1.7, 2.3), rng.uniform(0.7, 1.1))
        case Season.SNOW:
            return plants.pine(rng, leaf)
        case Season.CAVERN:
            return plants.toadstool(rng, leaf, rng.uniform(2.6, 4.2))


def _snowed_on(model: Model, piece: Piece) -> Model:
    """Whiten whatever is level and off the ground. Snow lies on steeper thatch and rock."""
    steepest = 0.58 if piece in (Piece.COTTAGE, Piece.HAYSTACK, Piece.CRAG, Piece.TOR) else 0.78
    level = np.minimum((np.abs(model[:, NORMAL][:, 2]) - steepest) * 9, 0.85)
    raised = model[:, POSITION][:, 2] > 0.2
    model[:, MATERIAL] = mix(model[:, MATERIAL], _SNOW, level * raised)
    return model
