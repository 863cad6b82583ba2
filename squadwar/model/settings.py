"""The numbers of the rulebook, which a scenario sets under `rules:` and a GM may change between frames."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from squadwar.model.base import Count, Percent, Positive, Record
from squadwar.model.missions import MISSIONS

if TYPE_CHECKING:
    MissionKind = str
else:
    MissionKind = Literal[tuple(MISSIONS)]
Die = Annotated[int, Meta(ge=1, le=7)]
"""The least that a d6 must show: 1 is always and 7 is never."""
Few = Annotated[int, Meta(ge=0, le=100)]
Share = Annotated[int, Meta(ge=0, le=100, multiple_of=10)]
Portion = Annotated[float, Meta(gt=0, le=100)]
StaffStrength = Literal["green", "line", "veteran"]
Skill = Annotated[int, Meta(ge=0, le=3)]
Light = Literal["dawn", "day", "dusk", "night"]
Minutes = Annotated[int, Meta(ge=0, le=600)]
ByCloud = Annotated[list[Percent], Meta(min_length=7, max_length=7)]


class CombatRow(Record):
    """The least and most that each force loses, in percent, from these odds up (G5)."""

    odds: Count
    attacker: tuple[Share, Share]
    defender: tuple[Share, Share]


def _combat_table() -> list[CombatRow]:
    return [
        CombatRow(0, (50, 100), (0, 20)),
        CombatRow(1, (30, 70), (10, 30)),
        CombatRow(2, (20, 50), (20, 50)),
        CombatRow(3, (10, 40), (40, 80)),
        CombatRow(4, (10, 30), (60, 100)),
        CombatRow(5, (0, 20), (80, 100)),
    ]


def _weather_table() -> list[list[int]]:
    winter = [10, 20, 25, 20, 10, 15, 0]
    between = [20, 30, 20, 12, 5, 10, 3]
    summer = [35, 35, 12, 6, 2, 5, 5]
    return [list(row) for row in [winter] * 2 + [between] * 3 + [summer] * 3 + [between] * 2 + [winter] * 2]


def _defender_missions() -> list[MissionKind]:
    return [mission for mission, row in MISSIONS.items() if row.defender]


def _by_day() -> list[Light]:
    return ["day"]


class Settings(Record, omit_defaults=False):
    """Stored whole in each frame, so that a later change of a default never alters a running war."""

    weather_table: Annotated[list[ByCloud], Meta(min_length=12, max_length=12)] = field(default_factory=_weather_table)
    mission_minutes: Annotated[int, Meta(ge=10, le=600)] = 60
    defender_missions: list[MissionKind] = field(default_factory=_defender_missions)
    plane_limit: Annotated[int, Meta(ge=1, le=128)] = 24
    runway_planes: Annotated[int, Meta(ge=4, le=30)] = 16
    infrastructure_objects: Annotated[int, Meta(ge=1, le=60)] = 9
    recon_chance: ByCloud = field(default_factory=lambda: [80, 72, 63, 55, 47, 38, 30])
    recon_radius_km: Annotated[float, Meta(gt=0, le=50)] = 3.0
    air_supply_load: Annotated[int, Meta(ge=1, le=100)] = 2
    paradrop_sticks: Annotated[int, Meta(ge=1, le=100)] = 1
    defender_may_assault: bool = False
    capture_odds: Annotated[float, Meta(gt=0, le=100)] = 3.0
    combat_table: Annotated[list[CombatRow], Meta(min_length=1)] = field(default_factory=_combat_table)
    dump_objects: Annotated[int, Meta(ge=1, le=200)] = 24
    column_delay: Minutes = 15
    town_flak: Few = 2
    airfield_flak: Few = 3
    bridge_flak: Few = 1
    opening_intel: Literal["full", "none"] = "full"
    points_to_win: Positive = 8
    earliest_win: Positive = 4
    object_budget: Positive = 800

    blitzkrieg: bool = False
    blitzkrieg_target: Positive = 24
    blind: bool = False
    blind_stages: Annotated[int, Meta(ge=1, le=20)] = 3
    blind_earliest_win: Positive = 6
    interdicted_reserves: bool = False
    interdiction_roll: Die = 5
    total_victory: bool = False
    river_rush: bool = False
    demolition_roll: Die = 6
    morale: bool = False
    morale_percent: Annotated[int, Meta(ge=1, le=100)] = 50
    recovery: bool = False
    recovery_roll: Die = 5
    outflanking: bool = False
    flank_delay: Few = 2
    teams: bool = False
    pockets: bool = False
    fortresses: bool = False
    fortress_percent: Count = 20
    zone_percent: Count = 10
    river_crossings: bool = False
    crossing_percent: Annotated[int, Meta(ge=1, le=100)] = 75
    partisans: bool = False
    partisan_links: Positive = 3
    partisan_raids: Few = 1
    partisan_roll: Die = 4
    partisan_percent: Percent = 25
    amphibious_landings: bool = False
    landing_tanks: Count = 6
    initiative: bool = False
    initiative_limit: Positive = 2
    command_points: bool = False
    points_per_frame: Positive = 10
    points_saved: tuple[Count, Count, Count] = (3, 6, 9)
    experience: bool = False
    experience_skill: tuple[Skill, Skill, Skill] = (0, 1, 2)
    promotion_cost: tuple[Count, Count] = (1, 3)
    establishment: Positive = 16
    higher_headquarters: bool = False
    headquarters_supply: Count = 10

    earliest_strike: Minutes = 15
    bind_loadouts: bool = True
    judge_landings: bool = True
    logged_drops: bool = True

    closing_percent: tuple[Portion, Portion, Portion] = (60, 80, 100)
    rear_base: bool = True
    rear_supply: Few = 2
    all_at_risk: bool = True
    convoy_trucks: Annotated[int, Meta(ge=1, le=200)] = 48
    unarmed_patrols: bool = True
    void_forbidden_kills: bool = True
    any_pilot_marks: bool = True
    loss_cap: Annotated[float, Meta(ge=0, le=100)] = 1.0
    shaken_tanks: Few = 2
    air_points: Few = 0
    air_lead_percent: Annotated[int, Meta(ge=1, le=1000)] = 5
    even_turnout: Literal["skill", "number", "none"] = "skill"
    pilots_per_skill: Annotated[int, Meta(ge=1, le=128)] = 4

    runway_by_length: bool = True
    no_seaplanes: bool = True
    judge_kills: bool = True
    repair_landings: bool = True
    forgive_ai_accidents: bool = False
    smoke_to_form_up: bool = True

    battle_in_mission: bool = True
    closing_minute: Minutes = 35
    close_support: bool = True
    recon_sees_columns: bool = True
    heavy_flak_supply: Few = 2
    truck_load: Annotated[int, Meta(ge=1, le=8)] = 6
    detail: Literal["low", "medium", "high"] = "high"
    seat_minutes: Minutes = 25
    longest_wait: Minutes = 5
    strike_spread: Annotated[int, Meta(ge=0, le=60)] = 8
    air_starts: bool = False
    plans_fit_weather: bool = True
    flyable_weather: bool = True
    rough_air: bool = True
    times_of_day: Annotated[list[Light], Meta(min_length=1, max_length=100)] = field(default_factory=_by_day)
    days_per_frame: Annotated[list[Few], Meta(min_length=1, max_length=100)] = field(default_factory=lambda: [3, 4])
    cards_in_game: bool = True

    transport_room: Annotated[int, Meta(ge=1, le=1000)] = 32
    landing_craft_room: Annotated[int, Meta(ge=1, le=1000)] = 12
    vehicle_room: Annotated[int, Meta(ge=1, le=100)] = 4
    convoy_ships: Annotated[int, Meta(ge=1, le=8)] = 8
    port_objects: Annotated[int, Meta(ge=1, le=60)] = 6
    site_flak: Few = 2
    lasting_damage: bool = False
    repair_objects: Few = 1
    tank_work: Positive = 4
    plane_work: Positive = 4

    tally_breaks_ties: bool = True
    staff_strength: StaffStrength = "veteran"
    bridge_drops: bool = True
    interdict_moving_only: bool = False
    charge_added_flights: bool = True

    lives: bool = True
    life_supply: Few = 2
    judge_leaving: bool = True
    leaving_loses_plane: bool = False
    check_turnout: bool = True
    limit_sorties: bool = True

    frames_per_night: Annotated[int, Meta(ge=1, le=2)] = 1
    pause_minutes: Annotated[int, Meta(ge=1, le=120)] = 10
    host_seat: bool = False
    dogfight_ai: bool = True

    def load_of(self, mission: MissionKind) -> int:
        """A12: how much of its cargo one plane carries."""
        setting = MISSIONS[mission].load_setting
        return getattr(self, setting) if setting else 0


OPTIONAL_RULES = {
    "V2": "blitzkrieg",
    "V3": "blind",
    "V4": "interdicted_reserves",
    "V5": "total_victory",
    "V6": "river_rush",
    "V7": "morale",
    "V8": "recovery",
    "V9": "outflanking",
    "V10": "teams",
    "V11": "pockets",
    "V12": "fortresses",
    "V13": "river_crossings",
    "V14": "partisans",
    "V15": "amphibious_landings",
    "V16": "initiative",
    "V17": "command_points",
    "V18": "experience",
    "V19": "higher_headquarters",
}
"""Each optional rule's id, and the setting that switches it on."""

Preset = Literal["i95-domination", "total-war", "domination-europa", "fields-of-fire", "squad-war-2003"]
PRESETS: dict[Preset, list[str]] = {
    "i95-domination": ["V2", "V3", "V4"],
    "total-war": ["V5", "V6", "V7", "V8", "V9", "V10"],
    "domination-europa": ["V11", "V12", "V13", "V14", "V15", "V16"],
    "fields-of-fire": ["V17", "V18", "V19"],
    "squad-war-2003": [],
}
"""The optional rules that each preset switches on."""

ORIGINAL: Preset = "squad-war-2003"
ORIGINAL_RULES: dict[str, object] = {
    "interdict_moving_only": True,
    "close_support": False,
    "battle_in_mission": False,
    "shaken_tanks": 0,
    "loss_cap": 0.0,
    "tally_breaks_ties": False,
    "air_points": 0,
    "rear_base": False,
    "even_turnout": "none",
    "repair_landings": False,
    "unarmed_patrols": False,
    "bind_loadouts": False,
    "earliest_strike": 0,
    "strike_spread": 0,
    "recon_sees_columns": False,
    "bridge_drops": True,
    "airfield_flak": 0,
    "heavy_flak_supply": 0,
    "truck_load": 1,
    "convoy_trucks": 200,
    "dump_objects": 200,
    "lasting_damage": False,
    "flyable_weather": False,
    "rough_air": False,
    "life_supply": 0,
}
"""The values that the preset `ORIGINAL` sets."""
ORIGINAL_DEFAULTS = (
    "plane_limit",
    "defender_missions",
    "capture_odds",
    "opening_intel",
    "days_per_frame",
    "air_starts",
    "forgive_ai_accidents",
)
"""The settings whose defaults are already those of 2003."""
