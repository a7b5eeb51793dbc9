"""The GM acts before the table has noticed that a file was changed."""

from random import Random

import pytest

from rules import Refusal
from rules.fight import GM
from rules.fight.resolving import Hurt
from rules.fight.running import Award, Join
from saves.library import Library
from saves.library.writing import encode
from saves.table.gm.seating import seating_of_a_group
from tests.support.adept_screens import adept, entries
from tests.support.fights import GOB
from tests.support.samples import encounter


@pytest.fixture
def gm_table(folder):
    (folder / "hero.toml").write_bytes(encode(adept()))
    return seating_of_a_group(Library(folder)).table


def add_a_gob(gm_table):
    gm_table.do(GM, Join(encounter(GOB).opponents), Random())


def test_a_hit_meets_the_armor_that_was_just_put_on(gm_table, folder):
    (seat,) = gm_table.members
    (folder / "hero.toml").write_bytes(encode(adept(equipment={"leather": 1})))
    assert gm_table.do(seat, Hurt(5, "physical"), Random(0)).reports[0].text == "Hit for 5, 3 stopped: 2 damage."


def test_undo_spares_what_was_just_added_to_the_file(gm_table, folder):
    gm_table.do(GM, Award(100), Random(0))
    path = folder / "hero.toml"
    path.write_text(path.read_text().replace('"Hero"', '"Heroine"'))
    gm_table.undo()
    after = Library(folder).open(path).document
    assert after.name == "Heroine" and not entries(after)


@pytest.mark.parametrize("change", [lambda gm_table: gm_table.undo(), add_a_gob], ids=["undo", "join"])
def test_an_encounter_that_was_just_edited_is_not_written_over_and_is_read_anew(gm_table, folder, change):
    add_a_gob(gm_table)
    path = folder / "encounters/tonight.toml"
    path.write_text(edited := path.read_text().replace('"Gob"', '"Boss"'))
    with pytest.raises(Refusal, match="has just changed"):
        change(gm_table)
    gm_table.staging.follow_the_encounter()
    assert path.read_text() == edited and [each.name for each in gm_table.fight.opponents] == ["Boss"]
