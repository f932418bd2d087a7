"""A lesson of Greedy Pig: the teacher's screen, a pupil's phone, and the big screen."""

import re

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, TELEVISION, assert_accessible, assert_fits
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
    tap_faces,
    top,
)
from tests.server.tables import Remote

PUPILS = [f"Pupil {number}" for number in range(1, 41)]


def name(page, pupil):
    return page.locator("button.place", has=page.get_by_text(pupil, exact=True))


def test_a_class_with_no_phones(device, server):
    page = device(size=LAPTOP)
    choose(page, "greedy-pig", real_dice=True, rounds=2)
    press(page, "A list of names")
    top(page).locator("textarea").fill("\n".join(PUPILS))
    press(page, "Seat 40 players", "Play")
    screen = device(f"{page.wait_for_url('**/t/*') or page.url}/screen", size=TELEVISION)
    tap_faces(page, 4, 5)
    for pupil in ("Pupil 7", "Pupil 30", "Pupil 8", "Pupil 8"):
        name(page, pupil).click()
    expect(screen.locator(".roll-call")).to_contain_text("38 still stand")
    for each in (page, screen):
        assert_fits(each)
        assert_accessible(each)
    tap_faces(page, 1)
    says(screen, "38 players lost 9 each")
    press(page, "Undo")
    tap_faces(page, 2)
    press(page, "All sit down")
    prompts(screen, "Round 2: everybody stands")
    tap_faces(page, 1)
    expect(screen.locator(".class-picture tbody tr")).to_have_count(40)
    assert sorted(state_of(page, server)["scores"].values()) == [9] * 2 + [11] * 38
    assert_fits(screen)
    assert_accessible(screen)
    press(page, "Class picture")
    expect(top(page).get_by_role("img", name=re.compile("^Held: 9"))).to_have_count(2)
    assert_accessible(page)


def first_hold_on_its_way(device, server):
    table = Remote(server, "greedy-pig", PUPILS[:3], dice="real")
    table.post("/moves", table.host, move="roll 4", seq=table.state["seq"])
    page = sit(device, table)
    release = hold_first_move(page, "holds")
    name(page, "Pupil 1").click()
    return table, page, release


def test_a_name_tapped_again_before_its_hold_is_answered_loses_no_tap(device, server):
    table, page, release = first_hold_on_its_way(device, server)
    page.wait_for_timeout(600)  # Too long for a double tap.
    name(page, "Pupil 1").click(force=True)
    name(page, "Pupil 2").click()
    tap_faces(page, 5)
    release()
    says(page, "Thrown: 5")
    assert table.state["play"]["view"]["held"] == [4, 4, 0]


def test_all_sit_down_leaves_out_one_whose_hold_is_on_its_way(device, server):
    table, page, release = first_hold_on_its_way(device, server)
    press(page, "All sit down", "All sit down")
    tap_faces(page, 5)
    release()
    says(page, "Thrown: 5")
    assert list(table.state["scores"].values()) == [4, 4, 4]


def test_a_pupils_two_buttons_and_a_hold_that_comes_too_late(device, server):
    table = Remote(server, "greedy-pig", PUPILS[:3], dice="real")

    def throw(face):
        table.post("/moves", table.host, move=f"roll {face}", seq=table.state["seq"])

    page = sit(device, table, table.keys["Pupil 2"])
    throw(4)
    press(page, "Stay in")
    expect(button(page, "Stay in")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    assert min(button(page, "Hold 4").bounding_box()[side] for side in ("width", "height")) > 120

    release = hold_first_move(page)
    press(page, "Hold 4")
    throw(5)
    release()
    notice(page, "Too late! The throw came first, so your hold does not count")

    # A finger that came down before a throw, and is lifted long after it.
    expect(button(page, "Hold 9")).to_be_enabled()
    button(page, "Hold 9").hover()
    page.mouse.down()
    throw(2)
    expect(button(page, "Hold 11")).to_be_enabled()
    with page.expect_response("**/moves") as reply:
        page.mouse.up()
    assert reply.value.status == 409

    press(page, "Hold 11")
    expect(page.locator(".own-score b")).to_have_text("11")
    page.reload()
    press(page, "Stand up again")
    expect(page.locator(".own-score b")).to_have_text("0")


def test_one_player_against_a_bot_with_a_hint_and_a_countdown(device, server):
    table = Remote(server, "greedy-pig", ["Bot", "Ann"], host="Ann", bots={"Bot": "regular"})
    table.post("/abandon", table.host)
    table.upload("game: greedy-pig\nplayer: Bot\nplayer: Ann\n---\nroll 6\n")
    page = sit(device, table)
    press(page, "Hint")
    expect(top(page)).to_contain_text("Hold from 20")
    press(page, "Close", "Hold 6")
    says(page, "Ann held 6")
    assert_fits(page)
    table.call("PATCH", key=table.host, countdown=1)
    expect(page.locator(".result")).to_be_visible()


def test_a_family_and_an_expert_at_one_screen(device, server):
    table = Remote(server, "greedy-pig", ["Ann", "Bob", "Bot"], bots={"Bot": "expert"})
    table.post("/abandon", table.host)
    table.upload("game: greedy-pig\nplayers: Ann, Bob, Bot\nrounds: 1\n---\n" + "roll 6\n" * 4)
    page = sit(device, table)
    says(page, "Bot held 24")
    name(page, "Ann").click()
    says(page, "Ann held 24")
    press(page, "All sit down")
    expect(top(page)).to_contain_text("All who still stand hold 24.")
    press(page, "All sit down", "Class picture")
    expect(top(page)).to_contain_text("and with these throws 24.")
