"""The figures that a stored tuning may hold. A figure's name tells its unit, and so its range."""

from pacman.files.config_models import MAX_LIVES, MAX_NUMBER
from pacman.files.limits import MAX_LEVELS
from pacman.files.wording import excerpt
from pacman.model.clock import ticks
from pacman.model.geometry import MAX_SPEED

Bounds = tuple[int, int]

_ANY_COUNT = (0, MAX_NUMBER)
_MOST_PERCENT = 300
_BOUNDS_BY_ENDING: dict[str, Bounds] = {
    "lives": (1, MAX_LIVES),
    "speed": (1, MAX_SPEED),
    "percents": (1, _MOST_PERCENT),
    "speed_percent": (1, _MOST_PERCENT),
    "percent": (0, 100),
    "step": _ANY_COUNT,
    "every_ticks": (ticks(1), ticks(MAX_NUMBER)),  # Each tick, it could make a large map crawl.
    "ticks": (0, ticks(MAX_NUMBER)),
}
"""The first that fits holds for all beneath that name, unless a name further in fits too."""


def check_figures(value: object, path: str = "", bounds: Bounds = _ANY_COUNT) -> None:
    """Raise `ValueError` unless the engine can play with this plain tuning, or part of one."""
    least, most = bounds
    if isinstance(value, int) and not least <= value <= most:
        raise ValueError(f"{path} must be from {least:,} to {most:,}")
    if isinstance(value, dict | list):
        if not 0 < len(value) <= MAX_LEVELS:
            raise ValueError(f"{path} must have from 1 to {MAX_LEVELS:,} entries")
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            name = excerpt(str(key))
            check_figures(part, f"{path}.{name}".lstrip("."), _bounds_for(name) or bounds)


def _bounds_for(name: str) -> Bounds | None:
    return next((bounds for end, bounds in _BOUNDS_BY_ENDING.items() if name.endswith(end)), None)
