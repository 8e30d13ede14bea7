"""Makes a bot's own chance repeatable."""

import random
import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

_NUMPY_RANDOM = "numpy.random"


def seed_chance(seed: int) -> None:
    random.seed(seed)
    if numpy_random := sys.modules.get(_NUMPY_RANDOM):
        numpy_random.seed(seed % 2**32)
    else:
        sys.meta_path.insert(0, _NumpySeeder(seed % 2**32))


class _NumpySeeder:
    """Waits for the import, which takes too long to do for bots that have no use for it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != _NUMPY_RANDOM:
            return None
        sys.meta_path.remove(self)
        spec = find_spec(name)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_seed(module: ModuleType) -> None:
                load(module)
                if module.__name__ == _NUMPY_RANDOM:
                    module.seed(self._seed)

            spec.loader.exec_module = load_and_seed  # type: ignore[method-assign]
        return spec
