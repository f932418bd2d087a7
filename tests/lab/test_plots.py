"""Every picture is reached from a command, and is labelled."""

from xml.etree import ElementTree

import pytest

from pubdice.coach.bots import bot
from pubdice.core.errors import SetupError
from pubdice.core.match import Match
from tests.lab.support import command


def words(line, folder, *more):
    """The text in the picture that a command draws."""
    file = folder / "picture.svg"
    assert command(line, *more, "--plot", file).exit_code == 0
    return " ".join(" ".join(ElementTree.parse(file).getroot().itertext()).split())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "simulate 21 --bot expert --bot expert",
            ["Exact: 43.302%", "95% interval", "Final scores"],
        ),
        ("simulate box --bot expert --show convergence", ["Exact: 11.158", "Games played"]),
        ("simulate box --bot random --rule scoring=digits --show scores", ["number of digits"]),
        ("simulate pig --bot random --games 1 --cap 1", ["No game finished", "1 unfinished"]),
        ("simulate chicago --games 1" + " --bot random" * 9, ["first 7 seats"]),
        ("sweep 21 --vary players=1..8", ["Twenty-One, by players", "Player 8", "Among regulars"]),
        ("sweep ship --vary crew=best,choice --vary bonus_roll=yes,no", ["crew, bonus_roll"]),
        ("sweep box --vary tiles=9 --players 1", ["Mean length, in moves"]),
        ("strategy pig", ["where to hold", "Own score", "Roll on to the goal"]),
        ("strategy pig --variant equal-turns", ["First seat", "Second seat"]),
        ("strategy pig --players 3 --rule goal=50", ["Both others"]),
        ("strategy pig --players 1 --variant big", ["Hold at this many points"]),
        ("strategy pig --players 4 --variant two-dice", ["The highest other score"]),
        ("strategy pig --rule goal=2", ["Pig (goal=2)"]),
        ("strategy pig --players 1 --bot hold-at-20", ["Hold at this many points"]),
        ("strategy 21 --players 12", ["when to stand", "Player 12"]),
        ("strategy ship --rule crew=choice --players 1", ["one throw left"]),
        ("strategy box --bot beginner", ["Tiles to shut"]),
    ],
)
def test_a_picture_says_what_it_shows(line, expected, tmp_path):
    text = words(line, tmp_path)
    assert [label for label in expected if label not in text] == []


def test_a_reviews_graph_shows_names_as_typed(tmp_path):
    names = ["$a^$ <b>", "_李明 🎲"]
    match = Match("pig", names, seed=1, goal=30, bots=dict.fromkeys(names, bot("beginner")))
    match.play_bots()
    match.save(tmp_path / "game.txt")
    text = words("review", tmp_path, tmp_path / "game.txt")
    assert all(label in text for label in (*names, "Chance to win", "Moves played"))


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.PDF", b"%PDF")])
def test_the_ending_chooses_the_format(name, start, tmp_path):
    command("simulate chicago --bot random --games 50 --plot", tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("chicago", "no strategy map"), ("ship", "no choice"), ("pig --bot random", "no strategy")],
)
def test_a_map_of_nothing_is_refused(line, cause, tmp_path):
    with pytest.raises(SetupError, match=cause):
        command(f"strategy {line} --plot", tmp_path / "map.png")
    assert not list(tmp_path.iterdir())
