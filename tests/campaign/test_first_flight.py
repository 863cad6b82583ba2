"""The test mission and its report. Every log here is synthetic, and is written from the mission's own file."""

import io
import zipfile

import pytest
from lxml import html

from squadwar.commands.first_flight.mission import small_war
from squadwar.commands.first_flight.report import read_first_flight, report_file
from squadwar.il2.mission import Mission
from squadwar.il2.scoreboard import Score, score_lines
from squadwar.mission.tracks import Drive
from squadwar.rules.air.clearance import drop_zone
from squadwar.rules.frames.deployment import deploy
from squadwar.store.builds import require_build
from tests.room.support import Room, upload
from tests.support import flightcheck, mischeck, needs_mischeck, refused, run, save

PILOT = "Jürgen von der horst"


def _at(x, y):
    return f"at {x:.1f} {y:.1f}"


class Flight:
    """The lines of a flight in which all goes as planned, by what each shows."""

    def __init__(self):
        with small_war() as war:
            frame = war.open_frame()
            (manifest, orders), map = require_build(frame), war.world.map
            mission = Mission.read(frame.mission_file(manifest.mission))
            sorties = deploy(war.world, frame.position, orders).sorties
        self.name, units = manifest.mission, manifest.objects

        def leader(plane, task):
            name = next(name for name, unit in units.items() if (unit.type, unit.mission) == (plane, task))
            return name, round(
                next(s for s in sorties if (s.side, s.index) == (units[name].side, units[name].flight)).plan.on_target
            )

        def static(kind, place):
            one = next(
                s
                for s in mission.statics
                if s.name in units and (units[s.name].kind, units[s.name].at) == (kind, place)
            )
            return one.name, _at(one.x, one.y)

        def kill(victim, killer):
            return killer[1] + 30, f"{victim[0]} destroyed by {killer[0]} {victim[1]}"

        def column_kill(family, killer):
            column = next(one for one in mission.columns if one.type.startswith(family))
            return kill((f"{column.name}0", _at(*Drive(column).track.at(killer[1] + 30))), killer)

        own, red, field = leader("Fw-190F-8", "dump_attack"), leader("Pe-2", "bridge_attack"), "airfield:szekesfehervar"
        self.own, home = own[0], _at(*map.positions["airfield:varpalota"])
        self.lines = {
            "enemy seat": (0, f"{PILOT} is trying to occupy seat {red[0]}(0)"),
            "own seat": (0, f"{PILOT} is trying to occupy seat {own[0]}(0)"),
            "seat": (0, f"{own[0]}(0) seat occupied by {PILOT} {home}"),
            "loadout": (0, f"{own[0]} loaded weapons '1sc2504sc50' fuel 60%"),
            "take-off": (70, f"{own[0]} in flight {home}"),
            "host": (200, f"{manifest.host_seat.plane_name} crashed {_at(*manifest.host_seat.position)}"),
            "drop": (700, f"{leader('Ju-52', 'paradrop')[0]} dropped paratrooper {_at(*drop_zone(map, 'polgardi'))}"),
            "mark": (890, f"{own[0]} turned wingtip smokes on {_at(*map.positions['polgardi'])}"),
            **{kind: kill(static(kind, "polgardi"), own) for kind in ("truck", "carriage", "tank", "static_flak")},
            "train": column_kill("Trains", (own[0], 1100)),
            "parked": kill(static("parked_plane", field), leader("Ju-87D-5", "airfield_attack")),
            "stores": kill(static("infrastructure", field), leader("Ju-88A-4", "airfield_attack")),
            "bridge": kill((" Bridge537", _at(*map.positions["bridge:537"])), red),
            "trucks": column_kill("Vehicles", leader("Ju-87D-5", "interdiction")),
            "tanks": column_kill("Armor", leader("IL-2-3M", "close_support")),
            "landing": (1500, f"{own[0]} landed {home}"),
            "end": (1800, "Mission END"),
        }

    def log(self, changes=None, kills=5):
        """A change is a line in place of another, or a function of that one. None takes it out."""
        lines = dict(self.lines)
        for key, change in (changes or {}).items():
            lines[key] = change(*lines[key]) if callable(change) else change
        timed = sorted([(0, "Mission BEGIN"), *filter(None, lines.values())], key=lambda line: line[0])
        body = [f"12:{at // 60:02}:{at % 60:02} {words}" for at, words in timed]
        score = Score(PILOT, "Landed at Airfield", {"Car": kills}, {}, {})
        header = f"[18.01.2026 20:00:00] Mission: net/coop/squadwar/{self.name}.mis is Playing"
        return "\r\n".join([header, *body, *score_lines([score] if lines["end"] else []), ""]).encode("cp1252")


@pytest.fixture(scope="module")
def flight():
    return Flight()


def _report(tmp_path, data, callsign=PILOT):
    (tmp_path / "eventlog.lst").write_bytes(data)
    return read_first_flight(tmp_path / "eventlog.lst", callsign)


def _with(report, verdict):
    return sorted(check.claim.code.removeprefix("first.") for check in report.checks if check.verdict == verdict)


def _elsewhere(seconds, words):
    return seconds, f"{words.rpartition(' at ')[0]} at 60000.0 60000.0"


def test_everything_can_hold_in_one_flight(flight, tmp_path):
    report = _report(tmp_path, flight.log())
    assert _with(report, "failed") == _with(report, "not_tried") == [] and len(report.checks) > 40


def test_each_fault_fails_its_own_check(flight, tmp_path):
    faults = dict.fromkeys(("mark", "drop", "truck", "bridge", "train", "landing", "host"), _elsewhere) | {
        "loadout": (0, f"{flight.own} loaded weapons 'default' fuel 100%"),
        "parked": None,
        "stores": lambda seconds, words: (seconds + 300, words),
        "enemy seat": None,
        "own seat": None,
        "wingman": (60, f"{flight.own[:-1]}1 crashed at 1.0 1.0"),
        "guns": (600, "0_Chief3 destroyed by 1_Chief0 at 1.0 1.0"),
        "own bridge": (600, f" Bridge683 destroyed by {flight.own[:-1]}1 at 1.0 1.0"),
    }
    assert _with(_report(tmp_path, flight.log(faults, kills=2), "Jörgen"), "failed") == [
        *(
            "ai_spares_its_own",
            "ai_takes_off",
            "bridge_is_there",
            "callsign_is_spelt",
            "column_on_time",
            "column_on_time",
        ),
        *("drop_counts", "enemy_seat_shows", "guns_hold_fire", "hosts_plane_stays", "landing_counts", "loadout_binds"),
        *("mark_counts", "scoreboard_agrees", "static_exists", "strike_hits", "strike_on_time"),
    ]


def test_a_short_run_leaves_the_rest_not_tried(flight, tmp_path):
    later = {key: None for key, (seconds, _) in flight.lines.items() if seconds > 100}
    report = _report(tmp_path, flight.log(later), "")
    assert _with(report, "failed") == ["log_ends"]
    assert not {"strike_hits", "column_exists", "guns_hold_fire", "ai_takes_off"} & set(_with(report, "held"))
    assert [check.verdict for check in report.checks if check.claim.code == "first.flight_loads"] == [
        *["held"] * 5,
        *["not_tried"] * 3,
    ]


def test_a_pilot_who_is_not_put_on_his_runway_shows_that_loading_stopped(flight, tmp_path):
    changes = {key: None for key, (seconds, _) in flight.lines.items() if seconds and key != "end"}
    changes |= {"seat": _elsewhere, "crash": (5, f"{flight.own} crashed at 1.0 1.0")}
    failed = _with(_report(tmp_path, flight.log(changes)), "failed")
    assert {"flight_loads", "starts_on_runway", "human_takes_off"} <= set(failed)


def test_the_report_has_the_lines_that_were_not_understood_but_no_name_and_no_path(flight, tmp_path):
    odd = {
        "joins": (1, "sly fox has connected"),
        "chat": (300, f"{PILOT} waved to sly fox and Stranger77 from {flight.own}(0) at 1.5 2.5"),
        "track": (301, r"saved track C:\Users\anna maria berg\My Games\a.ntrk"),
        "stranger": (302, f"{PILOT}:Yak-9 destroyed by 999_Static at 1.0 1.0"),
    }
    report = _report(tmp_path, flight.log(odd))
    text = report_file(report.lines).decode("utf-8-sig")
    assert _with(report, "failed") == ["lines_known", "objects_known"]
    assert f"*** waved to *** *** and *** from {flight.own}(0) at 1.5 2.5" in text and "by 999_Static" in text
    secrets = ("rgen", "horst", "sly", "fox", "Stranger", "anna", "maria", "Users", "ntrk", tmp_path.name)
    assert [word for word in secrets if word in text] == []


@pytest.fixture
def game(tmp_path):
    (tmp_path / "IL-2").mkdir()
    return save(tmp_path / "IL-2" / "conf.ini", "[game]\neventlog=eventlog.lst\n").parent


def test_by_commands(flight, game, tmp_path):
    assert "8. Let the mission run" in run("first-flight", "write", "--install", game, "--into", tmp_path)
    assert (game / "Missions" / "Net" / "coop" / "squadwar" / f"{flight.name}.mis").is_file()
    assert flight.name in (tmp_path / "first-flight-card.html").read_text(encoding="utf-8")
    assert "first.log_or_game" in refused("first-flight", "read")
    assert "logs.not_written_yet" in refused("first-flight", "read", "--game", game)
    (game / "eventlog.lst").write_bytes(flight.log().replace(b"first-flight-", b"another-"))
    assert "first.no_run" in refused("first-flight", "read", "--game", game, "--into", tmp_path)
    assert refused("first-flight", "read", tmp_path / "none.lst") and not list(tmp_path.glob("*.txt"))
    (game / "eventlog.lst").write_bytes(flight.log())
    assert "Failed: 0. Not tried: 1." in run("first-flight", "read", "--game", game, "--into", tmp_path)
    assert "Failed: 0." in (tmp_path / "first-flight-report.txt").read_text(encoding="utf-8")


def test_in_the_room(flight, tmp_path):
    room = Room(tmp_path / "war")
    gm = room["gm"]
    assert "fly the test mission" in gm.sees() and flight.name in gm.sees("first-flight")
    names = zipfile.ZipFile(io.BytesIO(gm.get("first-flight.zip").data)).namelist()
    assert f"Missions/Net/coop/squadwar/{flight.name}.mis" in names and "Land at" in gm.sees("first-flight-card.html")
    assert "first.no_run" in gm.is_refused("first-flight", log=upload("12:00:00 Mission BEGIN\n"))
    assert "first.one_log" in gm.is_refused("first-flight")
    page = gm.post("first-flight", log=upload(flight.log()), callsign=PILOT)
    link = html.fromstring(page.text).xpath("//a[text()='Save the report']/@href")[0]
    assert "Failed: 0. Not tried: 0." in gm.client.get(link).data.decode() and not room.room.has_war()
    assert "Send the log again" in Room(tmp_path / "war")["gm"].sees(
        f"first-flight?{page.request.query_string.decode()}"
    )


@needs_mischeck
def test_the_game_would_load_and_fly_it(flight, tmp_path):
    run("first-flight", "write", "--into", tmp_path)
    mischeck("--stock", tmp_path / f"{flight.name}.mis")
    flightcheck(tmp_path / f"{flight.name}.mis")


def test_the_gms_page_of_a_running_war_leads_to_it(war):
    gm = Room(war.root)["gm"]
    (path,) = html.fromstring(gm.get().text).xpath("//a[text()='fly the test mission']/@href")
    assert "Download the test mission" in gm.client.get(path).text
