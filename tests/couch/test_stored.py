"""What two players store: replays, saved games, scores and medals."""

from pathlib import Path

import pytest

from pacman import InvalidFile
from pacman.content.maps.catalogue import MapCatalogue
from pacman.modes.mode import Party
from pacman.play.campaign import Campaign
from pacman.play.result import Result
from pacman.play.session import Session, SessionOptions
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore, Record, open_levels
from pacman.storage.replays.file import decode_replay, encode_replay, load_replay
from pacman.storage.saved_games import SavedGames, Slot
from pacman.storage.scores import ScoreStore, table_for
from pacman.storage.user_data import UserData
from tests.storage.examples import content_of, plan_for, recorded, sealed
from tests.support import LEFT, RIGHT

EXAMPLES = Path(__file__).parent / "examples"
PARTIES = [Party.TOGETHER, Party.VERSUS]


@pytest.mark.parametrize("party", PARTIES)
def test_a_replay_holds_both_seats(party):
    replay = decode_replay(encode_replay(recorded(plan_for(party=party))), "two.replay")
    assert (replay.plan.party, replay.differences()) == (party, [])
    assert replay._replace(inputs=replay.inputs[::-1]).differences()


def test_a_replay_of_two_has_two_more_keys():
    alone, together = (content_of(recorded(plan_for(party=it))) for it in list(Party)[:2])
    assert together.keys() - alone.keys() == {"party", "inputs2"}


@pytest.mark.parametrize(
    ("mode", "change", "message"),
    [
        ("classic", {"party": "together"}, "inputs2: there must be inputs for each seat"),
        ("classic", {"inputs2": ""}, "inputs2: there must be inputs for each seat"),
        ("classic", {"party": "together", "inputs2": "0:sideways"}, "inputs2: .*not a tick"),
        ("classic", {"party": "crowd"}, "party: "),
        ("grid", {"party": "versus", "inputs2": ""}, "party: grid mode has no versus"),
    ],
)
def test_seats_that_do_not_fit_are_refused(mode, change, message):
    with pytest.raises(InvalidFile, match=message):
        decode_replay(sealed(content_of(recorded(plan_for(mode))) | change), "bad.replay")


@pytest.mark.parametrize("party", PARTIES)
def test_the_stored_replays_verify(party):
    replay = load_replay(EXAMPLES / f"{party}.replay")
    assert (replay.plan.party, replay.differences()) == (party, [])


def test_the_stored_saved_game_goes_on_with_the_computer_in_its_seat(tmp_path):
    home = Home(tmp_path)
    home.saved_games.mkdir()
    (home.saved_games / "1-0.save").write_bytes((EXAMPLES / "with-computer.save").read_bytes())
    [saved] = SavedGames(home).all()
    session = Session.taken_up(saved)
    assert (session.options.computer_seat, session.options.people) == (0, [1])
    assert saved.replay().differences() == []


def test_each_party_has_its_own_table():
    tables = [table_for(plan_for(party=party)) for party in Party]
    assert [table.mode for table in tables] == ["classic", "classic together", "classic versus"]


@pytest.mark.parametrize(("computer_seat", "is_kept"), [(None, True), (0, False), (1, False)])
def test_a_score_is_kept_unless_the_computer_helped(tmp_path, computer_seat, is_kept):
    home, plan = Home(tmp_path), plan_for(party=Party.TOGETHER)
    session, scores = Session(SessionOptions(plan, computer_seat=computer_seat)), ScoreStore(home)
    for _ in range(30):
        session.step(LEFT, RIGHT)
    user = UserData(home, MapCatalogue())
    Result(session, user, Slot(user.saved_games, session.id), "A & B", "A game")
    kept = [it.score for it in scores.top(table_for(plan))]
    assert kept == [sum(session.game.scores)] * is_kept


def test_medals_won_together_count_and_leave_a_players_own_best_run(tmp_path):
    progress, alone, together = (
        ProgressStore(Home(tmp_path)),
        Campaign(),
        Campaign(party=Party.TOGETHER),
    )
    progress.add(together.keys[0], Record(frozenset({"finished", "par"}), 600, 50), b"both")
    assert open_levels(alone.records(progress), alone.medals_needed)[:4] == [
        True,
        True,
        True,
        False,
    ]
    assert alone.best_replay(progress, 1) == b"both"
    progress.add(alone.keys[0], Record(frozenset({"finished", "unharmed"}), 900, 10), b"one")
    medals = frozenset({"finished", "unharmed", "par"})
    assert alone.records(progress)[0] == Record(medals, 900, 10)
    assert together.records(progress)[0] == Record(medals, 600, 50)
    assert [it.best_replay(progress, 1) for it in (alone, together)] == [b"one", b"both"]
