"""Carries events from whoever publishes them to whoever subscribed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pacman.observer.events import Event

E = TypeVar("E", bound=Event)
_Subscriptions = list[tuple[type[Event], Callable[[Any], object]]]


class EventBus:
    """Calls the subscribers of an event's class or its bases, in the order they subscribed."""

    def __init__(self) -> None:
        self._rules: _Subscriptions = []
        self._audience: _Subscriptions = []

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> None:
        """For a rule: something that changes the game."""
        self._rules.append((kind, handler))

    def watch(self, kind: type[E], handler: Callable[[E], object]) -> None:
        """For the audience, such as sound and sprites: told last, and changes nothing."""
        self._audience.append((kind, handler))

    def publish(self, event: Event) -> None:
        for kind, handler in self._rules + self._audience:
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
