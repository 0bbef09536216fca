"""A shortcut for YAML as plain as the house style: the hot loop of every command.

It gives exactly the tree that the parser would, or else gives up. It reports no fault: whatever
is unusual or wrong goes to the parser. The tests hold the two equal, positions included.
"""

import re
from sys import intern
from typing import Any

from memorioso.deck.nodes import Node, Scalar, close_block, open_collection

_DEEPEST = 8  # of blocks, and again of brackets: together under the limit on nesting
_KEY = r'[0-9A-Za-z_][0-9A-Za-z_-]{0,40}|"[0-9A-Za-z_-]{1,40}"'
_QUOTED = r""""[^"\\\n]*"|'[^'\n]*'"""  # with nothing escaped
_FIRST = r"""[^-?:,\[\]{}#&*!|>'"%@` \n]"""
# Outside brackets, only ": " and " #" end a text.
_BARE = rf"{_FIRST}[^:#\n]*(?:(?::(?=[^ \n])|(?<! )#)[^:#\n]*)*(?<! )"
_BARE_IN_BRACKETS = rf"{_FIRST}[^?:,\[\]{{}}#]*(?<! )"
# Indent, dash, key, text and brackets; the last group takes any line that is something else.
_LINE = re.compile(
    rf"(?m)^(?:( *)(?:#.*|(- )?(?:({_KEY}):(?: |$))?(?:({_BARE}|{_QUOTED})|([\[{{].*))?)$|(.+))"
)
# Key, opening bracket, text, closing brackets and comma; the last group takes anything else.
_ITEM = re.compile(
    rf"(?:({_KEY}): )?(?:([\[{{])|({_BARE_IN_BRACKETS}|{_QUOTED})([\]}}]*)(, |$))|(.+)"
)


class _Unsure(Exception):
    pass


def scan(text: str) -> tuple[Node, Any] | None:
    """The tree with positions and the same in built-in types, or None."""
    text = text.replace("\r\n", "\n")
    if not text.replace("\n", "").isprintable():
        return None
    try:
        return _blocks(text)
    except _Unsure:
        return None


def _blocks(text: str) -> tuple[Node, Any]:
    outer: list[tuple[Any, Any, int]] = []
    parent: Any = {}
    plain: Any = {}
    margin, awaited = 0, "root"  # the parent's column, and the key whose block must come next
    node: Any
    for line, (indent, dash, key, typed, brackets, other) in enumerate(_LINE.findall(text), 1):
        if not (dash or key):
            if typed or brackets or other:
                raise _Unsure
            continue
        column = len(indent) + 1
        if awaited:
            if column <= margin or len(outer) > _DEEPEST:
                raise _Unsure
            outer.append((parent, plain, margin))
            node, value = open_collection(not dash, line, column, flow=False)
            parent[awaited], plain[awaited] = node, value
            parent, plain, margin, awaited = node, value, column, ""
        else:
            while column < margin:
                close_block(parent)
                parent, plain, margin = outer.pop()
            if column != margin or (type(plain) is list) is not bool(dash):
                raise _Unsure
        if dash:
            column += 2
            if key:
                outer.append((parent, plain, margin))
                node, value = open_collection(True, line, column, flow=False)
                parent.append(node)
                plain.append(value)
                parent, plain, margin = node, value, column
        if key:
            width, key = len(key), intern(key.strip('"'))
            if key in plain:
                raise _Unsure
            parent.key_places[key] = line, column, width
            column += width + 2
        if typed:
            node, value = _scalar(typed, line, column)
        elif brackets:
            node, value = _bracketed(brackets, line, column)
        elif key:
            awaited = key
            continue
        else:
            raise _Unsure
        if key:
            parent[key], plain[key] = node, value
        else:
            parent.append(node)
            plain.append(value)
    if awaited:
        raise _Unsure
    while outer:
        close_block(parent)
        parent, plain, margin = outer.pop()
    return parent["root"], plain["root"]


def _bracketed(text: str, line: int, column: int) -> tuple[Node, Any]:
    outer: list[tuple[Any, Any]] = []
    parent: Any = []
    plain: Any = []
    node: Any
    for key, opener, typed, closers, comma, other in _ITEM.findall(text):
        if key:
            width, key = len(key), intern(key.strip('"'))
            if type(plain) is list or key in plain:
                raise _Unsure
            parent.key_places[key] = line, column, width
            column += width + 2
        elif other or type(plain) is dict:
            raise _Unsure
        if typed:
            node, value = _scalar(typed, line, column)
        else:
            node, value = open_collection(opener == "{", line, column, flow=True)
        if key:
            parent[key], plain[key] = node, value
        else:
            parent.append(node)
            plain.append(value)
        if opener:
            if len(outer) > _DEEPEST:
                raise _Unsure
            outer.append((parent, plain))
            parent, plain = node, value
            column += 1
            continue
        column += len(typed)
        for closer in closers:
            if not outer or (closer == "}") is not (type(plain) is dict):
                raise _Unsure
            column += 1
            parent.closing = line, column
            parent, plain = outer.pop()
        if comma and not outer:
            raise _Unsure
        column += 2
    if outer:
        raise _Unsure
    return parent[0], plain[0]


def _scalar(typed: str, line: int, column: int) -> tuple[Scalar, str]:
    style, value = (typed[0], typed[1:-1]) if typed[0] in "\"'" else ("", typed)
    node = Scalar(value)
    node.line = node.end_line = line
    node.column, node.end_column, node.style = column, column + len(typed), style
    return node, value
