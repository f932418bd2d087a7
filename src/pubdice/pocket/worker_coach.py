"""The pocket's coach. A second worker does its jobs, so that solving holds up no move."""

import asyncio
import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable, Hashable
from pkgutil import resolve_name
from typing import Any, NamedTuple

from pubdice.core.errors import PubdiceError
from pubdice.core.game import AnyGame
from pubdice.evening.coaching import Job
from pubdice.evening.refusals import BusyError
from pubdice.pocket.device import Device

_PATIENCE = 1
"""The seconds to wait for a job. Whoever wants a hint or a review then asks again."""
_EXPERTS_PATIENCE = 4
_REMEMBERED = 16


def do_job(sent: str) -> str:
    """The second worker's side: a job's result, or the refusal that it raised."""
    job: Job = _unpacked(sent)
    try:
        function = resolve_name(f"pubdice.coach.jobs:{job.name}")
        return _packed(function(job.game, job.players, *job.args))
    except PubdiceError as refusal:
        return _packed(refusal)


class WorkerCoach:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._work: dict[Hashable, asyncio.Task[Any]] = {}

    def expect(self, game: AnyGame, players: int) -> None:
        if game.has_choices:
            self._device.keep_coach()
            if _preparing(game, players) not in self._work:
                self._once(_preparing(game, players))

    async def answer(self, job: Job) -> Any:
        # Jobs that queued behind a solve would be for positions long gone.
        solving = self._once(_preparing(job.game, job.players))
        if not await _finishes(solving, _PATIENCE):
            return None
        task = self._once(job)
        patience = _EXPERTS_PATIENCE if job.name == "expert" else _PATIENCE
        return task.result() if await _finishes(task, patience) else None

    def ended(self) -> None:
        """The worker has been ended, and the next one must load its solutions again."""
        # A failure is remembered, or `expect` would start a worker that dies every second.
        done = [job for job, task in self._work.items() if task.done() and not _failed(task)]
        for job in done:
            del self._work[job]

    def _once(self, job: Job) -> asyncio.Task[Any]:
        """The task that does a job, shared by all who ask."""
        task = self._work.pop(job, None)
        if task is None or _failed(task):
            task = asyncio.create_task(self._run(job))
            # Asking for its failure keeps asyncio from logging one that nobody waited for.
            task.add_done_callback(_failed)
        self._work[job] = task
        if len(self._work) > _REMEMBERED:
            del self._work[next(iter(self._work))]
        return task

    async def _run(self, job: Job) -> Any:
        if not (answer := await self._device.coach(_packed(job))):
            raise BusyError("The coach could not work that out on this device. Try again")
        if isinstance(result := _unpacked(answer), PubdiceError):
            raise result
        return result


class TableCoach(NamedTuple):
    """Solves ahead only for an expert, since a hint that nobody takes would cost battery."""

    coach: WorkerCoach
    has_expert: Callable[[], bool]

    def expect(self, game: AnyGame, players: int) -> None:
        if self.has_expert():
            self.coach.expect(game, players)

    async def answer(self, job: Job) -> Any:
        return await self.coach.answer(job)


def _preparing(game: AnyGame, players: int) -> Job:
    return Job("prepare", game, players, ())


async def _finishes(task: asyncio.Task[Any], seconds: float) -> bool:
    """Whether it has a result in time. Its failure is raised."""
    if not task.done():
        await asyncio.wait([task], timeout=seconds)
    if task.done():
        task.result()
    return task.done()


def _failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpacked(text: str) -> Any:
    """Only what the other worker of this page has packed."""
    return pickle.loads(b64decode(text))
