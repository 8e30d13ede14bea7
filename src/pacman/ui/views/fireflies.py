"""What shows of a firefly, whether she flies, falls or lies as an ember."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from pacman.engine.comeback import DOWN_TICKS
from pacman.engine.game import PLAYING, MazeGame, Phase
from pacman.model.body import Player
from pacman.state.ghost import Ghost
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.views import actors
from pacman.ui.views.actors import SHOCK_TICKS
from pacman.ui.views.seats import FIREFLIES, badge, seat_name

_TAG_SCALE = 1.3
_LIFT = 1.15
"""How many tiles a badge stands above its player."""
_QUICK_FALL = 2
"""How much faster she falls while play goes on."""
_EMBER_HALO, _EMBER_SCALE = 0.6, 1.25


class Layers(NamedTuple):
    halo: Surface | None = None
    """It lies under the hunters."""
    body: Surface | None = None
    ring: Surface | None = None


def firefly(art: Art, tile: float, game: MazeGame, player: Player) -> Layers:
    name, is_playing = FIREFLIES[game.actors.index(player)], game.phase is PLAYING
    if (player.down or not is_playing) and (fallen := _fallen(art, name, tile, game, player)):
        return fallen
    fright = actors.fright_left(game.world.ghosts) if is_playing else 0
    warns = any(ghost.behaviour.dangerous for ghost in game.world.ghosts)
    ring = actors.time_ring(art, tile, fright, warns=warns) if fright else None
    return Layers(
        actors.halo(art, name, tile, fright > 0),
        actors.flying(art, name, tile, game.tick, player.direction, fright > 0),
        actors.shield(art, name, tile) if player.invincible and not ring else ring,
    )


def _fallen(art: Art, name: str, tile: float, game: MazeGame, player: Player) -> Layers | None:
    """None if she is still in the air."""
    comeback = game.comebacks[player.id]
    if game.phase is Phase.GAME_OVER:
        return Layers()
    if player.down and (comeback.ticks_down or game.phase is not Phase.DYING):
        is_waiting = game.phase is PLAYING and comeback.ticks_to_wait
        fall = actors.falling(art, name, tile, comeback.ticks_down * _QUICK_FALL)
        if not fall or game.phase is not PLAYING:
            fall = art.actor(name, "ember", tile * _EMBER_SCALE, game.tick)
        wait = (comeback.ticks_to_wait or 0) / DOWN_TICKS
        ring = actors.time_ring(art, tile * 0.8, wait) if is_waiting else None
        return Layers(actors.halo(art, name, tile * _EMBER_HALO, False), fall, ring)
    if game.phase is Phase.DYING and game.phase_age > SHOCK_TICKS:
        return Layers(body=actors.falling(art, name, tile, game.phase_age - SHOCK_TICKS))
    return None


def badges(art: Art, tile: float, places: Sequence[tuple[int, int]]) -> list[Placed]:
    """Each stands over its player, and they make room for each other."""
    side, ((x, y), (other_x, other_y)) = _badge_side(tile), places
    overlap = max(side - abs(x - other_x), 0) if abs(y - other_y) < side else 0
    push = overlap // 2 if x <= other_x else -overlap // 2
    return [
        centred(badge(art, seat, side), x + (push if seat else -push), y - round(tile * _LIFT))
        for seat, (x, y) in enumerate(places)
    ]


def _badge_side(tile: float) -> int:
    return max(round(tile * 0.85), 14)


def seat_tags(
    art: Art,
    tile: float,
    game: MazeGame,
    places: Sequence[tuple[int, int]],
    notes: Sequence[str],
    board: Rect,
) -> list[Placed]:
    """One player's stands over her, and those of two stand beside their badges."""
    if game.seats == 1:
        return [actors.name_tag(art, FIREFLIES[0], tile, places[0])]
    tags = []
    for seat, (actor, (x, y)) in enumerate(zip(game.actors, places, strict=True)):
        words = art.theme.title(actor.name) if isinstance(actor, Ghost) else seat_name(art, seat)
        words = ": ".join([words, *notes[seat : seat + 1]])
        tag, _ = actors.name_tag(art, FIREFLIES[seat], tile * _TAG_SCALE, (x, y), words)
        aside = _badge_side(tile) * 9 // 8 + tag.get_width() // 2
        rect = tag.get_rect(center=(x + (aside if seat else -aside), y - round(tile * _LIFT)))
        tags.append((tag, (rect.clamp(board) if board.collidepoint(x, y) else rect).topleft))
    return tags
