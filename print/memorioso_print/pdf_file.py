"""A PDF file round its pages: its objects, and what it says of itself."""

from collections.abc import Iterable, Mapping
from datetime import date
from io import BytesIO
from typing import Any, NamedTuple

import deflate
import pydyf

from memorioso_print.fonts import DATA

PROFILE = DATA / "ISOcoated_v2_300_bas.icc"
_FORM_BOX = "[-6000 -6000 6000 6000]"  # past the edge of the largest sheet


class About(NamedTuple):
    """What a file says of itself. Its date is the answers', so the clock changes no byte."""

    title: str
    day: date = date(2000, 1, 1)
    language: str = "en"


class _Written(pydyf.Object):  # type: ignore[misc]
    """An object as its bytes, which pydyf would work out twice: to write it, and to hash it."""

    data = b""  # in place of the base's property, which cannot be set

    def __init__(self, source: Any) -> None:
        super().__init__()
        self.data = source.data


class PdfFile:
    """A PDF for a home printer, or with `press` one that declares PDF/X-1a:2003."""

    def __init__(self, about: About, *, press: bool, duplex: str | None) -> None:
        self._pdf = pydyf.PDF()
        self._version = "1.4" if press else "1.7"
        self._fonts, self._forms = pydyf.Dictionary(), pydyf.Dictionary()
        self._form_names: dict[bytes, str] = {}
        self._font_list = self._reference(self._fonts)
        self._resources = self.add(Font=self._font_list, XObject=self._forms)
        day = pydyf.String(f"D:{about.day.isoformat().replace('-', '')}000000+00'00'")
        us, title = pydyf.String("Memorioso"), pydyf.String(about.title)
        self._pdf.info.update(Title=title, Creator=us, Producer=us, CreationDate=day, ModDate=day)
        if press:
            self._declare_pdfx()
        else:
            self._pdf.catalog["Lang"] = pydyf.String(about.language)
            self._preset_print_dialogue(duplex)

    def add(self, **entries: object) -> bytes:
        """Add a dictionary, and give the reference to it."""
        return self._reference(pydyf.Dictionary(entries))

    def add_stream(self, content: bytes, **entries: object) -> bytes:
        """Compressed at once, to save memory, and lightly, to save time."""
        packed = bytes(deflate.zlib_compress(content, 1))
        stream = pydyf.Stream([packed], entries | {"Filter": "/FlateDecode"})
        return self._reference(_Written(stream))

    def name_font(self, name: str, font: bytes) -> None:
        self._fonts[name] = font

    def add_form(self, content: bytes) -> str:
        """Give the name of the form with this content, which the file holds once."""
        if content not in self._form_names:
            name = self._form_names[content] = f"Art{len(self._forms)}"
            resources = pydyf.Dictionary({"Font": self._font_list})
            self._forms[name] = self.add_stream(
                content, Type="/XObject", Subtype="/Form", BBox=_FORM_BOX, Resources=resources
            )
        return self._form_names[content]

    def add_page(self, content: bytes, boxes: Mapping[str, Iterable[float]]) -> None:
        page = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "Resources": self._resources,
            "Contents": self.add_stream(content),
        }
        for name, box in boxes.items():
            page[name] = f"[{' '.join(f'{edge:.3f}' for edge in box)}]"
        self._pdf.add_page(_Written(pydyf.Dictionary(page)))

    def finish(self) -> bytes:
        """The file, identified by a hash of its content."""
        output = BytesIO()
        self._pdf.write(output, self._version, identifier=True)
        return output.getvalue()

    def _reference(self, target: Any) -> bytes:
        self._pdf.add_object(target)
        return bytes(target.reference)

    def _preset_print_dialogue(self, duplex: str | None) -> None:
        """These keys are newer than PDF/X-1a, so press files have none."""
        preferences = pydyf.Dictionary({"PrintScaling": "/None"})
        if duplex:
            preferences["Duplex"] = f"/{duplex}"
        self._pdf.catalog["ViewerPreferences"] = preferences

    def _declare_pdfx(self) -> None:
        self._pdf.info.update(Trapped="/False", GTS_PDFXVersion=pydyf.String("PDF/X-1a:2003"))
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": pydyf.String("FOGRA39"),
            "RegistryName": pydyf.String("http://www.color.org"),
            "Info": pydyf.String("ISO Coated v2 300% (basICColor)"),
            "DestOutputProfile": self.add_stream(PROFILE.read_bytes(), N=4),
        }
        self._pdf.catalog["OutputIntents"] = pydyf.Array([pydyf.Dictionary(intent)])
