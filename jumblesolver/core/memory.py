"""Keeping the C library from holding on to freed memory. Only glibc needs this, or allows it."""

import ctypes
import sys
from contextlib import suppress

# From malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BLOCK_BYTES = 8 << 20


def configure_heap() -> None:
    """Let threads share one heap, and keep large blocks out of it, so that they are given back."""
    _call("mallopt", _M_ARENA_MAX, 1)
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
    _call("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGE_BLOCK_BYTES)


def release_free_memory() -> None:
    """For after work that is done seldom and frees much, such as loading a model."""
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):
            getattr(ctypes.CDLL(None), name)(*arguments)
