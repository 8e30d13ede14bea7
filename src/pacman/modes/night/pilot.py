"""What the pilot goes for in the night: the arch, a crowd to flash at, and a charm."""

from collections.abc import Sequence

from pacman.autopilot.bitboard import Tiles
from pacman.autopilot.danger import Sighting
from pacman.autopilot.priorities import PREY_STEPS, Priorities, Wishes
from pacman.model.dice import Dice
from pacman.model.geometry import Direction, Tile
from pacman.modes.night.charms.families import Getaway
from pacman.modes.night.charms.running import FirstThistledown
from pacman.modes.night.course import Bower
from pacman.modes.night.hour import Hour

CROWD = 3


class Nightly(Priorities):
    """In an hour the pilot stays past the arch while its lantern is full, unless leaving pays."""

    @property
    def _hour(self) -> Hour:
        assert isinstance(self._game.goal, Hour)
        return self._game.goal

    @property
    def _arch(self) -> Tiles:
        return self._board.only(self._hour.arch) if self._hour.arch else 0

    @property
    def _is_leaving(self) -> bool:
        if not self._arch:
            return False
        is_paid_to = self._game.find_rule(Getaway) is not None
        return is_paid_to or self._hour.lantern.share < self._skill.leaves_below

    def feared(self, ghosts: Sequence[Sighting]) -> Sequence[Sighting]:
        return [] if self._crowd(ghosts) else ghosts

    def shunned(self) -> Tiles:
        return 0 if self._is_leaving else self._arch

    def refuges(self) -> Tiles:
        planted = (item.tile for item in self._world.items if not item.stays)
        return super().refuges() | self._board.all_of(planted) | self._arch * self._is_leaving

    def push(self, is_cut_off: bool) -> Direction | None:
        player = self._player
        if is_cut_off and (charm := self._game.find_rule(FirstThistledown)):
            return player.direction if charm.landing(player.node, player.direction) else None
        return None

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        yield self._board.all_of(ghost.origin for ghost in self._crowd(ghosts)), PREY_STEPS
        yield from super().urgent(ghosts)
        yield self._arch * self._is_leaving, self._board.range

    def _crowd(self, ghosts: Sequence[Sighting]) -> list[Sighting]:
        """List the ghosts that a flash would dazzle now, if they are worth it."""
        lantern, here = self._hour.lantern, self._player.tile
        if not lantern.is_full or self._world.hazards:
            return []
        near = [
            ghost
            for ghost in ghosts
            if not ghost.harmless_ticks
            and here.distance_squared(ghost.heading) <= min(lantern.ring_tiles, 4) ** 2
        ]
        return near if len(near) >= CROWD else []


class Choosing(Priorities):
    """In the bower the pilot takes a charm by chance."""

    @property
    def _alcove(self) -> Tile:
        game = self._game
        assert isinstance(game.goal, Bower)
        return Dice(~game.seed + game.level).pick(list(game.goal.offer))

    def push(self, is_cut_off: bool) -> Direction | None:
        return Direction.UP if self._player.node == self._alcove else None

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        yield self._board.only(self._alcove), self._board.range
