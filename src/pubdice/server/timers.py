"""The clock's and the bots' moves. They are appended as a player's are, so each happens once."""

import asyncio
import logging
from weakref import WeakKeyDictionary

from pubdice.core.bots import interrupters
from pubdice.core.errors import PubdiceError
from pubdice.core.game import TIMEOUT
from pubdice.core.move import Move
from pubdice.core.record_format import MAX_MOVES
from pubdice.evening.limits import BOT_PACE, LONGEST_EVENING, now
from pubdice.evening.log import Change
from pubdice.evening.requests.moves import moved
from pubdice.evening.table import Table
from pubdice.evening.table_game import Play
from pubdice.server.live_table import Room
from pubdice.server.pooled_coach import Coach
from pubdice.server.store.store import Store

_log = logging.getLogger("pubdice")
_RETRY_SECONDS = 1


class Autopilot:
    def __init__(self, store: Store, coach: Coach) -> None:
        self._store = store
        self._coach = coach
        self._flights: dict[Room, asyncio.Task[None]] = {}
        self._naps: dict[Room, asyncio.Event] = {}
        self._declined: WeakKeyDictionary[Play, int] = WeakKeyDictionary()
        """The table's version at which a game's bots chose not to interrupt."""

    def __contains__(self, room: Room) -> bool:
        return room in self._flights

    def due(self, table: Table) -> int | None:
        """When the clock or a bot is next to act, if either is."""
        play = table.play
        if not (table.moves_by_itself and play and play.running):
            return None
        if len(play.history) >= MAX_MOVES or table.weight >= LONGEST_EVENING:
            return None
        if _eager_bots(table, play) and self._declined.get(play) != table.version:
            return play.moved_at + BOT_PACE
        return play.deadline(self._store.reachable_since)

    def follow(self, room: Room) -> None:
        """Look at a table again, after a change."""
        if room in self._flights:
            self._naps[room].set()
        elif self.due(room.table) is not None:
            self._naps[room] = asyncio.Event()
            self._flights[room] = asyncio.create_task(self._fly(room))

    async def close(self) -> None:
        for flight in (flights := list(self._flights.values())):
            flight.cancel()
        await asyncio.gather(*flights, return_exceptions=True)

    async def _fly(self, room: Room) -> None:
        try:
            while not room.gone and (due := self.due(room.table)) is not None:
                if due > now():
                    await self._nap(room, (due - now()) / 1000)
                elif not await self._acted(room):
                    await self._nap(room, _RETRY_SECONDS)
        except Exception:
            _log.exception("The bots or the clock failed at table %.6s…", room.table.id)
        finally:
            del self._flights[room], self._naps[room]

    async def _nap(self, room: Room, seconds: float) -> None:
        alarm = self._naps[room]
        alarm.clear()
        timer = asyncio.get_running_loop().call_later(seconds, alarm.set)
        try:
            await alarm.wait()
        finally:
            timer.cancel()

    async def _acted(self, room: Room) -> bool:
        seen = room.table.version
        try:
            if room.stale:
                await room.catch_up()
            elif choice := await self._choice(room.table):

                def decide(table: Table) -> Change | None:
                    unchanged = table.version == seen
                    return moved(table.current, *choice, automatic=True) if unchanged else None

                await room.change(decide)
        except PubdiceError:
            return False
        return room.table.version != seen

    async def _choice(self, table: Table) -> tuple[int, Move] | None:
        play, seen = table.current, table.version
        for seat, bot in _eager_bots(table, play):
            move = await self._coach.choose(play, seat, bot)
            if table.version != seen:
                return None
            if move:
                return seat, move
        if not table.bots[play.match.state.turn]:
            self._declined[play] = seen
        deadline = play.deadline(self._store.reachable_since)
        # Nobody is timed out while the database would have refused their move.
        if deadline is not None and deadline <= now() and self._store.fault is None:
            return play.match.state.turn, TIMEOUT
        return None


def _eager_bots(table: Table, play: Play) -> list[tuple[int, str]]:
    """The bots that may want to move, those who would interrupt first."""
    seats = (*interrupters(play.game, play.match.state), play.match.state.turn)
    return [(seat, bot) for seat in seats if (bot := table.bots[seat])]
