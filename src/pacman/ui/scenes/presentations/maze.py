"""How a game in a maze is shown. Each other presentation is this one, with some parts replaced."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import Rect, Surface

from pacman.engine.game import Game, MazeGame, Phase
from pacman.model.garden import TILE_KINDS, kind_of
from pacman.model.geometry import TILE_PIXELS
from pacman.modes.mode import Plan
from pacman.ui.app import Scene
from pacman.ui.picture.actors import Actors, Halos, firefly_in_a_maze, fright_left, hunter_in_a_maze
from pacman.ui.picture.banners import BANNERS, Banners
from pacman.ui.picture.board import Board, Layer, Staging
from pacman.ui.picture.effects import Bursts, Scores, Shake, Trails
from pacman.ui.picture.ground import Ground, Lanterns, painter_for
from pacman.ui.picture.hud import Fact, meter
from pacman.ui.picture.tags import Tags
from pacman.ui.picture.things import Items, Things, Visitors, Weather
from pacman.ui.picture.thoughts import AimLabels, Aims
from pacman.ui.render.viewport import Viewport, drawn_tiles
from pacman.ui.scenes.presentations.ending import Ending, Finish
from pacman.ui.wording import maze_title

_CAMERA_ROWS = 30
_FULL_SIZE_ROWS, _LEAST_ACTOR_SCALE = 24, 0.7

Layers = Sequence[type[Layer[Any]]]


def layers(things: Layers = (), signs: Layers = (), words: Layers = (Banners,)) -> Layers:
    """The layers of a maze, from the bottom up. A mode may add its own in three places."""
    return [
        Ground,
        Aims,
        Lanterns,
        Trails,
        Things,
        Items,
        *things,
        Weather,
        Visitors,
        *signs,
        Halos,
        Actors,
        Bursts,
        Tags,
        *words,
        Scores,
        AimLabels,
        Shake,
    ]


def facts(
    board: Board, scores: Sequence[Fact] = (), meters: Sequence[Fact] = (), title: str = ""
) -> list[Fact]:
    """What the HUD says. A mode may give its own scores, meters and title."""
    game: MazeGame = board.game
    theme, maze, (done, of) = board.art.theme, game.world.maze.planted, game.progress
    dew = meter(f"{theme.title('pellet', game.mode)}s", f"{of - done:,}", (of - done) / max(of, 1))
    seeds = maze.pellets.seeds
    return [
        *(scores or score_facts(board)),
        Fact(title or maze_title(maze, theme), f"Level {game.level}"),
        lives_fact(board),
        *(meters or [dew]),
        blaze_meter(game),
        *([Fact("Seeds", f"{seeds - game.world.pellets.seeds} of {seeds}")] if seeds else []),
    ]


def score_facts(board: Board) -> list[Fact]:
    game, best = board.game, board.options.best_score
    shown = max(game.score, best) if board.options.can_beat_best else best
    if game.seats > 1:
        label = f"Both (best {shown:,})" if best else "Both"
        return [*seat_facts(board), Fact(label, f"{game.score:,}")]
    return [Fact("Score", f"{game.score:,}"), Fact("Best", f"{shown:,}")]


def seat_facts(board: Board) -> list[Fact]:
    scores = enumerate(board.game.scores)
    return [Fact(board.art.seat_name(seat), f"{score:,}", seat=seat) for seat, score in scores]


def lives_fact(board: Board) -> Fact:
    count = "\N{INFINITY}" if board.options.endless_lives else str(board.game.lives)
    return Fact("Lives", count, "life")


def blaze_meter(game: MazeGame) -> Fact:
    """The meter's value is what the next catch is worth."""
    left = fright_left(game)
    return meter("Blaze", f"+{game.world.scoreboard.next_ghost_points:,}" if left else "-", left)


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
    return BANNERS[board.game.phase]


def novelties(game: Game) -> list[str]:
    planted = set(map(kind_of, game.world.maze.cells))
    tiles = [kind for kind in TILE_KINDS if kind in planted and kind != "bramble"]
    return tiles + ["dark"] * game.world.dark + [visitor.name for visitor in game.world.hazards]


class Presentation(NamedTuple):
    """A presentation is all that the window knows of one mode."""

    staging: Staging
    music: Callable[[Board], str] = music
    music_follows_moods: bool = True
    """Whether dazzled and sleeping hunters have music of their own."""
    novelties: Callable[[Any], list[str]] = novelties
    """The tiles and goals of a game's level that a player may not know."""
    subtitle: Callable[[Board], str] = lambda board: ""
    """What the pause page says of the game, if there is more to say than its seed."""
    interlude: Callable[[Scene, Any, Plan], Scene | None] = lambda scene, game, plan: None
    """Any page that comes before the stage which has just begun."""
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
        lambda game: drawn_tiles(game.world.maze.planted),
        _fit,
        _paint_landscape,
        firefly_in_a_maze,
        hunter_in_a_maze,
    )
)
