"""Finding places on Normandy's map, whose names have hyphens and whose airfields lie close together."""

import pytest

from squadwar.store.folder import CampaignFolder
from tests.browser.test_layout import settled
from tests.support import War

# For each visible part of a place's labels, how far it is from the ring, in pixels.
GAPS = """(place) => {
  const ring = $("#found .spot").getBoundingClientRect(), x = ring.x + ring.width / 2, y = ring.y + ring.height / 2;
  const away = (box) => Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
  return $$(`#map [data-place="${place}"] .label`).map((label) => label.getBoundingClientRect())
    .filter((box) => box.width).map((box) => away(box) - ring.width / 2);
}"""


@pytest.fixture(scope="module")
def normandy(tmp_path_factory):
    war = War.start(tmp_path_factory.mktemp("normandy") / "war", "normandy-1944")
    war("brief")
    return war


@pytest.fixture
def briefing(normandy):
    return normandy.frame(1) / "briefings" / "red.html"


def search(page, typed):
    """The place that is ringed afterwards, and what the page says."""
    page.evaluate("$('#found')?.remove(), Search.open()")
    page.keyboard.type(typed + "\n")
    return ringed(page), page.inner_text("#search-answer")


def ringed(page):
    return page.evaluate("""() => {
      const ring = $("#found > g") && positionOf($("#found > g"));
      const isThere = (pin) => positionOf(pin).x === ring.x && positionOf(pin).y === ring.y;
      return ring && $$("#map [data-place]").find(isThere).dataset.place;
    }""")


def test_spelling_is_forgiven_and_a_guess_is_called_one(visit, briefing):
    page = visit(briefing)
    for typed in ("St Martin", "saint-martin", "ST.-MARTIN"):
        assert search(page, typed) == ("st-martin", "")
    for typed in ("saint", "sain"):
        place, answer = search(page, typed)
        assert place.startswith(("st-", "ste-", "saint")) and "Cristot" not in answer
    assert search(page, "Luc sur Mer") == ("luc-sur-mer", "")
    assert search(page, "br. x83") == ("bridge:x83", "")
    assert search(page, "83") == ("bridge:x83", "Showing bridge x83 for “83”.")
    place, answer = search(page, "vill")
    assert place == "villers-bocage" and answer.startswith("Showing Villers Bocage for “vill”. Did you mean:")
    page.get_by_role("button", name="Villions-les-Buissons", exact=True).click()
    assert ringed(page) == "villions-les-buissons" and page.inner_text("#search-answer") == ""
    assert "<b>zz" in search(page, "<b>zz")[1] and page.locator("#search-answer b").count() == 0
    assert search(page, "--") == (None, "No place on this map is called “--”.")


def test_part_of_a_bridges_number_is_only_offered(visit, briefing):
    page = visit(briefing)
    place, answer = search(page, "92")
    assert place is None and answer.startswith("No place on this map is called “92”.")
    page.get_by_role("button", name="bridge x192").click()
    assert ringed(page) == "bridge:x192"


def test_the_ring_keeps_clear_of_the_name_that_it_found(visit, briefing, screen):
    page = visit(briefing, **screen)
    for typed in ("Caen", "Caen airfield", "Arromanches-les-Bains", "x83", "x57", "Argentan"):
        place, _ = search(page, typed)
        gaps = page.evaluate(GAPS, place)
        assert gaps and min(gaps) > -1, typed


def test_every_airfield_has_its_name_once_there_is_room(visit, briefing, normandy):
    page, map = visit(briefing), CampaignFolder(normandy.root).world.map
    assert page.locator("#map .name:visible", has_text="Vire airfield").count() == 1
    for id in map.airfields:
        page.evaluate("([x, y]) => (View.zoomBy(99), View.lookAt({x, y}))", list(map.positions[id]))
        assert page.locator(f'[data-place="{id}"] .name:visible').all_text_contents() == [map.label(id)]


@pytest.mark.parametrize(("width", "height"), [(1440, 900), (1280, 720), (1024, 1300), (390, 844)])
def test_the_buttons_cover_neither_the_map_nor_its_legend(visit, briefing, width, height):
    settled(page := visit(briefing, width, height))
    map, buttons, legend = (page.locator(part).bounding_box() for part in ("#map", ".zoom", ".legend"))
    assert map["y"] + map["height"] <= buttons["y"] <= legend["y"] - buttons["height"]
