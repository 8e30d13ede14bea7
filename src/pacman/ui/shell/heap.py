"""Has the C library give freed pictures back to the system.

Once glibc has seen a large block freed, it keeps such blocks on its heap, where they leave holes
of tens of megabytes. With any other library these calls do nothing.
"""

import ctypes
import sys
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def keep_compact(window_pixels: int = 0) -> None:
    """Set glibc's limits, at first before any thread starts, or it gets a heap of its own."""
    # A frame's scratch pictures have fewer bytes than this, and come quicker from the heap.
    large = max(window_pixels // 2, 2**20)
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, large)
        glibc.mallopt(_M_TRIM_THRESHOLD, 2 * large)
        glibc.mallopt(_M_ARENA_MAX, 1)


def trim() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "gnu_get_libc_version") else None
