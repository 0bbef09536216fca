"""Cutting a font down to the glyphs that a file uses."""

from collections.abc import Sequence
from typing import NamedTuple

import uharfbuzz

from memorioso_print.errors import FontError
from memorioso_print.metrics import BLANK, FontFile

# What PDF asks of a font whose glyphs it picks by number. A variable font keeps its default shapes.
_OUTLINES = {"glyf", "head", "hhea", "hmtx", "loca", "maxp"}
_KEPT = {int.from_bytes(tag.encode()) for tag in (*_OUTLINES, "cvt ", "fpgm", "prep")}


class Subset(NamedTuple):
    name: str  # the whole font's PostScript name, if it has one
    data: bytes
    glyphs: Sequence[int]  # where each character's glyph is in it


def subset(file: FontFile, characters: Sequence[str]) -> Subset:
    """The font with these characters alone, or `FontError` if one of them would not print."""
    whole, request = uharfbuzz.Face(file.data), uharfbuzz.SubsetInput()
    wanted = [file.glyph(character) for character in characters]
    request.glyph_set.update(set(wanted))
    request.drop_table_tag_set.set(_KEPT)
    request.drop_table_tag_set.invert()
    try:
        plan = uharfbuzz.SubsetPlan(whole, request)
        data, moved = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        glyphs = [moved[glyph] for glyph in wanted]
    except (RuntimeError, MemoryError, KeyError) as error:
        raise _damaged(file) from error
    # HarfBuzz leaves out what it cannot read, and says nothing.
    cut = uharfbuzz.Face(data)
    if not _OUTLINES.issubset(cut.table_tags):
        raise _damaged(file)
    extents = uharfbuzz.Font(cut).get_glyph_extents
    for character, glyph in zip(characters, glyphs, strict=True):
        if character not in BLANK and not ((ink := extents(glyph)) and ink.width):
            raise _damaged(file)
    return Subset(whole.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "", data, glyphs)


def _damaged(file: FontFile) -> FontError:
    return FontError(f"The font {file.path.name} is damaged. Use another, or a fresh copy of it.")
