"""The server: routes and sockets over `table`, and the page in static/."""
