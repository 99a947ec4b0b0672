"""The report of a long campaign: its size, and how soon a browser can use it.

python benchmarks/report_page.py [ENTRIES]      10,000 by default; needs Chromium on PATH

It exits with 1 if a page is 10 MB or more, is not usable within 2 s, or fails its own checks.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from campaign_ledger.application.scripts import Script
from campaign_ledger.cli.render.bots import report_page
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.batch import Batch
from tools.own_browser import own_browser

ROSTER = 24
LOADS = 5
# Times count from the start of navigation. The page is usable once its controls are live and
# the frame that shows them has been drawn.
STOPWATCH = """
window.measured = new Promise((resolve) => {
  const times = {longest: 0};
  new PerformanceObserver((list) => list.getEntries().forEach((task) => {
    if (task.startTime > times.usable) times.longest = Math.max(times.longest, task.duration);
  })).observe({type: "longtask"});
  const drawn = new Promise((done) => addEventListener("DOMContentLoaded", () =>
    requestAnimationFrame(() => setTimeout(() => done(times.usable = performance.now())))));
  document.addEventListener("checked", async () => {
    times.checked = performance.now();
    await drawn;
    const slider = document.getElementById("slider"), start = performance.now();
    for (let step = 0; step < 20; step++) {
      slider.value = Math.floor((slider.max * step) / 20);
      slider.dispatchEvent(new Event("input"));
      document.body.offsetHeight;
    }
    times.step = (performance.now() - start) / 20;
    resolve({...times, passed: document.querySelector(".verdict").dataset.state === "passed"});
  });
});
"""


def duels(batch: Batch) -> Iterator[str]:
    """Duels of one exchange, with committed dice. Newcomers replace the dead."""
    chance, numbers = Random(1), count(1)
    while True:
        living = [who for who, each in batch.campaign.roster.items() if each.status == "active"]
        if len(living) < ROSTER:
            yield f"duel join Duellist{next(numbers):03} --perk accuracy:2 --perk endurance"
            continue
        one, other = chance.sample(living, 2)
        yield f'duel challenge {one} {other} --said "You will answer for that, {other}."'
        yield f"duel accept {other}"
        for who in (one, other):
            aim = chance.choice(["body", "arm", "leg", "chest"])
            yield f"duel aim {who} {aim} --delay {chance.randrange(3)}"
        yield f"duel fire {one}"
        if all(batch.campaign.roster[who].status == "active" for who in (one, other)):
            yield f"duel stop {one}"


def rolls(batch: Batch) -> Iterator[str]:
    """A roll in every move, each with its own audit."""
    for number in count(1):
        yield f'roll 3d6+{number % 5} --for "Encounter {number}"'


def record(path: Path, lines: Callable[[Batch], Iterator[str]], entries: int) -> Ledger:
    ledger = Ledger.create(path, "A long campaign")
    with ledger.batch() as batch:
        Script("salt", "dice salt 830411775629 --from Anna", path.parent, parse_request).play(batch)
        for line in lines(batch):
            Script("benchmark", line, path.parent, parse_request).play(batch)
            if batch.view().size >= entries:
                break
    return ledger


def load(browser: Browser, page: Path) -> dict[str, float]:
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        context.add_init_script(STOPWATCH)
        tab = context.new_page()
        # Processor time shows what the page costs, however busy the machine is.
        tools = context.new_cdp_session(tab)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        tab.goto(page.as_uri())
        metrics = tools.send("Performance.getMetrics")["metrics"]
        busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        return {**tab.evaluate("measured"), "busy": busy}


def seconds(work: Callable[[], object]) -> float:
    """Processor time."""
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(browser: Browser, ledger: Ledger, viewer: str, page: Path) -> bool:
    written = seconds(lambda: page.write_bytes(report_page(ledger, viewer).encode()))
    verified, size = seconds(ledger.verify), page.stat().st_size / 1e6
    loads = [load(browser, page) for _ in range(LOADS)]
    usable, busy, checked, step, longest = (
        [each[key] for each in loads] for key in ("usable", "busy", "checked", "step", "longest")
    )
    print(
        f"{page.stem}, as {viewer}: {ledger.view().size} entries, {size:.1f} MB, "
        f"written in {written / verified:.1f}× the time of verify; "
        f"usable after {median(usable) / 1000:.2f} s "
        f"(slowest {max(usable) / 1000:.2f}; processor {median(busy):.2f}), "
        f"checked after {median(checked) / 1000:.2f} s; "
        f"a slider step {median(step):.0f} ms, longest pause {median(longest):.0f} ms",
        flush=True,
    )
    return size < 10 and median(usable) < 2000 and all(each["passed"] for each in loads)


def main(entries: int) -> int:
    met = []
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        browser, folder = own_browser(playwright), Path(name)
        if browser is None:
            sys.exit("Chromium is not on PATH.")
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, medians of {LOADS} loads")
        for lines, viewers in ((duels, ("public", "gm")), (rolls, ("public",))):
            with record(folder / f"{lines.__name__}.db", lines, entries) as ledger:
                page = folder / f"{lines.__name__}.html"
                met += [measure(browser, ledger, viewer, page) for viewer in viewers]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
