"""Small screens, keyboards, screen readers and slow networks."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from pubdice import Match
from pubdice.core.catalogue.finding import built_in_games
from pubdice.core.i18n.languages import languages
from tests.browser.screens import LAPTOP, PHONE, assert_accessible, assert_fits
from tests.browser.tables import (
    LONG_NAMES,
    button,
    choose,
    close_sheets,
    enter,
    played_out,
    press,
    prompts,
    says,
    sit,
    table_at,
    top,
)
from tests.server.tables import Remote

pytestmark = pytest.mark.looks

FULLEST = {"shut-the-box": {"tiles": 12}, "ship-captain-mate-crew": {"crew": "choice"}}


@pytest.mark.parametrize("game", [kind.id for kind in built_in_games()])
def test_every_board_fits_with_six_long_names_and_is_accessible(device, server, game):
    match = played_out(game, LONG_NAMES, seed=4, **FULLEST.get(game, {}))
    if not match.over:
        match.play("resign")
    start = max(0, len(match.history) - 8)
    table = table_at(server, match, start, dice="real")
    table.call("PATCH", key=table.host, hints=True)
    page = sit(device, table)
    assert_accessible(page)
    for at, step in enumerate(match.history[start:], start):
        assert_fits(page)
        player, seq = match.players[step.seat], table.state["seq"]
        table.post("/moves", table.host, move=str(step.move), seq=seq, player=player)
        says(page, match.tell(at))
    prompts(page, match.result)
    assert_fits(page)
    page.set_viewport_size(LAPTOP)
    assert_fits(page)
    assert_accessible(page)


def test_a_hundred_players_scroll_with_the_mover_in_view(device, server):
    match = Match("chicago", 100)
    for _ in range(70):
        match.play("roll")
    page = sit(device, table_at(server, match))
    press(page, "Roll")
    expect(page.get_by_role("row", name="Player 72 (to move)")).to_be_in_viewport()
    expect(button(page, "Roll")).to_be_in_viewport()


def test_the_start_page_and_its_sheets_are_accessible(device, server):
    page = sit(device, Remote(server))
    page.goto("/")
    expect(page.get_by_role("heading", name="Your tables")).to_be_visible()
    assert_accessible(page)
    choose(page, "race-to-65", target=40)
    assert_accessible(page)
    press(page, "Rules")
    assert_accessible(page)
    close_sheets(page)
    for sheet in (re.compile("^Pig"), "Play with phones", "Open a record"):
        press(page, sheet)
        assert_accessible(page)
        close_sheets(page)


def test_a_tables_sheets_are_accessible(device, server):
    table = Remote(server, None, LONG_NAMES)
    assert_accessible(sit(device, table, "no-such-key"))
    page = sit(device, table)
    assert_accessible(page)
    paths = [
        ["Players and invitation", f"Change {LONG_NAMES[0]}", "Remove from the table"],
        ["Menu"],
        ["Choose a game", re.compile("^Pig"), "Add a player or a bot"],
    ]
    for path in paths:
        for depth, name in enumerate(path, 1):
            press(page, name)
            expect(page.locator("dialog")).to_have_count(depth)
            assert_accessible(page)
        close_sheets(page)
    table.post("/games", table.host, game="pig", dice="real")
    enter(page, "roll 3")
    for name in ("Correct an earlier move", re.compile("threw 3")):
        press(page, name)
        expect(top(page)).to_contain_text("threw 3")
        assert_accessible(page)


def tab_to(page, name):
    target = button(page, name)
    expect(target).to_be_enabled()
    for _ in range(60):
        if target.evaluate("(button) => button === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def test_a_game_is_started_and_ended_by_keyboard_and_its_moves_are_spoken(device):
    page = device(size=LAPTOP)
    for name in (re.compile("^Chicago"), "Remove Player 2", "Play"):
        tab_to(page, name)
        page.keyboard.press("Enter")
    tab_to(page, "Roll")
    for aim in range(2, 13):
        expect(button(page, "Roll")).to_be_enabled()
        expect(button(page, "Roll")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(re.compile(f"threw .* {aim}\\."))
    expect(page.locator(".result")).to_be_focused()
    tab_to(page, "Rules")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(button(page, "Rules")).to_be_focused()


def test_faces_and_tiles_have_keys_and_focus_follows(device, server):
    page = sit(device, Remote(server, "shut-the-box", dice="real"), size=LAPTOP)
    tab_to(page, "Face 1")
    for key in ("2", "Backspace", "3", "5"):
        page.keyboard.press(key)
    expect(button(page, "Pick tiles that make 8")).to_be_focused()
    page.keyboard.type("17")
    expect(button(page, "Shut 1 and 7")).to_be_enabled()
    page.keyboard.press("Enter")
    says(page, "Ann shut 1 and 7.")
    expect(button(page, "Face 1")).to_be_focused()


def test_arrows_move_among_tiles(device, server):
    page = sit(device, Remote(server, "race-to-65"), size=PHONE)
    tab_to(page, "Ann's 1, up")
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    says(page, "Ann flipped Bob's 2 down.")
    expect(button(page, "Bob's 2, down")).to_be_focused()


@pytest.mark.parametrize(("motion", "name"), [("no-preference", "tumble"), ("reduce", "none")])
def test_dice_tumble_unless_motion_is_reduced(device, server, motion, name):
    page = sit(device, Remote(server, "chicago"), reduced_motion=motion)
    press(page, "Roll")
    expect(page.locator(".latest .die").first).to_have_css("animation-name", name)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("at_table", [False, True])
def test_the_first_load_is_small_and_all_ours(device, server, at_table, language):
    page = device(None, locale=language)
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto(Remote(server).url if at_table else "/")
    expect(page.locator(".baize")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert all(request.url.startswith(server.url) for request in requests)
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{total:,} bytes")
    assert total < 150_000


def test_the_page_tells_its_keys(device, server):
    page = sit(device, Remote(server), size=LAPTOP)
    expect(button(page, "Keyboard keys")).to_be_visible()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("hHold")
    assert_accessible(page)


_SEEN_WHOLE = """(parts) => parts.map((part) => part.scrollWidth <= part.clientWidth + 1)"""


def test_names_that_start_alike_keep_what_tells_them_apart(device, server):
    names = ("Christopher Alexander Smith", "Christopher Alexander Jones")
    table = Remote(server, "pig", names, dice="real", rules={"goal": 2})
    page = sit(device, table)
    table.move(names[0], "roll 3")
    table.move(names[0], "hold")
    expect(page.locator(".result")).to_contain_text(names[0])
    for place, count in ((".result", 1), (".board", 2)):
        surnames = page.locator(place).get_by_text(re.compile(r"^ ?(Smith|Jones)$"))
        assert surnames.evaluate_all(_SEEN_WHOLE) == [True] * count


def test_chicagos_headings_stay_apart_in_large_text(device, server):
    page = sit(device, Remote(server, "chicago"))
    page.locator(".rounds").evaluate("(sheet) => { sheet.style.fontSize = '30px'; }")
    boxes = [heading.bounding_box() for heading in page.locator("thead text").all()]
    assert len(boxes) == 11
    assert all(left["x"] + left["width"] + 3 < right["x"] for left, right in pairwise(boxes))
