"""The GM sets the sky and the clock."""

import pytest

from squadwar.il2.mission import Mission
from tests.support import files_of, load

WHY = ("--reason", "the squads asked")


def test_a_ruled_sky_reaches_the_mission_and_both_briefings_and_replays(built):
    said = built("rule", "weather", "Thunder", "--hour", "23:30", "--base", 900, "--wind-from", 360, *WHY)
    assert "rulings.weather_voids_build" in said and "rulings.weather_after_orders" in said
    built("build")
    mission = Mission.read(built.mission)
    assert (mission.cloud_type, mission.cloud_height, mission.time, mission.wind.direction) == (6, 900, 23.5, 0)
    assert mission.wind.gust >= 8 and mission.wind.turbulence >= 3 and built.status()["weather"]["light"] == "night"
    for side in ("red", "blue"):
        text = " ".join((built.frame() / f"briefings/{side}.txt").read_text("utf-8").split())
        assert "the weather is now thunderstorm" in text and "Orders had been filed by then" in text
    log = built.log_text(end="00:30:00").replace("12:00:00", "23:30:00")
    assert "ran for 60 minutes" in built("import", built.write_log(log))
    assert "war.flown_already" in built.refuses("rule", "weather", "clear", *WHY)
    built("resolve")
    assert "Rulings: 1." in built("verify")


def test_what_is_left_out_stays_and_a_withdrawal_brings_the_roll_back(war):
    rolled = war.status()["weather"]
    assert "rulings.weather_after_orders" not in war("rule", "weather", "--wind-speed", 0, *WHY)
    assert war.status()["weather"] == rolled | {"wind_speed": 0}
    war("rule", "withdraw", 1)
    assert war.status()["weather"] == rolled


def test_clearing_a_storm_lifts_its_base_and_ends_its_gusts(war):
    war("rule", "weather", "thunder", "--base", 300, *WHY)
    war("rule", "weather", "clear", *WHY)
    assert war.status()["weather"]["cloud_height"] == 1000 and "gust" not in war.status()["weather"]
    assert [one["cloud"] for one in load(war.frame() / "rulings.yaml")["rulings"]] == [6, 0]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ([], "no_weather_given"),
        (["sunny"], "no_such_cloud"),
        (["--hour", "24"], "not_an_hour"),
        (["--hour", "6.30"], "not_an_hour"),
        (["--base", "299"], "not_a_base"),
        (["--wind-from", "west"], "not_a_bearing"),
        (["--wind-speed", "16"], "not_a_wind"),
    ],
)
def test_bad_weather_is_refused(war, typed, code):
    before = files_of(war.root)
    assert f"rulings.{code}" in war.refuses("rule", "weather", *typed, *WHY)
    assert files_of(war.root) == before


def test_a_skip_moves_the_date_on_in_a_war_with_several_frames_a_day(war):
    war("rule", "setting", "days_per_frame", "0, 1", *WHY)
    war("rule", "setting", "times_of_day", "night", *WHY)
    war("rule", "skip", *WHY)
    assert (war.status()["date"], war.status()["weather"]["light"]) == ("1943-07-06", "night")
