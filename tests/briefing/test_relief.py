import base64
import io

import pytest
from PIL import Image

from squadwar.briefing.chart.relief import address, relief, woods
from squadwar.briefing.chart.sheet import Sheet
from squadwar.model.problems import Refusal
from squadwar.model.raster import ROAD, WOOD, Raster
from tests.maps.builtin import theatre


def opacities(picture):
    with Image.open(io.BytesIO(base64.b64decode(address(picture).partition(",")[2]))) as image:
        return list(image.convert("RGBA").getchannel("A").tobytes())


def grid(*cells, scale=1):
    return Raster.of(bytes(cells), columns=2, cell=200, west=0, north=400, scale=scale)


def test_only_woods_are_green():
    assert [bool(opacity) for opacity in opacities(woods(grid(WOOD, 0, ROAD, WOOD | ROAD)))] == [1, 0, 0, 1]


def test_high_ground_is_darker():
    low, high = (opacities(relief(grid(*[height] * 4, scale=10)))[0] for height in (0, 20))
    assert low == 0 < high


def test_the_sheet_lays_both_where_the_map_has_them():
    map = theatre("kursk")
    assert f'class="woods" x="0" y="-{map.cover.north}" width="192000"' in Sheet(map).ground
    assert 'class="relief"' in Sheet(map).ground and ",x" not in Sheet(map).ground


def test_a_damaged_raster_is_refused():
    with pytest.raises(Refusal, match="damaged"):
        Raster(200, 0, 400, 2, 3, grid(1, 2, 3, 4).data).at(10, 390)
