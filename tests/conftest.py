"""Keeps every test out of the user's own folders, and makes property tests repeatable."""

import gc
import os
import shutil
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from pubdice.core.i18n.languages import catalogue_files
from pubdice.solve import registry
from scripts.translations import PSEUDO_LANGUAGE, write_pseudo_language

settings.register_profile(
    "pubdice",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("pubdice")
# With all the libraries and solutions in one process, Python's usual 700 costs a tenth of a run.
gc.set_threshold(50_000)


def pytest_configure(config):
    # Parallel workers inherit these, and so compile and solve each thing once between them.
    if hasattr(config, "workerinput"):
        return
    home = tempfile.mkdtemp(prefix="pubdice-tests-")
    config.add_cleanup(lambda: shutil.rmtree(home, ignore_errors=True))
    os.environ.setdefault("PUBDICE_CACHE_DIR", os.path.join(home, "cache"))
    os.environ["PUBDICE_DATA_DIR"] = os.path.join(home, "data")


@pytest.fixture(scope="session")
def made_up_language(tmp_path_factory):
    """The tag of a language with no plain letter, known here and to what is started from now on."""
    folder = tmp_path_factory.mktemp("locale")
    write_pseudo_language(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUBDICE_LOCALE_DIR", str(folder))
        catalogue_files.cache_clear()
        yield PSEUDO_LANGUAGE.replace("_", "-")


@pytest.fixture
def cold(tmp_path, monkeypatch):
    """An empty cache folder, and no solution in memory."""
    monkeypatch.setenv("PUBDICE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(registry, "_kept", {})
    return tmp_path / "cache"
