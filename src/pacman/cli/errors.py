"""How commands complain."""

import sys
from collections.abc import Iterable

from pacman.model.problem import Problem


class UsageError(Exception):
    """The command line asks for something that makes no sense: exit status 2."""


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)
