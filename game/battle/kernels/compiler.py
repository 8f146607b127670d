"""The decorator that compiles a kernel."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    # numba notices a change only in a kernel's own file, not in what it calls or reads. Naming the
    # folder after all the battle's source keeps stale machine code from ever running.
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parents[1].rglob("*.py")):
        text = source.read_bytes()
        if b"@kernel" in text or source.stem in ("vocabulary", "clock", "bodies"):
            digest.update(text)
    return str(platformdirs.user_cache_path("unhorsed") / "kernels" / digest.hexdigest()[:16])


_CACHE = _cache_folder()


def kernel(function: Function) -> Function:
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE
    compiled = numba.njit(cache=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    numba.config.CACHE_DIR = usual
    return cast(Function, compiled)
