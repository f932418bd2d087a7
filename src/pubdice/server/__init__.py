"""The server, a host of evenings: routes, sockets, tables in memory, the store and workers."""
