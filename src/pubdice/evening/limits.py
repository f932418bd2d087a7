"""How much a table holds, and how long it waits."""

import os
import time

MOST_PEOPLE = 200
MOST_WATCHERS = 500
LARGEST_STAKE = 1_000_000
LONGEST_EVENING = 1_000_000
"""The changes at one table, counting each move that an upload or a correction replays."""

TIMEOUTS_TO_PAUSE = 4
BOT_MOVES_TO_PAUSE = 1_000

SECOND = 1000 * float(os.environ.get("PUBDICE_TIME_SCALE") or 1)
"""A second of the table's waits, in milliseconds. Tests shorten it."""
BOT_PACE = round(1.0 * SECOND)
HOST_GRACE = round(120 * SECOND)
IDLE = round(30 * SECOND)


def now() -> int:
    """Milliseconds since 1970, as every time at a table is."""
    return time.time_ns() // 1_000_000
