"""Who is at a table now. This is never stored: it is known from who is watching."""

from collections.abc import Iterable
from typing import Protocol

from pubdice.evening.limits import HOST_GRACE, now
from pubdice.evening.log import Data
from pubdice.evening.people import People

_BELIEVED_FOR = 7_000


class Watcher(Protocol):
    """A screen that follows a table. None of these may wait."""

    def show(self, state: bytes) -> None: ...

    def revoked(self) -> None:
        """The key that it gave no longer works."""

    def dismissed(self) -> None:
        """The table has been deleted."""


class Presence:
    def __init__(self) -> None:
        self.keys: dict[Watcher, str] = {}
        """The hash of the key that a watcher has given."""
        self.local: set[int] = set()
        """Who is watching through this server."""
        self.here: set[int] = set()
        """Who is watching through any server."""
        self._elsewhere: dict[str, tuple[list[int], int]] = {}
        self._since = now()
        self._last_seen: dict[int, int] = {}

    def recount(self, people: People) -> bool:
        """Take stock, and say whether anybody has come or gone."""
        moment = now()
        for watcher, key in list(self.keys.items()):
            if key not in people.keys:
                del self.keys[watcher]
                watcher.revoked()
        self._elsewhere = {at: told for at, told in self._elsewhere.items() if told[1] > moment}
        self.local = {people.keys[key] for key in self.keys.values()}
        before, self.here = (
            self.here,
            self.local.union(*(ids for ids, _ in self._elsewhere.values())),
        )
        for person in before - self.here:
            self.seen(person)
        return before != self.here

    def heard(self, server: str, ids: Iterable[int]) -> None:
        """Who another server has. It must say so again soon, or is taken to have died."""
        self._elsewhere[server] = list(ids), now() + _BELIEVED_FOR

    def seen(self, person: int) -> None:
        self._last_seen[person] = now()

    def host_is_gone(self, people: People) -> bool:
        """Whether the host has been away for long enough to be replaced."""
        last_seen = self._last_seen.get(people.host, self._since)
        return people.host not in self.here and now() - last_seen >= HOST_GRACE

    def view(self, people: People) -> Data:
        known, here, host = people.known, self.here, people.host
        return {
            "host": {
                "id": host,
                "away": host not in here,
                "replaceable": self.host_is_gone(people),
            },
            "away": [id for id in people.order if id not in here and known[id].place == "device"],
        }
