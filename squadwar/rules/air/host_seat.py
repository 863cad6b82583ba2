"""A27: the host's plane is no part of the war. Both sides are told who took it, and what he did with it."""

from __future__ import annotations

from msgspec.structs import replace

from squadwar.model.base import SIDES
from squadwar.model.notes.pilots import HostSeatTaken
from squadwar.rules.air.sortie_limit import void_kills
from squadwar.rules.frames.frame import Frame

STRAYS_KM = 30
"""With the fuel that it is given, the plane comes down nearer than this to where it began."""


def hosts_plane_counts_for_nothing(frame: Frame) -> None:
    """Whoever sits in it may be of either side, so its kills are void on both."""
    if not (frame.results and (use := frame.results.host_seat)):
        return
    objects = dict(frame.results.objects)
    kills = void_kills(frame, objects, None, [use.plane])
    frame.results = replace(frame.results, objects=objects)
    looked = [callsign for callsign in use.chose if callsign not in use.sat]
    note = HostSeatTaken(use.sat, looked, kills, use.km if use.km > STRAYS_KM else 0)
    if note != HostSeatTaken([], [], 0, 0):
        frame.note("A27", note, None, use.side, seen=SIDES, lines=use.lines)
