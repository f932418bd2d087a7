import os
import re
import signal
import subprocess
import sys

import pytest

from pubdice import Match, load
from pubdice.core.catalogue.finding import built_in_games
from pubdice.terminal.record_file import RecordFile
from tests.terminal.support import COMMAND, run

TWO = ("--player", "Ann", "--player", "Bob")
REAL = (*TWO, "--dice", "real")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


def moves(file):
    return [str(step.move) for step in load(file).history]


@pytest.mark.parametrize("kind", built_in_games(), ids=lambda kind: kind.id)
def test_bots_play_every_game_to_its_end(kind, file):
    done = run("play", kind.id, "--bot", "regular", "--bot", "random", "--seed", 1, "--save", file)
    assert load(file).result in done.stdout


def test_short_forms_slips_and_undo(file):
    typed = "r\n3 5\n4 5\nshut 7+1\nundo\n8\n1,1\n\nhepl\nquit\n2 2\n"
    done = run("play", "box", *REAL, "--save", file, typed=typed)
    assert moves(file) == ["roll 3 5", "shut 8", "roll 1 1", "shut 2"]
    assert "type the faces" in done.stdout
    assert "Ann cannot shut 4 and 5: the dice show 8" in done.stdout
    assert 'Did you mean "help"' in done.stdout
    assert "\x1b" not in done.stdout


def test_virtual_dice_cannot_be_named_or_taken_back(file):
    done = run("play", "chicago", *TWO, "--save", file, typed="roll 1 1\nr\nundo\n")
    assert len(moves(file)) == 1
    assert "virtual" in done.stdout
    assert "cannot be taken back" in done.stdout


def test_a_resumed_game_has_the_same_dice_as_an_unbroken_one(tmp_path, file):
    game = ("play", "chicago", "--player", "Ann", "--bot", "random", "--seed", 7)
    run(*game, "--save", tmp_path / "whole.txt", typed="\n" * 11)
    run(*game, "--save", file, typed="\n" * 4)
    run("play", "--resume", file, typed="\n" * 7)
    assert load(file).over
    assert moves(file) == moves(tmp_path / "whole.txt")


def test_a_game_without_a_file_is_saved_in_the_data_folder(tmp_path):
    done = run("play", "pig", *REAL, typed="4\n", PUBDICE_DATA_DIR=str(tmp_path))
    (saved,) = (tmp_path / "games").iterdir()
    assert moves(saved) == ["roll 4"]
    assert saved.name in done.stdout


def test_save_never_overwrites_unasked(file):
    file.write_text("my only copy")
    done = run("play", "pig", "--save", file)
    assert (done.returncode, file.read_text()) == (1, "my only copy")
    assert run("play", "pig", "--save", file, "--overwrite").returncode == 0
    assert load(file).game.id == "pig"


def test_resuming_keeps_a_typed_records_title_and_comments(file):
    file.write_text("Friday\ngame: pig\n# who\nplayer: Ann\n---\nroll 4\n# lucky\nroll 6")
    run("play", "--resume", file, typed="h\n")
    lines = file.read_text().splitlines()
    assert lines[0] == "Friday"
    assert lines[-6:] == ["# who", "---", "Ann: roll 4", "# lucky", "Ann: roll 6", "Ann: hold"]


def test_a_file_that_something_else_changed_is_not_written_over(file):
    sheet = RecordFile(Match("pig"), file)
    sheet.rewrite()
    file.write_text("another game")
    sheet.match.play("roll")
    with pytest.raises(ValueError, match="Something else"):
        sheet.add_moves()
    assert file.read_text() == "another game"


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGKILL"])
def test_a_move_that_was_told_survives_any_ending(name, file):
    command = [*COMMAND, "play", "pig", *REAL, "--save", str(file)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as playing:
        playing.stdin.write("5\n")
        playing.stdin.flush()
        next(line for line in playing.stdout if "Ann threw 5" in line)
        os.kill(playing.pid, getattr(signal, name))
        assert playing.communicate()[1] == ""
    assert moves(file) == ["roll 5"]


def test_either_racer_can_call_and_has_a_calculator_and_notes(file):
    typed = "r\ncalc 65 - (12 11)\nBob: note mine: 0\nop 5\nBob: call\n"
    done = run("play", "race", *TWO, "--rule", "target=5", "--save", file, typed=typed)
    assert "= 42" in done.stdout
    assert (load(file).winners, load(file).notes["x-notes-2"]) == (["Bob"], "mine: 0")


def test_a_flip_is_taken_back_only_if_the_other_agrees(file):
    run("play", "race", *TWO, "--save", file, typed="7\nundo\nn\n8\nundo\ny\n")
    assert moves(file) == ["flip own 7 down"]


def test_the_timer_forfeits_a_turn(file):
    quick = "import pubdice.cli as c, pubdice.games.race_to_65 as r; r.RaceTo65.turn_seconds = 1"
    game = ["play", "race", "--rule", "difficulty=hard", "--save", str(file)]
    command = [sys.executable, "-c", f"{quick}; c.main()", *game]
    with subprocess.Popen(
        command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as play:
        next(line for line in play.stdout if "ran out of time" in line)
        play.communicate()
    assert moves(file)[0] == "timeout"


def test_real_dice_are_thrown_for_a_bot_too(file):
    game = ("play", "pig", "--player", "Ann", "--bot", "hold-at-5", "--order", "bots-first")
    run(*game, "--dice", "real", "--save", file, typed="3\n4\n")
    assert moves(file) == ["roll 3", "roll 4", "hold"]


def test_the_last_throw_of_real_dice_can_be_corrected(file):
    run("play", "lrc", *REAL, "--save", file, typed="333\nundo\n3 3 4\n")
    assert moves(file) == ["roll 3 3 4"]


def test_names_show_as_typed(file):
    names = ["[red]", ":smile:", "🎲"]
    done = run("play", "pig", *(f"--player={name}" for name in names), "--save", file)
    assert all(done.stdout.count(name) >= 2 for name in names)


def test_a_terminal_that_knows_only_ascii_still_plays(file):
    done = run(
        "play", "box", "--player", "李明", "--save", file, typed="r\n", PYTHONIOENCODING="ascii"
    )
    assert done.returncode == 0
    assert len(moves(file)) == 1


def test_hint_at_the_prompt(file):
    done = run("play", "pig", *REAL, "--rule", "goal=20", "--save", file, typed="2\nhint\n")
    assert "%" in done.stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("pgi",), 'Did you mean "pig"'),
        (("pig", "--bot", "exprt"), 'Did you mean "expert"'),
        (("pig", "--rule", "goal"), "key=value"),
        (("race", "--player", "Ann"), "takes 2 players"),
        (("pig", *TWO, "--order", "Ann"), "--order takes"),
        (("pig", "--save", os.path.join("no", "such", "folder.txt")), "Cannot write"),
    ],
)
def test_a_bad_setup_is_one_line(args, cause):
    done = run("play", *args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("game", "typed", "played"),
    [
        ("pig", "5 1 3\n4-5 bank\nthrow 2\nstop\n", ["roll 4", "roll 5", "hold", "roll 2", "hold"]),
        ("box", "4\n8\nclose 8\nr total 2\n", ["roll total 8", "shut 8", "roll total 2"]),
        ("lrc", "r\nr l .\nroll c, c, dot\n", ["roll R L dot", "roll C C dot"]),
    ],
)
def test_everyday_forms_at_the_prompt(file, game, typed, played):
    run("play", game, *REAL, "--save", file, typed=typed)
    assert moves(file) == played


def test_undo_passes_a_bots_choices_and_reaches_into_a_resumed_record(file):
    header = "game: pig\nplayer: Ann\nplayer: Rob\nbot: Rob: hold-at-5\ndice: real\n---\n"
    file.write_text(f"{header}4 hold\n6 hold\n")
    run("play", "--resume", file, typed="undo\nundo\nundo\n")
    assert moves(file) == []


@pytest.mark.parametrize("game", ["box", "ship", "21"])
def test_a_player_who_has_yet_to_throw_has_no_score(file, game):
    assert re.search(r"Bob +-", run("play", game, *TWO, "--save", file).stdout)


def test_a_wild_takes_from_a_player_by_name(file):
    game = ("lrc", "--variant", "wild", *REAL, "--player", "Cy")
    done = run("play", *game, "--save", file, typed="w w .\ntake cy\nBob\n")
    assert "take 2 (Bob) | take 3 (Cy)" in done.stdout and "In force: Wild." in done.stdout
    assert moves(file) == ["roll W W dot", "take 3", "take 2"]


def test_the_tutor_stops_a_costly_choice_and_the_record_says_so(file):
    game = ("pig", *REAL, "--rule", "goal=30", "--tutor", "--save", file)
    done = run("play", *game, typed="2\nhold\nw\n\nroll\n3\nhold\ny\n")
    assert done.stdout.count("Are you sure?") == 3 and "hold from" in done.stdout
    assert (moves(file), load(file).notes["x-hinted"]) == (["roll 2", "roll 3", "hold"], "2 3")


def test_a_child_adds_the_dice_alone_and_is_helped_at_the_second_miss(file):
    done = run("play", "box", *REAL, "--sums", "Ann", "--save", file, typed="2 3\n6\n4\n1 4\n")
    asked = done.stdout.partition("Ann threw 2 and 3.")[2].partition("Not quite.")
    assert asked[1] and "To match" not in asked[0] and "shut 5" not in asked[0]
    assert "1 2, then 3 4 5" in done.stdout and moves(file) == ["roll 2 3", "shut 1 4"]


def test_a_knockout_is_kept_at_the_prompt_and_resumed(file):
    typed = "Cy: 9\n\nhint\n46\n9\nCy: left 2 9\nBob: 4\nCy: undo\n"
    seats = (*TWO, "--player", "Cy", "--knockout", "1 of 2", "--save", file)
    said = run("play", "shut-the-box", *seats, typed=typed).stdout
    assert "no throws to judge" in said and 'Bob cannot enter "score 46"' in said
    assert said.count("cannot enter") == 1
    assert (moves(file), load(file).to_play) == (["score 9", "score 9", "score 4"], ["Cy"])
    assert "not at all" in run("play", "--resume", file, "--dice", "real").stderr
    said = run("play", "--resume", file, typed="1\n5\n6\nundo\n2\n\n").stdout
    assert "Cy wins the knockout." in said and load(file).winners == ["Cy"]
