"""What the pilot goes for: what the level's goal needs, and what a partner does."""

from collections.abc import Iterator, Mapping, Sequence

from pacman.autopilot.bitboard import Bitboard, Tiles
from pacman.autopilot.danger import Sighting
from pacman.autopilot.skill import Skill
from pacman.engine.game import MazeGame
from pacman.engine.rules import Goal
from pacman.model.body import Player
from pacman.model.geometry import TILE, Direction

Wishes = Iterator[tuple[Tiles, int]]
"""The sets of tiles to go for, best first, each with how many steps it is worth."""

PREY_STEPS = 8


class Priorities:
    """These priorities suit clearing a maze, and a mode may subclass them."""

    def __init__(self, game: MazeGame, board: Bitboard, player: Player, skill: Skill) -> None:
        self._game, self._world, self._skill = game, game.world, skill
        self._board, self._player = board, player

    def feared(self, ghosts: Sequence[Sighting]) -> Sequence[Sighting]:
        return ghosts

    def shunned(self) -> Tiles:
        """Give the tiles to keep off, as long as there is another way."""
        return 0

    def push(self, is_cut_off: bool) -> Direction | None:
        """Give a direction to hold although that way is shut."""
        return None

    def refuges(self) -> Tiles:
        """Give the tiles that end all danger: power pellets, and the level's last pellet."""
        board = self._board
        return board.dew if self._world.pellets.left == 1 else board.flowers

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        yield self._prey(ghosts, PREY_STEPS), PREY_STEPS

    def staple(self) -> Wishes:
        board = self._board
        yield board.pellets | board.unexplored, board.range

    def idle(self) -> Wishes:
        """Say what to go for when there is nothing else."""
        yield from ()

    def best_of(self, steps: Tiles) -> Tiles:
        """Choose among first steps that are equally good otherwise."""
        return steps

    def _prey(self, ghosts: Sequence[Sighting], steps: int) -> Tiles:
        """Find the ghosts that stay edible for as long as that many steps take."""
        chase_ticks = steps * TILE / self._player.speed
        prey = [ghost for ghost in ghosts if ghost.edible and ghost.harmless_ticks > chase_ticks]
        return self._board.with_far_ends(self._board.all_of(ghost.heading for ghost in prey))


ByGoal = Mapping[type[Goal], type[Priorities]]
"""The kinds of goal that need other priorities than the usual ones."""

SHARE_STEPS = 20
ELBOW_STEPS = 8


def rescues(game: MazeGame, board: Bitboard, player: Player) -> Wishes:
    """Wish to rescue the partners who would not be back sooner by themselves."""
    for partner in game.world.players:
        if partner.down:
            wait = game.comebacks[partner.id].ticks_to_wait
            steps = board.range if wait is None else wait * player.speed // TILE
            yield board.with_far_ends(board.only(partner.tile)), steps


def shared_out(wishes: Wishes, game: MazeGame, board: Bitboard, player: Player) -> Wishes:
    """Narrow each wish to what the pilot is nearest to, then to what no partner will take."""
    partners = [each for each in game.world.flying if each is not player]
    shares = [share for partner in partners for share in _shares(board, player, partner)]
    for goals, within in wishes:
        for share in shares:
            yield goals & share, within
        yield goals, within


def _shares(board: Bitboard, player: Player, partner: Player) -> tuple[Tiles, Tiles]:
    """Both players spread out a step at a time. The first seat gets what is as near to both."""
    mine, hers = board.only(player.node), board.only(partner.node)
    elbow_room = hers
    for step in range(SHARE_STEPS):
        my_next, her_next = board.after(mine) & ~hers, board.after(hers) & ~mine
        if player.id < partner.id:
            mine, hers = mine | my_next, hers | her_next & ~my_next
        else:
            mine, hers = mine | my_next & ~her_next, hers | her_next
        if step < ELBOW_STEPS:
            elbow_room |= board.after(elbow_room)
    if player.node == partner.node:
        return (-1 if player.id < partner.id else 0), ~elbow_room
    return ~hers, ~elbow_room
