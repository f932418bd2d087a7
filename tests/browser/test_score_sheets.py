"""A pub's night on score sheets, on the landlord's phone and on the players'."""

import re

from playwright.sync_api import expect

from tests.browser.screens import TELEVISION, assert_accessible, assert_fits
from tests.browser.tables import (
    button,
    choose,
    hold_first_move,
    notice,
    press,
    prompts,
    says,
    sit,
    state_of,
    top,
)
from tests.server.tables import Remote

REGULARS = ["Ada", "Ben", "Cal", "Dot", "Eve", "Fay", "Gus"]
REGULARS += ["Hal", "Ivy", "Jon", "Kay", "Len", "Mo", "Ned"]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
KEEP_SOCKET = """WebSocket = class extends WebSocket {
    constructor(url) { super(url); window.socket = this; } }"""
HEAR_ALL = """(states) => {
    for (const state of states) hear({ data: JSON.stringify(state) });
    return document.querySelectorAll(".order .waits").length; }"""


def row(page, name):
    return page.locator(".order li", has_text=name).first.get_by_role("button").first


def score(page, points):
    press(page, *str(points), f"Enter {points}")


def enter_elsewhere(table, name, move):
    table.post("/moves", table.host, move=move, seq=table.state["seq"], player=name)


def test_a_landlords_night_on_one_phone(device, server):
    page = device()
    choose(page, "shut-the-box")
    top(page).get_by_label("Score sheet").check()
    press(page, "A list of names")
    pasted = [f"{number}. {name}\n" for number, name in enumerate([*REGULARS, "ada", "Oz"], 1)]
    top(page).locator("textarea").fill("\n".join(pasted))
    expect(top(page)).to_contain_text('"ada" is in the list twice')
    top(page).get_by_label("Oz").uncheck()
    top(page).get_by_label("Keep this list as").fill("Tuesdays")
    assert_accessible(page)
    press(page, "Seat 14 players", "Play")
    expect(button(page, "Score?")).to_be_visible()
    assert_accessible(page)

    page.evaluate(COUNT_TAPS)
    scores = {name: 4 + 3 * at for at, name in enumerate(REGULARS)}
    for name in reversed(REGULARS):
        row(page, name).click()
        score(page, scores[name])
    prompts(page, "Ada wins with the lowest score, 4.")
    assert page.evaluate("taps") == 2 * 3 + 12 * 4
    assert state_of(page, server)["scores"] == scores

    row(page, "Ned").click()
    press(page, "3")
    assert_accessible(page)
    press(page, "Make it 3")
    prompts(page, "Ned wins")

    press(page, "Another game")
    choose(page, "ship")
    press(page, "A list of names", re.compile("^Tuesdays"), "Tick nobody")
    for name in ("Ben", "Cal", "Oz"):
        top(page).get_by_label(name).check()
    press(page, "Seat 3 players", "Play", "Add a late arrival")
    top(page).get_by_label("Name").fill("Pat")
    press(page, "Add", "12", "Enter 12")
    says(page, "Pat scored 12.")
    press(page, "Finish")
    expect(top(page)).to_contain_text("Ben, Cal and Oz will be marked absent")
    press(page, "Finish")
    prompts(page, "Pat wins with 12.")


def test_a_half_made_entry_outlasts_others_a_refusal_and_a_reload(device, server):
    table = Remote(server, "shut-the-box", REGULARS[:4], dice="scores", rules={"turns": 2})
    page = sit(device, table, table.keys["Ben"])
    press(page, "4")
    enter_elsewhere(table, "Ada", "9")
    says(page, "Ada scored 9.")
    press(page, "6", "Enter 46")
    notice(page, 'Ben cannot enter "score 46". No tiles cost 46')
    press(page, "Tap the tiles that are left instead", "Tile 2, shut", "Tile 9, shut")
    page.reload()
    press(page, "Enter 11")
    says(page, "Ben scored 11.")
    assert_accessible(page)
    assert_fits(page)

    press(page, "Tile 5, shut")
    table.post("/corrections", table.host, seq=table.state["seq"], index=1, move="12")
    notice(page, "corrected an entry")
    press(page, "Enter 5")
    notice(page, "Something has changed for Ben")
    press(page, "Enter 5")
    prompts(page, "Waiting for Ada, Cal and Dot")
    assert table.state["scores"]["Ben"] == 17


def test_a_phone_shows_its_own_row_on_a_long_sheet(device, server):
    table = Remote(server, "shut-the-box", [*REGULARS, "Oz", "Pat"], dice="scores")
    page = sit(device, table, table.keys["Pat"])
    expect(button(page, "Score?")).to_be_visible()
    expect(page.locator(".order .chosen")).to_be_in_viewport(ratio=0.9)


def test_the_next_entry_begins_before_the_last_is_answered(device, server):
    table = Remote(server, "pig", REGULARS[:3], dice="scores")
    page = sit(device, table)
    release = hold_first_move(page)
    score(page, 21)
    page.keyboard.type("8\n")
    release()
    says(page, "Ben scored 8.")
    assert table.state["scores"] == {"Ada": 21, "Ben": 8, "Cal": None}


def test_an_entry_whose_answer_is_lost_counts_once(device, server):
    table = Remote(server, "pig", REGULARS[:2], dice="scores")
    page = sit(device, table, table.keys["Ben"])

    def lose_answer(route):
        enter_elsewhere(table, "Ada", "5")
        route.fetch()
        route.abort()

    page.route("**/moves", lose_answer, times=1)
    with page.expect_response("**/steps?*"):
        score(page, 9)
    expect(page.locator(".order li", has_text="Ben")).to_contain_text("9")
    expect(button(page, "Score?")).to_be_visible()
    assert table.state["scores"]["Ben"] == 9


def test_a_knockout_is_proposed_and_each_phone_knows_its_heat(device, server):
    table = Remote(server, None, REGULARS)
    host = sit(device, table)
    press(host, "Choose a game")
    choose(host, "twenty-one")
    top(host).get_by_label("Score sheet").check()
    top(host).get_by_label(re.compile("^Knockout")).check()
    expect(top(host)).to_contain_text("That makes 2 rounds")
    top(host).get_by_label("Heats", exact=True).select_option("1 of 2")
    expect(top(host)).to_contain_text("That makes 4 rounds, starting with 8 heats.")
    top(host).get_by_label(re.compile("dealt in the order")).uncheck()
    press(host, "Play")
    expect(host.locator(".heat")).to_have_count(6)
    phone = sit(device, table, table.keys["Hal"])
    prompts(phone, "Round 1, heat 8: you play against Ivy.")
    score(phone, 19)
    enter_elsewhere(table, "Ivy", "19")
    prompts(phone, "Round 1, heat 8, play-off: you play against Ivy.")
    assert_accessible(phone)
    enter_elsewhere(table, "Ivy", "bust")
    score(phone, 2)
    prompts(phone, "You go on to the next round.")


def test_a_screen_that_has_fallen_behind_skips_to_the_latest_entry(device, server):
    table = Remote(server, "chicago", REGULARS, dice="scores")
    screen = device(None, TELEVISION)
    screen.add_init_script(KEEP_SOCKET)
    screen.goto(f"{table.url}/screen")
    expect(screen.locator(".order .waits")).to_have_count(14)
    screen.wait_for_function("() => window.socket?.readyState === WebSocket.OPEN")
    screen.evaluate("() => { window.hear = socket.onmessage; socket.onmessage = null; }")
    states = [table.move(name, "9") for name in REGULARS[:12]]
    assert screen.evaluate(HEAR_ALL, states) >= 13
    expect(screen.locator(".order .waits")).to_have_count(2)


def test_a_hundred_fit_on_the_big_screen_in_type_that_can_be_read(device, server):
    names = [f"{name} {number}" for number in range(8) for name in REGULARS][:100]
    for knockout in (None, "2 of 8"):
        table = Remote(server, "ship", names, dice="scores", knockout=knockout)
        screen = device(f"{table.url}/screen", TELEVISION)
        expect(screen.locator(".order li")).to_have_count(100)
        size = screen.locator(".order li").first.evaluate("(it) => getComputedStyle(it).fontSize")
        assert float(size.removesuffix("px")) >= 15
        assert_fits(screen)
