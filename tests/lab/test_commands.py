"""`pubdice simulate` and `pubdice sweep`."""

import json
import os
import signal
import subprocess
import time
from functools import partial

import pytest

from tests.lab.support import answer, command
from tests.terminal.support import COMMAND, run

HUGE = "simulate pig --bot regular --bot regular --games 1e14"


def test_simulate_gives_the_fixed_keys():
    found = answer("simulate pig --bot hold-at-20 --bot Hold_At_20 --games 1,000,000 --seed 1")
    assert (found["games"], found["unfinished"], found["exact"]) == (1_000_000, 0, False)
    assert found["win"] == pytest.approx([0.5347, 0.4653], abs=0.002)
    assert found["interval"][0] == pytest.approx(
        [found["win"][0] + d for d in (-978e-6, 978e-6)], abs=1e-5
    )
    assert found["known"]["win"][0] == pytest.approx(0.5347, abs=5e-5)
    assert found["seconds"] > 0


def test_simulate_prints_exact_values_beside_its_own():
    shown = command("simulate lrc --bot random --bot random --bot random --seed 1").stdout
    assert all(exact in shown for exact in ("30.684%", "36.514%", "17.516"))


def test_sweep_reads_lists_ranges_and_steps(tmp_path):
    found = answer("sweep 21 --vary target=7,9..10,12-18:3 --csv", tmp_path / "sweep.csv")
    assert [setting["values"]["target"] for setting in found["settings"]] == [7, 9, 10, 12, 15, 18]
    printed = command("sweep 21 --vary target=7,9..10,12-18:3 --csv -").stdout_bytes
    assert printed == (tmp_path / "sweep.csv").read_bytes()
    assert printed.startswith(b"target,win_1,win_2,advantage_1,advantage_2,exact,")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate pig --bot wizard", "no bot"),
        ("simulate lrc --bot random", "takes 2 to 100 bots"),
        ("simulate pig --bot random --games 0", "number of games"),
        ("simulate pig --bot random --games -5", "number of games"),
        ("simulate pig --bot random --games 1e99", "number of games"),
        (f"{HUGE} --each nowhere/each.csv", "Cannot write nowhere/each.csv"),
        (f"{HUGE} --plot nowhere/plot.png", "Cannot write nowhere/plot.png"),
        (f"{HUGE} --plot plot.gif", "ends in .png, .svg or .pdf"),
        ("sweep pig --vary goal", "key=value"),
        ("sweep pig --vary goal=", "no values"),
        ("sweep pig --vary goal=2..999999999999", "too large"),
        ("sweep pig --vary goal=30..10", "is empty"),
        ("sweep pig --vary goal=2..500 --csv nowhere/sweep.csv", "Cannot write"),
    ],
)
def test_bad_input_is_refused_before_any_work(line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plain = command(line)
    assert (plain.exit_code, plain.stdout) == (1, "")
    assert cause in plain.stderr
    assert cause in answer(line)["error"]
    assert not list(tmp_path.iterdir())


def test_a_refusal_leaves_an_output_file_as_it_was(tmp_path):
    for flag, name in (("--each", "old.csv"), ("--plot", "old.png")):
        (tmp_path / name).write_text("kept")
        assert command("simulate pig --bot wizard", flag, tmp_path / name).exit_code == 1
        assert (tmp_path / name).read_text() == "kept"


def test_a_count_that_is_no_number_is_a_bad_command_line():
    assert command("simulate pig --bot random --games many").exit_code == 2


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_one_clear_line():
    done = run("simulate", "pig", "--bot", "random", "--each", "/dev/full")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot write /dev/full" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
@pytest.mark.parametrize(
    "line",
    [
        HUGE,
        f"{HUGE} --workers 2",
        "simulate race --bot regular --bot beginner --games 1e9 --workers 2",
    ],
)
def test_ctrl_c_reports_the_games_so_far(line, tmp_path):
    each = tmp_path / "each.csv"
    arguments = [*COMMAND, *line.split(), "--json", "--each", each]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell starts a background job, which this test run may be, with Ctrl-C ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(arguments, start_new_session=True, preexec_fn=heed, **pipes) as running:
        try:
            while running.poll() is None and (not each.exists() or each.stat().st_size < 300):
                time.sleep(0.05)
            os.killpg(running.pid, signal.SIGINT)
            printed, complaints = running.communicate(timeout=60)
        finally:
            running.kill()
    found = json.loads(printed)
    assert (running.returncode, complaints, found["interrupted"]) == (130, b"", True)
    assert found["games"] == each.read_bytes().count(b"\n") - 1
