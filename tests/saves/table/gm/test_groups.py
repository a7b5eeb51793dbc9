"""A campaign's new name."""

from functools import partial

import pytest

from rules import Refusal
from rules.fight import GM
from rules.fight.turns import RollInitiative
from saves.library import writing
from saves.table.gm.groups import renaming
from saves.table.gm.seating import seating_of_a_group
from tests.saves.table.at_the_table import THROAL, add, damage_of_opponents, do, party, players_log
from tests.support.characters import campaign


@pytest.fixture
def rename(library, put):
    """Renames Throal, at whose table Al is in a fight."""
    stored = writing.save_copy(library.campaigns, campaign(game="edd2", name="Throal"), library.campaigns.root)
    put("bo", saved=1), put("players/ann/al", THROAL)
    table = seating_of_a_group(library).table
    add(table, {"creature": "orc"})
    do(table, GM, RollInitiative())
    return lambda name: renaming(
        library, stored.document, name, partial(writing.rename, library.campaigns, stored, name)
    )


def test_its_characters_and_its_table_go_along(rename, library, folder, playing):
    rename("Kratas")
    assert players_log(playing("players/ann/al"))[0].startswith("Round 1")
    seating = seating_of_a_group(library)
    assert (seating.campaign.name, party(seating.table), seating.table.fight.round) == ("Kratas", ["Al"], 1)
    assert damage_of_opponents(seating.table) == {"Orc": 0} and "campaign" not in (folder / "bo.toml").read_text()


def test_it_waits_until_nobody_is_at_its_table(rename, library, playing):
    playing("players/ann/al")
    with pytest.raises(Refusal, match="Throal is being played"):
        rename("Kratas")
    assert [each.name for each in library.campaigns.readable()] == ["Throal"]


def test_they_stay_with_another_campaign_of_the_old_name(rename, library):
    writing.save_copy(library.campaigns, campaign(game="edd2", name="Throal"), library.campaigns.root)
    rename("Kratas")
    seating = seating_of_a_group(library)
    assert (seating.campaign.name, seating.table.fight.round) == ("Throal", 1)
