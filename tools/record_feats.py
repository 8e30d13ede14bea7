"""Record a night for each feat that no stored night earns.

python -m tools.record_feats [FIRST_SEED]

The autopilot has the charms that are open so far, and chases no feat. Only its greed varies.
"""

import sys
from itertools import count
from pathlib import Path

from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import HUMAN
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.night.feats import FEATS, STARTERS, open_charms
from pacman.modes.night.mode import NightGame
from pacman.storage.replays.file import load_replay, save_replay
from pacman.storage.replays.replay import InputLog, Replay

FOLDER = Path(__file__).parent.parent / "tests/night/examples/feats"
_GREED = 1, 0, 1, 2


def earned(game: NightGame) -> set[str]:
    return set(open_charms((), game.feats)) - set(STARTERS)


def earned_in(path: Path) -> set[str]:
    replay = load_replay(path)
    game = replay.plan.start()
    assert isinstance(game, NightGame)
    replay.play(game, until=replay.ticks)
    assert not replay.differences_from(game), f"{path.name} no longer plays as it was recorded"
    return earned(game)


def main(first_seed: int = 1) -> None:
    FOLDER.mkdir(exist_ok=True)
    wanted = set(FEATS).difference(*map(earned_in, FOLDER.glob("*.replay")))
    for seed in count(first_seed):
        if not wanted:
            print("A stored night earns every feat.")
            return
        options = {"open": open_charms(FEATS.keys() - wanted, {})}
        plan = plan_game("night", bundled_maps(), seed=seed, options=options)
        game, log, replay = plan.start(), InputLog(), None
        assert isinstance(game, NightGame)
        pilot = autopilot_for(game, HUMAN._replace(leaves_below=_GREED[seed % len(_GREED)]))
        while not game.over:
            log.note(game.tick, way := pilot.steer())
            if game.step(way) and (new := earned(game) & wanted):
                wanted, replay = wanted - new, Replay.of(plan, [log], game)
        if replay:
            save_replay(FOLDER / f"seed-{seed}.replay", replay)
            print(f"seed {seed} leaves {sorted(wanted)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
