"""The files that releases wrote still open whole."""

import json
from pathlib import Path

import pytest
import tomli

from rules.encounters import encounter_data
from saves import toml
from saves.library import Library
from saves.library.writing import encode
from saves.table.encounters import EncounterFile
from tests.support.characters import sheet, values

RELEASED = Path(__file__).with_name("released")


@pytest.mark.parametrize(
    "path", sorted(set(RELEASED.glob("*.toml")) - set(RELEASED.glob("*-encounter.toml"))), ids=lambda path: path.stem
)
def test_what_a_release_wrote_opens_whole(path):
    shelf = Library(RELEASED).campaigns if path.stem.endswith("campaign") else Library(RELEASED)
    opened = shelf.open(path).document
    assert not opened.unknown and sheet(opened).status != "illegal"
    written, stored = (
        json.loads(json.dumps(tomli.loads(text), default=str))
        for text in (encode(opened).decode(), path.read_text("utf-8"))
    )
    assert written == stored


def test_entries_with_ids_authors_and_named_items_come_to_these_figures():
    who = Library(RELEASED).open(RELEASED / "1-earthdawn-entry-ids.toml").document
    assert values(who, "damage", "wounds", "karma", "silver", "physical_defense") == (13, 1, 14, 120 - 200 + 4, 9)
    assert values(who, "weapon_thorn_damage_step") == (4 + 2 + 1,)
    assert "weapon_dagger_damage_step" not in sheet(who).values
    assert [waiver.problem.rule for waiver in sheet(who).waivers] == ["ledger:5be0c1d27a:item"]


def test_an_encounter_that_a_release_wrote_opens_whole():
    path = RELEASED / "1-encounter.toml"
    file = EncounterFile(path)
    assert not file.unknown and toml.encode(encounter_data(file.encounter)) == path.read_bytes()
    assert [each.sheet.tracks[0].amount for each in file.encounter.opponents] == [0, 15 - 7, 0, 0]
