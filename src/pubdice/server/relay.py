"""Keeps the servers that share a PostgreSQL database in step.

Notifications only make news quick. What a server misses, it finds by comparing its tables with
the database.
"""

import asyncio
import secrets
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from pubdice.core.errors import PubdiceError
from pubdice.evening.limits import now
from pubdice.server.live_table import Room
from pubdice.server.periodic import AT_A_TIME, repeat
from pubdice.server.store import queries
from pubdice.server.store.postgres import Postgres
from pubdice.server.store.queries import Row
from pubdice.server.store.store import Store

_LONGEST_SENT = 500
_REMIND_EVERY = 2_000


class Relay:
    def __init__(self, store: Store, rooms: Mapping[str, Room]) -> None:
        assert isinstance(store.database, Postgres)
        self._database = store.database
        self._store = store
        self._rooms = rooms
        self._server = secrets.token_hex(4)
        self._told: dict[str, set[int]] = {}
        self._reminded = 0
        self._catching_up: set[asyncio.Task[None]] = set()
        store.on_append = self._announce

    async def run(self) -> None:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def heard(news: list[Any]) -> None:
            if not stop.is_set():
                loop.call_soon_threadsafe(self._hear, news)

        threading.Thread(target=self._database.listen, args=(heard, stop), daemon=True).start()
        try:
            await asyncio.gather(repeat(0.25, self._say_who_is_here), repeat(2, self._compare))
        finally:
            stop.set()

    def _announce(self, connection: sa.Connection, rows: Sequence[Row]) -> None:
        brief = (row if len(row.data) <= _LONGEST_SENT else row._replace(data="") for row in rows)
        self._database.notify(connection, ([self._server, "entry", *row] for row in brief))

    async def _say_who_is_here(self) -> None:
        here = {id: room.presence.local for id, room in self._rooms.items() if room.presence.local}
        news: list[list[object]] = []
        if remind := now() - self._reminded > _REMIND_EVERY:
            self._reminded = now()
            news.append([self._server, "reachable", self._store.reachable_since])
        for table in here.keys() | self._told.keys():
            if remind or here.get(table) != self._told.get(table):
                news.append([self._server, "here", table, sorted(here.get(table, ()))])
        if news:
            await self._store.read(self._database.notify, news)
        self._told = here

    def _hear(self, news: list[Any]) -> None:
        for item in news:
            match item:
                case [self._server, *_]:
                    pass
                case [_, "entry", table, *rest] if table in self._rooms:
                    self._catch_up(self._rooms[table], Row(table, *rest))
                case [server, "here", table, people] if table in self._rooms:
                    self._rooms[table].presence.heard(server, people)
                    self._rooms[table].recount()
                case [_, "reachable", since]:
                    # That server's players were cut off, so every clock starts again.
                    self._store.reachable_since = max(self._store.reachable_since, since)

    async def _compare(self) -> None:
        watched = [room for room in self._rooms.values() if room.watchers]
        for start in range(0, len(watched), AT_A_TIME):
            rooms = {room.table.id: room for room in watched[start : start + AT_A_TIME]}
            versions = await self._store.read(queries.versions, list(rooms))
            for table, room in rooms.items():
                if table not in versions or versions[table] > room.table.version:
                    self._catch_up(room)

    def _catch_up(self, room: Room, heard: Row | None = None) -> None:
        async def catch_up() -> None:
            with suppress(PubdiceError):
                await room.catch_up(heard)

        task = asyncio.create_task(catch_up())
        self._catching_up.add(task)
        task.add_done_callback(self._catching_up.discard)
