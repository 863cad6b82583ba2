"""The real server on loopback: a crowd, a kill, and what its window says."""

import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import urllib3
from lxml import html

from squadwar.store.room import RoomFolder
from tests.room.support import served
from tests.support import War, load, refused, run


class Browser:
    def __init__(self, server, path):
        self.address, self.http = server.address + path, urllib3.PoolManager(retries=False, timeout=120)
        self.page = html.fromstring(self.http.request("GET", self.address).data.decode())

    def values(self, name):
        return self.page.xpath(f"//*[@name='{name}']/@value")

    def post(self, path, **fields):
        fields |= {name: self.values(name)[0] for name in ("form_token", "frame")}
        return self.http.request("POST", self.address + path, fields=fields, redirect=False).status


def test_forty_pilots_two_commanders_and_a_command_lose_nothing(tmp_path):
    war = War.start(tmp_path / "war", "balaton-1945")
    orders = {side: war("orders", "suggest", "--side", side, "--pilots", 20) for side in ("red", "blue")}
    with served(war.root) as server, ThreadPoolExecutor(43) as crowd:
        links, wanted, jobs = server.links(), {}, []
        commanders = {side: Browser(server, links[side]["commander"]) for side in orders}
        for side, commander in commanders.items():
            assert commander.post("orders", orders=orders[side]) == 303
            pilots = Browser(server, links[side]["pilots"])
            wanted |= {f"{side} {number}": (pilots, seat) for number, seat in enumerate(pilots.values("seat")[:20])}
        for number, (callsign, (pilots, seat)) in enumerate(wanted.items()):
            jobs.append(crowd.submit(pilots.post, "seat", callsign=callsign, seat=seat))
            if number % 20 == 5:
                side = callsign.split()[0]
                jobs.append(crowd.submit(commanders[side].post, "orders", orders=orders[side]))
        war("rule", "sighting", "mor", "--side", "red", "--reason", "typed meanwhile")
        assert [job.result() for job in jobs] == [303] * 42
    taken = {pilot.callsign: pilot.seat for pilot in RoomFolder(war.root).week(1).coming}
    assert taken == {callsign: seat for callsign, (_, seat) in wanted.items()}
    assert sorted(load(path)["step"] for path in (war.root / "seals").iterdir()) == ["begun", *["filed"] * 4, "ruled"]
    assert "Verified" in war("verify")


def test_of_many_who_want_one_seat_one_gets_it(built):
    with served(built.root) as server, ThreadPoolExecutor(10) as crowd:
        pilots = Browser(server, server.links()["red"]["pilots"])
        answers = crowd.map(lambda n: pilots.post("seat", callsign=f"P{n}", seat=pilots.values("seat")[0]), range(10))
        assert sorted(answers) == [303] + [400] * 9


@pytest.mark.parametrize("seconds", [0.0, 0.1, 0.2, 0.35])
def test_a_kill_leaves_the_old_state_or_the_new(built, seconds):
    built.fly()
    confirmed = []

    def sign_up(pilots):
        with suppress(urllib3.exceptions.HTTPError):
            for number in range(100):
                if pilots.post("seat", callsign=f"P{number}") == 303:
                    confirmed.append(f"P{number}")

    def resolve(gm):
        with suppress(urllib3.exceptions.HTTPError):
            gm.post("acts/resolve")

    with served(built.root) as server:
        links = server.links()
        gm = Browser(server, links["gm"])
        pilots = Browser(server, links["red"]["commander"])
        threads = [threading.Thread(target=sign_up, args=(pilots,)), threading.Thread(target=resolve, args=(gm,))]
        for thread in threads:
            thread.start()
        time.sleep(seconds)
        server.kill()
        for thread in threads:
            thread.join()
    assert "Verified" in built("verify")
    assert (built.frame(1) / "journal.yaml").exists() == (built.status()["frame"] == 2)
    assert set(confirmed) <= {pilot.callsign for pilot in RoomFolder(built.root).week(1).coming}


def test_the_window_shows_no_link_and_a_second_start_finds_the_first(war):
    with served(war.root, "--sealed") as server:
        assert "This war is sealed" in Browser(server, server.links()["gm"]).page.text_content()
        assert f"open already, at {server.address}" in war("serve", "--no-browser")
        assert server.address in war("links")
    assert "can still be read" in server.output and not re.search(r"[0-9a-f]{48}", server.output)


def test_serve_opens_the_gms_page(war, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with served(war.root) as server:
        run("-C", war.root, "serve")
        assert opened == [server.address + server.links()["gm"]]


def test_a_port_that_is_taken_is_named(war):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "room.cannot_listen" in refused("-C", war.root, "serve", "--port", taken.getsockname()[1])
