from tests.support import War


def test_the_gms_report_replays_planned_tracks_and_logged_events(visit, tmp_path):
    war = War.start(tmp_path / "war", "balaton-1945", seed="replay")
    war("simulate", "--frames", 1)
    frame = war.frame(1)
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
