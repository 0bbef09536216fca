"""The shortcut must read what the parser reads, to the column, or nothing."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memorioso.deck.composer import Malformed, Unsupported, compose_by_parser
from memorioso.deck.nodes import Mapping, Scalar
from memorioso.deck.scanner import scan
from support.decks import REPOSITORY

SAMPLE = """\
# A comment
a: b c
"2": [d, {e: 'f', g: ["h"]}]
i:
  - j k
  - l: m
    n:
      o: {p: q}

  - [r]
s: t
"""
MARKS = [
    *"?:,[]{}#&*!|>'\"%@`-\\ \n\r\t=.é😀\x85\xa0\u2028\ufeff",
    *(": ", ", ", " #", "- ", "? ", "  ", "\n  ", "\n---", "\n...", "a: ", "''", "e: z, "),
]


def spelt_out(node):
    place = node.line, node.column, node.end_line, node.end_column
    if isinstance(node, Scalar):
        return str(node), node.style, place
    if isinstance(node, Mapping):
        return node.flow, place, [(spelt_out(node.key(k)), spelt_out(v)) for k, v in node.items()]
    return node.flow, place, [spelt_out(item) for item in node]


def is_scanned(text):
    """Whether the shortcut takes the text. If it does, the parser must agree."""
    scanned = scan(text)
    if scanned:
        try:
            root, *rest = compose_by_parser(text)
        except (Malformed, Unsupported):
            pytest.fail(f"The parser refuses {text!r}")
        assert [spelt_out(scanned[0]), scanned[1], [], []] == [spelt_out(root), *rest], text
    return scanned is not None


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_shipped_deck_takes_the_shortcut(ending):
    paths = list((REPOSITORY / "content").rglob("*.yaml"))
    taken = [is_scanned(path.read_text("utf-8").replace("\n", ending)) for path in paths]
    assert sum(taken) > 0.95 * len(paths) > 400


def test_every_mark_in_every_place():
    edits = product(range(len(SAMPLE) + 1), ["", *MARKS], (0, 1))
    taken = [is_scanned(SAMPLE[:at] + mark + SAMPLE[at + cut :]) for at, mark, cut in edits]
    assert 1000 < sum(taken) < len(taken) / 2


LINES = st.builds(
    "{}{}{}{}".format,
    st.sampled_from(["", "", " ", "  ", "  ", "    ", "      "]),
    st.sampled_from(["", "- "]),
    st.sampled_from(["", "a:", "b:", "a: ", "b: ", "c: ", '"a": ']),
    st.sampled_from(["", "x", "x", "# x", "[x, y]", "{a: x}", "{a: [x], a: y}", "[x,", "y]"]),
)


@settings(max_examples=1000, deadline=None)
@given(st.lists(LINES, max_size=4))
def test_any_indentation(lines):
    is_scanned("\n".join(["z:", *lines]))


def test_nesting_never_gets_round_the_limit():
    def nested(blocks, brackets, dashes):
        lead = "  - " if dashes else " "
        keys = "".join(f"\n{' ' * len(lead) * depth}{lead}a:" for depth in range(blocks))
        return f"a:{keys} {'[' * brackets}x{']' * brackets}"

    taken = [is_scanned(nested(*depths)) for depths in product(range(22), range(22), (0, 1))]
    assert any(taken)
    assert not all(taken)
