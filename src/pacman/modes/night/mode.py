"""The night as a mode, and its game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from pacman.autopilot.pilot import MazePilot
from pacman.autopilot.skill import Skill
from pacman.content.names import GAME, name_of, note_of
from pacman.content.wording import counted
from pacman.engine.game import MazeGame, Phase
from pacman.engine.rules import Rule
from pacman.engine.scoring import ScoreEntry
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.maze import Maze
from pacman.modes.classic import ClassicCycle, ClassicFright, ClassicLevel
from pacman.modes.mode import BadChoice, MazeMode, ModeOptions, Party, Plan
from pacman.modes.night.charms.roster import CHARMS, FAMILY_SIZE, check_charms, kin, partners
from pacman.modes.night.course import BOWER_AREA, Bower, NightCourse
from pacman.modes.night.feats import STARTERS, Feats
from pacman.modes.night.hour import Hour
from pacman.modes.night.mazes import NightMazes
from pacman.modes.night.pilot import Choosing, Nightly
from pacman.modes.night.tuning import HOURS, NightTuning, areas_of, under_moon

_BOWER_TICKS = ticks(10)
_CHARM_NUMBERS = {id: number for number, id in enumerate(CHARMS, 2)}


class NightCycle(ClassicCycle):
    respawn_ticks = ticks(2.5)


class NightGame(MazeGame):
    """A game that tells how its night stands."""

    goal: Hour | Bower
    _course: NightCourse

    @property
    def night(self) -> NightCourse:
        return self._course

    @property
    def hour(self) -> Hour | None:
        return self.goal if isinstance(self.goal, Hour) else None

    @property
    def bower(self) -> Bower | None:
        return self.goal if isinstance(self.goal, Bower) else None

    @property
    def area(self) -> str:
        return BOWER_AREA if self.bower else self.night.areas[self.level - 1]

    @property
    def lantern_share(self) -> float:
        carried = min(self.night.drops / self.night.tuning.lantern_drops, 1)
        return self.hour.lantern.share if self.hour else carried

    @property
    def met(self) -> set[str]:
        """The charms that have been offered, and the visitors that have been seen."""
        hours = range(self._first_level, self.level + 1)
        return {*self.night.offered, *chain(*map(self.night.visitors_at, hours))}

    @property
    def feats(self) -> Mapping[str, int]:
        """How near this night has come to the feat that opens each charm."""
        return self.rule(Feats).best

    @property
    def diary_entry(self) -> dict[str, Any]:
        """A charm that is met stays open, so one that Tonight has only lent does not count."""
        night, tuning = self.night, self.night.tuning
        own = CHARMS if night.is_first_edition else tuning.open or STARTERS
        is_whole = self._first_level == 1 and not tuning.charms
        is_earned = self.phase is Phase.WON and len(self.night.flown) == HOURS and not tuning.charms
        return {
            "dawns": [tuning.moon] if is_earned else [],
            "met": [id for id in self.met if id in own or id not in CHARMS],
            "days": [tuning.day] if tuning.day else [],
            "feats": {id: best for id, best in self.feats.items() if best and is_whole},
            "marks": dict.fromkeys(night.charms if is_earned else (), tuning.moon),
        }

    @property
    def score_entry(self) -> ScoreEntry:
        """Dawn counts as one level more than the last hour."""
        return ScoreEntry(self.score, self.level + (self.phase is Phase.WON))

    @property
    def item_numbers(self) -> Mapping[str, int]:
        return _CHARM_NUMBERS

    def forget_secrets(self, seed: int) -> None:
        super().forget_secrets(seed)
        self.night.forget_what_follows(self.level)

    def pilot(self, skill: Skill, seat: int) -> MazePilot:
        return MazePilot(self, skill, seat, {Hour: Nightly, Bower: Choosing})

    @property
    def extras(self) -> dict[str, Any]:
        bower = self.bower
        taken = [bower.chosen] if bower and self.phase is Phase.CLEARED else []
        offer = list(bower.offer.values()) if bower and not taken else []
        night = {
            "moon": self.night.tuning.moon,
            "place": "bower" if bower else "maze",
            "lantern": round(self.lantern_share, 3),
            "charms": [*self.night.charms, *taken],
            "offer": offer,
            "cards": [self._card(id) for id in offer],
            "bonuses": list(self.night.bonuses),
            "tallies": dict(self.night.tallies),
        }
        return {"night": night}

    def _card(self, id: str) -> dict[str, Any]:
        """Say what a player can read on the card of an offered charm."""
        family, held = CHARMS[id].family, self.night.charms
        has_bonus = family and not self.night.is_first_edition
        return {
            "id": id,
            "name": name_of(f"charm.{id}"),
            "effect": note_of(f"charm.{id}"),
            "family": family,
            "bonus": note_of(f"family.{family}") if has_bonus else "",
            "to_bonus": max(FAMILY_SIZE - kin(family, held), 0) if has_bonus else None,
            "goes_with": partners(id, held),
        }


class NightMode(MazeMode[NightTuning]):
    name = "night"
    tuning_type = NightTuning
    uses_map = False
    is_a_run = True
    parties = Party.SOLO, Party.TOGETHER
    game_type = NightGame

    def rules(self, world: World) -> list[Rule[ClassicLevel]]:
        return [NightCycle(world), ClassicFright(world), Feats(world)]

    def course(self, plan: Plan, world: World) -> NightCourse:
        return NightCourse(world, plan)

    def mazes(
        self, chosen: object, config: object, catalogue: object, level: int
    ) -> tuple[Maze, ...]:
        return ()

    def seeded_mazes(self, seed: int) -> Sequence[Maze]:
        return NightMazes(seed, areas_of(seed))

    def check_mazes(self, mazes: Sequence[Maze]) -> None:
        if len(mazes) != HOURS:
            raise BadChoice(f"a night has {HOURS} mazes, not {len(mazes)}")

    def maze_at(self, plan: Plan, level: int) -> Maze:
        return plan.mazes[level - 1]

    def map_name(self, plan: Plan) -> str:
        return str(plan.tuning.day or f"moon-{plan.tuning.moon}")

    def level_label(self, level: int) -> str:
        return "Dawn" if level > HOURS else f"Hour {level}"

    def scored_mazes(self, plan: Plan) -> None:
        """All nights under one moon compete."""

    def why_unscored(self, plan: Plan) -> str:
        return "A night begun with charms records no score." if plan.tuning.charms else ""

    def with_options(self, tuning: NightTuning, options: ModeOptions) -> NightTuning:
        """The options are `moon`, `charms`, `open` and `day`."""
        check_charms(charms := options.get("charms", ()))
        tuning = under_moon(options.get("moon", 1))
        lives = tuning.lives - sum(CHARMS[id].price_in_lives for id in charms)
        return replace(tuning, bower_ticks=_BOWER_TICKS, charm_edition=2, lives=lives, **options)

    def for_people(self, tuning: NightTuning) -> NightTuning:
        return replace(tuning, bower_ticks=None)

    def last_level(self, tuning: NightTuning) -> int:
        return HOURS


def line_to_share(day: str, score: int, hour: int, *, is_dawn: bool, streak: int) -> str:
    hours = "\N{BLACK STAR}" * (hour - (not is_dawn))
    reached = "dawn" if is_dawn else f"hour {hour}"
    stars = hours.ljust(HOURS, "\N{WHITE STAR}")
    return f"{GAME} {day} {stars} {reached}, {score:,} points, {counted(streak, 'day')} in a row"
