"""All of a server's tables. They are loaded when asked for, and leave memory when idle."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pubdice.core.errors import PubdiceError
from pubdice.evening.limits import now
from pubdice.evening.log import Change, Entry
from pubdice.evening.refusals import DamagedError, NotFoundError, UnavailableError
from pubdice.evening.requests import hosting
from pubdice.evening.table import Table
from pubdice.server.live_table import Room, no_such_table, stored_form
from pubdice.server.periodic import AT_A_TIME, repeat
from pubdice.server.pooled_coach import Coach
from pubdice.server.store import queries
from pubdice.server.store.database import Database
from pubdice.server.store.store import Store
from pubdice.server.timers import Autopilot

_TABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_OWNERS_HEAD_START = 1_000
_DAMAGED_RETRY = 3_600_000


class Hall:
    def __init__(self, database: Database) -> None:
        self.store = Store(database)
        self.coach = Coach()
        self.rooms: dict[str, Room] = {}
        self._autopilot = Autopilot(self.store, self.coach)
        self._reachable_since = 0
        self._hostless: set[Room] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep house for the tables, and at the end finish the moves in hand."""
        self._reachable_since = self.store.reachable_since = now()
        chores = [repeat(0.5, self._wake_overdue), repeat(1, self._tidy)]
        if self.store.database.shared:
            from pubdice.server.relay import Relay

            chores.append(Relay(self.store, self.rooms).run())
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._autopilot.close()
            await self.store.close()
            self.coach.close()

    async def open(self, opening: Change, plan: hosting.Plan | None) -> str:
        """Store a new table, with its first game if one is planned, and return its id."""
        table = Table(secrets.token_urlsafe(12))
        entries = [Entry(1, now(), *opening)]
        table.apply(entries[0])
        if plan:
            entries.append(Entry(2, now(), *hosting.start(table, table.people.host, plan)))
            table.apply(entries[1])
        due = self._autopilot.due(table)
        rows = [stored_form(table.id, entry) for entry in entries]
        await asyncio.gather(*(self.store.append(row, due) for row in rows))
        room = self.rooms.setdefault(table.id, Room(table, self.store, self._autopilot.follow))
        room.stale = False
        room.publish()
        return table.id

    async def room(self, table_id: str) -> Room:
        """A table, as the database has it now."""
        if not _TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        room = self.rooms.get(table_id)
        if room is None:
            room = self.rooms[table_id] = Room(Table(table_id), self.store, self._autopilot.follow)
        if room.damage:
            raise DamagedError(room.damage)
        room.used_at = now()
        if room.stale or self.store.database.shared:
            try:
                await room.catch_up()
            except NotFoundError:
                self._forget(room)
                raise
            except UnavailableError:
                # What was last known can still be shown while the database is away.
                if room.damage or not room.drawn:
                    raise
        return room

    async def delete(self, room: Room, key: str | None) -> None:
        room.table.people.require_host(room.holder(key), "delete the table")
        await self.store.write(queries.delete, [room.table.id])
        room.dismiss()
        self._forget(room)

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.table.id) is room:
            del self.rooms[room.table.id]
            self._hostless.discard(room)

    async def _wake_overdue(self) -> None:
        """Load the tables whose clock or bots no server may be running, as after a restart."""
        moment = now() - _OWNERS_HEAD_START
        while overdue := await self.store.read(queries.overdue, moment, AT_A_TIME):
            moves = {table: (was, await self._next_look(table)) for table, was in overdue.items()}
            await self.store.write(queries.reschedule, moves)

    async def _next_look(self, table_id: str) -> int | None:
        try:
            room = await self.room(table_id)
        except DamagedError:
            return now() + _DAMAGED_RETRY
        except NotFoundError:
            return None
        except UnavailableError:
            return now()
        if room.busy or room.stale:
            return now()
        due = self._autopilot.due(room.table)
        return None if due is None else max(due, now())

    async def _tidy(self) -> None:
        if self.store.fault:
            await self.store.check()
        clocks_restart = self._reachable_since != self.store.reachable_since
        self._reachable_since = self.store.reachable_since
        for count, room in enumerate(list(self.rooms.values())):
            if room.gone or (room.idle and room not in self._autopilot):
                self._forget(room)
            elif not room.busy:
                await self._attend(room, clocks_restart)
            if count % AT_A_TIME == 0:
                await asyncio.sleep(0)

    async def _attend(self, room: Room, clocks_restart: bool) -> None:
        if room.stale and room.watchers:
            with suppress(PubdiceError):
                await room.catch_up()
        elif clocks_restart and room.drawn and room in self._autopilot:
            room.redraw()
        if not room.presence.here:
            return
        room.recount()
        table = room.table
        if not room.presence.host_is_gone(table.people):
            self._hostless.discard(room)
        elif room not in self._hostless:
            self._hostless.add(room)
            room.show()
        if (play := table.play) and not play.over and (table.hints or "expert" in table.bots):
            self.coach.expect(play)
