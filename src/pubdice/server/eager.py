"""Starts a coroutine at once, and makes a task of it only if it has to wait.

A send seldom waits, and a task for each would cost the server about a twentieth of its moves.
From Python 3.12, `asyncio.Task(eager_start=True)` does the same.
"""

import asyncio
import types
from collections.abc import Coroutine, Generator
from contextlib import closing
from typing import Any


def start_eagerly(call: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """The task that finishes it, or None if it has finished already."""
    try:
        awaited = call.send(None)
    except StopIteration:
        return None
    return asyncio.create_task(_finish(call, awaited))


async def _finish(call: Coroutine[Any, Any, None], awaited: object) -> None:
    with closing(call):
        await _resumed(call, awaited)


@types.coroutine
def _resumed(call: Coroutine[Any, Any, None], awaited: object) -> Generator[Any, None, None]:
    yield awaited
    yield from call.__await__()
