from io import BytesIO

import pikepdf
import pytest

from memorioso_print.errors import CannotDraw, PrintError
from memorioso_print.sizes import MM, card_size, length
from memorioso_print.wrap import pieces
from support.pdfs import list_card, pages, sheets, texts


@pytest.mark.parametrize(
    "typed",
    [
        "<b>R&B</b>",
        "a (b",
        "c) \\d %s",
        "B♭ and F♯",
        "Hà Nội",
        "Αθήνα Київ",
        "fjord office",
        "𝔸 😀",
    ],
)
def test_text_prints_as_typed_and_can_be_searched(typed):
    assert typed in texts(sheets([list_card(answers=[typed])]))[1]


def test_more_characters_than_a_byte_can_number():
    letters = [
        chr(code) for code in (*range(0x100, 0x17F), *range(0x400, 0x460), *range(0x1EA0, 0x1EFA))
    ]
    words = ["".join(letters[start : start + 10]) for start in range(0, len(letters), 10)]
    back = pages(sheets([list_card(answers=words)]))[1]
    assert "".join(letters) in "".join(character["text"] for character in back.chars)


@pytest.mark.parametrize("count", [8, 12, 13])
def test_a_category_is_a_word_of_its_own_in_every_place_on_a_sheet(count):
    held = [list_card(number, total=str(count)) for number in range(9)]
    assert texts(sheets(held))[0].split().count("Science") == 9


def test_screen_hints_do_not_print():
    card = list_card(answers=["Donau\u00addampf\u200bschiff", "non\u2011stop"])
    assert "Donaudampfschiff non-stop" in texts(sheets([card]))[1]


@pytest.mark.parametrize(
    ("typed", "missing"),
    [
        ("東京", True),
        ("שלום", False),
        ("مصر", False),
        ("दिल्ली", False),
        ("x\u0301", False),
        ("\a", False),
    ],
)
def test_text_that_would_print_wrongly_is_refused(typed, missing):
    with pytest.raises(CannotDraw) as refusal:
        sheets([list_card(answers=[typed])])
    assert refusal.value.missing is missing


def test_the_same_cards_give_the_same_bytes_and_others_another_id():
    def identifier(pdf):
        with pikepdf.open(BytesIO(pdf)) as document:
            return bytes(document.trailer.ID[0])

    first, other = sheets([list_card(1)]), sheets([list_card(2)])
    assert sheets([list_card(1)]) == first
    assert identifier(first) != identifier(other)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Guinea-Bissau X-Men", ["Guinea-", "Bissau ", "X-Men"]),
        ("« Memori » ici !", ["« Memori » ", "ici !"]),
        ("東京、大阪", ["東", "京、", "大", "阪"]),
    ],
)
def test_where_lines_may_break(text, expected):
    assert pieces(text) == expected


@pytest.mark.parametrize("typed", ["Poker", "2.5x3.5in", "63.5 × 88.9 mm", "6.35cmX252pt"])
def test_sizes_as_people_type_them(typed):
    assert card_size(typed)[:2] == pytest.approx((180, 252))


@pytest.mark.parametrize("typed", ["", "70x120", "7,5x12cm", "5x5mm", "9x99in", "nanxnanmm"])
def test_bad_sizes_are_refused(typed):
    with pytest.raises(PrintError, match="is not a card size"):
        card_size(typed)


def test_lengths_default_to_millimetres():
    assert [length("-1.5"), length(".125in")] == pytest.approx([-1.5 * MM, 9])
