"""Turns `<red tank dale 2>` into the name that the built mission gave that object."""

import re

from squadwar.model.missions import MISSIONS
from squadwar.model.pools import SHIP_KINDS
from tests.cases.reading import BadCase

_MUST_BE_SAID = {"moving", "parked"}
_KINDS = {"plane", "tank", "truck", "carriage", "engine", "flak", "static_flak", "infrastructure", "bridge"}
_WORDS = {"red", "blue", "rail", "heavy", *_MUST_BE_SAID, *_KINDS, *SHIP_KINDS, *MISSIONS}


def _words(unit):
    words = {unit.side, unit.at, unit.type, unit.mission, "parked" if unit.kind == "parked_plane" else unit.kind}
    return words | {word for word in ("moving", "rail", "heavy") if getattr(unit, word)}


def objects(world, manifest, words):
    """The names of the objects that all the words fit, in the mission's order."""
    if unknown := set(words) - {*_WORDS, *world.map.positions, *world.catalogue.aircraft}:
        raise BadCase(f"no object can be called {', '.join(sorted(unknown))}")
    described = ((name, _words(unit)) for name, unit in manifest.objects.items())
    return [name for name, has in described if has & _MUST_BE_SAID <= set(words) <= has]


def name_of(world, manifest, placeholder):
    words = placeholder.split()
    if len(words) == 1 and words[0] in world.map:
        return "{:.1f} {:.1f}".format(*world.map.positions[words[0]])
    if words == ["host"]:
        return manifest.host_seat.plane_name
    number = int(words.pop()) if words[-1].isdigit() else 1
    names = objects(world, manifest, words)
    assert len(names) >= number, f"the mission has no <{placeholder}>"
    if len({(unit.side, unit.kind, unit.at, unit.type) for unit in map(manifest.objects.get, names)}) > 1:
        raise BadCase(f"<{placeholder}> fits unlike objects")
    return names[number - 1]


def filled(world, manifest, text):
    return re.sub(r"<([^>]+)>", lambda found: name_of(world, manifest, found[1]), text)


def log_text(world, manifest, log):
    """A line with a range such as `1-3` is written once for each number."""
    lines = [] if "Mission BEGIN" in log else ["12:00:00 Mission BEGIN"]
    for line in log.splitlines():
        if span := re.search(r" (\d+)-(\d+)>", line):
            lines += [line.replace(span[0], f" {n}>") for n in range(int(span[1]), int(span[2]) + 1)]
        else:
            lines.append(line)
    lines += [] if "Mission END" in log else ["13:00:00 Mission END"]
    return filled(world, manifest, "\n".join(lines) + "\n")
