"""Puzzles and progress in the pocket, with no network."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_accessible
from tests.browser.tables import button, choose, press, prompts, tap_faces, top
from tests.browser.test_progress import counted
from tests.pocket.phones import PATIENCE_MS

pytestmark = pytest.mark.slow

WON = [{"Player 1": 0, "Player 2": 1}]


def test_progress_is_backed_up_and_a_puzzles_link_works_offline(phone, host, tmp_path):
    page = phone.install(host.url)
    host.stop()
    choose(page, "pig", real_dice=True, goal=10)
    press(page, "Play")
    tap_faces(page, 2)
    press(page, "Hold 2")
    tap_faces(page, 6, 6)
    press(page, "Hold 12")
    counted(page, WON)

    page.goto(host.url)
    with page.expect_download() as download:
        press(page, "Back up")
    download.value.save_as(file := tmp_path / "backup.json")
    press(page, "Practise", "Progress", "Erase this", "Erase it")
    counted(page, [{"Player 2": 1}])
    for _ in range(2):
        press(page, "Restore")
        page.get_by_label("The backup").set_input_files(file)
        press(page, "Restore")
        expect(page.locator("dialog")).to_have_count(0)
        counted(page, WON)
    press(page, "Practise", "Progress")
    expect(top(page)).to_contain_text("You have won 0 of 1 game.")
    assert_accessible(page)
    press(page, "Close", "Mend 1 mistake", "Roll")
    expect(top(page).locator(".graded")).to_contain_text("It comes back tomorrow.")

    press(page, "Done", "Start")
    link = top(page).locator(".link").text_content()
    board = top(page).locator(".board").text_content()
    assert link.startswith(f"{host.url}?puzzle=pig")
    page.goto(link)
    expect(top(page).locator(".board")).to_have_text(board, timeout=PATIENCE_MS)
    press(page, "Roll")
    expect(button(page, "Play on from here")).to_be_visible()
    assert_accessible(page)
    press(page, "Play on from here")
    prompts(page, re.compile("roll again, or hold"))
