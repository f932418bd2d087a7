"""A phone in flight mode: what it keeps, what it says, and how it is updated."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pubdice
from pubdice.core.catalogue.finding import built_in_games
from pubdice.solve.registry import solved
from tests.browser.screens import assert_accessible
from tests.browser.tables import button, choose, played_out, press, says, tap_faces, top
from tests.pocket.phones import READY, pack, request, state_in
from tests.server.servers import until

pytestmark = pytest.mark.slow


def start_pig(page, *faces):
    choose(page, "pig", real_dice=True)
    page.get_by_label("Player 1", exact=True).fill("Ann")
    press(page, "Play")
    throw(page, *faces)


def throw(page, *faces):
    for face in faces:
        tap_faces(page, face)
        says(page, f"Ann threw {face}")


def workers(page):
    return sorted(Path(worker.url).stem for worker in page.workers)


def settled(page, route, **how):
    """An answer of the coach, once it has one."""
    while (answer := request(page, route, **how)["answer"]).get("waiting"):
        pass
    return answer


def test_it_is_loaded_once_and_then_plays_with_no_host(phone, host):
    page = phone.open(host.url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text(READY)).to_be_visible()
    assert_accessible(page)
    assert sum(name.endswith(".wasm") for name in host.asked) == 1
    phone.close()
    host.stop()

    page = phone.open(host.url)
    expect(page.get_by_text(READY)).to_be_visible()
    choose(page, "pig", goal=30)
    page.get_by_label("Who plays as Player 2").select_option("regular")
    press(page, "Play")
    expect(button(page, "Hint")).to_be_visible()
    press(page, "Menu")
    expect(button(page, "Abandon game")).to_be_visible()
    expect(top(page)).not_to_contain_text(re.compile("Big screen|Odds|another browser|Close the"))
    page.evaluate("window.sameDocument = true")
    page.go_back()
    press(page, "Roll")
    assert page.evaluate("window.sameDocument")
    says(page, "Player 1 threw")
    assert workers(page) == ["referee"]
    press(page, "Hint")
    expect(top(page)).to_contain_text("wins")
    assert workers(page) == ["coach", "referee"]


def test_killing_the_browser_loses_no_move(phone, host):
    page = phone.install(host.url)
    start_pig(page, 5, 6, 4)
    address = page.url
    phone.kill()
    host.stop()
    page = phone.open(address)
    throw(page, 2)
    says(page, "17 at stake")

    # The board is drawn from what was kept, though Python never starts.
    page.context.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
    says(phone.open(address), "17 at stake")


_AS_AN_OLDER_BUILD_KEPT_IT = """async (table) => {
    const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
    const database = await done(indexedDB.open("pubdice-pocket"));
    const shown = database.transaction("shown", "readwrite").objectStore("shown");
    const { version, text } = await done(shown.get(table));
    const added = ["rounded", "switched_off", "has_score", "sums"];
    const without = (key, value) => (added.includes(key) ? undefined : value);
    const older = JSON.stringify(JSON.parse(text), without);
    await done(shown.put({ version: version.replace(/app-\\w+/, "app-0"), text: older }, table));
}"""


def test_a_state_that_another_build_kept_is_not_drawn_and_the_log_is_read(phone, host):
    page = phone.install(host.url)
    start_pig(page, 5)
    address, table = page.url, state_in(page)["id"]
    page.goto(host.url)
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
    page.reload()
    page.evaluate(_AS_AN_OLDER_BUILD_KEPT_IT, table)
    page.goto(address)
    expect(page.get_by_text("The referee is on the way")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)
    throw(page := phone.open(address), 6)
    says(page, "11 at stake")


def test_the_coach_gives_a_computers_values_and_keeps_its_solutions(phone, host):
    page = phone.install(host.url)
    crowded = ("shut-the-box", "twenty-one", "ship-captain-mate-crew")
    settings = [*((kind.id, 2) for kind in built_in_games()), *((game, 6) for game in crowded)]
    for game, players in settings:
        match = played_out(game, [f"P{seat}" for seat in range(players)])
        opened = request(page, "tables", body={})["answer"]
        table, key = f"tables/{opened['id']}", opened["host_key"]
        request(page, table, method="PATCH", key=key, body={"hints": True})
        request(page, f"{table}/record?watch=true", match.record(), key=key)
        review, expected = settled(page, f"{table}/games/1/review"), pubdice.review(match)
        assert review["exact"]
        for name, values in expected.graph.values.items():
            assert review["graph"]["values"][name] == pytest.approx(values, abs=1e-12)

    # An expert's move in Race to 65 hashes positions, which overflows WebAssembly's integers.
    body = {"game": "race-to-65", "players": ["Ann", "Bob"], "bots": {"Ann": "expert"}}
    race = request(page, "tables", body=body)["answer"]["id"]
    phone.close()
    page = phone.open(f"{host.url}?table={race}")
    expect(page.locator(".log li")).to_have_count(2)
    kept = page.evaluate(_SOLUTIONS)
    assert sum("/pig." in name for name in kept) == 1
    assert solved(match.game, 6).exact and len(kept) >= 8


_SOLUTIONS = """async () => {
    const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
    const database = await done(indexedDB.open("/pubdice-solutions"));
    return done(database.transaction("FILE_DATA").objectStore("FILE_DATA").getAllKeys());
}"""


def test_two_tabs_play_one_game_and_a_backup_brings_it_to_another_phone(phone, host, tmp_path):
    one = phone.install(host.url)
    start_pig(one, 5)
    other = phone.open(one.url)
    throw(other, 6)
    says(one, "11 at stake")
    throw(one, 2)
    says(other, "13 at stake")
    press(one, "Standings and games")
    with one.expect_download() as download:
        one.get_by_role("link", name="Download the results").click()
    assert "Ann" in download.value.path().read_text(encoding="utf-8")
    assert one.url == other.url

    one.goto(host.url)
    expect(one.get_by_text("the browser may clear them")).to_be_visible()
    with one.expect_download() as download:
        press(one, "Back up")
    download.value.save_as(file := tmp_path / "backup.json")
    press(one, re.compile("^Delete Pig"), "Delete it")
    expect(other.get_by_role("heading", name="There is no such table")).to_be_visible()
    one.evaluate("localStorage.clear()")

    press(one, "Restore")
    one.get_by_label("The backup").set_input_files(__file__)
    press(one, "Restore")
    expect(one.get_by_role("alert")).to_contain_text("not a backup")
    one.get_by_label("The backup").set_input_files(file)
    press(one, "Restore")
    one.get_by_role("link", name="Resume").click()
    throw(one, 4)
    says(one, "17 at stake")


def test_a_full_device_says_so_and_shows_no_move_that_it_lost(phone, host):
    page = phone.install(host.url)
    start_pig(page, 5)
    # A quota cannot be lowered at once, since Chromium remembers how much room it had.
    page.workers[0].evaluate(_FILL_UP)
    tap_faces(page, 6)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    says(page, "Ann threw 5")
    page.workers[0].evaluate("self.isFull = false")
    throw(page, 4)
    assert state_in(page)["play"]["length"] == 2


_FILL_UP = """() => {
    const { add } = IDBObjectStore.prototype;
    self.isFull = true;
    IDBObjectStore.prototype.add = function (...args) {
        if (self.isFull) throw new DOMException("", "QuotaExceededError");
        return add.apply(this, args);
    };
}"""


def test_a_browser_that_lacks_something_is_told_so(phone, host, tmp_path):
    page = phone.open("about:blank")
    page.add_init_script("delete window.indexedDB; delete Navigator.prototype.serviceWorker")
    page.goto(host.url)
    expect(page.get_by_text("only while you are online")).to_be_visible()
    expect(page.get_by_text("keep nothing")).to_be_visible()
    request(page, "practice/progress", body={"player": "Ann", "tallies": []})
    page.workers[0].evaluate("delete WorkerGlobalScope.prototype.indexedDB")
    start_pig(page, 5)
    page.goto(host.url)
    expect(page.get_by_text("keep nothing")).to_be_visible()
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)

    host.folder = shutil.copytree(host.folder, tmp_path / "unreadable")
    next(host.folder.glob("*/*.wasm")).write_bytes(b"of a kind that this browser does not know")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not start the referee")

    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.get_by_role("main")).to_contain_text("lacks what it needs: WebAssembly")


@pytest.fixture(scope="module")
def next_version(packed, tmp_path_factory):
    """The folder packed anew, from a source whose Python and page both have another word."""
    folder, source = tmp_path_factory.mktemp("next") / "site", tmp_path_factory.mktemp("source")
    package = shutil.copytree(Path(pubdice.__file__).parent, source / "pubdice")
    for name, old, new in (
        ("games/pig/rules.py", "at stake", "at risk"),
        ("pocket/web/host/panels.js", "On this device", "On this phone"),
    ):
        text = (package / name).read_text(encoding="utf-8")
        assert old in text
        (package / name).write_text(text.replace(old, new), encoding="utf-8")
    return pack(shutil.copytree(packed, folder), PYTHONPATH=str(source))


def test_an_update_comes_whole_or_not_at_all(phone, host, next_version, tmp_path):
    page = phone.install(host.url)
    start_pig(page, 5)
    address = page.url

    host.folder = shutil.copytree(next_version, tmp_path / "broken")
    next(host.folder.glob("pubdice-*.zip")).write_bytes(b"cut short")
    page.goto(host.url)
    expect(page.get_by_text("An update did not download whole")).to_be_visible()
    phone.close()

    host.folder, host.asked[:] = next_version, []
    page = phone.open(host.url)
    expect(page.get_by_text("An update is ready")).to_be_visible()
    assert not [name for name in host.asked if name.startswith(("pyodide", "numpy", "stdlib"))]
    other = phone.open(address)
    throw(other, 6)
    says(other, "11 at stake")
    expect(page.get_by_role("heading", name="On this device")).to_be_visible()
    phone.close()

    host.stop()
    page = phone.open(host.url)
    expect(page.get_by_role("heading", name="On this phone")).to_be_visible()
    page.get_by_role("link", name="Resume").click()
    throw(page, 2)
    says(page, "13 at risk")
    listed = (next_version / "service-worker.js").read_text(encoding="utf-8")
    kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    until(lambda: page.evaluate(kept) == len(set(re.findall(r'"sha256": "(\w+)"', listed))))
