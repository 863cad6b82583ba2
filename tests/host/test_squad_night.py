"""A whole evening of two frames on Balaton. People use only their pages and the game: nobody touches a file."""

import json
from types import SimpleNamespace

import pytest
from lxml import html

from squadwar.room.clock import advance
from tests.host.support import CALLSIGNS, evening
from tests.support import War, load

SQUADS = {side: [name for seat, name in CALLSIGNS.items() if seat.startswith(side.title())] for side in ("red", "blue")}


def send_the_staffs_plan(commander, planner):
    page = html.fromstring(commander.get(planner).text)
    orders = json.loads(page.get_element_by_id("planner-data").text)["staff"]["orders"]
    assert "Accepted." in commander.tab().does("orders", orders=json.dumps(orders))


@pytest.mark.parametrize("is_sealed", [False, True])
def test_two_frames_with_a_crash_and_a_lost_connection(tmp_path, monkeypatch, is_sealed):
    monkeypatch.setattr("squadwar.commands.start.starting.secrets", SimpleNamespace(token_hex=lambda size: "a seed"))
    with evening(tmp_path / "war", tmp_path) as night:
        room, game, wire, gm = night.room, night.game, night.wire, night.room["gm"]
        monkeypatch.setattr("squadwar.room.visit.time", night.clock)

        # During the week.
        gm.does("choose", scenario="balaton-1945")
        gm.does("scenario", begin="", two_frames="on", **({"sealed": "on"} if is_sealed else {}))
        night.restart()
        pilots = {name: room.join(side, name, coming="") for side, names in SQUADS.items() for name in names}
        red, blue = commanders = [room[f"{side}-commander"] for side in SQUADS]
        for side, commander in zip(SQUADS, commanders, strict=True):
            send_the_staffs_plan(commander, f"briefings/{side}.html")
            send_the_staffs_plan(commander, f"second-plan/{side}.html")
            commander.does("seats/fill")
        if not is_sealed:
            gm.tab().does("acts/build")

        # The first mission. The game crashes, and the rest is flown.
        assert "Frame 1 is installed" in night.step()
        game.load()
        game.fly(25)
        night.step()
        assert all(name in room["public"].sees() for name in pilots)
        game.crash()
        assert {"host.crashed", "host.log_sent", "host.rest_written"} <= night.step().codes
        game.load()
        game.fly(35)

        # The connection is lost as it ends, and so is the room's first answer once it is back.
        wire.down = True
        game.end()
        game.leave_scores()
        assert "host.no_connection" in night.step()
        wire.down, wire.lose = False, {"program/log"}
        assert "host.pause" in night.step(4)

        # The pause.
        assert len(wire.logs) == 2 and "Frame 1 is resolved" in room["public"].sees()
        assert all("night.changed" in commander.sees() for commander in commanders)
        assert not any("night.changed" in person.sees() for person in (gm, room["host"], *pilots.values()))
        assert [one.seat is not None for one in room.room.folder.week(2).coming] == [True] * 4
        red.tab().does("ready")
        assert not night.step()
        night.clock.now += 600
        advance(room.room)

        # The second mission.
        assert "Frame 2 is installed" in night.step()
        assert "-f002-" in game.fly_it_all()
        assert "host.log_sent" in night.step()
        if is_sealed:
            for commander in commanders:
                commander.does("accept", seal=commander.values("seal")[0])
        else:
            gm.tab().does("acts/resolve")
        assert "host.no_mission_yet" in night.step()

        assert len(wire.logs) == 3
        for frame, steps in {1: ["imported", "resumed", "imported", "resolved"], 2: ["imported", "resolved"]}.items():
            assert [one.what for one in night.happened("imported", "resumed", "resolved", frame=frame)] == steps
        assert "Verified" in room["public"].sees("verify")
        for frame in (1, 2):
            journal = load(War(room.room.root).frame(frame) / "journal.yaml")
            assert {record["pilot"] for record in journal["pilots"]} == set(pilots)
