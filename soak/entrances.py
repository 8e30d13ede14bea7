"""Ways straight into each scene, because random keys would be slow to find some of them."""

import shutil
from collections.abc import Callable
from pathlib import Path
from random import Random

from pacman.files.packs import GARDEN
from pacman.journey import Journey
from pacman.model.geometry import Direction
from pacman.modes.factory import plan_game
from pacman.modes.party import Party
from pacman.modes.request import GameRequest
from pacman.session import SessionOptions
from pacman.storage.inputs import InputLog
from pacman.storage.replay import Replay
from pacman.storage.replay_file import save_replay
from pacman.ui.app import App
from pacman.ui.editor.pack_scene import PackEditor
from pacman.ui.editor.scene import Editor
from pacman.ui.menus.level_map import level_map
from pacman.ui.pages.page import Page
from pacman.ui.play.finale import Finale
from pacman.ui.play.replay import ReplayScene
from pacman.ui.play.start import start_game
from pacman.ui.play.watch import Watch
from pacman.workshop.document import Document
from pacman.workshop.generator import generate_text
from pacman.workshop.pack_draft import PackDraft, unused_path
from pacman.workshop.watcher import Watcher
from soak.plans import odd_maze, random_plan

Entrance = Callable[[App, Random, Path], None]
"""The folder holds the files that the monkey drops on the window."""


def _by_menu(*labels: str) -> Entrance:
    def enter(app: App, random: Random, folder: Path) -> None:
        for label in labels:
            page = app.scenes[-1]
            assert isinstance(page, Page)
            page.menu.choose([entry.label for entry in page.entries()].index(label))

    return enter


def _game(app: App, random: Random, folder: Path) -> None:
    start_game(app, SessionOptions(random_plan(random), autopilot=random.random() < 0.2))


def _practice(app: App, random: Random, folder: Path) -> None:
    mode = random.choice(("classic", "arcade", "tour"))
    start_game(
        app, SessionOptions(plan_game(mode, app.catalogue, maze=odd_maze(random)), practice=True)
    )


def _ending(app: App, random: Random, folder: Path) -> None:
    play = start_game(app, SessionOptions(plan_game("tour", app.catalogue)))
    while app.scenes[-1] is play:
        play.update(1)


def _two_to_the_end(app: App, random: Random, folder: Path) -> None:
    """As far as the halt between two rounds, or the page of two names."""
    party = random.choice((Party.TOGETHER, Party.VERSUS))
    play = start_game(app, SessionOptions(plan_game("tour", app.catalogue, party=party)))
    while app.scenes[-1] is play:
        play.update(1)


def _results(app: App, random: Random, folder: Path) -> None:
    journey = Journey()
    app.push(level_map(app, journey))
    options = SessionOptions.at(journey, random.choice((1, len(journey.levels))))
    play = start_game(app, options._replace(autopilot=True))
    play.session.options = options  # So that the autopilot's game wins medals.
    while app.scenes[-1] is play:
        play.update(1)


def _finale(app: App, random: Random, folder: Path) -> None:
    app.push(Finale(app, Journey()))


def _other_pack(app: App, random: Random, folder: Path) -> None:
    app.push(level_map(app, Journey(shutil.copytree(GARDEN, app.home.packs / "copy"))))


def _continue(app: App, random: Random, folder: Path) -> None:
    for _ in range(random.randint(1, 4)):
        play = start_game(app, SessionOptions(random_plan(random)))
        for _ in range(random.randrange(1, 400)):
            play.session.step(*[Direction.LEFT] * play.plan.seats)
        play.close()


def _editor(app: App, random: Random, folder: Path) -> None:
    app.push(Editor(app, Document.new(app.catalogue, odd_maze(random).rows)))


def _pack_editor(app: App, random: Random, folder: Path) -> None:
    path = unused_path(app.home.packs, "soak")
    app.push(PackEditor(app, PackDraft.start(path, "Soak", odd_maze(random).rows)))


def _replay(app: App, random: Random, folder: Path) -> None:
    plan = random_plan(random)
    game = plan.start()
    game.run(None, seconds=15)
    save_replay(folder / "game.replay", Replay.of(plan, [InputLog()] * plan.seats, game))
    ReplayScene.open(app, folder / "game.replay")


def _guessed_map(app: App, random: Random, folder: Path) -> None:
    text = generate_text(21, 15, random.randrange(100))
    (folder / "theirs.txt").write_text(text.translate(str.maketrans("#.oP", "WdF@")))
    app.drop(folder / "theirs.txt")


def _watch(app: App, random: Random, folder: Path) -> None:
    watcher = Watcher(GameRequest(map=str(folder / "map.txt")), app.catalogue)
    watch = Watch(app, watcher, lambda plan: SessionOptions(plan, watched=True))
    app.push(watch)
    watch.reload()


ENTRANCES: tuple[Entrance, ...] = (
    *(_game, _practice, _ending, _editor, _pack_editor, _replay, _guessed_map, _watch),
    *(_results, _finale, _other_pack, _continue, _two_to_the_end),
    _by_menu(),
    _by_menu("The Garden"),
    _by_menu("Two Players"),
    _by_menu("Two Players", "Start"),
    _by_menu("More to Play"),
    _by_menu("More to Play", "Level Packs"),
    _by_menu("Map Selection"),
    _by_menu("How to Play"),
    _by_menu("High Scores"),
    _by_menu("Settings"),
    _by_menu("Settings", "Keys"),
    _by_menu("Credits"),
)
