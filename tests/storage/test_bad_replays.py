"""Whatever a file holds, the reader gives `InvalidFile` or a game that can be played."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacman import InvalidFile
from pacman.modes.factory import MODES
from pacman.storage.replays.file import (
    ENVELOPE,
    MAX_BYTES,
    RULES_VERSION,
    decode_replay,
    load_replay,
)
from tests.storage.examples import content_of, plan_for, recorded, sealed, with_value

CONTENTS = {mode: content_of(recorded(plan_for(mode))) for mode in MODES}
GOOD = sealed(CONTENTS["classic"])


def refusal(data):
    with pytest.raises(InvalidFile) as caught:
        decode_replay(data, "a.replay")
    [problem] = caught.value.problems
    assert problem.file == "a.replay"
    return problem.message


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from paths_in(part, (*path, key))


def play_if_accepted(data):
    with suppress(InvalidFile):
        replay = decode_replay(data, "a.replay")
        replay.final_state["tick"] = min(replay.ticks, 300)
        replay.differences()


def test_the_file_that_these_tests_spoil_is_sound():
    assert decode_replay(GOOD, "a.replay").differences() == []


@pytest.mark.parametrize(
    "data", [b"", b"#P.#", b"[]", b'{"numLives": 3}', b"\x80\x04\x95", b"[" * 100_000]
)
def test_another_kind_of_file_is_called_that(data):
    assert "not a replay" in refusal(data)


def test_a_file_cut_anywhere_is_refused():
    assert all("cut short" in refusal(GOOD[:length]) for length in range(30, len(GOOD)))


def test_an_altered_file_is_refused():
    assert "altered" in refusal(GOOD.replace(b'"seed": 7', b'"seed": 8', 1))
    assert "altered" in refusal(json.dumps(CONTENTS["classic"]).encode())


def test_an_oversized_file_is_refused(tmp_path):
    path = tmp_path / "a.replay"
    path.write_bytes(GOOD + b" " * MAX_BYTES)
    assert "limit of 48 MB" in refusal(path.read_bytes())
    with pytest.raises(InvalidFile, match="limit of 48 MB"):
        load_replay(path)


@pytest.mark.parametrize(
    ("key", "known"), [("version", ENVELOPE.version), ("rules", RULES_VERSION)]
)
def test_a_newer_file_is_called_newer_whatever_else_it_holds(key, known):
    data = json.dumps({"format": "pacman-replay", key: known + 1}).encode()
    assert "newer version" in refusal(data)


@pytest.mark.parametrize(
    ("mode", "place", "value", "said"),
    [
        ("classic", "version", 0, "version"),
        ("classic", "mode", "os.system", "no mode"),
        ("classic", "seed", "7", "seed"),
        ("classic", "level", 0, "level"),
        ("classic", "level", 1_001, "no level 1001"),
        ("classic", "final_state.tick", 10**12, "final_state.tick"),
        ("classic", "final_state.tick", -1, "final_state.tick"),
        ("classic", "final_state", {}, "final_state"),
        ("classic", "inputs", "5:up,2:left", "must rise"),
        ("classic", "tuning.lives", 0, "lives: must be from 1 to 99"),
        ("classic", "tuning.lives", True, "tuning.lives"),
        ("classic", "tuning.levels", [], "levels: must have"),
        ("classic", "tuning.points.ghosts", [], "points.ghosts: must have"),
        ("classic", "tuning.points.pellet", -10, "points.pellet: must be"),
        ("classic", "tuning.levels.0.pacman_speed", 0, "pacman_speed: must be"),
        ("classic", "tuning.levels.0.chase_speed", 10**30, "chase_speed: must be"),
        ("classic", "tuning.levels.0.chase_ticks", -1, "chase_ticks: must be"),
        ("classic", "tuning.levels.0.chase_ticks", float("nan"), "chase_ticks"),
        ("arcade", "tuning.percents", {}, "percents: must have"),
        ("arcade", "tuning.percents.1.ghost", 0, "percents.1.ghost: must be"),
        ("arcade", "tuning.fruits.1.name", "../logo", "fruit"),
        ("tour", "tuning.ghost_speed_percent.first", 10**6, "first: must be"),
        ("tour", "tuning.banana_every_ticks", 0, "banana_every_ticks: must be"),
        ("grid", "tuning.ghost_step_percent", 101, "from 0 to 100"),
        ("grid", "maps", [{"name": "a", "rows": ["P."]}], "takes no map"),
        ("classic", "maps", [], "needs a map"),
        ("tour", "maps", [{"name": "a", "rows": ["P."]}] * 1001, "at most 1000"),
        ("classic", "maps", [{"name": "a", "rows": ["P."]}, 1], "an earlier map"),
        ("classic", "maps", [{"name": "a", "rows": ["P."]}, -1], "an earlier map"),
        ("classic", "maps.0.name", "a" * 256, "longer than 255"),
        ("classic", "maps.0.rows", [], "rows"),
        ("classic", "maps.0.rows", ["P" + "." * 256], "at most 256"),
        ("classic", "maps.0.rows", ["P.", "."], "differ in length"),
        ("classic", "maps.0.rows", ["P?"], "'?' stands for no cell"),
        ("classic", "maps.0.rows", ["#.#"], "no Pip"),
        ("classic", "maps.0.rows", ["P.P"], "2 starts for Pip"),
        ("classic", "maps.0.rows", ["P." + "G" * 65], "65 hunters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_odd_value_is_named_though_the_digest_fits(mode, place, value, said):
    [path] = (path for path in paths_in(CONTENTS[mode]) if ".".join(map(str, path)) == place)
    assert said in refusal(sealed(with_value(CONTENTS[mode], path, value)))


@given(st.integers(0, len(GOOD) - 1), st.binary(max_size=3))
def test_a_changed_byte_is_refused_unless_the_meaning_stays(index, replacement):
    data = GOOD[:index] + replacement + GOOD[index + 1 :]
    with suppress(InvalidFile):
        assert content_of(decode_replay(data, "a.replay")) == CONTENTS["classic"]


FIGURES = st.sampled_from([-1, 0, 1, 2, 60, 100, 300, 48_000, 10**6, 6 * 10**7, 2**64])
TEXTS = st.sampled_from(["", "P", "GoP.-*", "1:up", "grid", "won", "\0", "\ud800"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | FIGURES | st.floats() | TEXTS,
    lambda parts: (
        st.lists(parts, max_size=3) | st.dictionaries(st.sampled_from(["1", "name"]), parts)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_value_anywhere_is_refused_or_played(mode, data):
    path = data.draw(st.sampled_from(list(paths_in(CONTENTS[mode]))))
    play_if_accepted(sealed(with_value(CONTENTS[mode], path, data.draw(FIGURES | ANY_JSON))))
