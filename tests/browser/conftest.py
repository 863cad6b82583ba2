"""A real Chromium. With none these tests are skipped, unless SQUADWAR_BROWSER_TESTS=1 makes that a failure."""

import os
import shutil
from contextlib import closing

import pytest

from tests.browser.planning import SCREENS, page_of
from tests.browser.room import IN_THE_BACKGROUND

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def _missing(what):
    if os.environ.get("SQUADWAR_BROWSER_TESTS") == "1":
        pytest.fail(f"SQUADWAR_BROWSER_TESTS=1, but {what}.")
    pytest.skip(what)


@pytest.fixture(scope="module")
def _launch():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright is not installed")
    names = [named] if (named := os.environ.get("SQUADWAR_CHROMIUM")) else ["chromium", "chromium-browser"]
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        _missing("Chromium is neither on PATH nor at SQUADWAR_CHROMIUM")
    with sync_playwright() as playwright:
        yield lambda: playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def chromium(_launch):
    """Each test has its own. Close the whole browser, and never one of its contexts.

    Now and then Chromium never answers the request to close a context, and Playwright waits for ever. A browser that
    does not close is killed after 30 seconds.
    """
    with closing(_launch()) as browser:
        yield browser


@pytest.fixture
def visit(chromium, tmp_path):
    """Opens a file, or a page's text. Any console error, or request for anything else, fails the test."""
    trouble = []

    def visit(source, width=1440, height=900, **options):
        path = source
        if isinstance(source, str):
            (path := tmp_path / "page.html").write_text(source, encoding="utf-8")
        context = chromium.new_context(viewport={"width": width, "height": height}, **options)
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: message.type in ("error", "warning") and trouble.append(message.text))
        page.on("request", lambda request: request.url != path.as_uri() and trouble.append(request.url))
        page.goto(path.as_uri())
        return page

    yield visit
    chromium.close()
    assert trouble == []


@pytest.fixture
def planner(visit):
    """Opens a view's briefing at its planner."""

    def planner(view, **options):
        page = visit(page_of(view), **options)
        page.click("#show-planner")
        return page

    return planner


@pytest.fixture(params=SCREENS)
def screen(request):
    return SCREENS[request.param]


@pytest.fixture
def browser_of(chromium):
    """Each person has a browser of his own. A script's error, or a request to anywhere else, fails the test."""
    trouble = []

    def browser_of(address, width=1280, height=800):
        context = chromium.new_context(viewport={"width": width, "height": height}, timezone_id="Europe/Warsaw")
        page = context.new_page()
        page.add_init_script(IN_THE_BACKGROUND)
        page.set_default_timeout(60_000)
        page.on("pageerror", trouble.append)
        page.on("request", lambda one: one.url.startswith("http://127.0.0.1:") or trouble.append(one.url))
        page.on("request", lambda one: one.headers.get("referer") and trouble.append(f"a referrer to {one.url}"))
        page.goto(address)
        return page

    yield browser_of
    chromium.close()
    assert trouble == []
