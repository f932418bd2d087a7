import asyncio
import gc
import sys
import weakref

from pubdice.server.garbage import collect_in_short_pauses


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_once_memory_has_doubled(monkeypatch):
    async def test():
        knot = Knot()
        left = weakref.ref(knot)
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: 100)
        collector = asyncio.create_task(collect_in_short_pauses())
        await asyncio.sleep(0)
        del knot
        await asyncio.sleep(0.6)
        assert left()
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: 201)
        async with asyncio.timeout(60):
            while left():
                await asyncio.sleep(0.05)
        collector.cancel()

    try:
        asyncio.run(test())
    finally:
        gc.unfreeze()
