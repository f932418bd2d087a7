"""Bots' moves, hints and reviews for a server's tables. All solving is done by worker processes."""

import asyncio
import os
import secrets
from collections.abc import Callable, Coroutine, Hashable
from contextlib import suppress
from typing import Any

from pubdice.coach.bots import check_bot, policy
from pubdice.core.errors import PubdiceError, SetupError
from pubdice.core.game import AnyGame
from pubdice.core.move import Move
from pubdice.evening.log import Data
from pubdice.evening.people import STAND_IN
from pubdice.evening.table_game import Play
from pubdice.server.workers import Workers

_JOBS = "pubdice.server.coach_jobs"
_LONGEST_SOLVE = 180
_LONGEST_THOUGHT = 3
_REMEMBERED = 256


def spare_cores() -> int:
    """How many workers a pool may have, leaving room for the tables and the other pools."""
    return min(4, max(1, (os.cpu_count() or 1) // 2))


class Coach:
    def __init__(self) -> None:
        # Two pools, so that a hint never waits behind somebody else's solve.
        self._solvers = Workers(1)
        self._advisers = Workers(spare_cores(), niceness=2)
        self._work: dict[Hashable, asyncio.Task[Any]] = {}

    def expect(self, play: Play) -> None:
        """Start on a game's solution, before it is needed."""
        if play.game.has_choices and (play.game, len(play.match.players)) not in self._work:
            self._solution(play)

    async def choose(self, play: Play, seat: int, bot: str) -> Move | None:
        """A bot's move, or None if it would rather wait. An expert who is not ready estimates."""
        game, players, state = play.game, len(play.seats), play.match.state
        if settling := _settling(play, seat):
            return settling
        liked = None
        if bot == "expert" and game.has_choices:
            with suppress(PubdiceError, TimeoutError):
                async with asyncio.timeout(_LONGEST_THOUGHT):
                    if await self._awaited(self._solution(play), 1):
                        liked = await self._advise("expert", game, players, state, seat)
        if liked is None:
            liked = policy(game, players, _rule_of_thumb(game, bot))(state, seat)
        return secrets.choice(liked) if liked else None

    async def hint(self, play: Play) -> Data | None:
        """The mover's hint, or None while the game is being solved."""
        position = play.game, play.match.players, play.match.state
        if await self._awaited(self._solution(play), 1) is None:
            return None
        hint: Data = await self._advise("hint", *position)
        return hint

    async def review(self, table_id: str, play: Play) -> Data | None:
        """A game's review, or None while it is being worked out."""
        match = play.match

        def work() -> Coroutine[Any, Any, Any]:
            return self._solvers.run(f"{_JOBS}:review", match.copy(), seconds=_LONGEST_SOLVE)

        key = table_id, play.number, play.revision, match.players
        review: Data | None = await self._awaited(self._once(key, work), 2)
        return review

    def close(self) -> None:
        for task in self._work.values():
            task.cancel()
        self._solvers.close()
        self._advisers.close()

    def _solution(self, play: Play) -> asyncio.Task[Any]:
        setting = play.game, len(play.match.players)

        async def solve() -> bool:
            if not await self._advise("is_ready", *setting):
                await self._solvers.run(f"{_JOBS}:prepare", *setting, seconds=_LONGEST_SOLVE)
                await self._advise("prepare", *setting)
            return True

        return self._once(setting, solve)

    async def _advise(self, job: str, *args: object) -> Any:
        return await self._advisers.run(f"{_JOBS}:{job}", *args, seconds=_LONGEST_SOLVE)

    def _once(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Any]]
    ) -> asyncio.Task[Any]:
        """The task that does some work, shared by all who ask. Work that failed is tried again."""
        task = self._work.pop(key, None)
        if task is None or _failed(task):
            task = asyncio.create_task(work())
            # Asking for its failure keeps asyncio from logging one that nobody waited for.
            task.add_done_callback(_failed)
        self._work[key] = task
        if len(self._work) > _REMEMBERED:
            # The queues are shorter than this memory, so some task in it has finished.
            self._work.pop(
                next((old for old, kept in self._work.items() if kept.done()), None), None
            )
        return task

    @staticmethod
    async def _awaited(task: asyncio.Task[Any], seconds: float) -> Any:
        await asyncio.wait([task], timeout=seconds)
        return task.result() if task.done() else None


def _failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)


def _rule_of_thumb(game: AnyGame, bot: str) -> str:
    try:
        return STAND_IN if bot == "expert" else check_bot(game, bot)
    except SetupError:
        return STAND_IN


def _settling(play: Play, seat: int) -> Move | None:
    """In a game that goes round in circles, a move that ends it with a share of the win."""
    game, state = play.game, play.match.state
    if play.repeats < 3 or game.has_dice:
        return None
    endings = {}
    for move in game.moves(state, seat):
        if (after := game.after(state, seat, move)).turn is None:
            endings[move] = game.shares(after)[seat]
    return max((move for move in endings if endings[move]), key=endings.__getitem__, default=None)
