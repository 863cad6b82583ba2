"""A war keeps the rules that it began with. A setting that its files lack gets the value that it was played by."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

from squadwar.model.base import as_json
from squadwar.model.scenario import Campaign
from squadwar.model.settings import ORIGINAL, ORIGINAL_RULES, Preset, Settings
from squadwar.model.state import State


class Earlier(NamedTuple):
    """`value` gives the behaviour from before the setting existed. `gain` tells a GM how today's default differs."""

    value: Any
    gain: str = ""


EARLIER: dict[str, Earlier] = {
    "earliest_strike": Earlier(0, "No strike is planned to arrive before a patrol could be up."),
    "bind_loadouts": Earlier(False, "Human pilots fly the loadout and fuel that were ordered."),
    "judge_landings": Earlier(False, "A wreck on the ground is lost, and a good landing in a friendly field is not."),
    "logged_drops": Earlier(False, "Where the game logs drops, a load is delivered only if it was dropped there."),
    "closing_percent": Earlier(
        [33.3, 66.6, 100], "An airfield closes only when most of its installations are wrecked."
    ),
    "rear_base": Earlier(False, "A side that is short of ready planes may fly from a rear base, and pays in supply."),
    "rear_supply": Earlier(2),
    "all_at_risk": Earlier(
        False, "The whole of every convoy and dump can be destroyed, and small loads bring no flak."
    ),
    "convoy_trucks": Earlier(48),
    "unarmed_patrols": Earlier(False, "Patrols, escorts and scouts carry no bombs or rockets."),
    "void_forbidden_kills": Earlier(False, "Ground kills that the frame's role forbids do not count."),
    "any_pilot_marks": Earlier(False, "Any human pilot's mark counts as recon."),
    "loss_cap": Earlier(1.0),
    "shaken_tanks": Earlier(0, "Each tank destroyed from the air halves the strength of two more for that frame."),
    "air_points": Earlier(0),
    "air_lead_percent": Earlier(5),
    "even_turnout": Earlier("none", "The AI of a squad with fewer pilots is more skilled."),
    "pilots_per_skill": Earlier(4),
    "runway_by_length": Earlier(False, "Orders cannot start more planes together than the runway has room for."),
    "no_seaplanes": Earlier(False, "A seaplane cannot be ordered to use an airfield."),
    "judge_kills": Earlier(False, "Whoever crippled a plane has the kill, and a collision is nobody's kill."),
    "repair_landings": Earlier(False, "A plane that is damaged in landing at a friendly airfield is repaired."),
    "forgive_ai_accidents": Earlier(False),
    "smoke_to_form_up": Earlier(False, "Smoke that a pilot uses to form up is not reported as a failed recon."),
    "battle_in_mission": Earlier(False, "An assault reaches its town in the mission, and the defenders are dug in."),
    "closing_minute": Earlier(35),
    "close_support": Earlier(False, "Both sides may fly close support in the fight for a town."),
    "recon_sees_columns": Earlier(False, "Recon reports columns, and can be flown along a road."),
    "heavy_flak_supply": Earlier(2),
    "truck_load": Earlier(1, "Supply travels in fewer columns, so the mission runs more smoothly."),
    "detail": Earlier("low", "Airfields and towns have scenery, and fights leave ruins and smoke."),
    "seat_minutes": Earlier(0, "The staff plans at least 25 minutes of flying for each seat."),
    "longest_wait": Earlier(0, "No flight circles for more than 5 minutes, unless it is ordered to."),
    "strike_spread": Earlier(0, "The time of a side's strikes varies from frame to frame, and is secret."),
    "air_starts": Earlier(False),
    "plans_fit_weather": Earlier(False, "Flights meet and attack below the cloud."),
    "flyable_weather": Earlier(False, "No frame rolls weather in which a squad would not fly."),
    "rough_air": Earlier(False, "A thunderstorm has gusts and turbulence."),
    "times_of_day": Earlier(["day"]),
    "days_per_frame": Earlier([3, 4]),
    "cards_in_game": Earlier(True),
    "transport_room": Earlier(32),
    "landing_craft_room": Earlier(12),
    "vehicle_room": Earlier(4),
    "convoy_ships": Earlier(8),
    "port_objects": Earlier(6),
    "site_flak": Earlier(2),
    "lasting_damage": Earlier(False),
    "repair_objects": Earlier(1),
    "tank_work": Earlier(4),
    "plane_work": Earlier(4),
    "tally_breaks_ties": Earlier(False, "The pilots' tally breaks a tie in the score, and earns the honours."),
    "staff_strength": Earlier(
        "green", "The staff varies its plans, remembers what it has seen, and tries several plans on paper."
    ),
    "bridge_drops": Earlier(False, "Transports can drop supply and paratroops at a bridge."),
    "interdict_moving_only": Earlier(False),
    "charge_added_flights": Earlier(
        False, "A flight that the GM adds in the editor is charged to a pool, and its pilots get their record."
    ),
    "lives": Earlier(False, "Each pilot has a life, with a rank and medals. Losing it costs his side some supply."),
    "life_supply": Earlier(2),
    "judge_leaving": Earlier(
        False, "A pilot who leaves the game in the air loses his marks. If he was in trouble, both sides are told."
    ),
    "leaving_loses_plane": Earlier(False),
    "check_turnout": Earlier(False, "The turnout is taken from the sign-ups, and compared with the log."),
    "limit_sorties": Earlier(False, "In a dogfight, sorties past the plane limit count for nothing."),
    "frames_per_night": Earlier(1),
    "pause_minutes": Earlier(10),
    "host_seat": Earlier(False),
    "dogfight_ai": Earlier(False, "In a dogfight, the AI flies the flights that are ordered for it."),
}
"""Each setting that format 1 lacks. Settings are stored whole, so only an earlier release leaves one out."""


def upgrade(kind: type, tree: dict[str, Any]) -> None:
    """Complete the settings in a stored file's tree."""
    if kind is State:
        stored = tree["settings"]
    elif kind is Campaign:
        stored = tree["scenario"].setdefault("rules", {})
    else:
        return
    for name, earlier in EARLIER.items():
        stored.setdefault(name, earlier.value)


class NewRule(NamedTuple):
    setting: str
    value: Any
    gain: str


def new_rules(settings: Settings, presets: Collection[Preset] = ()) -> list[NewRule]:
    """The settings by which a war still plays as earlier releases did, each with today's default.

    One that the war's `presets` chose is not among them.
    """
    own, today = as_json(settings), as_json(Settings())
    rules = [
        NewRule(name, today[name], earlier.gain)
        for name, earlier in EARLIER.items()
        if own[name] == earlier.value and today[name] != earlier.value
    ]
    if settings.air_points and not settings.tally_breaks_ties:
        rules.append(NewRule("air_points", 0, "The map decides the war. The pilots' tally adds no points."))
    return [rule for rule in rules if ORIGINAL not in presets or rule.setting not in ORIGINAL_RULES]


def played_by_format_1(settings: Settings) -> bool:
    """Whether the first release could have begun a war with these settings."""
    own = as_json(settings)
    return all(own[name] == earlier.value for name, earlier in EARLIER.items())
