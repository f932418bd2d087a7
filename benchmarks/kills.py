"""Kill a loaded server again and again, and count the moves that were seen and then lost.

Run: python -m benchmarks.kills
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.server.crowd import kill_under_load
from tests.server.servers import serving


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--data", help="a PostgreSQL URL, instead of a new SQLite file")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), data=given.data) as server:
        seen, lost = kill_under_load(server, given.kills, given.tables)
    print(f"{given.kills} kills under load: {seen:,} moves seen, {lost:,} lost (goal: 0)")
    sys.exit(lost > 0)


if __name__ == "__main__":
    main()
