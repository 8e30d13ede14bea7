"""What a pilot does for a partner: it comes to her rescue, and leaves her share to her."""

from pacman.autopilot.appetite import Wishes
from pacman.autopilot.bitboard import Bitboard, Tiles
from pacman.engine.game import MazeGame
from pacman.model.body import Player
from pacman.model.geometry import TILE

SHARE_STEPS = 20
ELBOW_STEPS = 8


def rescues(game: MazeGame, board: Bitboard, player: Player) -> Wishes:
    """Of those who would not be back sooner by themselves."""
    for partner in game.world.players:
        if partner.down:
            wait = game.comebacks[partner.id].ticks_to_wait
            steps = board.range if wait is None else wait * player.speed // TILE
            yield board.with_far_ends(board.only(partner.tile)), steps


def shared_out(wishes: Wishes, game: MazeGame, board: Bitboard, player: Player) -> Wishes:
    """Of each wish first what he is nearest to, then what no partner is about to take."""
    partners = [each for each in game.world.flying if each is not player]
    shares = [share for partner in partners for share in _shares(board, player, partner)]
    for goals, within in wishes:
        for share in shares:
            yield goals & share, within
        yield goals, within


def _shares(board: Bitboard, player: Player, partner: Player) -> tuple[Tiles, Tiles]:
    """Both spread out a step at a time. The first seat gets what is as near to both."""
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
