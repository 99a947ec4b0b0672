"""The report on a small phone, in the languages with the longest words."""

import pytest
from playwright.sync_api import expect

from tests.cli.report.pages import findings, report, story_of
from tests.kit import ROOT, campaign

WIDTH, HEIGHT = 360, 640
CAMPAIGNS = [
    ("demo", "ru"),
    ("duel", "ru"),
    ("magic", "da"),
    ("exi", "ru"),
    ("three_by_three", "ru"),
]

OVERFLOWING = """() => [...document.querySelectorAll("body, body *")]
    .filter((each) => each.checkVisibility() && !each.closest("#place, .bars span, svg *"))
    .filter((each) => {
        const { left, right } = each.getBoundingClientRect();
        const clipped = getComputedStyle(each).overflowX !== "visible";
        const scrolls = clipped && each.scrollWidth > each.clientWidth + 1;
        return left < 0 || right > innerWidth || scrolls;
    })
    .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture(scope="module", params=CAMPAIGNS, ids=lambda each: each[0])
def page(request, tmp_path_factory):
    """Its address, and its story."""
    (name, lang), folder = request.param, tmp_path_factory.mktemp("phone")
    options = ("--lang", lang, "--ledger", folder / "campaign.db")
    if name == "demo":
        campaign("demo", *options)
    else:
        campaign("init Example", *options)
        campaign("import", ROOT / "examples" / f"{name}.play", *options)
    story = story_of(report("--as", "gm", *options, out=folder / "page.html"))
    return (folder / "page.html").as_uri(), story


@pytest.fixture
def tab(browser):
    with browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}) as context:
        yield context.new_page()


def test_each_section_is_a_few_screens_long_and_nothing_overflows(tab, page):
    url, story = page
    tab.goto(url)
    findings(tab)
    for link in tab.locator("nav a").all():
        link.click()
        expect(tab.locator("main > :visible")).to_have_id(link.get_attribute("href")[1:])
        assert tab.evaluate("document.documentElement.scrollHeight") < 7 * HEIGHT, link.inner_text()
        tab.evaluate("document.querySelectorAll('.shown details').forEach((d) => (d.open = true))")
        tab.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert tab.evaluate(OVERFLOWING) == []
    tab.locator("nav a").first.click()
    for step in range(len(story["moves"])):
        tab.evaluate("(step) => goTo(step)", step)
        assert tab.evaluate(OVERFLOWING) == [], step
    tab.goto(f"{url}#audit-{max(story['audits'], key=int)}")
    expect(tab.locator("dialog")).to_be_visible()
    assert tab.evaluate(OVERFLOWING) == []


def assert_in_sight(tab, move):
    header = tab.locator("#current header")
    expect(header.locator(".entry")).to_have_text(f"#{move}")
    box, menu, player = (
        each.bounding_box() for each in (header, *map(tab.locator, ("nav", ".player")))
    )
    assert menu["y"] + menu["height"] <= box["y"] < player["y"] - 200


def test_a_link_to_a_move_lands_on_the_screen_and_back_returns(tab, page):
    url, story = page
    move = story["moves"][len(story["moves"]) // 2]["number"]
    tab.goto(f"{url}#move-{move}")
    findings(tab)
    assert_in_sight(tab, move)

    tab.locator('nav a[href="#chronicle"]').click()
    link = tab.locator("#moves header .entry").last
    link.scroll_into_view_if_needed()
    move = int(link.inner_text()[1:])
    link.click()
    assert_in_sight(tab, move)
    tab.go_back()
    expect(link).to_be_in_viewport()
