"""Collecting garbage in short pauses.

Python's collector stops every table while it walks the objects that it tracks, and thousands of
sockets make that a long walk. So each object is walked once, while it is young, and all of them
again only when memory has doubled.
"""

import asyncio
import gc
import sys

_EVERY_SECONDS = 0.25


async def collect_in_short_pauses() -> None:
    blocks = sys.getallocatedblocks()
    while True:
        gc.freeze()
        await asyncio.sleep(_EVERY_SECONDS)
        if doubled := sys.getallocatedblocks() > 2 * blocks:
            gc.unfreeze()
        gc.collect()
        if doubled:
            blocks = sys.getallocatedblocks()
