"""The feats by which charms are opened. Each teaches a way to play."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.modes.night.charms.roster import CHARMS
from pacman.observer.events import (
    Event,
    Flashed,
    GhostEaten,
    HuntersQuickened,
    LanternFilled,
    LevelCleared,
    LifeLost,
    PelletEaten,
    PowerPelletEaten,
    VisitorStruck,
    WayOpened,
)


class Feat(NamedTuple):
    """A feat is to make one kind of event happen so many times in one night."""

    needed: int
    counts: type[Event]
    when: Callable[["Feats"], bool] = lambda _: True
    """An event counts only if this holds."""
    since: tuple[type[Event], ...] = ()
    """Each of these events starts the count afresh."""


_DAZZLES = Flashed, PowerPelletEaten
FEATS = {
    "nectar": Feat(120, GhostEaten),
    "skittles": Feat(5, GhostEaten, lambda it: it.latest(_DAZZLES) is Flashed, _DAZZLES),
    "afterglow": Feat(6, Flashed, since=(LevelCleared,)),
    "dandelion": Feat(3, LevelCleared, lambda it: it.within(WayOpened, ticks(5))),
    "thistledown": Feat(7, LevelCleared, lambda it: LifeLost not in it.heard, (LifeLost,)),
    "borrowed_silk": Feat(6, LevelCleared, lambda it: not it.world.pellets.left),
    "dew_rush": Feat(2, LevelCleared, lambda it: it.world.dark and not it.world.pellets.left),
    "short_wick": Feat(20, LanternFilled),
    "wisp": Feat(2, LevelCleared, lambda it: it.world.dark and LifeLost not in it.heard),
    "chain_spark": Feat(40, GhostEaten, since=(LevelCleared,)),
    "second_wind": Feat(4, LevelCleared, lambda it: not {Flashed, LifeLost} & it.heard.keys()),
    "close_shave": Feat(40, VisitorStruck, since=(LifeLost,)),
    "bindweed": Feat(5, HuntersQuickened, since=(LevelCleared,)),
    "moon_orchid": Feat(8, GhostEaten, lambda it: it.latest(_DAZZLES) is not Flashed, _DAZZLES),
    "kindling": Feat(1500, PelletEaten),
    "last_light": Feat(9, LevelCleared),
}
STARTERS = tuple(id for id in CHARMS if id not in FEATS)
"""These charms are open to a new player."""


def open_charms(met: Iterable[str], feats: Mapping[str, int]) -> tuple[str, ...]:
    """List the charms that need no feat, whose feat is done, or that have been met before."""
    done = (id for id, feat in FEATS.items() if feats.get(id, 0) >= feat.needed)
    is_open = {*STARTERS, *met, *done}
    return tuple(id for id in CHARMS if id in is_open)


class Feats(Rule[Any]):
    """This rule follows a night's events, to know how near it comes to each feat."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.best = self._counts = dict.fromkeys(FEATS, 0)
        self.heard: Mapping[type[Event], int] = {}
        """When each kind of event last happened in this hour, with the latest last."""
        world.bus.subscribe(Event, self._count)

    def within(self, kind: type[Event], span: int) -> bool:
        return kind in self.heard and self.world.clock.now - self.heard[kind] <= span

    def latest(self, kinds: Iterable[type[Event]]) -> type[Event] | None:
        return next((kind for kind in reversed([*self.heard]) if kind in kinds), None)

    def _count(self, event: Event) -> None:
        kind = type(event)
        for id, feat in FEATS.items():
            if kind in feat.since:
                self._counts = {**self._counts, id: 0}
            elif kind is feat.counts and self.best[id] < feat.needed and feat.when(self):
                self._counts = {**self._counts, id: self._counts[id] + 1}
                self.best = {**self.best, id: max(self.best[id], self._counts[id])}
        if kind is LevelCleared:
            self.heard = {}
        elif kind is not PelletEaten:
            others = {each: at for each, at in self.heard.items() if each is not kind}
            self.heard = {**others, kind: self.world.clock.now}
