"""Lets a bot steer a game, wherever the autopilot can."""

import sys
from collections import deque

from pacman.bots.bot import BotFailed, Order, fingerprint
from pacman.bots.process import BotProcess
from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.model.problem import Problem

STRETCH = ticks(2)
_LONGEST_WAIT = 0.5
"""Seconds. Windows notices Ctrl-C only between waits."""
_OUT_OF_STEP = (
    "the game went another way in the bot's process: a bot must not change the game, "
    "and a hunter's aim must depend on its sight alone"
)


class BotPilot:
    """It asks for up to `stretch` moves at a time, and for none from the tick `until` on."""

    def __init__(
        self, process: BotProcess, game: Game, *, stretch: int = STRETCH, until: int = sys.maxsize
    ) -> None:
        self._process, self._game = process, game
        self._stretch, self._until = stretch, until
        self._moves: deque[Direction | None] = deque()
        self._failure: Problem | None = None
        self._next_tick, self._rewound = game.tick, False
        process.begin(game.clone())

    def steer(self) -> Direction | None:
        """The input for the game's next step. Call it once before each. Raises `BotFailed`."""
        while not self.ready(_LONGEST_WAIT):
            pass
        self._next_tick += 1
        if self._moves:
            return self._moves.popleft()
        if self._failure:
            raise BotFailed([self._failure])
        return None

    def ready(self, seconds: float) -> bool:
        """Whether `steer` can answer at once, after a wait of about that long at most."""
        game, process = self._game, self._process
        if game.tick != self._next_tick:
            self._next_tick, self._rewound = game.tick, True
            self._moves.clear()
        while not (self._moves or self._failure or game.over):
            if not process.busy:
                if game.phase is not Phase.PLAYING:
                    break
                copy, self._rewound = game.clone() if self._rewound else None, False
                process.give(Order(game.tick, min(self._stretch, self._until - game.tick), copy))
            if (answer := process.answer(seconds)) is None:
                return False
            self._failure = answer.failure
            if answer.began_with and not self._rewound:
                if answer.began_with == fingerprint(game):
                    self._moves.extend(answer.moves)
                else:
                    self._failure = Problem("error", _OUT_OF_STEP, process.bot.file)
        return True
