"""`alias`: one pilot's several callsigns."""

from __future__ import annotations

from squadwar.commands.step_result import StepResult
from squadwar.documents.document import open_document, to_yaml
from squadwar.model.problems import Refusal
from squadwar.model.scenario import Aliases
from squadwar.store.folder import CampaignFolder


class Aliased(StepResult):
    pilot: str
    callsigns: list[str]


def add_aliases(campaign: CampaignFolder, pilot: str, callsigns: list[str]) -> Aliased:
    """A callsign belongs to one pilot, so it leaves any other, and brings along the aliases that it had."""
    if set(callsigns) == {pilot}:
        raise Refusal.of("war.alias_needs_callsign", pilot=pilot)
    if campaign.aliases_file.exists() and open_document(campaign.aliases_file, Aliases, typed=True).warnings:
        raise Refusal.of("files.code_page_unknown", path=campaign.aliases_file)  # a wrong guess would be kept for good
    aliases, change = campaign.aliases(), campaign.transaction()
    joined = [name for callsign in callsigns for name in (callsign, *aliases.pilots.pop(callsign, []))]
    aliases.pilots = {name: [c for c in known if c not in (pilot, *joined)] for name, known in aliases.pilots.items()}
    aliases.pilots[pilot] = sorted({*aliases.pilots.get(pilot, []), *joined} - {pilot})
    change.write(campaign.aliases_file, to_yaml(aliases))
    return Aliased(pilot, aliases.pilots[pilot], wrote=change.commit())
