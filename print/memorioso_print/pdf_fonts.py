"""Fonts in a PDF: the codes that text is written in, and what a reader needs to draw them."""

import struct
import zlib
from collections.abc import Callable, Sequence

import pydyf

from memorioso_print.fonts import Typeface
from memorioso_print.metrics import FontFile
from memorioso_print.pdf_file import PdfFile
from memorioso_print.subsets import subset

_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r", "\n": r"\n"})
_SYMBOLIC = 4  # the flag for a font with its own codes
_STEM = 80  # required, but read only to imitate a font that is not embedded
_MAP_BLOCK = 100  # the most entries that PostScript allows in one
_TEXT_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A font in one document. Characters take two-byte codes from 1 up, as they are first used."""

    def __init__(self, file: FontFile, name: str) -> None:
        self.name = name
        self._file = file
        self._codes: dict[str, int] = {}

    def encode(self, character: str) -> str:
        """The character inside a PDF string, with a Latin-1 character for each byte."""
        code = self._codes.setdefault(character, len(self._codes) + 1)
        return code.to_bytes(2).decode("latin-1").translate(_ESCAPES)

    def add_to(self, pdf: PdfFile) -> None:
        characters = list(self._codes)
        cut = subset(self._file, characters)
        name = pydyf.name(f"{_tag(cut.data)}+{cut.name or self.name}")
        proportions = self._file.proportions
        descriptor = pdf.add(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=pydyf.Array([round(edge * 1000) for edge in proportions.bounds]),
            ItalicAngle=proportions.slant,
            Ascent=round(proportions.ascent * 1000),
            Descent=round(proportions.descent * 1000),
            CapHeight=round(proportions.cap_height * 1000),
            StemV=_STEM,
            FontFile2=pdf.add_stream(cut.data, Length1=len(cut.data)),
        )
        widths = [round((self._file.advance(each) or 0.0) * 1000, 3) for each in characters]
        glyphs = pdf.add(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
            FontDescriptor=descriptor,
            W=pydyf.Array([1, pydyf.Array(widths)]),
            CIDToGIDMap=pdf.add_stream(struct.pack(f">{len(widths) + 1}H", 0, *cut.glyphs)),
        )
        font = pdf.add(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pydyf.Array([glyphs]),
            ToUnicode=pdf.add_stream(_text_map(characters)),
        )
        pdf.name_font(self.name, font)


class Encoding(dict[str, str]):
    """How each character of a typeface is written inside a PDF string.

    Text is set in 1-point type and scaled by its matrix, so a character from a fallback font can
    carry its own change of font, whatever the size.
    """

    def __init__(self, face: Typeface, embed: Callable[[FontFile], EmbeddedFont]) -> None:
        self._face, self._embed = face, embed
        self.font = embed(face.glyph(" ").font).name

    def __missing__(self, character: str) -> str:
        glyph, written = self._face.glyph(character), ""
        if glyph.character:
            font = self._embed(glyph.font)
            written = font.encode(glyph.character)
            if font.name != self.font:
                written = f")Tj /{font.name} 1 Tf({written})Tj /{self.font} 1 Tf("
        self[character] = written
        return written


def _tag(data: bytes) -> str:
    """Six capitals, which keep a reader from taking one subset of a font for another."""
    checksum = zlib.crc32(data)
    return "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6))


def _text_map(characters: Sequence[str]) -> bytes:
    """From codes back to characters, for searching and copying."""
    entries = [
        f"<{code:04x}> <{character.encode('utf-16-be').hex()}>\n"
        for code, character in enumerate(characters, 1)
    ]
    blocks = [entries[start : start + _MAP_BLOCK] for start in range(0, len(entries), _MAP_BLOCK)]
    listed = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return _TEXT_MAP.format(listed).encode("ascii")
