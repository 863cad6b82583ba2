"""People in the war room, for tests."""

import os
import re
from contextlib import contextmanager
from pathlib import Path

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "eventlog.lst"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

IN_THE_BACKGROUND = 'Object.defineProperty(document, "hidden", { get: () => !sessionStorage.watched })'
"""A page that is in view draws itself again when the war changes. If it does so just as the test goes elsewhere,
Playwright waits for a page that never comes. So a page is in view only while `watched`."""


@contextmanager
def watched(page):
    page.evaluate('sessionStorage.watched = "yes"')
    yield
    page.evaluate("delete sessionStorage.watched")


def look(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} is wider than its window"
    if folder := os.environ.get("SQUADWAR_PICTURES"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()
    return page.inner_text("main")


def again(*pages):
    """Each person opens his link again."""
    for page in pages:
        page.goto(re.match(r".*?/w/\w+/", page.url)[0])
    return pages[-1].inner_text("main")
