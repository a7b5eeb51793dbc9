"""What happens to a seated character's file behind the table's back."""

import pytest

from rules.fight import GM
from rules.fight.resolving import Hurt
from rules.fight.running import Award
from saves.editing.recovery import vanished_entries
from saves.library import versions
from saves.table.gm.seating import seating_of_a_group
from tests.saves.table.at_the_table import chosen, do, fighter, gms_log, party


def test_what_an_editor_saves_over_a_second_time_is_told_and_offered_back(seating, library, folder):
    table, path = seating.table, folder / "tam.toml"
    do(table, "Tam", Hurt(1))
    buffer = f"# Mine\n{path.read_text()}"
    path.write_text(buffer)
    seating.take_in([path])
    do(table, "Tam", Hurt(2))
    do(table, GM, Award(500))
    assert not any("Another program" in line for line in gms_log(table))
    path.write_text(buffer)
    seating.take_in([path])
    assert gms_log(table)[-1].startswith("Another program saved over tam.toml, and it lost 2 entries.")
    assert [each.kind.name for each in vanished_entries(library, path)] == ["hit", "legend"]


@pytest.mark.parametrize("is_chosen", [False, True])
def test_one_who_comes_back_under_another_name_while_the_table_is_closed_has_their_award(
    seating, library, folder, is_chosen
):
    def opened(tams_file):
        return chosen(library, folder / "ada.toml", folder / tams_file) if is_chosen else seating_of_a_group(library)

    table = opened("tam.toml").table
    do(table, "Tam", Hurt(1))
    away = (folder / "tam.toml").rename(folder / "tam.away")
    do(table, GM, Award(500))
    away.rename(folder / "tam2.toml")
    table = opened("tam2.toml").table
    assert party(table) == ["Ada", "Tam"] and fighter(table, "Tam").sheet.values["legend_points"].value == 500
    assert "500" in (folder / "tam2.toml").read_text()


def test_the_gm_is_told_who_missed_an_award_in_the_trash(gm_table, folder):
    versions.move(folder / "tam.toml", folder / ".trash/tam.toml")
    do(gm_table, GM, Award(500))
    assert gms_log(gm_table)[-1] == "Not to tam.toml: in the trash, or gone."
