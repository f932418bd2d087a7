"""Imports point down the list in docs/architecture.md, and the quick commands stay light."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import pubdice
from pubdice.core.catalogue import built_in_games

SOURCE = Path(pubdice.__file__).parent
ROOMS = [
    *("__main__", "kit", "match", "move", "cli", "server", "terminal", "rl", "evening", "lab"),
    *("coach", "solve", "games", "core"),
]
HEAVY = {"fastapi", "starlette", "uvicorn", "sqlalchemy", "numpy", "numba", "scipy", "matplotlib"}
HEAVY |= {"pydantic", "rich"}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def modules():
    for path in sorted(SOURCE.rglob("*.py")):
        room = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        if room != "__init__":
            yield room, path


def test_imports_point_only_down():
    upward = [
        f"{path.relative_to(SOURCE)} imports {name}"
        for room, path in modules()
        for name in imported(path)
        if name.startswith("pubdice.") and name != "pubdice.__version__"
        if ROOMS.index(name.split(".")[1]) < ROOMS.index(room)
    ]
    assert upward == []


def test_the_rooms_above_the_lab_know_no_game_by_name():
    ours = {kind.__module__ for kind in built_in_games()} | {
        f"pubdice.games.{k.__name__}" for k in built_in_games()
    }
    for room, path in modules():
        if ROOMS.index(room) < ROOMS.index("lab"):
            assert not [name for name in imported(path) if name.startswith(tuple(ours))], path


@pytest.mark.parametrize(
    "args",
    [
        ["-c", "import pubdice; pubdice.Match"],
        ["-m", "pubdice", "--help"],
        ["-m", "pubdice", "replay", "-"],
    ],
)
def test_a_quick_start_loads_no_server_or_numeric_library(args):
    command = [sys.executable, "-X", "importtime", *args]
    done = subprocess.run(command, input="game: pig\nplayer: A", capture_output=True, text=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, loaded & HEAVY) == (0, set())
    assert "pubdice" in loaded
