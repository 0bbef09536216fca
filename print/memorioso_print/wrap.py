"""Breaking text into lines, and finding the size at which it fits a box."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from memorioso_print.errors import DoesNotFit
from memorioso_print.fonts import Typeface

SMALLEST = 6.5  # points; nothing is ever set smaller
STEP = 0.5

# After a space, unless French punctuation follows; after a hyphen or slash inside a word.
_BREAK = r"(?<= )(?![ ?!:;»])(?<!« )|(?<=\w\w[-–/])(?=\w\w)"
_BETWEEN_IDEOGRAPHS = r"|(?<=[^\x00-\u3000])(?=[^\x00-\u3040\u30fc\ua000-\U0001ffff])"
_PLAIN_WORDS = re.compile(r"[^ ]+ *")
_UNUSUAL = frozenset("-/?!:;«»\n")


class Block(NamedTuple):
    """Lines of one size, `leading` points apart."""

    lines: Sequence[str]
    size: float
    leading: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading


@lru_cache(maxsize=64)
def pieces(text: str) -> Sequence[str]:
    """The stretches between possible line breaks, each with its trailing space."""
    if _UNUSUAL.isdisjoint(text) and (text.isascii() or max(text) <= "\u024f"):
        return _PLAIN_WORDS.findall(text) or [""]
    pattern = _BREAK + _BETWEEN_IDEOGRAPHS if max(text) > "\u3000" else _BREAK
    return re.split(pattern, text.replace("\n", " ").strip())


def fill(parts: Sequence[str], face: Typeface, measure: float) -> list[str] | None:
    """Fill lines of `measure` ems. None if a piece is too long."""
    lines, width = [], face.width
    line, room, space = "", measure, width(" ")
    for part in parts:
        advance = width(part)
        if advance > room:
            needed = advance - space if part[-1:] == " " else advance
            if needed > measure:
                return None
            if needed > room:
                lines.append(line.rstrip())
                line, room = "", measure
        line += part
        room -= advance
    lines.append(line.rstrip())
    return lines


def fit(
    text: str,
    face: Typeface,
    width: float,
    height: float,
    largest: float,
    part: str,
    *,
    smallest: float = SMALLEST,
    leading: float = 1.15,
) -> Block:
    """The text at the largest size that fits the box, or `DoesNotFit` naming `part`."""
    size, length = max(largest, smallest), face.width(text)
    if length * size <= width and size * leading <= height:
        return Block([text], size, size * leading)
    parts = pieces(text)
    while True:
        most_lines = height // (size * leading)
        # Lines are never quite full, so a size that needs them to be is not worth trying.
        if size <= smallest or length * size <= width * most_lines * 0.96:
            lines = fill(parts, face, width / size)
            if lines and len(lines) <= most_lines:
                return Block(lines, size, size * leading)
        if size <= smallest:
            raise DoesNotFit(part)
        size = max(smallest, size - (1 if size > 12 else STEP))


def fit_line(text: str, face: Typeface, width: float, largest: float, part: str) -> float:
    """The size at which the text fits on one line."""
    size = min(max(largest, SMALLEST), width / (face.width(text) or 1))
    if size < SMALLEST:
        raise DoesNotFit(part)
    return size


def balanced(text: str, block: Block, face: Typeface, width: float) -> Block:
    """The same number of lines, as even as may be, and seldom ending in "of" or "la"."""
    count = len(block.lines)
    if count == 1:
        return block
    parts, measure, space = pieces(text), width / block.size, face.width(" ")
    edges = [0.0, *accumulate(map(face.width, parts))]
    ideal, final = edges[-1] / count, len(parts) - 1
    # For each number of parts set so far: the least cost, and the breaks that give it.
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, (0,))}
    for lines_left in reversed(range(count)):
        reached: dict[int, tuple[float, tuple[int, ...]]] = {}
        # A line that ends sooner leaves more than the other lines can hold.
        soonest = bisect_left(edges, edges[-1] - lines_left * (measure + space + 1e-5)) - 1
        for start, (so_far, breaks) in best.items():
            for last in range(max(start, soonest) if lines_left else final, final + 1 - lines_left):
                part = parts[last]
                length = edges[last + 1] - (space if part[-1:] == " " else 0) - edges[start]
                if length > measure + 1e-6:
                    break
                cost = so_far + (length - ideal) ** 2
                if lines_left:
                    cost += _break_cost(part) * ideal * ideal
                if last + 1 not in reached or cost < reached[last + 1][0]:
                    reached[last + 1] = (cost, (*breaks, last + 1))
        best = reached
    if not best:
        return block
    lines = ["".join(parts[start:end]).rstrip() for start, end in pairwise(best[len(parts)][1])]
    return Block(lines, block.size, block.leading)


@lru_cache(maxsize=1024)
def _break_cost(part: str) -> float:
    if part[-1:] != " ":
        return 0.5
    if part[:-1].isdigit() and len(part) <= 4:
        return 0.3  # "600 km"
    return 0.22 if len(part) <= 4 and part.islower() else 0.0
