"""What crosses a process boundary in tower defense. docs/tower-defense-protocol.md has it."""
