"""Nobody gets in where he does not belong."""

import json
import logging
import zipfile
from pathlib import Path

import pytest

from squadwar.commands.news.links import room_root
from squadwar.model.room import ROLES
from squadwar.room import home
from squadwar.room.access import set_sealed
from squadwar.room.gm_actions import ACTIONS
from squadwar.room.guards import MOST_WRONG_LINKS
from squadwar.room.server import WithoutLinks
from squadwar.room.visit import form_token
from tests.room.support import Person, Room, upload, words
from tests.support import SMALL, files_of, invoke

EVERYONE = set(ROLES)
RED, BLUE = {"red-commander", "red-pilots"}, {"blue-commander", "blue-pilots"}
COMMANDERS, GM, HOST, NOBODY = {"red-commander", "blue-commander"}, {"gm"}, {"host"}, set()
OWN_LINK_ONLY = ("callsign", "wishes", "forget")
# Who may make each request: with a GM who does not play, and in a sealed war.
ALLOWED = {
    "GET ": (EVERYONE, EVERYONE),
    "GET front.html": (EVERYONE, EVERYONE),
    "GET state": (EVERYONE, EVERYONE),
    "GET record/1": (EVERYONE, EVERYONE),
    "GET verify": (EVERYONE, EVERYONE),
    "GET reports/1/public.html": (EVERYONE, EVERYONE),
    "GET reports/1/red.html": (RED | GM, RED),
    "GET reports/1/blue.html": (BLUE | GM, BLUE),
    "GET briefings/red.html": (RED | GM, RED),
    "GET briefings/blue.txt": (BLUE | GM, BLUE),
    "GET briefings/red-plan.mis": (RED | GM, RED),
    **{f"GET {path}": (RED | BLUE | GM, RED | BLUE) for path in ("squad", "honours")},
    "GET squad/red/pilot?name=Fox": (RED | GM, RED),
    "GET squad/blue/sortie/1/1": (BLUE | GM, BLUE),
    "GET whole/1": (GM, NOBODY),
    "GET frames/001/report.html": (GM, NOBODY),
    "GET war.html": (GM, NOBODY),
    "GET reveal.zip": (GM, NOBODY),
    "GET mission.zip": (HOST | GM, HOST),
    "POST log": (HOST | GM, HOST),
    "POST resume": (HOST | GM, HOST),
    **{f"GET program{path}": (HOST | GM, HOST) for path in ("", "/survey")},
    **{f"POST program/{path}": (HOST | GM, HOST) for path in ("mission", "log", "resume", "survey", "report")},
    "POST orders": (COMMANDERS, COMMANDERS),
    "GET second-plan/red.html": ({"gm", "red-commander"}, {"red-commander"}),
    "GET second-plan/blue.mis": ({"gm", "blue-commander"}, {"blue-commander"}),
    "POST ready": (COMMANDERS, COMMANDERS),
    "POST plan": (COMMANDERS, COMMANDERS),
    "POST check": (COMMANDERS, COMMANDERS),
    "POST orders-by-hand": (GM, NOBODY),
    "POST seat": (RED | BLUE, RED | BLUE),
    "POST join": (RED | BLUE, RED | BLUE),
    **{f"POST {path}": (NOBODY, NOBODY) for path in OWN_LINK_ONLY},
    **{f"POST seats/{what}": (COMMANDERS, COMMANDERS) for what in ("fill", "put", "free")},
    "GET roster/red": ({"gm", "red-commander"}, {"red-commander"}),
    "POST roster/blue/link": ({"gm", "blue-commander"}, {"blue-commander"}),
    "GET roster.yaml": (GM, NOBODY),
    "POST carry": (GM, GM),
    "POST answer": (NOBODY, COMMANDERS),
    "POST accept": (NOBODY, COMMANDERS),
    **{f"POST {path}": (COMMANDERS, COMMANDERS) for path in ("concede", "offer", "reply")},
    "POST address": (GM, GM),
    "POST links role=gm": (GM, GM),
    "POST links role=public": (GM, GM),
    "POST links role=host": (HOST | GM, HOST),
    "POST links role=red-commander": ({"gm", "red-commander"}, {"red-commander"}),
    "POST links role=blue-pilots": ({"gm", "blue-commander"}, {"blue-commander"}),
    "POST restore": (GM, GM),
    "GET backup.zip": (GM, NOBODY),
    "POST backup": (GM, GM),
    "POST send-again channel=public": (GM, GM),
    "POST send-again channel=red": ({"gm", "red-commander"}, {"red-commander"}),
    "POST webhook channel=public": (GM, GM),
    "POST webhook channel=red": ({"gm", "red-commander"}, {"red-commander"}),
    **{f"GET {path}": (GM, GM) for path in ("survey.mis", "scenario", "balance", "balance.html")},
    **{f"POST {path}": (GM, GM) for path in ("survey", "choose", "scenario")},
    **{f"POST trial{path}": (GM, GM) for path in ("", "/ready", "/paper", "/result", "/plan", "/leave")},
    **{f"GET first-flight{path}": (GM, GM) for path in ("", ".zip", "-card.html", "-report.txt")},
    "POST first-flight": (GM, GM),
    **{f"POST acts/{name}": (GM, GM | COMMANDERS) for name in ACTIONS},
    **{f"POST acts/{name}": (GM, NOBODY) for name in ("build", "resolve", "reveal", "end")},
    "POST acts/host": (NOBODY, GM | COMMANDERS),
}


def _status(room, person, request):
    method, path, *fields = request.split(" ")
    if method == "GET":
        return person.get(path).status_code
    data = {"form_token": form_token(room.room, person.home.split("/")[2]), **dict(f.split("=") for f in fields)}
    return person.client.post(person.home + path, data=data).status_code


@pytest.mark.parametrize("is_sealed", [False, True])
def test_every_route_against_every_role(built, is_sealed):
    built.fly()
    built("resolve")
    built("orders", "default", "--side", "red")
    built("orders", "default", "--side", "blue")
    built("build")
    room = Room(built.root)
    set_sealed(room.room, is_sealed)
    fox, own_requests = room.join("red", "Fox"), {f"POST {path}" for path in OWN_LINK_ONLY}
    for request, allowed in ALLOWED.items():
        is_his = request in own_requests or ("red-pilots" in allowed[is_sealed] and request != "POST join")
        assert (_status(room, fox, request) in (200, 303, 400)) == is_his, request
        statuses = {role: _status(room, room[role], request) for role in ROLES}
        assert {role for role, status in statuses.items() if status != 403} == allowed[is_sealed], request
        assert max(statuses.values()) < 500, request


def test_the_table_above_has_every_route(room):
    adapter = room.app.url_map.bind("localhost")
    tried = {
        adapter.match(f"/w/x/{request.split(' ')[1].partition('?')[0]}", request.split(" ")[0])[0]
        for request in ALLOWED
    }
    assert set(room.app.view_functions) - tried == {"home", "invitation", "outside", "elsewhere"}


def test_a_wrong_link_opens_no_route(room):
    stranger = Person(room.app, "/w/" + "0" * 48 + "/")
    for request in ALLOWED:
        method, path = request.split(" ")[:2]
        assert stranger.client.open(stranger.home + path, method=method).status_code in (404, 429)


@pytest.mark.parametrize("path", ["../campaign.yaml", "..%2Fstate.yaml", "red.html/../blue.html", "BLUE.html", "red."])
def test_a_file_name_leads_to_no_other_file(built, path):
    built.fly()
    built("resolve")
    pilot = Room(built.root)["red-pilots"]
    assert {pilot.get(folder + path).status_code for folder in ("briefings/", "reports/1/")} == {404}


def test_links_json_has_a_path_for_each_role_and_keeps_them(war, room):
    table = json.loads(war("links", "--json"))
    assert list(table) == ["gm", "host", "public", "red", "blue"]
    paths = [table["gm"], table["host"], table["public"], *table["red"].values(), *table["blue"].values()]
    assert list(table["red"]) == ["commander", "pilots"]
    assert paths == [room[role].home for role in ROLES]
    assert len(set(paths)) == 7 and all(path.startswith("/") and len(path) > 40 for path in paths)


def test_a_replaced_link_stops_working_at_once(war, room):
    old = room["red-pilots"]
    old.sees()
    war("links", "--replace", "red-pilots")
    assert old.get().status_code == 404
    assert "Red pilots" in room["red-pilots"].sees()


def test_the_side_comes_from_the_link(war, room):
    before = files_of(war.root / "frames")
    error = room["red-commander"].is_refused("orders", file=upload((SMALL / "blue.yaml").read_bytes()))
    assert "Your link is red's" in error
    probe = "side: blue\nframe: 1\nmoves: [{from: cedar, to: birch, tanks: 999}]"
    assert room["red-commander"].is_refused("orders", orders=probe).split(": ")[1:] == error.split(": ")[1:]
    assert files_of(war.root / "frames") == before


@pytest.mark.parametrize(
    "change",
    [
        {"headers": {"Origin": "https://other.example"}},
        {"headers": {"Origin": "null", "Sec-Fetch-Site": "cross-site"}},
        {"headers": {"Sec-Fetch-Site": "same-site"}},
        {"form_token": ""},
        {"form_token": "é"},
    ],
)
def test_a_post_from_another_site_does_nothing(room, change):
    assert room["red-pilots"].post("seat", callsign="Fox", **change).status_code == 403
    assert "Nobody has signed up" in room["red-pilots"].sees()


def test_one_roles_form_token_is_no_use_to_another(room):
    assert room["gm"].post("address", **room["red-pilots"].hidden()).status_code == 403


def test_a_foreign_host_is_refused_until_the_gm_names_it(room):
    gm = room["gm"]
    for host in ("war.example.org", "127.0.0.1.example.org", "192.0.2.1", "[bad"):
        assert gm.get(headers={"Host": host}).status_code == 400
    assert "Give the address alone" in gm.is_refused("address", address="https://war.example.org/room")
    gm.does("address", address=" War.Example.org/ ")
    assert f"https://war.example.org{room['host'].home}" in gm.get(headers={"Host": "war.example.org"}).text


def test_a_room_open_to_the_network_answers_to_its_number_and_to_no_name(war):
    gm = Room(war.root, listening_on="0.0.0.0")["gm"]
    assert [gm.get(headers={"Host": host}).status_code for host in ("192.0.2.1:80", "other.example")] == [200, 400]


def test_wrong_links_are_slowed_and_right_ones_are_not(room):
    client = room.app.test_client()
    statuses = [client.get(f"/w/{number}/").status_code for number in range(MOST_WRONG_LINKS + 2)]
    assert statuses == [404] * MOST_WRONG_LINKS + [429] * 2
    assert client.get("/invitation/guess").headers["Retry-After"] == "60"
    assert room["public"].get().status_code == 200


def test_uploads_are_capped(room):
    response = room["red-commander"].post("orders", file=upload(b"#" * 1_100_000))
    assert response.status_code == 413 and "1 MB" in words(response)
    assert "limit of 500,000" in room["red-commander"].is_refused("orders", file=upload(b"#" * 600_000))


def test_no_answer_gives_a_link_to_a_referrer_a_cache_or_a_frame(room):
    for response in (room["gm"].get(), room["red-pilots"].get("briefings/red.html"), room["host"].get("nothing")):
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert response.headers["Cache-Control"] == "no-store"
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_links_and_webhooks_stay_out_of_reveal(war, room):
    war("webhook", "red", "https://discord.com/api/webhooks/1/a-secret")
    secrets = [*room.room.folder.links().tokens.values(), "a-secret"]
    war("reveal")
    with zipfile.ZipFile(war.root / "reveal.zip") as package:
        everything = b"".join(map(package.read, package.namelist())).decode()
    assert [secret for secret in secrets if secret in everything] == []
    assert "a-secret" not in room["gm"].get().text


def test_a_failure_is_logged_without_its_link(room, monkeypatch, capsys, caplog):
    monkeypatch.setattr(home, "home_page", lambda visit: 1 / 0)
    gm = room["gm"]
    response = gm.get()
    assert response.status_code == 500 and "ZeroDivision" not in response.text
    logged = capsys.readouterr().err + caplog.text
    assert "ZeroDivisionError" in logged and gm.home not in logged
    record = logging.makeLogRecord({"msg": "Exception while serving %s", "args": (gm.home + "log",)})
    assert WithoutLinks().format(record) == "Exception while serving /w/…/log"


def test_a_damaged_war_is_quoted_to_the_gm_alone(war, room):
    (war.frame() / "state.yaml").write_text("format: 2\nsecret_tanks: 31\n", encoding="utf-8")
    answers = {role: room[role].get() for role in ("gm", "red-pilots")}
    assert {answer.status_code for answer in answers.values()} == {503}
    assert ["secret_tanks" in answer.text for answer in answers.values()] == [True, False]


def test_typed_text_stays_text(room):
    pilot, callsign = room["red-pilots"], '<img src=x onerror="1">{{7*7}};Ł'
    assert f"{callsign} is coming" in pilot.does("seat", callsign=callsign)
    assert pilot.values("callsign") == [callsign]
    assert "<img" not in room["red-commander"].get().text


def test_the_room_does_not_take_over_a_folder_of_other_files(tmp_path, monkeypatch):
    (tmp_path / "letter.txt").write_text("x", encoding="utf-8")
    assert "neither a campaign nor an empty folder" in invoke("-C", tmp_path, "links").stderr
    monkeypatch.chdir(tmp_path)
    assert room_root(None) == Path("war")
    assert "no war room here" in invoke("links").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]
