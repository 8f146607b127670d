"""Small things that the campaign's and the tournament's screens share."""

from pygame import Rect

from game.campaign.company import Horse
from game.content.definitions import Troop
from game.content.rulebook import Rulebook
from game.screens.likeness import draw_portrait
from game.screens.ui import prose
from game.screens.ui.canvas import Canvas, Place, Row
from game.screens.ui.icons import Icon
from game.screens.ui.plates import Plate
from game.screens.ui.theme import DULL, GOLD, NIGHT, WARNING, Style
from game.view.figures.coats import coat_of


def book_titles() -> dict[str, str]:
    return {name: book.title for name, book in Rulebook.shipped().items()}


def draw_horse(canvas: Canvas, horse: Horse, rect: Rect, rider: Troop | None = None) -> None:
    draw_portrait(canvas, rider or horse.mount, 0, rect, coat=coat_of(horse.name))


def draw_stars(canvas: Canvas, centre: Place, stars: tuple[int, int], size: int) -> None:
    earned, most = stars
    for n in range(most):
        at = centre[0] + (n - (most - 1) / 2) * size * min(1, 4 / most), centre[1]
        canvas.icon(Icon.STAR, at, size + 5, NIGHT)
        canvas.icon(Icon.STAR, at, size, GOLD if n < earned else DULL)
        if n >= earned:
            canvas.icon(Icon.STAR, at, size * 3 // 5, NIGHT)


def draw_notice(canvas: Canvas, text: str, top: int = 4, style: Style = WARNING) -> None:
    """Across the screen, over whatever is there."""
    if text:
        rows, width = [Row(text, style)], canvas.rect.width - 120
        box = Rect(60, top + 6, width, prose.height(canvas, rows, width))
        canvas.plate(Plate.TIP, box.inflate(24, 12))
        prose.write(canvas, rows, box, "centre")
