"""The folder for what a user keeps outside any war. `SQUADWAR_HOME` names another."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    home = os.environ.get("SQUADWAR_HOME")
    return Path(home) if home else platformdirs.user_data_path("squadwar", appauthor=False)
