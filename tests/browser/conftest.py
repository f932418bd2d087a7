"""A real browser and a real server. Every page fails its test on a script error."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import installed_chromium
from tests.browser.screens import PHONE, PLAIN_HOST
from tests.server.servers import free_port, serving

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
# These play the games and keep their score. The others would double the time of an ordinary run.
ALWAYS = {"test_games", "test_plugin_board", "test_real_dice"}
LAG_MS = int(os.environ.get("PUBDICE_TEST_LAG", "0"))
_LAG = Path(__file__).with_name("lag.js")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent == Path(__file__).parent and item.path.stem not in ALWAYS:
            item.add_marker(pytest.mark.slow)


# Playwright keeps an event loop in this thread, so it must stop before other folders' tests run.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = installed_chromium()
        if not path and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        flags = [
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
        ]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def server(tmp_path_factory, made_up_language):
    with serving(tmp_path_factory.mktemp("server"), time_scale=0.1) as running:
        yield running


@pytest.fixture
def pub(tmp_path):
    """A server that phones can reach, under a name that gets no secure context."""
    port = str(free_port())
    address = f"http://{PLAIN_HOST}:{port}"
    with serving(tmp_path, "--port", port, "--url", address, time_scale=0.05) as server:
        server.address = address
        yield server


def _delay_files(page):
    """The parts of the page that come on demand are imported, which no script can hold up."""
    unlimited = {"downloadThroughput": -1, "uploadThroughput": -1, "offline": False}
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"latency": LAG_MS, **unlimited})


@pytest.fixture
def device(browser, server):
    """Opens a page in a browser context of its own, as another person's device would."""
    contexts, faults = [], []

    def note_fault(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url="/", size=PHONE, **options):
        settings = {"viewport": size, "reduced_motion": "reduce", "has_touch": size == PHONE}
        context = browser.new_context(base_url=server.url, **{**settings, **options})
        context.set_default_timeout(PATIENCE_MS)
        if LAG_MS:
            context.add_init_script(f"{_LAG.read_text(encoding='utf-8')} lag({LAG_MS});")
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", note_fault)
        contexts.append(context)
        page = context.new_page()
        if LAG_MS:
            _delay_files(page)
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
