"""The log of a character in play, alone and at a table."""

import time

import pytest

from rules import Refusal
from rules.engine.result import FollowUp, Outcome
from rules.engine.sheet.roll_kinds import INITIATIVE
from saves.editing.open_file import OpenFile
from saves.library import Library, Stored
from saves.table.logs import Log, LogLine, log_of
from saves.table.seats import GMS_SEAT, GmTableFolder, Seat, Turns, is_in_play, log_for_player
from tests.support.samples import pip
from tui.screens.play.play_log import PlayLog


@pytest.fixture
def log_for(folder):
    logs = []

    def open_log(stored):
        logs.append(PlayLog(OpenFile(Library(folder), stored, pytest.fail), "ann"))
        return logs[-1]

    yield open_log
    for each in logs:
        each.leave()


@pytest.fixture
def stored(pip_file):
    return Library(pip_file.parent).open(pip_file)


def seated(table, path):
    seat = table.seat(path)
    table.show_turns(Turns((seat.id,)))
    return seat


@pytest.fixture
def seat(table, pip_file):
    return seated(table, pip_file)


def texts(lines):
    return [line.text for line in lines]


def test_without_a_file_the_log_is_kept_in_memory(log_for):
    log = log_for(Stored(pip()))
    assert (log.last_line, log.whole(), log.folders, log.catch_up()) == (None, [], [], [])
    for text in ("one", "two", "three"):
        log.add(text)
    assert texts(log.lines) == texts(log.whole()) == ["one", "two", "three"] and log.last_line.text == "three"


def test_each_line_is_kept_once_beside_the_file(log_for, stored):
    log = log_for(stored)
    assert log.folders == [log_of(stored.path).parent] and log.folders[0].is_dir()
    log.add("one")
    log.add("two", Outcome("Strength", 2, "2"))
    assert texts(log.lines) == ["one", "two"] and log.catch_up() == []
    assert texts(log.lines) == texts(log_for(stored).lines) == ["one", "two"]
    assert not log.is_my_turn and not log.is_led_by_the_gm


def test_a_log_that_cannot_be_written_goes_on_in_memory(log_for, stored):
    log_of(stored.path).mkdir(parents=True)
    log = log_for(stored)
    log.add("one")
    assert texts(log.lines) == texts(log.whole()) == ["one"]


def test_the_log_follows_a_save_in_another_place(stored, folder):
    file = OpenFile(Library(folder), stored, pytest.fail)
    log = PlayLog(file, "")
    log.add("before")
    file.save_as(folder / "other.toml")
    log.add("after")
    assert [texts(Log(log_of(folder / name)).news()) for name in ("pip.toml", "other.toml")] == [["before"], ["after"]]


def test_the_whole_log_goes_further_back_than_the_screen(log_for, stored, table, seat):
    for number in range(200):
        for each in (Log(log_of(stored.path)), table.log):
            each.add(LogLine(number, "x" * 500))
    log = log_for(stored)
    assert len(log.lines) < 400 == len(log.whole())


def test_what_the_gm_logs_for_this_player_is_handed_on_once(log_for, stored):
    log_for_player(stored.path, "Last week")
    log = log_for(stored)
    log_for_player(stored.path, "Hit", FollowUp("knockdown", 6))
    log.add("mine")
    assert [(line.text, line.calls_for, line.difficulty) for line in log.catch_up()] == [("Hit", "knockdown", 6)]
    assert log.catch_up() == [] and texts(log.lines) == ["Last week", "Hit", "mine"]


def test_a_roll_goes_to_the_table_and_all_else_to_the_gm_alone(log_for, stored, table, seat):
    log = log_for(stored)
    log.add("Initiative: 7. 1 Strain.", Outcome("Initiative", 7, "Initiative: 7.", INITIATIVE))
    log.add("Strength: 4.", Outcome("Strength", 4, "Strength: 4."))
    log.add("Hit for 3.")
    assert [(line.text, line.who, line.by, line.seat, line.initiative) for line in table.log.news()] == [
        ("Initiative: 7.", "Pip", "ann", seat.id, 7),
        ("Strength: 4.", "Pip", "ann", seat.id, None),
    ]
    assert [(line.text, line.who, line.by) for line in table.secret_log.news()] == [("Hit for 3.", "Pip", "ann")]
    log.catch_up()
    assert texts(log.lines) == texts(log.whole()) == ["Initiative: 7. 1 Strain.", "Strength: 4.", "Hit for 3."]


def test_a_character_without_a_name_signs_as_unnamed(log_for, stored, table, seat):
    log_for(stored._replace(document=pip(name=""))).add("Hit for 3.")
    assert [line.who for line in table.secret_log.news()] == ["Unnamed"]


def test_ones_own_lines_and_the_tables_are_read_in_the_order_of_time(log_for, stored, table, seat):
    own = Log(log_of(stored.path))
    for each, at in ((own, 1), (table.log, 2), (own, 3)):
        each.add(LogLine(at, str(at)))
    log = log_for(stored)
    table.log.add(LogLine(4, "4", "Bo", "bo", "another"))
    assert log.catch_up() == [] and texts(log.lines) == texts(log.whole()) == ["1", "2", "3", "4"]


def test_a_seat_counts_only_while_the_table_lists_it(log_for, stored, table, seat):
    log = log_for(stored)
    assert log.seat.id == seat.id and is_in_play(stored.path)
    assert log.folders == [log_of(stored.path).parent, table.path]
    table.show_turns(Turns(("another",), 2))
    log.catch_up()
    assert (log.seat, log.turns) == (None, Turns()) and not is_in_play(stored.path) and table.path in log.folders
    table.show_turns(Turns((seat.id,), 2))
    log.catch_up()
    assert log.turns.round == 2 and is_in_play(stored.path)
    log.leave()
    assert not is_in_play(stored.path)


def test_a_character_that_is_brought_to_another_table_leaves_the_first(log_for, stored, table, seat, folder):
    log, other = log_for(stored), GmTableFolder(folder / ".tables/two")
    new_seat = seated(other, stored.path)
    log.catch_up()
    assert (table.present(), other.present()) == (set(), {new_seat.id})


def test_it_is_my_turn_when_the_table_names_my_seat(log_for, stored, table, seat):
    log = log_for(stored)
    for whose, is_mine in ((seat.id, True), ("another", False), ("", False)):
        table.show_turns(Turns((seat.id,), 1, whose=whose))
        log.catch_up()
        assert log.is_my_turn == is_mine


def test_the_gm_leads_only_a_fight_that_has_begun_and_only_while_there(log_for, stored, table, seat):
    log = log_for(stored)
    with Seat(table, GMS_SEAT).taken():
        assert not log.is_led_by_the_gm
        table.show_turns(Turns((seat.id,), 1))
        log.catch_up()
        assert log.is_led_by_the_gm
    assert not log.is_led_by_the_gm


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def rolls_taken(log):
    for count in range(100):
        try:
            log.count_a_roll()
        except Refusal as refusal:
            assert "5 rolls a second" in str(refusal)
            return count
    return 100


def test_a_table_takes_thirty_rolls_at_once_and_then_five_a_second(log_for, stored, seat, clock):
    log, taken = log_for(stored), []
    for seconds in (0, 1, 0.125, 0.125, 60):
        clock[0] += seconds
        taken.append(rolls_taken(log))
    assert taken == [30, 5, 0, 1, 30]


def test_alone_one_rolls_without_limit_and_runs_up_no_debt(log_for, stored, table, clock):
    log = log_for(stored)
    assert rolls_taken(log) == 100
    seated(table, stored.path)
    log.catch_up()
    clock[0] += 1
    assert rolls_taken(log) == 5
