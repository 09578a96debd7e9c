"""What crosses a process boundary: commands, events, requests and wire messages."""
