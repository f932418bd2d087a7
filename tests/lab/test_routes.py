"""The Odds page's routes, on a real server."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from pubdice.core.catalogue import make_game
from pubdice.lab import odds_page
from pubdice.lab.simulate.run import simulate
from tests.server.servers import serving

PIG = {"game": "pig", "bots": ["hold-at-20", "regular"]}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        serving(tmp_path_factory.mktemp("server")) as server,
        httpx.Client(base_url=server.url, timeout=200, trust_env=False) as opened,
    ):
        yield opened


def test_a_run_is_the_librarys(client):
    found = client.post("/api/odds/runs", json={**PIG, "games": 50_000, "seed": 3}).json()
    result = simulate("pig", PIG["bots"], 50_000, seed=3)
    assert found["win"] == list(result.win)
    assert found["series"][0][-1] == [50_000, result.win[0], *result.interval[0]]


def test_exact_figures_come_as_fractions(client):
    found = client.post("/api/odds/exact", json={"game": "ship", "bots": ["expert"]}).json()
    assert "42314697971/78364164096" in [figure["fraction"] for figure in found["figures"]]


def test_a_table_plays_on_while_a_class_runs(client):
    table = client.post("/api/tables", json={"game": "chicago", "players": ["Ann"]}).json()
    path, key = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['keys']['Ann']}"}
    run = {"game": "lrc", "bots": ["random"] * 3, "games": 1_000_000}
    with ThreadPoolExecutor(30) as pupils:
        runs = [pupils.submit(client.post, "/api/odds/runs", json=run) for _ in range(30)]
        move = {"move": "roll", "seq": client.get(path).json()["seq"]}
        assert client.post(f"{path}/moves", json=move, headers=key).status_code == 200
        assert not all(pressed.done() for pressed in runs)
    assert [pressed.result().status_code for pressed in runs] == [200] * 30


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"games": 1_000_001}, "games"),
        ({"games": 0}, "games"),
        ({"bots": ["random"] * 11}, "bots"),
        ({"bots": []}, "takes 1 to 100 players"),
        ({"bots": ["wizard"]}, "no bot"),
        ({"game": "chess"}, "unknown"),
        ({"rules": {"goal": 0}}, "goal must be"),
        ({"workers": 64}, "workers"),
    ],
)
def test_bad_questions_are_refused(client, wrong, cause):
    refusal = client.post("/api/odds/runs", json={**PIG, "games": 100, **wrong})
    assert refusal.status_code == 422
    assert cause in refusal.json()["error"]


def test_a_run_stops_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(odds_page, "PLAIN_SECONDS", 0.05)
    found = odds_page.simulated(make_game("race"), ("beginner", "beginner"), 1_000_000, 1)
    assert found["interrupted"]
    assert 0 < found["games"] == found["series"][0][-1][0] < 1_000_000


def test_the_page_never_starts_the_long_solve():
    found = odds_page.exact_chances(
        make_game("race", {"lock": "last-turn", "target": 64}), ("regular",) * 2
    )
    assert found["figures"] == []


@pytest.mark.parametrize(
    ("value", "fraction"),
    [(1 / 3, "1/3"), (-1 / 18, "-1/18"), (0.5305927253, None), (1 - 1e-15, None), (None, None)],
)
def test_only_a_true_short_fraction_is_shown(value, fraction):
    assert odds_page.short_fraction(value) == fraction
