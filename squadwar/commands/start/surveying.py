"""`map survey`: the game's editor tells us a map's bridge indexes, and a war takes them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec

from squadwar.commands.step_result import StepResult, commit_step
from squadwar.documents.document import read, to_yaml
from squadwar.il2.survey import read_survey, survey_mission
from squadwar.model.base import SIDES, Record
from squadwar.model.map import Bridge, Map
from squadwar.model.orders import Orders
from squadwar.model.problems import Refusal
from squadwar.model.rulings import Rulings
from squadwar.model.survey import Survey
from squadwar.model.view import World
from squadwar.rules.frames.scenario_checks import checked_scenario
from squadwar.rules.frames.setup import first_frame
from squadwar.store.folder import CAMPAIGN_FILE, SECRET_HEADING, CampaignFolder
from squadwar.store.library import find_map, playable_map
from squadwar.store.surveys import remember, surveyed, with_survey
from squadwar.store.transaction import require_suffix, write_file
from squadwar.theatre.sea import for_war
from squadwar.theatre.survey import Changes, applied, survey_warnings
from squadwar.words import Message

LEAST_MATCHED = 0.5
"""The share of our crossings that must have a bridge near. Any fewer, and the survey is of some other ground."""
_NEAR = 1000
_CROSSING_ID = re.compile(r'"(bridge:x[0-9]+)"')
R = TypeVar("R", bound=Record)


class SurveyRead(StepResult):
    """`before` is the map as it ships, and `after` with the game's `bridges` in it."""

    before: Map
    after: Map
    bridges: int
    changes: Changes


class SurveyTaken(StepResult):
    """So many of the war's links were `dropped`, for want of a bridge."""

    dropped: int


def _unsurveyed_map(name: str) -> Map:
    map = for_war(playable_map(find_map(name)), has_ships=False)
    if map.surveyed:
        raise Refusal.of("maps.needs_no_survey", map=map.name)
    return map


def write_survey_mission(name: str, out: Path) -> StepResult:
    map = _unsurveyed_map(name)
    require_suffix(out, ".mis")
    mission = survey_mission(map.terrain)
    if out.exists() and (out.stat().st_size != len(mission) or out.read_bytes() != mission):
        raise Refusal.of("maps.survey_file_exists", out=out)
    write_file(out, mission)
    return StepResult(wrote=[out])


def _require_same_ground(map: Map, bridges: list[Bridge], path: Path) -> None:
    """Rerouting every link of a wrong map would take long, so this only looks for a bridge near each crossing."""
    steps = [(east, north) for east in (-1, 0, 1) for north in (-1, 0, 1)]
    squares = {(bridge.x // _NEAR + east, bridge.y // _NEAR + north) for bridge in bridges for east, north in steps}
    near = sum((crossing.x // _NEAR, crossing.y // _NEAR) in squares for crossing in map.bridges.values())
    if near < LEAST_MATCHED * len(map.bridges):
        raise Refusal.of("maps.survey_incomplete", path=path, near=near, crossings=len(map.bridges), map=map.name)


def fitted_survey(name: str, path: Path) -> tuple[SurveyRead, Survey]:
    """It writes nothing."""
    from squadwar.theatre.tracing.surveying import fit_survey

    map = _unsurveyed_map(name)
    listed = read_survey(path, list(filter(None, [map.terrain, map.winter_terrain])))
    bridges = [Bridge(one.index, one.x, one.y) for one in listed]
    _require_same_ground(map, bridges, path)
    survey = fit_survey(map, bridges)
    after, changes = applied(map, survey)
    return SurveyRead(map, after, len(bridges), changes), survey


def read_saved_survey(name: str, path: Path) -> SurveyRead:
    """It is kept for all this user's wars."""
    done, survey = fitted_survey(name, path)
    done.wrote.append(remember(done.before, survey))
    return done


def is_unbuilt(campaign: CampaignFolder) -> bool:
    frame = campaign.current()
    return frame.number == 1 and frame.manifest is None


def _renamed(record: R, ids: Mapping[str, str]) -> R:
    """With the bridges' ids in place of the crossings'. One that the game lacks stays, for the checks to name."""
    text = _CROSSING_ID.sub(lambda found: f'"{ids.get(found[1], found[1])}"', msgspec.json.encode(record).decode())
    return msgspec.json.decode(text, type=type(record))


def take_survey(campaign: CampaignFolder, offered: Survey | None = None) -> StepResult | None:
    """Put this user's survey into a war that needs it and has not been built. None if there is nothing to do.

    One that somebody else has `offered` is taken only if the user has none.
    """
    old = campaign.world.map
    if old.surveyed or not is_unbuilt(campaign):
        return None
    map, changes = surveyed(old)
    if offered and not map.surveyed:
        map, changes = with_survey(old, offered)
    if not map.surveyed:
        return None
    ids = {f"bridge:x{bridge.crossing}": id for id, bridge in map.bridges.items() if bridge.crossing}
    world, frame, change = World(map, campaign.world.catalogue), campaign.current(), campaign.transaction()
    stored, rulings = _renamed(campaign.campaign, ids), _renamed(Rulings(frame.number, frame.rulings), ids)
    problems = [problem.message for problem in checked_scenario(world, stored.scenario)[1]]
    problems += [
        Message("maps.ruling_names_crossing", id=id)
        for id in _CROSSING_ID.findall(msgspec.json.encode(rulings).decode())
    ]
    if problems:
        raise Refusal(*problems, Message("maps.survey_refused", map=map.name))
    change.write(campaign.root / CAMPAIGN_FILE, to_yaml(stored, SECRET_HEADING))
    change.write(campaign.root / "map.yaml", to_yaml(map))
    change.write(frame.state_file, to_yaml(first_frame(world, stored.scenario, campaign.dice)))
    if rulings.rulings:
        change.write(frame.rulings_file, to_yaml(rulings))
    for path in (
        path for side in SIDES for second in (False, True) for path in frame.orders_files(side, second=second)
    ):
        if (orders := _renamed(filed := read(path, Orders), ids)) != filed:
            change.write(path, to_yaml(orders))
    done = SurveyTaken(sum(bool(one.dropped) for one in changes), warnings=survey_warnings(old, changes))
    commit_step(done, campaign, change, "surveyed", frame.number)
    campaign.forget()
    return done


def no_survey(campaign: CampaignFolder) -> Refusal:
    """Why a war's mission cannot be built for flying."""
    map = campaign.world.map
    if is_unbuilt(campaign):
        return Refusal.of("maps.not_surveyed", map=map.name, id=map.id)
    return Refusal.of("maps.played_unsurveyed", map=map.name, id=map.id)
