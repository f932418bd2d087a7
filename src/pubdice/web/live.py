"""A table's socket: states go out, and moves come in."""

import asyncio
import re
from collections import deque
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from starlette.datastructures import QueryParams
from starlette.types import Receive, Scope, Send

from pubdice.errors import PubdiceError
from pubdice.table import playing
from pubdice.table.hall import Hall
from pubdice.table.limits import now
from pubdice.table.refusals import ForbiddenError
from pubdice.table.room import Room, no_such_table
from pubdice.table.view import as_json
from pubdice.web import bodies
from pubdice.web.answers import fault_in, status_of
from pubdice.web.limits import LARGEST_MESSAGE, check_size, read_json
from pubdice.words import printable

_PATH = re.compile(r"/api/tables/([^/]+)/live")
_LONGEST_BACKLOG = 256
_BEAT_SECONDS = 1.5
_LONGEST_SILENCE = 8_000


async def serve_socket(hall: Hall, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    if not (path := _PATH.fullmatch(scope["path"])):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    try:
        socket = _Socket(await hall.room(path[1]), receive, send)
        socket.room.admit(socket)
    except PubdiceError as error:
        await _turn_away(send, error)
    else:
        await socket.run(heartbeat="heartbeat" in QueryParams(scope["query_string"]))


class _Socket:
    """What it is sent waits in its own backlog, so that a slow reader delays nobody else."""

    def __init__(self, room: Room, receive: Receive, send: Send) -> None:
        self.room = room
        self._receive = receive
        self._send = send
        self._backlog: deque[str] = deque()
        self._loop = asyncio.get_running_loop()
        self._more = self._loop.create_future()
        self._dropped = self._loop.create_future()
        self._heard_at = now()
        self._idle = True

    def show(self, state: str) -> None:
        if len(self._backlog) >= _LONGEST_BACKLOG:
            self._drop()
            return
        self._backlog.append(state)
        if not self._more.done():
            self._more.set_result(None)

    def revoked(self) -> None:
        self._refuse(ForbiddenError("Your seat has been handed on, so your key no longer works"))

    def dismissed(self) -> None:
        self._drop()

    async def run(self, heartbeat: bool) -> None:
        jobs = [self._listen(), self._speak(), *([self._beat()] if heartbeat else [])]
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait([*tasks, self._dropped], return_when="FIRST_COMPLETED")
            for finished in done:
                finished.result()
        finally:
            self.room.release(self)
            for task in tasks[1:]:
                task.cancel()
            # A move in hand is finished. Between messages, listening can stop at once.
            if self._idle:
                tasks[0].cancel()
            self._drop()
            await asyncio.wait(tasks)
        if self.room.gone:
            await _turn_away(self._send, no_such_table())

    def _drop(self) -> None:
        if not self._dropped.done():
            self._dropped.set_result(None)

    async def _speak(self) -> None:
        # Sending to a socket that has closed raises one or the other.
        with suppress(OSError, RuntimeError):
            while True:
                while self._backlog:
                    await self._send({"type": "websocket.send", "text": self._backlog.popleft()})
                self._more = self._loop.create_future()
                await self._more

    async def _beat(self) -> None:
        while now() - self._heard_at < _LONGEST_SILENCE:
            await asyncio.sleep(_BEAT_SECONDS)
            self.show(f'{{"beat":{now()}}}')

    async def _listen(self) -> None:
        while not self._dropped.done():
            self._idle = True
            message = await self._receive()
            self._idle = False
            if message["type"] != "websocket.receive":
                return
            self._heard_at = now()
            try:
                text = message.get("text") or message.get("bytes") or ""
                check_size(len(text), LARGEST_MESSAGE, "A message")
                await self._obey(read_json(text))
            except ValidationError as error:
                self._refuse(PubdiceError(fault_in(error.errors())))
            except PubdiceError as error:
                self._refuse(error)
            if self._backlog:
                # A sender who floods must not keep the loop from the other sockets.
                await asyncio.sleep(0)

    async def _obey(self, message: Any) -> None:
        room = self.room
        if not isinstance(message, dict) or "move" in message or "seq" in message:
            move = bodies.SocketMove.model_validate(message)
            await room.ask(move.key, playing.move, move.move, move.seq, move.player)
        elif message.keys() != {"beat"}:
            await room.greet(self, bodies.Greeting.model_validate(message).key)

    def _refuse(self, error: PubdiceError) -> None:
        self.show(_refusal(error, self.room.table.seq))


def _refusal(error: PubdiceError, seq: int | None) -> str:
    return as_json(
        {"error": printable(str(error)), "status": status_of(error), "seq": seq}
    ).decode()


async def _turn_away(send: Send, error: PubdiceError) -> None:
    with suppress(OSError, RuntimeError, TimeoutError):
        async with asyncio.timeout(1):
            await send({"type": "websocket.send", "text": _refusal(error, None)})
            await send({"type": "websocket.close", "code": 4000 + status_of(error)})
