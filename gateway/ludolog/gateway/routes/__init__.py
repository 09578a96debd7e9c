"""The HTTP routes. A handler's signature says what it takes and gives; see `routing`."""
