"""Several servers that share their tables."""

import asyncio
from contextlib import ExitStack
from itertools import pairwise

import psutil
import pytest

from pubdice.core.records.reader import loads
from tests.server.crowd import Pair
from tests.server.servers import Server, serving, until
from tests.server.tables import Remote

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def servers(cluster, tmp_path_factory):
    """Two, started at the same moment on an empty database, which both try to migrate."""
    folder, data = tmp_path_factory.mktemp("shared"), cluster.new_database()
    both = [Server(folder, data=data, time_scale=0.05) for _ in range(2)]
    with ExitStack() as stack:
        for server in both:
            server.launch()
            stack.callback(server.stop)
        for server in both:
            server.wait_until_serving()
        yield both
    assert all("Traceback" not in server.log for server in both)


def test_players_at_one_table_reach_different_servers(servers):
    async def play(pair):
        await pair.connect(*servers)
        for _ in range(30):
            await pair.throw()

    asyncio.run(play(pair := Pair(servers[0])))
    assert (len(pair.seen), pair.lost()) == (30, 0)


def test_presence_keys_and_deletion_cross_between_servers(servers):
    one, other = servers
    table = Remote(one, None, [])
    with table.socket(server=other) as watcher:
        table.join("Ann")
        with table.socket(table.keys["Ann"], other) as ann, table.socket() as host:
            host.until(lambda state: state["away"] == [])
            table.post("/people/1/place", table.host, place="device")
            assert ann.until(lambda message: "error" in message)["status"] == 403
            host.until(lambda state: state["away"] == [1])
        table.call("DELETE", "", table.host, status=204)
        assert watcher.until(lambda message: "error" in message)["status"] == 404


def test_a_lost_notification_or_connection_heals(servers, cluster):
    one, other = servers
    table = Remote(one, dice="real")
    with table.socket(server=other) as watcher:
        cluster.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname LIKE 'test%'"
        )
        until(lambda: one.http.get("/healthz").status_code == 200)
        for seq in (2, 3):
            table.move("Ann", "roll 2")
            watcher.until(lambda state, seq=seq: state["seq"] == seq)


def test_a_timeout_happens_once_though_both_servers_owe_it(servers):
    one, other = servers
    table = Remote(one, "race", rules={"difficulty": "hard"})
    with table.socket(server=other) as watcher:
        watcher.until(lambda state: state["play"]["paused"])
    times = one.entry_times(table.id)[1:]
    assert len(times) == 5 and all(later - at >= 750 for at, later in pairwise(times))


def test_the_bots_go_on_when_the_server_that_owed_their_moves_dies(servers):
    one, _ = servers
    table = Remote(one, "chicago", bots={"Ann": "regular", "Bob": "regular"})
    one.kill()
    until(lambda: len(one.entry_times(table.id)) == 2 + 22)
    one.start()
    assert loads(table.record).over


def test_a_worker_that_dies_is_replaced_and_none_outlives_its_server(tmp_path, cluster):
    def workers():
        children = psutil.Process(server.process.pid).children()
        alive = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
        return {child for child in alive if "--multiprocessing-fork" in child.cmdline()}

    with serving(tmp_path, "--workers", "2", data=cluster.new_database()) as server:
        table = Remote(server)
        first, second = workers()
        first.kill()
        until(lambda: not first.is_running() and len(workers()) == 2)
        with table.socket() as socket:
            socket.send(key=table.keys["Ann"], move="roll", seq=1)
            assert socket.next()["seq"] == 2
        last = workers()
        assert second in last
        server.kill()
        until(lambda: all(map(has_ended, last)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_kept_whatever_the_databases_encoding(tmp_path, cluster, encoding):
    with serving(tmp_path, data=cluster.new_database(encoding)) as server:
        table = Remote(server, players=["Łukasz", "Zoë"])
        table.join("李明")
        server.stop()
        server.start()
        assert [person["name"] for person in table.state["people"]] == ["Łukasz", "Zoë", "李明"]
