"""The GM acts before the table has noticed that a file was changed."""

from random import Random

import pytest

from rules import Refusal
from rules.games.earthdawn.actions.harm import TakeHit
from saves.library import Library
from saves.library.writing import encode
from saves.table.gm_table import gm_table_of
from tests.support.adept_screens import adept, entries
from tui.screens.gm_table.gm_actions import GmActions


@pytest.fixture
def actions(folder):
    (folder / "hero.toml").write_bytes(encode(adept()))
    return GmActions(gm_table_of(Library(folder)), Random(0))


def test_a_hit_meets_the_armor_that_was_just_put_on(actions, folder):
    (seat,) = actions.gm_table.members
    (folder / "hero.toml").write_bytes(encode(adept(equipment={"leather": 1})))
    assert actions.do(seat, TakeHit(5)).message == "Hit for 5, 3 stopped: 2 damage."


def test_undo_spares_what_was_just_added_to_the_file(actions, folder):
    actions.award(100, 0, "")
    path = folder / "hero.toml"
    path.write_text(path.read_text().replace('"Hero"', '"Heroine"'))
    actions.undo()
    after = Library(folder).open(path).document
    assert after.name == "Heroine" and not entries(after)


@pytest.mark.parametrize("action", [GmActions.undo, GmActions.end_fight])
def test_an_encounter_that_was_just_edited_is_read_anew_and_not_written_over(actions, folder, action):
    actions.roll_initiative()
    path = folder / "encounters/tonight.toml"
    path.write_text(edited := path.read_text().replace("round = 1", "round = 12"))
    with pytest.raises(Refusal, match="read anew"):
        action(actions)
    assert path.read_text() == edited and actions.gm_table.encounter.round == 12
