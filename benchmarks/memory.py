"""Three of the heaviest uploads, at a server that may not take more than 1 GiB. Linux only."""

import resource
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.server.servers import serving
from tests.server.tables import Remote, crowded_record

CAP = 2**30


def peak_mib(server, field):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) // 1024


def run(watched):
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_AS, (CAP, CAP))
        playing, statuses = Remote(server), []
        with ExitStack() as sockets:
            for table in (Remote(server, None) for _ in range(3)):
                if watched:
                    sockets.enter_context(table.socket())
                upload = table.request(
                    "POST", "/record", table.host, content=crowded_record(249_000)
                )
                statuses.append(upload.status_code)
                playing.move(playing.state["turn"], "roll")
        peaks = peak_mib(server, "VmHWM"), peak_mib(server, "VmPeak")
    tables = "watched" if watched else "idle"
    print(f"{tables} tables: {statuses}, at most {peaks[0]} MiB resident, {peaks[1]} MiB mapped")


if __name__ == "__main__":
    run(watched=False)
    run(watched=True)
