"""Where pubdice keeps things on this computer."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For what must last: tables and saved games."""
    return _chosen("PUBDICE_DATA_DIR") or platformdirs.user_data_path("pubdice", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again: solutions and compiled kernels."""
    return _chosen("PUBDICE_CACHE_DIR") or platformdirs.user_cache_path("pubdice", appauthor=False)


def _chosen(variable: str) -> Path | None:
    return Path(os.environ[variable]).expanduser() if os.environ.get(variable) else None
