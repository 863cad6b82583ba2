"""A theatre: towns, airfields, bridges and the ways between them, in the game's coordinates."""

import math
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from squadwar.model.base import Count, Metres, Name, Point, Record, Word
from squadwar.model.catalogue import Nation
from squadwar.model.geometry import along, length_of
from squadwar.model.places import PLACES, Place
from squadwar.model.raster import TOWN, Raster

Way = Literal["road", "rail"]
Compass = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
BridgeKind = Literal["road", "highway", "rail"]
TownId = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60, description="small letters, digits, - and _")
]
AirfieldId = Annotated[
    str, Meta(pattern=r"^airfield:[a-z0-9][a-z0-9_-]*$", max_length=70, description="airfield: and a town's id")
]
BridgeId = Annotated[
    str, Meta(pattern=r"^bridge:([0-9]{1,5}|x[0-9]{1,4})$", description="bridge: and its index, or x and a number")
]
PortId = Annotated[str, Meta(pattern=r"^port:[a-z0-9][a-z0-9_-]*$", max_length=70, description="port: and a town's id")]
LaneId = Annotated[
    str, Meta(pattern=r"^lane:[a-z0-9][a-z0-9_-]*$", max_length=130, description="lane: and two towns' ids")
]
SiteId = Annotated[
    str, Meta(pattern=r"^(factory|target):[a-z0-9][a-z0-9_-]*$", max_length=70, description="its kind, : and a name")
]
_XY = r"-?[0-9]{1,7},-?[0-9]{1,7}"
Line = Annotated[str, Meta(pattern=rf"^\s*{_XY}(\s+{_XY})*\s*$", description="points as x,y with blanks between")]
Route = Annotated[
    str,
    Meta(
        pattern=rf"^\s*{_XY}(\s+{_XY}(,([0-9]{{1,5}}|x[0-9]{{1,4}}))?)*\s+{_XY}\s*$",
        description="points as x,y with blanks between, and each end of a bridge as x,y,index",
    ),
]

STAND_IN = 90_000
"""The crossing `x12` has no index until its map is surveyed, and holds 90012 in its place, which no game map has."""


def bridge_number(index: int) -> str:
    """How a bridge is written: its index, or `x12` for a crossing that is yet to be surveyed."""
    return f"x{index - STAND_IN}" if index >= STAND_IN else str(index)


def bridge_id(index: int) -> str:
    return f"bridge:{bridge_number(index)}"


def _index_of(number: str) -> int:
    return STAND_IN + int(number[1:]) if number.startswith("x") else int(number)


class Node(NamedTuple):
    """A point of a route. The two points at the ends of a bridge carry its index."""

    x: int
    y: int
    bridge: int | None = None


def points(line: str) -> list[Node]:
    """The points of a route or an outline. They are stored as one string, which keeps a map short and quick to read."""
    words = [word.split(",") for word in line.split()]
    return [Node(int(word[0]), int(word[1]), _index_of(word[2]) if len(word) > 2 else None) for word in words]


def line_of(nodes: list[Node]) -> str:
    return " ".join(f"{x},{y}" if index is None else f"{x},{y},{bridge_number(index)}" for x, y, index in nodes)


class Town(Record):
    name: Name
    x: Metres
    y: Metres
    port: bool = False
    overseas: bool = False
    """Only a ship can reach it, so a war without ships does not have it."""


class Airfield(Record):
    """`takeoff` and `landing` are the two ends of the runway. `parking` holds the map's own places, where known."""

    name: Name
    town: TownId
    takeoff: Point
    landing: Point
    parking: Line | None = None

    @property
    def x(self) -> float:
        return (self.takeoff[0] + self.landing[0]) / 2

    @property
    def y(self) -> float:
        return (self.takeoff[1] + self.landing[1]) / 2


class Bridge(Record):
    """`spans` is the most that can be down at once (A7): 4 where the bridge's own count is not known.

    `kind` is absent where it is not known. `crossing` is the number that the bridge had before its survey.
    """

    index: Count
    x: Metres
    y: Metres
    spans: Annotated[int, Meta(ge=1, le=4)] = 4
    kind: BridgeKind | None = None
    crossing: Count | None = None

    @property
    def number(self) -> str:
        return bridge_number(self.index)


class Link(Record, dict=True):
    """One road or railway between neighbouring towns. The route runs from the first town to the second."""

    between: tuple[TownId, TownId]
    kind: Way
    route: Route

    @cached_property
    def nodes(self) -> list[Node]:
        return points(self.route)

    @cached_property
    def distances(self) -> list[float]:
        """Metres from the first town to each node."""
        return [0.0, *accumulate(math.hypot(a.x - b.x, a.y - b.y) for a, b in pairwise(self.nodes))]

    @property
    def length(self) -> float:
        return self.distances[-1]

    @cached_property
    def banks(self) -> dict[str, tuple[int, int]]:
        """For each bridge, in order from the first town, the numbers of the nodes before and after its own two."""
        found: dict[str, tuple[int, int]] = {}
        for number, node in enumerate(self.nodes):
            if node.bridge is not None:
                found.setdefault(bridge_id(node.bridge), (number - 1, number + 2))
        return found

    @cached_property
    def bridges(self) -> list[str]:
        """Bridge ids in order from the first town."""
        return list(self.banks)

    def other(self, town: str) -> str:
        return self.between[1] if town == self.between[0] else self.between[0]


class Port(Record):
    """N1. Its installations stand on land, round the `quay`. Its ships lie round the `anchorage`.

    Every lane of it ends in the open water of its `roads`. From there, a landing runs straight in to the `beach`, which
    is still afloat.
    """

    town: TownId
    quay: Point
    anchorage: Point
    roads: Point
    beach: Point


class Lane(Record, dict=True):
    """A way by sea, from the `roads` of the first town's port to those of the second's."""

    between: tuple[TownId, TownId]
    route: Line

    @cached_property
    def nodes(self) -> list[Point]:
        return [(node.x, node.y) for node in points(self.route)]

    @property
    def length(self) -> float:
        return length_of(self.nodes)

    @property
    def middle(self) -> Point:
        return along(self.nodes, self.length / 2)

    def other(self, town: str) -> str:
        return self.between[1] if town == self.between[0] else self.between[0]


class Piece(Record):
    """One object of a site. Only an `installation` counts. One with no class is a vehicle of the holder's."""

    kind: Literal["installation", "building", "scenery"]
    x: Metres
    y: Metres
    yaw: float = 360.0
    game_class: Word | None = field(name="class", default=None)


class Site(Record):
    """A factory (T2) or a target of the GM's (T4). It comes from the scenario, so only a war's own map has any.

    `output` is the points of work that a whole factory does in a frame.
    """

    name: Name
    town: TownId
    x: Metres
    y: Metres
    pieces: list[Piece]
    output: Count = 0


class Map(Record, dict=True):
    """`terrain` is the game's MAP line. `water` holds closed outlines of lakes, `rivers` open lines.

    `cover` says what is on each of the game's 200 m cells, and `heights` gives the highest ground of each kilometre.
    """

    id: TownId
    name: Name
    terrain: Word
    towns: dict[TownId, Town]
    links: list[Link]
    airfields: dict[AirfieldId, Airfield] = {}
    bridges: dict[BridgeId, Bridge] = {}
    winter_terrain: Word | None = None
    winter_months: list[Annotated[int, Meta(ge=1, le=12)]] | None = None
    latitude: Annotated[float, Meta(ge=-70, le=70)] = 50.0
    size: Point | None = None
    water: list[Line] = []
    rivers: list[Line] = []
    sources: list[str] = []
    heights: Raster | None = None
    cover: Raster | None = None
    other_bridges: Line | None = None
    """The game's bridges, or likely ones, that are on none of the links."""
    red_side: Compass | None = None
    red_nation: Nation | None = None
    """Where Red stood and who it was: what `scenario init` takes unless told otherwise."""
    ports: dict[PortId, Port] = {}
    lanes: dict[LaneId, Lane] = {}
    """A war's own map has ports and lanes only if the war has ships."""
    sites: dict[SiteId, Site] = {}
    shoals: Line | None = None
    """Cells of open water with a speck of land in them, too small for `cover`. Ships keep clear of them."""

    def __contains__(self, place: str) -> bool:
        return place in self.positions

    @cached_property
    def all_places(self) -> dict[str, Place]:
        return {place.id: place for kind in PLACES.values() for place in kind.on(self)}

    @cached_property
    def positions(self) -> dict[str, tuple[float, float]]:
        return {id: place.at for id, place in self.all_places.items()}

    def place(self, id: str) -> Place:
        return self.all_places[id]

    def town_of(self, place: str) -> str | None:
        """The town whose holder holds a place. A bridge has none."""
        return self.all_places[place].town if place in self.all_places else None

    @property
    def surveyed(self) -> bool:
        """Whether every bridge has the game's index, without which no mission may be flown."""
        return all(bridge.index < STAND_IN for bridge in self.bridges.values())

    def height_at(self, x: float, y: float) -> int:
        """Metres above the sea of the highest ground near a point; 0 on a map without `heights`."""
        return self.heights.at(x, y) if self.heights else 0

    def has_houses_at(self, x: float, y: float) -> bool:
        """False on a map without `cover`."""
        return bool(self.cover and self.cover.at(x, y) & TOWN)

    def places(self, kind: str) -> list[str]:
        """The ids of one kind of place, such as `town`."""
        return [id for id, place in self.all_places.items() if place.kind == kind]

    def distance(self, one: str, other: str) -> float:
        return math.dist(self.positions[one], self.positions[other])

    def label(self, place: str) -> str:
        """What people call a place."""
        if place == "reserve":
            return "the rear base"
        return self.all_places[place].label if place in self.all_places else place

    def terrain_in(self, month: int) -> str:
        winter = month in ((12, 1, 2) if self.winter_months is None else self.winter_months)
        return self.winter_terrain if winter and self.winter_terrain else self.terrain

    @cached_property
    def _links(self) -> dict[tuple[str, Way], dict[str, Link]]:
        found: dict[tuple[str, Way], dict[str, Link]] = {}
        for link in self.links:
            for town in link.between:
                found.setdefault((town, link.kind), {}).setdefault(link.other(town), link)
        return {key: dict(sorted(links.items())) for key, links in found.items()}

    def neighbours(self, town: str, kind: Way = "road") -> dict[str, Link]:
        """The next towns along one kind of way, by id, each with its link."""
        return self._links.get((town, kind), {})

    @property
    def hazards(self) -> list[Point]:
        """What a ship must keep clear of, besides the land: every bridge and shoal."""
        unlisted = points(f"{self.other_bridges or ''} {self.shoals or ''}")
        return [*((bridge.x, bridge.y) for bridge in self.bridges.values()), *((x, y) for x, y, _ in unlisted)]

    def port_of(self, town: str) -> str | None:
        return next((id for id, port in self.ports.items() if port.town == town), None)

    def lanes_from(self, town: str) -> dict[str, str]:
        """The towns that a convoy can sail to, by id, each with the id of its lane."""
        return dict(sorted((lane.other(town), id) for id, lane in self.lanes.items() if town in lane.between))

    @cached_property
    def links_over(self) -> dict[str, list[Link]]:
        """The links that cross each bridge, shortest first."""
        found: dict[str, list[Link]] = {}
        for link in self.links:
            for bridge in link.bridges:
                found.setdefault(bridge, []).append(link)
        for links in found.values():
            if len(links) > 1:
                links.sort(key=lambda link: (link.length, link.between))
        return found

    def between(self, bridge: str) -> tuple[str, str]:
        """The two towns that decide whose a bridge is (B5): those of the shortest link over it."""
        return self.links_over[bridge][0].between

    def nearest_town(self, x: float, y: float) -> str:
        return min(self.towns, key=lambda town: (math.dist((x, y), self.positions[town]), town))
