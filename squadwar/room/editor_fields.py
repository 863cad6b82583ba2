"""What the parts of the scenario's form share: its fields by name, and the scenario as plain data."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

Form = Mapping[str, str]
Tree = dict[str, Any]


def typed_number(typed: str, blank: int | None) -> int | str | None:
    """What is not a number stays as it was typed, for the scenario's checks to refuse."""
    return int(typed) if re.fullmatch(r"[0-9]{1,9}", typed) else typed or blank
