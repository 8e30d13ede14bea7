"""The shells of Windows leave `*` and `?` to the program."""

import glob
import os
from collections.abc import Iterable


def expanded(patterns: Iterable[str]) -> list[str]:
    """A pattern that matches nothing stays as it is, and is reported as a missing file."""
    return [file for pattern in patterns for file in _matches(pattern)]


def _matches(pattern: str) -> list[str]:
    if os.path.lexists(pattern) or "\0" in pattern:
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207
