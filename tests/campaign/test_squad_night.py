"""Seats, a poor turnout, a crashed host, and disputes."""

import csv
import re

import pytest

from squadwar.il2.mission import Mission
from tests.support import SMALL, War, load, mischeck, needs_mischeck, save, small_scenario

AT = "at 25000.0 20000.0"


def seats(sheet, side):
    return int(re.search(rf"\({side}\): (\d+) seats", sheet)[1])


@pytest.fixture(scope="module")
def _balaton(tmp_path_factory):
    return War.start(tmp_path_factory.mktemp("night") / "war", "balaton-1945")


@pytest.fixture
def balaton(_balaton, tmp_path):
    return _balaton.copy(tmp_path / "war")


@pytest.mark.parametrize("pilots", [12, 24])
def test_suggested_and_default_orders_seat_every_pilot(balaton, tmp_path, pilots):
    balaton("orders", "default", "--side", "red", "--pilots", pilots)
    suggested = balaton("orders", "suggest", "--side", "blue", "--pilots", pilots)
    balaton("orders", "add", save(tmp_path / "blue.yaml", suggested))
    sheet = balaton("build")
    assert seats(sheet, "red") == pilots and seats(sheet, "blue") >= pilots and "Warning" not in sheet


def test_build_warns_when_seats_are_short(balaton):
    balaton("orders", "default", "--side", "red", "--pilots", 0)
    balaton("orders", "default", "--side", "blue")
    assert "Red Army has 2 seats for its 12 pilots" in balaton("build")


@needs_mischeck
def test_a_grounded_side_has_seats_from_the_rear_base(balaton):
    for field in ("szekesfehervar", "siofok", "babolna"):
        balaton("rule", "count", field, "closed_for", 3, "--reason", "x")
    for side in ("red", "blue"):
        balaton("orders", "default", "--side", side)
    assert seats(balaton("build"), "red") == 12
    mischeck("--stock", balaton.mission)
    assert "you start in the air" in (balaton.frame() / "briefings" / "red.txt").read_text(encoding="utf-8")
    balaton("simulate", "--frames", 2)
    assert "Verified" in balaton("verify")


def test_a_poor_turnout_raises_the_skill_of_that_sides_ai(balaton):
    balaton("rule", "turnout", "red", 4, "--reason", "holidays")
    for side in ("red", "blue"):
        balaton("orders", "default", "--side", side)
    balaton("build")
    objects = balaton.manifest["objects"]
    skills = {(objects[f"{flight.name}0"]["side"], flight.skill) for flight in Mission.read(balaton.mission).flights}
    assert skills == {("red", 3), ("blue", 1)}


def test_the_card_gives_each_pilot_and_gunner_a_seat(war, tmp_path):
    orders = load(SMALL / "red.yaml")
    orders["flights"][1] |= {"pilots": ["Ivan", "Pavel"], "gunners": ["Olga"]}
    war("orders", "add", save(tmp_path / "red.yaml", orders), SMALL / "blue.yaml")
    war("build")
    wing = war.named(type="IL-2M", kind="plane")[0][:-1]
    card = " ".join((war.frame() / "briefings" / "red.txt").read_text(encoding="utf-8").split())
    assert f"Ivan: {wing}, plane 1; Pavel: {wing}, plane 2; Olga: {wing}, plane 1, gunner" in card


@pytest.fixture
def crashed(built):
    """Twenty minutes in: Ivan is dead, his wingman has dropped the bridge, and a tank and a gun are gone."""
    ivan, wingman = built.named(type="IL-2M", kind="plane")
    built.tank, built.gun = built.named(kind="tank", moving=True)[0], built.named(kind="static_flak", side="blue")[0]
    built.first_run = built.log_text(
        f"{ivan}(0) seat occupied by Ivan {AT}",
        f"{ivan}(0) was killed {AT}",
        f"{built.tank} destroyed by {wingman} {AT}",
        f"{built.gun} destroyed by {wingman} {AT}",
        f"12:17:00  Bridge7 destroyed by {wingman} {AT}",
        end=None,
    )
    assert "logs.crashed" in built("import", built.write_log(built.first_run))
    assert "from minute 17" in built("build", "--resume")
    built.rest = built.mission.with_stem(built.manifest["resumes"][0]["mission"])
    return built


def test_the_rest_of_a_mission_goes_on_from_the_crash(crashed):
    whole, rest = Mission.read(crashed.mission), Mission.read(crashed.rest)
    assert rest.time == pytest.approx(whole.time + 17 / 60, abs=0.01) and rest.fallen_bridges == [7]
    assert crashed.gun not in [static.name for static in rest.statics]
    (strike,) = (flight for flight in rest.flights if flight.cls == "air.IL_2MLate")
    assert (strike.planes, strike.weapons, strike.waypoints[0].action) == (1, "default", "NORMFLY")
    assert all(point.target != "Bridge7" for point in strike.waypoints)
    assert all(point.bridge != 7 for column in rest.columns for point in column.road)
    tanks = [int(column.type[6]) for column in rest.columns if "Pz" in column.type]
    assert sum(tanks) == 7 and all(column.road[0].wait == 0 for column in rest.columns)
    train, before = (next(c for c in mission.columns if "Train" in c.type) for mission in (rest, whole))
    assert 1100 <= abs(train.road[0].x - before.road[0].x) <= 1400, "two minutes at 40 km/h"


@needs_mischeck
def test_the_game_would_load_the_rest(crashed):
    mischeck(crashed.rest)


@pytest.mark.parametrize("kept", [True, False], ids=["one log", "log wiped"])
def test_both_runs_make_one_frame(crashed, kept):
    names = crashed.manifest["resumes"][0]["names"]
    lead, wingman = crashed.named(type="IL-2M", kind="plane")
    tank = next(new for new, old in names.items() if crashed.manifest["objects"][old]["kind"] == "tank")
    assert names[lead] == wingman
    second = crashed.log_text(
        f"{lead}(0) seat occupied by Ivan {AT}",
        f"{tank} destroyed by {lead} {AT}",
        mission=crashed.rest.stem,
        end="12:43:00",
    )
    told = crashed("import", crashed.write_log((crashed.first_run if kept else "") + second))
    assert "ran for 60 minutes" in told and "Blue lost 2 tanks" in told and "not in the manifest" not in told
    assert crashed.results["objects"][names[tank]]["facts"][0]["seconds"] == (17 + 10) * 60
    crashed("resolve")
    assert crashed.status()["airfields"]["airfield:ash"]["planes"]["IL-2M"] == 3
    assert "killed" in crashed("roster")
    assert "Verified" in crashed("verify")


@pytest.mark.parametrize("host_seat", [False, True])
def test_a_rest_with_only_the_ais_flights_needs_the_hosts_own_seat(tmp_path, host_seat):
    war = War.start(tmp_path / "war", small_scenario(tmp_path, rules={"host_seat": host_seat}))
    war("orders", "add", SMALL / "red.yaml", SMALL / "blue.yaml")
    war("build")
    with_seats = [name for type in ("La-5FN", "IL-2M", "Bf-109G-6") for name in war.named(kind="plane", type=type)]
    war.fly(*(f"12:06:00 {name} crashed {AT}" for name in with_seats), end=None)
    if host_seat:
        assert war.manifest["host_seat"]["wing"] in war("build", "--resume")
    else:
        assert "war.no_seat_left" in war.refuses("build", "--resume")


def test_a_host_whose_side_has_no_seat_left_is_told_what_to_do(built):
    built.fly(*(f"12:06:00 {name} crashed {AT}" for name in built.named(kind="plane", side="red")), end=None)
    assert "let a pilot of the other side host" in " ".join(built("build", "--resume").split())


def test_resume_needs_a_log_that_ends_early(built):
    assert "war.no_log_to_resume" in built.refuses("build", "--resume")
    built.fly()
    assert "war.nothing_left_to_fly" in built.refuses("build", "--resume")


@pytest.fixture
def disputed(built):
    built("rule", "setting", "truck_load", 1, "--reason", "six trucks to strafe")
    built("build")
    ivan, pavel = built.named(type="IL-2M", kind="plane")
    built.stuka = built.named(type="Ju-87D-5", kind="plane")[0]
    built.told = built.fly(
        f"{ivan}(0) seat occupied by Ivan {AT}",
        f"{pavel}(0) seat occupied by Pavel {AT}",
        f"{built.stuka} shot down by {ivan} {AT}",
        *(f"{truck} destroyed by {ivan} {AT}" for truck in built.named(kind="truck", moving=True)),
    )
    return built


def test_explain_works_before_resolve_for_a_place_a_pilot_and_an_object(disputed):
    assert "[A9] Blue lost 6 supply" in disputed("explain", "cedar")
    assert f"Hit {disputed.stuka}: Blue Ju-87D-5" in disputed("explain", "ivan")
    assert "[A15] Blue lost 1 Ju-87D-5" in disputed("explain", disputed.stuka)
    assert "says nothing of it" in disputed("explain", "0_Static")
    assert "Did you mean Pavel?" in disputed.refuses("explain", "Pavle")


def test_a_kill_can_be_given_to_another_pilot(disputed):
    assert "rulings.no_such_killer" in disputed.refuses("rule", "credit", disputed.stuka, "Boris", "--reason", "x")
    disputed("rule", "credit", disputed.stuka, "pavel", "--reason", "the track shows it")
    assert "goes to Pavel" in disputed("resolve")
    air_kills = {row["pilot"]: row["air_kills"] for row in csv.DictReader(disputed("roster", "--csv").splitlines())}
    assert (air_kills["Ivan"], air_kills["Pavel"]) == ("0", "1")
    assert "Verified" in disputed("verify")


def test_one_strafing_run_raises_one_alert(disputed):
    assert disputed.told.count("For the GM") == 1 and "and 5 more" in disputed.told
    disputed("resolve")
    assert (disputed.frame(1) / "report.html").read_text(encoding="utf-8").count("For the GM:") == 1
