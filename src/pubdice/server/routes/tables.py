"""Routes for a table and its people."""

import segno
from fastapi import APIRouter, Request, Response

from pubdice.core.errors import SetupError
from pubdice.evening.log import Change, Data
from pubdice.evening.people import new_key
from pubdice.evening.requests import hosting, seating
from pubdice.evening.table import Table
from pubdice.server.responses import Json, state_of
from pubdice.server.routes import bodies
from pubdice.server.routes.dependencies import GoodKey, Key, TableRoom, hall_of
from pubdice.server.site import Site

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", status_code=201)
async def open_table(request: Request, body: bodies.NewTable) -> Json:
    """Open a table. Without `game`, guests gather first."""
    if body.game is None and body.rules:
        raise SetupError('There are "rules" here, but no "game" for them')
    request.app.state.allowance.spend(request.client.host if request.client else "")
    opening = seating.opening(body.players, body.host, body.bots)
    table_id = await hall_of(request).open(
        opening.change, None if body.game is None else body.plan()
    )
    url = f"{request.app.state.site.url or str(request.base_url).rstrip('/')}/t/{table_id}"
    opened = {"id": table_id, "url": url, "host_key": opening.host_key, "keys": opening.keys}
    return Json(opened, 201)


@router.get("/{table_id}")
async def read_table(room: TableRoom) -> Json:
    """The table's state."""
    return state_of(room)


@router.patch("/{table_id}")
async def configure_table(room: TableRoom, key: GoodKey, body: bodies.Settings) -> Json:
    """The host changes settings, or the order of the seats."""
    await room.ask(key, hosting.configure, body.model_dump(exclude_unset=True))
    return state_of(room)


@router.delete("/{table_id}", status_code=204)
async def delete_table(request: Request, room: TableRoom, key: GoodKey) -> Response:
    """The host deletes the table, with all its games."""
    await hall_of(request).delete(room, key)
    return Response(status_code=204)


@router.get("/{table_id}/me")
async def read_me(room: TableRoom, key: Key) -> Json:
    """Whose key this is."""
    people, person = room.table.people, room.holder(key)
    name = people.name(person) if person in people.known else None
    return Json({"id": person, "name": name, "host": person == people.host})


@router.get("/{table_id}/invite")
async def read_invitation(request: Request, room: TableRoom) -> Json:
    """The guests' link and its QR code, or how to get one that works."""
    invitation = _invitation(request, f"/t/{room.table.id}")
    advice = None if invitation["link"] else request.app.state.site.advice
    return Json({**invitation, "advice": advice})


@router.post("/{table_id}/people", status_code=201)
async def join(room: TableRoom, key: Key, body: bodies.Newcomer) -> Json:
    """A guest arrives, with no key yet. Or the host seats a bot, or somebody at its own screen."""
    own_key = new_key() if body.place == "device" else None
    newcomer: Data = {}

    def decide(table: Table) -> Change:
        newcomer.update(id=table.people.next_id, key=own_key)
        if own_key:
            return seating.join(table, body.name, own_key, body.watching)
        return seating.add(table, room.holder(key), body.name, body.place, body.bot)

    await room.change(decide)
    return Json(newcomer, 201)


@router.patch("/{table_id}/people/{person}")
async def edit_person(room: TableRoom, key: GoodKey, person: int, body: bodies.PersonEdit) -> Json:
    """Rename somebody, or let them watch or sit down."""
    await room.ask(key, seating.edit, person, body.name, body.watching)
    return state_of(room)


@router.delete("/{table_id}/people/{person}")
async def remove_person(room: TableRoom, key: GoodKey, person: int) -> Json:
    """Leave, or as the host remove somebody. A bot finishes their game."""
    await room.ask(key, seating.remove, person)
    return state_of(room)


@router.post("/{table_id}/people/{person}/place")
async def hand_seat_on(
    request: Request, room: TableRoom, key: GoodKey, person: int, body: bodies.Placing
) -> Json:
    """The host gives a seat to a bot, its own screen or a new device. The old key stops working."""
    own_key = new_key() if body.place == "device" else None
    await room.ask(key, seating.hand_on, person, body.place, own_key, body.bot)
    # A fragment is never sent to a server, so the key stays out of every proxy's log.
    path = own_key and f"/t/{room.table.id}#key={own_key}"
    return Json({"key": own_key, **_invitation(request, path)})


@router.post("/{table_id}/host")
async def change_host(room: TableRoom, key: GoodKey, body: bodies.Heir) -> Json:
    """The host passes the job to `id`. Without one, a player takes over from an absent host."""

    def decide(table: Table) -> Change | None:
        if body.id is not None:
            return seating.pass_host(table, room.holder(key), body.id)
        return seating.take_over(table, room.holder(key), room.presence.host_is_gone(table.people))

    await room.change(decide)
    return state_of(room)


def _invitation(request: Request, path: str | None) -> Data:
    site: Site = request.app.state.site
    if not path or not (base := site.guest_url(request.headers.get("host", ""))):
        return {"link": None, "qr": None}
    code = segno.make(base + path, error="m", micro=False)
    return {"link": base + path, "qr": code.svg_data_uri(light="#fff", omitsize=True)}
