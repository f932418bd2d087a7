import pytest

from pubdice.solve import registry


@pytest.fixture
def cold(tmp_path, monkeypatch):
    """An empty cache folder, and no solution in memory."""
    monkeypatch.setenv("PUBDICE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(registry, "_kept", {})
    return tmp_path / "cache"
