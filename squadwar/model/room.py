"""What the war room keeps beside a war. None of it has a bearing on how a frame resolves."""

import datetime as dt
from typing import Annotated, Literal, get_args

from msgspec import Meta

from squadwar.model.base import SIDES, Count, Name, Positive, Record, Side
from squadwar.model.journal import Settlement
from squadwar.model.seals import Step
from squadwar.model.state import Winner

Role = Literal["gm", "host", "public", "red-commander", "red-pilots", "blue-commander", "blue-pilots"]
ROLES: tuple[Role, ...] = get_args(Role)
Channel = Literal["red", "blue", "public"]
CHANNELS: tuple[Channel, ...] = get_args(Channel)
Secret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,200}$", description="32 or more letters and digits")]
Moment = Annotated[dt.datetime, Meta(tz=True)]

COMMANDER: dict[Side, Role] = {"red": "red-commander", "blue": "blue-commander"}
PILOTS: dict[Side, Role] = {"red": "red-pilots", "blue": "blue-pilots"}


def side_of(role: Role) -> Side | None:
    return next((side for side in SIDES if role in (COMMANDER[side], PILOTS[side])), None)


class PilotLink(Record):
    """A pilot's own link. It is good while the side's roster has its `callsign`.

    He joined `through` the link of that role or team, and `browser` is a digest of a mark that his browser had then.
    """

    side: Side
    callsign: Name
    token: Secret
    through: Name | None = None
    browser: Name | None = None

    @property
    def path(self) -> str:
        return f"/w/{self.token}/"


class Links(Record):
    """`form_key` signs the room's forms. An invitation is good for one new link of its role.

    `teams` are the links that plan for one team of a side (V10), under names such as `red-team1`.
    """

    form_key: Secret
    tokens: dict[Role, Secret]
    invitations: dict[Role, Secret] = {}
    teams: dict[str, Secret] = {}
    pilots: list[PilotLink] = []


class Deadline(Record):
    """When a frame's orders are due. Each later frame's are due `every_days` later, or never if that is 0.

    `undos` is how many the war had had by then, which tells a frame from the same one opened again. With a `zone`,
    each falls on the same `minute_of_day` there, summer and winter. One that is `ahead` was set before its frame
    opened.
    """

    frame: Positive
    at: Moment
    every_days: Annotated[int, Meta(ge=0, le=60)] = 7
    undos: Count = 0
    zone: Name | None = None
    minute_of_day: Annotated[int, Meta(ge=0, lt=24 * 60)] | None = None
    ahead: bool = False


class Arrangements(Record):
    """`address` is where the room is reached from outside, and `served_at` where it last was on this machine.

    `revealed_at` is the number of the war's last seal when the GM published it.
    """

    sealed: bool = False
    unsealed_at: Moment | None = None
    address: Name | None = None
    served_at: Name | None = None
    deadline: Deadline | None = None
    dogfight: bool = False
    webhooks: dict[Channel, str] = {}
    revealed_at: Count | None = None


class FlightMark(Record):
    """What a flight is known by when the orders change. An escort has the `target` of the mission that it `escorts`.

    The other fields tell apart flights that have one mission, plane and target. `crew` is a digest of the callsigns
    that its order names, `rest` is one of the order's other keys, and `twin` numbers such flights.
    """

    mission: Name
    plane: Name
    target: list[str]
    origin: Name
    count: Count
    rest: Name
    crew: Name
    escorts: Name | None = None
    twin: Count = 0


class Attendance(Record):
    """A pilot's answer. He took his `seat` in that `flight`, and has it unless his commander has `unseated` him.

    A seat with no `flight` is from release 1.7.0 or before.
    """

    side: Side
    callsign: Name
    seat: str | None = None
    flight: FlightMark | None = None
    unseated: bool = False


class Proposal(Record):
    """One of the GM's acts in a sealed war. It is done once both sides have `agreed`.

    One that was agreed and could not be done has `failed`. It stays before the commanders until one of them drops it.
    """

    id: Name
    act: Name
    values: dict[str, str]
    agreed: list[Side] = []
    state: Literal["open", "failed", "done", "refused", "dropped", "lapsed"] = "open"
    by: Role | None = None

    @property
    def is_unsettled(self) -> bool:
        return self.state in ("open", "failed")


class Objections(Record):
    """The time in which the sides may dispute a log. It starts again with each new seal."""

    seal: Count
    since: Moment
    accepted: list[Side] = []


class Pause(Record):
    """The time in which the commanders amend their second plans (F11). `seal` last opened the frame."""

    seal: Count
    until: Moment


Actor = Literal[Role, "both", "clock"]
"""`both` are the commanders of a sealed war, and `clock` is the room when it acts by itself."""
RoomEvent = Literal[
    "downloaded",
    "broken",
    "reopened",
    "deadline",
    "kind",
    "invited",
    "revealed",
    "accepted",
    "proposed",
    "agreed",
    "refused",
    "dropped",
    "failed",
    "lapsed",
    "offered",
    "declined",
    "taken_back",
    "carried",
    "ready",
    "put_off",
]
What = Literal[Step, RoomEvent]


class Happening(Record):
    """A line of a frame's record: a step of the war, or something that only the room knows of.

    `seals` is how many the war had once it had happened. `act` is the GM's act that it came of, or that was proposed.
    A log has the numbers of the `runs` that were taken, and their `minutes`. A team's orders `split` their side's if
    they set aside one file for all of it. A step that a command took has no `at` and no `by`: it is known only from
    its seal. A result that was `offered` has its `winner`, and the side that offered it. A frame in which the
    sides ended the war has its `settlement`.
    """

    what: What
    seals: Count
    at: Moment | None = None
    by: Actor | None = None
    act: Name | None = None
    sides: list[Side] = []
    team: Name | None = None
    staff: bool = False
    mission: Name | None = None
    runs: list[Positive] = []
    minutes: Count | None = None
    split: bool = False
    unflown: bool = False
    winner: Winner | None = None
    settlement: Settlement | None = None
    links_dropped: Count = 0
    """By a survey."""
    gave_way: bool = False
    """Whether the staff made a team's order smaller, for the side's patrol (V10)."""


class Week(Record):
    """One frame in the room. The sides in `reopened` may send orders once more, however late.

    `first_download` is from release 1.3.0 or before, and is moved into the `record` when the room first reads it.
    """

    coming: list[Attendance] = []
    proposals: list[Proposal] = []
    objections: Objections | None = None
    reopened: list[Side] = []
    first_download: Moment | None = None
    record: list[Happening] = []
    absent: list[Attendance] = []
    """Those who have said that they cannot come."""
    given_up: list[Attendance] = []
    """Those who have left the seat that the orders name them for."""
    pause: Pause | None = None

    def callsigns(self, side: Side) -> list[str]:
        """Of the side's pilots who are coming."""
        return [pilot.callsign for pilot in self.coming if pilot.side == side]

    def absent_callsigns(self, side: Side) -> list[str]:
        return [pilot.callsign for pilot in self.absent if pilot.side == side]


class Posted(Record):
    """How many of each post's messages have gone to Discord. `gone` holds digests of webhooks that it has refused."""

    sent: dict[str, Count] = {}
    finished: list[str] = []
    gone: list[str] = []
    forums: list[str] = []
    """Those of `gone` that were refused because their channel is a forum."""
    lost: dict[str, list[Count]] = {}
    """The numbers of each post's messages that are not known to have arrived."""
    failed: dict[str, Literal["refused", "unsure"]] = {}
    """Why they are lost."""
    again: dict[str, list[Count]] = {}
    """The messages that somebody wants sent again. `asked` counts such wishes."""
    asked: Count = 0
    delayed: dict[str, Literal["not_sent", "gone", "forum"]] = {}
    """Why a post still has messages to send."""
