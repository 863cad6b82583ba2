"""What each object of a mission is in the campaign."""

from typing import Annotated, Literal

from msgspec import Meta

from squadwar.model.base import FIRST_RELEASE, Count, Point, Positive, Record, Side
from squadwar.model.missions import MISSIONS, Pattern
from squadwar.model.settings import MissionKind

Kind = Literal[
    "plane",
    "parked_plane",
    "tank",
    "truck",
    "carriage",
    "engine",
    "flak",
    "static_flak",
    "infrastructure",
    "bridge",
    "other",
    "transport",
    "landing_craft",
    "escort",
]
"""`other` is only in missions from elsewhere: a field gun, a ship, a searchlight."""


class Unit(Record):
    """`at` is a place's id: for a column its origin, for a plane its airfield. Only a bridge may have no side.

    `flight` and `move` count a side's orders from 0, in the order of `rules.sequence`.
    `cost` is what a kill takes from its pool, which never loses more than stood there or was sent.
    `load` is the most that the members of one column can lose between them.
    """

    kind: Kind
    side: Side | None
    at: str
    type: str | None = None
    mission: MissionKind | None = None
    flight: Count | None = None
    moving: bool = False
    move: Count | None = None
    rail: bool = False
    cost: Count | None = None
    load: Count | None = None
    heavy: bool = False
    """Flak of the pool `heavy_flak`."""
    cargo: dict[str, Count] = {}
    """What a ship of a convoy carries (N3)."""

    @property
    def pattern(self) -> Pattern | None:
        """How a plane's mission is flown."""
        return MISSIONS[self.mission].pattern if self.mission else None


class HomeBase(Record):
    """An airfield of a dogfight mission. `types` turns the game's plane keys into the catalogue's names.

    `flights` lists, by type, the ordered flight behind each seat that humans are to fill.
    """

    side: Side
    position: Point
    types: dict[str, str] = {}
    flights: dict[str, list[Count]] = {}


class AiFlight(Record):
    """An ordered flight that the AI flies in a dogfight, whose log may call each of its `planes` by `key` alone (A28).

    `route` is its timetable: the second, x and y of each point.
    """

    key: str
    planes: Annotated[list[str], Meta(min_length=1)]
    route: Annotated[list[tuple[Count, int, int]], Meta(min_length=2)]
    start_minutes: Count = 0


class HostSeat(Record):
    """The one plane of the flight `wing`, for a host who does not play (A27). It is none of the manifest's objects."""

    wing: str
    side: Side
    type: str
    position: Point

    @property
    def plane_name(self) -> str:
        return f"{self.wing}0"


class Due(Record):
    """The second at which a flight's plan has it over a place. `flight` counts as in `Unit`."""

    side: Side
    flight: Count
    place: str
    seconds: Count


class Resume(Record):
    """The rest of the mission from second `seconds` on, made from the first so many `runs` of the frame's results.

    `names` gives, for each object that has another name in it, its name in the manifest.
    """

    mission: str
    sha256: str
    seconds: Count
    runs: Positive
    names: dict[str, str] = {}
    builder: Positive = 1


class Manifest(Record):
    """`inputs` is a digest of the state and orders: once they change, the build is void.

    `sha256` is that of the mission file, and `builder` the version of the way missions are laid out.
    `scenery` names what does not count. A column whose members are not known is listed by its bare name.
    `due` is the timetable that the rules go by, and `release` the squadwar that built the mission.
    """

    mission: str
    frame: Positive
    builder: Positive
    inputs: str
    sha256: str
    minutes: Positive
    objects: dict[str, Unit]
    dogfight: bool = False
    bases: dict[str, HomeBase] = {}
    scenery: list[str] = []
    due: list[Due] = []
    release: str = FIRST_RELEASE
    resumes: list[Resume] = []
    any_bridge: bool = False
    """Every bridge counts, listed or not. This is for a mission from elsewhere, whose map we do not have."""
    host_seat: HostSeat | None = None
    ai_flights: list[AiFlight] = []

    def resume_named(self, mission: str | None) -> Resume | None:
        return next((resume for resume in self.resumes if resume.mission == (mission or "").lower()), None)

    @property
    def names(self) -> list[str]:
        """Of the mission, and of each rest of it."""
        return [self.mission, *(resume.mission for resume in self.resumes)]
