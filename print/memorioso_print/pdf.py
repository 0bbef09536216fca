"""Drawings to PDF pages."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, radians, sin

from memorioso_print.drawing import Box, Drawing, Path, Placed, Text, points
from memorioso_print.fonts import Typeface
from memorioso_print.metrics import FontFile
from memorioso_print.pdf_file import About, PdfFile
from memorioso_print.pdf_fonts import EmbeddedFont, Encoding
from memorioso_print.sizes import Size
from memorioso_print.style import WHITE, channels

__all__ = ["About", "Document"]

_WORTH_A_FORM = 700  # characters


@cache
def _rgb(colour: str, _is_text: bool) -> str:
    return " ".join(f"{value / 255:.4g}" for value in channels(colour))


@lru_cache(maxsize=1024)
def _frame(x: float, y: float, angle: float, clip: Box | None) -> tuple[str, str]:
    """The operators that move and clip a placed drawing, and the clipping area."""
    c, s = round(cos(radians(angle)), 5), round(sin(radians(angle)), 5)
    move = f"q {c:g} {s:g} {-s or 0:g} {c:g} {x:z.3f} {y:z.3f} cm"
    if not clip:
        return move, ""
    left, bottom, right, top = clip
    area = f"{left:z.3f} {bottom:z.3f} {right - left:z.3f} {top - bottom:z.3f} re"
    return f"{move} {area} W n", area


class Document:
    """A PDF in RGB, or with `press` in CMYK and built to PDF/X-1a:2003."""

    def __init__(self, about: About, *, press: bool = False, duplex: str | None = None) -> None:
        self._file = PdfFile(about, press=press, duplex=duplex)
        self._fonts: dict[FontFile, EmbeddedFont] = {}
        self._encodings: dict[Typeface, Encoding] = {}
        self._shared: dict[Drawing, str] = {}
        self._colour: Callable[[str, bool], str] = _rgb
        self._fill, self._stroke = "rg", "RG"
        if press:
            from memorioso_print.cmyk import operands

            self._colour, self._fill, self._stroke = operands, "k", "K"

    def add_page(self, size: Size, drawing: Drawing, trim: Box | None = None) -> None:
        operators = ["1 J 1 j"]
        self._draw(drawing, operators)
        boxes = {"MediaBox": Box(0, 0, size.width, size.height)}
        if trim:
            boxes |= {"BleedBox": boxes["MediaBox"], "TrimBox": trim}
        self._file.add_page("\n".join(operators).encode("latin-1"), boxes)

    def finish(self) -> bytes:
        for font in self._fonts.values():
            font.add_to(self._file)
        return self._file.finish()

    def _draw(self, drawing: Drawing, out: list[str]) -> None:
        for item in drawing.items:
            if isinstance(item, Text):
                out.append(self._text(item))
            elif isinstance(item, Path):
                out.append(self._path(item))
            else:
                self._place(item, out)

    def _place(self, item: Placed, out: list[str]) -> None:
        drawing, x, y, angle, clip = item
        if drawing.shared and not (x or y or angle or clip):
            out.append(self._shared.get(drawing) or self._share(drawing))
            return
        frame, area = _frame(x, y, angle, clip)
        out.append(frame)
        if area and drawing.ground and drawing.ground != WHITE:
            out.append(f"{self._colour(drawing.ground, False)} {self._fill} {area} f")
        if drawing.shared:
            out.append(self._shared.get(drawing) or self._share(drawing))
        else:
            self._draw(drawing, out)
        out.append("Q")

    def _share(self, drawing: Drawing) -> str:
        """Work a drawing's operators out once, and keep long ones in a form."""
        operators: list[str] = []
        self._draw(drawing, operators)
        content = "\n".join(operators)
        if len(content) > _WORTH_A_FORM:
            name = self._file.add_form(f"1 J 1 j {content}".encode("latin-1"))
            content = f"/{name} Do"
        self._shared[drawing] = content
        return content

    def _path(self, path: Path) -> str:
        outline, x, y, scale, fill, stroke, weight = path
        state = f"{scale:.3f} 0 0 {scale:.3f} {x:.2f} {y:.2f} cm " if x or y or scale != 1 else ""
        if fill:
            state += f"{self._colour(fill, False)} {self._fill} "
        if stroke:
            state += f"{self._colour(stroke, True)} {self._stroke} {weight / scale:.3f} w "
        return f"q {state}{outline} {'B' if fill and stroke else 'f' if fill else 'S'} Q"

    def _text(self, text: Text) -> str:
        face, size, colour, lines = text
        encoding = self._encodings.get(face)
        if encoding is None:
            encoding = self._encodings[face] = Encoding(face, self._embed)
        matrix, encode = _scaling(size), encoding.__getitem__
        shown = ""
        for x, y, words in lines:
            shown += f"{matrix} {points(x)} {points(y)} Tm({''.join(map(encode, words))})Tj\n"
        return f"BT {self._colour(colour, True)} {self._fill} /{encoding.font} 1 Tf {shown}ET"

    def _embed(self, file: FontFile) -> EmbeddedFont:
        if file not in self._fonts:
            self._fonts[file] = EmbeddedFont(file, f"F{len(self._fonts)}")
        return self._fonts[file]


@lru_cache(maxsize=256)
def _scaling(size: float) -> str:
    return f"{size:.2f} 0 0 {size:.2f}"
