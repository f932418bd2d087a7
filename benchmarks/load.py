"""Moves a second at 100 tables, beside boardgame.io with its file store and in memory.

Run: python -m benchmarks.load    (needs Node.js; npm installs boardgame.io in a scratch folder)
"""

import argparse
import json
import os
import shutil
import socket
import statistics
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server.servers import free_port, serving, until

BASELINES = Path(__file__).with_name("baselines")
PEER_PACKAGES = ["boardgame.io@0.50.2", "node-persist@3", "ws@8"]


def install_peer(scratch):
    scratch.mkdir(parents=True, exist_ok=True)
    if not (scratch / "node_modules").exists():
        (scratch / "package.json").write_text("{}")
        npm = [shutil.which("npm") or "npm", "install", "--silent", *PEER_PACKAGES]
        subprocess.run(npm, cwd=scratch, check=True)
    for program in ("load.js", "peer_server.js"):
        shutil.copy(BASELINES / program, scratch)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def peer(scratch, *store):
    port = free_port()
    process = subprocess.Popen(
        ["node", "peer_server.js", str(port), *store],
        cwd=scratch,
        env={**os.environ, "NODE_ENV": "production"},
        stdout=subprocess.DEVNULL,
    )
    try:
        until(lambda: is_listening(port))
        yield port
    finally:
        process.kill()
        process.wait()


def one_round(scratch, tables, seconds):
    def drive(kind, port):
        command = ["node", "load.js", kind, str(port), str(tables), str(seconds)]
        return json.loads(subprocess.check_output(command, cwd=scratch, timeout=seconds + 300))

    with tempfile.TemporaryDirectory() as folder:
        with serving(Path(folder)) as server:
            ours = drive("pubdice", server.port)
        with peer(scratch, str(Path(folder, "peer"))) as port:
            in_files = drive("peer", port)
        with peer(scratch) as port:
            return ours, in_files, drive("peer", port)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=3, help="the median is reported")
    parser.add_argument("--scratch", type=Path, help="where to keep boardgame.io between runs")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        install_peer(scratch := given.scratch or Path(folder))
        rounds = [one_round(scratch, given.tables, given.seconds) for _ in range(given.rounds)]
    ours, in_files, in_memory = medians = [
        {figure: statistics.median(run[figure] for run in runs) for figure in ("rate", "p99")}
        for runs in zip(*rounds, strict=True)
    ]
    names = ("pubdice, synced to disk", "boardgame.io, file store", "boardgame.io, in memory")
    for name, run in zip(names, medians, strict=True):
        print(f"{name:26}{run['rate']:8,.0f} moves/s   99th percentile {run['p99']:6.1f} ms")
    print(f"{ours['rate'] / in_files['rate']:.2f} times the file store (at least 3)")
    print(f"{ours['rate'] / in_memory['rate']:.2f} times in memory (goal: above 1)")


if __name__ == "__main__":
    main()
