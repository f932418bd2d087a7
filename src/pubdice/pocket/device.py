"""What the browser lends the pocket. `web/workers/referee.js` is the other side."""

from collections.abc import Awaitable
from typing import Literal, Protocol

Outcome = Literal["stored", "taken", "full", "failed"]


class Store(Protocol):
    """The device's tables. Entries cross the border as JSON, which is also how they are kept."""

    def append(self, table: str, first: int, entries: str) -> Awaitable[Outcome]:
        """Add a list of entries, all or none. "taken" unless the log ends just before `first`."""

    def read(self, table: str, after: int, most: int) -> Awaitable[str]:
        """A list of the entries that follow a number."""

    def name(self, table: str, key: str) -> Awaitable[Outcome]:
        """List a table among the device's, with its host's key."""

    def listed(self) -> Awaitable[str]:
        """A list of every table's `{id, key}`."""

    def remove(self, table: str) -> Awaitable[Outcome]: ...


class Device(Protocol):
    store: Store

    def show(self, table: str, shown: str | None) -> None:
        """A table's `{state, me}` has changed, or the table is gone."""

    def coach(self, job: str) -> Awaitable[str]:
        """Have the coach's worker do a job. The answer is empty if the worker died."""

    def keep_coach(self) -> None:
        """The coach's worker will soon be wanted again, and so is not idle."""
