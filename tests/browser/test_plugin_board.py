"""A game from another package is played on the plain board."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_accessible, assert_fits
from tests.browser.tables import press, prompts, says, tap_faces
from tests.server.servers import serving

GAME = """
from dataclasses import dataclass
from typing import NamedTuple

from pubdice.kit import Dice, Fact, Game, Move, Tiles, roll


class State(NamedTuple):
    turn: int | None
    faces: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()


@dataclass(frozen=True)
class TakeOne(Game[State]):
    id = "take-one"
    name = "Take One"
    summary = "Throw two dice, and keep one."
    seats = range(2, 3)

    def start(self, players):
        return State(0)

    def moves(self, state, seat):
        takes = tuple(Move("take", (face,)) for face in sorted(set(state.faces)))
        return (takes or (roll(2),)) if seat == state.turn else ()

    def after(self, state, seat, move):
        if move.faces:
            return state._replace(faces=move.faces)
        return State(None if seat else 1, (), (*state.taken, *move.numbers))

    def scores(self, state):
        return (*state.taken, 0, 0)[:2]

    def every_move(self):
        return roll(2), *(Move("take", (face,)) for face in range(1, 7))

    def board(self, state, names):
        return Tiles("Taken", 6, state.taken), Dice("On offer", state.faces), Fact("Note", "<i>")
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "take_one.py").write_text(GAME)
    details = tmp_path / "take_one-1.dist-info"
    details.mkdir()
    (details / "METADATA").write_text("Metadata-Version: 2.1\nName: take-one\nVersion: 1\n")
    (details / "entry_points.txt").write_text("[pubdice.games]\ntake-one = take_one:TakeOne\n")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    with serving(tmp_path, env={"PYTHONPATH": path}) as running:
        yield running


def test_every_kind_of_row_is_drawn_and_every_move_has_a_button(device):
    page = device()
    press(page, re.compile("^Take One"))
    page.get_by_label("Real dice").check()
    press(page, "Play")
    tap_faces(page, 2, 5)
    expect(page.get_by_role("img", name="On offer: 2 and 5")).to_be_visible()
    expect(page.locator(".rows")).to_contain_text("Note<i>")
    assert_fits(page)
    assert_accessible(page)
    press(page, "Take 5")
    expect(page.get_by_role("button", name="5, down")).to_be_visible()
    tap_faces(page, 3, 3)
    says(page, "Player 2 threw 3 and 3.")
    press(page, "Take 3")
    prompts(page, "Player 1 wins with 5.")
