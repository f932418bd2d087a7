import pytest

from tests.server.databases import cluster, data
from tests.server.servers import serving

__all__ = ["cluster", "data"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor wait for it."""
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def hasty(tmp_path_factory):
    """A server at which a minute takes 1.2 seconds."""
    with serving(tmp_path_factory.mktemp("hasty"), time_scale=0.02) as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def either(request, tmp_path_factory):
    """A server on each kind of database."""
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    data = request.getfixturevalue("cluster").new_database()
    with serving(tmp_path_factory.mktemp("either"), data=data) as server:
        yield server
