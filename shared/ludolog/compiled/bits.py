"""The processor's bit counts, for kernels only. Each takes any integer and gives an int64."""

from collections.abc import Callable
from typing import Any, Final

from numba import extending, types

_intrinsic: Final[Any] = extending.intrinsic


def _count_ones(_typing: Any, _bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


def _lowest_one(_typing: Any, _bits: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


count_ones: Final[Callable[[int], int]] = _intrinsic(_count_ones)
lowest_one: Final[Callable[[int], int]] = _intrinsic(_lowest_one)
"""The index of the lowest bit that is set, or 64."""
