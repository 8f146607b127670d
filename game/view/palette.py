"""The colours that the whole view shares."""

Colour = tuple[int, int, int]

SIDE_COLOURS: tuple[Colour, ...] = (
    (184, 14, 10),  # red: deep and pure, since crimson is the shade of grass to some eyes
    (40, 92, 226),  # blue
    (255, 212, 40),  # gold
    (240, 240, 234),  # white
    (34, 32, 38),  # black
    (96, 208, 240),  # sky
    (74, 26, 120),  # purple
    (226, 84, 150),  # rose
)
"""By side. They stay apart from each other, and from grass, under deuteranopia."""
FAR_SIDE_COLOURS = ((136, 0, 4), *SIDE_COLOURS[1:])
"""For specks on the grass or on a map of it. To those eyes, a lighter red is the shade of grass."""
