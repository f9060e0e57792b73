"""The site in headless Chromium: at a phone's width, by keyboard, and under a sub-path as on GitHub Pages."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from internals import site_files, write_site

from .chromium import CHROMIUM, Browser

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH")

ADAPTER = "adapters/sample/index.html"
# The page itself, and anything in it that scrolls sideways or cuts its text.
TOO_WIDE = """[...document.querySelectorAll("html, main *")]
  .filter(e => e.clientWidth && e.scrollWidth > e.clientWidth + 1).map(e => e.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("home"))
    browser.resize(360, 740)
    yield browser
    browser.close()


@pytest.fixture
def files(run, hostile_run):
    return site_files([run, hostile_run])


@pytest.fixture
def site(files, tmp_path):
    """Its address."""
    write_site(files, tmp_path / "owner" / "project")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/owner/project/"
        server.shutdown()


def test_every_page_fits_a_phone_runs_nothing_of_a_payload_and_fetches_only_its_own_files(
    browser, files, site
):
    browser.events.clear()
    for path in (path for path in files if path.endswith(".html")):
        browser.open(site + path)
        browser.evaluate("document.querySelectorAll('details').forEach(more => more.open = true)")
        assert browser.evaluate("document.title").endswith("· wireproof"), path
        assert browser.evaluate("getComputedStyle(document.body).marginLeft") == "0px", path
        assert browser.evaluate(TOO_WIDE) == [], path
    sent = (event for event in browser.events if event.get("method") == "Network.requestWillBeSent")
    asked = {event["params"]["request"]["url"] for event in sent} - {"data:,"}
    assert {address.removeprefix(site) for address in asked} <= files.keys()


def test_the_keyboard_alone_leads_from_the_question_to_a_bug(browser, site):
    browser.open(f"{site}index.html?client=chat&provider=chat")
    browser.tab_to("input[name=provider]")
    browser.press("ArrowRight")
    assert browser.visible("[data-answer] h2") == ["OpenAI Chat Completions → Anthropic Messages"]
    browser.back()
    assert browser.visible("[data-answer] h2") == ["OpenAI Chat Completions → OpenAI Chat Completions"]
    browser.press("ArrowLeft")
    browser.press("ArrowRight")
    browser.tab_to("a[href^='adapters/sample/bugs/']")
    [title] = browser.visible(":focus")
    browser.until("Page.loadEventFired", lambda: browser.press("Enter"))
    assert browser.visible("h1") == [title]


@pytest.mark.parametrize("typed", ["messages → chat", "messages:chat", "Messages->chat"])
def test_a_filter_matches_a_pair_in_its_direction_and_headings_count_what_is_shown(browser, site, run, typed):
    browser.open(site + ADAPTER)
    browser.tab_to("input[name=q]")
    browser.send("Input.insertText", text=typed)
    expected = [bug for bug in run.bugs if "messages:chat" in bug.pairs]
    assert 0 < len(browser.visible("[data-item]")) == len(expected) < len(run.bugs)
    assert sum(int(text.split()[0]) for text in browser.visible("[data-count]")) == len(expected)


def test_back_restores_the_list_with_the_address(browser, site, run):
    browser.open(site + ADAPTER)
    browser.evaluate("location.hash = 'bugs'")
    browser.tab_to("input[name=q]")
    browser.send("Input.insertText", text="Temperature")
    assert (browser.evaluate("location.search"), len(browser.visible("[data-item]"))) == ("?q=Temperature", 1)
    browser.back()
    assert (browser.evaluate("location.search"), len(browser.visible("[data-item]"))) == ("", len(run.bugs))


def test_a_badges_markdown_holds_the_address_at_which_the_site_is_served(browser, site):
    browser.open(site + ADAPTER)
    assert browser.visible("pre.copy") == [
        f"[![wireproof]({site}adapters/sample/badge.svg)]({site}{ADAPTER})"
    ]


def test_the_site_works_from_a_folder(browser, site, tmp_path):
    browser.open(f"{(tmp_path / 'owner/project' / ADAPTER).as_uri()}?q=temperature")
    assert len(browser.visible("[data-item]")) == 1
