"""The records that a mission is made of. Positions are metres east and north; army 1 is red and 2 is blue.

Whatever a record has no field for is kept in its `extra`, so a mission from the editor survives loading and saving.
"""

import datetime

from msgspec import Struct

RED, BLUE = 1, 2

NO_RESPAWN = dict.fromkeys(("Bigship", "Ship", "Aeroanchored", "Artillery", "Searchlight"), 1_000_000)
"""`Mission.respawn` at the game's maximum, 11 days. By default a dogfight's guns come back after 30 minutes."""


class Waypoint(Struct):
    action: str
    """`TAKEOFF`, `NORMFLY`, `GATTACK` or `LANDING`; later versions add a suffix such as `_401`."""
    x: float
    y: float
    height: float = 0.0
    speed: float = 0.0
    """In km/h."""
    target: str | None = None
    """The flight to escort or the object to attack."""
    target_point: int = 0
    radio_silence: bool = False
    extra: tuple[str, ...] = ()
    """Words after the radio flag, such as a formation."""
    triggers: tuple[str, ...] = ()
    """The words of the `TRIGGERS` line that follows the point."""


class Flight(Struct):
    name: str
    """A regiment, a squadron digit and a flight digit: `I_JG5200`."""
    cls: str
    """`air.BF_109G6`"""
    planes: int = 1
    waypoints: list[Waypoint] = []
    skill: int | None = 1
    """None when `extra` gives each plane its own."""
    fuel: int = 100
    weapons: str = "default"
    only_ai: bool = False
    start_time: int = 0
    """Minutes after the mission begins."""
    extra: list[str] = []

    @property
    def plane_names(self) -> list[str]:
        """What the log calls each plane."""
        return [f"{self.name}{number}" for number in range(self.planes)]


class RoadPoint(Struct):
    """`roads.build_road` makes these. The first point of each leg has `wait`, `points_in_leg` and `speed`."""

    x: float
    y: float
    width: float = 20.0
    """The width of the way, or -(index + 1) on a bridge."""
    wait: float | None = None
    """Minutes after the mission begins until which the column stays here."""
    points_in_leg: int | None = None
    speed: float | None = None
    """In m/s."""

    @property
    def bridge(self) -> int | None:
        return -int(self.width) - 1 if self.width <= -1 else None


class Column(Struct):
    """A moving column, train or ship; a "chief" to the game."""

    name: str
    type: str
    """`Armor.4-PzVA`"""
    army: int
    road: list[RoadPoint] = []
    extra: tuple[str, ...] = ()

    @property
    def is_ship(self) -> bool:
        """A ship has no members, and the log calls it by its bare name."""
        return self.type.startswith("Ships.")


class Static(Struct):
    name: str
    cls: str
    """`vehicles.planes.Plane$BF_109G6`"""
    army: int
    x: float
    y: float
    yaw: float = 0.0
    extra: tuple[str, ...] = ("0.0",)
    """The words after the yaw, whose meaning depends on the class."""

    @property
    def is_ship(self) -> bool:
        return self.cls.startswith("ships.")


class Building(Struct):
    name: str
    cls: str
    """`House$...`"""
    x: float
    y: float
    yaw: float = 0.0
    standing: bool = True


class FrontMarker(Struct):
    x: float
    y: float
    army: int


class BasePlane(Struct):
    key: str
    """The plane's key, as in `Bf-109G-6`, which is not its class."""
    count: int | None = None
    """None for no limit."""
    loadouts: tuple[str, ...] = ()
    """Those that pilots may choose; all of them if none is named. Version 4.10 wants numbers here, not names."""


class HomeBase(Struct):
    """Where pilots spawn in a dogfight. The game drops a base whose radius holds no parking place of an airfield."""

    army: int
    x: float
    y: float
    radius: int = 3000
    planes: list[BasePlane] = []
    parachutes: bool = True
    options: tuple[str, ...] | None = None
    """The words after the parachute flag. None stands for `options_of(base)`."""


def options_of(base: HomeBase) -> tuple[str, ...]:
    """The game's defaults; but where planes have counts, limits are on and a lost plane is not replaced."""
    limits = "1" if any(plane.count is not None for plane in base.planes) else "0"
    return ("1000", "200", "0", "0", "0", "5000", "50", "0", limits, limits, "0", "0", "3.8", "0", "0", "0")


class Wind(Struct):
    direction: float = 0.0
    speed: float = 0.0
    """In m/s."""
    gust: int = 0
    turbulence: int = 0


class MissionContents(Struct):
    """All that a mission holds. `mission.Mission` adds the reading and writing of it."""

    map: str
    """`Balaton/load_w.ini`"""
    time: float = 12.0
    """The hour, 0 to 23.99."""
    date: datetime.date | None = None
    """None leaves `[SEASON]` out."""
    cloud_type: int = 0
    cloud_height: float = 1000.0
    wind: Wind | None = None
    """None leaves `[WEATHER]` out."""
    army: int = RED
    flights: list[Flight] = []
    columns: list[Column] = []
    statics: list[Static] = []
    buildings: list[Building] = []
    fallen_bridges: list[int] = []
    bridge_damage: dict[int, str] = {}
    """The encoded segments of those fallen bridges that are not wholly down."""
    front_markers: list[FrontMarker] = []
    home_bases: list[HomeBase] = []
    respawn: dict[str, int] | None = None
    """Seconds until each kind of object comes back in a dogfight. None writes `NO_RESPAWN` if there are home bases."""
    extra_lines: dict[str, list[str]] = {}
    """Lines of `[MAIN]`, `[SEASON]` and `[WEATHER]` that have no field."""
    extra_sections: dict[str, list[str]] = {}
    """Every other section, by name, as its lines."""
