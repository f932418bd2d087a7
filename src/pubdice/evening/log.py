"""What a table's log is made of. Entries are stored for ever, so their forms never change."""

from typing import Any, NamedTuple

Data = dict[str, Any]


class Change(NamedTuple):
    """What a request has decided. `Table.apply` says what each kind means."""

    kind: str
    data: Data


class Entry(NamedTuple):
    """A change with its place in the log, counting from 1, and its time."""

    number: int
    at: int
    kind: str
    data: Data
