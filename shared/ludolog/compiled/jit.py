"""Numba's decorators, typed, and with the options that every kernel here wants."""

import inspect
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, TypeVar, cast

import numba
from numba.core import caching
from numba.extending import register_jitable

from ludolog.compiled.cache import open_cache

_Function = TypeVar("_Function", bound=Callable[..., Any])
_numba: Final[Any] = numba
_jitable: Final[Any] = register_jitable
_CONFIGURING: Final = threading.Lock()
_caching: Final[Any] = caching


class _ForgivingCache(_caching.FunctionCache):  # type: ignore[misc]
    """With Numba's own, a file that a crash cut short, or a full disk, fails every later call."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Damaged pickles raise errors of many kinds.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def kernel(function: _Function) -> _Function:
    """Called from Python: compiled at its first call, cached on disk, and run without the GIL."""
    cache = open_cache(Path(inspect.getfile(function)).parent)
    compiled = _numba.njit(nogil=True, error_model="numpy")(function)
    if cache:
        # Numba has one setting for the whole process, and reads it as a cache is made.
        with _CONFIGURING:
            usual, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(cache)
            try:
                compiled._cache = _ForgivingCache(function)
            finally:
                _numba.config.CACHE_DIR = usual
    return cast(_Function, compiled)


def inner(function: _Function) -> _Function:
    """Called from kernels. It counts no references, so it may neither make nor return an array."""
    return cast(_Function, _jitable(_nrt=False, error_model="numpy")(function))


def inline(function: _Function) -> _Function:
    """An `inner` function that is always inlined, for the hottest loops."""
    return cast(_Function, _jitable(_nrt=False, error_model="numpy", forceinline=True)(function))
