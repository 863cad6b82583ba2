"""A setting as typed on the command line."""

from __future__ import annotations

from typing import Any

from squadwar.documents import yaml_reader
from squadwar.documents.document import Document
from squadwar.model.base import as_json
from squadwar.model.names import fold, suggestion
from squadwar.model.problems import Refusal
from squadwar.model.scenario import Scenario
from squadwar.model.settings import OPTIONAL_RULES, Settings
from squadwar.words import unlocated

_SIDE = "{name: x, entry: [], towns: {}}"
_AROUND = f"name: x\nmap: x\nstart: 1945-01-01\nfirst_attacker: red\nsides: {{red: {_SIDE}, blue: {_SIDE}}}\n"


def parse_setting(key: str, value: str) -> tuple[str, Any]:
    """The setting's own name and its typed value, which is read just as it would be in a scenario."""
    known = [*Settings.__struct_fields__, "last_frame"]
    name = OPTIONAL_RULES.get(key.upper()) or next((name for name in known if fold(name) == fold(key)), None)
    if not name:
        raise Refusal.of("rulings.no_such_setting", key=key, hint=suggestion(key, known))
    value = " ".join(value.split())
    value = f"[{value}]" if "," in value and not value.startswith("[") else value
    line = f"last_frame: {value}" if name == "last_frame" else f"rules:\n  {name}: {value}"
    try:
        yaml_reader.parse_typed(line)
    except yaml_reader.YamlError:
        raise Refusal.of("rulings.not_a_value", key=name, value=value[:60]) from None
    try:
        scenario = Document("setting", _AROUND + line, Scenario, typed=True).record
    except Refusal as refusal:
        raise Refusal(*(unlocated(message) for message in refusal.messages)) from None
    return name, as_json(getattr(scenario if name == "last_frame" else scenario.rules, name))
