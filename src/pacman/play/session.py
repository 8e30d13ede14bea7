"""One game as it is played, in the window, by a command or by a bot, and what is recorded of it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pacman.bots.bot import Bot
from pacman.content.packs.listing import stored_name, stored_pack
from pacman.model.geometry import Direction
from pacman.model.problem import InvalidFile
from pacman.modes.factory import draw_seed
from pacman.modes.mode import Plan
from pacman.observer.events import Event
from pacman.play import daily
from pacman.play.campaign import Campaign, Place
from pacman.storage.fingerprints import LevelKey
from pacman.storage.replays.file import save_replay
from pacman.storage.replays.replay import InputLog, Replay
from pacman.storage.saved_games import SavedGame, SaveMetadata, Slot
from pacman.storage.user_data import UserData
from pacman.system.jobs import in_steps

_TICKS_AT_A_TIME = 500


class SessionOptions(NamedTuple):
    """The options say how a game is to be played."""

    plan: Plan
    keeps_seed: bool = False
    """Whether the player chose the seed, so that playing again uses it again."""
    autopilot: bool = False
    """Whether the computer has every seat."""
    practice: bool = False
    watched: bool = False
    """Whether the game is there to try out files that a designer is editing."""
    in_editor: bool = False
    record: Path | None = None
    bot: Bot | None = None
    place: Place | None = None
    daily: bool = False
    computer_seat: int | None = None
    """The seat that the computer has beside a person."""
    pack: Path | None = None
    """The pack that the game is a run through, for its theme."""
    lost_game: Any = None
    """The options that a lost game began with, once the player has gone on from it."""

    @property
    def people(self) -> list[int]:
        """The seats that people have."""
        seats = () if self.autopilot or self.bot else range(self.plan.seats)
        return [seat for seat in seats if seat != self.computer_seat]

    @classmethod
    def at(cls, campaign: Campaign, level: int) -> "SessionOptions":
        """Choose a level of a campaign. Raises `InvalidFile`."""
        return cls(
            campaign.plan(level), place=campaign.place(level), computer_seat=campaign.computer_seat
        )

    def moved_to(self, campaign: Campaign, level: int) -> "SessionOptions":
        """Choose another level, played in the same way. Raises `InvalidFile`."""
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


class Session:
    """A session is a game with all its inputs. The game may be rewound between steps."""

    def __init__(self, options: SessionOptions) -> None:
        self.options = options
        plan = options.plan.prepared()  # An autosave needs every maze, and must not wait.
        tuning = plan.mode.for_people(plan.tuning) if options.people else plan.tuning
        self.plan = plan._replace(tuning=tuning)
        self.game = self.plan.start()
        self.inputs = tuple(InputLog() for _ in range(self.plan.seats))
        self.id = os.urandom(16).hex()
        """The id stays the same through saving, so that the game is counted once."""
        self.slowed = False
        self.saved: SavedGame | None = None
        """The saved game that this one was taken up from."""
        self.slot: Slot | None = None
        """The place of that saved game, once this window has taken it."""

    @classmethod
    def taken_up(cls, saved: SavedGame) -> "Session":
        """Play a saved game's inputs again, up to where it was saved. Raises `InvalidFile`."""
        replay, how, place = saved.replay(), saved.metadata, None
        pack = stored_pack(how.pack_path) if how.pack_path else None
        computer_seat = (
            how.computer_seat - 1 if 0 < how.computer_seat <= replay.plan.seats else None
        )
        if pack and replay.plan.mode.has_medals:
            campaign = Campaign(pack, replay.plan.party, computer_seat)
            place = Place(campaign, LevelKey(how.pack_key, how.level_key))
        session = cls(
            SessionOptions(
                replay.plan,
                how.keeps_seed,
                practice=how.practice,
                place=place,
                daily=how.daily,
                pack=None if place else pack,
                computer_seat=computer_seat,
            )
        )
        session.inputs, session.slowed, session.saved = replay.inputs, how.slowed, saved
        session.id = how.game
        for tick in in_steps(range(0, replay.ticks, _TICKS_AT_A_TIME)):
            replay.play(session.game, until=tick + _TICKS_AT_A_TIME)
        if replay.differences_from(session.game):
            why = "its moves no longer lead to where it was saved, as when a plug-in has changed"
            raise InvalidFile.because(saved.path, why)
        return session

    @property
    def is_players_own(self) -> bool:
        """Whether the game is neither the computer's nor a designer's test, and so worth saving."""
        options = self.options
        return not (options.autopilot or options.bot or options.watched or options.in_editor)

    @property
    def wins_medals(self) -> bool:
        """Whether the game wins medals in place of a score."""
        return self.plan.mode.has_medals and not self.options.daily

    @property
    def is_scored(self) -> bool:
        return self.counts and not self.wins_medals

    @property
    def counts(self) -> bool:
        """Whether the game's score or medals will be kept."""
        return not self.why_uncounted

    @property
    def why_uncounted(self) -> str | None:
        return self._why_no_medals() if self.wins_medals else self._why_unscored()

    def metadata(self) -> SaveMetadata:
        options, place, seat = self.options, self.options.place, self.options.computer_seat
        pack = place.campaign.path if place else options.pack
        return SaveMetadata(
            game=self.id,
            keeps_seed=options.keeps_seed,
            practice=options.practice,
            slowed=self.slowed,
            daily=options.daily,
            pack_path=stored_name(pack) if pack else "",
            pack_key=place.key.pack if place else "",
            level_key=place.key.level if place else "",
            computer_seat=0 if seat is None else seat + 1,
        )

    def step(self, *directions: Direction | None) -> list[Event]:
        """Record a direction for each seat, and play the tick."""
        self.note(directions)
        return self.game.step_all(directions)

    def note(self, directions: Sequence[Direction | None]) -> None:
        """Record what each seat gives to the next step."""
        if not self.game.over:
            for log, direction in zip(self.inputs, directions, strict=True):
                log.note(self.game.tick, direction)

    def note_speed(self, speed: float) -> None:
        """Say how fast the next tick comes, where 1 is real time."""
        self.slowed |= speed < 1 and not self.game.over

    def replay(self) -> Replay:
        """Make a replay of the game so far."""
        return Replay.of(self.plan, self.inputs, self.game)

    def save_recording(self) -> None:
        """Write the file that `record` names, if any. Raises `InvalidFile`."""
        path = self.options.record
        if self.game.over:  # A recording of a whole game is not replaced by the games after it.
            self.options = self.options._replace(record=None)
        if path:
            save_replay(path, self.replay())

    def keep_diary(self, user: UserData) -> bool:
        """Note what the game has brought, even before its end. Say whether that is on disk."""
        is_unaided = not (self.options.practice or self.options.computer_seat is not None)
        if (entry := self.game.diary_entry) and self.is_players_own and is_unaided:
            return user.diary.note(entry)
        return True

    def _why_no_medals(self) -> str | None:
        """A slowed game wins medals too: they are compared with nobody's."""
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
