"""Every screen, on a small phone in a language of long words: no English, and nothing cut off.

PUBDICE_WALK_LANGUAGE=de walks in a real language instead, and looks only for what is cut off.
PUBDICE_WALK_PICTURES=FOLDER keeps a picture of each screen.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pubdice import Match
from pubdice.coach.practice.puzzles import puzzles
from pubdice.core.catalogue.finding import built_in_games, make_game
from pubdice.core.records.reader import loads
from tests.browser.leagues import sheet_record
from tests.browser.screens import LAPTOP, PHONE, TELEVISION
from tests.browser.tables import button, played_out, table_at
from tests.browser.walking import NAMES, Walk, proofread, worded_modules
from tests.server.servers import until
from tests.server.tables import Remote

pytestmark = pytest.mark.looks

ZOE, REA, YARA = NAMES[:3]
# Each leg of the walk, and the modules that it must come by.
MODULES = {
    "start": ["main", "host/*", "lib/*", "start/*", "setup/*", "rules/*"],
    "people": [f"table/sheets/{name}" for name in ("people", "person", "seat-link", "next-game")],
    "evening": [f"table/sheets/{name}" for name in ("evening", "old-row", "menu", "keys")],
    "corrections": ["table/sheets/corrections"],
    "learning": [
        "table/*",
        "table/sheets/hint",
        "table/sheets/learning",
        "boards/sums",
        "boards/shared/box-words",
    ],
    "race": ["boards/shared/calculator", "boards/shared/hourglass"],
    "review": ["review/*"],
    "practice": ["practise/*", "progress/*"],
    "plain": [
        "boards/plain",
        "boards/shared/parts",
        "boards/shared/position",
        "boards/shared/dice-picker",
    ],
    "odds": ["odds/*"],
    "sheets": ["scores/*", "boards/scores"],
    "room": ["room/*"],
    "ladder": ["ladder/*", "table/ladder/*"],
    "league": ["league/*", "table/league/*"],
}
BOARDS = {
    "shut-the-box": (
        "shut-the-box",
        [None, "thai", "full-house", {"variant": "pub-night", "out_at": 12}],
    ),
    "race-to-65": ("race-to-65", [None, "contest", {"tiles": 7, "seconds": "none"}]),
    "twenty-one": ("twenty-one", [None]),
    "ship-captain-mate-crew": ("ship", [None, {"variant": "pub", "rounds": 3}]),
    "craps": ("craps", [None]),
    "left-right-center": ("left-right-center", [None, "wild"]),
    "chicago": ("chicago", [None]),
    "pig": ("pig", [None, {"variant": "two-dice", "doubles": "throw-again"}]),
    "greedy-pig": ("greedy-pig", [None, "skunk"]),
}
GAMES_COUNTED = "Object.keys(JSON.parse(localStorage['pubdice.progress'] ?? 0).games ?? 0).length"
TIMID = ("roll 2", "hold", "roll 1") * 7 + ("roll 1", *["roll 6"] * 4, "hold")


@pytest.fixture
def walk(device, made_up_language, request):
    language = os.environ.get("PUBDICE_WALK_LANGUAGE", made_up_language)
    folder = os.environ.get("PUBDICE_WALK_PICTURES")
    pictures = Path(folder, request.node.name) if folder else None
    return Walk(device, language, language == made_up_language, pictures)


def match_after(game, *moves, players=2, **rules):
    match = Match(game, NAMES[:players], **rules)
    for move in moves:
        match.play(move)
    return match


def play(table, *moves):
    for move in moves:
        state = table.state
        table.post("/moves", table.host, move=str(move), seq=state["seq"], player=state["turn"])


def with_hints(table):
    table.call("PATCH", key=table.host, hints=True)
    return table


def test_the_walk_comes_by_every_game_and_every_module_that_has_words():
    assert set(BOARDS) == {game.id for game in built_in_games()}
    patterns = [pattern for leg in MODULES.values() for pattern in leg]
    patterns += [f"boards/{board}" for board, _ in BOARDS.values()]
    assert worded_modules(*patterns) == worded_modules("**/*")


@pytest.mark.parametrize(
    ("spoil", "english", "cut"),
    [
        ("it.append(' now')", [" now"], ""),
        ("it.ariaLabel = 'Go'", ["Go"], ""),
        ("document.title = 'Games'", ["Games"], ""),
        ("it.style = 'width: 3em; white-space: nowrap; overflow: hidden'", [], "leaves button"),
        ("it.style = 'width: 3em; white-space: nowrap'", [], "leaves button"),
        ("it.style = 'width: 4em; overflow-wrap: anywhere'", [], "is broken"),
        ("it.style = 'translate: 0 -3em'", [], "lies on"),
        ("it.style = 'min-width: 30em'", [], "HTML"),
    ],
)
def test_proofreading_finds_what_is_put_in_its_way(device, made_up_language, spoil, english, cut):
    page = device(locale=made_up_language)
    label = page.locator(".sign .primary")
    label.wait_for()
    assert proofread(page) == ([], [])
    label.evaluate(f"(it) => {{ {spoil} }}")
    found, cuts = proofread(page)
    assert found == english
    assert any(cut in each for each in cuts) if cut else not cuts


def test_the_start_page_and_each_games_set_up(walk, server):
    walk.sit(Remote(server, "ship-captain-mate-crew", [*NAMES, "Ωμέγα"]))
    walk.go("/", ".resume")
    walk.look("start page")
    walk.visit("Forget {table}")
    walk.visit("Play with phones")
    for at, game in enumerate(built_in_games()):
        walk.click(".card", at)
        walk.look(f"{game.id} set-up")
        if at == 0:
            walk.visit("A list of names")
        walk.unfold()
        for switch in walk.find(".variants input").all():
            switch.check()
        walk.find("details .field").last.scroll_into_view_if_needed()
        walk.look(f"{game.id} options")
        walk.press("Rules")
        walk.look(f"{game.id} rules")
        walk.page.emulate_media(media="print")
        walk.page.set_viewport_size({"width": 720, "height": 1000})
        walk.look(f"{game.id} on paper")
        walk.page.emulate_media(media="screen")
        walk.page.set_viewport_size(PHONE)
        walk.close()
    walk.end(MODULES["start"])


def test_a_set_up_that_is_refused_and_records(walk):
    walk.go("/", ".cards")
    walk.click(".card", list(BOARDS).index("pig"))
    walk.press(*["Add a player"] * 3)
    for seat, bot in enumerate(("hold-at", "beginner", "random", "regular", "expert")):
        walk.find(".lineup select").nth(seat).select_option(bot)
    walk.find(".lineup select").first.scroll_into_view_if_needed()
    walk.look("bots")
    walk.unfold()
    walk.field("Stake").fill("-1")
    walk.press("Play")
    walk.wait_for("[role=alert]")
    walk.look("a stake out of range")
    walk.close()
    walk.press("Open a record")
    walk.find("select").select_option("dice=real")
    walk.look("open a record")
    record = match_after("pig", "roll 2").record().replace("roll 2", "roll 9")
    file = {"name": "1", "mimeType": "text/plain", "buffer": record.encode()}
    walk.find("[type=file]").set_input_files(file)
    walk.press("Open")
    walk.wait_for("[role=alert]")
    walk.look("a bad record", quoting="roll 9")
    walk.end()


def test_gathering_and_the_people_at_a_table(walk, pub):
    table = Remote(pub, None, NAMES[:2])
    guest = table.join(YARA)
    table.join(NAMES[3], watching=True)
    walk.sit(table)
    walk.look("gathering")
    walk.visit("Add a player")
    walk.press("Choose a game")
    walk.look("choose a game")
    for game in ("craps", "race-to-65"):
        walk.click(".card", list(BOARDS).index(game))
        walk.look(f"seats for {game}")
        walk.press("Close")
    walk.close()
    table.post("/games", table.host, game="left-right-center", stake=25)
    table.call("DELETE", "/people/2", table.host)
    walk.follow(table)
    walk.press("Players and invitation")
    walk.look("people")
    walk.visit("Give {name} the seat back")
    walk.find(".people li").filter(has_text=YARA).get_by_role("button").last.click()
    walk.wait_for("fieldset")
    walk.look("a person")
    walk.visit("Make this player the host")
    walk.visit("Remove from the table")
    walk.visit("Give the seat to a new device")
    walk.close()
    walk.open_menu("This device")
    walk.visit("Move my seat to another browser")
    walk.close()
    table.call("DELETE", f"/people/{guest}", table.host)
    table.call("PATCH", key=table.host, closed=True)
    walk.visit("Players and invitation")
    walk.end(MODULES["people"])


def test_a_guest_joins_watches_and_loses_the_table(walk, server):
    table = Remote(server, None, [ZOE, REA], host=ZOE)
    walk.go(table.url, ".ask")
    walk.look("a newcomer")
    walk.field("Your name").fill(ZOE)
    walk.press("Sit down")
    walk.wait_for("[role=alert]")
    walk.look("a name in use")
    walk.field("Your name").fill(YARA)
    walk.press("Just watch")
    walk.look("watching")
    table.post("/games", table.host, game="pig", stake=1000)
    walk.follow(table)
    walk.press("Sit down")
    walk.look("waiting for the next game")
    walk.visit("Menu")
    walk.visit("Players and invitation", "Change {name}", "Leave the table")

    walk.page.route_web_socket("**/live*", lambda socket: None)
    walk.go(table.url, ".dock")
    walk.page.route(f"**{table.path}**", lambda route: route.abort())
    walk.wait_for(".cut")
    walk.look("cut off")
    walk.page.unroute_all()
    table.call("DELETE", key=table.host, status=204)
    walk.wait_for(".alone")
    walk.look("a deleted table")
    walk.page.route("**/api/games*", lambda route: route.fulfill(status=429, json={"error": "…"}))
    walk.go("/", ".alone")
    walk.look("a busy server")
    walk.end()


def unlike_positions(match):
    """The start, the first position with each kind of choice, and the last before the end."""
    replay, firsts = match.copy(), {}
    while replay.history:
        replay.undo()
        verbs = frozenset(move.verb for move in replay.moves(replay.seat))
        firsts[verbs, bool(replay.history)] = len(replay.history)
    return sorted({*firsts.values(), len(match.history) - 1})


@pytest.mark.parametrize(
    ("game", "variant"), [(game, each) for game, (_, many) in BOARDS.items() for each in many]
)
def test_a_board_from_start_to_end(walk, server, game, variant):
    rules = {"variant": variant} if isinstance(variant, str) else variant or {}
    match = played_out(game, NAMES[: 3 if variant else 6], seed=4, **rules)
    if not match.over:
        match.play("resign")
    table = with_hints(Remote(server, None, ()))
    walk.sit(table)
    for dice in ("virtual", "real") if match.game.has_dice and not variant else ("virtual",):
        for length in unlike_positions(match):
            if table.state["game"]:
                table.post("/abandon", table.host)
                walk.follow(table)
                if length == 0:
                    walk.look("abandoned")
            position = match.copy()
            while len(position.history) > length:
                position.undo()
            table.upload(position.record(), dice=dice)
            walk.follow(table)
            walk.look(f"{dice} dice after {length} moves")
    if variant and match.game.has_dice:
        table.post("/abandon", table.host)
        table.upload(position.record(), dice="real")
    last, seq = match.history[-1], table.state["seq"]
    table.post("/moves", table.host, move=str(last.move), seq=seq, player=match.players[last.seat])
    walk.follow(table)
    walk.look("the end")
    if not variant:
        walk.go(f"{table.url}/screen", ".board, .class-picture", TELEVISION)
        walk.look("the big screen")
    walk.end([f"boards/{BOARDS[game][0]}"])


def test_a_game_without_a_board_of_its_own(walk, server):
    def without_boards(route):
        games = route.fetch().json()["games"]
        route.fulfill(json={"games": [game | {"board": "plain"} for game in games]})

    walk.page.route("**/api/games*", without_boards)
    walk.sit(table_at(server, match_after("shut-the-box", "roll 1 2")))
    walk.look("the plain board")
    walk.sit(table_at(server, match_after("shut-the-box", "roll 1 2", "shut 3", "roll 1 2")))
    walk.look("dice to choose from")
    walk.click(".picking button")
    walk.look("dice half chosen")
    walk.end(MODULES["plain"])


def test_the_evening_and_the_menu(walk, pub):
    table = Remote(pub, "pig", NAMES[:3], dice="real", stake=25, rules={"goal": 2})
    play(table, "roll 6", "hold")
    table.call("DELETE", "/people/2", table.host)
    walk.sit(table)
    table.join(REA)
    walk.wait_for(".news .paper")
    walk.look("a notice")
    walk.visit("Standings and games", "{name} is another person")
    walk.open_menu("This device")
    walk.look("the menu after a game")
    walk.visit("Keyboard keys")
    walk.close()
    walk.open_menu("This table")
    walk.look("the table's settings")
    walk.visit("Delete table")
    walk.close()
    walk.press("Rematch")
    walk.visit("Menu", "Abandon game")
    play(table, "roll 1", "roll 3")
    walk.follow(table)
    walk.visit("Menu", "Moves so far")
    walk.page.set_viewport_size(LAPTOP)
    walk.look("the log of moves")
    walk.go(f"{table.url}/screen", ".board", TELEVISION)
    walk.look("the big screen")
    walk.go(f"{Remote(pub, None, NAMES).url}/screen", ".guests", TELEVISION)
    walk.look("gathering on the big screen")
    walk.end(MODULES["evening"])


def test_corrections(walk, server):
    moves = ("roll 3 5", "shut 8", "roll 3 4", "shut 7")
    walk.sit(table_at(server, match_after("shut-the-box", *moves), dice="real"))
    walk.press("Correct an earlier move")
    walk.look("which move")
    walk.click("button.line", -1)
    walk.look("correct a throw")
    for face in (2, 5):
        walk.click(".faces button", face - 1)
    walk.look("hold the later moves")
    walk.press("Correct and hold them")
    walk.wait_for(".correcting")
    walk.look("held moves")
    walk.visit("Discard entries")
    walk.press("Cancel correction")
    walk.look("cancelled")
    walk.sit(table_at(server, match_after("pig", "roll 4", "roll 5", "hold"), dice="real"))
    walk.press("Correct an earlier move")
    walk.click("button.line", -1)
    walk.click(".faces button")
    walk.look("drop the later moves")
    walk.press("Correct and drop them")
    walk.end(MODULES["corrections"])


def test_score_sheets_and_a_knockout(walk, server):
    walk.go("/", ".cards")
    walk.click(".card", 0)
    walk.find(".either input").last.check()
    walk.press("A list of names")
    walk.find("textarea").fill("\n".join([*NAMES, ZOE]))
    walk.wait_for(".ticks")
    walk.press("Keep")
    walk.look("a list of names")
    walk.visit("Forget the list {list}?")
    walk.press("Seat {count} player")
    walk.field("Knockout").check()
    walk.look("a knockout's set-up")

    table = Remote(server, "shut-the-box", NAMES, dice="scores", rules={"turns": 2})
    play(table, "left none", "12", "7", "absent", "30")
    table.post("/people", status=201, name="Ωμέγα")
    walk.sit(table)
    walk.press("Tap the tiles that are left instead")
    walk.click(".tile", 2)
    walk.look("a score sheet")
    walk.visit("Add a late arrival")
    walk.visit("Finish")
    walk.click(".order button")
    walk.look("a player's entries")

    table = Remote(server, "pig", NAMES, dice="scores", variant="two-dice", knockout="1 of 2")
    play(table, "100", "wiped")
    for key in (table.host, table.keys[ZOE], table.keys[NAMES[4]]):
        walk.sit(table, key)
        walk.look("a knockout")
    walk.go(f"{table.url}/screen", ".bracket", TELEVISION)
    walk.look("a bracket")
    walk.end(MODULES["sheets"])


def test_a_room_that_shares_its_throws(walk, server):
    table = with_hints(Remote(server, "skunk", NAMES[:3], dice="real", rules={"rounds": 1}))
    walk.sit(table, table.keys[ZOE])
    walk.look("before the first throw")
    play(table, "roll 4 5")
    walk.follow(table)
    walk.press("Stay in")
    walk.look("staying in")
    walk.press("Hold {points}")
    walk.look("having held")
    table.post("/holds/close", table.host, seq=table.state["seq"])
    walk.sit(table)
    walk.look("the holds are closed")
    play(table, "roll 1 1")
    walk.follow(table)
    walk.press("Class picture")
    walk.wait_for(".class-picture")
    walk.look("the class picture")
    walk.go(f"{table.url}/screen", ".class-picture", TELEVISION)
    walk.look("the class picture from afar")
    walk.end(MODULES["room"])


def test_a_class_ladder(walk, server):
    walk.sit(table := Remote(server, None, NAMES[:2]))
    walk.open_menu("This table")
    walk.press("Class ladder")
    walk.look("opening a ladder")
    walk.press("Open the ladder", "Enter a strategy")
    walk.field("Whose strategy").fill(YARA)
    walk.find("[type=number]").first.fill("25")
    walk.wait_for("caption")
    walk.look("a strategy in a sentence", quoting=r"hold-at-\d+")
    walk.find("caption").scroll_into_view_if_needed()
    walk.look("its map", quoting=r"hold-at-\d+")
    walk.press("Put it on the ladder")
    walk.wait_for(".rungs .entrant")
    walk.sit(table, table.keys[ZOE])
    walk.press("Send a strategy", "Put it on the ladder")
    walk.look("a pupil's place")
    walk.go(f"{table.url}/screen", ".rungs", TELEVISION)
    walk.look("the ladder from afar")
    walk.sit(table)
    walk.visit("Manage")
    walk.press("Watch two play")
    walk.look("choosing two")
    walk.press("Start the game")
    walk.wait_for(".told")
    walk.look("two play")
    walk.end(MODULES["ladder"])


def test_an_absent_host(walk, server):
    table = Remote(server, "pig", [ZOE, REA])
    walk.sit(table, table.keys[REA])
    expect(button(walk.page, walk.words("Take over as host"))).to_be_visible()
    walk.look("the host is away")
    walk.press("Take over as host")
    walk.look("the new host")
    walk.end()


def test_a_race_between_two_phones(walk, server):
    rules = {"difficulty": "hard", "turn_limit": 100, "opponent_flips": 1}
    table = Remote(server, "race-to-65", [YARA, REA], host=YARA, rules=rules, ready=True)
    walk.sit(table)
    walk.look("before the clock starts")
    walk.open_menu("Hints and learning")
    walk.look("the aids")
    walk.close()
    walk.press("We are ready")
    walk.wait_for(".hourglass.running")
    walk.look("the clock")
    expect(walk.find(".prompt")).to_have_text(walk.words("The game has paused"))
    walk.look("paused")

    table = Remote(server, "race-to-65", [YARA, REA], host=YARA, rules={"opponent_flips": 1})
    table.keys[REA] = table.post("/people/2/place", table.host, place="device")["key"]
    walk.sit(table)
    walk.click(".tile", 0)
    walk.click(".tile", 1)
    walk.wait_for("[role=alert]")
    walk.look("a refusal")
    walk.click(".tile", -1)
    walk.wait_for(".aside")
    walk.look("the other is away")
    with table.socket(table.keys[REA]):
        table.move(REA, "flip own 5 down")
        table.post("/undo", table.keys[REA], seq=table.state["seq"])
        expect(walk.find(".aside button")).to_have_count(2)
        walk.look("asked to undo")
        walk.press("Refuse")
        table.move(REA, "draw")
        walk.follow(table)
        walk.look("a draw is offered")
        walk.visit("Draw or resign: {name}")

    flips = [f"flip own {tile} {way}" for way in ("down", "up") * 3 for tile in (1, 2, 1, 2)]
    walk.sit(table_at(server, match_after("race-to-65", *flips)))
    walk.look("a stalemate")
    walk.visit("Rematch as a contest")
    walk.press("Calculator and notepad: {name}")
    walk.look("the calculator")
    walk.end(MODULES["race"])


def test_hints_the_tutor_and_sums(walk, server):
    walk.sit(with_hints(table_at(server, match_after("pig", "roll 2", goal=20), dice="real")))
    walk.press("Hint")
    walk.wait_for(".hint")
    walk.look("a hint")
    walk.field("Tutor for {name}").check()
    walk.close()
    walk.look("choose before you throw")
    walk.visit("Hold {points}", "See why")

    table = with_hints(table_at(server, match_after("shut-the-box", "roll 6 5"), dice="real"))
    walk.sit(table)
    walk.open_menu("Hints and learning")
    walk.field("{name} is learning sums").check()
    walk.field("Tutor for {name}").uncheck()
    walk.look("the learners' switches")
    walk.close()
    walk.look("add the dice")
    for tile in "98":
        walk.page.keyboard.type(f"{tile}s")
        walk.wait_for(".sums-help")
        walk.look("a wrong sum")
    walk.end(MODULES["learning"])


def test_a_wilds_take_is_told_by_the_players_name(walk, server):
    def look_at_the_names(screen):
        walk.look(screen)
        assert not re.search(by_number, walk.find(".sheet-body").inner_text())

    by_number = walk.words("take {numbers}").pattern.strip("^$").replace(".+", r"\d")
    throws = ("roll 5 5 1", "roll 4 3 5", "roll 4 2 1", "roll 6 3 3")
    match = match_after("left-right-center", *throws, players=3, wild=True)
    walk.sit(with_hints(table_at(server, match, dice="real")))
    walk.press("Hint")
    walk.wait_for(".hint")
    look_at_the_names("a hint")
    expect(walk.find(".note")).to_contain_text(REA)
    walk.field("Tutor for {name}").check()
    walk.close()
    walk.click(".take", -1)
    look_at_the_names("the tutor")
    walk.press("Play it anyway", "Use letters")
    walk.look("lettered dice")
    walk.press("Correct an earlier move")
    walk.click("button.line")
    walk.look("correct a take")
    walk.close()
    walk.press("Menu", "Moves so far")
    walk.wait_for(".verdicts")
    walk.click("button.line")
    look_at_the_names("a mistake")
    walk.press("Try again")
    walk.click(".take", -1)
    walk.wait_for(".graded")
    look_at_the_names("a second try")
    walk.end()


def test_a_review_and_a_second_try(walk, server):
    walk.sit(table_at(server, match_after("pig", *TIMID, goal=20)))
    walk.press("Review")
    walk.wait_for(".verdicts")
    walk.unfold()
    walk.look("a review")
    walk.find(".split").scroll_into_view_if_needed()
    walk.look("luck against skill")
    walk.click("button.line")
    walk.look("a mistake")
    walk.visit("Try again", "Hold {points}")

    alone = match_after("shut-the-box", "roll 4 5", "shut 2 3 4", "roll 1 1", players=1)
    walk.sit(table_at(server, alone))
    walk.press("Review")
    walk.wait_for(".verdicts")
    walk.find(".split").scroll_into_view_if_needed()
    walk.look("a lone player's review")

    found = puzzles(make_game("race-to-65", {}), 2, 9, 1)
    won = next(loads(puzzle.record) for puzzle in found if puzzle.task.startswith("Win"))
    race = match_after("race-to-65", *(step.move for step in won.history))
    walk.sit(with_hints(table_at(server, race)))
    walk.press("Hint")
    walk.wait_for(".hint")
    walk.look("a hint with a line")
    walk.visit("See it move by move", "One move on")
    walk.end(MODULES["review"])


def test_the_days_puzzle_in_each_of_its_games(walk, server):
    for day in range(1, 5):
        walk.page.clock.set_fixed_time(f"2026-06-0{day}T12:00:00")
        walk.go("/", ".cards")
        walk.press("Practise", "Solve today’s puzzle")
        walk.wait_for(".task")
        walk.look(f"the puzzle of day {day}")
    walk.end()


def test_practice_and_progress(walk, server):
    walk.go("/", ".cards")
    walk.visit("Practise")
    table = Remote(server, "pig", NAMES[:2], dice="real", rules={"goal": 20})
    walk.sit(table)
    for game in range(3):
        if game:
            table.post("/games", table.host, seats=[1, 2])
        play(table, *TIMID)
        until(lambda game=game: walk.page.evaluate(GAMES_COUNTED) > game)
    walk.go("/", ".cards")
    walk.press("Practise")
    walk.find(".practice").last.locator("select").select_option(ZOE)
    walk.look("your own games")
    walk.visit("Mend {count} mistake", "Hold {points}")
    walk.press("Progress")
    walk.wait_for(".headlines")
    walk.unfold()
    walk.look("progress")
    walk.visit("Erase this")
    walk.press("Close")
    walk.unfold()
    walk.find(".run select").select_option("pig")
    walk.unfold()
    walk.field("Goal").fill("20")
    walk.look("a run's rules")
    walk.press("Start")
    walk.wait_for(".task")
    walk.unfold()
    walk.look("a puzzle")
    walk.visit("Roll", "Next", "Roll", "Finish")
    walk.go("/?puzzle=craps&players=2&seed=1", "[role=alert]")
    walk.look("a game without puzzles")
    walk.go("/?puzzle=shut-the-box&players=2&seed=1", ".task")
    walk.look("a puzzle from a link")
    walk.end(MODULES["practice"])


@pytest.mark.parametrize("question", ["craps&rule=rounds%3D1&bot=regular", "twenty-one"])
def test_the_odds_page(walk, question):
    walk.go(f"/odds?game={question}", ".chances table")
    walk.unfold()
    walk.look("the exact chances")
    walk.click(".runs button")
    walk.wait_for(".band")
    walk.look("a run")
    walk.field("Seed").fill("½")
    walk.click(".runs button")
    walk.look("a bad seed")
    walk.go("/odds?game=none", "[role=alert]")
    walk.look("a bad link")
    walk.end(MODULES["odds"])


def test_a_league_at_its_table_and_on_the_wall(walk, server):
    table = Remote(server, game=None, players=NAMES[:3])
    walk.sit(table)
    walk.open_menu("This table")
    walk.press("Start a league")
    walk.field("The league’s name").fill(YARA)
    walk.field("Games that count").fill("1")
    walk.look("starting a league")
    walk.press("Start the league")
    walk.look("the host's link")
    for scores in ({ZOE: 3, REA: 9, YARA: "absent"}, {ZOE: 12, YARA: 0}, {REA: 1, YARA: 2}):
        table.upload(sheet_record(scores), count=True)
    table.call("PATCH", "/league/games/3", table.host, mark="friendly")
    table.post("/league/claims", status=201, person=3)
    walk.sit(table)
    walk.look("a claim")
    walk.press("League")
    walk.unfold()
    walk.look("the chalkboard")
    walk.visit("Link for the wall")
    for tool in ("Count a game from elsewhere", "Merge two rows", "Start a new season"):
        walk.visit("Manage the league", tool)
    walk.click(".night .line", 2)
    walk.look("a game's results")
    walk.visit("Add somebody who was forgotten")
    walk.visit("Correct {name}’s entries")
    walk.close()
    walk.open_menu("This table")
    walk.visit("Delete table")

    walk.page.evaluate("localStorage.clear()")
    walk.go(table.url, ".dock")
    walk.visit("That’s me")
    walk.go(f"/league/{table.state['league']['id']}", ".league")
    walk.look("the wall")
    walk.click(".entrant button")
    walk.look("a player's games")
    walk.end(MODULES["league"])
