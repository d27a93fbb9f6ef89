"""The extra `fast`: load the compiled kernel if that can be done, and say once what went wrong."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from ..base.importing import imported
from ..base.warnings import warn
from .python.kernel import Found, Kernel, OnProgress, python_kernel
from .python.state import Start
from .slices import Search
from .tables import RuleTables
from .weights import Weights

if TYPE_CHECKING:
    from .compiled.kernel import CompiledKernel

# Python searches this many states in a fraction of the time that loading Numba takes.
MOST_FOR_PYTHON = 5_000


class Loaded(NamedTuple):
    kernel_type: type[CompiledKernel] | None
    fault: str | None = None


@cache
def load() -> Loaded:
    """It warns of nothing, so that a survey's workers do not repeat what its caller has said."""
    try:
        if find_spec("numba") is None:
            return Loaded(None)
        kernel = imported(f"{__package__}.compiled.kernel")
    except Exception as error:  # a broken Numba raises more than ImportError
        return Loaded(
            None,
            "Numba is installed but does not work, so the solver runs in plain Python, which gives "
            f"the same answers more slowly. The cause is {type(error).__name__}: {error}",
        )
    if (fault := kernel.CACHE_FAULT) is None:
        return Loaded(kernel.CompiledKernel)
    return Loaded(
        kernel.CompiledKernel,
        "Numba cannot use its cache, so each new process compiles the solver again. Set "
        "NUMBA_CACHE_DIR to a folder that you can write to. The cause is "
        f"{type(fault).__name__}: {fault}",
    )


def was_loaded() -> bool:
    return load.cache_info().currsize > 0


@cache
def load_and_warn() -> type[CompiledKernel] | None:
    kernel_type, fault = load()
    if fault:
        warn(fault, RuntimeWarning)
    return kernel_type


def fastest_kernel(start: Start, progress: OnProgress) -> Kernel:
    """Both kernels find the same, so each search can go to the one that will be done first."""

    @cache
    def compiled() -> CompiledKernel | None:
        kernel_type = load_and_warn()
        return kernel_type() if kernel_type else None

    def kernel(
        tables: RuleTables, w: Weights, limit: int, width: int, spare: int | None = None
    ) -> Search[Found]:
        if (limit > MOST_FOR_PYTHON or was_loaded()) and (fast := compiled()):
            return fast.search(start, tables, w, limit, width, spare, progress)
        return python_kernel(start, tables, w, limit, width, spare, progress)

    return kernel
