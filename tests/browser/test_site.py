"""`jukras site` in a browser. Python's first start there is slow, so most of these share one browser."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from jukras.local import log
from jukras.server.settings import PAGE
from jukras.site import packages, runtime
from jukras.site.files import site_files
from jukras.site.folder import write
from tests.support import local_play
from tests.support.audits import faults
from tests.support.cli import jukras_cli
from tests.support.serving import serving, wait_for
from tests.support.static_host import hosting
from tests.support.visitors import MATCH_END, MOVE, PATIENCE_MS, PHONE, SIDEWAYS, Visitor, viewport

PATH = "some/other path"
FIRST_VISIT_BYTES = 12_000_000
QUICK = {"variant": "two-handed", "level": "club"}
# The deal does not wait for the page's share of the shuffle, which is random.
SEEDED = """
import random, secrets
from jukras.table import decisions
chance, decisions.SHARE_SECONDS = random.Random({seed!r}), 0
secrets.token_hex = lambda size: chance.randbytes(size).hex()
"""
RUN = "program => python.runPython(program)"
VERSION = "() => JSON.parse(document.querySelector('meta[name=jukras-site]').content).version"
STORED = """() => new Promise(done => indexedDB.open("jukras").onsuccess = ({target}) =>
  target.result.transaction("tables").objectStore("tables").get(location.hash.split("/").at(-1))
    .onsuccess = ({target}) => done(target.result))"""


class Phone:
    """A browser's profile, which outlives its tabs."""

    def __init__(self, chromium):
        self.context = chromium.new_context(viewport=viewport(SIDEWAYS), locale="en-GB")
        self.context.set_default_timeout(2 * PATIENCE_MS)
        self.tabs = []

    def open(self, url, **options):
        self.tabs.append(Visitor(self.context, url, **{"secure": True, "settings": QUICK, **options}))
        return self.tabs[-1]

    def close_tabs(self):
        found = [fault for tab in self.tabs for fault in tab.faults]
        while self.tabs:
            self.tabs.pop().page.close()
        assert found == []


def ready(player):
    player.wait("main")("[data-readiness] progress").wait_for(state="detached")
    assert player("[data-readiness=failed]").count() == 0, [
        each.text for each in player.page.console_messages()
    ]
    return player


def deal(player):
    """Play now, on cards that follow from the test's name, up to the player's first decision."""
    seed = os.environ["PYTEST_CURRENT_TEST"].partition("::")[2]
    in_worker(player, RUN, SEEDED.format(seed=seed))
    return player.do("play-now").wait(MOVE)


def in_worker(player, function, argument=None):
    (worker,) = ready(player).page.workers
    return worker.evaluate(function, argument)


def without_python(page):
    """For a tab that plays nothing, and need not start it."""
    page.add_init_script(
        "window.Worker = class { postMessage() { this.onmessage({data: {stage: 'ready'}}); } }"
    )


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    assert jukras_cli("site", root / PATH).code == 0
    with hosting(root) as host:
        host.site, host.folder = f"{host.url}/{PATH}/", root / PATH
        yield host


@pytest.fixture(scope="module")
def first_visit(chromium, host):
    """A phone that has been to the site once, and what it saw while the runtime was held back."""
    phone = Phone(chromium)
    host.runtime_gate.clear()
    player = (
        phone.open(host.site, size=PHONE, faces=True).wait("[name=level]").wait("[data-readiness] progress")
    )
    early = {"faults": faults(player, [PHONE]), "levels": player("[name=level] option").all_inner_texts()}
    player.page.evaluate("""() => new MutationObserver(() => {
        (window.shares ??= []).push(document.querySelector("[data-readiness=fetching] progress")?.value);
    }).observe(document.body, {subtree: true, attributes: true, childList: true})""")
    host.runtime_gate.set()
    ready(player).wait("[data-remark=installed]")
    early |= {"shares": player.page.evaluate("shares"), "sent": list(host.sent)}
    phone.close_tabs()
    yield phone, early
    phone.context.close()


@pytest.fixture
def phone(first_visit, host):
    """That phone, with no network and no settings."""
    phone, _ = first_visit
    host.down = True
    yield phone
    phone.tabs[-1].page.evaluate("localStorage.clear()")
    phone.close_tabs()


@pytest.fixture
def new_phone(chromium):
    phone = Phone(chromium)
    yield phone
    phone.close_tabs()
    phone.context.close()


def test_a_first_visit_shows_the_home_screen_at_once_then_progress_and_takes_under_12_mb(first_visit):
    _, early = first_visit
    assert early["faults"] == [] and early["levels"] == ["Novice", "Club player", "Strong"]
    assert any(share and 0 < share < 1 for share in early["shares"])
    assert sum("/runtime/" in path for path, _ in early["sent"]) == 3
    print(f"first visit: {(sent := sum(size for _, size in early['sent']))} bytes")
    assert sent <= FIRST_VISIT_BYTES


def test_offline_a_match_has_hints_and_undo_outlives_its_tab_and_gives_its_record(phone, host, tmp_path):
    player = phone.open(host.site, size=PHONE).do("house-rules")
    deal(player.set_rules(game_points=1, rubber_target=1, no_trump=True)).do("hint")
    expect(player("[data-hint] [data-reason]")).to_contain_text(re.compile(r"\w+ \w+"))
    hand, moves, hinted = player.hand, player.moves, player("[data-hint]").get_attribute("data-hint")
    assert hinted in moves and player.axe_violations() == []
    player.do("close-hint").move(moves[-1]).do("undo").wait("[data-action=undo]:disabled").wait(MOVE)
    assert (player.hand, player.moves) == (hand, moves)
    phone.close_tabs()

    player = phone.open(host.site, size=PHONE).wait("[data-matches=unfinished]").do("play-now").wait(MOVE)
    assert (player.hand, player.moves) == (hand, moves)
    assert player.play_until(MATCH_END)("[data-action=review]").count() == 0
    with player.page.expect_download() as download:
        player.do("record")
    download.value.save_as(record := tmp_path / download.value.suggested_filename)
    assert json.loads(record.read_text("utf-8"))["rules"]["no_trump"]
    assert jukras_cli("review", record, "--json").code == jukras_cli("verify", record).code == 0
    player(".result-actions a").last.click()
    assert faults(player.wait("[data-matches=past]"), [PHONE]) == []


def test_with_no_network_the_lesson_the_rules_and_the_puzzles_open_and_nothing_else_is_offered(phone, host):
    player = phone.open(host.site, faces=True).wait("[name=level]")
    actions = player("main [data-action]").evaluate_all("all => all.map(each => each.dataset.action)")
    assert actions == ["play-now", "house-rules", "puzzles", "rules", "tutor"]
    player.do("tutor", "continue").wait("[data-topic]")
    player("[data-hand] img").first.evaluate("face => face.decode()")
    assert player.do("home", "rules").wait(".guide").link.endswith("/#/rules")
    player.page.go_back()
    player.do("language", "puzzles", "theme-discard")(MOVE).first.click()
    expect(player.wait("[data-verdict]")("[data-priced]")).to_have_count(6)
    player.page.goto(f"{host.site}#/daily")
    expect(player("h1")).to_have_text("Tokio puslapio nėra")
    devtools = phone.context.new_cdp_session(player.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == player.link.partition("#")[0]
    assert all((host.folder / icon["src"]).is_file() for icon in json.loads(manifest["data"])["icons"])


def test_why_a_card_may_not_be_played_can_be_read_in_the_dark(phone, host):
    player = deal(phone.open(host.site, color_scheme="dark")).play_until("[data-hand] .illegal")
    player("[data-hand] .illegal").first.click()
    expect(player(".remark")).to_have_css("color", "rgb(238, 240, 232)")


def test_whole_matches_from_one_seed_have_the_same_moves_in_the_browser_and_in_cpython(phone, host):
    program = Path(local_play.__file__).read_text("utf-8") + "\njson.dumps(whole_matches(18))"
    in_the_browser = json.loads(in_worker(phone.open(host.site), RUN, program))
    assert in_the_browser == local_play.whole_matches(18)
    assert sum(event.kind == "move" for text in in_the_browser for event in log.read(text)) > 300


def test_with_storage_full_the_game_goes_on_and_says_so_and_a_tab_that_is_behind_overwrites_nothing(
    phone, host
):
    player = deal(phone.open(host.site))
    behind = phone.open(player.link).wait(MOVE)
    before = player.page.evaluate(STORED)
    # A browser that is out of room aborts the transaction.
    in_worker(
        player,
        """() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
    }""",
    )
    player.move(player.moves[-1])
    expect(player("[data-announcements]")).to_contain_text("not being saved")
    player.play_until("[data-result=deal]").do("menu").wait("[data-remark=not-saved]").press("Escape")
    assert player.page.evaluate(STORED) == before
    in_worker(player, "() => { IDBObjectStore.prototype.put = put; }")
    player.do("continue").wait(MOVE)
    assert '"scored"' in (stored := player.page.evaluate(STORED))

    behind.move(behind.moves[-1])
    wait_for(lambda: behind.hand == player.hand)
    assert behind.page.evaluate(STORED) == stored


def test_a_new_version_takes_over_after_the_match_and_not_in_it_and_has_the_old_ones_matches(
    phone, host, monkeypatch
):
    player = deal(
        phone.open(host.site, settings=QUICK | {"rules": {"game_points": 1, "rubber_target": None}})
    )
    old = player.page.evaluate(VERSION)
    resting = phone.open(host.site, before=without_python).wait("[data-remark=installed]")
    archives = {path.name.partition("-")[0]: path.read_bytes() for path in host.folder.glob("runtime/*")}
    monkeypatch.setattr(runtime, "archives", lambda _: archives)
    write(site_files(PAGE, packages.fetched(), "https://cards.example"), host.folder)
    host.down, host.sent[:] = False, []
    resting.page.evaluate("navigator.serviceWorker.ready.then(registration => registration.update())")
    wait_for(lambda: resting.page.evaluate("navigator.locks.query().then(locks => locks.pending.length)"))
    assert sorted(Path(path).name for path, _ in host.sent if "service-worker" not in path) == ["index.html"]
    assert [tab.page.evaluate(VERSION) for tab in (player, resting)] == [old, old]

    player.play_until("[data-result=deal]")
    while player("[data-action=continue]").inner_text().strip() == "Next deal":
        player.do("continue").wait(MOVE).play_until("[data-result=deal]")
    with player.page.expect_navigation():
        player.do("continue")
    assert player.wait(MATCH_END).page.evaluate(VERSION) != old
    expect(resting("[data-action=play-with-friends]")).to_have_attribute("href", "https://cards.example/new")


def test_a_runtime_that_does_not_come_is_told_of(new_phone, host):
    host.down = False
    new_phone.context.route("**/runtime/*", lambda route: route.abort())
    player = new_phone.open(host.site, size=PHONE)
    expect(player("[data-readiness] [role=alert]")).to_contain_text("could not be loaded")
    assert faults(player, [PHONE]) == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), "--offline") as server:
        yield server


def test_a_servers_site_plays_with_no_secure_origin_and_storage_barred_and_says_so(new_phone, server):
    player = new_phone.open(f"{server.url}/offline", secure=False)
    in_worker(player, "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; }")
    deal(player).do("menu").wait("[data-remark=not-saved]")
    player.do("home").wait("[data-matches=unfinished]").wait("[data-remark=not-saved]")


@pytest.mark.parametrize("asking", ["by the button", "by installing the page"])
def test_a_server_sends_it_only_when_asked_and_then_has_a_game_in_place_of_an_error(
    new_phone, server, asking
):
    asked = []
    new_phone.context.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
    player = new_phone.open(server.url, before=without_python).wait("[data-action=offline]")
    manifest = new_phone.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == f"{server.url}/"
    assert {path for path in asked if "offline" in path} <= {"/offline/manifest.webmanifest"}
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    if asking == "by the button":
        player.do("offline").wait("[data-remark=installed]")
    else:
        player.page.evaluate("dispatchEvent(new Event('appinstalled'))")
        wait_for(lambda: player.page.evaluate("navigator.serviceWorker.controller !== null"))
    player.do("play-with-friends").wait("[data-action=create]")
    new_phone.context.set_offline(True)
    player.do("play-bots").wait("[data-remark=no-server]")
    player.page.goto(f"{server.url}/daily")
    expect(player("[data-action=to-server]")).to_have_attribute("href", "/daily")
    assert player.wait("[name=level]").axe_violations() == []
