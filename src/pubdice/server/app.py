"""The routes, the sockets and the tables, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request
from starlette.types import ASGIApp

import pubdice
from pubdice.server.garbage import collect_in_short_pauses
from pubdice.server.guard import Guard
from pubdice.server.limits import UPLOADS_AT_ONCE, Allowance
from pubdice.server.pooled_coach import spare_cores
from pubdice.server.responses import REFUSALS, Json, answer_refusals
from pubdice.server.routes import games as game_routes
from pubdice.server.routes import odds as lab_routes
from pubdice.server.routes import page as pages
from pubdice.server.routes import tables as table_routes
from pubdice.server.routes.dependencies import hall_of
from pubdice.server.site import Site
from pubdice.server.sockets import serve_socket
from pubdice.server.store.database import Database
from pubdice.server.table_cache import Hall
from pubdice.server.workers import Workers


def make_app(database: Database, site: Site) -> ASGIApp:
    """The server for a database that has been prepared."""
    hall, lab = Hall(database), Workers(spare_cores())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with hall.running():
            collector = asyncio.create_task(collect_in_short_pauses())
            yield
            collector.cancel()
            lab.close()

    app = FastAPI(
        title="pubdice",
        version=pubdice.__version__,
        lifespan=lifespan,
        responses=REFUSALS,
        openapi_url="/api/openapi.json",
        # These pages would load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.hall, app.state.lab, app.state.site = hall, lab, site
    app.state.allowance, app.state.uploads = Allowance(), asyncio.Semaphore(UPLOADS_AT_ONCE)
    answer_refusals(app)
    app.add_api_route("/healthz", check_health)
    app.add_api_route("/healthz", check_health, methods=["HEAD"], include_in_schema=False)
    for module in (game_routes, table_routes, pages, lab_routes):
        app.include_router(module.router)
    return Guard(app, site, partial(serve_socket, hall))


async def check_health(request: Request) -> Json:
    """200 while the server can take moves, and otherwise 503."""
    await hall_of(request).store.check()
    return Json({"ok": True})
