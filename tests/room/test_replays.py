"""The war page's links work in the room as they do in the war's folder."""

from lxml import html

from squadwar.commands.news.war_page import war_page_text
from squadwar.store.folder import CampaignFolder
from tests.room.support import Room


def test_each_frames_link_leads_to_its_report_for_those_who_may_see_it(built):
    built.fly()
    built("resolve")
    for side in ("red", "blue"):
        built("orders", "default", "--side", side)
    built("resolve", "--unflown")
    room = Room(built.root)
    links = html.fromstring(room["gm"].get("war.html").text).xpath("//a/@href")
    assert links == ["frames/001/report.html#play", "frames/002/report.html"]
    for number, link in enumerate(links, 1):
        path = link.partition("#")[0]
        assert room["gm"].get(path).data == room["gm"].get(f"whole/{number}").data
        assert room["gm"].get(path).data == (built.root / path).read_bytes()
        assert room["red-commander"].get(path).status_code == 403
    assert "report.html" not in war_page_text(CampaignFolder(built.root), linked=False)
