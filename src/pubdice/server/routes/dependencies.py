"""What routes ask FastAPI for."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from pubdice.server.live_table import Room
from pubdice.server.table_cache import Hall

_BEARER = HTTPBearer(auto_error=False, description="A player's key, or the host's.")


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def _room(request: Request, table_id: str) -> Room:
    return await hall_of(request).room(table_id)


async def _key(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str | None:
    return given.credentials if given else None


TableRoom = Annotated[Room, Depends(_room)]
Key = Annotated[str | None, Depends(_key)]


async def _checked_key(room: TableRoom, key: Key) -> str | None:
    room.holder(key)
    return key


GoodKey = Annotated[str | None, Depends(_checked_key)]
"""A key that is refused before anything is said about the body."""
