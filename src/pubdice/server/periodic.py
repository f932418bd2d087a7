"""Work that a server does again and again, whatever became of the last round."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from pubdice.evening.refusals import UnavailableError

AT_A_TIME = 200
"""How many tables a chore sees to before it lets moves through."""


async def repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except UnavailableError:
            pass  # The store has logged it.
        except Exception:
            logging.getLogger("pubdice").exception("A chore failed")
        await asyncio.sleep(seconds)
