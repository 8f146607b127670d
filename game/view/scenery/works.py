"""The stakes and traps that are laid before a battle."""

import numpy as np
import pygame

from game.battle.frame import Work
from game.content.field import Season
from game.content.level import TrapKind
from game.view.camera import Camera, Floats
from game.view.effects.cords import HEMP, draw_cord, slung
from game.view.scenery.pieces import Piece
from game.view.scenery.sheet import pieces_at, shadows_at, sheet_for
from game.view.stamps import Blit, Stamps

_WITHIN_A_SQUARE = ((0.22, 0.3), (0.78, 0.36), (0.5, 0.85))
_ASLANT = 0.125  # turns; seen end on, stakes are a thicket of crosses
_STRUNG = {
    TrapKind.ROPE: (Piece.POLE, 2.2, HEMP),
    TrapKind.TRIPWIRE: (Piece.PEG, 0.35, (206, 212, 220)),
}
"""What holds each up, how high, and its colour."""


class Works:
    """Unlike other scenery, these come and go."""

    def __init__(self, season: Season) -> None:
        self._sheet = sheet_for(season)
        self._works: tuple[Work, ...] = ()
        self._pieces: Floats = np.empty((3, 0))
        """x, y and picture."""

    def match(self, works: tuple[Work, ...]) -> None:
        if works != self._works:
            self._works = works
            pieces = [piece for work in works for piece in self._pieces_of(work)]
            self._pieces = np.array(pieces, float).reshape(-1, 3).T

    def shadows(self, camera: Camera) -> list[Blit]:
        return self._blits(shadows_at(self._sheet, camera.zoom), camera)

    def upright(self, camera: Camera) -> tuple[list[Blit], Floats]:
        """What stands among the figures, and the y of each."""
        return self._blits(pieces_at(self._sheet, camera.zoom), camera), self._pieces[1]

    def draw_cords(self, surface: pygame.Surface, camera: Camera, kind: TrapKind) -> None:
        """A sprung trap lies slack on the ground."""
        for work in self._works:
            if work.trap is kind:
                _, height, colour = _STRUNG[kind]
                start, end = np.array([(*work.start, height), (*work.end, height)])
                if work.sprung:
                    parted = (start + end) / 2 * (1, 1, 0)
                    for post, aside in ((start, 1), (end, -0.7)):
                        loose = post + (parted - post) * (0.7, 0.7, 1) + (aside, 0.3 * aside, 0)
                        draw_cord(surface, camera, slung(post, loose, height), colour)
                else:
                    draw_cord(surface, camera, slung(start, end, 0.06 * height), colour)

    def _pieces_of(self, work: Work) -> list[tuple[float, float, int]]:
        if work.trap:
            post = self._sheet.pictures[_STRUNG[work.trap][0]][0]
            return [(*end, post) for end in (work.start, work.end)]
        (west, north), (east, south) = work.start, work.end
        (stakes,) = self._sheet.facing(Piece.STAKES, np.array([_ASLANT]))
        return [
            (west + (east - west) * across, north + (south - north) * down, stakes)
            for across, down in _WITHIN_A_SQUARE
        ]

    def _blits(self, stamps: Stamps, camera: Camera) -> list[Blit]:
        if not self._works:
            return []
        x, y, pictures = self._pieces
        return stamps.blits(pictures.astype(np.intp), *camera.to_screen(x, y))
