"""Two friends at one screen play each game from the start page to its end."""

import re

import pytest
from playwright.sync_api import expect

from pubdice import Match
from pubdice.coach.bots import bot
from pubdice.core.records.reader import loads
from tests.browser.screens import LAPTOP, assert_fits
from tests.browser.tables import (
    button,
    choose,
    enter,
    played_out,
    press,
    prompts,
    says,
    sit,
    state_of,
    table_at,
    tap_faces,
)
from tests.server.servers import until
from tests.server.tables import Remote

SHORT = {
    "shut-the-box": {},
    "twenty-one": {"target": 9},
    "ship-captain-mate-crew": {"crew": "choice"},
    "craps": {"rounds": 2},
    "left-right-center": {"chips": 2},
    "chicago": {},
    "pig": {"goal": 8},
}


def start(device, game, **setup):
    page = device()
    choose(page, game, **setup)
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.get_by_label("Player 2", exact=True).fill("Bob")
    press(page, "Play")
    expect(page.locator(".board")).to_be_visible()
    return page


@pytest.mark.slow
@pytest.mark.parametrize("game", SHORT)
def test_a_whole_game_by_clicks(device, server, game):
    page = start(device, game, **SHORT[game])
    table = page.url.rpartition("/")[2]

    def stored():
        return loads(server.http.get(f"/api/tables/{table}/record").text)

    match = stored()
    assert SHORT[game].items() <= match.game.rules.items()
    while not match.over:
        made = len(match.history)
        enter(page, bot("regular")(match))
        until(lambda made=made: len(stored().history) > made)
        match = stored()
        assert len(match.history) == made + 1
        says(page, match.tell())
    expect(page.locator(".result")).to_have_text(match.result)
    expect(page.locator(".board .won")).to_have_count(len(match.winners))

    press(page, "Rematch")
    says(page, "The table is set.")
    players = state_of(page, server)["play"]["players"]
    assert players == (["House", "Ann", "Bob"] if game == "craps" else ["Bob", "Ann"])


def test_a_whole_race_by_clicks(device):
    page = start(device, "race-to-65")
    turns = [("Ann", 12, 11), ("Bob", 1, 2), ("Ann", 10, 9), ("Bob", 3, 4), ("Ann", 8, 7)]
    for name, *tiles in [*turns, ("Bob", 5, 6), ("Ann", 6, 2)]:
        # A tap is made for whoever the screen shows to be moving.
        prompts(page, f"{name}, flip a tile")
        press(page, *(f"{name}'s {tile}, up" for tile in tiles))
    prompts(page, "Bob, flip a tile")
    expect(page.locator(".total")).to_have_count(0)
    press(page, "Call 65: Ann")
    expect(page.locator(".result")).to_have_text("Ann wins by calling 65.")
    expect(page.locator(".total")).to_have_text(["Total 65", "Total 21"])


def test_real_dice_take_one_tap_each_and_keep_score(device):
    match = played_out("ship-captain-mate-crew", ["Ann", "Bob"], seed=3)
    page = start(device, "ship-captain-mate-crew", real_dice=True)
    tap_faces(page, 1, 1)
    press(page, "Erase the last die", "Erase the last die")
    for at, step in enumerate(match.history):
        enter(page, step.move)
        says(page, match.tell(at))
    expect(page.locator(".result")).to_have_text(match.result)


def test_a_throw_is_corrected_in_the_middle_of_entering_another(device, server):
    table = Remote(server, "chicago", dice="real")
    page = sit(device, table)
    tap_faces(page, 1, 2, 4)
    press(page, "Correct an earlier move", re.compile("Ann threw 1 and 2"))
    tap_faces(page, 1, 1)
    says(page, "Ann threw 1 and 1, and scored 2.")
    expect(page.locator("dialog")).to_have_count(0)  # The sheet has faces of its own.
    tap_faces(page, 3, 3)
    says(page, "Bob threw 3 and 3")


def test_a_tap_beside_a_sheet_closes_it_and_plays_nothing(device, server):
    table = Remote(server, "race-to-65")
    page = sit(device, table)
    behind = button(page, "Call 65: Ann").bounding_box()
    press(page, "Draw or resign: Bob")
    page.touchscreen.tap(behind["x"] + 20, behind["y"] + 20)
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "Ann's 1, up")
    says(page, "Ann flipped their own 1 down.")
    assert "call" not in table.record


def test_two_taps_start_a_game_and_a_reload_goes_on(device):
    page = device(size=LAPTOP)
    press(page, re.compile("^Chicago"), "Play")
    press(page, "Roll")
    says(page, "Player 1 threw")
    told = page.locator(".told").inner_text()
    page.reload()
    says(page, told)
    expect(page.get_by_role("img", name="Player 1 threw")).to_be_visible()
    press(page, "Roll")
    expect(page.locator(".log li")).to_have_text([re.compile("^Player 2 threw"), told])
    page.goto("/")
    page.get_by_role("link", name="Chicago: Player 1 and Player 2").click()
    prompts(page, "Player 1, roll for 3")


def test_a_choice_of_tiles_can_be_changed_until_it_is_confirmed_and_then_undone(device, server):
    match = Match("shut-the-box", ["Ann", "Bob"])
    match.play("roll 3 5")
    table = table_at(server, match)
    page = sit(device, table)
    expect(button(page, "Tile 9, open")).to_be_disabled()
    press(page, "Tile 1, open")
    expect(button(page, "Add tiles that make 7")).to_be_disabled()
    press(page, "Tile 7, open", "Tile 7, open", "Tile 8, open", "Tile 3, open", "Tile 5, open")
    assert table.state["play"]["length"] == 1
    press(page, "Shut 3 and 5")
    expect(button(page, "Tile 5, shut")).to_be_visible()
    press(page, "Undo")
    expect(button(page, "Tile 5, open")).to_be_enabled()
    expect(button(page, "Undo")).to_have_count(0)


@pytest.mark.parametrize("dice", ["real", "virtual"])
def test_one_die_may_be_chosen_where_the_rules_allow_it(device, server, dice):
    match = Match("shut-the-box", ["Ann"], one_die="high-shut")
    for move in ("roll 4 5", "shut 9", "roll 4 4", "shut 8", "roll 3 4", "shut 7"):
        match.play(move)
    page = sit(device, table_at(server, match, dice=dice))
    press(page, *(("Use 1 die", "Face 4") if dice == "real" else ("Roll one die",)))
    says(page, "with one die")


def test_a_double_tap_plays_once(device, server):
    table = Remote(server, "chicago")
    page = sit(device, table)
    # The page's clock stands still, so the second tap is quick however busy the machine is.
    page.clock.install(time=0)
    page.clock.pause_at(1)
    middle = button(page, "Roll").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(middle["x"] + 50, middle["y"] + 20)
        says(page, "Ann threw")
    page.clock.resume()
    expect(button(page, "Roll")).to_be_enabled()
    assert table.state["play"]["length"] == 1


def test_names_stay_text_and_in_their_order(device):
    names = ["<b>x</b>", "7", "Dr: No", "🎲", "__proto__", "[red] (.*) a long name $&"]
    page = device()
    choose(page, "chicago")
    for at, name in enumerate(names):
        if at > 1:
            press(page, "Add a player")
        page.get_by_label(f"Player {at + 1}", exact=True).fill(name)
    press(page, "Play")
    expect(page.locator(".board bdi")).to_have_text(names)
    for name in names:
        press(page, "Roll")
        says(page, f"{name} threw")


def test_a_refused_setup_says_why_and_keeps_what_was_typed(device):
    page = device()
    choose(page, "pig")
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.get_by_label("Player 2", exact=True).fill("ann")
    press(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text('Two players are called "ann"')
    page.get_by_label("Player 2", exact=True).press_sequentially("ie")
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("Ann")
    press(page, "Play")
    prompts(page, "Ann, roll")


def test_the_rules_are_one_tap_away_with_rulings_and_house_rules_marked(device, server):
    page = sit(device, Remote(server, "pig", rules={"goal": 50}))
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("Ruling Points count only once")
    expect(page.get_by_role("dialog")).to_contain_text("Goal: 50 House rule")


def test_a_tie_in_ship_shows_the_scores_that_it_wipes(device, server):
    table = Remote(server, "ship-captain-mate-crew", dice="real", rules={"crew": "choice"})
    page = sit(device, table)
    for name in ("Ann", "Bob"):
        table.move(name, "roll 6 5 4 3 4")
        table.move(name, "stand")
    expect(page.locator(".plate .detail")).to_have_text(["7", "7"])
    assert_fits(page)
    table.move("Ann", "roll 1 1 1 1 1")
    expect(page.locator(".plate .detail")).to_have_text(["–", "–"])
    expect(page.locator(".board")).to_contain_text("Ann and Bob tied on 7, so all play again.")


def test_whoever_shuts_the_box_has_a_score_and_those_yet_to_throw_have_none(device, server):
    match = Match("shut-the-box", ["Ann", "Bob"])
    for throw, tiles in [
        ("4 5", "9"),
        ("4 5", "1 8"),
        ("4 5", "2 7"),
        ("4 5", "3 6"),
        ("4 5", "4 5"),
    ]:
        match.play(f"roll {throw}")
        match.play(f"shut {tiles}")
    page = sit(device, table_at(server, match))
    expect(page.locator(".plate .detail")).to_have_text(["0", "–"])


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ({"goal": 1}, "Goal must be a whole number from 2 to 1,000."),
        ({"stake": 10**7}, "Stake must be a whole number from 0 to 1,000,000."),
    ],
)
def test_a_folded_number_out_of_range_is_unfolded_and_named(device, wrong, told):
    page = device()
    choose(page, "pig", **wrong)
    page.get_by_text("Options and stake").click()
    press(page, "Play")
    expect(page.get_by_role("alert")).to_have_text(told)
    expect(page.locator("input:focus:invalid")).to_be_in_viewport()


def test_a_running_game_comes_first_on_the_start_page_with_its_score(device, server):
    table = Remote(server, "chicago", dice="real")
    page = sit(device, table)
    page.goto("about:blank")
    table.move("Ann", "roll 1 1")
    page.goto("/")
    expect(page.locator("main > :first-child li")).to_have_text(["Ann 2", "Bob"])
    page.get_by_role("link", name="Resume").click()
    prompts(page, "Bob, tap what was rolled")
    page.goto("/")
    table.post("/abandon", table.host)
    page.reload()
    press(page, "Forget Chicago: Ann and Bob")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("loses its seats.*is the host"))
    expect(page.locator(".resume")).to_have_count(0)
