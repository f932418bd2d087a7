"""Numba kernels, with their machine code kept in pubdice's cache.

Numba's own cache has no checksum or size cap, and fails where it has nowhere to write.
"""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from pubdice.solve.cache import entry_name, fetch, fingerprint, store
from pubdice.solve.progress import report

_F = TypeVar("_F", bound=Callable[..., Any])


def compiled(signature: str | None = None, **options: Any) -> Callable[[_F], _F]:
    """Like `numba.njit`. With a signature, a kernel is compiled on import, not on first use."""

    def decorate(function: _F) -> _F:
        kernel: Any = numba.njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        if not numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
            kernel._cache = _KernelCache(function, options)
            if signature:
                kernel.compile(signature)
                kernel.disable_compile()
        return cast("_F", kernel)

    return decorate


class _KernelCache(NullCache):
    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        self.function, self.options = function, options

    def _name(self, signature: object, codegen: Any) -> str:
        function = self.function
        return entry_name(
            function.__name__,
            (function.__module__, function.__qualname__, str(signature), self.options),
            [cell.cell_contents for cell in function.__closure__ or ()],
            _sources(Path(function.__code__.co_filename).parent),
            (sys.version, numba.__version__, codegen.magic_tuple()),
        )

    def load_overload(self, sig: object, target_context: Any) -> Any:
        target_context.refresh()
        if content := fetch(self._name(sig, target_context.codegen())):
            with suppress(Exception):  # However it fails to load, compiling again mends it.
                return cast("Any", CompileResult)._rebuild(target_context, *pickle.loads(content))
        report("Compiling, for the first use only", 0)
        return None

    def save_overload(self, sig: object, cres: Any) -> None:
        if not cres.library.has_dynamic_globals:  # Those are addresses in this process.
            store(self._name(sig, cres.codegen), cast("Any", dumps)(cres._reduce()))


@cache
def _sources(folder: Path) -> str:
    """A kernel holds the code of those that it calls, so it depends on all in its folder."""
    return fingerprint(folder.glob("*.py"), containing=b"@compiled")
