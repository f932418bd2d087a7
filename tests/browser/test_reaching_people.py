"""What reaches somebody who is not looking: the tab's title, a buzz, and the share sheet."""

import re

from playwright.sync_api import expect

from tests.browser.leagues import league_after
from tests.browser.tables import close_sheets, press, prompts, sit, top
from tests.server.tables import Remote

IN_THE_BACKGROUND = """() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden" }); }"""
SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def test_a_heat_that_comes_up_is_told_in_the_title_and_by_a_buzz(device, server):
    names = ["Ann", "Bob", "Cy", "Di"]
    table = Remote(server, "twenty-one", names, dice="scores", knockout="1 of 2")
    phone = sit(device, table, table.keys["Ann"])
    press(phone, *"20", "Enter 20")
    prompts(phone, "Waiting for")
    expect(phone).not_to_have_title(re.compile("^Your turn"))
    phone.evaluate(IN_THE_BACKGROUND)
    for name, score in ("Bob", 5), ("Cy", 6), ("Di", 7):
        table.move(name, f"score {score}")
    expect(phone).to_have_title(re.compile("^Your turn"))
    assert phone.evaluate("buzzes") == 1


def test_invitations_results_leagues_and_puzzles_go_to_the_share_sheet(device, pub):
    def shared(label):
        press(page, label)
        return page.evaluate("shared")

    table = league_after(pub, {"Ann": 3, "Bob": 9}, {"Ann": 9, "Bob": 3})
    table.call("PATCH", "/league/games/2", key=table.host, mark="struck")
    page = device(None)
    page.add_init_script(SHARE_SHEET)
    page.goto(f"{table.url}#key={table.host}")
    press(page, "Players and invitation")
    assert shared("Share the link")["url"].startswith(f"{pub.address}/t/")
    close_sheets(page)
    press(page, "League", "Link for the wall")
    assert shared("Share the link")["url"].startswith(f"{pub.address}/league/")
    close_sheets(page)
    press(page, "League", "Stakes, reviews and records")
    [result] = shared("Share the results")["text"].splitlines()
    assert "Ann wins" in result
    page.goto(f"{pub.url}/?puzzle=twenty-one&players=2&seed=1")
    top(page).get_by_text("Link to this puzzle").click()
    assert shared("Share the link")["url"].startswith(f"{pub.address}/?puzzle=twenty-one")
