"""What has moved or gone still imports under the name that it was released with, and warns."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, TypeVarTuple

MOVED: dict[str, str] = {
    "il2.mission_reader": "il2.mission_parser",
    "rules.air.per_map": "model.per_map",
    "campaign": "commands",
    "campaign.aliases": "commands.judging.aliases",
    "campaign.balancing": "commands.start.balancing",
    "campaign.briefings": "commands.orders.briefings",
    "campaign.building": "commands.mission.building",
    "campaign.coercion": "documents.coercion",
    "campaign.dates": "documents.scalars",
    "campaign.documents": "documents.document",
    "campaign.explaining": "commands.audit.explaining",
    "campaign.filing": "commands.orders.filing",
    "campaign.folder": "store.folder",
    "campaign.hosting": "commands.mission.hosting",
    "campaign.importing": "commands.judging.importing",
    "campaign.ledger": "commands.audit.ledger",
    "campaign.library": "store.library",
    "campaign.lock": "store.transaction",
    "campaign.log_choice": "commands.judging.log_choice",
    "campaign.maps": "commands.start.maps",
    "campaign.missions": "store.missions",
    "campaign.outcome": "wording.outcome",
    "campaign.overruling": "commands.judging.overruling",
    "campaign.package": "commands.audit.package",
    "campaign.places": "commands.places",
    "campaign.replay": "store.replay",
    "campaign.resolving": "commands.judging.resolving",
    "campaign.results": "store.results",
    "campaign.scenario_init": "commands.start.scenario_init",
    "campaign.schemas": "documents.schemas",
    "campaign.settings": "documents.settings",
    "campaign.simulating": "commands.simulating",
    "campaign.staffing": "commands.orders.staffing",
    "campaign.starting": "commands.start.starting",
    "campaign.status": "commands.news.status",
    "campaign.transaction": "store.transaction",
    "campaign.verifying": "commands.audit.verifying",
    "campaign.war_page": "commands.news.war_page",
    "campaign.yaml_reader": "documents.yaml_reader",
    "campaign.yaml_writer": "documents.yaml_writer",
    "rules.air_checks": "rules.air.air_checks",
    "rules.airfields": "rules.air.airfields",
    "rules.assaults": "rules.ground.assaults",
    "rules.choices": "rules.orders.choices",
    "rules.combat": "rules.ground.combat",
    "rules.control": "rules.ground.control",
    "rules.deployment": "rules.frames.deployment",
    "rules.dice": "rules.frames.dice",
    "rules.drops": "rules.air.drops",
    "rules.equipment": "rules.ground.equipment",
    "rules.fates": "rules.air.fates",
    "rules.flights": "rules.air.flights",
    "rules.fog": "rules.frames.fog",
    "rules.frame": "rules.frames.frame",
    "rules.ground_checks": "rules.ground.ground_checks",
    "rules.losses": "rules.air.losses",
    "rules.meetings": "rules.ground.meetings",
    "rules.movement": "rules.ground.movement",
    "rules.opening": "rules.frames.opening",
    "rules.order_checks": "rules.orders.order_checks",
    "rules.order_names": "rules.orders.order_names",
    "rules.overruling": "rules.frames.overruling",
    "rules.recon": "rules.air.recon",
    "rules.retreats": "rules.ground.retreats",
    "rules.routes": "rules.ground.routes",
    "rules.scenario_checks": "rules.frames.scenario_checks",
    "rules.sequence": "rules.orders.sequence",
    "rules.setup": "rules.frames.setup",
    "rules.state_checks": "rules.frames.state_checks",
    "rules.turn": "rules.frames.working_state",
    "theatre.reach": "theatre.tolerances",
    "rules.weather": "rules.frames.weather",
    "rules.wings": "rules.air.wings",
    "commands.logbooks": "commands.judging.resolving",
    "commands.resuming": "commands.mission.building",
    "documents.dates": "documents.scalars",
    "mission.budget": "mission.composition",
    "report.html": "briefing.html",
    "rules.air.air_war": "rules.score",
    "store.lock": "store.transaction",
    "store.resumes": "store.missions",
    "store.user_folders": "store.surveys",
    "wording.seals": "wording.outcome",
    "commands.aliases": "commands.judging.aliases",
    "commands.balancing": "commands.start.balancing",
    "commands.briefings": "commands.orders.briefings",
    "commands.building": "commands.mission.building",
    "commands.deadlines": "commands.orders.deadlines",
    "commands.done": "commands.step_result",
    "commands.explaining": "commands.audit.explaining",
    "commands.filing": "commands.orders.filing",
    "commands.hosting": "commands.mission.hosting",
    "commands.importing": "commands.judging.importing",
    "commands.kept": "commands.audit.squad_copies",
    "commands.ledger": "commands.audit.ledger",
    "commands.links": "commands.news.links",
    "commands.log_choice": "commands.judging.log_choice",
    "commands.maps": "commands.start.maps",
    "commands.messages": "commands.news.messages",
    "commands.overruling": "commands.judging.overruling",
    "commands.package": "commands.audit.package",
    "commands.posting": "commands.news.posting",
    "commands.replaying": "commands.audit.replaying",
    "commands.resolving": "commands.judging.resolving",
    "commands.scenario_init": "commands.start.scenario_init",
    "commands.seats": "commands.orders.seats",
    "commands.staffing": "commands.orders.staffing",
    "commands.starting": "commands.start.starting",
    "commands.status": "commands.news.status",
    "commands.surveying": "commands.start.surveying",
    "commands.verifying": "commands.audit.verifying",
    "commands.war_page": "commands.news.war_page",
    "commands.webhooks": "commands.news.webhooks",
    "room.acts": "room.gm_actions",
    "room.casebook": "room.ruling_help",
    "room.courier": "room.discord_poster",
    "room.doors": "room.routes",
    "room.trial": "room.balance_run",
}
"""Each old name below `squadwar`, and the module's name today."""

RENAMED: dict[str, dict[str, str]] = {
    "campaign.filing": {
        "filed": "store.filed.filed",
        "side_orders": "store.filed.side_orders",
        "filed_orders": "store.filed.filed_orders",
        "still_to_file": "store.filed.still_to_file",
        "build_inputs": "store.builds.build_inputs",
        "require_build": "store.builds.require_build",
        "valid_build": "store.builds.valid_build",
        "require_no_log": "store.builds.require_no_log",
    },
    "il2.mission_reader": {"read_mission": "il2.mission.read_mission", "Mission": "il2.mission.Mission"},
    "campaign.transaction": {"file_digest": "store.digests.file_digest"},
    "documents.stored_yaml": {"dump": "documents.yaml_writer.dump", "Unusual": "documents.yaml_reader.YamlError"},
    "commands.done": {"Done": "commands.step_result.StepResult"},
    "room.acts": {"Act": "room.gm_actions.Action", "ACTS": "room.gm_actions.ACTIONS"},
    "room.casebook": {"Casebook": "room.ruling_help.RulingHelp", "casebook": "room.ruling_help.ruling_help"},
    "room.courier": {"Courier": "room.discord_poster.DiscordPoster"},
    "room.doors": {"Door": "room.routes.Route", "DOORS": "room.routes.ROUTES", "door": "room.routes.route"},
    "room.trial": {"Trial": "room.balance_run.BalanceRun"},
    "rules.turn": {"Turn": "rules.frames.working_state.WorkingState"},
}
"""For an old module, the names in it that are now spelt otherwise or live elsewhere."""

_PREFIX = "squadwar."


def _today(place: str) -> Any:
    home, _, name = place.rpartition(".")
    return getattr(import_module(_PREFIX + home), name)


GONE: dict[str, dict[str, object]] = {
    "documents.stored_yaml": {"parse": lambda text: _today("documents.yaml_reader.parse")(text, literals=True)},
    "store.map_cache": {},
}
"""Each deleted module, with stand-ins for those of its names that still mean something."""

GONE_NAMES: dict[str, dict[str, object]] = {
    "model.per_map": {
        "lasting": lambda map, work_out, *arguments: work_out(*arguments),
        "worked_out": lambda map: {},
        "Arguments": TypeVarTuple("Arguments"),
    },
}
"""The same for names that were deleted from a module of today's. That has `__getattr__ = moved.old_names(__name__)`."""


def _warn(name: str, advice: str) -> None:
    warnings.warn(f"'{name}' is deprecated. {advice}", DeprecationWarning, stacklevel=3)


def old_names(module: str) -> Callable[[str], Any]:
    stand_ins = GONE_NAMES[module.removeprefix(_PREFIX)]

    def find(name: str) -> Any:
        if name not in stand_ins:
            raise AttributeError(f"module '{module}' has no attribute '{name}'")
        _warn(f"{module}.{name}", "It is no longer needed.")
        return stand_ins[name]

    return find


class _OldNames:
    """A finder and loader. It is asked last, so only for a name that no file has."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        old = name.removeprefix(_PREFIX)
        if old == name or (old not in MOVED and old not in GONE):
            return None
        is_package = any(other.startswith(f"{old}.") for other in MOVED)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own empty module will do."""

    def exec_module(self, module: ModuleType) -> None:
        old, names = module.__name__.removeprefix(_PREFIX), vars(module)
        if old in MOVED:
            _warn(module.__name__, f"Use '{_PREFIX}{MOVED[old]}' instead.")
            today = vars(import_module(_PREFIX + MOVED[old]))
            names |= {name: value for name, value in today.items() if name == "__getattr__" or name[:2] != "__"}
        else:
            _warn(module.__name__, "It is no longer needed.")
            names |= GONE[old]
        names |= {name: _today(place) for name, place in RENAMED.get(old, {}).items()}


def install() -> None:
    sys.meta_path.append(_OldNames())
