"""What duplicate logs and asks. docs/duplicate-protocol.md explains each."""
