"""What drifts over a maze. It follows from the time alone."""

from functools import lru_cache

from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.dice import Dice
from pacman.ui.render.art import Art
from pacman.ui.render.planting import LAND, Planting
from pacman.ui.render.sprites import Placed
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Effect
from pacman.ui.views.effects import Particle, centre_of


class Weather:
    """One that does not drift, such as rain on water, shows only on the landscape."""

    def __init__(self, art: Art, effect: Effect, planting: Planting, viewport: Viewport) -> None:
        self._art, self._effect, self._planting, self._viewport = art, effect, planting, viewport
        self._period = ticks(effect.seconds)
        self._particle = lru_cache(maxsize=2 * effect.particles)(self._new_particle)

    def placed(self, seconds: float) -> list[Placed]:
        count, placed = self._effect.particles * self._art.lively, []
        for number in range(count):
            turn, age = divmod(
                seconds * TICKS_PER_SECOND + self._period * number / count, self._period
            )
            if (particle := self._particle(number, int(turn))) and age < particle.life:
                particle.update(age, self._viewport, self._viewport.tile)
                placed.append((particle.image, particle.rect.topleft))
        return placed

    def _new_particle(self, number: int, turn: int) -> Particle | None:
        dice, view = Dice(turn * 1000 + number), self._viewport.visible_tiles()
        tile = view.x + dice.below(view.w), view.y + dice.below(view.h)
        may_show = any(self._effect.drift) or self._planting.at(*tile) == LAND
        return Particle(self._art, centre_of(tile), self._effect, dice) if may_show else None
