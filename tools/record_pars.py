"""Records, for each level of the garden, a game that meets its par without losing a life.

Run it after changing a level or a rule: `python tools/record_pars.py [LEVEL...]`. The expert
autopilot tries one seed after another, and its first such game is kept.
"""

import json
import sys
from pathlib import Path

from pacman import new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import EXPERT
from pacman.content.config.loading import load_config
from pacman.content.packs.listing import GARDEN
from pacman.modes.garden import GardenGame
from pacman.modes.pack_levels import MEDALS
from pacman.storage.replays.replay import InputLog, format_moves

PARS_PATH = Path(__file__).resolve().parent.parent / "tests" / "bundled" / "pars.json"
MOST_SEEDS = 500


def start(level: int, seed: int) -> GardenGame:
    game = new_game("garden", level=level, seed=seed)
    assert isinstance(game, GardenGame)
    return game


def may_win_every_medal(game: GardenGame) -> bool:
    return not game.tally.lives_lost and (
        game.rules.goal == "rush" or game.level_ticks <= game.rules.par
    )


def record(level: int) -> dict[str, int | str]:
    """The seed and the moves are what `simulate` takes as `--seed` and `--moves`."""
    for seed in range(1, MOST_SEEDS + 1):
        game, inputs = start(level, seed), InputLog()
        pilot = autopilot_for(game, EXPERT)
        while not game.over and may_win_every_medal(game):
            direction = pilot.steer()
            inputs.note(game.tick, direction)
            game.step(direction)
        if game.medals == MEDALS:
            return {"seed": seed, "moves": format_moves(inputs)}
    sys.exit(f"level {level}: none of {MOST_SEEDS} games met its par unharmed")


def main(chosen: list[str]) -> None:
    games = json.loads(PARS_PATH.read_bytes()) if chosen else {}
    for level in map(int, chosen or range(1, len(load_config(GARDEN).levels) + 1)):
        games[str(level)] = record(level)
        print(f"level {level}: seed {games[str(level)]['seed']}", flush=True)
    lines = ",\n".join(f'  "{level}": {json.dumps(game)}' for level, game in games.items())
    PARS_PATH.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
