"""A walk through every scene. It stops in each, and yields a name for the stop."""

import shutil

from pacman.content.maps.generator.generate import generate_text
from pacman.content.packs.listing import GARDEN
from pacman.modes.factory import plan_game
from pacman.modes.mode import Party
from pacman.play.campaign import Campaign
from pacman.play.session import SessionOptions
from pacman.ui.scenes.game.lessons import Introduction
from pacman.ui.scenes.menus.routes import Routes
from pacman.ui.scenes.pages.loading import Loading
from pacman.ui.scenes.presentations.ending import LastPage
from pacman.workshop.editing.document import Document

_PAGES = (
    ("The Garden",),
    ("The Long Night", "Charms and visitors"),
    ("More to Play", "Two Players"),
    ("More to Play", "Level Packs", "Add a file"),
    ("Map Selection",),
    ("Settings", "Keys"),
    ("Settings", "Gamepad"),
    ("Credits",),
)


def tour(player, folder):
    app = player.app
    go_to = Routes(app, app.user, app.preferences)
    yield "a new player's title"
    for walk in _pages, _games, _endings, _workshop:
        yield from walk(player, go_to, folder)
        _go_home(player)
    yield "the title with saved games and scores"


def _go_home(player):
    player.app.uncover(player.app.scenes[0])
    player.frames(1)


def _pick(player, label):
    player.scene.menu.choose([entry.label for entry in player.scene.entries()].index(label))
    player.frames(1)


def _start(player, go_to, mode, party=Party.SOLO, **options):
    _go_home(player)
    plan = plan_game(mode, player.app.user.catalogue, seed=1, party=party)
    play = go_to.games.start(SessionOptions(plan, **options))
    player.frames(1)
    return play


def _to_the_end(player, play):
    with play.game.bus.unwatched():
        while player.scene is play:
            play.tick()


def _pages(player, go_to, folder):
    app, seen = player.app, set()
    for labels in _PAGES:
        for label in labels:
            _pick(player, label)
            if label not in seen:
                seen.add(label)
                yield label
        _go_home(player)
    _pick(player, "How to Play")
    while (title := f"How to Play: {player.scene.topic.title}") not in seen:
        seen.add(title)
        yield title
        player.tap("right")
    for story, picture in ("ending", "ending"), ("ending.pack", "ending"), ("ending.night", "dawn"):
        app.push(LastPage(app, story, "80 of 84 medals. The rest are waiting.", picture))
        player.tap("return")
        yield story
    app.push(Introduction(player.scene, "bramble", app.user.settings))
    yield "introduction"
    _go_home(player)
    app.push(Loading(player.scene, "Loading", lambda: None, lambda _: None, None))
    yield "loading"
    _go_home(player)
    text = generate_text(21, 15, 1)
    for name, rows in (
        ("broken", "###\n#.#\n###"),
        ("guessed", text.translate(str.maketrans("#.oP", "WdF@"))),
    ):
        (folder / f"{name}.txt").write_text(rows)
        player.drop(folder / f"{name}.txt")
        yield f"a {name} map"
        _go_home(player)


def _games(player, go_to, folder):
    for mode in "classic", "arcade", "tour", "grid", "garden", "night":
        _start(player, go_to, mode)
        yield mode
    player.fly_until(lambda: player.game.bower and player.game.phase == "playing")
    yield "the bower"
    player.frames(20)
    yield "the cards"
    player.tap("return")
    player.until(lambda: player.game.hour)
    player.tap("p")
    yield "pause"
    _start(player, go_to, "classic", practice=True)
    yield "practice"
    _go_home(player)
    go_to.demo(go_to.choice.plan())
    player.frames(1)
    yield "demo"


def _endings(player, go_to, folder):
    for mode in "night", "classic":
        play = _start(player, go_to, mode)
        player.fly_until(lambda: player.game.score)
        _to_the_end(player, play)
        yield f"the end of {mode}"
    _pick(player, "Save name")
    yield "the ways on"
    _go_home(player)
    _pick(player, "High Scores")
    yield "High Scores"
    player.tap("return")
    yield "replay"
    play = _start(player, go_to, "tour", Party.VERSUS)
    yield "versus"
    _to_the_end(player, play)
    yield "changeover"
    player.tap("return")
    _to_the_end(player, play)
    yield "the end of a match"
    _go_home(player)
    play = go_to.games.start(SessionOptions.at(Campaign(), 1))
    player.fly_until(lambda: player.game.phase == "cleared")
    _to_the_end(player, play)
    player.scene.update(3)
    yield "results"


def _workshop(player, go_to, folder):
    app = player.app
    go_to.edit_map(Document.new(app.user.catalogue, go_to.choice.plan().mazes[0].rows))
    yield "editor"
    for key, stop in ("f1", "the editor's keys"), ("r", "the map's size"):
        player.tap(key)
        yield stop
        player.tap("escape")
    player.tap("s", mod=0x41)
    yield "save as"
    _go_home(player)
    pack = shutil.copytree(GARDEN, app.user.home.packs / "copy")
    go_to.level_map(Campaign(pack))
    player.frames(2, 0.5)
    yield "another pack's levels"
    go_to.edit_pack(pack)
    player.frames(1)
    yield "pack editor"
    _pick(player, "Name, author, lives")
    yield "a pack's details"
    player.tap("escape")
    _pick(player, player.scene.entries()[0].label)
    yield "a pack's level"
    _pick(player, next(it.label for it in player.scene.entries() if "peed" in it.label))
    yield "a level's speeds"
