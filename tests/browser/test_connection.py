"""A phone stays in the game: without a socket, over lost answers, and with its screen lit."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import button, press, prompts, says, sit
from tests.server.tables import Remote


@pytest.mark.parametrize("fail", [lambda socket: None, lambda socket: socket.close()])
def test_the_page_polls_when_no_socket_opens(device, server, fail):
    table, page, sockets = Remote(server, "chicago"), device(None), []
    page.route_web_socket("**/live*", lambda socket: sockets.append(socket))
    page.goto(f"{table.url}#key={table.host}")
    press(page, "Roll")
    says(page, "Ann threw")
    fail(sockets[0])
    table.move("Bob", "roll")
    says(page, "Bob threw")
    expect(page.locator(".cut")).to_have_count(0)
    table.call("DELETE", key=table.host, status=204)
    expect(page.get_by_role("heading", name="There is no such table")).to_be_visible()


def test_no_socket_is_tried_until_http_answers(device, server):
    table, page, sockets = Remote(server, "chicago"), device(None), []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server()

    page.route_web_socket("**/live*", relay)
    page.goto(f"{table.url}#key={table.host}")
    press(page, "Roll")
    says(page, "Ann threw")
    page.route(f"**{table.path}/me", lambda route: route.abort())
    sockets[0].close()
    for _ in range(3):
        page.wait_for_event("requestfailed")
    expect(page.get_by_role("alert")).to_contain_text("Cut off")
    assert len(sockets) == 1
    page.unroute(f"**{table.path}/me")
    expect(page.locator(".cut")).to_have_count(0)
    table.move("Bob", "roll")
    says(page, "Bob threw")
    assert len(sockets) == 2


@pytest.mark.parametrize("arrives", [False, True])
def test_a_move_whose_request_or_answer_is_lost_is_played_once(device, server, arrives):
    table = Remote(server, "chicago")
    page = sit(device, table)

    def lose(route):
        if arrives:
            route.fetch()
        route.abort()

    page.route("**/moves", lose, times=1)
    with page.expect_response("**/moves"):
        press(page, "Roll")
    prompts(page, "Bob, roll")
    expect(button(page, "Roll")).to_be_enabled()
    assert page.get_by_role("alert").count() == 0
    assert table.state["play"]["length"] == 1


def test_the_screen_stays_lit_while_a_game_runs(device, server):
    table, page = Remote(server), device(None)
    page.add_init_script(
        "window.locks = 0; navigator.wakeLock.request = async () => {"
        " locks++; return { release: () => locks-- }; }"
    )
    page.goto(f"{table.url}#key={table.host}")
    press(page, "Roll")
    says(page, "Ann threw")
    assert page.evaluate("locks") == 1
    table.post("/abandon", table.host)
    prompts(page, "left unfinished")
    assert page.evaluate("locks") == 0


def test_a_table_that_does_not_fit_in_memory_says_so_and_keeps_the_seat(device, server):
    table, cause = Remote(server), "The server is short of memory just now. Try again later"
    page = sit(device, table)
    page.route(f"**{table.path}/me", lambda route: route.fulfill(status=429, json={"error": cause}))
    page.reload()
    expect(page.locator("main")).to_contain_text(cause)
    page.unroute_all()
    press(page, "Try again now")
    prompts(page, "Ann, roll")
