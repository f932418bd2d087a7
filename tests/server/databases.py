"""A real PostgreSQL server for tests, and fixtures that run a test on both kinds of database."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest

from tests.server.servers import free_port


class Cluster:
    def __init__(self, programs):
        self.programs = programs
        self.port = free_port()
        self.folder = tempfile.mkdtemp(prefix="pubdice-postgres-")
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._numbers = count()
        self._run("initdb", "--auth=trust", "--username=postgres", "--no-sync", "--encoding=UTF8")

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, encoding="UTF8"):
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
        return self.url(name)

    def _run(self, program, *arguments):
        subprocess.run(
            [self.programs / program, *arguments],
            env={**os.environ, "PGDATA": self.folder},
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@pytest.fixture(scope="session")
def cluster():
    pytest.importorskip("psycopg", reason='PostgreSQL needs the "postgres" extra')
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        pytest.skip("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    cluster = Cluster(Path(initdb).parent)
    cluster.start()
    yield cluster
    cluster.stop()
    shutil.rmtree(cluster.folder)


@pytest.fixture(params=["sqlite", "postgres"])
def data(request, tmp_path):
    """What `--data` is given, for a new database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("cluster").new_database()
