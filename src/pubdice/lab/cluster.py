"""Dask's executor, for `--cluster`."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from pubdice.errors import MissingExtraError, SetupError
from pubdice.words import printable, quoted

PATIENCE = 3
"""Seconds to wait for the scheduler, and then again for a worker."""


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """A scheduler's executor, and how many threads its workers have."""
    try:
        import distributed
    except ImportError as error:
        raise MissingExtraError.of("--cluster", "cluster") from error
    # Dask logs with tracebacks what it also raises.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    scheduler = f"the Dask scheduler at {quoted(address)}"
    if not address.strip():  # Dask would start a cluster of its own.
        raise SetupError("--cluster takes a scheduler's address, such as tcp://HOST:8786")
    try:
        connect: Any = distributed.Client
        client = connect(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise SetupError(f"Cannot reach {scheduler}: {_cause(error)}") from error
    try:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError as error:
            raise SetupError(f"No worker has joined {scheduler}") from error
        yield client.get_executor(pure=False), sum(client.nthreads().values())
    except (OSError, CancelledError, ImportError, RuntimeError, distributed.KilledWorker) as error:
        raise SetupError(
            f"The work failed on {scheduler}: {_cause(error)}."
            " It and its workers need this version of pubdice"
        ) from error
    finally:
        client.close(timeout=PATIENCE)


def _cause(error: BaseException) -> str:
    return printable(str(error).strip().partition("\n")[0][:200]) or type(error).__name__
