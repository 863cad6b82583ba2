import pytest

from tests.browser.test_layout import OVERLAPS
from tests.support import War

AT = "at 25000.0 20000.0"


@pytest.fixture(scope="module")
def fought(tmp_path_factory):
    war = War.start(tmp_path_factory.mktemp("replay") / "war", "balaton-1945", seed="replay")
    war("simulate", "--frames", 1)
    return war


def test_the_gms_report_replays_planned_tracks_and_logged_events(visit, fought):
    frame = fought.frame(1)
    page = visit(frame / "report.html")
    assert page.is_hidden("#replay-layer")

    def at(minute):
        page.fill("#replay-time", str(minute * 60))
        return page.locator(".mover text").count(), page.locator(".logged").count()

    assert at(1) == (0, 0) and page.get_attribute(".layer.shown >> nth=0", "data-step") == "0"
    flights, _ = at(5)
    spot = page.locator(".mover").last.bounding_box()
    assert flights > 6 and at(7)[0] and page.locator(".mover").last.bounding_box() != spot
    flights, events = at(60)
    assert flights == 0 and events > 3 and "wrecked" not in page.inner_text("#replay-events")
    assert at(20)[1] and " by " in page.inner_text("#replay-events") and at(60)
    assert "Planned:" in page.inner_text("#replay") and "Logged:" in page.inner_text("#replay")
    page.click("#replay-play")
    page.wait_for_selector('#replay-play:text-is("Pause")')
    assert int(page.input_value("#replay-time")) < 3600
    page.click("#replay-close")
    assert page.is_hidden("#replay-layer") and page.get_attribute(".layer.shown >> nth=0", "data-step") == "1"
    assert all("replay-data" not in path.read_text(encoding="utf-8") for path in (frame / "reports").glob("*.html"))


def test_no_labels_pile_up_and_the_tracks_of_flights_in_the_air_stand_out(visit, fought, screen):
    page = visit(fought.frame(1) / "report.html", **screen)
    for minute in (5, 10, 15, 20):
        page.fill("#replay-time", str(minute * 60))
        assert page.evaluate(OVERLAPS)[1] == []
        aloft = page.locator(".mover:not(.column)").count()
        assert page.locator(".mover .label:visible").count() >= aloft * 0.7 > 0
        strong = "$$('#replay-tracks g:has(.air)').filter((one) => getComputedStyle(one).opacity === '1').length"
        assert page.evaluate(strong) == aloft


def test_a_loss_that_does_not_count_is_marked_and_says_why(visit, built):
    ivan, pavel = built.named(side="red", mission="cap")
    parked = built.named(side="blue", kind="parked_plane")[0]
    otto, hans, *_ = built.named(side="blue", mission="cap")
    built.fly(
        f"12:11:00 {parked} destroyed by {ivan} {AT}",
        f"12:12:00 {otto} shot down by {ivan} {AT}",
        f"12:13:00 {hans} shot down by {pavel} {AT}",
    )
    built("rule", "strike", otto, "--reason", "A lag")
    built("resolve")
    page = visit(built.frame(1) / "report.html")
    page.fill("#replay-time", "1200")
    assert (page.locator(".logged").count(), page.locator(".logged.void").count()) == (3, 2)
    counted, struck, forbidden = page.locator("#replay-events li").all_inner_texts()
    assert "Void" not in counted and "the GM struck it" in struck and "role forbids" in forbidden


def test_the_war_page_in_the_folder_leads_to_a_replay_that_plays(chromium, fought):
    fought("report")
    page = chromium.new_page()
    page.goto((fought.root / "war.html").as_uri())
    page.get_by_role("link", name="Watch the replay").click()
    page.wait_for_selector('#replay-play:text-is("Pause")')
    assert page.url.startswith((fought.frame(1) / "report.html").as_uri())
