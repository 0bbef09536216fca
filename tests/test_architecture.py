"""Data flows one way, and a command loads only what it needs."""

import ast
import subprocess
import sys

import pytest

from support.decks import REPOSITORY

BASE = {"errors", "files", "messages", "resources"}
MAY_IMPORT = {
    "deck": set(),
    "judge": {"deck"},
    "play": {"deck", "judge"},
    "printing": {"deck", "history", "memorioso_print"},
    "checks": {"deck", "judge", "printing"},
    "history": {"deck", "judge"},
    "editing": {"deck", "judge", "checks"},
    "preview": {"deck", "judge", "checks", "printing", "history", "memorioso_print"},
}
TERMINAL = {"click", "prompt_toolkit"}


def imports(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_every_package_has_its_place():
    packages = {path.parent.name for path in REPOSITORY.glob("cli/memorioso/*/__init__.py")}
    assert packages == {*MAY_IMPORT, "commands"}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_import_directions(package):
    used = {
        name[1] if name[0] == "memorioso" else name[0]
        for name in imports(REPOSITORY / "cli/memorioso" / package)
        if name[0] in {"memorioso", "memorioso_print", *TERMINAL}
    }
    assert used - BASE - {package} <= MAY_IMPORT[package]


def test_the_printer_is_handed_finished_text():
    assert not {name[0] for name in imports(REPOSITORY / "print")} & {"memorioso", *TERMINAL}


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", {"uharfbuzz", "ruamel.yaml", "jsonschema_rs"}),
        ("show planets", {"uharfbuzz", "jsonschema", "openpyxl"}),
        ("validate", {"uharfbuzz", "pydyf", "PIL", "jsonschema", "openpyxl"}),
        ("print -o cards.pdf", {"PIL", "pypdfium2", "ruamel.yaml", "jsonschema", "openpyxl"}),
    ],
)
def test_a_command_leaves_heavy_libraries_alone(make_deck, command, unwanted):
    make_deck()
    traced = [sys.executable, "-X", "importtime", "-m", "memorioso", *command.split()]
    log = subprocess.run(traced, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in loaded
    assert not loaded & unwanted
