"""No input gives a 500: schemathesis sends what the OpenAPI description allows, and what not."""

import subprocess
import sys

import pytest

from tests.server.servers import serving
from tests.server.tables import Remote

# Random ids and keys would never get past 404 and 403.
SETTINGS = """
base-url = "{url}"
headers = {{ Authorization = "Bearer {key}" }}
[parameters]
"path.table_id" = "{table}"
"""
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


@pytest.mark.parametrize("examples", [12, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.timeout(1800)
def test_no_request_gives_a_server_error(tmp_path, examples):
    with serving(tmp_path) as server:
        table = Remote(server, "twenty-one", ["Ann", "Bob", "Cy"], host="Ann", dice="real")
        table.move("Ann", "roll 3")
        settings = SETTINGS.format(url=server.url, key=table.host, table=table.id)
        (tmp_path / "schemathesis.toml").write_text(settings)
        done = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run"),
                f"{server.url}/api/openapi.json",
                *("--checks", CHECKS, "--seed", "1", "--max-examples", str(examples)),
                *("--phases", "examples,fuzzing", "--suppress-health-check", "all"),
                *("--request-timeout", "120", "--generation-database", "none"),
                # These would end the key's use, or spend the time on solving.
                *("--exclude-operation-id-regex", "^(delete_table|change_host|exact_|run_)"),
            ],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert table.state["version"] > 3
