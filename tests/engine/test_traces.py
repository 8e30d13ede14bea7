"""The rules and the autopilot play as those of the first release did, tick for tick."""

import json
from pathlib import Path

import pytest

from tests.engine.traces import digests

RELEASED = json.loads(Path(__file__).with_name("traces.json").read_text())


@pytest.mark.parametrize("mode", RELEASED)
def test_every_state_and_event_is_as_released(mode):
    assert digests(mode) == RELEASED[mode]
