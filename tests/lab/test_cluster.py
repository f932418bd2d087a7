"""A real Dask scheduler, with two worker processes on loopback."""

import json
import socket
import time

import pytest

from pubdice.core.errors import SetupError
from pubdice.lab.simulate.cluster import cluster as connect
from tests.lab.support import answer, command
from tests.terminal.support import run

pytestmark = pytest.mark.slow

distributed = pytest.importorskip("distributed")
LOCAL = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **LOCAL) as running:
        yield running


@pytest.mark.parametrize(
    "line",
    [
        "simulate pig --bot expert --bot hold-at-20 --games 3000001 --seed 4",
        "simulate race --bot regular --bot beginner --games 10 --seed 4",
        "sweep pig --vary players=3,4 --rule goal=20 --games 300 --seed 4",
    ],
)
def test_the_result_is_the_local_one(cluster, line):
    with distributed.Client(cluster, set_as_default=False) as client:
        client.get_task_stream()
        before = len(client.get_task_stream())
        done = run(*line.split(), "--json", "--cluster", cluster.scheduler_address)
        workers = {task["worker"] for task in client.get_task_stream()[before:]}
    assert (done.stderr, len(workers)) == ("", 2)
    assert {**json.loads(done.stdout), "seconds": 0} == {**answer(line), "seconds": 0}


def test_a_scheduler_that_goes_away_ends_the_wait():
    with (
        distributed.LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOCAL) as brief,
        pytest.raises(SetupError, match="was lost"),
        connect(brief.scheduler_address) as (executor, _),
    ):
        waiting = executor.submit(time.sleep, 5)
        brief.close()
        waiting.result()


def test_an_unreachable_scheduler_is_one_clear_line():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        done = run("simulate", "pig", "--bot", "random", "--cluster", address)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot reach the Dask scheduler" in done.stderr


def test_a_scheduler_without_workers_is_refused(monkeypatch):
    monkeypatch.setattr("pubdice.lab.simulate.cluster.PATIENCE", 2)
    with distributed.LocalCluster(n_workers=0, **LOCAL) as empty:
        done = command("simulate pig --bot random --cluster", empty.scheduler_address)
    assert "No worker has joined" in done.stderr
