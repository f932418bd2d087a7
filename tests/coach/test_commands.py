import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from pubdice.cli import app
from pubdice.lab.odds import odds

RECORD = "game: pig\nplayer: Ann\nplayer: 李明\ngoal: 20\n---\nroll 6\n"


def run(*args, record=None):
    return CliRunner().invoke(app, list(map(str, args)), input=record)


def test_hint_gives_a_line_for_each_file_even_a_bad_one(tmp_path):
    (good := tmp_path / "good").write_text(RECORD, "utf-8")
    (bad := tmp_path / "bad").write_text(RECORD + "roll 7\n", "utf-8")
    result = run("hint", bad, good, "--json")
    refused, hinted = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, refused["line"]) == (1, 7)
    assert (hinted["best"], list(hinted["moves"]), hinted["exact"]) == (
        "roll",
        ["roll", "hold"],
        True,
    )


def test_hint_at_a_position():
    described = run("hint", "pig", "--at", "scores=0,0 points=6", "--rule", "goal=20", "--json")
    recorded = run("hint", "-", "--json", record=RECORD)
    assert json.loads(described.stdout)["moves"] == json.loads(recorded.stdout)["moves"]


def test_review_with_its_graph(tmp_path):
    result = run("review", "-", "--plot", tmp_path / "graph.svg", record=RECORD + "hold\n")
    assert "Move 2: Ann held 6" in result.stdout
    assert "<svg" in (tmp_path / "graph.svg").read_text("utf-8")


def test_odds():
    assert "The House's edge: 2.7778% (1/36)" in run("odds", "craps").stdout
    found = json.loads(run("odds", "lcr", "--players", 3, "--fresh", "--json").stdout)
    assert (len(found["win"]), found["exact"], found["seconds"] > 0) == (3, True, True)


@pytest.mark.parametrize(
    "args",
    [
        "odds pig --players 0",
        "odds pog",
        "odds pig --rule goal=1",
        "hint pig --at points",
        "hint pig --at scores=1,2 --players 3",
        "hint pig --at points=2 --goal shut",
        "review missing.txt",
        "review - --plot graph.doc",
    ],
)
def test_a_bad_value_gets_one_line(args):
    result = run(*args.split(), "--json", record=RECORD)
    assert (result.exit_code, list(json.loads(result.stdout))) == (1, ["error", "line"])


def test_a_warm_hint_loads_neither_numba_nor_scipy():
    games = ["pig", "race", "lrc", "box"]
    for game in games:
        odds(game)
    script = (
        "import sys, pubdice.cli\n"
        f"for game in {games}:\n"
        "    pubdice.cli.app(['hint', game, '--players', '2'], standalone_mode=False)\n"
        "print({'numba', 'scipy', 'matplotlib', 'rich'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert (output.count("Player 1:"), output.splitlines()[-1]) == (len(games), "set()")
