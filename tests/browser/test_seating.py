"""Who sits where, for what stake, and what those without a seat are told."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_accessible, assert_fits
from tests.browser.tables import button, choose, notice, played_out, press, prompts, sit, top
from tests.server.tables import Remote


def guest(device, table, name, **more):
    table.join(name, **more)
    return sit(device, table, table.keys[name])


def test_every_screen_shows_the_stake(device, server):
    table = Remote(server, "ship-captain-mate-crew", stake=25)
    for page in (guest(device, table, "Cat"), device(table.url), device(f"{table.url}/screen")):
        expect(page.get_by_text("Stake: 25 tokens")).to_be_in_viewport()
        assert_fits(page)


def test_the_stake_is_still_offered_after_a_record_is_watched(device, server):
    table = Remote(server, stake=3)
    page = sit(device, table)
    table.post("/abandon", table.host)
    table.upload(played_out("chicago", ["Cat"]).record(), watch=True)
    prompts(page, "Cat wins")
    press(page, "Another game")
    choose(page, "pig", goal=20)
    expect(top(page).get_by_label("Stake")).to_have_value("3")


def test_craps_as_another_game_has_a_stand_in_house_who_never_bets(device, server):
    table = Remote(server)
    page = sit(device, table)

    def seated_at(game, house=None):
        table.post("/abandon", table.host)
        press(page, "Another game")
        choose(page, game)
        if house:
            top(page).get_by_label("The House").select_option(label=house)
        press(page, "Play")
        expect(page.locator("dialog")).to_have_count(0)
        return table.state["play"]["players"]

    assert seated_at("craps") == ["House", "Ann", "Bob"]
    assert sorted(seated_at("pig")) == ["Ann", "Bob"]
    assert seated_at("craps") == ["House", "Ann", "Bob"]
    assert seated_at("craps", house="Bob") == ["Bob", "Ann"]
    assert len(table.state["people"]) == 3


@pytest.mark.parametrize("at_table", [False, True])
def test_the_seats_are_shuffled_but_not_the_house(device, server, at_table):
    page = sit(device, Remote(server, None)) if at_table else device()
    if at_table:
        press(page, "Choose a game")
    choose(page, "craps")
    if not at_table:
        for seat, name in enumerate(("Ann", "Bob"), 1):
            page.get_by_label(f"Player {seat}", exact=True).fill(name)
    page.evaluate("() => { Math.random = () => 0.99; }")
    assert_accessible(page)
    press(page, "Shuffle the seats", "Play")
    expect(page.locator(".board bdi")).to_have_text(["House", "Bob", "Ann"])


def test_a_named_watcher_can_sit_down(device, server):
    page = guest(device, Remote(server), "Cat", watching=True)
    prompts(page, "You are watching.")
    press(page, "Sit down")
    prompts(page, "You can play from the next game.")


def test_a_closed_table_says_so_and_stops_inviting(device, pub):
    table = Remote(pub, None)
    watcher = guest(device, table, "Cat", watching=True)
    stranger, host = device(table.url), sit(device, table)
    table.call("PATCH", key=table.host, closed=True)
    for page in (watcher, stranger, host):
        expect(page.locator("main")).to_contain_text("This table is closed")
        expect(page.get_by_role("img", name="QR code")).to_have_count(0)
        expect(button(page, "Sit down")).to_have_count(0)


def test_an_absent_host_does_not_hide_a_request_to_undo(device, pub):
    table = Remote(pub, "race-to-65")
    page = sit(device, table, table.keys["Bob"])
    table.move("Ann", "flip own 1 down")
    table.post("/undo", table.keys["Ann"], seq=table.state["seq"])
    prompts(page, "The host is away.")
    prompts(page, "Ann asks to undo.")
    assert_fits(page)


def test_only_somebody_still_at_the_table_is_told_that_a_seat_can_come_back(device, server):
    table = Remote(server, None, ())
    ann, bob, cat = (guest(device, table, name) for name in ("Ann", "Bob", "Cat"))
    press(ann, "Players and invitation", "Change Ann", "Leave the table", "Leave")
    notice(ann, "You are no longer at this table.")
    assert "give it back" not in ann.locator(".news").inner_text()
    bob.goto("about:blank")
    table.call("DELETE", "/people/2", table.host)
    bob.goto(table.url)
    notice(bob, "You are no longer at this table.")
    table.post("/people/3/place", table.host, place="host")
    notice(cat, "The host can give it back.")


def test_a_rematch_leaves_out_who_was_switched_off_and_names_its_players(device, server):
    table = Remote(server, None, ("Ann", "Bob", "Cat"))
    table.post("/games", table.host, game="craps", seats=[1, 2], stake=4)
    host, cat = sit(device, table), sit(device, table, table.keys["Cat"])
    prompts(cat, "The host can deal you into another game.")
    table.join("Dev")
    table.post("/abandon", table.host)
    prompts(host, "A rematch is for Ann, Bob and Dev.")
    assert_fits(host)
    press(host, "Rematch")
    expect(host.locator(".board bdi")).to_have_text(["Ann", "Bob", "Dev"])
    assert table.state["play"]["stake"] == 4


def test_a_rematch_with_too_few_players_opens_the_set_up(device, server):
    table = Remote(server, "race-to-65", stake=2)
    table.post("/abandon", table.host)
    table.call("DELETE", "/people/2", table.host)
    page = sit(device, table)
    press(page, "Rematch")
    notice(page, "Too few players are left")
    expect(top(page).get_by_text("Stake: 2 tokens")).to_be_in_viewport()
    press(page, "Add a player or a bot")
    top(page).get_by_label("Name").fill("Cat")
    press(page, "Add", "Play")
    expect(page.locator("dialog")).to_have_count(0)
    play = table.state["play"]
    assert (play["players"], play["stake"]) == (["Ann", "Cat"], 2)


def test_the_host_gives_a_seat_back_to_somebody_who_left_in_mid_game(device, server):
    table = Remote(server, "chicago")
    host, bob = sit(device, table), sit(device, table, table.keys["Bob"])
    press(bob, "Players and invitation", "Change Bob", "Leave the table", "Leave")
    notice(bob, "Until this game ends, the host can give your seat back.")
    press(host, "Players and invitation", "Give Bob the seat back", "Give the seat to a new device")
    bob.goto(host.get_by_role("dialog", name="Bob’s seat").locator(".link").inner_text())
    table.move("Ann", "roll")
    prompts(bob, "Bob, roll")


def test_an_old_row_is_separated_and_the_results_download(device, server):
    table = Remote(server, "chicago", ("Ann", "Cat"), dice="real", stake=5)
    while turn := table.state["turn"]:
        table.move(turn, "roll 1 1" if turn == "Cat" else "roll 1 2")
    table.call("DELETE", "/people/2", table.host)
    page = sit(device, table, timezone_id="Asia/Kolkata")
    table.join("Cat")
    press(page, "Standings and games")
    expect(top(page)).to_contain_text("Cat came back")
    assert_accessible(page)
    press(page, "Cat is another person", "Separate them")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "Standings and games")
    expect(top(page)).to_contain_text("Cat (1)")
    expect(top(page)).not_to_contain_text("came back")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the results").click()
    assert download.value.url.endswith("utc_offset=330")
    assert "Cat (1)" in download.value.path().read_text("utf-8")
