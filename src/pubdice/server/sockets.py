"""A table's socket: states go out, and moves come in."""

import asyncio
import re
from typing import Any

from pydantic import ValidationError
from starlette.datastructures import QueryParams
from starlette.types import Receive, Scope, Send

from pubdice.core.errors import PubdiceError
from pubdice.core.words import printable
from pubdice.evening.limits import now
from pubdice.evening.refusals import ForbiddenError
from pubdice.evening.requests import moves as playing
from pubdice.evening.view import as_json
from pubdice.server.limits import LARGEST_MESSAGE, check_size, read_json
from pubdice.server.live_table import Room, no_such_table
from pubdice.server.responses import fault_in, status_of
from pubdice.server.routes import bodies
from pubdice.server.table_cache import Hall
from pubdice.server.wire import Wire

_PATH = re.compile(r"/api/tables/([^/]+)/live")
_BEAT_SECONDS = 1.5
_BEATS_MISSED = 5
_GOING_AWAY = 1001


async def serve_socket(hall: Hall, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    if not (path := _PATH.fullmatch(scope["path"])):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    wire = Wire.of(scope)
    try:
        socket = _Socket(await hall.room(path[1]), wire)
        socket.room.admit(socket)
    except PubdiceError as error:
        _turn_away(wire, error)
        return
    beats = "heartbeat" in QueryParams(scope["query_string"])
    heart = asyncio.create_task(socket.beat()) if beats else None
    try:
        while (message := await receive())["type"] == "websocket.receive":
            await socket.hear(message["bytes"])
    finally:
        socket.room.release(socket)
        if heart:
            heart.cancel()


class _Socket:
    def __init__(self, room: Room, wire: Wire) -> None:
        self.room = room
        self._wire = wire
        self._unanswered = 0

    def show(self, state: bytes) -> None:
        self._wire.write(state)

    def revoked(self) -> None:
        self._refuse(ForbiddenError("Your seat has been handed on, so your key no longer works"))

    def dismissed(self) -> None:
        _turn_away(self._wire, no_such_table())

    async def beat(self) -> None:
        """Let a page see that it is still connected, and notice when the page is not."""
        while self._unanswered <= _BEATS_MISSED:
            await asyncio.sleep(_BEAT_SECONDS)
            self._unanswered += 1
            self._wire.write(b'{"beat":%d}' % now())
        self.room.release(self)
        self._wire.hang_up(_GOING_AWAY)

    async def hear(self, text: bytes) -> None:
        self._unanswered = 0
        try:
            check_size(len(text), LARGEST_MESSAGE, "A message")
            if await self._obey(read_json(text)):
                return
        except ValidationError as error:
            self._refuse(PubdiceError(fault_in(error.errors())))
        except PubdiceError as error:
            self._refuse(error)
        # Only a move has had to wait, so a flood of anything else would keep the loop to itself.
        await asyncio.sleep(0)

    async def _obey(self, message: Any) -> bool:
        """Do as a message says, and tell whether it was a move."""
        if not isinstance(message, dict) or "move" in message or "seq" in message:
            move = bodies.SocketMove.model_validate(message)
            await self.room.ask(move.key, playing.move, move.move, move.seq, move.player)
            return True
        if message.keys() != {"beat"}:
            await self.room.greet(self, bodies.Greeting.model_validate(message).key)
        return False

    def _refuse(self, error: PubdiceError) -> None:
        self._wire.write(_refusal(error, self.room.table.seq))


def _refusal(error: PubdiceError, seq: int | None) -> bytes:
    return as_json({"error": printable(str(error)), "status": status_of(error), "seq": seq})


def _turn_away(wire: Wire, error: PubdiceError) -> None:
    wire.write(_refusal(error, None))
    wire.hang_up(4000 + status_of(error))
