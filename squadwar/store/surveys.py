"""The surveys that this user has made, which serve all their wars. `SQUADWAR_HOME` names another folder for them."""

from __future__ import annotations

from pathlib import Path

from squadwar.documents.document import read, to_yaml
from squadwar.model.map import Map
from squadwar.model.survey import Survey
from squadwar.store.home import data_folder
from squadwar.store.transaction import write_file
from squadwar.theatre.survey import Changes, applied, covers


def survey_file(map: Map) -> Path:
    return data_folder() / "surveys" / f"{map.id}.yaml"


def remember(map: Map, survey: Survey) -> Path:
    path = survey_file(map)
    write_file(path, to_yaml(survey, f"Written by 'squadwar map survey {map.id} --read'."))
    return path


def surveyed(map: Map) -> tuple[Map, Changes]:
    """The map with this user's survey in it, if it needs one and there is one."""
    if map.surveyed or not (path := survey_file(map)).is_file():
        return map, []
    return with_survey(map, read(path, Survey))


def with_survey(map: Map, survey: Survey) -> tuple[Map, Changes]:
    """The map as it is, if the survey is of other ground."""
    if survey.terrain.lower() != map.terrain.lower():
        return map, []
    if not covers(survey, map):
        from squadwar.theatre.tracing.surveying import fit_survey

        survey = fit_survey(map, survey.bridges)
    return applied(map, survey)
