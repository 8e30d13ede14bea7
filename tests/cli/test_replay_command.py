from pathlib import Path

import pytest

from tests.storage.examples import content_of, plan_for, recorded, sealed, with_value


def test_a_replay_needs_none_of_the_files_that_it_was_played_with(command):
    Path("mine.txt").write_text("#######\n#b#.P.#\n#######\n")
    command("simulate", "mine.txt", "--ticks=140", "--record=a.replay")
    Path("mine.txt").unlink()
    summary = "a.replay: ok, classic on mine, score 10, level 1, playing after 140 ticks\n"
    assert command("replay", "a.replay", "--verify") == (0, summary, "")


def test_a_false_result_fails_the_check(command):
    content = with_value(content_of(recorded(plan_for())), ("final_state", "score"), 99_990)
    Path("a.replay").write_bytes(sealed(content))
    error = "a.replay: playing it gives another result: it differs in score\n"
    assert command("replay", "a.replay", "--verify") == (1, "", error)


@pytest.mark.parametrize("options", [["--verify"], []])
def test_a_cut_or_missing_file_has_status_1(command, options):
    Path("cut").write_bytes(sealed(content_of(recorded(plan_for())))[:-100])
    assert command("replay", "cut", *options) == (
        1,
        "",
        "cut: this replay is cut short or damaged\n",
    )
    assert command("replay", "absent", *options).status == 1
