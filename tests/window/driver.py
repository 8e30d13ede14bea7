"""Works the real application as a player would: by posted events, one frame at a time."""

import json
from unittest.mock import patch

import pygame

from pacman.autopilot.pilot import autopilot_for
from pacman.cli.main import main
from pacman.ui import launch
from pacman.ui.picture.board import Frame
from pacman.ui.scenes.game.lessons import SUBJECTS
from pacman.ui.scenes.game.loop import GameScene
from tests.jobs import InlineJobs

FRAME = 1 / 60

DOOMED = """
    #######
    #b..P.#
    #######
"""
"""Left alone, Pac-Man eats two pellets and loses every life."""
ONE_PELLET = """
    ######
    #.P#b#
    ######
"""


def write_config(folder, map_path, *, lives=1, levels=1, ghost_speed=2):
    """Pac-Man runs a tile in eight ticks."""
    level = {
        "pacmanSpeed": 4,
        "ghostSpeed": {"chase": ghost_speed, "scatter": ghost_speed, "frightened": 1},
        "modeLengths": {"chase": 20, "scatter": 7, "frightened": 5},
    }
    levels = [{"levelNo": number + 1, **level} for number in range(levels)]
    path = folder / "rules.json"
    path.write_text(json.dumps({"map": map_path, "numLives": lives, "levels": levels}))
    return str(path)


def alike(one, other):
    """Two pictures' bytes. SDL rounds a blend differently at the end of a row, by a shade or so."""
    rows = (slice(at, at + 999) for at in range(0, len(one), 999))
    pairs = (
        pair
        for row in rows
        if one[row] != other[row]
        for pair in zip(one[row], other[row], strict=True)
    )
    return all(abs(a - b) <= 4 for a, b in pairs)


class Driver:
    def __init__(self, argv, newcomer=False):
        def open_only(begin=None, options=None):
            self.app = launch.open_window(begin, options)
            return 0

        with patch.object(launch, "run_window", open_only):
            assert main([str(each) for each in argv]) == 0
        self.app.jobs = InlineJobs()
        if not newcomer:
            settings = self.app.user.settings
            settings.current = settings.current.model_copy(update={"introduced": list(SUBJECTS)})
        self.sounds = []
        play = self.app.speaker.play
        self.app.speaker.play = lambda name, step=0: (self.sounds.append(name), play(name, step))
        pygame.event.clear()
        self.frames(1)

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def scene_name(self):
        return type(self.scene).__name__

    @property
    def stage(self):
        return next(scene for scene in self.app.scenes[::-1] if isinstance(scene, GameScene))

    @property
    def game(self):
        return self.stage.game

    def facts(self):
        return self.stage.presentation.staging.facts(self.stage.screen.board)

    def caption(self):
        return self.stage.presentation.staging.caption(self.stage.screen.board)

    def layer(self, kind):
        return next(each for each in self.stage.screen.board.layers if isinstance(each, kind))

    def frame_now(self):
        """What the layers are told of the present frame."""
        board = self.stage.screen.board
        places = board.motion.places(self.stage._between)
        return Frame(board.viewport, board.tile, board.tick, 0, places, [])

    @property
    def surface(self):
        return self.app.display.surface

    def frames(self, count, seconds=FRAME):
        for _ in range(count):
            self.app.frame(seconds)

    def wait(self, seconds):
        """In long frames, which is quicker."""
        self.frames(round(seconds * 15), 4 * FRAME)

    def until(self, condition, seconds=60):
        for _ in range(seconds * 60):
            if condition():
                return
            self.frames(1)
        raise AssertionError(f"still waiting in {self.scene_name}")

    def until_ending(self):
        """Past the picture book's last page, if the game was won."""
        self.until(lambda: self.scene_name.endswith(("Ending", "LastPage")))
        while self.scene_name == "LastPage":
            self.tap("return")

    def until_scene(self, name):
        self.until(lambda: self.scene_name == name)

    def until_playing(self):
        self.until(lambda: self.game.phase == "playing")

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def down(self, key, **details):
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), **details)

    def up(self, key, **details):
        self.post(pygame.KEYUP, key=pygame.key.key_code(key), **details)

    def tap(self, *keys, **details):
        """Each goes down and up inside one frame."""
        for key in keys:
            self.down(key, **details)
            self.up(key, **details)
            self.frames(1)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frames(1)

    def button(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            self.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
            self.frames(1)

    def click(self, position, button=1, to=None):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        if to:
            self.post(pygame.MOUSEMOTION, pos=to, rel=(1, 1))
        self.post(pygame.MOUSEBUTTONUP, pos=to or position, button=button)
        self.frames(1)

    def select(self, label):
        for _ in self.scene.entries():
            if self.scene.menu.current.label == label:
                return
            menu = self.scene.menu
            row = [self.scene.entries()[place].label for place in menu.row_of(menu.selected)]
            self.tap("right" if self.scene.columns > 1 or label in row else "down")
        raise AssertionError(f"{self.scene_name} has no {label}")

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.tap("return")

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.frames(1)

    def picture(self):
        return pygame.image.tobytes(self.surface, "RGB")

    def fly_until(self, condition):
        """The autopilot steers the player's own game, unseen."""
        game, session = self.game, self.stage.session
        pilots = [autopilot_for(game, seat=seat) for seat in range(game.seats)]
        with game.bus.unwatched():
            while not condition():
                session.step(*(pilot.steer() for pilot in pilots))
        self.stage.screen.follow(smoothly=False)

    def drop(self, *paths):
        for path in paths:
            self.post(pygame.DROPFILE, file=str(path))
        self.frames(2)

    def stored_scores(self):
        scores = self.app.user.scores
        return [(each.name, each.score) for table in scores.tables() for each in scores.top(table)]
