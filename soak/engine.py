"""Random and autopilot play in every mode, with the invariants checked after each tick.

python -m soak.engine --ticks 10000000
"""

import argparse
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from tqdm import tqdm

from pacman.autopilot.pilot import autopilot_for
from pacman.engine.game import Game
from pacman.model.geometry import Direction
from pacman.modes.mode import Plan
from pacman.storage.replays.file import decode_replay, encode_replay
from pacman.storage.replays.replay import InputLog, Replay, inputs_at
from soak.invariants import DistantReferee, referee_for, require
from soak.plans import random_plan

_GAME_LENGTHS = (500, 2_000, 2_000, 10_000)
_LONG_PLAY, _LONGEST_HOLD = 30_000, 40
_AUTOPILOT_SHARE = 0.3
_REPLAYED_SHARE = 0.2


@dataclass
class Tally:
    games: int = 0
    ticks: Counter[str] = field(default_factory=Counter)
    """The ticks that were played, by mode and party."""
    events: Counter[str] = field(default_factory=Counter)
    closely_watched_ticks: int = 0
    faults: list[str] = field(default_factory=list)


def soak(
    ticks: int,
    first_seed: int,
    *,
    garden_only: bool = False,
    close_percent: int = 100,
    show_progress: bool = False,
) -> Tally:
    """Each game has the next seed and depends on nothing else, so a fault can be played again."""
    tally = Tally()
    with tqdm(total=ticks, unit="tick", disable=None if show_progress else True) as progress:
        while tally.ticks.total() < ticks:
            seed = first_seed + tally.games
            tally.games += 1
            played = tally.ticks.total()
            is_close = (
                tally.closely_watched_ticks * 100 <= played * close_percent and close_percent > 0
            )
            try:
                random = Random(seed)
                plan = random_plan(random, garden_only=garden_only)
                (_play if is_close else _play_at_length)(plan, random, tally)
            except Exception:
                options = " --garden" * garden_only + " --close 0" * (not is_close)
                tally.faults.append(f"--seed {seed} --ticks 1{options}\n{traceback.format_exc()}")
                if tally.ticks.total() == played:  # A game that cannot start would repeat for ever.
                    break
            progress.update(tally.ticks.total() - played)
    return tally


def _play(plan: Plan, random: Random, tally: Tally) -> None:
    game, inputs = plan.start(), [InputLog() for _ in range(plan.seats)]
    referee = referee_for(game, endless_lives=plan.endless_lives)
    players = [_player(game, seat, random) for seat in range(plan.seats)]
    length = random.choice(_GAME_LENGTHS)
    rewind_tick, snapshot = random.randrange(length // 4), game.snapshot()
    while game.tick < length and not game.over:
        if game.tick == rewind_tick:
            snapshot = game.snapshot()
        directions = [steer() for steer in players]
        for log, direction in zip(inputs, directions, strict=True):
            log.note(game.tick, direction)
        events = game.step_all(directions)
        tally.ticks[plan.party.label(game.mode)] += 1
        tally.closely_watched_ticks += 1
        for event in events:
            tally.events[event.type] += 1
        referee.check(events)
    if random.random() < _REPLAYED_SHARE:
        replay = _checked_replay(plan, inputs, game)
        game.restore(snapshot)
        for tick in range(game.tick, replay.ticks):
            game.step_all(inputs_at(inputs, tick))
        require(game.describe() == replay.final_state, "play after a restore is the same")


def _play_at_length(plan: Plan, random: Random, tally: Tally) -> None:
    """Play games of one plan with random keys, and only the checks that cost little."""
    label, keys, ticks_left = plan.party.label(plan.mode.name), (*Direction, None), _LONG_PLAY
    while ticks_left > 0:
        game = plan.with_seed(random.getrandbits(32))._replace(ready=False).start()
        referee = DistantReferee(game, plan.endless_lives)
        while game.tick < ticks_left and not game.over:
            held = random.choices(keys, k=plan.seats)
            for _ in range(random.randint(1, _LONGEST_HOLD)):
                phase = game.phase
                if (events := game.step_all(held)) or game.phase is not phase:
                    tally.events.update(event.type for event in events)
                    referee.check(events)
            referee.check(())
        tally.ticks[label] += game.tick
        ticks_left -= game.tick


def _checked_replay(plan: Plan, inputs: list[InputLog], game: Game) -> Replay:
    replay = decode_replay(encode_replay(Replay.of(plan, inputs, game)), "soak.replay")
    require(not replay.differences(), "a stored replay gives the same game")
    return replay


def _player(game: Game, seat: int, random: Random) -> Callable[[], Direction | None]:
    if random.random() < _AUTOPILOT_SHARE:
        return autopilot_for(game, seat=seat).steer
    restlessness = random.choice((0.02, 0.1, 0.5, 1.0))
    held: Direction | None = None

    def mash_keys() -> Direction | None:
        nonlocal held
        if random.random() < restlessness:
            held = random.choice((*Direction, None))
        return held

    return mash_keys


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m soak.engine", description=__doc__)
    parser.add_argument("--ticks", type=int, default=10_000_000, help="play at least this many")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--garden", action="store_true", help="only maps with garden tiles")
    parser.add_argument(
        "--close",
        type=int,
        default=100,
        metavar="PERCENT",
        help="the share of ticks that get every check",
    )
    args = parser.parse_args()
    tally = soak(
        args.ticks, args.seed, garden_only=args.garden, close_percent=args.close, show_progress=True
    )
    for fault in tally.faults:
        print(fault, file=sys.stderr)
    print(f"{tally.ticks.total():,} ticks in {tally.games:,} games: {len(tally.faults)} faults")
    print(f"{tally.closely_watched_ticks:,} of them with every check")
    for counts in tally.ticks, tally.events:
        print(", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    return 1 if tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
