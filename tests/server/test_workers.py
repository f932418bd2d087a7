import asyncio
import os
from contextlib import closing

import pytest

from pubdice.core.errors import SetupError
from pubdice.evening.refusals import BusyError
from pubdice.server.workers import MOST_WAITING, Workers


def test_a_worker_is_used_again_and_replaced_when_it_overruns_or_dies():
    async def test(workers):
        first = await workers.run("os:getpid", seconds=60)
        with pytest.raises(SetupError, match="cannot be empty"):
            await workers.run("pubdice.core.names:clean_name", "", seconds=60)
        assert await workers.run("os:getpid", seconds=60) == first != os.getpid()
        with pytest.raises(BusyError, match="was stopped"):
            await workers.run("time:sleep", 60, seconds=0.1)
        with pytest.raises(BusyError, match="cut short"):
            await workers.run("os:_exit", 1, seconds=60)
        assert await workers.run("os:getpid", seconds=60) != first

    with closing(Workers(1)) as workers:
        asyncio.run(test(workers))


def test_only_so_many_jobs_wait():
    async def test(workers):
        jobs = (workers.run("builtins:abs", -1, seconds=60) for _ in range(MOST_WAITING + 2))
        *taken, refused = await asyncio.gather(*jobs, return_exceptions=True)
        assert set(taken) == {1} and isinstance(refused, BusyError)

    with closing(Workers(1)) as workers:
        asyncio.run(test(workers))
