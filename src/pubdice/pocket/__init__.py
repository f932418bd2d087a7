"""The offline edition: a host of the evening inside a browser, and the code that packs it."""
