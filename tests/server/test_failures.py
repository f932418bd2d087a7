"""Kills, restarts, and a database that fails."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from pubdice.core.records.reader import loads
from pubdice.evening.play.clock import wall_time
from tests.server.crowd import kill_under_load
from tests.server.servers import serving, until
from tests.server.tables import Remote

pytestmark = pytest.mark.slow


def test_nothing_that_was_seen_is_lost_to_a_kill(tmp_path, data):
    with serving(tmp_path, data=data) as server:
        seen, lost = kill_under_load(server, kills=3, tables=10)
    assert seen >= 30 and lost == 0


def test_a_restart_brings_back_the_table_and_its_keys_which_are_stored_nowhere(tmp_path):
    with serving(tmp_path) as server:
        table = Remote(server)
        table.join("Cy")
        before = table.move("Ann", "roll")
        server.kill()
        written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        server.start()
        assert {**table.state, "now": 0} == {**before, "now": 0}
        table.move(before["turn"], "roll")
    assert table.id.encode() in written
    for key in (table.host, *table.keys.values()):
        assert key.encode() not in written and key not in str(before)


def test_after_a_restart_the_mover_has_a_full_turn_and_then_times_out_unwatched(tmp_path, data):
    with serving(tmp_path, data=data, time_scale=0.2) as server:
        table = Remote(server, "race", rules={"difficulty": "hard"})
        server.kill()
        killed_at, entries = wall_time(), len(server.entry_times(table.id))
        server.start()
        until(lambda: len(server.entry_times(table.id)) > entries)
        assert server.entry_times(table.id)[entries] >= killed_at + 3_000
        assert str(loads(table.record).history[0].move) == "timeout"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_closes_the_sockets_and_exits_cleanly(tmp_path):
    with serving(tmp_path) as server, Remote(server).socket() as socket:
        server.stop()
        until(lambda: socket.raw.close_code == 1012)
    assert (server.process.returncode, server.log) == (0, "")


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.data)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs a limit on another process's file sizes")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (Path(f"{server.data}-wal").stat().st_size, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


@contextmanager
def moved(server):
    if sys.platform == "win32":
        pytest.skip("Windows does not let an open file be moved")
    os.rename(server.data, f"{server.data}.moved")
    yield
    os.rename(f"{server.data}.moved", server.data)


def check_refuses_and_recovers(server, outage):
    table = Remote(server)
    with table.socket() as socket:
        with outage:
            assert "database" in table.move("Ann", "roll", status=503)["error"]
            socket.send(key=table.keys["Ann"], move="roll", seq=1)
            assert socket.next()["status"] == 503
            assert server.http.get("/healthz").status_code == 503
            assert table.state["seq"] == 1
        until(lambda: server.http.get("/healthz").status_code == 200)
        table.move("Ann", "roll")
        assert socket.next()["play"]["length"] == 1
    assert "takes writes again" in server.log


@pytest.mark.parametrize("outage", [locked, full, moved])
def test_a_failing_file_refuses_moves_and_recovers(tmp_path, outage):
    with serving(tmp_path) as server:
        check_refuses_and_recovers(server, outage(server))


def test_a_postgres_that_goes_away_refuses_moves_and_recovers(tmp_path, cluster):
    @contextmanager
    def gone():
        cluster.stop()
        try:
            yield
        finally:
            cluster.start()

    with serving(tmp_path, data=cluster.new_database()) as server:
        check_refuses_and_recovers(server, gone())
