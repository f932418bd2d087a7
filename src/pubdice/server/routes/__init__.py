"""The HTTP routes. Each reads a request, calls one function and sends its answer."""
