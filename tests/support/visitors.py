"""A person at a real browser, and tables where the cards and the bots are scripted."""

import json
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT

from tests.support.serving import serving_in_thread
from tests.support.stacking import stack_the_pack

PATIENCE_MS = 45_000
INSECURE_HOST = "jukras.test"
PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 800)

MOVE = "button[data-move]:enabled"
CONTINUE = "[data-action=continue]:enabled"
# With no pauses, a deal that is thrown in, or played alone by a bot, is over at once.
DEALT = ".board [data-card], [data-result]"
DEAL_END, MATCH_END = "[data-result=deal]", "[data-result=match]"

# Only the violations cross to Python: the list of all that passed takes longer than the check itself.
_AXE = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
  .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 120)}`))"""

# What is too small to tap, is cut off by the screen's edge, or makes the page scroll during play.
_MISFITS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document, faults = [];
  const playing = scope.querySelector(".board"), root = document.documentElement;
  const fault = (found, what, part) => found && faults.push(`${what}: ${part.outerHTML.slice(0, 90)}`);
  fault(root.scrollWidth > innerWidth || (playing && root.scrollHeight > innerHeight), "it scrolls", root);
  for (const part of scope.querySelectorAll("button, a, input, select, summary, .plate, .prompt, .result")) {
    if (!part.checkVisibility()) continue;
    const {left, right, top, bottom, width, height} = part.getBoundingClientRect();
    const past = Math.max(-left, right - innerWidth, ...playing ? [-top, bottom - innerHeight] : []);
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    fault(!part.matches(".plate, .prompt") && Math.min(width, height) < 43.5, "small", part);
    fault(past > 0.5, "off the screen", part);
    fault(part.matches(".result") && part.scrollHeight > part.clientHeight + 1, "it scrolls", part);
    fault(part.matches(".prompt") && part.scrollWidth > part.clientWidth + 1, "it spills", part);
    fault(part.matches("[data-move]") && !part.contains(hit), "covered", part);
  }
  return faults;
}"""

_OVERLAPS = """selectors => {
  const [ones, others] = selectors.map(selector => [...document.querySelectorAll(selector)]);
  if (!ones.length || !others.length) throw new Error(`nothing to measure: ${selectors}`);
  return ones.flatMap(one => others.flatMap(other => {
    const a = one.getBoundingClientRect(), b = other.getBoundingClientRect();
    const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const high = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return one !== other && wide > 1 && high > 1 ? [`${one.className} / ${other.className}`] : [];
  }));
}"""

_PLAIN_DRAWING = """
  window.Image = class {};
  const plain = new CSSStyleSheet();
  plain.replaceSync(`* { box-shadow: none !important }
    .felt, .card.back { background: #155a3f !important }`);
  document.adoptedStyleSheets = [plain];
"""

# Clicks the middle of each move that is offered, whatever lies there, until the goal shows or the table is
# still. Bidding beats passing here, or a table of meek bots would never finish.
_PLAY = """async ({wanted, goal, mostClicks, stillMs}) => {
  const changed = () => new Promise(done => {
    const end = seen => { observer.disconnect(); clearTimeout(timer); done(seen); };
    const observer = new MutationObserver(() => end(true)), timer = setTimeout(end, stillMs, false);
    observer.observe(document.body, {subtree: true, childList: true, attributes: true});
  });
  let clicks = 0;
  document.body.style.opacity = 0;  // Nothing is painted then, though all is laid out.
  while (!document.querySelector(goal) && clicks < mostClicks) {
    const offered = [...document.querySelectorAll(wanted)];
    const button = offered.find(button => button.dataset.move !== "pass") ?? offered[0];
    const box = button?.getBoundingClientRect(), next = changed();
    const hit = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (button?.contains(hit)) {
      button.click();
      clicks += 1;
    }
    if (!await next) break;
  }
  document.body.style.opacity = "";
  return {clicks, reached: document.querySelector(goal) !== null};
}"""


class Visitor:
    """A tab with nothing stored, whose `settings` are the page's own.

    Unless they say otherwise, the table makes no pauses. Cards and shadows are drawn only with `faces`,
    since that is much of a browser's work. The origin is not a secure one, unless `secure`.
    """

    def __init__(
        self, context, url, *, size=SIDEWAYS, settings=None, before=None, faces=False, secure=False, **media
    ):
        self.url = url if secure else url.replace("127.0.0.1", INSECURE_HOST)
        self.faults = []
        self.context = context
        self.page = context.new_page()
        if size != SIDEWAYS:
            self.page.set_viewport_size(viewport(size))
        if media:
            self.page.emulate_media(**media)
        stored = {name: json.dumps(value) for name, value in {"pace": "instant", **(settings or {})}.items()}
        self.page.add_init_script(f"""
            if (origin !== "null") for (const [name, value] of Object.entries({json.dumps(stored)}))
                localStorage[`jukras.${{name}}`] ??= value;
        """)
        if not faces:
            self.page.add_init_script(_PLAIN_DRAWING)
            devtools = context.new_cdp_session(self.page)
            devtools.send("Network.enable")
            devtools.send("Network.setBlockedURLs", {"urls": ["*/cards/*"]})
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_complaint)
        self.page.on("request", self._note_foreign)
        if before:
            before(self.page)
        self.response = self.page.goto(self.url)

    def leave(self):
        """Close its tabs, and leave the browser as it was found."""
        blank, *tabs = self.context.pages
        for tab in tabs:
            tab.close()
        self.context.set_offline(False)
        self.context.unroute_all()
        origin = "http://" + urlsplit(self.url).netloc
        devtools = self.context.new_cdp_session(blank)
        devtools.send(
            "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage,cookies"}
        )
        devtools.detach()

    def _note_complaint(self, message):
        # A refusal or a lost connection is logged by the browser itself, and is no fault of the page.
        expected = ("Failed to load resource", "WebSocket connection", "Cross-Origin-Opener-Policy")
        if message.type == "error" and not any(text in message.text for text in expected):
            self.faults.append(message.text)

    def _note_foreign(self, request):
        if urlsplit(request.url.removeprefix("blob:")).netloc != urlsplit(self.url).netloc:
            self.faults.append(f"asked another host: {request.url}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def do(self, *actions):
        for action in actions:
            self(f"[data-action={action}]").last.click()
        return self

    def move(self, *moves):
        for move in moves:
            self(f'button[data-move="{move}"]').click()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def enter(self):
        """A deliberate press: after another key, it is never the second half of a double one."""
        return self.press("Shift", "Enter")

    def wait(self, selector):
        self(selector).filter(visible=True).first.wait_for()
        return self

    def turn_to(self, size):
        self.page.set_viewport_size(viewport(size))
        self.page.evaluate(
            "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        return self

    @property
    def hand(self):
        return self("[data-hand] [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")

    @property
    def moves(self):
        return self(MOVE).evaluate_all("moves => moves.map(move => move.dataset.move)")

    @property
    def link(self):
        return self.page.url

    def set_up(self, name="", variant="classic", **rules):
        """Fill in the form for a new table, from the home page."""
        self.do("play-with-friends")
        self("input[name=name]").fill(name)
        self(f"input[value={variant}]").check()
        return self.set_rules(**rules)

    def set_rules(self, **rules):
        """Open the chooser's groups, and set rules in turn: each may be what allows the next."""
        for rule, value in rules.items():
            self._open_groups()
            if isinstance(value, bool):
                self(f"[name={rule}]").set_checked(value)
            else:
                self(f"[name={rule}]").select_option(str(value))
        return self._open_groups()

    def _open_groups(self):
        self.wait(".chooser[aria-busy=false]")("details").evaluate_all(
            "all => all.forEach(one => one.open = true)"
        )
        return self

    def sit(self, name, seat):
        self("input[name=name]").fill(name)
        self(f'[data-chair="{seat}"] [data-action=sit]').click()
        self(f'[data-chair="{seat}"]').get_by_text(name).wait_for()
        return self

    def _play(self, goal, most_clicks, still_ms):
        wanted = f"{MOVE}, {CONTINUE}"
        limits = {"mostClicks": most_clicks, "stillMs": still_ms}
        return self.page.evaluate(_PLAY, {"wanted": wanted, "goal": goal, **limits})

    def play_until(self, selector, *others):
        """Play on, with any other visitors at the table, until this one sees the selector."""
        clicks, last_click = 0, time.monotonic()
        while not (played := self._play(selector, 100, 20 if others else 500))["reached"]:
            if made := played["clicks"] + sum(other._play(":not(*)", 1, 20)["clicks"] for other in others):
                clicks, last_click = clicks + made, time.monotonic()
            assert clicks < 2000, f"Play went on and on, with no {selector}"
            assert time.monotonic() - last_click < PATIENCE_MS / 1000, (
                f"The table stood still, with no {selector}"
            )
        return self

    def misfits(self):
        return self.page.evaluate(_MISFITS)

    def overlaps(self, one, other):
        """The pairs of what the two selectors find whose boxes overlap. Each must find something."""
        return self.page.evaluate(_OVERLAPS, [one, other])

    def axe_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        return self.page.evaluate(_AXE)


def viewport(size):
    return {"width": size[0], "height": size[1]}


def stop_time(page):
    """Every press is then as quick as a double one, whatever the machine's speed."""
    page.clock.set_fixed_time(0)


def hold_the_wait(page):
    """The page's waits of ten seconds, for players or between pages, end when the test says so."""
    page.add_init_script("""
        const later = setTimeout;
        window.waits = [];
        window.setTimeout = (work, ms, ...given) =>
            ms === 10000 ? void waits.push(() => work(...given)) : later(work, ms, ...given);
    """)


def end_the_wait(visitor):
    visitor.page.wait_for_function("() => waits.length > 0")
    visitor.page.evaluate("() => waits.splice(0).forEach(end => end())")


def card(name):
    return f'[data-hand] [data-card="{name}"]'


def meek(view):
    """A bot that passes whenever it may, and likes to play the ace of diamonds."""
    return next((move for move in ("pass", "AD") if move in view.legal_moves), view.legal_moves[0])


# Seat 0 holds both red jacks, and everyone can follow seat 1's ace of diamonds.
HANDS = ["JH JD AH KC 9D", "AD KD TS 9S QC", "AS KS QH TC QD", "KH 9H AC JS TD"]


@contextmanager
def stacked(folder, monkeypatch, *, dealer):
    """A server that deals the same cards every time."""
    stack_the_pack(monkeypatch, dealer, HANDS, "TH")
    with serving_in_thread(folder, meek) as url:
        yield url
