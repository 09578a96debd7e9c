"""A hint to the processor's cache, for kernels only."""

from collections.abc import Callable
from typing import Any, Final

from llvmlite import ir
from numba import extending, types

_intrinsic: Final[Any] = extending.intrinsic
_READ, _KEEP_CLOSE, _DATA = 0, 3, 1


def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        start = context.make_array(array)(context, builder, arguments[0]).data
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        function = builder.module.declare_intrinsic("llvm.prefetch", [pointer], shape)
        address = builder.bitcast(builder.gep(start, [arguments[1]]), pointer)
        builder.call(function, [address, *map(number, (_READ, _KEEP_CLOSE, _DATA))])
        return context.get_dummy_value()

    return types.void(array, index), emit


prefetch: Final[Callable[[Any, int], None]] = _intrinsic(_prefetch)
"""Starts to fetch an item of a contiguous array, and does not wait for it."""
