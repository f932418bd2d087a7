"""A table in a server's memory. Every change passes through here: decided, stored, then shown."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import Concatenate, ParamSpec

import orjson

from pubdice.core.errors import PubdiceError
from pubdice.evening.limits import IDLE, LONGEST_EVENING, MOST_WATCHERS, now
from pubdice.evening.log import Change, Entry
from pubdice.evening.people import hashed
from pubdice.evening.presence import Presence, Watcher
from pubdice.evening.refusals import (
    BusyError,
    ConflictError,
    DamagedError,
    NotFoundError,
    UnavailableError,
)
from pubdice.evening.requests import moves as playing
from pubdice.evening.table import Table
from pubdice.evening.view import Picture, as_json
from pubdice.server.store import queries
from pubdice.server.store.queries import Row
from pubdice.server.store.store import Store

_P = ParamSpec("_P")
_log = logging.getLogger("pubdice")
_PAGE = 5_000
_QUICK_TO_APPLY = 100
Decision = Callable[[Table], Change | None]


def no_such_table() -> NotFoundError:
    return NotFoundError("There is no such table. It may have been deleted")


def stored_form(table_id: str, entry: Entry) -> Row:
    return Row(table_id, entry.number, entry.at, entry.kind, orjson.dumps(entry.data).decode())


class Room:
    def __init__(self, table: Table, store: Store, changed: Callable[["Room"], None]) -> None:
        self.table = table
        self.presence = Presence()
        self.watchers: set[Watcher] = set()
        self.stale = True
        """Whether the log may have entries that the table has not had."""
        self.gone = False
        self.damage: str | None = None
        self.drawn = b""
        """The state as it was last shown, but for who is here. Empty until it has loaded."""
        self.used_at = now()
        self._store = store
        self._changed = changed
        self._lock = asyncio.Lock()
        self._picture = Picture(table)
        self._shown = 0

    # Changing it.

    async def ask(
        self,
        key: str | None,
        request: Callable[Concatenate[Table, int, _P], Change | None],
        *args: _P.args,
        **named: _P.kwargs,
    ) -> None:
        """Make a request for whoever holds a key."""
        await self.change(lambda table: request(table, self.holder(key), *args, **named))

    async def change(self, decide: Decision, slow: bool = False) -> None:
        """Make the change that a function decides on. `slow` keeps both off the event loop."""
        async with self._lock:
            self.used_at = now()
            while True:
                if self.stale:
                    await self._catch_up()
                try:
                    change = await self._aside(decide) if slow else decide(self.table)
                except Exception:
                    # The request may rest on a change through another server, not yet heard of.
                    if self._store.database.shared and await self._catch_up():
                        continue
                    raise
                if change is None or await self._append(change, slow):
                    return
                # The database has decided for another server's change, or the table is gone.
                if not await self._catch_up():
                    raise UnavailableError("The server's database has refused this change")

    async def catch_up(self, heard: Row | None = None) -> None:
        """Take in what others have added to the log, from a row that was sent if it is the next."""
        async with self._lock:
            if heard and heard.number <= self.table.version:
                return
            if heard and heard.data and heard.number == self.table.version + 1:
                await self._take_in([heard])
                self.publish()
            else:
                await self._catch_up()

    def holder(self, key: str | None) -> int:
        person = self.table.people.holder(key)
        self.presence.seen(person)
        return person

    def dismiss(self) -> None:
        """The table has been deleted."""
        self.gone = self.stale = True
        for watcher in list(self.watchers):
            watcher.dismissed()

    # Watching it.

    def state(self) -> bytes:
        """The state as JSON."""
        around = as_json({"now": now(), **self.presence.view(self.table.people)})
        return b"{%s,%s" % (self.drawn, around[1:])

    def admit(self, watcher: Watcher) -> None:
        if len(self.watchers) >= MOST_WATCHERS:
            raise BusyError(f"A table can be followed on {MOST_WATCHERS} screens at most")
        self.watchers.add(watcher)
        watcher.show(self.state())

    async def greet(self, watcher: Watcher, key: str | None) -> None:
        """Count a key's holder as here for as long as this watcher stays."""
        # Asking for nothing checks the key against the log as it is now.
        await self.ask(key, lambda table, person: None)
        if watcher in self.watchers:
            self.presence.keys[watcher] = hashed(key or "")
            if not self.recount():
                watcher.show(self.state())
            await self.ask(key, playing.returned)

    def release(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.used_at = now()
        if self.presence.keys.pop(watcher, None):
            self.recount()

    def recount(self) -> bool:
        """Tell everybody if somebody has come or gone, and say whether they have."""
        if changed := self.presence.recount(self.table.people):
            self.show()
        return changed

    def publish(self) -> None:
        """Tell everybody of the entries that have been applied."""
        if self.table.news > self._shown:
            self.presence.recount(self.table.people)
        self._shown = self.table.version
        self.redraw()
        self._changed(self)

    def redraw(self) -> None:
        self.drawn = self._picture.draw(self._store.reachable_since)
        self.show()

    def show(self) -> None:
        if self.watchers:
            state = self.state()
            for watcher in self.watchers:
                watcher.show(state)

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def idle(self) -> bool:
        return not (self.watchers or self.busy) and now() - self.used_at > IDLE

    # The log.

    async def _append(self, change: Change, slow: bool) -> bool:
        table = self.table
        if table.weight >= LONGEST_EVENING:
            raise ConflictError(f"This table has had {LONGEST_EVENING:,} changes. Open a new one")
        entry = Entry(table.version + 1, now(), *change)
        # If this server dies, `due` makes another look whether a clock or a bot was to move.
        due = entry.at if entry.kind != "move" or table.moves_by_itself else None
        try:
            if not await self._store.append(stored_form(table.id, entry), due):
                return False
            if slow:
                await self._aside(lambda table: table.apply(entry))
            else:
                table.apply(entry)
        except BaseException:
            # A commit whose answer was lost may still have happened.
            self.stale = True
            raise
        self.publish()
        return True

    async def _catch_up(self) -> bool:
        table, version = self.table, self.table.version
        if self.damage:
            raise DamagedError(self.damage)
        while not self.gone:
            # Reading the latest known entry again shows that the table still exists.
            rows = await self._store.read(queries.read, table.id, table.version - 1, _PAGE)
            if not rows:
                self.dismiss()
                break
            await self._take_in([row for row in rows if row.number != table.version])
            if len(rows) < _PAGE:
                self.stale = False
                if table.version > self._shown:
                    self.publish()
                return table.version > version
        raise no_such_table()

    async def _take_in(self, rows: list[Row]) -> None:
        try:
            if len(rows) > _QUICK_TO_APPLY or any(row.kind != "move" for row in rows):
                await self._aside(lambda table: _replay(table, rows))
            else:
                _replay(self.table, rows)
        except DamagedError as error:
            self.damage, self.stale = str(error), True
            raise

    async def _aside(self, work: Callable[[Table], Change | None]) -> Change | None:
        return await asyncio.to_thread(work, self.table)


def _replay(table: Table, rows: Iterable[Row]) -> None:
    for _, number, at, kind, data in rows:
        try:
            table.apply(Entry(number, at, kind, orjson.loads(data)))
        except Exception as error:
            _log.error("Table %.6s… cannot be loaded at entry %s: %r", table.id, number, error)
            known = f": {error}" if isinstance(error, PubdiceError) else ""
            raise DamagedError(f"This table is damaged, and cannot be loaded{known}") from error
