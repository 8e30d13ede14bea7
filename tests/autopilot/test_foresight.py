"""The bitboards, the ghosts' courses and the safe ways, each against something plainer."""

import pytest

from pacman import Tile, parse_map
from pacman.autopilot.bitboard import Bitboard, corner_of_window
from pacman.autopilot.danger import every_course, forecast, likely_course, sight_ghosts
from pacman.autopilot.ways import SafeWays
from pacman.content.maps.generator.generate import generate_text
from pacman.model.cell import Mover
from pacman.model.graph import distances
from tests.support import BUNDLED_MAPS, SECOND, bundled, classic, play, start, trail


def view_of(maze, around=None):
    return Bitboard(
        maze,
        corner_of_window(maze, around or maze.pacman_start),
        maze.pellets,
        maze.slow_tiles[Mover.PLAYER],
    )


@pytest.mark.parametrize("name", BUNDLED_MAPS)
def test_a_step_on_the_bitboard_is_a_step_in_the_maze(name):
    maze = bundled(name)
    view = view_of(maze)
    for tile, exits in maze.exits.items():
        assert view.after(view.only(tile)) == view.all_of(exits.values())


def test_a_window_on_a_large_maze_is_exact_as_far_as_its_range():
    maze = parse_map(generate_text(70, 61, 1))
    for centre in list(maze.reachable)[::200]:
        view = view_of(maze, centre)
        reached = view.only(centre)
        for _ in range(view.range):
            reached |= view.after(reached)
        near = [tile for tile, far in distances(maze.exits, [centre]).items() if far <= view.range]
        assert reached == view.all_of(near)
        assert reached.bit_count() == len(near)


def test_the_view_follows_pellets_that_are_eaten_and_that_come_back():
    maze = parse_map("#P..o#")
    view = view_of(maze)
    view.update(maze.pellets.with_cell(Tile(2, 0), None), ())
    assert view.pellets == view.all_of([Tile(3, 0), Tile(4, 0)])
    view.update(maze.pellets, ())
    assert view.pellets == view.all_of(maze.pellets.tiles())


@pytest.mark.parametrize("seed", range(5))
def test_ghosts_that_turn_at_random_are_always_where_the_forecast_allows(seed):
    game = start("tour", bundled("temple"), seed=seed)
    play(game, 3 * SECOND + 10)
    view, times = view_of(game.world.maze), range(10, 90, 10)
    for danger in forecast(view, sight_ghosts(game.world), times, every_course):
        play(game, times.step)
        assert all(view.only(ghost.tile) & danger for ghost in game.world.ghosts)
        assert danger.bit_count() < view.floor.bit_count() / 2


def test_a_scattering_ghost_takes_its_likely_course():
    game = classic(bundled("new-map"))
    play(game, 1)
    view = view_of(game.world.maze)
    course = likely_course(view, sight_ghosts(game.world)[0])
    for tile in trail(game, game.world.ghosts[0], 20):
        assert next(course) == view.only(tile)


class TestInACorridor:
    view = view_of(parse_map("#########\n#   P   #\n#########"))

    def columns(self, *xs):
        return self.view.all_of(Tile(x, 1) for x in xs)

    def ways(self, *danger, refuges=()):
        layers = [self.columns(*xs) for xs in danger]
        return SafeWays(self.view, self.columns(4), layers, self.columns(*refuges))

    def test_a_goal_is_passed_over_if_there_is_no_way_on_from_it(self):
        goals = self.columns(3, 7)
        assert self.ways([], []).first_steps_to(goals, within=5) == self.columns(3)
        assert self.ways([], [2, 4]).first_steps_to(goals, within=5) == self.columns(5)

    def test_a_goal_that_is_too_far_is_not_found(self):
        assert not self.ways([]).first_steps_to(self.columns(7), within=2)

    def test_with_no_way_out_the_longest_is_taken(self):
        ways = self.ways([], [4, 6], range(9))
        assert (ways.cut_off, ways.first_steps) == (True, self.columns(3))

    def test_a_refuge_beats_a_longer_way_with_no_way_out(self):
        assert self.ways([], [4, 6], range(9), refuges=[5]).first_steps == self.columns(5)
