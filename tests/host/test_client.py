"""The program trusts no answer, and the room no upload."""

import gzip
import json

import pytest
from werkzeug import Response
from werkzeug.utils import redirect

from squadwar.host.program import FAILURE_PAUSE, QUICK_TRIES
from squadwar.model.host_link import ROOM_HEADER
from tests.host.support import Wire
from tests.room.support import upload
from tests.support import files_of

BAD_NAMES = [
    "../../x-y",
    "..\\x-y",
    "c:x-y",
    "/tmp/x-y",
    "con",
    "nul.x-y",
    "a-b.",
    "a-b ",
    "a-b\n",
    "a-b:c",
    "a-END",
    "",
]


@pytest.mark.parametrize("name", BAD_NAMES)
@pytest.mark.parametrize("path", ["program", "program/mission", "program/survey"])
def test_no_name_from_the_room_leads_elsewhere(night, tmp_path, path, name):
    sheet = {"name": name, "dogfight": False, "minutes": 60, "lines": [], "revision": ""}
    answers = {
        "program": {"form_token": "", "to_fly": "a-b", "survey": "a-b" if path == "program/survey" else None},
        "program/report": {},
        "program/mission": {"sheet": sheet, "mission": "AAAA", "briefing": "AAAA"},
        "program/survey": {"name": name, "map_name": "", "mission": "AAAA"},
    }
    answers["program"]["missions"] = [name] if path == "program" else []

    def room(environ, start_response):
        answer = json.dumps(answers[environ["PATH_INFO"].split("/", 3)[-1]])
        return Response(answer, headers={ROOM_HEADER: "room"}, mimetype="application/json")(environ, start_response)

    before, night.wire.app = files_of(tmp_path), room
    assert "host.answer_unreadable" in night.step()
    assert files_of(tmp_path) == before


def test_no_redirect_is_followed(night):
    elsewhere = Wire(night.room.app)
    night.wire.app = redirect(f"{elsewhere.address}{night.room['host'].home}program", 307)
    assert "host.no_room_there" in night.step() and not elsewhere.requests
    elsewhere.close()


def test_a_tunnel_with_no_room_behind_it_is_not_taken_for_a_replaced_link(night):
    night.wire.app = Response("Not found", 404)
    assert "host.no_room_there" in night.step()
    night.wire.app = night.room.app
    assert "host.connected" in night.step()


def test_a_log_that_never_gets_through_is_not_sent_at_every_step(night):
    def tunnel(environ, start_response):
        app = Response("Bad gateway", 502) if environ["PATH_INFO"].endswith("/log") else night.room.app
        return app(environ, start_response)

    night.wire.app = tunnel
    night.game.fly_it_all()
    night.step(15)
    assert len(night.wire.logs) == QUICK_TRIES
    night.wire.app = night.room.app
    night.clock.now += FAILURE_PAUSE
    assert "host.log_sent" in night.step()


def test_an_act_that_is_sent_twice_is_done_once(night):
    night.game.fly_it_all()
    host = night.room["host"]
    status = host.get("program").json
    form = {name: status[name] for name in ("form_token", "frame", "shown")}
    packed = gzip.compress(night.game.log.read_bytes())
    first, second = (host.post("program/log", log=upload(packed), code_page="cp1257", **form) for _ in range(2))
    assert (first.status_code, second.status_code, second.json["stale"]) == (200, 400, True)
    assert len(night.happened("imported")) == 1


@pytest.mark.parametrize(
    "data",
    [b"plain text", gzip.compress(b"cut short")[:-9], gzip.compress(b"no mission")],
    ids=["not packed", "cut short", "no mission"],  # packed bytes hold the time, and every worker needs the same ids
)
def test_a_bad_upload_is_refused_and_changes_nothing(night, built, data):
    before = files_of(built.root)
    answer = night.room["host"].post("program/log", log=upload(data))
    assert answer.status_code == 400 and answer.json["refused"] and files_of(built.root) == before
