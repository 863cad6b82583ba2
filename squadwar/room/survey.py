"""The survey of a map's bridges, for a war that needs one."""

from __future__ import annotations

from werkzeug import Response

from squadwar.commands.start.surveying import fitted_survey, read_saved_survey, take_survey
from squadwar.il2.survey import survey_mission
from squadwar.model.problems import Refusal
from squadwar.room.clock import advance
from squadwar.room.files import download
from squadwar.room.hosting import uploads
from squadwar.room.routes import GM, MOST_UPLOAD_BYTES, route
from squadwar.room.visit import Visit
from squadwar.store.folder import FrameFolder
from squadwar.wording.maps import survey_read
from squadwar.wording.outcome import Outcome
from squadwar.words import Message


def survey_of(frame: FrameFolder) -> bytes:
    return survey_mission(frame.campaign.world.map.terrain)


@route("GET", "survey.mis", GM)
def mission(visit: Visit) -> Response:
    return download("survey.mis", visit.room.read(survey_of))


def read_sent_survey(visit: Visit) -> Outcome:
    """The GM's serves all his wars on that map. A host may be a player, so his serves this war alone."""
    with uploads("survey", ".mis") as saved, visit.doing("survey") as act:
        if not saved:
            raise Refusal.of("room.no_survey_sent")
        name, path = act.campaign.world.map.id, saved[0]
        read, offered = (read_saved_survey(name, path), None) if visit.role == "gm" else fitted_survey(name, path)
        outcome, taken = survey_read(read), take_survey(act.campaign, offered)
    if taken and taken.seal:
        outcome.lines.append("The war has taken the survey, and its missions can be flown.")
        outcome.seal = taken.seal.line()
    else:
        outcome.warnings.append(Message("room.survey_too_late"))
    advance(visit.room)
    return outcome


@route("POST", "survey", GM, MOST_UPLOAD_BYTES)
def take(visit: Visit) -> Response:
    return visit.tell(read_sent_survey(visit))
