"""House rules and their sheet on a phone with no host."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import choose, close_sheets, press, prompts, says, tap_faces, top
from tests.pocket.phones import READY

pytestmark = pytest.mark.slow


def test_a_variant_is_chosen_read_printed_and_played_offline(phone, host):
    expect(phone.open(host.url).get_by_text(READY)).to_be_visible()
    phone.close()
    host.stop()

    page = phone.open(host.url)
    choose(page, "left-right-center", real_dice=True)
    page.get_by_label(re.compile("^Wild")).check()
    page.get_by_label("Who plays as Player 2").select_option("regular")
    press(page, "Add a player")
    page.get_by_label("Who plays as Player 3").select_option("beginner")
    press(page, "Rules")
    expect(top(page)).to_contain_text("A 6 is wild")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 2
    press(page, "Close", "Play", "Use letters")
    expect(page.locator(".in-force")).to_contain_text("Wild")
    tap_faces(page, "W", "W", "dot")
    prompts(page, "take two chips")
    press(page, "Hint")
    expect(top(page).locator("tbody")).to_contain_text("Take from Beginner")
    close_sheets(page)
    press(page, "Take from Regular")
    says(page, "took a chip from Regular")
