"""The process pool, with workers that die."""

import multiprocessing
import os
from pathlib import Path

import pytest

from pacman.workshop.pool import Pool, WorkerLost

# A worker cannot import a test module, so its work is `eval` and its tasks are expressions.
DIE = "__import__('os')._exit(9)"
DIE_ONCE = f"'again' if __import__('os').path.exists('died') else (open('died', 'w'), {DIE})"


def test_the_task_of_a_worker_that_dies_is_done_by_another():
    with Pool(eval, 2) as pool:
        assert sorted(pool.results(["'a'", DIE_ONCE, "'b'", "'c'"])) == ["a", "again", "b", "c"]
    assert Path("died").exists()
    assert multiprocessing.active_children() == []


def test_a_task_that_kills_every_worker_is_given_up():
    with Pool(os._exit, 1) as pool, pytest.raises(WorkerLost) as loss:
        list(pool.results([9]))
    assert loss.value.task == 9


def test_what_a_task_raises_is_raised_to_the_caller():
    with Pool(eval, 1) as pool, pytest.raises(ZeroDivisionError):
        list(pool.results(["1 / 0"]))


def test_a_system_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("pacman.workshop.pool._MOST_WORKERS", 1)
    with Pool(eval, 3) as pool:
        assert len(set(pool.results(["__import__('os').getpid()"] * 3))) == 1
