"""The kinds of place: who holds one, what stands there, what attacks on it cost, and what recon sees of it.

What wrecking the place itself does, such as closing an airfield, is a step in `rules/resolve.py`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from squadwar.model.base import Point, Side, enemy
from squadwar.model.raster import WATER

if TYPE_CHECKING:
    from squadwar.model.forces import Force
    from squadwar.model.map import Map, Site
    from squadwar.model.settings import Settings
    from squadwar.model.state import Report, State


def kind_of(place: str) -> str:
    """An id begins with its kind and a colon. Only a town's has none."""
    return place.partition(":")[0] if ":" in place else "town"


class Place:
    """`label` is what people call it, and `spellings` what they may type. It goes with the `town` that it has."""

    shared: ClassVar[bool] = False
    """Whether both sides can have forces there. Such a place is always worth an attack or a look."""
    symbol: ClassVar[str] = "town-neutral"
    """Its id in `templates/pages/map/symbols.svg`. Towns, airfields and bridges have drawings of their own."""

    def __init__(self, id: str, label: str, at: Point, town: str | None, spellings: Sequence[str] = ()) -> None:
        self.id, self.kind, self.label, self.at, self.town = id, kind_of(id), label, at, town
        self.spellings = (id, *spellings)

    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        """A map's places of this kind."""
        raise NotImplementedError

    def holder(self, map: Map, owners: Mapping[str, Side | None]) -> Side | None:
        return owners[self.town] if self.town else None

    def forces(self, state: State, side: Side) -> Sequence[Force]:
        """Those of a side that stands here. What is destroyed here is taken from them."""
        return ()

    def free_flak(self, settings: Settings) -> int:
        """B5: the guns that its holder has here in every mission."""
        return 0

    def installations(self, settings: Settings) -> int:
        """The objects that stand for the place itself. `Frame.wrecked` counts those that are destroyed."""
        return 0

    def damage_lasts(self, settings: Settings) -> bool:
        """T1: whether its wrecked installations stay so until they are repaired."""
        return False

    def look(self, report: Report, stood: State, side: Side) -> None:
        """I2: fill in what a side sees here of its enemy."""
        forces = self.forces(stood, enemy(side))
        report.tanks = sum(force.tanks for force in forces)
        report.supply = sum(force.supply for force in forces)
        report.flak = sum(force.guns for force in forces)
        report.heavy_flak = sum(force.heavy_flak for force in forces)


class TownPlace(Place):
    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        return (cls(id, town.name, (town.x, town.y), id, [town.name]) for id, town in map.towns.items())

    def forces(self, state: State, side: Side) -> Sequence[Force]:
        return [state.towns[self.id]]

    def free_flak(self, settings: Settings) -> int:
        return settings.town_flak


class AirfieldPlace(Place):
    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        for id, field in map.airfields.items():
            spellings = [f"airfield {field.name}", f"{field.name} airfield", f"{id.partition(':')[2]} airfield"]
            yield cls(id, f"{field.name} airfield", (field.x, field.y), field.town, spellings)

    def forces(self, state: State, side: Side) -> Sequence[Force]:
        return [state.airfields[self.id]]

    def free_flak(self, settings: Settings) -> int:
        return settings.airfield_flak

    def installations(self, settings: Settings) -> int:
        return settings.infrastructure_objects

    def damage_lasts(self, settings: Settings) -> bool:
        return settings.lasting_damage

    def look(self, report: Report, stood: State, side: Side) -> None:
        airfield = stood.airfields[self.id]
        report.planes, report.flak, report.closed = dict(airfield.planes), airfield.guns, airfield.closed_for > 0
        report.heavy_flak = airfield.heavy_flak
        report.damage = stood.condition(self.id).damage if stood.settings.lasting_damage else None


class BridgePlace(Place):
    shared = True

    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        for id, bridge in map.bridges.items():
            before_survey = [] if bridge.crossing is None else [f"bridge:x{bridge.crossing}"]
            yield cls(id, f"bridge {bridge.number}", (bridge.x, bridge.y), None, before_survey)

    def holder(self, map: Map, owners: Mapping[str, Side | None]) -> Side | None:
        """B5: the side that holds the towns at both ends. In no man's land, forces at the bridge decide (B6)."""
        one, other = map.between(self.id)
        return owners[one] if owners[one] == owners[other] else None

    def forces(self, state: State, side: Side) -> Sequence[Force]:
        return [force for force in state.waiting if force.bridge == self.id and force.side == side]

    def free_flak(self, settings: Settings) -> int:
        return settings.bridge_flak

    def look(self, report: Report, stood: State, side: Side) -> None:
        super().look(report, stood, side)
        report.spans_down = stood.bridges.get(self.id, 0)


class PortPlace(Place):
    """N1: its town's ships lie here."""

    symbol = "port"

    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        for id, port in map.ports.items():
            name = map.towns[port.town].name if port.town in map.towns else port.town
            spellings = [f"port {name}", f"port of {name}", f"{name} port", f"{port.town} port"]
            yield cls(id, f"{name} port", port.quay, port.town, spellings)

    def forces(self, state: State, side: Side) -> Sequence[Force]:
        return [state.towns[self.town]] if self.town else []

    def free_flak(self, settings: Settings) -> int:
        return settings.site_flak

    def installations(self, settings: Settings) -> int:
        return settings.port_objects

    def damage_lasts(self, settings: Settings) -> bool:
        return True

    def look(self, report: Report, stood: State, side: Side) -> None:
        report.ships = {pool: n for force in self.forces(stood, enemy(side)) for pool, n in force.ships.items()}
        report.damage, report.closed = stood.condition(self.id).damage, stood.condition(self.id).closed_for > 0


class LanePlace(Place):
    """N2: nothing stands on a lane. Recon of it shows the convoys (I2)."""

    shared = True
    symbol = "lane"

    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        for id, lane in map.lanes.items():
            first, second = (map.towns[town].name if town in map.towns else town for town in lane.between)
            pairs = [(first, second), (second, first), lane.between, lane.between[::-1]]
            spellings = [text for one, other in pairs for text in (f"lane {one} {other}", f"{one} {other} lane")]
            yield cls(id, f"the {first}–{second} lane", lane.middle, None, spellings)

    def look(self, report: Report, stood: State, side: Side) -> None:
        pass


class SitePlace(Place):
    """T2, T4: its objects are the `pieces` of the map's `Site`."""

    prefix: ClassVar[str]

    def __init__(self, id: str, site: Site, map: Map) -> None:
        spellings = [site.name, f"{self.prefix} {site.name}", id.partition(":")[2]]
        super().__init__(id, site.name, (site.x, site.y), site.town, spellings)
        self.site = site
        counted = (piece for piece in site.pieces if piece.kind == "installation")
        self.is_afloat = all(map.cover and map.cover.at(piece.x, piece.y) & WATER for piece in counted)

    @classmethod
    def on(cls, map: Map) -> Iterator[Place]:
        return (cls(id, site, map) for id, site in map.sites.items() if kind_of(id) == cls.prefix)

    def free_flak(self, settings: Settings) -> int:
        """There is no ground for guns beside the GM's ships."""
        return 0 if self.is_afloat else settings.site_flak

    def installations(self, settings: Settings) -> int:
        return sum(piece.kind == "installation" for piece in self.site.pieces)

    def damage_lasts(self, settings: Settings) -> bool:
        return True

    def look(self, report: Report, stood: State, side: Side) -> None:
        report.damage = stood.condition(self.id).damage


class FactoryPlace(SitePlace):
    prefix = symbol = "factory"


class TargetPlace(SitePlace):
    prefix = symbol = "target"


PLACES: dict[str, type[Place]] = {
    "town": TownPlace,
    "airfield": AirfieldPlace,
    "bridge": BridgePlace,
    "port": PortPlace,
    "lane": LanePlace,
    "factory": FactoryPlace,
    "target": TargetPlace,
}
RARE_PLACES = ("port", "lane", "factory", "target")
"""The kinds that only some wars have. The others are never told of them."""
