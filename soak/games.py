"""The storage soak's games: one copy begins each, and any copy may play it to its end."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache

from pacman.content.config.loading import parse_config
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.loading import parse_map
from pacman.model.geometry import Direction
from pacman.model.problem import InvalidFile
from pacman.modes.factory import plan_game
from pacman.modes.mode import Plan
from pacman.play import daily
from pacman.play.campaign import Campaign, Place
from pacman.play.result import Result
from pacman.play.session import Session, SessionOptions
from pacman.storage.fingerprints import LevelKey
from pacman.storage.saved_games import Slot
from pacman.storage.user_data import UserData

_LEVEL = {
    "levelNo": 1,
    "pacmanSpeed": 4,
    "ghostSpeed": {"chase": 1, "scatter": 1},
    "modeLengths": {"chase": 1, "scatter": 1},
}


def day_of(number: int) -> date | None:
    """Every fourth game is a Tonight of its own, with a score and a day. The others win medals."""
    return None if number % 4 else date.fromordinal(1 + number // 4)


def level_of(number: int) -> LevelKey:
    return LevelKey("", f"game {number}")


@contextmanager
def disk_with_room_for(size: int | None) -> Iterator[None]:
    """The system refuses to let any file grow past `size`. Windows has no such limit."""
    if size is None or sys.platform == "win32":
        yield
        return
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def begin(user: UserData, number: int) -> None:
    """Play a little, save, and put the game down."""
    if day := day_of(number):
        plan = daily.tonight(day)
        options = SessionOptions(plan._replace(ready=False), daily=True)
    else:
        options = SessionOptions(_short_level(), place=Place(Campaign(), level_of(number)))
    session = Session(options)
    for _ in range(5):
        session.step(Direction.LEFT)
    slot = Slot(user.saved_games, session.id)
    slot.write(session.replay(), session.metadata(), str(number))
    slot.release()


def finish_one(user: UserData, room: int | None) -> None:
    """Continue the oldest game that is free, and end it on a disk that has only so much room."""
    for saved in user.saved_games.all()[::-1]:
        try:
            session = Session.taken_up(saved)
        except InvalidFile:
            if saved.path.exists():
                raise
            continue
        if slot := user.saved_games.take(saved):
            while not session.game.over:
                session.step(list(Direction)[session.game.tick // 40 % 4])
            with disk_with_room_for(room):
                Result(session, user, slot, saved.title, saved.title)
            return


@cache
def _short_level() -> Plan:
    config = parse_config({"numLives": 1, "levels": [_LEVEL]})
    maze = parse_map("#..P#")
    return plan_game("garden", MapCatalogue(), maze=maze, config=config, seed=1, ready=False)
