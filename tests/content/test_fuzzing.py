"""Any bytes give a result or `InvalidFile`, and nothing else."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacman.content.config.loading import load_config
from pacman.content.maps.loading import load_map
from pacman.model.problem import InvalidFile
from tests.content.examples import ASCII_MAP, DIGITS_MAP, config, level

MAP_TEXT = st.text("#.PpGb*07162x \t,;\"'\r\n\n\n\x1b\xa0", max_size=40)
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("a/\\=,\0\ud800", max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("a\ud800"), inner),
    max_leaves=3,
)


@st.composite
def damaged(draw, text):
    start = draw(st.integers(0, len(text)))
    return (text[:start] + draw(MAP_TEXT) + text[start + draw(st.integers(0, 4)) :]).encode()


def changes(*keys):
    return st.dictionaries(st.sampled_from(keys), JSON_VALUES, max_size=2)


MAPS = st.binary() | MAP_TEXT.map(str.encode) | damaged(ASCII_MAP) | damaged(DIGITS_MAP)
CONFIGS = st.one_of(
    st.binary(),
    damaged(json.dumps(config())),
    st.builds(
        lambda outer, inner: json.dumps(config(levels=[level() | inner]) | outer).encode(),
        changes(*config(), "legend", "points", "version", "$schema"),
        changes(*level()),
    ),
)


@pytest.mark.parametrize(
    ("read", "contents"),
    [(load_map, MAPS), (lambda path: load_config(path).maze(1), CONFIGS)],
    ids=["map", "config"],
)
def test_any_bytes_give_a_result_or_invalid_file(save, read, contents):
    @settings(max_examples=250, derandomize=True, deadline=None)
    @given(contents)
    def survives(content):
        with suppress(InvalidFile):
            read(save(content, "input"))

    survives()
