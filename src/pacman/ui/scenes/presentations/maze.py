"""How a game in a maze is shown. Each other presentation is this one, with some parts replaced."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import Rect, Surface

from pacman.engine.game import Game, MazeGame, Phase
from pacman.model.clock import clock_face, ticks
from pacman.model.garden import TILE_KINDS, kind_of
from pacman.model.geometry import TILE_PIXELS, Direction
from pacman.modes.mode import Plan
from pacman.ui.app import Scene
from pacman.ui.picture.actors import Actors
from pacman.ui.picture.board import Board, Layer, Staging
from pacman.ui.picture.effects import Bursts, Scores, Shake
from pacman.ui.picture.glow import Glimmers, Halos, Lamplight, Trails
from pacman.ui.picture.ground import Ground, Lanterns, painter_for
from pacman.ui.picture.hud import Caption, Count, Fact, Lives, Way
from pacman.ui.picture.tags import Tags
from pacman.ui.picture.things import Items, Things, Visitors, Weather
from pacman.ui.picture.thoughts import AimLabels, Aims
from pacman.ui.render.viewport import Viewport, drawn_tiles
from pacman.ui.scenes.presentations.ending import Ending, Finish
from pacman.ui.wording import DOT, maze_title

WORDS = {Phase.READY: "Get ready", Phase.GAME_OVER: "Game over", Phase.WON: "You win!"}
HINT_TICKS = ticks(4)
"""A hint stays for this much play, because the pause before is too short to read it in."""

_CAMERA_ROWS = 30
_FULL_SIZE_ROWS, _LEAST_ACTOR_SCALE = 24, 0.7

Layers = Sequence[type[Layer[Any]]]


def layers(things: Layers = (), signs: Layers = ()) -> Layers:
    """The layers of a maze, from the bottom up. No effect lies over a creature or a warning."""
    return [
        Ground,
        Aims,
        Lanterns,
        Lamplight,
        Glimmers,
        Trails,
        Things,
        Items,
        *things,
        Weather,
        Bursts,
        Scores,
        Halos,
        Visitors,
        *signs,
        Actors,
        Tags,
        AimLabels,
        Shake,
    ]


def facts(board: Board, scores: Sequence[Fact] = (), goals: Sequence[Fact] = ()) -> list[Fact]:
    """What the HUD shows: the score, the lives and the way to the goal. A mode may give its own."""
    game: MazeGame = board.game
    seeds, left = game.world.maze.planted.pellets.seeds, game.world.pellets.seeds
    return [
        *(scores or score_facts(board)),
        lives_fact(board),
        *(goals or [way_fact(board, f"level\N{NO-BREAK SPACE}{game.level}")]),
        *([Count(f"{seeds - left} of {seeds}", icon="seed")] if seeds else []),
    ]


def score_facts(board: Board) -> list[Fact]:
    game, best = board.game, board.options.best_score
    is_beaten = board.options.can_beat_best and game.score > best
    note = "points" if not best else "A new best!" if is_beaten else f"Best {best:,}"
    if game.seats > 1:
        return [*seat_facts(board), Count(f"{game.score:,}", note if best else "together")]
    return [Count(f"{game.score:,}", note)]


def seat_facts(board: Board) -> list[Count]:
    scores = enumerate(board.game.scores)
    return [Count(f"{score:,}", board.art.seat_name(seat), seat=seat) for seat, score in scores]


def lives_fact(board: Board) -> Fact:
    return Lives(None if board.options.endless_lives else board.game.lives)


def way_fact(board: Board, where: str = "") -> Fact:
    (done, of), theme, mode = board.game.progress, board.art.theme, board.game.mode
    icon = f"{mode}.pellet" if f"{mode}.pellet" in theme.clips else "pellet"
    note = DOT.join(filter(None, [f"{of - done:,} to go", where]))
    return Way(done / max(of, 1), note, icon, "medal.finished")


def caption(board: Board, title: str = "", hint: str = "") -> Caption:
    """What is said before and after play. A mode may give its own title, and a hint for play."""
    game: MazeGame = board.game
    if game.phase is Phase.CLEARED:
        tally = f"{clock_face(game.level_ticks)}{DOT}{game.level_score:,} points"
        return Caption("All aglow!", tally)
    if game.phase is Phase.READY and game.level_ticks == 0:
        return Caption(title or maze_title(game.world.maze, board.art.theme), hint or "Get ready")
    return Caption(WORDS.get(game.phase, ""), "" if game.over else hint)


def _fit(tiles: Rect, area: Rect) -> tuple[Viewport, float]:
    """Actors overhang their tiles so as to be seen. In a small maze, with large tiles, less so."""
    viewport = Viewport(tiles, area, max(area.h // _CAMERA_ROWS, TILE_PIXELS))
    scale = max(tiles.h, tiles.w * 0.6) / _FULL_SIZE_ROWS
    return viewport, viewport.tile * min(max(scale, _LEAST_ACTOR_SCALE), 1)


def _paint_landscape(board: Board, surface: Surface, tiles: Rect) -> None:
    painter_for(board).paint_beyond(surface, board.viewport.tiles, tiles, board.viewport.corner)


def music(board: Board) -> str:
    """A visitor's tune, or else the area's."""
    game = board.game
    own = board.art.theme.palette(game.map_name, game.level, board.staging.area(game)).music
    return str(next((visitor.name for visitor in game.world.hazards), own))


def verdict(board: Board) -> str:
    if board.game.phase is Phase.GAME_OVER and (loss := board.game.last_loss):
        return f"Caught by {board.art.theme.name(loss.ghost)}"
    return WORDS[board.game.phase]


def novelties(game: Game) -> list[str]:
    planted = set(map(kind_of, game.world.maze.cells))
    tiles = [kind for kind in TILE_KINDS if kind in planted and kind != "bramble"]
    return tiles + ["dark"] * game.world.dark + [visitor.name for visitor in game.world.hazards]


Errand = Callable[[], Direction | None]
"""An errand steers Pip in the players' place, until it gives None."""


class Interlude(NamedTuple):
    """A game between two ticks, before which a mode may put a page of its own."""

    scene: Scene
    game: Any
    plan: Plan
    send: Callable[[Errand], None]


class Presentation(NamedTuple):
    """A presentation is all that the window knows of one mode."""

    staging: Staging
    music: Callable[[Board], str] = music
    music_follows_moods: bool = True
    """Whether dazzled and sleeping hunters have music of their own."""
    novelties: Callable[[Any], list[str]] = novelties
    """What a player may not know of a game's level. Each new thing gets a card, once."""
    lesson: Callable[[], Plan] | None = None
    """The small game on such a card, if it is not one of the usual lessons."""
    labelled: Callable[[Any], list[str]] = lambda game: []
    """The new things that get a label in the maze, and stop nothing."""
    keepsakes: Callable[[Any], list[str]] = lambda game: []
    """What the players have gathered, for the pause page to explain."""
    subtitle: Callable[[Board], str] = lambda board: ""
    """What the pause page says of the game, if there is more to say than its seed."""
    interlude: Callable[[Interlude], Scene | None] = lambda moment: None
    curtain_ticks: int = 0
    """How long the board stays after the end, before the ending."""
    verdict: Callable[[Board], str] = verdict
    """The heading of the ending."""
    ending: Callable[[Finish], Scene] = Ending
    story: str = "ending.pack"
    """The theme's note that is told after a won game of several levels, if any."""
    last_picture: str = "ending"


MAZE = Presentation(
    Staging(
        layers(),
        facts,
        caption,
        lambda game: drawn_tiles(game.world.maze.planted),
        _fit,
        _paint_landscape,
    )
)
