"""The names over the actors, and the badges that tell two players apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import SRCALPHA, Rect, Surface

from pacman.engine.darkness import hidden_ghosts
from pacman.engine.game import Game, Phase
from pacman.model.clock import ticks
from pacman.model.garden import kind_of
from pacman.ui.picture.actors import Actors
from pacman.ui.picture.board import Frame, Layer
from pacman.ui.picture.fireflies import pixels_of
from pacman.ui.picture.hud import lettering
from pacman.ui.render import shapes
from pacman.ui.render.art import FIREFLIES, Art
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Pixel

_SEAT_TAG_SCALE, _LABEL_TICKS = 1.3, ticks(4)
_LIFT = 1.15
"""How many tiles a badge stands above its player."""
_LARGEST_TAG = 36
"""On a tiny map, tags with letters of more pixels than this would cover each other."""


class Tags(Layer[Game]):
    """Name tags, which show before each life so that a player finds her firefly at once."""

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        game, shows_names = self.game, self.options.shows_names
        if game.phase is Phase.DYING:
            yield self._culprit(frame)
        if game.phase not in (Phase.READY, Phase.PLAYING):
            return
        places = list(map(frame.pixel, game.actors))
        named = shows_names or game.phase is Phase.READY
        if count := self.options.announcement:
            size = max(round(frame.tile * 1.6), 20)
            figure = lettering(self.art, count, size, self.art.night.accent)
            for x, y in places:
                yield frame.within(figure, midbottom=(x, y - round(frame.tile * 0.7)))
        elif game.seats > 1:
            yield from self._badges(frame.tile, places)
            yield from self._seat_tags(frame, places) if named else ()
        elif named:
            yield name_tag(self.art, FIREFLIES[0], frame.tile, places[0])
        yield from self._hunters_tags(frame) if shows_names else ()
        if self.options.labels and game.level_ticks < _LABEL_TICKS and not game.world.dark:
            yield from self._labels(frame)

    def _hunters_tags(self, frame: Frame) -> Iterator[Placed]:
        """Tags that would cover each other are stacked."""
        taken: list[Rect] = []
        for ghost in hunters_in_sight(self.game):
            tag, corner = name_tag(self.art, ghost.name, frame.tile, frame.pixel(ghost))
            rect = tag.get_rect(topleft=corner).clamp(frame.viewport.rect)
            while rect.collidelist(taken) >= 0:
                rect.y -= rect.h
            taken.append(rect)
            yield tag, rect.topleft

    def _labels(self, frame: Frame) -> Iterator[Placed]:
        """One tile of each kind that is new to the player is named."""
        examples = {kind_of(cell): at for at, cell in self.game.world.maze.features.items()}
        for kind in examples.keys() & self.options.labels:
            place, title = frame.viewport.square(examples[kind]).center, self.art.theme.title(kind)
            tag, corner = name_tag(self.art, FIREFLIES[1], frame.tile * 0.75, place, title)
            yield frame.within(tag, topleft=corner)

    def _culprit(self, frame: Frame) -> Placed:
        loss, world, board = self.game.last_loss, self.game.world, self.board
        assert loss
        (x, y), down = frame.pixel(world.players[loss.player_id or 0]), -1.7
        if loss.ghost_id is not None:  # The tag keeps clear of Pip, and of the tracks.
            ghost = world.ghosts[loss.ghost_id]
            recoil = board.layer(Actors).sprite_of(ghost).look.recoil
            x, y = pixels_of(board, frame, ghost, recoil)[0]
            down = ghost.direction.dy * 2.6 or down
        words = f"Caught by {self.art.theme.name(loss.ghost)}"
        tag, _ = name_tag(self.art, loss.ghost, frame.tile, (x, y), words)
        return frame.within(tag, center=(x, y + round(frame.tile * down)))

    def _badges(self, tile: float, places: Sequence[Pixel]) -> Iterator[Placed]:
        """Each badge stands over its player, and the two make room for each other."""
        side, ((x, y), (other_x, other_y)) = _badge_side(tile), places
        overlap = max(side - abs(x - other_x), 0) if abs(y - other_y) < side else 0
        push = overlap // 2 if x <= other_x else -overlap // 2
        for seat, (x, y) in enumerate(places):
            aside = push if seat else -push
            yield centred(self.art.badge(seat, side), x + aside, y - round(tile * _LIFT))

    def _seat_tags(self, frame: Frame, places: Sequence[Pixel]) -> Iterator[Placed]:
        """Each player's tag stands beside her badge."""
        art, tile, board = self.art, frame.tile, frame.viewport.rect
        for seat, (actor, (x, y)) in enumerate(zip(self.game.actors, places, strict=True)):
            name = art.theme.title(FIREFLIES[seat] if actor.name in FIREFLIES else actor.name)
            words = ": ".join([name, *self.options.seat_notes[seat : seat + 1]])
            tag, _ = name_tag(art, FIREFLIES[seat], tile * _SEAT_TAG_SCALE, (x, y), words)
            aside = _badge_side(tile) * 9 // 8 + tag.get_width() // 2
            rect = tag.get_rect(center=(x + (aside if seat else -aside), y - round(tile * _LIFT)))
            yield tag, (rect.clamp(board) if board.collidepoint(x, y) else rect).topleft


def hunters_in_sight(game: Game) -> list[Any]:
    """The hunters whose names and thoughts may be shown."""
    hidden = hidden_ghosts(game.world) if game.world.dark else ()
    return [ghost for ghost in game.world.ghosts if ghost not in hidden]


def name_tag(art: Art, name: str, tile: float, centre: Pixel, words: str = "") -> Placed:
    size = round(min(max(tile * 0.66, 14), _LARGEST_TAG) * art.text_scale)
    text = art.font.render(words or art.theme.title(name), art.cast_colour(name), size)
    tag = Surface((text.get_width() + size * 2 // 3, size * 5 // 4), SRCALPHA)
    shapes.plate(tag, tag.get_rect(), art.night.ground, size // 2)
    tag.blit(*centred(text, *tag.get_rect().center))
    return centred(tag, centre[0], centre[1] - round(tile) - size // 2)


def _badge_side(tile: float) -> int:
    return max(round(tile * 0.85), 14)
