"""A battle on paper, written as the game logs a co-op. The shapes of the lines follow logs that were really flown."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from squadwar.debrief.muster import holder_of
from squadwar.il2.scoreboard import Score, score_lines
from squadwar.mission.build import Built
from squadwar.mission.formations import Formation
from squadwar.model.base import Point, enemy
from squadwar.sim.battle import Battle, Destroyed, Downed
from squadwar.sim.ground import Thing

_BAIL_SECONDS, _FALL_SECONDS, _CHUTE_SECONDS = 5, 15, 90
_SURVIVES, _CAPTURED = 0.5, 0.7
"""The chance that a crew gets out, and that one on enemy ground is then caught."""
_SCORED_AS = {
    "plane": "Aircraft",
    "parked_plane": "Static Aircraft",
    "tank": "Tank",
    "truck": "Car",
    "infrastructure": "Car",
    "flak": "AAA",
    "static_flak": "AAA",
    "carriage": "Wagon",
    "engine": "Wagon",
    "other": "Artillery",
}
_HITS_FOR_A_KILL, _BULLETS_FOR_A_HIT = 30, 10
"""No bullets are simulated. These only fill the scoreboard."""


class Line(NamedTuple):
    """What the log says, after the time."""

    seconds: int
    words: str


def _as_logged(thing: Thing, is_ship: bool) -> str:
    """The game puts a blank before a bridge, and names a member of a column, never the column. A ship has none."""
    if thing.unit.kind == "bridge":
        return f" {thing.name}"
    return f"{thing.name}1" if thing.name.endswith("_Chief") and not is_ship else thing.name


class LogWriter:
    """Seat the humans, fly the battle, and then ask for the `text`."""

    def __init__(self, battle: Battle, built: Built) -> None:
        self.battle, self.built = battle, built
        self._lines: list[Line] = []
        self._lobby: list[Line] = []
        self._crews: dict[str, dict[int, str]] = {}
        """The callsign in each seat of each plane that has a human in it."""
        self._states: dict[str, str] = {}
        """What the scoreboard is to say of each such plane's crew."""
        self._kills: dict[str, Counter[str]] = {}
        self._ships = {column.name for column in built.mission.columns if column.is_ship}
        self._ships |= {static.name for static in built.mission.statics if static.is_ship}

    @property
    def callsigns(self) -> list[str]:
        return [callsign for crew in self._crews.values() for callsign in crew.values()]

    def log(self, seconds: float, words: str, at: Point) -> bool:
        """Whether the mission was still on by then."""
        if seconds < self.battle.length:
            self._lines.append(Line(int(seconds), f"{words} at {at[0]:.1f} {at[1]:.1f}"))
        return seconds < self.battle.length

    def seat(self, formation: Formation, plane: str, seat: int, callsign: str) -> None:
        callsign, (start, airborne) = " ".join(callsign.split()), formation.passages[0]
        self._crews.setdefault(plane, {})[seat] = callsign
        self._lobby.append(Line(0, f"{callsign} is trying to occupy seat {plane}({seat})"))
        self.log(0, f"{plane}({seat}) seat occupied by {callsign}", (start.x, start.y))
        if not seat:
            formation.pilots[plane] = callsign
            self._lines.append(
                Line(0, f"{plane} loaded weapons '{formation.wing.weapons}' fuel {formation.wing.fuel}%")
            )
            self.log(airborne, f"{plane} in flight", (start.x, start.y))

    def _to_the_crew(self, seconds: float, downed: Downed, words: str, state: str) -> None:
        for seat in sorted({0, *self._crews.get(downed.plane, ())}):
            if self.log(seconds, f"{downed.plane}({seat}) {words}", downed.at):
                self._states[downed.plane] = state

    def _falls(self, downed: Downed) -> None:
        """The game logs an AI plane as `damaged on the ground` as soon as it is crippled, however high it is."""
        seconds, plane, by, at = downed
        battle, side = self.battle, self.built.manifest.objects[plane].side
        if 0 not in self._crews.get(plane, ()):
            self.log(seconds, f"{plane} damaged on the ground", at)
        self.log(seconds, f"{plane} damaged by {by or 'landscape'}", at)
        ends = seconds + _FALL_SECONDS if by else seconds
        if by and battle.happens(_SURVIVES):
            self._to_the_crew(seconds + _BAIL_SECONDS, downed, "bailed out", "Hit the Silk")
            self._to_the_crew(seconds + _CHUTE_SECONDS, downed, "successfully bailed out", "Hit the Silk")
            if side and holder_of(self.built.mission, at) == enemy(side) and battle.happens(_CAPTURED):
                self._to_the_crew(seconds + _CHUTE_SECONDS, downed, "was captured", "Captured")
        else:
            self._to_the_crew(ends, downed, "was killed", "KIA")
        if by and battle.happens(battle.model.unclaimed):
            self.log(ends, f"{plane} removed", at)
        elif self.log(ends, f"{plane} shot down by {by or 'landscape'}", at) and by:
            self._kills.setdefault(by, Counter())[_SCORED_AS["plane"]] += 1

    def _is_destroyed(self, destroyed: Destroyed) -> None:
        seconds, thing, by = destroyed
        is_ship = thing.name in self._ships
        scored_as = "Ship" if is_ship else _SCORED_AS.get(thing.unit.kind)
        if self.log(seconds, f"{_as_logged(thing, is_ship)} destroyed by {by}", thing.at) and scored_as:
            self._kills.setdefault(by, Counter())[scored_as] += 1

    def _lands(self, formation: Formation) -> None:
        """The game logs no landing of the AI's."""
        end, seconds = formation.passages[-1]
        for plane in formation.planes if end.action == "LANDING" else ():
            if plane not in formation.pilots:
                self.log(seconds, f"{plane} removed", (end.x, end.y))
            elif self.log(seconds, f"{plane} landed", (end.x, end.y)):
                self._states[plane] = "Landed at Airfield"
                if self.battle.happens(self.battle.model.rough_landing):
                    self.log(seconds, f"{plane} damaged on the ground", (end.x, end.y))

    def _score(self, plane: str, callsign: str) -> Score:
        kills = self._kills.get(plane, Counter())
        hits, in_the_air = kills.total() * _HITS_FOR_A_KILL, kills[_SCORED_AS["plane"]] * _HITS_FOR_A_KILL
        shots = {"Fire Bullets": hits * _BULLETS_FOR_A_HIT, "Hit Bullets": hits, "Hit Air Bullets": in_the_air}
        return Score(callsign, self._states.get(plane, "In Flight"), dict(kills), {}, shots)

    def text(self, header: str) -> str:
        """`header` is the log's first line."""
        battle = self.battle
        for downed in battle.downed:
            self._falls(downed)
        for destroyed in battle.destroyed:
            self._is_destroyed(destroyed)
        for formation in battle.formations:
            self._lands(formation)
        in_order = sorted([*self._lobby, *self._lines], key=lambda line: line.seconds)
        lines = [header]
        for seconds, words in (Line(0, "Mission BEGIN"), *in_order, Line(battle.length, "Mission END")):
            minutes, second = divmod(round(self.built.mission.time * 3600) + seconds, 60)
            lines.append(f"{minutes // 60 % 24:02}:{minutes % 60:02}:{second:02} {words}")
        scores = [self._score(plane, callsign) for plane, crew in self._crews.items() for callsign in crew.values()]
        return "\r\n".join([*lines, *score_lines(scores)]) + "\r\n"
