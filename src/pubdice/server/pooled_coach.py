"""The coach of a server's tables. Worker processes do its jobs, and equal jobs are done once."""

import asyncio
import hashlib
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, NamedTuple

from pubdice.core.game import AnyGame
from pubdice.evening.coaching import Coach, Job
from pubdice.evening.refusals import BusyError
from pubdice.server.memory import move_bytes
from pubdice.server.workers import Workers, spare_cores

_JOBS = "pubdice.coach.jobs"
_LONGEST_JOB = 180
_SOLVE_PATIENCE = 1
_PATIENCE = {"expert": 2, "review": 2}
"""The seconds to wait for a job. A bot must move, and whoever wants a review asks again."""
_USUAL_PATIENCE = 30
_LONG_REVIEW = 2_000
_LONG_RESULT_KEPT = 60
_REMEMBERED = 256


class PooledCoach:
    def __init__(self, memory: int) -> None:
        # A look-up in a solution has its own pool, so that it never waits behind a solve.
        self._solvers = Workers(2, one_for_quick_jobs=True)
        self._advisers = Workers(spare_cores(), niceness=2)
        self._largest_review = memory // 4
        self._work: dict[Hashable, asyncio.Task[Any]] = {}

    def for_table(self, table_id: str) -> Coach:
        return _TableCoach(self, table_id)

    def expect(self, owner: str, game: AnyGame, players: int) -> None:
        if game.has_choices and (game, players) not in self._work:
            self._solution(owner, game, players)

    async def answer(self, owner: str, job: Job) -> Any:
        if job.moves * move_bytes(job.game, job.players) > self._largest_review:
            raise BusyError(
                "This game is too long for the server's memory to review."
                " Download its record, and run: pubdice review FILE"
            )
        if not await _awaited(self._solution(owner, job.game, job.players), _SOLVE_PATIENCE):
            return None
        key = job.game, hashlib.blake2b(repr(job).encode()).digest()
        task = self._once(key, lambda: self._run(owner, job, key))
        return await _awaited(task, _PATIENCE.get(job.name, _USUAL_PATIENCE))

    def close(self) -> None:
        for task in self._work.values():
            task.cancel()
        self._solvers.close()
        self._advisers.close()

    async def _run(self, owner: str, job: Job, key: Hashable) -> Any:
        pool = self._solvers if job.name in ("review", "puzzle") else self._advisers
        function, args = f"{_JOBS}:{job.name}", (job.game, job.players, *job.args)
        is_long = job.moves > _LONG_REVIEW
        result = await pool.run(function, *args, seconds=_LONGEST_JOB, owner=owner, long=is_long)
        if is_long:
            asyncio.get_running_loop().call_later(_LONG_RESULT_KEPT, self._work.pop, key, None)
        return result

    def _solution(self, owner: str, game: AnyGame, players: int) -> asyncio.Task[Any]:
        async def run(pool: Workers, job: str) -> Any:
            return await pool.run(
                f"{_JOBS}:{job}", game, players, seconds=_LONGEST_JOB, owner=owner
            )

        async def solve() -> bool:
            if not await run(self._advisers, "is_ready"):
                await run(self._solvers, "prepare")
                await run(self._advisers, "prepare")
            return True

        return self._once((game, players), solve)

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
            finished = (old for old, kept in self._work.items() if kept.done())
            self._work.pop(next(finished, None), None)
        return task


class _TableCoach(NamedTuple):
    pool: PooledCoach
    table_id: str

    def expect(self, game: AnyGame, players: int) -> None:
        self.pool.expect(self.table_id, game, players)

    async def answer(self, job: Job) -> Any:
        return await self.pool.answer(self.table_id, job)


async def _awaited(task: asyncio.Task[Any], seconds: float) -> Any:
    if not task.done():
        await asyncio.wait([task], timeout=seconds)
    return task.result() if task.done() else None


def _failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)
