"""What a commander does with the planner."""

import re

from squadwar.briefing.pages import briefing_files
from squadwar.words import template
from tests.briefing.positions import checked

SCREENS = {
    "desktop": {"width": 1280, "height": 800},
    "phone": {"width": 390, "height": 844, "has_touch": True, "is_mobile": True},
}


def page_of(view):
    return briefing_files(view, None, [])[f"{view.side}.html"]


def click(page, place, touch=False):
    x, y = page.locator(f'[data-place="{place}"]').last.evaluate("pin => [pin.getScreenCTM().e, pin.getScreenCTM().f]")
    (page.touchscreen.tap if touch else page.mouse.click)(x, y)


def fill(page, **fields):
    for name, value in fields.items():
        (page.fill if isinstance(value, int) else page.select_option)(f"#editor [name={name}]", str(value))


def give(page, **fields):
    fill(page, **fields)
    page.click("#accept")


def press(page, button, row):
    page.locator("#orders li").nth(row).get_by_role("button", name=button).click()


def save(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def reopen(page, text):
    page.evaluate("$('#message').textContent = ''")
    data = text if isinstance(text, bytes) else text.encode()
    page.set_input_files("#file", {"name": "mine.yaml", "mimeType": "text/plain", "buffer": data})
    return page.locator("#message:not(:empty)").inner_text()


def file_of(view, body):
    return f"side: {view.side}\nframe: {view.frame}\n{body}\n"


def orders_on(page, view):
    """The orders that Save would write, which must be legal."""
    orders, problems = checked(view, page.evaluate("squadwarPlanner.text()"))
    assert problems == []
    return orders


def says(shown, key, **facts):
    """Whether a page's text holds the sentence `orders.key`, with these of its facts."""
    pieces = re.split(r"\{(\w+)[^}]*\}", template(f"orders.{key}", "room"))
    assert set(facts) <= set(pieces[1::2])
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (re.escape(str(facts[name])) if name in facts else ".*" for name in pieces[1::2])
    return bool(re.search("".join(pieces), shown))
