"""The test mission. It is the first frame of a small war, which is made afresh by the GM's own steps each time."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from squadwar.briefing.cards import cards
from squadwar.briefing.html import render
from squadwar.briefing.legs import game_time
from squadwar.commands.judging.overruling import add_rulings, spans
from squadwar.commands.mission.building import build
from squadwar.commands.mission.hosting import install_folder
from squadwar.commands.orders.filing import add_orders
from squadwar.commands.start.starting import new_campaign
from squadwar.documents.document import open_document
from squadwar.model.base import SIDES, Side
from squadwar.model.orders import Orders
from squadwar.model.rulings import SetWeather
from squadwar.resources import TEMPLATES
from squadwar.store.builds import require_build
from squadwar.store.folder import CampaignFolder, open_campaign
from squadwar.store.transaction import write_file
from squadwar.words import Message, say

FILES = TEMPLATES / "first-flight"
SEED = "the first flight of squadwar"
"""With one seed, a release always builds the same mission. So it can read the log without having kept anything."""
SIDE: Side = "blue"
FALLEN_BRIDGE = "bridge:554"
CARD_FILE = "first-flight-card.html"
_REASON = "the test"


@contextmanager
def small_war() -> Iterator[CampaignFolder]:
    """With its mission built. It is gone afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        new_campaign(root := Path(folder) / "war", str(FILES / "scenario.yaml"), SEED)
        with open_campaign(root) as campaign:
            weather = SetWeather(cloud=0, cloud_height=2500, wind_speed=0, hour=12, reason=_REASON)
            add_rulings(campaign, lambda frame: [weather, spans(frame, FALLEN_BRIDGE, 2, _REASON)])
            add_orders(campaign, [open_document(FILES / f"{side}.yaml", Orders, typed=True) for side in SIDES])
            build(campaign)
            yield campaign


class Kit(NamedTuple):
    """`files` are the two that the game needs, by name. `steps` tell the pilot what to do."""

    name: str
    files: dict[str, bytes]
    steps: list[str]

    @property
    def card(self) -> str:
        return render("first-flight-card.html", name=self.name, steps=[say(step) for step in self.steps])


def _steps(campaign: CampaignFolder) -> list[str]:
    frame = campaign.open_frame()
    (manifest, orders), view = require_build(frame), frame.view(SIDE)
    own = next(card for card in cards(view, orders[SIDE], False) if card.human)
    target, home = view.map.label(own.targets[0]), view.map.label(own.flight.origin)
    return [
        Message("first.step_log"),
        Message("first.step_host", mission=manifest.mission),
        Message("first.step_lobby", plane=own.flight.plane, wing=own.first_wing),
        Message("first.step_fly", target=target, time=game_time(view, own.plan.on_target)),
        Message("first.step_attack", target=target),
        Message("first.step_train", time=game_time(view, view.settings.column_delay * 60)),
        Message("first.step_land", home=home),
        Message("first.step_end", time=game_time(view, manifest.minutes * 60)),
    ]


def make_kit() -> Kit:
    with small_war() as campaign:
        frame = campaign.open_frame()
        name = require_build(frame)[0].mission
        paths = [frame.mission_file(name, suffix) for suffix in (".mis", ".properties")]
        return Kit(name, {path.name: path.read_bytes() for path in paths}, _steps(campaign))


def write_kit(kit: Kit, folder: Path, game: Path | None = None) -> list[Path]:
    """The card goes into `folder`. So does the mission, unless there is a `game` to put it into."""
    missions = install_folder(game, dogfight=False) if game else folder
    files = {missions / name: data for name, data in kit.files.items()} | {folder / CARD_FILE: kit.card.encode()}
    for path, data in files.items():
        write_file(path, data)
    return list(files)
