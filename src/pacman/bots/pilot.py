"""Lets a bot steer a game: starts its process, talks to it, and finds out why it has ended."""

import json
import os
import pickle
import re
import subprocess
import sys
from collections import deque
from contextlib import AbstractContextManager, suppress
from itertools import product
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO

from pacman.bots.bot import MOVES, Answer, Bot, BotFailed, Order, end_group, fingerprint
from pacman.content.wording import counted
from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.model.problem import Problem
from pacman.plugins import SAME_SETS, plugin_files

SAFE_PATH = "PYTHONSAFEPATH"
"""A new Python with this variable set does not look for modules in the working folder."""
RUN_A_BOT = "--run-a-bot"
"""The download has no `python` to start, so it starts itself with this."""
_START = "import sys; sys.path[:] = sys.argv[1:]; from pacman.bots.runner import serve; serve()"
_GRACE_SECONDS = 30
"""The process keeps the time limit itself. This is for starting it on a busy machine."""
_LAST_MOVE_SECONDS = 1
"""How long a game that is given up waits for a bot that is still thinking."""
_LEAST_SECONDS_TO_SAVE = 5
_MOVE_BYTES = bytes(range(len(MOVES)))
_FRAME = re.compile(r'^  File "(.*)", line (\d+) in ', re.MULTILINE)


def _runner_command() -> list[str]:
    """The command calls `runner.serve` in a new Python, which finds modules as this one does."""
    if getattr(sys, "frozen", False):
        return [sys.executable, RUN_A_BOT]
    return [sys.executable, "-P", "-u", "-c", _START, *sys.path]


class BotProcess(AbstractContextManager["BotProcess"]):
    """Each game has a new process, so that nothing in a bot's memory outlives the game.

    With `echo`, what the bot prints goes to standard error.
    """

    def __init__(self, bot: Bot, *, echo: bool = False) -> None:
        self.bot, self._echo = bot, echo
        self._process: subprocess.Popen[bytes] | None = None
        self._deadline: float | None = None

    def __exit__(self, *failure: object) -> None:
        self.close()

    @property
    def busy(self) -> bool:
        """Whether an order awaits its answer."""
        return self._deadline is not None

    def begin(self, game: Game) -> None:
        """Start the process with that copy of the game. Its first answer says if the bot loads."""
        self.close()
        environment = {**os.environ, **SAME_SETS}
        environment.pop(SAFE_PATH, None)  # A script that the bot runs needs its own folder.
        self._process = subprocess.Popen(
            _runner_command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if self._echo and sys.__stderr__ else subprocess.DEVNULL,
            env=environment,
            # Ctrl-C is for the command, and must not count as the bot's failure.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reader = Thread(target=_read, args=[self._process.stdout, self._lines], daemon=True)
        self._reader.start()
        self._send((self.bot, plugin_files()))
        self.give(Order(game.tick, 0, game))

    def give(self, order: Order) -> None:
        self._deadline = monotonic() + self.bot.time_limit + _GRACE_SECONDS
        self._send(order)

    def answer(self, seconds: float) -> Answer | None:
        """Wait that long for the order's answer, and give None if it has not come."""
        assert self._deadline is not None
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            if monotonic() < self._deadline:
                return None
            line = b"Timeout"
        self._deadline = None
        moves = [MOVES[byte] for byte in line if byte in _MOVE_BYTES]
        text = line.translate(None, _MOVE_BYTES).decode(errors="replace")
        began_with, _, ending = text.rpartition("\t")
        try:
            failure = json.loads(ending)
        except ValueError:
            self._kill()
            return Answer(began_with, moves, self._why_it_ended(ending))
        return Answer(began_with, moves, Problem(*failure) if failure else None)

    def close(self) -> None:
        """Let the bot save what it has, and then end it with all that it has started."""
        try:
            if self.busy:
                self.answer(_LAST_MOVE_SECONDS)
            if self._process and not self.busy:
                self._send(None)
                self._reader.join(max(self.bot.time_limit, _LEAST_SECONDS_TO_SAVE))
        finally:
            self._kill()

    def _kill(self) -> None:
        process, self._process, self._deadline = self._process, None, None
        if process and process.stdin:
            end_group(process.pid)
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _send(self, message: object) -> None:
        assert self._process
        assert self._process.stdin
        with suppress(OSError):  # If it has ended, reading its answer will show that.
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _why_it_ended(self, last_words: str) -> Problem:
        """`last_words` are what `faulthandler` wrote: a heading, and the stack, inside out."""
        heading = last_words.partition("\n")[0]
        if heading.startswith("Timeout"):
            limit = self.bot.time_limit
            seconds = counted(int(limit), "second") if limit == int(limit) else f"{limit:g} seconds"
            reason = f"the time limit of {seconds} ran out"
        elif heading:
            reason = f"Python crashed: {heading.rpartition(': ')[2].strip().lower()}"
        else:
            reason = "the bot's process ended"
        return Problem("error", reason, *own_place([self.bot.file], last_words))


def _read(stream: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """Queue each answer, and then whatever else comes before the process ends."""
    with stream:
        while (line := stream.readline()).endswith(b"]\n"):
            lines.put(line)
        lines.put(line + stream.read())


def own_place(files: list[str], stack: str) -> tuple[str, int | None]:
    """The place is the innermost line that is in one of a user's files, or in one beside it."""
    for (name, line), file in product(_FRAME.findall(stack), files):
        if name == _escaped(file):
            return file, int(line)
        for neighbour in Path(file).resolve().parent.glob("*.py"):
            if name == _escaped(str(neighbour)):
                return str(neighbour), int(line)
    return files[0], None


def _escaped(name: str) -> str:
    """Spell a file's name as `faulthandler` writes it."""
    return name.encode("ascii", "backslashreplace").decode()


STRETCH = ticks(2)
_LONGEST_WAIT = 0.5
"""No wait takes more seconds, because Windows notices Ctrl-C only between waits."""
_OUT_OF_STEP = (
    "the game went another way in the bot's process: a bot must not change the game, "
    "and a hunter's aim must depend on its sight alone"
)


class BotPilot:
    """The pilot asks for up to `stretch` moves at a time, and for none from the tick `until` on."""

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
        """Give the input for the next step. Call this once before each. Raises `BotFailed`."""
        while not self.ready(_LONGEST_WAIT):
            pass
        self._next_tick += 1
        if self._moves:
            return self._moves.popleft()
        if self._failure:
            raise BotFailed([self._failure])
        return None

    def ready(self, seconds: float) -> bool:
        """Say whether `steer` can answer at once, after a wait of about that long at most."""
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
