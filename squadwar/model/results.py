"""The facts of a flown mission, tied to the campaign but not yet judged. A GM may correct them."""

from typing import Literal

from msgspec import field

from squadwar.model.base import Count, Name, Positive, Record, Side
from squadwar.model.manifest import Due, Unit

Happening = Literal[
    "took_off",
    "landed",
    "damaged",
    "shot_down",
    "crashed",
    "destroyed",
    "bailed_out",
    "wounded",
    "killed",
    "captured",
    "disconnected",
    "marked",
    "wrecked",
    "dropped",
    "crippled",
    "removed",
]
"""The log's `damaged on the ground` is `wrecked` after a landing. With none it is `crippled`: the game also writes it
for an AI plane that is hit in the air."""


class Actor(Record):
    """Who did it. `ground` is true of anything but a flying plane; scenery has no side."""

    name: str
    side: Side | None = None
    ground: bool = False
    flight: Count | None = None


class Fact(Record):
    """`seconds` count from Mission BEGIN. `line` is the log's line number and text.

    `run` counts from 0 where the GM merged several runs.
    """

    what: Happening
    seconds: Count = 0
    run: Count = 0
    x: float | None = None
    y: float | None = None
    by: Actor | None = None
    line: str = ""
    shared_by: str | None = None
    ruled: bool = False
    """It is the GM, and not the log, who says `by` whom."""

    @property
    def position(self) -> tuple[float, float]:
        """0, 0 if the line gives none."""
        return self.x or 0, self.y or 0


class Shots(Record):
    """What one human fired, and how much of it hit, by the game's scoreboard."""

    bullets: Count = 0
    bullet_hits: Count = 0
    air_hits: Count = 0
    """Those of the `bullet_hits` that hit planes."""
    rockets: Count = 0
    rocket_hits: Count = 0
    bombs: Count = 0
    bomb_hits: Count = 0


class GameScore(Record):
    """One human's part of the game's scoreboard. `state` is in the game's words. It counts no bridges."""

    state: str
    air_kills: Count = 0
    ground_kills: Count = 0
    friendly_fire: Count = 0
    shots: Shots = field(default_factory=Shots)


class Crewman(Record):
    """A human in a plane during one run. Seat 0 is the pilot's. `left` is the second at which he left the game.

    `facts` are a gunner's own. The pilot's are among those of the plane.
    """

    callsign: str
    seat: Count = 0
    run: Count = 0
    left: Count | None = None
    facts: list[Fact] = []
    score: GameScore | None = None


class Story(Record):
    """All that the log says of one object. `pilot` is the first human who flew it, and `crew` has all on board."""

    unit: Unit
    facts: list[Fact] = []
    pilot: str | None = None
    crew: list[Crewman] = []

    @property
    def callsigns(self) -> list[str]:
        """Of every human who was on board."""
        return list(dict.fromkeys(filter(None, [self.pilot, *(man.callsign for man in self.crew)])))

    @property
    def sides(self) -> set[Side]:
        """Its owner, and whoever hit it."""
        return {side for side in (self.unit.side, *(fact.by.side for fact in self.facts if fact.by)) if side}


class SeatTried(Record):
    """A seat that a human asked for in a co-op's lobby. The game then shows him the briefing of its `side`."""

    callsign: str
    side: Side
    line: str = ""


class HostSeatUse(Record):
    """A27: who `chose` the host's seat in the lobby, and who `sat` in it. It was `km` from its start at most."""

    plane: str
    side: Side
    chose: list[str] = []
    sat: list[str] = []
    km: Count = 0
    lines: list[str] = []


class LogSource(Record):
    """One run of one file in the frame's `logs` folder. Runs count from 1 within their file.

    `text_sha256` is the file's digest with LF line ends. `encoding` is the one that the GM named for the whole file,
    and `code_page` the one that its lines were read in where they were not UTF-8.
    """

    file: str
    sha256: str
    run: Positive
    encoding: str | None = None
    text_sha256: str | None = None
    code_page: str | None = None


class Host(Record):
    """What a war remembers of the machine that its missions are flown on."""

    code_page: Name


class MissionChange(Record):
    """One way in which the mission that was flown differs from the one that was built.

    `thing` is `static`, `column` or `flight`. `now` is the metres of a move, and `up` or `down` for a bridge.
    """

    kind: Literal["renamed", "added", "missing", "retyped", "army", "planes", "moved", "map", "bridge"]
    name: str
    thing: str = ""
    was: str = ""
    now: str = ""

    @property
    def line(self) -> str:
        """As the journal cites it: its values, in no language."""
        return " ".join(filter(None, (self.kind, self.thing, self.name, self.was, self.now)))


class AddedFlight(Record):
    """Planes that the GM added to the built mission. `homes` has, for each, the airfield or reserve that pays for it.

    The side had no spare plane for `short` of them. They count as a `plane` of its own, even if they were
    `flown_as` a type that it lacks. If it `has_none` of any type, their losses cost nothing.
    """

    name: str
    side: Side
    plane: str
    homes: list[str]
    short: Count = 0
    has_none: bool = False
    flown_as: str | None = None


class Results(Record):
    """`seconds` is how long the mission ran, and `ended` whether the log has its end.

    `flown_mission` is the copy in `logs` of a mission that the GM touched up, and `changes` what became of its
    objects. Releases up to 1.2.0 stored those as sentences, in `mission_changes`. `checksum` shows a hand edit. `due`
    is the manifest's timetable, and `reader` the version of the way that logs are read.
    """

    frame: Positive
    mission: str
    seconds: Count
    ended: bool = True
    dogfight: bool = False
    objects: dict[str, Story] = {}
    not_in_manifest: list[str] = []
    unknown_lines: Count = 0
    logs: list[LogSource] = []
    flown_mission: str | None = None
    mission_changes: list[str] = []
    checksum: str = ""
    due: list[Due] = []
    reader: Positive = 1
    changes: list[MissionChange] = []
    seats_tried: list[SeatTried] = []
    added: list[AddedFlight] = []
    host_seat: HostSeatUse | None = None

    def ends_early(self, minutes: int) -> bool:
        """Whether the log stops before the mission's `minutes` are up, with flights still due."""
        still_due = any(self.seconds <= due.seconds < minutes * 60 for due in self.due)
        return still_due and self.seconds < (minutes - 1) * 60
