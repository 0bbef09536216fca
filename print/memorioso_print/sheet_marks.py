"""What a sheet carries besides cards: cut marks, a fold line, a label and a ruler."""

from collections.abc import Sequence
from functools import lru_cache

from memorioso_print.drawing import Box, Drawing, Placed
from memorioso_print.fonts import Typeface
from memorioso_print.grid import LABEL_MARGIN, Grid
from memorioso_print.sizes import MM
from memorioso_print.style import BLACK, GREY, WHITE
from memorioso_print.wrap import SMALLEST

_CLEAR = 1.5  # points between a card and the end of a mark
_LENGTH = 3.2 * MM
_HAIR = 0.4
_CASING = 1.0  # white under each mark, to show it on dark bleed
_LABEL_INSET = 4.6 * MM  # of its baseline
_LABEL_ROOM = _LABEL_INSET + 5.5
_RULER = 30  # millimetres


@lru_cache(maxsize=8)
def cut_marks(trims: tuple[Box, ...], grid: Grid) -> Drawing:
    """Marks round the block of cards, and in the gutters for the cuts that come second."""
    page = Drawing(shared=True)
    xs = sorted({round(x, 2) for trim in trims for x in (trim.left, trim.right)})
    ys = sorted({round(y, 2) for trim in trims for y in (trim.bottom, trim.top)})
    side, end = grid.margins
    near, far = _CLEAR, _CLEAR + _LENGTH
    below = min(far, end - _LABEL_ROOM) if _label_at_foot(grid) else far
    beside = far if _label_at_foot(grid) else min(far, side - _LABEL_ROOM)
    marks = []
    for x in xs:
        marks += [(x, ys[0] - near, x, ys[0] - below), (x, ys[-1] + near, x, ys[-1] + far)]
    for y in ys:
        marks += [(xs[0] - near, y, xs[0] - beside, y), (xs[-1] + near, y, xs[-1] + far, y)]
    page.lines(marks, WHITE, _CASING)
    page.lines(_ticks(trims, grid, _HAIR + _CASING / 2), WHITE, _CASING)
    page.lines(marks + _ticks(trims, grid, _HAIR / 2 + 0.05), BLACK, _HAIR)
    if grid.folded:
        middle, steps = grid.page.width / 2, range(12, int(grid.page.height) - 12, 9)
        page.lines([(middle, y, middle, y + 4) for y in steps], GREY, _HAIR)
    return page


def _ticks(
    trims: Sequence[Box], grid: Grid, away: float
) -> list[tuple[float, float, float, float]]:
    """Strokes in the gutters that hug each card's corners from outside."""
    ticks = []
    for left, bottom, right, top in trims:
        for y in (bottom - away, top + away) if grid.gap_y >= MM else ():
            ticks += [(left, y, left + _LENGTH, y), (right - _LENGTH, y, right, y)]
        for x in (left - away, right + away) if grid.gap_x >= MM else ():
            ticks += [(x, bottom, x, bottom + _LENGTH), (x, top - _LENGTH, x, top)]
    return ticks


def _label_at_foot(grid: Grid) -> bool:
    side, end = grid.margins
    return end >= min(side, LABEL_MARGIN + 2 * MM)


@lru_cache(maxsize=2)
def _ruler(left: float, face: Typeface) -> Drawing:
    art = Drawing()
    ticks = [(left + n * MM, 0, left + n * MM, 2 if n % 10 else 4) for n in range(0, _RULER + 1, 5)]
    art.lines([(left, 0, left + _RULER * MM, 0), *ticks], BLACK, _HAIR)
    art.text(f"{_RULER} mm", face, SMALLEST, BLACK, left - 3, 0, 1)
    return art


def label(text: str, grid: Grid, face: Typeface, shift: tuple[float, float]) -> Placed:
    """The text and a ruler, along whichever margin is wider, moved right and down by `shift`."""
    upright = _label_at_foot(grid)
    length = grid.page.width if upright else grid.page.height
    strip, start = Drawing(), 12 * MM
    ruler = length - start - _RULER * MM
    strip.items += _ruler(ruler, face).items
    room = (ruler - start - 30) / SMALLEST
    while text and face.width(text) > room:
        text = text[:-2] + "…" if text[:-2] else ""
    strip.text(text, face, SMALLEST, BLACK, start, 0)
    right, down = shift
    if upright:
        return Placed(strip, right, _LABEL_INSET - down)
    return Placed(strip, _LABEL_INSET + right, grid.page.height - down, -90)
