"""The encounter at a GM's table, its order of turns, and what the players may know of it."""

import os

import pytest

from rules import Refusal
from rules.encounters import Encounter, Opponent
from saves.disk import last_saved
from saves.library.versions import versions_of
from saves.table.encounters import EncounterFile
from saves.table.gm_table import gm_table_of
from saves.table.logs import LogLine
from saves.table.seats import THE_GM, GmTableFolder, Turns
from tests.support.characters import character

ORC = Opponent(character(game="edd2", name="Orc"))


def texts(lines):
    return [line.text for line in lines]


def test_the_players_see_the_order_once_the_fight_has_begun(gm_table):
    al, bo = seats = tuple(gm_table.members)
    assert gm_table.folder.turns() == Turns(seats)
    fight = gm_table.encounter.joined_by(ORC, 2)._replace(initiatives={bo: 9, "Orc 2": 5})
    gm_table.save(fight)
    assert gm_table.folder.turns() == Turns(seats) and gm_table.order() == [bo, "Orc 2", al, "Orc 1"]
    gm_table.save(fight._replace(round=2, turn="Orc 2"))
    assert gm_table.folder.turns() == Turns(seats, 2, ("Bo", "Orc 2", "Al"), 1, "")
    gm_table.switch_secrecy()
    assert gm_table.folder.turns() == Turns(seats, 2, ("Bo", "Al"), None, "")
    gm_table.save(fight._replace(round=2, turn=al))
    assert gm_table.folder.turns() == Turns(seats, 2, ("Bo", "Al"), 1, al)


def test_a_table_does_not_answer_another_windows_order_of_turns(gm_table):
    gm_table.folder.show_turns(Turns(round=7))
    gm_table.take_in([])
    assert gm_table.folder.turns() == Turns(round=7)


def test_the_table_opens_where_it_was_left(gm_table, library):
    gm_table.take_in([])
    assert (gm_table.encounter, gm_table.is_secret, gm_table.encounters.files()) == (
        Encounter("edd2", "Tonight"),
        False,
        [],
    )
    gm_table.save(gm_table.encounter._replace(round=3))
    assert gm_table_of(library).encounter.round == 3
    gm_table.switch_secrecy()
    assert gm_table_of(library).is_secret
    gm_table.switch_secrecy()
    assert not gm_table_of(library).is_secret


@pytest.mark.parametrize("text", ['game = "earthdawn"', "="])
def test_a_last_encounter_that_no_longer_fits_is_left_alone(gm_table, library, text):
    gm_table.save(gm_table.encounter._replace(round=3))
    gm_table.file.path.write_text(text)
    again = gm_table_of(library)
    assert (again.encounter, again.file.path.name) == (Encounter("edd2", "Tonight"), "tonight-2.toml")


def test_another_encounter_is_saved_remembered_and_logged(gm_table, library, folder):
    gm_table.switch_to(gm_table.new_encounter_file("The Ford"))
    assert gm_table.encounters.files() == [folder / "encounters/the-ford.toml"]
    assert texts(gm_table.lines) == ["The encounter is now The Ford."] and gm_table.folder.log.news() == []
    assert gm_table_of(library).encounter.name == "The Ford"


def test_a_written_encounter_is_resumed_untouched_unless_it_is_for_another_game(gm_table, put):
    ford, kaer = put("encounters/ford", "# Mine"), put("encounters/kaer", game="earthdawn")
    gm_table.switch_to(EncounterFile(ford))
    with pytest.raises(Refusal, match="Kaer is for another game"):
        gm_table.switch_to(EncounterFile(kaer))
    assert gm_table.encounter.name == "Ford" and "# Mine" in ford.read_text()
    gm_table.take_in([put("encounters/ford", "round = 4")])
    assert gm_table.folder.turns().round == 4


def test_an_encounters_file_keeps_a_version_of_each_edit_by_hand_and_none_of_our_own(tmp_path):
    file = EncounterFile(tmp_path / "ford.toml", Encounter("edd2", "New"))
    assert not file.catch_up()
    for round_ in (1, 2):
        file.save(file.encounter._replace(round=round_))
    edition = file.edition
    assert not file.catch_up() and versions_of(file.path) == []
    file.path.write_text('game = "edd2"')
    assert file.catch_up() and file.edition is not edition and file.encounter == Encounter("edd2", "ford")
    for round_ in (1, 2):
        file.save(file.encounter._replace(round=round_))
    assert [path.read_text() for path in versions_of(file.path)] == ['game = "edd2"']


def test_the_players_read_only_what_is_said_in_public_and_the_gm_reads_each_line_once(gm_table, library):
    gm_table.log("Secret.")
    gm_table.log("Hits for 9.", "Orc", "Hits.")
    assert [line[1:4] for line in GmTableFolder(gm_table.folder.path).log.news()] == [("Hits.", "Orc", THE_GM)]
    assert [(line.text, line.who) for line in gm_table.lines] == [("Secret.", ""), ("Hits for 9.", "Orc")]
    gm_table.folder.log.add(LogLine(1, "Long ago.", "Al", "ann"))
    gm_table.take_in([])
    assert texts(gm_table.lines) == ["Secret.", "Hits for 9.", "Long ago."]
    assert texts(gm_table_of(library).lines) == ["Long ago.", "Secret.", "Hits for 9."]


def roll(gm_table, seat, total, at=1000):
    gm_table.folder.log.add(LogLine(at, "Rolls.", "", "ann", seat, total))


def test_a_second_initiative_counts_only_before_the_turns_begin(gm_table):
    al, bo = gm_table.members
    roll(gm_table, al, 5), roll(gm_table, "stranger", 9), roll(gm_table, bo, None)
    gm_table.take_in([])
    assert gm_table.encounter.initiatives == {al: 5}
    roll(gm_table, al, 0)
    gm_table.take_in([])
    gm_table.save(gm_table.encounter._replace(turn=al))
    roll(gm_table, al, 20), roll(gm_table, bo, 3)
    gm_table.take_in([])
    assert gm_table.encounter.initiatives == {al: 0, bo: 3}
    gm_table.save(gm_table.encounter._replace(initiatives={}))
    gm_table.take_in([])
    assert gm_table.encounter.initiatives == {}


def test_at_the_start_only_initiatives_since_the_encounters_last_change_count(gm_table, library):
    al, bo = gm_table.members
    roll(gm_table, al, 5, at=999), roll(gm_table, bo, 6, at=1000)
    without_encounter = gm_table_of(library)
    without_encounter.take_in([])
    assert without_encounter.encounter.initiatives == {}
    gm_table.save(gm_table.encounter._replace(round=1))
    os.utime(gm_table.file.path, (1000, 1000))
    again = gm_table_of(library)
    assert last_saved(gm_table.file.path) == 1000
    again.take_in([])
    assert again.encounter.initiatives == {bo: 6}
