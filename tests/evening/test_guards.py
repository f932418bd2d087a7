"""Nobody gets what is not theirs, whether by a way round or by a trick of the clock."""

import pytest

from pubdice.core.errors import SetupError
from pubdice.evening.limits import HOST_GRACE
from pubdice.evening.refusals import ForbiddenError
from pubdice.evening.requests import hosting, keys, moves, seating
from tests.evening.evenings import HOST, Evening, run

ANN = 1
TIMED = {"game": "race", "rules": {"difficulty": "hard"}}
HOUR = 3_600_000


def test_at_a_closed_table_only_the_host_seats_a_watcher_and_only_a_player_takes_over():
    evening = Evening("pig")
    watcher = evening.join("Cy", watching=True)
    evening.ask(HOST, hosting.configure, closed=True)
    with pytest.raises(ForbiddenError, match="only the host can seat"):
        evening.ask(watcher, seating.edit, watcher, watching=False)
    evening.ask(HOST, seating.edit, watcher, watching=False)
    evening.wait(HOST_GRACE)
    with pytest.raises(ForbiddenError, match="somebody who has played"):
        evening.ask(watcher, keys.change_host)
    evening.ask(ANN, keys.change_host)
    assert evening.state["host"]["id"] == ANN


def test_before_anybody_has_played_anybody_seated_can_take_over():
    evening = Evening()
    evening.ask(HOST, hosting.configure, closed=True)
    evening.wait(HOST_GRACE)
    evening.ask(ANN, keys.change_host)
    assert evening.state["host"]["id"] == ANN


def test_a_players_old_name_does_not_make_a_newcomer_somebody_who_has_played():
    evening = Evening("race", ["Ann", "Bob"])
    evening.enter("Bob: resign")
    evening.ask(HOST, seating.remove, 2)
    stranger = evening.join("Bob")
    evening.ask(HOST, hosting.configure, closed=True)
    evening.wait(HOST_GRACE)
    with pytest.raises(ForbiddenError, match="somebody who has played"):
        evening.ask(stranger, keys.change_host)


def test_a_watcher_cannot_wake_a_paused_game():
    evening = Evening(**TIMED)
    watcher = evening.join("Cy", watching=True)
    while not evening.play.paused:
        evening.wait(15_000)
        assert evening.wake()
    with pytest.raises(ForbiddenError, match="wake a paused game"):
        evening.ask(watcher, moves.ready)
    run(evening.evening.greet(evening.keys[watcher]))
    assert evening.play.paused


@pytest.mark.parametrize("jump", [17_000, HOUR, -HOUR])
def test_after_a_sleep_or_a_change_of_the_time_the_mover_has_a_whole_turn(jump):
    evening = Evening(**TIMED)
    evening.wait(10_000)
    evening.wall += jump
    assert not evening.wake()
    state = evening.evening.state()
    assert state["play"]["clock"]["deadline"] == state["now"] + 15_000
    assert not state["host"]["replaceable"]
    evening.wait(15_000)
    assert evening.wake() and evening.moves == ["Ann: timeout"]


def test_bots_go_on_and_an_absent_host_can_be_replaced_when_the_time_is_set_back():
    evening = Evening("pig", bots={"Ann": "regular"})
    evening.wall -= HOUR
    evening.wake()
    evening.wait(1_000)
    assert evening.wake()
    evening.wait(HOST_GRACE)
    assert evening.evening.state()["host"]["replaceable"]


def test_sitting_down_twice_with_ones_own_key_seats_one_person():
    evening = Evening()
    assert evening.join("Cy", key="k" * 32) == evening.join("Cy", key="k" * 32) == 3
    with pytest.raises(SetupError, match="32 or more"):
        evening.join("Di", key="short")


@pytest.mark.parametrize("person", [HOST, ANN])
def test_anybody_can_move_their_own_seat_and_is_never_locked_out(person):
    evening = Evening("pig")
    table, old = evening.evening, evening.keys[person]
    unused, new = (evening.ask(person, keys.move_own_seat)["key"] for _ in range(2))
    assert table.check(old) == person
    run(table.greet(new, "tablet"))
    assert evening.notice.endswith("moved to another browser.") and table.check(new) == person
    for ended in (old, unused):
        with pytest.raises(ForbiddenError):
            table.check(ended)


def test_the_table_is_told_once_when_a_seat_is_opened_on_a_second_device():
    evening = Evening("pig")
    for device in ("phone", "phone", "tablet", "phone", "tablet"):
        run(evening.evening.greet(evening.keys[ANN], device))
    told = [notice["text"] for notice in evening.state["notices"]]
    assert told == ["Ann's seat was opened on another device."]
