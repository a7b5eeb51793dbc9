"""The files that releases wrote still open whole."""

import json
import shutil
from pathlib import Path

import pytest
import tomli

from rules.downtime.treasure import Hoard
from rules.fight import GM, choices, view
from rules.fight.encounters import encounter_data
from rules.fight.state.loot import LOOT
from saves import toml
from saves.library import Library
from saves.library.writing import encode
from saves.preparation.encounters import open_encounter
from saves.table.gm.seating import Seating, seating_of_a_group
from saves.travel.importing import Importer
from tests.support.characters import LoadedDice, sheet, values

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
    file = open_encounter(path)
    assert not file.unknown and toml.encode(encounter_data(file.encounter)) == path.read_bytes()
    assert [each.body.sheet.tracks[0].amount for each in file.encounter.opponents] == [0, 15 - 7, 0, 0]


def test_a_fight_that_a_release_wrote_goes_on(folder):
    shutil.copytree(RELEASED / "1.3-mid-fight", folder, dirs_exist_ok=True)
    library = Library(folder)
    table = Seating(library, [library.open(folder / f"{name}.toml") for name in ("ada", "ysa", "tam")]).table
    seen = view(table.fight, GM)
    fighters = {each.name: each for each in seen.fighters}
    assert (seen.round, seen.turn) == (1, fighters["Ada"].id)
    assert fighters["Gob 1"].sheet.tracks[0].amount == 12 - 7 and fighters["Gob 2"].is_hidden
    assert [each.label for each in fighters["Ada"].sheet.conditions] == ["Iron Hand"]
    assert list(fighters["Tam"].questions) == ["Hit by Gob 1 with 10"] and len(seen.log) == 13
    table.do(fighters["Tam"].id, choices(table.fight, fighters["Tam"].id)[0], LoadedDice(7, 5))
    assert "Avoid Blow: 12 against 10" in view(table.fight, GM).log[-1].text


def test_an_evening_that_a_release_wrote_goes_on(folder):
    shutil.copytree(RELEASED / "1.3-evening", folder, dirs_exist_ok=True)
    library = Library(folder)
    table = seating_of_a_group(library).table
    assert [each.name for each in table.fight.present] == ["Ada"] and len(table.fight.party) == 2
    assert [each.name for each in (*table.kit.read().opponents, *table.villains.of("earthdawn"))] == [
        "Ferryman",
        "Hexer",
    ]
    assert (
        table.kit.read().conditions[0].effects == {"every_test": -1}
        and table.staging.encounter.notes == "The ferryman lies."
    )
    assert Hoard(table.staging.encounter.loot, id=LOOT).stock(table.fight).whole == ({"Healing potion": 2}, 90 - 30)
    assert table.recap(GM).memories[-1].text == "The GM: “They cross at dawn.”"
    imported = Importer(library).bring((folder / "taken-home/ada.toml").read_bytes(), "ada.toml")
    assert (imported.path, imported.message) == (folder / "players/ann/ada.toml", "Merged into Ada: 1 entry added.")
    assert "Widowmaker" in str(imported.character.own) and not imported.character.unknown
    table.do(table.fight.present[0].id, choices(table.fight, table.fight.present[0].id)[0], LoadedDice(7))
    assert "Dexterity: 7 against 7" in view(table.fight, GM).log[-1].text
