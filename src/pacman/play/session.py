"""One game as it is played, in the window, by a command or by a bot: what is recorded and kept."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pacman.bots.bot import Bot
from pacman.model.geometry import Direction
from pacman.model.problem import InvalidFile
from pacman.modes.factory import draw_seed
from pacman.modes.garden.mode import GardenGame
from pacman.modes.mode import Plan
from pacman.modes.night.mode import NightGame
from pacman.observer.events import Event
from pacman.play import daily
from pacman.play.campaign import Campaign, Place
from pacman.storage.level_keys import LevelKey
from pacman.storage.progress import ProgressStore, Record
from pacman.storage.replays.file import Unrecordable, encode_replay, save_last_replay, save_replay
from pacman.storage.replays.inputs import InputLog
from pacman.storage.replays.replay import Replay
from pacman.storage.saved_games import SavedGame, SaveMetadata
from pacman.storage.score_table import Placing, table_for
from pacman.storage.scores import AlreadyCounted, ScoreStore
from pacman.storage.user_data import UserData


class SessionOptions(NamedTuple):
    """How a game is to be played."""

    plan: Plan
    keeps_seed: bool = False
    """Whether the player chose the seed, so that playing again uses it again."""
    autopilot: bool = False
    """Whether the computer has every seat."""
    practice: bool = False
    watched: bool = False
    """Whether it is there to try out files that a designer is editing."""
    in_editor: bool = False
    record: Path | None = None
    bot: Bot | None = None
    place: Place | None = None
    daily: bool = False
    computer_seat: int | None = None
    """The one that it has beside a person."""
    pack: Path | None = None
    """The one that it is a run through, for its theme."""
    lost_game: Any = None
    """After going on from a lost game, the options with which that one began."""

    @property
    def people(self) -> list[int]:
        """Their seats."""
        seats = () if self.autopilot or self.bot else range(self.plan.seats)
        return [seat for seat in seats if seat != self.computer_seat]

    @classmethod
    def at(cls, campaign: Campaign, level: int) -> "SessionOptions":
        """Raises `InvalidFile`."""
        return cls(
            campaign.plan(level), place=campaign.place(level), computer_seat=campaign.computer_seat
        )

    def moved_to(self, campaign: Campaign, level: int) -> "SessionOptions":
        """Another level, played in the same way. Raises `InvalidFile`."""
        plan = campaign.plan(level)._replace(
            seed=self.plan.seed, endless_lives=self.plan.endless_lives, party=self.plan.party
        )
        return self._replace(plan=plan, place=campaign.place(level))

    def again(self) -> "SessionOptions":
        if self.daily:  # Midnight may have passed.
            return self._replace(plan=daily.tonight(daily.today()))
        if self.keeps_seed:
            return self
        return self._replace(plan=self.plan.with_seed(draw_seed()))


class Result(NamedTuple):
    replay: Replay
    remark: str = ""
    placing: Placing | None = None
    notice: str | None = None
    """What went wrong in keeping it."""
    earlier: Record | None = None
    """What the player had won in this level before."""
    is_unstored: bool = False
    """Whether it has a score or medals that could not be written."""


class Session:
    """A game, with every input that it was given. The game may be rewound between steps."""

    def __init__(self, options: SessionOptions) -> None:
        self.options = options
        self.plan = options.plan
        self.game = self.plan.start()
        self.inputs = tuple(InputLog() for _ in range(self.plan.seats))
        self.id = os.urandom(16).hex()
        """It stays the same through saving, so that the game is counted once."""
        self.slowed = False
        self.saved: SavedGame | None = None
        """What it was taken up from."""

    @classmethod
    def taken_up(cls, saved: SavedGame, replay: Replay) -> "Session":
        """Its game is at the start, for `replay.play` to bring up to date."""
        how, place = saved.metadata, None
        computer_seat = (
            how.computer_seat - 1 if 0 < how.computer_seat <= replay.plan.seats else None
        )
        if how.pack_path and replay.plan.mode.has_medals:
            campaign = Campaign(Path(how.pack_path), replay.plan.party, computer_seat)
            place = Place(campaign, LevelKey(how.pack_key, how.level_key))
        session = cls(
            SessionOptions(
                replay.plan,
                how.keeps_seed,
                practice=how.practice,
                place=place,
                daily=how.daily,
                pack=Path(how.pack_path) if how.pack_path and not place else None,
                computer_seat=computer_seat,
            )
        )
        session.inputs, session.slowed, session.saved = replay.inputs, how.slowed, saved
        session.id = how.game
        return session

    @property
    def is_players_own(self) -> bool:
        """Neither the computer's game nor a designer's test, so it is worth saving."""
        options = self.options
        return not (options.autopilot or options.bot or options.watched or options.in_editor)

    @property
    def wins_medals(self) -> bool:
        """A level of the garden does so in place of a score."""
        return self.plan.mode.has_medals and not self.options.daily

    @property
    def is_scored(self) -> bool:
        return not (self.wins_medals or self._why_unscored())

    @property
    def counts(self) -> bool:
        """Whether its score or its medals will be kept."""
        return not (self._why_no_medals() if self.wins_medals else self._why_unscored())

    def metadata(self) -> SaveMetadata:
        options, place, seat = self.options, self.options.place, self.options.computer_seat
        return SaveMetadata(
            game=self.id,
            keeps_seed=options.keeps_seed,
            practice=options.practice,
            slowed=self.slowed,
            daily=options.daily,
            pack_path=str(place.campaign.path if place else options.pack or ""),
            pack_key=place.key.pack if place else "",
            level_key=place.key.level if place else "",
            computer_seat=0 if seat is None else seat + 1,
        )

    def step(self, *directions: Direction | None) -> list[Event]:
        """With one for each seat."""
        game = self.game
        if not game.over:
            for log, direction in zip(self.inputs, directions, strict=True):
                log.note(game.tick, direction)
        return game.step_all(directions)

    def note_speed(self, speed: float) -> None:
        """Say how fast the next tick comes, where 1 is real time."""
        self.slowed |= speed < 1 and not self.game.over

    def replay(self) -> Replay:
        """The game so far."""
        return Replay.of(self.plan, self.inputs, self.game)

    def save_recording(self) -> None:
        """Write the file that `record` names, if any. Raises `InvalidFile`."""
        path = self.options.record
        if self.game.over:  # A recording of a whole game is not replaced by the games after it.
            self.options = self.options._replace(record=None)
        if path:
            save_replay(path, self.replay())

    def keep_diary(self, user: UserData) -> None:
        """Also of a night that is not over."""
        is_unaided = not (self.options.practice or self.options.computer_seat is not None)
        if isinstance(self.game, NightGame) and self.is_players_own and is_unaided:
            user.diary.note(self.game)

    def keep_result(self, user: UserData, name: str) -> Result:
        """Store what was won at once, so that closing now loses nothing, and the last replay."""
        self.keep_diary(user)
        replay = self.replay()
        data = None
        with suppress(Unrecordable):  # The rest is kept without it, and the notice says why.
            data = encode_replay(replay)
        if self.wins_medals:
            result = self._keep_medals(user.progress, replay, data)
        else:
            result = self._keep_score(user.scores, name, replay, data)
        try:
            save_last_replay(user.home, replay)
        except InvalidFile as failure:
            return result._replace(notice=f"The replay {failure.first_error.message}.")
        return result

    def _keep_score(
        self, scores: ScoreStore, name: str, replay: Replay, data: bytes | None
    ) -> Result:
        score_entry, placing = self.game.score_entry, None
        if why := self._why_unscored():
            return Result(replay, why)
        if score_entry.score:
            try:
                placing = scores.add(
                    table_for(self.plan), name, *score_entry, data, saved_game=self.id
                )
            except AlreadyCounted:
                return Result(replay, "This saved game has been counted already.")
            if scores.failed:
                return Result(replay, "The score could not be stored.", is_unstored=True)
        if placing is None:
            return Result(replay, "Not in the top five.")
        if placing.place == 1:
            return Result(replay, "A new high score!", placing)
        return Result(replay, f"Place {placing.place} of the top five!", placing)

    def _keep_medals(self, progress: ProgressStore, replay: Replay, data: bytes | None) -> Result:
        """A slowed game wins them too: they are compared with nobody's."""
        game, place = self.game, self.options.place
        if why := self._why_no_medals():
            return Result(replay, why)
        assert isinstance(game, GardenGame)
        assert place
        result = Result(replay, earlier=progress.record(place.key, game.rules))
        if game.medals:
            run = Record(frozenset(game.medals), game.level_ticks, game.score)
            progress.add(place.key, run, data, by_points=game.rules.goal == "rush")
            if progress.failed:
                return result._replace(remark="The medals could not be stored.", is_unstored=True)
        return result

    def _why_no_medals(self) -> str | None:
        if self.options.place is None or self.options.practice or not self.is_players_own:
            return "Medals are not kept from this game."
        if self.options.computer_seat is not None:
            return "Medals are not kept with the computer's help."
        return None

    def _why_unscored(self) -> str | None:
        options = self.options
        reasons = {
            "The autopilot records no score.": options.autopilot,
            "A game with the computer records no score.": options.computer_seat is not None,
            "A bot records no score.": options.bot,
            "Practice records no score.": options.practice,
            "A test of a map records no score.": options.watched or options.in_editor,
            "Only a game from level 1 records a score.": options.plan.level > 1,
            "A slowed game records no score.": self.slowed,
        }
        own = self.plan.mode.why_unscored(self.plan) or None
        return next((reason for reason, holds in reasons.items() if holds), own)
