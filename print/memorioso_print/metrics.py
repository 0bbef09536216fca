"""Glyph widths, read straight from a TrueType file.

A font library takes longer to import than a whole deck takes to measure, and every `validate`
measures. The tests hold these widths equal to fontTools'.
"""

import struct
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from memorioso_print.errors import FontError

BLANK = " \u2800\u3164\uffa0\ufffc"  # the characters that are meant to have no outline
_NEEDED = (b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp", b"name", b"post")
_NO_EMBEDDING, _NO_OUTLINE_SUBSETS = 0x0002, 0x0300


class Proportions(NamedTuple):
    """In ems, but for the slant, which is in degrees."""

    bounds: Sequence[float]
    ascent: float
    descent: float
    cap_height: float
    slant: float


class FontFile:
    """One TrueType font (the first, in a collection)."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.data = path.read_bytes()
            self._read_tables()
        except OSError as error:
            raise FontError(f"The font {path.name} cannot be read: {error.strerror}.") from error
        except (struct.error, ValueError) as error:
            raise FontError(f"{path.name} is damaged or is not a TrueType font.") from error

    def glyph(self, character: str) -> int:
        """The character's place in the font, or 0 if the font lacks it."""
        try:
            glyph = self._glyph(ord(character))
        except struct.error:
            return 0  # a damaged entry that points outside the file
        return glyph if glyph < self._glyphs else 0

    def advance(self, character: str) -> float | None:
        """The character's width in ems, or None if the font lacks it or leaves it empty."""
        glyph = self.glyph(character)
        if not glyph or (character not in BLANK and self._is_empty(glyph)):
            return None
        return self._advances[min(glyph, len(self._advances) - 1)] / self._em

    def _is_empty(self, glyph: int) -> bool:
        start = self._outline_at(glyph)
        return start == self._outline_at(glyph + 1) or self.data[start : start + 2] == b"\0\0"

    def _outline_at(self, glyph: int) -> int:
        if self._long_index:
            return self._outlines + self._long(self._index + 4 * glyph)
        return self._outlines + 2 * self._short(self._index + 2 * glyph)

    def _long(self, at: int) -> int:
        return int(struct.unpack_from(">L", self.data, at)[0])

    def _short(self, at: int) -> int:
        return int(struct.unpack_from(">H", self.data, at)[0])

    def _read_tables(self) -> None:
        data = self.data
        start = self._long(12) if data[:4] == b"ttcf" else 0
        if data[start : start + 4] in (b"OTTO", b"wOFF", b"wOF2"):
            raise FontError(f"{self.path.name} is a PostScript or web font; only TrueType embeds.")
        tables: dict[bytes, int] = {}
        for index in range(self._short(start + 4)):
            tag, _, offset, size = struct.unpack_from(">4sLLL", data, start + 12 + 16 * index)
            if offset + size > len(data):
                raise ValueError("truncated")
            tables[tag] = offset
        if any(tag not in tables for tag in _NEEDED):
            raise ValueError("incomplete")
        rights = self._short(tables[b"OS/2"] + 8) if b"OS/2" in tables else 0
        if rights == _NO_EMBEDDING or rights & _NO_OUTLINE_SUBSETS:
            raise FontError(f"The licence of {self.path.name} forbids embedding it in a PDF.")
        self._em = self._short(tables[b"head"] + 18)
        self._glyphs = self._short(tables[b"maxp"] + 4)
        widths = self._short(tables[b"hhea"] + 34)
        if not self._em or not 0 < widths <= self._glyphs:
            raise ValueError("no metrics")
        metrics = struct.unpack_from(f">{widths + self._glyphs}H", data, tables[b"hmtx"])
        self._advances: Sequence[int] = metrics[: 2 * widths : 2]
        self._outlines, self._index = tables[b"glyf"], tables[b"loca"]
        self._long_index = self._short(tables[b"head"] + 50)
        if self._outline_at(0) >= self._outline_at(self._glyphs):
            raise ValueError("no outlines")
        self._glyph = cache(self._character_map(tables[b"cmap"]))
        self.proportions = self._proportions(tables)

    def _proportions(self, tables: Mapping[bytes, int]) -> Proportions:
        def ems(at: int, count: int) -> list[float]:
            return [units / self._em for units in struct.unpack_from(f">{count}h", self.data, at)]

        ascent, descent = ems(tables[b"hhea"] + 4, 2)
        states_caps = b"OS/2" in tables and self._short(tables[b"OS/2"]) >= 2
        cap_height = ems(tables[b"OS/2"] + 88, 1)[0] if states_caps else ascent
        slant = struct.unpack_from(">l", self.data, tables[b"post"] + 4)[0] / 0x10000
        return Proportions(ems(tables[b"head"] + 36, 4), ascent, descent, cap_height, slant)

    def _character_map(self, start: int) -> Callable[[int], int]:
        by_format = {}
        for index in range(self._short(start + 2)):
            platform, encoding, at = struct.unpack_from(">HHL", self.data, start + 4 + 8 * index)
            if platform == 0 or (platform, encoding) in ((3, 1), (3, 10)):
                by_format[self._short(start + at)] = start + at
        if 12 in by_format:
            return self._groups(by_format[12])
        if 4 in by_format:
            return self._segments(by_format[4])
        raise FontError(f"{self.path.name} has no Unicode character map.")

    def _groups(self, at: int) -> Callable[[int], int]:
        count = self._long(at + 12)
        values = struct.unpack_from(f">{3 * count}L", self.data, at + 16)
        starts, ends, glyphs = values[0::3], values[1::3], values[2::3]

        def glyph(code: int) -> int:
            index = bisect_left(ends, code)
            if index == count or code < starts[index]:
                return 0
            return int(glyphs[index] + code - starts[index])

        return glyph

    def _segments(self, at: int) -> Callable[[int], int]:
        count = self._short(at + 6) // 2
        ends = struct.unpack_from(f">{count}H", self.data, at + 14)

        def glyph(code: int) -> int:
            index = bisect_left(ends, code)
            if index == count:
                return 0
            entry = at + 16 + 2 * index
            first, delta, offset = (self._short(entry + 2 * count * n) for n in (1, 2, 3))
            if code < first:
                return 0
            if not offset:
                return (code + delta) & 0xFFFF
            found = self._short(entry + 6 * count + offset + 2 * (code - first))
            return found and (found + delta) & 0xFFFF

        return glyph
