from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacman.content.maps.legends import LEGENDS, parse_legend
from pacman.content.maps.loading import inspect_map, parse_map
from pacman.content.maps.writing import format_map
from pacman.model.cell import Cell
from tests.content.examples import ASCII_MAP, DIGITS_MAP


@st.composite
def grids(draw, legend):
    """Any cells round one Pip, often with margins and whole rows of floor."""
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    cells = st.just(Cell.FLOOR) | st.sampled_from(sorted(set(legend.characters) - {Cell.PACMAN}))
    row = st.lists(cells, min_size=width, max_size=width) | st.just([Cell.FLOOR] * width)
    rows = [list(draw(row)) for _ in range(height)]
    rows[draw(st.integers(0, height - 1))][draw(st.integers(0, width - 1))] = Cell.PACMAN
    return tuple(map(tuple, rows))


@pytest.mark.parametrize("separator", ["", ",", ";", "\t"])
@pytest.mark.parametrize(
    "option", ["digits", "ascii", "ascii,W=wall,_=floor", "digits,8=power", "garden"]
)
def test_written_map_reads_back_as_the_same_rows(save, option, separator):
    [legend] = parse_legend(option)
    # The name of a legend must be detected, but for the one that is never guessed.
    own_characters = option if option == "garden" else option.partition(",")[2]

    @settings(max_examples=60, derandomize=True, deadline=None)
    @given(grids(legend))
    def reads_back(rows):
        path = save(format_map(rows, legend, separator))
        assert inspect_map(path, legend=own_characters).layout.rows == rows

    reads_back()


def test_each_legend_is_written_in_its_usual_characters():
    assert format_map(parse_map(ASCII_MAP).rows, LEGENDS["digits"]) == DIGITS_MAP
    assert format_map(parse_map(DIGITS_MAP).rows, LEGENDS["ascii"]) == ASCII_MAP


def test_wall_digits_follow_the_outline_of_thick_walls():
    text = dedent("""\
        0000000000
        0611111150
        0411561130
        0000220p00
        0650220000
        0430430000
        """)
    assert format_map(parse_map(text).rows, LEGENDS["digits"]) == text


def test_own_characters_are_written(save):
    reading, _ = inspect_map(save("WPCGW\n"), legend="W=wall,C=pellet")
    layout, legend = reading.layout, reading.legend
    rows = layout.rows
    assert format_map(rows, legend) == "WPCGW\n"


def test_cell_with_no_character_left_is_refused():
    [legend] = parse_legend("digits,s=floor")
    with pytest.raises(ValueError, match="Sedge"):
        format_map(((Cell.PACMAN, Cell.of_ghost("pinky")),), legend)


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.TSV", "\t"), ("a.txt", "")])
def test_an_output_is_separated_as_its_name_says(save, command, scratch_folder, name, separator):
    command("convert", str(save(DIGITS_MAP)), "-o", name)
    assert (scratch_folder / name).read_text().startswith(separator.join("#" * 7) + "\n")
    command("generate", "--size=15x15", "--seed=1", "-o", name)
    assert (scratch_folder / name).read_text().startswith(separator.join("#" * 15) + "\n")


def test_convert_keeps_a_maps_title_and_licence(save, command, tmp_path):
    save("The lane, by Alice\n#######\n#P...b#\n#######\nLicence: CC0\n")
    assert command("convert", "maze.txt", "-o", "digits.txt").status == 0
    title, _, row, _, licence = (tmp_path / "digits.txt").read_text().splitlines()
    assert (title, row, licence) == ("The lane, by Alice", "2p777b2", "Licence: CC0")
