"""uvicorn's WebSocket connection, with a way to send that never waits.

Through ASGI a send waits for a slow reader, so each socket would need a queue and a task of its
own. Writing straight to the connection is simpler, and a good deal quicker.
"""

from functools import lru_cache
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from pubdice.server.limits import LARGEST_BACKLOG

_EXTENSION = "pubdice.wire"
_LAST_WORDS_SECONDS = 2


class Wire(WebSocketsSansIOProtocol):
    @staticmethod
    def of(scope: Scope) -> "Wire":
        wire: Wire = scope["extensions"][_EXTENSION]
        return wire

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[_EXTENSION] = self
        try:
            await super().run_asgi()
        finally:
            del extensions[_EXTENSION]
            # Closing waits until all has been sent: for ever, if the other end never reads.
            if self.transport.get_write_buffer_size():
                self.loop.call_later(_LAST_WORDS_SECONDS, self.transport.abort)

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, which costs two system calls. It does not if
        # it thinks that it already has, and there is no need to until messages pile up.
        self.read_paused = self.queue.empty()
        # Text is passed on undecoded, so that bad UTF-8 is refused as any other bad JSON is.
        self.curr_msg_data_type = "bytes"
        super().send_receive_event_to_app()

    def write(self, text: bytes) -> None:
        """Send UTF-8 text. A socket that has fallen too far behind is dropped instead."""
        self._drop_if_behind()
        if self._open:
            self.transport.write(_framed(text))

    def hang_up(self, code: int) -> None:
        if self._open:
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
        # The other end is given a moment to read this, but is not waited for.
        self.close_timer = self.loop.call_later(_LAST_WORDS_SECONDS, self.transport.abort)

    def handle_ping(self) -> None:
        self._drop_if_behind()
        if self._open:
            super().handle_ping()

    def keepalive_timeout(self) -> None:
        self.transport.abort()

    @property
    def _open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def _drop_if_behind(self) -> None:
        if self._open and self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()


@lru_cache(maxsize=1)
def _framed(text: bytes) -> bytes:
    """Everybody at a table is sent the same frame."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)
