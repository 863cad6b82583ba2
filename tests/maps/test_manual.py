"""What the manual shows of maps is true of the files."""

import re
from pathlib import Path

import msgspec
import pytest
import yaml

from squadwar.model.map import Map
from squadwar.theatre.check import problems
from tests.maps.builtin import THEATRES, shipped

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGE = (DOCS / "maps.md").read_text(encoding="utf-8")
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("id", THEATRES)
def test_the_table_of_theatres(id):
    map = shipped(id)
    (row,) = re.findall(rf"^\| `{id}` \|[^|]*\|( \d.*)$", PAGE, re.MULTILINE)
    roads = sum(link.kind == "road" for link in map.links)
    counts = [len(map.towns), len(map.airfields), len(map.ports), len(map.lanes)]
    counts += [roads, len(map.links) - roads, len(map.bridges)]
    assert [int(cell) for cell in re.findall(r"\d+", row)] == counts


def test_the_table_of_ports():
    rows = re.findall(r"^\| `(\w+)` \| ((?:`[\w-]+`, )+`[\w-]+`) \|$", PAGE, re.MULTILINE)
    listed = {id: [f"port:{town}" for town in re.findall(r"`(.+?)`", towns)] for id, towns in rows}
    assert listed == {id: list(shipped(id).ports) for id in THEATRES if shipped(id).ports}


def test_the_example_map_is_sound():
    (example,) = re.findall(r"```yaml\n(format.*?)```", FORMATS, re.DOTALL)
    fields = yaml.safe_load(example)
    assert fields.pop("format") == 1
    assert problems(msgspec.convert(fields, Map)) == []
