import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "pubdice"]


def run(*args, typed="", **env):
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **env},
        timeout=200,
    )
    assert "Traceback" not in done.stderr
    return done
