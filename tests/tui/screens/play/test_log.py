"""The log and the seat of a character in play, alone and at the GM's table."""

import time
from random import Random

import pytest

from rules import Refusal
from rules.engine.actions.rounds import PassRound
from rules.engine.character.ledger import Stamp
from rules.engine.rolling import Attempt
from rules.fight import GM, view
from rules.fight.resolving import Do, RollAny, Use
from rules.fight.running import Award
from rules.fight.state.reports import SeenRoll
from rules.fight.turns import RollInitiative
from saves.editing.open_file import OpenFile
from saves.library import Library, Stored
from saves.library.writing import encode
from saves.table.folder import GMS_SEAT, Seat, is_in_play
from saves.table.gm.seating import Seating
from saves.table.logs import Note, log_for_player, log_of
from saves.table.playing import Playing
from tests.support.player import on_file
from tests.support.samples import pip
from tests.support.stage import box


@pytest.fixture
def playing_of(folder):
    started = []

    def start(stored):
        started.append(Playing(OpenFile(Library(folder), stored, pytest.fail), "ann", pytest.fail))
        return started[-1]

    yield start
    for each in started:
        each.leave()


@pytest.fixture
def stored(pip_file):
    return Library(pip_file.parent).open(pip_file)


@pytest.fixture
def other(folder):
    (folder / "bo.toml").write_bytes(encode(pip(name="Bo")))
    return Library(folder).open(folder / "bo.toml")


def gm_table_for(*party):
    return Seating(Library(party[0].path.parent), party).table


@pytest.fixture
def gm_table(stored):
    """Pip's seat, without the GM's screen."""
    return gm_table_for(stored)


def texts(lines):
    return [line.text for line in lines]


def logged(playing):
    """The oldest line first. The panel and the reader have to agree."""
    assert texts(playing.newest_lines()) == texts(playing.whole_log())
    return texts(playing.whole_log())[::-1]


def test_without_a_file_the_log_is_kept_in_memory(playing_of):
    playing = playing_of(Stored(pip()))
    assert (logged(playing), playing.folders) == ([], [])
    for text in ("one", "two", "three"):
        playing.note(text)
    assert logged(playing) == ["one", "two", "three"]


def test_each_line_is_kept_once_beside_the_file(playing_of, stored):
    playing = playing_of(stored)
    assert playing.folders == [log_of(stored.path).path.parent] and playing.folders[0].is_dir()
    playing.note("one")
    playing.note("two")
    playing.catch_up()
    assert logged(playing) == logged(playing_of(stored)) == ["one", "two"]
    assert not playing.is_at_a_table


def test_a_log_that_cannot_be_written_goes_on_in_memory(playing_of, stored):
    log_of(stored.path).path.mkdir(parents=True)
    playing = playing_of(stored)
    playing.note("one")
    assert logged(playing) == ["one"]


def test_the_log_follows_a_save_in_another_place(play, pip_file, folder):
    player = play(on_file(pip_file, "play")).will_roll(1, 2).press("space")
    player.command("Save in another place").press("ctrl+u").paste(str(folder / "other.toml")).press("enter", "space")
    logs = [texts(log_of(folder / name).news()) for name in ("pip.toml", "other.toml")]
    assert logs == [["Initiative: 1 (D8: 1)."], ["Initiative: 2 (D8: 2)."]]


def test_the_reader_goes_back_past_the_lines_that_the_screen_keeps(play, pip_file):
    log_of(pip_file).add(*(Note(number, f"roll {number}") for number in range(350)))
    player = play(on_file(pip_file, "play"))
    assert player.log[0] == "roll 200" and box(player.press("l"))[1].endswith("  roll 349")
    assert box(player.press("end", "end"))[-1].endswith("  roll 0")


def test_what_the_gm_logs_for_this_player_comes_once(playing_of, stored):
    log_for_player(stored.path, "Last week")
    playing = playing_of(stored)
    log_for_player(stored.path, "Today")
    playing.note("mine")
    playing.catch_up()
    assert logged(playing) == ["Last week", "Today", "mine"]


def test_a_note_at_the_gms_table_is_for_the_gm_and_no_other_player(playing_of, stored, other):
    gm_table, ann, bo = gm_table_for(stored, other), playing_of(stored), playing_of(other)
    ann.note("Bought a rope.")
    gm_table.catch_up()
    bo.catch_up()
    assert [(line.text, line.who, line.by) for line in gm_table.whole_log(GM)] == [("Bought a rope.", "Pip", "ann")]
    assert (logged(ann), logged(bo)) == (["Bought a rope."], [])


def test_a_character_without_a_name_signs_as_unnamed(playing_of, stored, gm_table):
    playing_of(stored._replace(document=pip(name=""))).note("Bought a rope.")
    gm_table.catch_up()
    assert [line.who for line in view(gm_table.fight, GM).log] == ["Unnamed"]


def test_ones_own_lines_and_those_of_the_gms_table_are_read_in_the_order_of_time(playing_of, stored, gm_table):
    playing = playing_of(stored)
    for amount in (1, 2):
        log_for_player(stored.path, f"Own {amount}")
        gm_table.do(GM, Award(money=amount), Random(amount))
    playing.catch_up()
    assert logged(playing) == ["Own 1", "Awarded to each: 1 silver.", "Own 2", "Awarded to each: 2 silver."]


def test_a_seat_counts_only_while_the_gms_table_lists_it(playing_of, stored, other):
    gm_table, playing = gm_table_for(stored, other), playing_of(stored)
    assert playing.is_at_a_table and is_in_play(stored.path)
    assert playing.folders == [log_of(stored.path).path.parent, gm_table.folder.path]
    gm_table_for(other).do(GM, RollInitiative(), Random(1))
    playing.catch_up()
    assert not playing.is_at_a_table and not playing.view.round and not is_in_play(stored.path)
    assert gm_table.folder.path in playing.folders
    gm_table_for(stored, other)
    playing.catch_up()
    assert playing.view.round == 1 and is_in_play(stored.path)
    playing.leave()
    assert not is_in_play(stored.path)


def test_a_character_that_is_brought_to_another_gm_table_leaves_the_first(playing_of, stored, other, folder):
    first = Seating(Library(folder), [stored], stored.document).table
    playing = playing_of(stored)
    assert first.folder.present() == {playing.me}
    second = gm_table_for(stored, other)
    playing.catch_up()
    assert (first.folder.present(), second.folder.present()) == (set(), {playing.me})


def test_the_gm_leads_only_a_fight_that_has_begun_and_only_while_there(playing_of, stored, gm_table):
    playing = playing_of(stored)
    with Seat(gm_table.folder, GMS_SEAT).taken():
        playing.act(Do(PassRound()), Random(1), Stamp(), "play")
        gm_table.do(GM, RollInitiative(), Random(1))
        with pytest.raises(Refusal, match="The GM ends the rounds"):
            playing.act(Do(PassRound()), Random(2), Stamp(), "play")
    playing.act(Do(PassRound()), Random(3), Stamp(), "play")
    assert len(Library(stored.path.parent).open(stored.path).document.ledger) == 2


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def acts_taken(playing):
    for count in range(100):
        try:
            playing.act(RollAny("d6"), Random(count), Stamp(), "play")
        except Refusal as refusal:
            assert "5 acts a second" in str(refusal)
            return count
    return 100


def test_the_gms_table_takes_thirty_acts_at_once_and_then_five_a_second(playing_of, stored, gm_table, clock):
    playing, taken = playing_of(stored), []
    for seconds in (0, 1, 0.125, 0.125, 60):
        clock[0] += seconds
        taken.append(acts_taken(playing))
    assert taken == [30, 5, 0, 1, 30]


def test_alone_one_rolls_without_limit_and_runs_up_no_debt(playing_of, stored, clock):
    playing = playing_of(stored)
    for seed in range(100):
        playing.act(RollAny("d6"), Random(seed), Stamp(), "play")
    gm_table_for(stored)
    playing.catch_up()
    assert acts_taken(playing) == 30


def test_a_roll_is_kept_in_its_parts_beside_lines_that_have_none(playing_of, stored):
    log_of(stored.path).add(Note(1, "Strength: 4 (D6: 4)."))
    playing = playing_of(stored)
    playing.act(Use("strength", attempt=Attempt(7, total=3)), Random(1), Stamp(), "play")
    assert [(each.text, each.roll) for each in playing_of(stored).whole_log()] == [
        ("Strength: 3 against 7: failure (real dice).", SeenRoll("Strength", 3, "7", "failure", "real dice", False)),
        ("Strength: 4 (D6: 4).", None),
    ]
