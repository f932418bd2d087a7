"""A television shows everything, since nobody can scroll it."""

import pytest
from playwright.sync_api import expect

from pubdice.core.catalogue.finding import built_in_games
from tests.browser.screens import TELEVISION, assert_accessible, assert_fits
from tests.server.tables import Remote

pytestmark = pytest.mark.looks


def guests(count):
    return [f"Guest {number}" for number in range(1, count + 1)]


def stand_all(table):
    while not (state := table.state)["over"]:
        move = "stand" if "stand" in state["moves"][state["turn"]] else "roll"
        table.move(state["turn"], move)


@pytest.mark.parametrize("game", [kind.id for kind in built_in_games() if 30 in kind.seats])
def test_a_board_fits_with_up_to_thirty_players(device, server, game):
    page = device(None, size=TELEVISION)
    for count in (6, 12, 24, 30):
        page.goto(f"{Remote(server, game, guests(count)).url}/screen")
        expect(page.locator(".board .name")).to_have_count(count)
        assert_fits(page)


def test_six_players_debts_fit_and_thirty_turn_their_own_pages(device, pub):
    page = device(None, size=TELEVISION)
    page.clock.install()
    for count, pages in ((6, 1), (30, 8)):
        table = Remote(pub, "twenty-one", guests(count), stake=2)
        stand_all(table)
        page.goto(f"{table.url}/screen")
        lines = page.locator(".ranks :is(tbody tr, li)")
        expect(lines).to_have_count(2 * count - 1)
        seen = set()
        for _ in range(pages):
            seen.update(lines.evaluate_all(_IN_VIEW))
            page.clock.run_for(5000)
        assert len(seen) == 2 * count - 1
    assert_accessible(page)


_IN_VIEW = """(lines) => lines.flatMap((line, at) => {
    const [own, box] = [line, line.closest(".paged")].map((part) => part.getBoundingClientRect());
    return own.top >= box.top - 1 && own.bottom <= Math.min(box.bottom, innerHeight) + 1 ? at : [];
})"""


def test_a_crowd_does_not_push_the_box_off_a_phone(device, server):
    page = device(Remote(server, "shut-the-box", guests(24)).url)
    expect(page.get_by_role("group", name="The box")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_a_win_that_many_share_leaves_room_for_the_board(device, server):
    table = Remote(server, None, ())
    names = "".join(f"player: Person {number}\n" for number in range(30))
    table.upload(f"game: chicago\n{names}---\n" + "roll 1 2\n" * 330)
    page = device(f"{table.url}/screen", size=TELEVISION)
    expect(page.locator(".result")).to_have_text("30 players share the win.")
    assert_fits(page)
