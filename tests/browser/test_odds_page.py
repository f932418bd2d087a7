"""The Odds page, as a teacher uses it."""

import csv
import re

import pytest
from playwright.sync_api import expect

from pubdice.core.catalogue.finding import built_in_games
from tests.browser.screens import LAPTOP, PHONE, assert_accessible

# A worker's first answer may wait for its kernels to compile.
COLD = {"timeout": 120_000}
CRAPS = "/odds?game=craps&rule=rounds%3D1&bot=regular&seed=7"


def run(page, size):
    page.get_by_role("button", name=f"Run {size}", exact=True).click()
    played = "1,000,000" if size == "a million" else size
    expect(page.locator("main [role=status]")).to_contain_text(f"Played {played} games", **COLD)


def set_rule(page, label, value):
    """On a phone the rules are folded away."""
    field = page.get_by_label(re.compile(f"^{label}"))
    field.wait_for(state="attached")
    if not field.is_visible():
        page.locator("summary").click()
    field.fill(value)


def row(page, label):
    return page.get_by_role("row").filter(has_text=label)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_class_watches_an_estimate_close_in_on_a_fraction(device, size):
    page = device("/odds", size)
    page.get_by_label("Game", exact=True).select_option("craps")
    set_rule(page, "Rounds", "1")
    expect(row(page, "Player 1 (regular) wins")).to_contain_text("1/3", **COLD)
    expect(page.get_by_role("definition")).to_contain_text("1/36")
    assert_accessible(page)
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Watch").select_option(label="House wins")
    for games, estimate in (("100", "%"), ("10,000", "games: 6"), ("a million", "games: 66.")):
        run(page, games)
        expect(page.locator(".key")).to_contain_text(estimate)
    expect(page.locator(".key")).to_contain_text("Exact: 2/3 = 66.667%")
    assert_accessible(page)


def test_the_estimate_moves_unless_motion_is_reduced(device):
    page = device(CRAPS, reduced_motion="no-preference")
    page.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => seen.add(document.querySelector(".key")?.textContent))
            .observe(document.body, { subtree: true, characterData: true });
    }""")
    run(page, "a million")
    assert page.evaluate("seen.size") > 2


def test_the_link_keeps_the_settings_and_a_seed_the_games(device):
    page = device("/odds?game=twenty-one")
    set_rule(page, "Target", "12")
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Player 3", exact=True).select_option("stand-at")
    page.get_by_label("Player 3: Stand at").fill("10")
    page.get_by_label("Seed").fill("42")
    run(page, "10,000")
    other = device(page.url)
    run(other, "10,000")
    expect(other.get_by_label("Target")).to_have_value("12")
    expect(row(other, "Player 3 (stand-at-10)")).to_be_visible()
    assert len({each.locator(".chances table").inner_text() for each in (page, other)}) == 1


def test_the_numbers_download(device):
    page = device(CRAPS)
    run(page, "10,000")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "craps-seed-7.csv"
    with open(download.value.path(), newline="", encoding="utf-8-sig") as file:
        *_, last = (found for found in csv.DictReader(file) if found["quantity"] == "House wins")
    assert (last["games"], float(last["exact"])) == ("10000", pytest.approx(2 / 3))
    expect(row(page, "House wins")).to_contain_text(f"{float(last['estimate']):.2%}")


@pytest.mark.parametrize("game", [kind.id for kind in built_in_games() if kind.has_dice])
def test_every_dice_game_runs(device, game):
    page = device(f"/odds?game={game}")
    run(page, "10,000")
    expect(page.locator(".key")).to_contain_text("Exact")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=chess", "not here"),
        ("game=pig&rule=goal%3D1", "Goal must be a whole number from 2 to 1,000."),
        ("game=pig&rule=<b>%3D1", 'no option "<b>"'),
        ("game=pig&bot=wizard", 'no bot "wizard"'),
    ],
)
def test_a_bad_link_says_what_is_wrong(device, query, cause):
    page = device(f"/odds?{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    page.get_by_role("link", name="Start again").click()
    expect(page.get_by_role("button", name="Run 10,000")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_slip_in_the_form_is_named_until_it_is_put_right(device):
    page = device("/odds?game=pig&bot=regular&bot=regular")
    set_rule(page, "Goal", "1")
    expect(page.get_by_role("alert")).to_contain_text("Goal must be")
    assert_accessible(page)
    set_rule(page, "Goal", "2")
    expect(row(page, "Player 1 (regular) wins")).to_contain_text("6/7", **COLD)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_craps_opens_on_a_run_closing_in_on_the_edge(device):
    page = device("/odds?game=craps", LAPTOP)
    expect(page.locator("main [role=status]")).to_contain_text("Played 1,000,000 games", **COLD)
    expect(page.locator(".key")).to_contain_text("Exact: 1/36 = 2.778%")
    pays = page.locator(".falls tbody td").all_inner_texts()
    assert (len(pays), sum(int(paid.replace("−", "-")) for paid in pays)) == (36, -1)
    expect(page.locator(".falls")).to_contain_text("the House gains 1 in 36")
    expect(page.get_by_text("Wins include shares")).to_be_visible()


def test_the_copied_link_keeps_the_drawn_seed_and_the_chart(device):
    page = device("/odds?game=chicago", permissions=["clipboard-read"])
    run(page, "10,000")
    page.get_by_label("Watch").select_option(label="The win is shared")
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    other = device(page.evaluate("navigator.clipboard.readText()"))
    for part in ("main [role=status]", ".key"):
        expect(other.locator(part)).to_have_text(page.locator(part).text_content())
    first = page.url
    page.get_by_role("button", name="Run 10,000").click()
    expect(page).not_to_have_url(first)


def test_a_change_of_language_keeps_the_question_and_its_run(device, made_up_language):
    page = device(CRAPS)
    page.get_by_label("Seed").fill("1,007")
    run(page, "10,000")
    link, line = page.url, page.locator("polyline.estimate").get_attribute("points")
    assert "seed=1007" in link
    runs = []
    page.on("request", lambda asked: "odds/runs" in asked.url and runs.append(asked))

    with page.expect_response(f"**/odds/exact?lang={made_up_language}"):
        page.get_by_label("Language").select_option(made_up_language)
    expect(page.locator("main [role=status]")).to_contain_text("10.000")
    expect(page.locator(".key")).to_contain_text("1/36 = 2,778%")
    expect(page.locator("table.figures")).not_to_contain_text("wins")
    expect(page).not_to_have_title(re.compile("Odds"))
    assert page.locator("polyline.estimate").get_attribute("points") == line
    assert (page.url, runs) == (link, [])
    assert_accessible(page)

    page.locator("input[maxlength='15']").fill("2.007")
    expect(page).to_have_url(re.compile("seed=2007"))
