"""Posts, against a stand-in for Discord on loopback. Nothing here has been sent to Discord itself."""

import datetime as dt
import io
import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock

import pytest
from lxml import html
from werkzeug.formparser import parse_form_data

from squadwar.commands.news import messages, posting, webhooks
from squadwar.commands.news.messages import briefing_post, report_post
from squadwar.commands.news.undelivered import undelivered
from squadwar.model.base import RELEASE
from squadwar.room.access import channels_in_care
from squadwar.room.discord import failed_posts
from squadwar.room.discord_poster import DiscordPoster
from squadwar.room.visit import Visit
from squadwar.store.folder import open_campaign
from tests.room.support import Room
from tests.support import SMALL, codes, invoke

CHANNELS = {"red": 1, "blue": 2, "public": 3}


class StandIn(ThreadingHTTPServer):
    """`script` holds its next answers, each a status, a body and headers. A status of None drops the connection."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.kept, self.pictures = [], 0, [], []

    def address(self, channel):
        return f"http://127.0.0.1:{self.server_port}/api/webhooks/{CHANNELS[channel]}/secret-{channel}"

    def texts(self, channel):
        return [payload["content"] for path, payload in self.kept if f"secret-{channel}?wait=true" in path]


class _Handler(BaseHTTPRequestHandler):
    def _payload(self):
        body, kind = self.rfile.read(int(self.headers["Content-Length"])), self.headers["Content-Type"]
        if kind == "application/json":
            return json.loads(body)
        request = {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body)), "CONTENT_TYPE": kind}
        _, form, files = parse_form_data(request | {"REQUEST_METHOD": "POST"})
        self.server.pictures.append(files["files[0]"].read())
        return json.loads(form["payload_json"])

    def do_POST(self):
        payload = self._payload()
        self.server.requests += 1
        self.server.agent = self.headers["User-Agent"]
        status, body, headers = self.server.script.pop(0) if self.server.script else (200, {}, {})
        if status in (200, 502, None):
            self.server.kept.append((self.path, payload))
        if status:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def discord():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def waits(monkeypatch):
    asked = []
    monkeypatch.setattr(webhooks, "sleep", lambda seconds: seconds and asked.append(seconds))
    return asked


def _briefing(war, side):
    with open_campaign(war.root) as campaign:
        return briefing_post(campaign, side).messages


def test_each_channel_gets_its_own_once_within_discords_limits(war, discord):
    for channel in CHANNELS:
        war("webhook", channel, discord.address(channel))
    assert "secret" not in war("post")
    assert [discord.texts(side) for side in ("red", "blue")] == [_briefing(war, "red"), _briefing(war, "blue")]
    assert [text[:5] for text in discord.texts("public")] == ["Seal:"]
    assert [picture[:4] for picture in discord.pictures] == [b"\x89PNG"] * 2
    assert "nothing new" in war("post")
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    assert "flight cards of frame 1 was sent" in war("post")
    war.fly()
    war("resolve")
    assert war("post").count("report of frame 1 was sent") == 3
    for _, payload in discord.kept:
        assert 0 < len(payload["content"]) <= 2000 and payload["allowed_mentions"] == {"parse": []}


def test_it_waits_as_long_as_discord_asks(war, discord, waits):
    war("webhook", "red", discord.address("red"))
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "20"}
    discord.script = [(429, {"retry_after": 7.5}, {"Retry-After": "8"}), (200, {}, spent)]
    war("webhook", "public", discord.address("public"))
    war("post")
    assert discord.texts("red") == _briefing(war, "red")
    assert 4 < waits[0] <= 7.5 < waits[1] <= 20


def test_a_long_wait_is_left_for_the_next_time(war, discord, waits):
    war("webhook", "red", discord.address("red"))
    discord.script = [(429, {"retry_after": 3600}, {})]
    assert "will be tried again" in invoke("-C", war.root, "post").output
    assert (discord.requests, waits) == (1, [])
    war("post")
    assert discord.texts("red") == _briefing(war, "red")


@pytest.mark.parametrize("status", [502, None])
def test_a_message_that_may_have_arrived_is_not_sent_again(war, discord, status):
    war("webhook", "red", discord.address("red"))
    discord.script = [(status, {}, {})]
    failed = invoke("-C", war.root, "post")
    assert failed.exit_code == 1 and "may not have arrived" in failed.output and "secret" not in failed.output
    war("post")
    assert discord.texts("red") == _briefing(war, "red")


def test_a_post_that_could_not_connect_is_sent_later_and_blocks_nothing(war, discord):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        war("webhook", "red", f"http://127.0.0.1:{not_listening.getsockname()[1]}/api/webhooks/1/x")
        war("webhook", "blue", discord.address("blue"))
        assert invoke("-C", war.root, "post").exit_code == 1
    assert discord.texts("blue") == _briefing(war, "blue")
    war("webhook", "red", discord.address("red"))
    war("post")
    assert discord.texts("red") == _briefing(war, "red")


def test_a_webhook_that_discord_does_not_know_is_not_tried_again(war, discord):
    war("webhook", "red", discord.address("red"))
    discord.script = [(404, {"code": 10015}, {})]
    for _ in range(2):
        assert "does not know this webhook" in invoke("-C", war.root, "post").output
    assert discord.requests == 1


@pytest.fixture
def drawings(room, monkeypatch):
    """For each map that is drawn, whether the room had the campaign locked meanwhile."""
    locked, png = [], messages.png

    def watched(*arguments):
        locked.append(room.room._turn.locked())
        return png(*arguments)

    monkeypatch.setattr(messages, "png", watched)
    return locked


def test_a_map_is_drawn_unlocked_and_not_again_for_a_webhook_that_is_gone(war, room, discord, drawings):
    war("webhook", "red", discord.address("red"))
    discord.script = [(404, {"code": 10015}, {})]
    for _ in range(3):
        DiscordPoster(room.room).go()
    assert drawings == [False] and [one.answer for one in undelivered(room.room.folder, ["red"])] == [
        webhooks.Answer.GONE
    ]
    with open_campaign(war.root) as campaign:
        posts = posting.due_posts(campaign, room.room.folder, dt.datetime.now(dt.UTC))
    war("webhook", "red", discord.address("red") + "-anew")
    (late,) = posting.send_posts(room.room.folder, posts, webhooks.Sender())
    assert late.answer is webhooks.Answer.NOT_SENT
    DiscordPoster(room.room).go()
    assert drawings == [False, False] and len(discord.pictures) == 2
    assert [payload["content"] for _, payload in discord.kept] == _briefing(war, "red")


def test_what_is_posted_is_what_the_command_messages_writes(built, discord):
    built("webhook", "red", discord.address("red"))
    built("post")
    with open_campaign(built.root) as campaign:
        expected = [briefing_post(campaign, "red")]
    built.fly()
    built("resolve")
    built("post")
    with open_campaign(built.root) as campaign:
        expected += [report_post(campaign, 1, "red"), briefing_post(campaign, "red")]
    assert discord.texts("red") == [text for post in expected for text in post.messages]
    assert discord.pictures == [post.picture for post in expected]


def test_the_server_posts_as_steps_end_and_reminds_only_the_late_side(war, room, discord):
    for side in ("red", "blue"):
        war("webhook", side, discord.address(side))
    poster = DiscordPoster(room.room)
    room.send_orders("red")
    room["gm"].does("acts/deadline", at=(dt.datetime.now(dt.UTC) + dt.timedelta(hours=3)).isoformat(), days="7")
    poster.go()
    assert ["are due <t:" in discord.texts(side)[-1] for side in ("red", "blue")] == [False, True]
    room.send_orders("blue")
    room["gm"].does("acts/build")
    discord.kept.clear()
    poster.go()
    assert discord.texts("red") == _briefing(war, "red")
    assert "nothing new" in war("post")


def test_only_a_webhook_of_its_own_is_taken_and_a_page_takes_only_discords(war, room, discord):
    war("webhook", "red", discord.address("red"))
    assert "war.webhook_in_use" in war.refuses("webhook", "public", discord.address("red"))
    assert "war.not_a_webhook" in war.refuses("webhook", "blue", "https://discord.com.example/api/webhooks/1/x")
    assert "war.not_a_webhook" in room["gm"].is_refused("webhook", channel="blue", webhook=discord.address("blue"))


@pytest.mark.parametrize("version", ["", "/v6", "/v10"])
def test_version_10_is_called_with_the_agent_that_discord_requires(war, discord, version):
    war("webhook", "public", discord.address("public").replace("/api", f"/api{version}") + "?thread_id=7")
    war("post")
    assert [path for path, _ in discord.kept] == ["/api/v10/webhooks/3/secret-public?thread_id=7&wait=true"]
    assert re.fullmatch(rf"DiscordBot \(https://\S+, {RELEASE}\)", discord.agent)


def _posts(war, *options):
    return codes(invoke("-C", war.root, "post", *options).messages)


def test_a_forum_is_explained_and_gets_everything_once_it_has_a_thread(war, discord):
    war("webhook", "red", discord.address("red"))
    discord.script = [(400, {"code": 220001}, {})]
    assert ["discord.forum" in _posts(war) for _ in range(2)] == [True, True] and discord.requests == 1
    war("webhook", "red", discord.address("red") + "?thread_id=7")
    assert war("post").codes == {"discord.sent", "discord.briefing"}
    assert [payload["content"] for _, payload in discord.kept] == _briefing(war, "red")


@pytest.mark.parametrize(("status", "code"), [(500, "discord.unsure"), (400, "discord.refused")])
def test_a_failed_message_stays_listed_until_it_alone_is_sent_again(war, discord, status, code):
    war("webhook", "red", discord.address("red"))
    first, *rest = _briefing(war, "red")
    discord.script = [(status, {}, {})]
    for _ in range(3):
        assert {code, "discord.how_to_send_again"} <= _posts(war)
    discord.script = [(status, {}, {})]
    assert code in _posts(war, "--again") and code in _posts(war)
    assert code not in war("post", "--again")
    assert discord.texts("red") == [*rest, first] and len(discord.pictures) == 3
    assert war("post").codes == {"discord.nothing_new"}


def test_seals_and_reports_are_kept_for_frames_and_an_outdated_briefing_is_not(war, discord):
    war("webhook", "red", discord.address("red"))
    war("webhook", "public", discord.address("public"))
    for _ in range(3):
        discord.script = [(503, {}, {})] * 2
        _posts(war)
        war("simulate", "--frames", 1)
    assert "discord.unsure" in _posts(war)
    assert not {"discord.unsure", "discord.not_sent"} & _posts(war, "--again")
    assert len({text for text in discord.texts("public") if text.startswith("Seal:")}) == 13
    with open_campaign(war.root) as campaign:
        reports = [text for number in (1, 2, 3) for text in report_post(campaign, number, "red").messages]
    assert sorted(discord.texts("red")) == sorted(reports + _briefing(war, "red"))


def test_a_message_that_did_arrive_is_taken_off_the_list(war, discord):
    war("webhook", "public", discord.address("public"))
    discord.script = [(502, {}, {})]
    _posts(war)
    assert invoke("-C", war.root, "post", "--again", "--forget").exit_code == 2
    assert war("post", "--forget").codes == war("post", "--again").codes == {"discord.nothing_new"}
    assert discord.requests == 1


def test_a_message_on_its_way_when_the_program_stopped_is_listed(war, discord, monkeypatch):
    war("webhook", "public", discord.address("public"))
    with monkeypatch.context() as patch:
        patch.setattr(webhooks.Sender, "send", mock.Mock(side_effect=KeyboardInterrupt))
        invoke("-C", war.root, "post")
    assert "discord.unsure" in war("post") and discord.requests == 0
    war("post", "--again")
    assert len(discord.texts("public")) == 1


def _listed(room, role):
    """The keys of the posts that this role is offered to send again."""
    with room.app.test_request_context():
        visit = Visit(room.room, role, "token")
        page = visit.page("parts/discord.html", channels=channels_in_care(visit), failed_posts=failed_posts(visit))
    return html.fromstring(f"<div>{page}</div>").xpath("//form[button='Send again']/input[@name='post']/@value")


def test_an_open_page_learns_of_a_failed_post_and_the_enemys_does_not(war, sealed, discord):
    def states():
        return [sealed[role].get("state").json["state"] for role in ("red-commander", "blue-commander")]

    war("webhook", "red", discord.address("red"))
    discord.script = [(500, {}, {})]
    seen, poster = [states()], DiscordPoster(sealed.room)
    poster.go()
    seen.append(states())
    sealed["red-commander"].does("send-again", channel="red", post=_listed(sealed, "red-commander")[0])
    seen.append(states())
    poster.go()
    (before, failed, waiting, arrived), blues = zip(*seen, states(), strict=True)
    assert len({before, failed, waiting}) == 3 and arrived == before and len(set(blues)) == 1


def test_the_room_lists_a_failure_across_a_restart_for_those_who_have_the_channel(war, sealed, discord):
    for channel in ("red", "public"):
        war("webhook", channel, discord.address(channel))
    discord.script = [(500, {}, {})] * 2
    DiscordPoster(sealed.room).go()
    room = Room(war.root)
    poster = DiscordPoster(room.room)
    poster.go()
    (seal,), (briefing,) = _listed(room, "gm"), _listed(room, "red-commander")
    assert [_listed(room, role) for role in ("blue-commander", "red-pilots", "host", "public")] == [[]] * 4
    assert room["gm"].post("send-again", channel="red", post=briefing).status_code == 403
    assert "discord.not_listed" in room["gm"].is_refused("send-again", channel="public", post=briefing)
    room["gm"].does("send-again", channel="public", post=seal)
    room["red-commander"].does("send-again", channel="red", post=briefing, forget="")
    poster.go()
    assert len(discord.texts("public")) == 1 and discord.texts("red") == _briefing(war, "red")[1:]
    assert _listed(room, "gm") == _listed(room, "red-commander") == []
    assert "discord.not_listed" in room["gm"].is_refused("send-again", channel="public", post=seal)
