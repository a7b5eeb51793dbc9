"""The GM's changes to a character's file, which may be changed by others or be away."""

import pytest

from rules.engine.character.keys import NOTES
from rules.fight import GM
from rules.fight.resolving import Hurt
from rules.fight.running import Award
from rules.fight.turns import EndTheFight, RollInitiative, SetInitiative
from saves.library.versions import versions_of
from saves.table.gm.seating import seating_of_a_group
from tests.saves.table.at_the_table import do, fighter, gms_log, initiatives, party
from tests.support.characters import values


@pytest.fixture
def ada(seating, folder):
    return folder / "ada.toml"


def legend_points(library, path):
    return values(library.open(path).document, "legend_points")[0]


def test_the_gms_changes_keep_one_version_and_what_the_player_saved(gm_table, library, ada):
    ada.write_text(by_the_player := f'notes = "Mine"\n{ada.read_text()}')
    do(gm_table, "Ada", Hurt(1), Hurt(2))
    saved = library.open(ada).document
    assert (saved[NOTES], values(saved, "damage")) == ("Mine", (3,)) and fighter(
        gm_table, "Ada"
    ).body.character == saved
    assert [path.read_text() for path in versions_of(ada)] == [by_the_player]


@pytest.mark.parametrize("meanwhile", [None, "=", ""], ids=["missing", "unreadable", "empty"])
def test_one_whose_file_is_away_for_a_moment_keeps_its_seat_and_gets_the_award(seating, library, ada, meanwhile):
    text, seats = ada.read_text(), list(seating.table.members)
    ada.unlink() if meanwhile is None else ada.write_text(meanwhile)
    seating.take_in([ada])
    do(seating.table, GM, Award(100))
    assert party(seating.table) == ["Ada", "Tam"] and "Not to" not in gms_log(seating.table)[-1]
    assert (ada.read_text() if ada.exists() else None) == meanwhile
    ada.write_text(text)
    for _ in range(2):
        seating.take_in([ada])
        assert legend_points(library, ada) == 100 and list(seating.table.members) == seats


@pytest.mark.parametrize("comes_back", ["before the restart", "after the restart", "to its player"])
def test_an_award_waits_for_a_file_over_a_restart(seating, library, ada, playing, comes_back):
    do(seating.table, "Ada", Hurt(1))
    away = ada.rename(ada.with_suffix(".bak"))
    do(seating.table, GM, Award(100))
    if comes_back == "after the restart":
        seating = seating_of_a_group(library)
    away.rename(ada)
    if comes_back == "after the restart":
        seating.take_in([ada])
    elif comes_back == "before the restart":
        seating_of_a_group(library)
    else:
        playing("ada").catch_up()
    assert legend_points(library, ada) == 100


def test_an_award_waits_over_a_restart_for_a_file_that_was_only_ever_written_by_hand(seating, library, ada):
    away = ada.rename(ada.with_suffix(".bak"))
    do(seating.table, GM, Award(100))
    seating_of_a_group(library).take_in([away.rename(ada)])
    assert legend_points(library, ada) == 100


def test_an_award_that_is_taken_back_while_the_file_is_away_never_shows(seating, library, ada):
    away = ada.rename(ada.with_suffix(".bak"))
    do(seating.table, GM, Award(100))
    seating.table.undo()
    seating.take_in([away.rename(ada)])
    assert not library.open(ada).document.ledger and not seating.table.record.deliveries


def test_one_whose_file_is_away_at_a_restart_keeps_its_seat_only_while_a_fight_is_on(seating, library, ada):
    do(seating.table, "Ada", Hurt(1), SetInitiative(9))
    do(seating.table, GM, RollInitiative())
    ada.unlink()
    table = seating_of_a_group(library).table
    assert (sorted(party(table)), initiatives(table)) == (["Ada", "Tam"], {"Ada": 9})
    do(table, GM, EndTheFight())
    assert party(seating_of_a_group(library).table) == ["Tam"]
