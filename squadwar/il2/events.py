"""One line of the game's event log."""

import json
from typing import Any, Literal

import msgspec
from msgspec import Struct

Kind = Literal[
    "mission_playing",
    "mission_begin",
    "mission_result",
    "mission_end",
    "target",
    "connected",
    "disconnected",
    "refly",
    "selected_army",
    "trying_seat",
    "seat_occupied",
    "weapons_loaded",
    "in_flight",
    "landed",
    "damaged",
    "damaged_on_ground",
    "shot_down",
    "crashed",
    "destroyed",
    "removed",
    "bailed_out",
    "parachute_landed",
    "killed",
    "killed_in_chute",
    "chute_destroyed",
    "wounded",
    "heavily_wounded",
    "captured",
    "smokes_on",
    "smokes_off",
    "lights_on",
    "lights_off",
    "part_damaged",
    "stores_dropped",
    "tanks_dropped",
    "paratrooper_dropped",
    "paratrooper_landed",
    "cargo_dropped",
    "cargo_landed",
    "cargo_crashed",
    "cargo_in_water",
    "recording_started",
    "recording_stopped",
    "base_captured",
    "target_converted",
    "refly_penalty",
    "client_check",
    "trigger_activated",
    "message_activated",
    "score",
    "unknown",
]

LOSS_KINDS: frozenset[Kind] = frozenset(("shot_down", "crashed", "destroyed"))
"""The kinds that end an object."""


class Event(Struct, gc=False, omit_defaults=True):
    """A field that does not apply to the kind is None."""

    kind: Kind
    line: int
    text: str
    time: str | None = None
    """As written, without brackets: `12:04:31` in a co-op, the machine's clock (`8:33:05 PM`) in a dogfight."""
    seconds: int | None = None
    """Since `Mission BEGIN`, across midnight; where that line is missing, since the first line with a time.

    A line that has a `date` has none.
    """
    actor: str | None = None
    """`I_JG52002`, `12_Static`, `3_Chief1`, `Bridge57`, `3do/...`, or in a dogfight `callsign:PlaneKey`."""
    x: float | None = None
    y: float | None = None
    by: str | None = None
    z: float | None = None
    """The height, which later versions can log."""
    seat: int | None = None
    pilot: str | None = None
    """The callsign that the line names, by itself or as part of a dogfight's actor."""
    weapons: str | None = None
    fuel: int | None = None
    shared_by: str | None = None
    """The second of two who share a kill."""
    army: str | None = None
    """`red` or `blue`: the one chosen, or the one that won."""
    mission: str | None = None
    """The path in a header."""
    date: str | None = None
    """The host's date and time in its own locale. Headers and results have this in place of `time`."""
    target: int | None = None
    result: str | None = None
    """`won`, `complete` or `failed`."""
    item: str | None = None
    """What a line of the score table counts (`Enemy Tank Kill`), or what was damaged (`engine(0) on fire`)."""
    value: str | None = None

    @property
    def position(self) -> tuple[float, float]:
        """0, 0 if the line gives none."""
        return self.x or 0, self.y or 0


def to_json(event: Event) -> dict[str, Any]:
    """The fields that apply. `text` is given only where we could not read it."""
    fields = {name: value for name in event.__struct_fields__ if (value := getattr(event, name)) is not None}
    if event.kind != "unknown":
        del fields["text"]
    return fields


def json_lines(events: list[Event]) -> bytes:
    """`to_json` of each event, on a line of its own and in ASCII. The events lose their `text`, for speed."""
    for event in events:
        if event.kind != "unknown":
            event.text = msgspec.UNSET  # type: ignore[assignment]
    lines = msgspec.json.Encoder().encode_lines(events)
    if lines.isascii():
        return lines
    return b"".join(
        line + b"\n" if line.isascii() else json.dumps(json.loads(line), separators=(",", ":")).encode() + b"\n"
        for line in lines.split(b"\n")[:-1]
    )


def split_actor(name: str) -> tuple[str | None, str]:
    """The callsign and plane key of a dogfight's `callsign:PlaneKey`. Any other name has no callsign."""
    callsign, _, key = name.rpartition(":")
    return callsign.strip() or None, key
