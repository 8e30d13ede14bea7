"""Lets the autopilot or bots play levels many times, on all cores."""

from collections.abc import Callable, Sequence
from contextlib import closing

from pacman.autopilot.skill import Skill
from pacman.bots.bot import Bot
from pacman.bots.process import BotProcess
from pacman.modes.mode import Plan
from pacman.workshop.playtest_report import Report
from pacman.workshop.playtest_trial import Trial, play_trial
from pacman.workshop.pool import Pool, WorkerLost

Pairing = tuple[Plan, Skill | Bot]
"""A level, and who plays it."""


def playtest(
    plan: Plan,
    player: Skill | Bot,
    games: int,
    *,
    workers: int = 1,
    after_game: Callable[[], object] = lambda: None,
) -> Report:
    return playtest_all([(plan, player)], games, workers, lambda place, trial: after_game())[0]


def playtest_all(
    pairings: Sequence[Pairing],
    games: int,
    workers: int,
    after_game: Callable[[int, Trial], object],
    *,
    replays: bool = False,
) -> list[Report]:
    """A plan's games have the seeds from its own upward, so `workers` cannot change a report.

    `after_game` gets the place of the pairing, and the trial with any replay.
    """
    referee, tasks = _Referee(pairings, games, replays), range(len(pairings) * games)
    trials: list[list[Trial]] = [[] for _ in pairings]

    def give_up(task: int) -> tuple[int, Trial]:
        raise WorkerLost(pairings[task // games][0].seed + task % games)

    with closing(referee), Pool(referee.play, workers, give_up) as pool:
        alone = min(workers, len(tasks)) == 1
        for place, trial in map(referee.play, tasks) if alone else pool.results(tasks):
            trials[place].append(trial._replace(replay=None))
            after_game(place, trial)
    return [Report(*pairing, own) for pairing, own in zip(pairings, trials, strict=True)]


class _Referee:
    """Each worker has one. It keeps a bot's process for as long as the games are that bot's."""

    def __init__(self, pairings: Sequence[Pairing], games: int, replays: bool) -> None:
        self._pairings, self._games, self._replays = pairings, games, replays
        self._process: BotProcess | None = None

    def play(self, task: int) -> tuple[int, Trial]:
        place, game = divmod(task, self._games)
        plan, player = self._pairings[place]
        steering = player if isinstance(player, Skill) else self._process_for(player)
        plan = plan._replace(seed=plan.seed + game)
        return place, play_trial(plan, steering, replay=self._replays)

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _process_for(self, bot: Bot) -> BotProcess:
        if not (self._process and self._process.bot == bot):
            self.close()
            self._process = BotProcess(bot)
        return self._process
