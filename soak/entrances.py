"""Ways straight into each scene, because random keys would be slow to find some of them."""

import shutil
from collections.abc import Callable
from pathlib import Path
from random import Random

from pacman.content.maps.generator.generate import generate_text
from pacman.content.packs.listing import GARDEN
from pacman.model.geometry import Direction
from pacman.modes.factory import GameRequest, plan_game
from pacman.modes.mode import Party
from pacman.play.campaign import Campaign
from pacman.play.session import SessionOptions
from pacman.storage.replays.file import save_replay
from pacman.storage.replays.replay import InputLog, Replay
from pacman.system.atomic import unused_path
from pacman.ui.scenes.menus.routes import Routes
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.presentations.ending import LastPage
from pacman.ui.window import Window
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.pack_draft import PackDraft
from pacman.workshop.editing.watcher import Watcher
from soak.plans import odd_maze, random_plan

Entrance = Callable[[Window, Routes, Random, Path], None]
"""The folder holds the files that the monkey drops on the window."""


def _by_menu(*labels: str) -> Entrance:
    def enter(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
        for label in labels:
            page = app.scenes[-1]
            assert isinstance(page, Page)
            page.menu.choose([entry.label for entry in page.entries()].index(label))

    return enter


def _game(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    go_to.games.start(SessionOptions(random_plan(random), autopilot=random.random() < 0.2))


def _practice(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    mode = random.choice(("classic", "arcade", "tour"))
    go_to.games.start(
        SessionOptions(plan_game(mode, app.user.catalogue, maze=odd_maze(random)), practice=True),
    )


def _ending(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    play = go_to.games.start(
        SessionOptions(plan_game(random.choice(("night", "tour")), app.user.catalogue))
    )
    while app.scenes[-1] is play:
        play.tick()


def _two_to_the_end(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    """Play as far as the halt between two rounds, or the page of two names."""
    party = random.choice((Party.TOGETHER, Party.VERSUS))
    play = go_to.games.start(SessionOptions(plan_game("tour", app.user.catalogue, party=party)))
    while app.scenes[-1] is play:
        play.tick()


def _results(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    campaign = Campaign()
    go_to.level_map(campaign)
    options = SessionOptions.at(campaign, random.choice((1, len(campaign.levels))))
    play = go_to.games.start(options._replace(autopilot=True))
    play.session.options = options  # So that the autopilot's game wins medals.
    while app.scenes[-1] is play:
        play.tick()


def _finale(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    app.push(LastPage(app, "ending", "72 of 72 medals."))


def _other_pack(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    go_to.level_map(Campaign(shutil.copytree(GARDEN, app.user.home.packs / "copy")))


def _continue(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    for _ in range(random.randint(1, 4)):
        play = go_to.games.start(SessionOptions(random_plan(random)))
        for _ in range(random.randrange(1, 400)):
            play.session.step(*[Direction.LEFT] * play.plan.seats)
        play.close()


def _editor(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    go_to.edit_map(Document.new(app.user.catalogue, odd_maze(random).rows))


def _pack_editor(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    path = unused_path(app.user.home.packs, "soak")
    PackDraft.start(path, "Soak", odd_maze(random).rows)
    go_to.edit_pack(path)


def _replay(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    plan = random_plan(random)
    game = plan.start()
    game.run(None, seconds=15)
    save_replay(folder / "game.replay", Replay.of(plan, [InputLog()] * plan.seats, game))
    go_to.games.watch(folder / "game.replay")


def _guessed_map(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    text = generate_text(21, 15, random.randrange(100))
    (folder / "theirs.txt").write_text(text.translate(str.maketrans("#.oP", "WdF@")))
    app.drop(folder / "theirs.txt")


def _watch(app: Window, go_to: Routes, random: Random, folder: Path) -> None:
    watcher = Watcher(GameRequest(map=str(folder / "map.txt")), app.user.catalogue)
    go_to.watch_files(watcher, lambda plan: SessionOptions(plan, watched=True))


ENTRANCES: tuple[Entrance, ...] = (
    *(_game, _practice, _ending, _editor, _pack_editor, _replay, _guessed_map, _watch),
    *(_results, _finale, _other_pack, _continue, _two_to_the_end),
    _by_menu(),
    _by_menu("The Garden"),
    _by_menu("The Long Night"),
    _by_menu("The Long Night", "Tonight"),
    _by_menu("The Long Night", "Charms and visitors"),
    _by_menu("More to Play", "Two Players"),
    _by_menu("More to Play", "Two Players", "Start"),
    _by_menu("More to Play"),
    _by_menu("More to Play", "Level Packs"),
    _by_menu("More to Play", "Level Packs", "Add a file"),
    _by_menu("Map Selection"),
    _by_menu("How to Play"),
    _by_menu("High Scores"),
    _by_menu("Settings"),
    _by_menu("Settings", "Keys"),
    _by_menu("Settings", "Gamepad"),
    _by_menu("Credits"),
)
