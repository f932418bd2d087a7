"""Keeps every test out of the user's own folders, and makes property tests repeatable."""

import os
import shutil
import tempfile

from hypothesis import HealthCheck, settings

settings.register_profile(
    "pubdice",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("pubdice")


def pytest_configure(config):
    # Parallel workers inherit these, and so compile and solve each thing once between them.
    if hasattr(config, "workerinput"):
        return
    home = tempfile.mkdtemp(prefix="pubdice-tests-")
    config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    os.environ.setdefault("PUBDICE_CACHE_DIR", os.path.join(home, "cache"))
    os.environ["PUBDICE_DATA_DIR"] = os.path.join(home, "data")
