"""The built-in data, read with nothing but YAML and the model."""

from functools import cache
from pathlib import Path

import msgspec
import pytest
import yaml

from squadwar.model.catalogue import Catalogue
from squadwar.model.map import Map
from squadwar.resources import MAPS
from squadwar.theatre.arsenal import USUAL_NATIONS, for_nations
from squadwar.theatre.sea import for_war

THEATRES = sorted(path.parent.name for path in MAPS.glob("*/map.yaml"))
BALATON = ["balaton", "balaton-west"]
"""The two that ship with the game's bridge indexes."""
DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the source data is not beside this checkout")


def _load(path, kind):
    fields = yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    del fields["format"]
    return msgspec.convert(fields, kind)


@cache
def shipped(id):
    return _load(MAPS / id / "map.yaml", Map)


@cache
def theatre(id="balaton", has_ships=False):
    return for_war(shipped(id), has_ships)


@cache
def whole_catalogue():
    return _load(MAPS / "catalogue.yaml", Catalogue)


@cache
def catalogue():
    return for_nations(whole_catalogue(), USUAL_NATIONS)
