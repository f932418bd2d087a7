"""Doing things on the page as a person does, and positions to do them in."""

import re

from playwright.sync_api import expect

from pubdice import Match, hint
from pubdice.coach.bots import bot
from pubdice.core.catalogue.finding import find_game
from pubdice.core.records.reader import loads
from tests.server.tables import Remote

LONG_NAMES = [
    f"{first} Featherstonehaugh-Cholmondeley"
    for first in ("Wilhelmin", "Bartholo", "Clementin", "Maximilia", "Persephon", "Alexandra")
]


def button(page, name):
    """The button with this name, on the top sheet if one is open."""
    exact = None if isinstance(name, re.Pattern) else True
    return top(page).get_by_role("button", name=name, exact=exact)


def top(page):
    """The top sheet, or the whole page while there is none."""
    return page.locator("dialog:last-of-type, body:not(:has(dialog))")


def press(page, *names):
    for name in names:
        button(page, name).click()


def close_sheets(page):
    while page.locator("dialog").count():
        press(page, "Close")


def open_menu(page, group):
    """Open the menu, with one of its groups unfolded."""
    press(page, "Menu")
    top(page).locator("summary", has_text=group).click()


def tap_faces(page, *faces):
    press(page, *(f"Face {face}" for face in faces))


def says(page, text):
    """Wait until the latest move is told so."""
    expect(page.locator("main .told")).to_contain_text(text)


def sit(device, table, key=None, **options):
    """A page that holds a key of a table, by default the host's."""
    page = device(f"{table.url}#key={key or table.host}", **options)
    expect(page.locator(".dock")).to_be_visible()
    return page


def played_out(game, names, seed=1, **rules):
    """A whole game, or the first 200 moves of one."""
    players = names[: find_game(game).seats[-1]]
    match = Match(game, players, seed=seed, bots=dict.fromkeys(players, bot("regular")), **rules)
    # The same bot in every seat would sit down as one.
    for seat in range(len(players) if match.game.shares_throws else 0):
        match.seat_bot(seat, bot(f"hold-at-{4 + 4 * seat}"))
    match.play_bots(limit=200 if match.game.out_of_turn else 10_000)
    return match


def table_at(server, match, moves=None, **query):
    """A table whose game is a match, after this many of its moves."""
    match = match.copy()
    if moves is not None:
        match.rewind(moves)
    table = Remote(server, game=None, players=())
    table.upload(match.record(), **query)
    return table


def choose(page, game, real_dice=False, **options):
    """Pick a game's card and set it up, but do not start it yet."""
    press(page, re.compile(f"^{find_game(game).name}"))
    if real_dice:
        top(page).get_by_label("Real dice").check()
    if options:
        top(page).get_by_text("Options and stake").click()
    for name, value in options.items():
        label = re.compile(f"^{name.replace('_', ' ').capitalize()}")
        field = top(page).locator("details").get_by_label(label)
        field.fill(str(value)) if isinstance(value, int) else field.select_option(value)


def state_of(page, server):
    return server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()


def played(table):
    """The first game's moves, each after its seat."""
    frames = table.get("/games/1/steps")["frames"][1:]
    return [f"{frame['step']['seat']} {frame['step']['move']}" for frame in frames]


def hold_first_move(page, sent_to="moves"):
    """Keep the first move on its way, until the function that this returns is called."""
    held = []
    page.route(f"**/{sent_to}", lambda route: held.append(route), times=1)

    def release(**refusal):
        while not held:
            page.wait_for_timeout(10)
        return held[0].fulfill(**refusal) if refusal else held[0].continue_()

    return release


def enter(page, move):
    """Make a move of a dice game with the board's own controls."""
    verb, *numbers = str(move).split()
    if verb == "roll" and numbers:
        tap_faces(page, *numbers)
    elif verb == "shut":
        press(page, *(f"Tile {tile}, open" for tile in numbers), re.compile(r"^Shut \d"))
    elif verb == "bet":
        press(page, re.compile(f"^{numbers[0]} chips?$"), f"Bet {numbers[0]}")
    else:
        press(page, re.compile(rf"^{verb.capitalize()}\b"))


def win_race(page, match):
    """Make the best flips in a puzzle or a second try, and give the game as it ends."""
    while not match.over:
        verb, *words = hint(match).best.split()
        owner = match.players[1 - match.seat if "opponent" in words else match.seat]
        with page.expect_response("**/attempt") as reply:
            press(page, re.compile("^Call 65" if verb == "call" else f"^{owner}'s {words[1]},"))
        match = loads(reply.value.json()["position"]["record"])
        expect(top(page).locator(".told")).to_have_text(match.tell(len(match.history) - 1))
    expect(top(page).locator(".graded h3")).to_have_text("Right")
    return match


def notice(page, text):
    expect(page.locator(".news")).to_contain_text(text)


def prompts(page, text):
    expect(page.locator(".dock")).to_contain_text(text)
