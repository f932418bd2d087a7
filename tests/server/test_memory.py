"""The memory budget: what is unloaded, what is refused, and what goes on."""

import gc
import tracemalloc

import pytest

from pubdice.core import referee
from pubdice.core.records.reader import loads
from pubdice.evening.refusals import BusyError
from pubdice.server.memory import MIB, Budget, move_bytes
from tests.server.servers import serving
from tests.server.tables import Remote, crowded_record


@pytest.fixture
def small(tmp_path):
    with serving(tmp_path, "--memory", "32") as server:
        yield server


def test_idle_tables_make_way_and_come_back_whole(small):
    tables = [Remote(small, None) for _ in range(3)]
    for table in tables:
        table.upload(crowded_record(14_000))
    assert [table.state["play"]["length"] for table in tables] == [14_000] * 3


def test_new_weight_is_refused_clearly_while_games_in_play_go_on(small):
    playing, watched, late = Remote(small), Remote(small, None), Remote(small, None)
    watched.upload(crowded_record(14_000))
    with watched.socket():
        assert "short of memory" in late.upload(crowded_record(14_000), status=429)["error"]
        assert playing.move("Ann", "roll")["seq"] == 2
        watched.post("/abandon", watched.host)
        assert "pubdice review" in watched.get("/games/1/review", status=429)["error"]
    assert "--memory" in late.upload(crowded_record(100_000), status=429)["error"]
    late.upload(crowded_record(14_000))


def test_once_the_budget_is_spent_only_the_larger_tables_stop():
    budget = Budget(16, unload=lambda size: None)
    budget.hold("large", 16 * MIB)
    budget.hold("small", MIB)
    budget.check_may_grow("small")
    with pytest.raises(BusyError, match="among its largest"):
        budget.check_may_grow("large")


@pytest.mark.parametrize("players", [2, 100])
def test_a_move_takes_no_more_than_is_reckoned(players, monkeypatch):
    # The referee's cache lets equal moves share memory, but a busy server cannot count on that.
    monkeypatch.setattr(referee, "_look_up", referee._look_up.__wrapped__)
    record = crowded_record(2_000, players)
    loads(record)
    gc.collect()
    tracemalloc.start()
    match = loads(record)
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 0.6 < taken / 2_000 / move_bytes(match.game, players) < 1.05
