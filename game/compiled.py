"""Hot loops are written in plain Python and compiled by numba, and their machine code is kept.

numba's own cache notices a change only in a function's own file, not in what it calls or reads,
and it raises if its folder is full or read-only. Here each piece of machine code is one file,
named after everything that went into it. So none is ever stale, running copies of the game cannot
confuse each other, and a file that is missing or damaged is only compiled again.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import EnumType
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching, compiler, serialize

from game.files import DAY, sweep, write_whole

_Function = TypeVar("_Function", bound=Callable[..., object])

# Tables may come from a file, so a wild index must raise rather than reach other memory.
_OPTIONS = {"boundscheck": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_KEPT_UNUSED = 30 * DAY
_SEAL = hashlib.sha256().digest_size


def kernel(function: _Function) -> _Function:
    """Compile on first call, keep the machine code on disk, and keep the function's type."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = _MachineCode(cast(FunctionType, function))
    return cast(_Function, dispatcher)


class _MachineCode(caching.NullCache):  # type: ignore[misc]
    def __init__(self, function: FunctionType) -> None:
        self._function = function

    def load_overload(self, signature: object, context: Any) -> object:  # noqa: ANN401
        context.refresh()
        path = self._path(signature, context.codegen().magic_tuple())
        try:
            content = path.read_bytes()
        except OSError:
            return None
        if hashlib.sha256(content[_SEAL:]).digest() != content[:_SEAL]:
            return None
        with suppress(OSError):
            os.utime(path)  # marks it as in use
        return compiler.CompileResult._rebuild(context, *pickle.loads(content[_SEAL:]))

    def save_overload(self, signature: object, result: compiler.CompileResult) -> None:
        if result.library.has_dynamic_globals:  # addresses that hold only in this process
            return
        code = serialize.dumps(result._reduce())
        path = self._path(signature, result.codegen.magic_tuple())
        with suppress(OSError):
            _prune(path.parent)
            write_whole(path, hashlib.sha256(code).digest() + code)

    def _path(self, signature: object, processor: object) -> Path:
        switches = sorted(each for each in os.environ.items() if each[0].startswith("NUMBA_"))
        tools = sys.version, numba.__version__, np.__version__, _OPTIONS, switches, processor
        recipe = repr(tools), *_describe(signature), _fingerprint(self._function)
        name = f"{self._function.__name__}-{_hash(recipe)}.code"
        home = numba.config.CACHE_DIR or platformdirs.user_cache_path("unhorsed", appauthor=False)
        return Path(home, "machine-code", name)


@cache
def _prune(folder: Path) -> None:
    sweep(folder, "*.code", _KEPT_UNUSED)


@cache
def _fingerprint(function: FunctionType) -> str:
    """A hash of a function's code, and of each function and constant that it reaches."""
    code, known = function.__code__, function.__globals__
    names = sorted(set(_names_in(code)))
    reached = [known[name] for name in names if name in known]
    modules = [vars(each) for each in reached if isinstance(each, ModuleType)]
    reached += [module[name] for module in modules for name in names if name in module]
    reached += [cell.cell_contents for cell in function.__closure__ or ()]
    identity = function.__module__, function.__qualname__, function.__defaults__
    return _hash(tuple(_describe((identity, code, reached))))


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _describe(value: object) -> Iterator[str]:
    """Words that change whenever a value does, and are the same in every process."""
    if isinstance(value, numba.core.dispatcher.Dispatcher):
        yield _fingerprint(value.py_func)
    elif isinstance(value, CodeType):
        yield from _describe((value.co_code, value.co_names, value.co_varnames, value.co_consts))
    elif isinstance(value, np.ndarray):
        yield from _describe((value.dtype, value.shape, value.tobytes()))
    elif isinstance(value, EnumType):
        yield repr(dict(value.__members__))
    elif isinstance(value, numba.types.BaseNamedTuple):
        yield from _describe((value.instance_class, tuple(value)))
    elif isinstance(value, tuple | list | frozenset):
        yield f"{getattr(value, '_fields', '')}{len(value)}"
        for each in sorted(value, key=repr) if isinstance(value, frozenset) else value:
            yield from _describe(each)
    elif hasattr(value, "__name__"):  # a class, a module or a library's function
        shape = (getattr(value, key, None) for key in ("_fields", "_field_defaults"))
        yield repr((value.__name__, *shape))
    else:
        yield repr(value)


def _hash(words: tuple[str, ...]) -> str:
    return hashlib.sha256(repr(words).encode()).hexdigest()[:32]
