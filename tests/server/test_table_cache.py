"""Tables with their store, on SQLite and on PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager, closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from pubdice.core.errors import SetupError
from pubdice.evening.refusals import ConflictError, DamagedError, NotFoundError
from pubdice.evening.requests import moves as playing
from pubdice.evening.requests import seating
from pubdice.evening.requests.hosting import Plan
from pubdice.server import live_table as room
from pubdice.server.store import queries, schema, upkeep
from pubdice.server.store.location import database_at
from pubdice.server.store.queries import Row
from pubdice.server.table_cache import Hall


@pytest.fixture
def database(data):
    with closing(database_at(data)) as database:
        database.prepare()
        yield database


@asynccontextmanager
async def hall_on(database):
    async with (hall := Hall(database)).running():
        yield hall


async def open_pig(hall):
    """A table, and a function that throws for its mover."""
    opening = seating.opening(["Ann", "Bob"], None, {})
    opened = await hall.room(await hall.open(opening.change, Plan("pig")))

    def throw(at=opened):
        turn = at.table.current.match.turn
        return at.ask(opening.keys[turn], playing.move, "roll", at.table.seq, None)

    return opened, throw


def execute(database, statement):
    with database.transaction() as connection:
        connection.execute(statement)


def test_the_migrations_make_the_schema(database):
    with database.transaction() as connection:
        assert database.revision(connection) == schema.REVISIONS[-1]
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_every_commit_is_synced(database):
    setting = "SHOW synchronous_commit" if database.shared else "PRAGMA synchronous"
    with database.transaction() as connection:
        assert connection.exec_driver_sql(setting).scalar() == ("on" if database.shared else 2)


def test_a_newer_database_is_refused(database, data):
    execute(database, sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with closing(database_at(data)) as again, pytest.raises(SetupError, match="newer version"):
        again.prepare()


def test_moves_that_come_together_share_a_commit(database):
    async def test():
        async with hall_on(database) as hall:
            tables = [await open_pig(hall) for _ in range(30)]
            groups = []
            hall.store.on_append = lambda _, rows: groups.append(len(rows))
            await asyncio.gather(*(throw() for _, throw in tables))
            assert groups == [30]

    asyncio.run(test())


def test_one_refused_row_does_not_fail_its_group(database):
    async def test():
        async with hall_on(database) as hall:
            ids = [(await open_pig(hall))[0].table.id for _ in range(3)]
            places = [(ids[0], 3), (ids[1], 2), ("gone", 7), (ids[2], 3), (ids[2], 3)]
            rows = [Row(table, number, 0, "hint", '{"seat":0}') for table, number in places]
            stored = await asyncio.gather(*map(hall.store.append, rows))
            assert stored == [True, False, False, True, False]
            assert await hall.store.read(queries.versions, ids) == dict(
                zip(ids, [3, 2, 3], strict=True)
            )

    asyncio.run(test())


def test_nobody_is_shown_a_move_before_it_is_stored(database):
    stored_when_shown = []

    async def test():
        async with hall_on(database) as hall:
            opened, throw = await open_pig(hall)

            class Watcher:
                def show(self, _):
                    with database.transaction() as connection:
                        stored = queries.versions(connection, [opened.table.id])
                    stored_when_shown.extend(stored.values())

            opened.admit(Watcher())
            await throw()

    asyncio.run(test())
    assert stored_when_shown == [2, 3]


def test_the_database_decides_between_two_moves_with_one_seq(database):
    async def test():
        async with hall_on(database) as one, hall_on(database) as other:
            here, throw = await open_pig(one)
            there = await other.room(here.table.id)
            outcomes = await asyncio.gather(throw(here), throw(there), return_exceptions=True)
            assert {type(outcome) for outcome in outcomes} == {type(None), ConflictError}
            assert here.table.seq == there.table.seq == 2
            assert here.table.current.match.record() == there.table.current.match.record()

    asyncio.run(test())


def test_an_idle_table_leaves_memory_and_comes_back_the_same(database, monkeypatch):
    monkeypatch.setattr(room, "_PAGE", 4)

    async def test():
        async with hall_on(database) as hall:
            opened, throw = await open_pig(hall)
            for _ in range(10):
                await throw()
            monkeypatch.setattr(room, "IDLE", 0)
            while hall.rooms:
                await asyncio.sleep(0.05)
            again = await hall.room(opened.table.id)
            assert again is not opened and again.drawn == opened.drawn

    asyncio.run(test())


@pytest.mark.parametrize("damage", ["garbled", "illegal", "missing"])
def test_a_damaged_table_stops_no_other(database, damage):
    async def test():
        async with hall_on(database) as hall:
            (broken, throw), (sound, _) = await open_pig(hall), await open_pig(hall)
            await throw()
            await throw()
        entry = (schema.entries.c.table_id == broken.table.id) & (schema.entries.c.number == 3)
        harm = {
            "garbled": schema.entries.update().values(data="{"),
            "illegal": schema.entries.update().values(data='{"seat":1,"move":"hold"}'),
            "missing": schema.entries.delete(),
        }
        execute(database, harm[damage].where(entry))
        async with hall_on(database) as hall:
            for _ in range(2):
                with pytest.raises(DamagedError):
                    await hall.room(broken.table.id)
            assert (await hall.room(sound.table.id)).drawn == sound.drawn
            await hall.store.check()

    asyncio.run(test())


def test_a_table_is_full_before_it_is_too_long_to_load(database, monkeypatch):
    monkeypatch.setattr(room, "LONGEST_EVENING", 5)

    async def test():
        async with hall_on(database) as hall:
            _, throw = await open_pig(hall)
            with pytest.raises(ConflictError, match="Open a new one"):
                for _ in range(5):
                    await throw()

    asyncio.run(test())


def test_pruning_deletes_only_old_tables_even_under_a_running_server(database):
    async def test():
        async with hall_on(database) as hall:
            (old, throw_at_old), (_, throw_at_revived) = await open_pig(hall), await open_pig(hall)
            execute(database, schema.entries.update().values(at=0))
            await throw_at_revived()
            assert [upkeep.prune(database, 30, dry) for dry in (True, False, False)] == [1, 1, 0]
            await throw_at_revived()
            with pytest.raises(NotFoundError):
                await throw_at_old()
            assert await hall.store.read(queries.read, old.table.id, 0, 10) == []

    asyncio.run(test())
