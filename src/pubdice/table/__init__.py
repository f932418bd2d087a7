"""An evening at a table: its people, keys, games, clock and standings, and its store.

A change takes one way. A request (`seating`, `hosting`, `playing`) looks at the `Table` and answers
with a `Change`, or refuses. The `Room` stores it as the log's next entry, applies that entry just
as loading would, and only then tells those who watch. Nothing here knows of HTTP.
"""
