"""A real Chromium against a real server, reached by a name that is not a secure origin."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from jukras.server.settings import PAGE
from tests.support.serving import serving
from tests.support.visitors import INSECURE_HOST, PATIENCE_MS, Visitor

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # The slowest tests go last, so that a fault in the rest shows early.
    items.sort(key=lambda item: Path(__file__).parent in item.path.parents)


def find_chromium(playwright):
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if found := shutil.which(name):
            return found
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False, timeout=300)
    if not own.exists():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("NO BROWSER: the page is untested. Put Chromium on PATH, or run `playwright install`.")
    return own


# One browser a file: while Playwright runs, no other test of this process can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    assert (PAGE / "index.html").exists(), "The page is not built: install the package again."
    with sync_playwright() as playwright:
        flags = [f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of one server, for the tests that need nothing special of it."""
    with serving(tmp_path_factory.mktemp("site")) as server:
        yield server.url


@pytest.fixture
def visit(chromium):
    """Opens an address in a new browser. Any error or foreign request on the way fails the test."""
    visitors = []

    def visit(url, **options):
        visitors.append(Visitor(chromium, url, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
