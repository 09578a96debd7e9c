from collections.abc import Iterator
from importlib.machinery import SourceFileLoader

from ludolog.cli.operating.doctor.finding import Finding
from ludolog.runtime.settings import Settings
from ludolog.tetris.engine import board


def check_engine(_: Settings) -> Iterator[Finding]:
    if isinstance(board.__loader__, SourceFileLoader):
        advice = "The Tetris engine is not compiled, and so slower. Reinstall with a C compiler."
        yield Finding("engine", "warning", advice)
    else:
        yield Finding("engine", "ok", "The Tetris engine is compiled.")
