"""Lettering in any script: what the game's typefaces lack is borrowed from others."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
import pygame

from game.view import fonts
from game.view.palette import Colour

_ON_THE_SYSTEM = (
    "Noto Serif CJK SC", "Noto Sans CJK SC", "Noto Naskh Arabic", "Noto Sans Arabic",
    "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai", "DejaVu Sans",
    "Droid Sans Fallback", "WenQuanYi Micro Hei", "FreeSerif", "Segoe UI", "Microsoft YaHei",
    "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI", "Arial Unicode MS",
)  # fmt: skip
_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}
"""Scripts whose letters change with their neighbours, by the first word of each letter's name."""
_WORD = re.compile(r"[^\s\x21-\x40]+ *|.", re.DOTALL)
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_NO_SUCH_LETTER = "\u0378"
_BORROWED_SIZE = 0.9
"""The game's typefaces have small letters for their size."""


class _Loan(NamedTuple):
    file: str
    script: str


class Typeface:
    def __init__(self, own: pygame.Font) -> None:
        self._own = own

    def width(self, text: str) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text))

    def render(self, text: str, colour: Colour) -> pygame.Surface:
        runs = [(font, run) for font, run in self._runs(text) if font.size(run)[0]]
        if [font for font, _ in runs] == [self._own]:
            return self._own.render(runs[0][1], True, colour)
        picture, x = pygame.Surface((self.width(text), self._own.get_height()), pygame.SRCALPHA), 0
        for font, run in runs:
            piece = font.render(run, True, colour)
            picture.blit(piece, (x, self._own.get_ascent() - font.get_ascent()))
            x += piece.width
        return picture

    def _runs(self, text: str) -> list[tuple[pygame.Font, str]]:
        """From left to right, each with the font that has its letters."""
        if text.isascii():
            return [(self._own, fonts.untied(text))]
        text = unicodedata.normalize("NFC", fonts.untied(text))
        loans = [loan for word in _WORD.findall(text) for loan in self._loans(word)]
        size = round(self._own.point_size * _BORROWED_SIZE)
        runs = [
            (_opened(loan, size) if loan else self._own, "".join(letter for _, letter in run))
            for loan, run in groupby(zip(loans, text, strict=True), lambda pair: pair[0])
        ]
        return runs[::-1] if loans[0] and loans[0].script in _RIGHT_TO_LEFT else runs

    def _loans(self, word: str) -> Iterator[_Loan | None]:
        """Where it can, a word keeps to one font, with the spaces after it."""
        needed = [None if _has(self._own, letter) else _loan_for(letter) for letter in word]
        first = next(filter(None, needed), None)
        for letter, loan in zip(word, needed, strict=True):
            yield first if first and _lends(first.file, letter) else loan


def _lends(file: str, letter: str) -> bool:
    return _has(_opened(_Loan(file, ""), 24), letter)


@lru_cache(maxsize=8192)
def _has(font: pygame.Font, letter: str) -> bool:
    """pygame will not say, but a letter that is lacking is drawn as any other such is."""
    if not font.size(letter)[0]:
        return True
    drawn, lacking = (font.render(each, False, "white") for each in (letter, _NO_SUCH_LETTER))
    return drawn.get_buffer().raw != lacking.get_buffer().raw


@lru_cache(maxsize=4096)
def _loan_for(letter: str) -> _Loan | None:
    script = _SHAPED.get(unicodedata.name(letter, "").partition(" ")[0], "")
    files = (file for file in _lenders() if _lends(file, letter))
    return next((_Loan(file, script) for file in files), None)


def _lenders() -> Iterator[str]:
    """Greek and Cyrillic come with the game. Only other scripts wait for the system's list."""
    yield str(fontpkg.path("Noto Serif", 400, "normal"))
    yield from filter(None, map(pygame.font.match_font, _ON_THE_SYSTEM))


@cache
def _opened(loan: _Loan, size: int) -> pygame.Font:
    font = pygame.Font(loan.file, size)
    if loan.script:
        font.set_script(loan.script)
    if loan.script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
