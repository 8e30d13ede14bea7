"""Carries events from whoever publishes them to whoever subscribed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pacman.model.stateful import Stateful
from pacman.observer.events import Event

E = TypeVar("E", bound=Event)
_Listener = tuple[type[Event], Callable[[Any], object]]


class EventBus(Stateful):
    """The bus tells each event to all who listen for its class, so a publisher knows nobody."""

    def __init__(self) -> None:
        self._subscribers: tuple[_Listener, ...] = ()
        self.dismiss_audience()

    def __getstate__(self) -> dict[str, object]:
        """A copy of a game is neither seen nor heard."""
        return {**vars(self), "_audience": []}

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> None:
        """Add a rule's handler, which may change the game."""
        self._subscribers += ((kind, handler),)

    def watch(self, kind: type[E], handler: Callable[[E], object]) -> None:
        """Add to the audience, such as sound and sprites, which hears last and changes nothing."""
        self._audience.append((kind, handler))

    def dismiss_audience(self) -> None:
        self._audience: list[_Listener] = []

    def publish(self, event: Event) -> None:
        """Tell the subscribers, and then the audience, each in the order in which they came."""
        for kind, handler in (*self._subscribers, *self._audience):
            if isinstance(event, kind):
                handler(event)

    @contextmanager
    def unwatched(self) -> Iterator[None]:
        """Play without the audience, to look ahead or to seek in a replay."""
        audience, self._audience = self._audience, []
        try:
            yield
        finally:
            self._audience = audience
