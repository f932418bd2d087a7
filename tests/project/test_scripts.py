"""The scripts choose a Python for which every dependency has a wheel."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "environment.sh"
FAKE = """#!{python}
import platform, sys
if sys.argv[1] == "-m":
    print("chose 3.{minor}")
else:
    sys.version_info, sys.platform, platform.machine = (3, {minor}), "{system}", lambda: "x86_64"
    exec(sys.argv[2])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
@pytest.mark.parametrize(
    ("system", "pythons", "said"),
    [
        ("linux", {"python3": 15, "python3.14": 14}, "chose 3.14"),
        ("darwin", {"python3": 14, "python3.12": 12}, "chose 3.12"),
        ("linux", {"python3": 15, "python": 9}, "needs Python 3.11 to 3.14"),
        ("darwin", {"python3": 14}, "needs Python 3.11 to 3.13"),
    ],
)
def test_a_python_that_works_is_chosen_or_named(tmp_path, system, pythons, said):
    (tmp_path / "scripts").mkdir()
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    for name, minor in pythons.items():
        (tmp_path / name).write_text(FAKE.format(python=sys.executable, minor=minor, system=system))
        (tmp_path / name).chmod(0o700)
    command = [shutil.which("bash"), shutil.copy(SCRIPT, tmp_path / "scripts")]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert said in done.stdout + done.stderr
