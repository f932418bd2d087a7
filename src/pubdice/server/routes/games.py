"""Routes for playing at a table, and for looking back at its games."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from pubdice.coach.fairness import fairness
from pubdice.core.record_format import MAX_BYTES
from pubdice.core.record_reader import loads
from pubdice.evening import view
from pubdice.evening.log import Change, Data
from pubdice.evening.refusals import BusyError, ForbiddenError
from pubdice.evening.requests import hosting
from pubdice.evening.requests import moves as playing
from pubdice.evening.table import Table
from pubdice.server.guard import read_body
from pubdice.server.live_table import Room
from pubdice.server.responses import Json, state_of
from pubdice.server.routes import bodies
from pubdice.server.routes.dependencies import GoodKey, TableRoom, hall_of

router = APIRouter(prefix="/api/tables/{table_id}", tags=["games"])

_WAITING: dict[int | str, Data] = {202: {"description": "Not ready yet: ask again in a second."}}
_RECORD_BODY = {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}


@router.post("/games")
async def start_game(room: TableRoom, key: GoodKey, body: bodies.NextGame) -> Json:
    """The host starts the next game. Without `game`, it is a rematch."""
    await room.ask(key, hosting.start, body.plan(body.seats))
    return state_of(room)


@router.post("/abandon")
async def abandon_game(room: TableRoom, key: GoodKey) -> Json:
    """The host ends the game, with no winner."""
    await room.ask(key, hosting.abandon)
    return state_of(room)


@router.post("/ready")
async def say_ready(room: TableRoom, key: GoodKey, body: bodies.Seat) -> Json:
    """Be ready for a timed game, or wake one that has paused."""
    await room.ask(key, playing.ready, body.player)
    return state_of(room)


@router.post("/moves")
async def play_move(room: TableRoom, key: GoodKey, body: bodies.Move) -> Json:
    """Play a move. The answer comes once it is safely stored."""
    await room.ask(key, playing.move, body.move, body.seq, body.player)
    return state_of(room)


@router.post("/undo")
async def undo_move(room: TableRoom, key: GoodKey, body: bodies.Undo) -> Json:
    """Take a move back. Where the other player must agree, this asks, agrees or declines."""
    await room.ask(key, playing.undo, body.seq, body.player, body.agree)
    return state_of(room)


@router.post("/corrections")
async def correct_move(room: TableRoom, key: GoodKey, body: bodies.Correction) -> Json:
    """Replace an earlier entry of real dice. `preview` only lists what would no longer fit."""
    preview: Data = {}

    def decide(table: Table) -> Change | None:
        change = playing.correct(table, room.holder(key), body.seq, body.index, body.move)
        preview.update(view.preview(table.current, body.index, change.data["move"]))
        return None if body.preview else change

    await room.change(decide, slow=True)
    return Json(preview) if body.preview else state_of(room)


@router.post("/hint", responses=_WAITING)
async def take_hint(request: Request, room: TableRoom, key: GoodKey, body: bodies.SeenSeat) -> Json:
    """The value of each of the mover's moves. Everybody is told that a hint was taken."""
    playing.hinted(room.table, room.holder(key), body.seq, body.player)
    hint = await hall_of(request).coach.hint(room.table.current)
    if hint is None:
        return _waiting("The hint is waiting for this game to be solved.")
    await room.ask(key, playing.hinted, body.seq, body.player)
    return Json(hint)


@router.get("/record", response_class=PlainTextResponse)
async def read_record(room: TableRoom) -> Response:
    """The current game's record."""
    return await _record(room, None)


@router.post("/record", openapi_extra={"requestBody": _RECORD_BODY})
async def upload_record(
    request: Request,
    room: TableRoom,
    key: GoodKey,
    watch: bool = False,
    dice: bodies.Dice | None = None,
) -> Json:
    """The host makes a record the current game: to play on from, or only to `watch`."""
    hosting.check_free(room.table, room.holder(key))
    uploads: asyncio.Semaphore = request.app.state.uploads
    if uploads.locked():
        raise BusyError("Other records are being read just now. Try again in a moment")
    async with uploads:
        match = await asyncio.to_thread(loads, await read_body(request, MAX_BYTES, "A record"))
        # A slow upload may outlast its table's stay in memory.
        room = await hall_of(request).room(room.table.id)
        await room.change(
            lambda table: hosting.upload(table, room.holder(key), match, watch, dice), slow=True
        )
    return state_of(room)


@router.get("/games")
async def list_games(room: TableRoom) -> Json:
    """The evening's games, the first first."""
    plays = list(room.table.plays)
    return Json({"games": await asyncio.to_thread(lambda: [*map(view.summary, plays)])})


@router.get("/games/{number}/record", response_class=PlainTextResponse)
async def read_past_record(room: TableRoom, number: int) -> Response:
    """One game's record."""
    return await _record(room, number)


@router.get("/games/{number}/steps")
async def read_steps(
    room: TableRoom,
    number: int,
    start: Annotated[int, Query(ge=0)] = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 200,
) -> Json:
    """The positions after `start` moves and on."""
    match = room.table.numbered(number).match.copy()
    frames = await asyncio.to_thread(view.frames, match, start, count)
    return Json({"length": len(match.history), "frames": frames})


@router.get("/games/{number}/review", responses=_WAITING)
async def read_review(request: Request, room: TableRoom, number: int) -> Json:
    """Each player's result, split into luck and skill."""
    play = room.table.numbered(number)
    if not play.over and not room.table.hints:
        raise ForbiddenError("Hints are off at this table, so the review waits for the game's end")
    review = await hall_of(request).coach.review(room.table.id, play)
    return _waiting("The review is being worked out.") if review is None else Json(review)


@router.get("/dice")
async def read_dice(room: TableRoom) -> Json:
    """How often each face has come up this evening, and whether that is unusual."""
    return Json(fairness(await asyncio.to_thread(view.faces, list(room.table.plays))).to_dict())


async def _record(room: Room, number: int | None) -> Response:
    play = room.table.numbered(number)
    text = await asyncio.to_thread(view.record(room.table, play).record)
    # A plug-in chooses its id, so only what is safe in a header is kept.
    game = re.sub("[^a-z0-9]+", "-", play.game.id.lower())
    saved_as = f'attachment; filename="{game}-{play.number}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": saved_as})


def _waiting(text: str) -> Json:
    return Json({"waiting": True, "text": text}, 202)
