"""How a war starts, and the campaign file that keeps it."""

import datetime as dt
from typing import Annotated, Literal

from msgspec import Meta, field

from squadwar.model.base import Count, Name, Point, Positive, Record, Side
from squadwar.model.catalogue import Additions, Nation, Version
from squadwar.model.forces import Reinforcement, Reserves, Stock
from squadwar.model.settings import Preset, Settings, Skill
from squadwar.model.state import Level

Layout = Literal["headquarters", "battery", "radar", "depot"]
_FEW = Meta(max_length=40)


class SideSetup(Record):
    """`staff` hands the side to the automatic staff. The fields after it serve optional rules."""

    name: Name
    entry: list[Name]
    towns: dict[str, Stock]
    airfields: dict[str, dict[str, Count]] = {}
    reserves: Reserves = field(default_factory=Reserves)
    reinforcements: list[Reinforcement] = []
    staff: bool = False
    capitals: list[Name] = []
    flanks: list[Name] = []
    teams: dict[Name, list[Name]] = {}
    experience: Level = "line"
    nation: Nation | None = None
    """Whose vehicles, aircraft and regiments it has: by default the Soviet Union's for Red and Germany's for Blue."""
    pilots: Annotated[int, Meta(ge=0, le=128)] | None = None
    """How many humans usually fly for the side."""
    skill: Skill | None = None
    """The skill of its AI pilots, if not 1."""
    regiments: Annotated[list[Name], Meta(max_length=50)] = []
    """The game's names of those that the squad flies as. Their country gives its planes their markings."""


class Sides(Record):
    red: SideSetup
    blue: SideSetup

    def items(self) -> list[tuple[Side, SideSetup]]:
        return [("red", self.red), ("blue", self.blue)]


class FactorySetup(Record):
    """T2. `output` is its points of work in a frame. Without `at`, it stands on free ground beside its town."""

    town: Name
    makes: Name = "supply"
    output: Annotated[int, Meta(ge=1, le=1000)] = 8
    at: Point | None = None


class TargetSetup(Record):
    """T4. It has a `layout` round `at`, or the `objects` of a mission file from the game's editor.

    With both `objects` and `at`, it has only those near that point. It goes with its `owner`'s nearest town.
    """

    owner: Side
    at: Point | None = None
    layout: Layout | None = None
    objects: str | None = None


class Scenario(Record):
    """`map` is a built-in map or a path; like `scenery`, a path is relative to the scenario's file."""

    name: Name
    map: str
    start: dt.date
    first_attacker: Side
    sides: Sides
    description: str = ""
    rules: Settings = field(default_factory=Settings)
    presets: list[Preset] = []
    objectives: dict[str, Count] = {}
    last_frame: Positive | None = None
    fortresses: list[Name] = []
    fortified_zones: list[Name] = []
    game_version: Version | None = None
    catalogue: Additions | None = None
    scenery: str | None = None
    neutral: list[Name] | None = None
    """With this key, the war's sector is the sides' towns and these. Without it, it is the whole map."""
    factories: Annotated[dict[Name, FactorySetup], _FEW] = {}
    targets: Annotated[dict[Name, TargetSetup], _FEW] = {}
    """Both are listed by what people call them."""

    @property
    def has_ships(self) -> bool:
        """Whether it is played with the rules of the sea (chapter N)."""
        sides = [setup for _, setup in self.sides.items()]
        return any(stock.ships for own in sides for stock in (*own.towns.values(), own.reserves, *own.reinforcements))


class Campaign(Record):
    """The secret seed (F7) and the scenario, with every name turned into an id.

    In the room, only a `trial` can be flown on paper, or be left for another war.
    """

    seed: Annotated[str, Meta(min_length=1, max_length=1000)]
    scenario: Scenario
    trial: bool = False


class Undo(Record):
    """`frame` was resolved and then opened again; its files went to `folder`."""

    frame: Positive
    folder: str
    reason: str = ""


class Undos(Record):
    undos: list[Undo] = []


class Aliases(Record):
    """Each pilot's name on the roster, with the other callsigns that the pilot flies under."""

    pilots: dict[Name, list[Name]] = {}
