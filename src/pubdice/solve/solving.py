"""Getting a game's solution: from memory, from the cache folder, or by solving it."""

import json
import sys
import threading
import time
from collections.abc import Hashable
from functools import cache
from importlib import import_module
from numbers import Integral
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

import numpy as np

from pubdice.core.catalogue import built_in_games
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame, Game
from pubdice.core.words import quoted
from pubdice.solve.cache import entry_name, fetch, fingerprint, store
from pubdice.solve.solution import Arrays, Opening, Solution

AnySolution = Solution[Any]
GOALS = ("win", "shut", "score")
MOST_SOLUTIONS, MOST_BYTES = 12, 160 << 20

_kept: dict[Hashable, AnySolution] = {}
_keeping = threading.Lock()


def solver_module(game: AnyGame) -> ModuleType:
    """A built-in game's solver is in the file named like the game's. Others use the general one.

    Each has `solver(game, players)` and `position(game, at)`, and may have more `GOALS`.
    """
    own = type(game).__module__.split(".")[2] if type(game) in built_in_games() else "general"
    return import_module(f"pubdice.solve.{own}")


def solved(game: AnyGame, players: int, goal: str = "win", *, wait: bool = True) -> AnySolution:
    """The solution for hints and bots. Without `wait`, an estimate if it is yet to be solved."""
    if ready := _ready(game, players, goal):
        return ready
    solution = unsolved(game, players, goal)
    if not wait and players > 1 and goal == "win":  # The other kinds are solved in a moment.
        return solution.stand_in()
    return _keep((game, players, goal), _solve(solution)[0])


def is_ready(game: AnyGame, players: int) -> bool:
    """Whether `solved` has nothing left to solve."""
    return _ready(game, players, "win") is not None


def prepare(game: AnyGame, players: int) -> None:
    solved(game, players)


def reach(game: AnyGame, players: int) -> Literal["exact", "slow", "estimate"]:
    """How `opening` would answer. "slow" is exact, after minutes of solving."""
    solution = unsolved(game, players).for_odds()
    if solution.slow and not _recall(solution):
        return "slow"
    if type(game) not in built_in_games():  # Only exploring it tells how large it is.
        solution = solved(game, players)
    return "exact" if solution.exact else "estimate"


def opening(game: AnyGame, players: int, *, fresh: bool) -> tuple[AnySolution, Opening, float]:
    """The chances at the start, with their source and the seconds spent on working them out."""
    solution, seconds = unsolved(game, players).for_odds(), 0.0
    if not fresh and (recalled := _recall(solution)):
        solution = recalled
    else:
        solution, seconds = _solve(solution)
    started = time.perf_counter()
    solution = solution.with_effort(25)
    return solution, solution.opening(), seconds + time.perf_counter() - started


def unsolved(game: AnyGame, players: int, goal: str = "win") -> AnySolution:
    """The solver for a setting. Its `measure`, `final` and `spent` work before it has solved."""
    if not isinstance(players, Integral) or isinstance(players, bool):
        raise SetupError(f"players is how many play, such as 2, not {quoted(players)}")
    game.check_seats(players := int(players))
    module = solver_module(game)
    if goal not in GOALS:
        raise SetupError(f"The goal must be win, shut or score, not {quoted(goal)}")
    solution: AnySolution = getattr(module, "GOALS", {}).get(goal, module.solver)(game, players)
    if goal not in ("win", solution.measure.name):
        raise SetupError(f"This game of {game.name} is not played for the goal {quoted(goal)}")
    return solution


def _ready(game: AnyGame, players: int, goal: str) -> AnySolution | None:
    key = game, players, goal
    if kept := _kept.get(key):
        return kept
    recalled = _recall(unsolved(game, players, goal))
    return recalled and _keep(key, recalled)


def _keep(key: Hashable, solution: AnySolution) -> AnySolution:
    with _keeping:
        _kept[key] = solution
        while len(_kept) > MOST_SOLUTIONS or (len(_kept) > 1 and _bytes_kept() > MOST_BYTES):
            del _kept[next(iter(_kept))]
    return solution


def _bytes_kept() -> int:
    return sum(array.nbytes for kept in _kept.values() for array in kept.stored.values())


def _recall(solution: AnySolution) -> AnySolution | None:
    if solution.identity() is None:
        return solution
    content = fetch(entry) if (entry := _entry(solution)) else None
    return None if content is None else solution.given(_unpacked(content))


def _solve(solution: AnySolution) -> tuple[AnySolution, float]:
    for module in solution.needs:
        import_module(module)
    started = time.perf_counter()
    try:
        stored = solution.solve()
    except MemoryError:
        name = solution.game.name
        raise SetupError(f"There is too little memory to solve {name} with these rules") from None
    seconds = time.perf_counter() - started
    if entry := _entry(solution):
        store(entry, *_packed(stored))
    return solution.given(stored), seconds


def _entry(solution: AnySolution) -> str | None:
    identity, sources = solution.identity(), _sources(solution.game.__class__)
    return entry_name(solution.game.id, identity, sources) if identity and sources else None


@cache
def _sources(kind: type) -> str | None:
    """A stored solution is outdated once the solvers or the game's package have been edited.

    A game made in a notebook or a function can change with no file changing, so it is not stored.
    """
    files = set(Path(__file__).parent.glob("*.py"))
    for parent in (parent for parent in kind.__mro__ if issubclass(parent, Game)):
        module = sys.modules.get(parent.__module__)
        file = Path(getattr(module, "__file__", None) or "")
        if not file.is_file() or "<locals>" in parent.__qualname__:
            return None
        packaged = module and module.__package__ and parent is not Game
        files.update(file.parent.glob("*.py") if packaged else [file])
    return fingerprint(files)


# `np.load` would copy a large table twice more, and a hint has no time for that.


def _packed(stored: Arrays) -> list[bytes | memoryview]:
    layout = [(name, array.dtype.str, array.shape) for name, array in stored.items()]
    header = json.dumps(layout).encode()
    parts: list[bytes | memoryview] = [len(header).to_bytes(8, "little"), header]
    parts.append(bytes(-len(header) % 8))
    for array in stored.values():
        parts += [array.ravel().view(np.uint8).data, bytes(-array.nbytes % 8)]
    return parts


def _unpacked(content: memoryview) -> Arrays:
    at = 8 + int.from_bytes(content[:8], "little")
    stored = {}
    for name, dtype, shape in json.loads(bytes(content[8:at])):
        stored[name] = np.ndarray(shape, dtype, content, at := at + -at % 8)
        at += stored[name].nbytes
    return stored
