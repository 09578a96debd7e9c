"""Where the built browser client lies."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
