"""Encounter files, as a GM writes them."""

import re
from pathlib import Path
from random import Random

import pytest

from rules import Refusal
from rules.games.earthdawn.actions.harm import TakeHit
from saves.table.encounters import EncounterFile
from saves.toml import Unreadable

GM_PAGE = (Path(__file__).parents[3] / "docs/gm.md").read_text("utf-8")
MANUALS = re.search(r"## Encounters.*?```toml\n(.*?)```", GM_PAGE, re.S)[1]


@pytest.fixture
def written(tmp_path):
    def read(text):
        (tmp_path / "ford.toml").write_bytes(text.encode())
        return EncounterFile(tmp_path / "ford.toml")

    return read


def test_the_manuals_example(written):
    file = written(MANUALS)
    assert [each.name for each in file.encounter.opponents] == ["Bog gob 1", "Bog gob 2", "Bog gob 3", "Ferryman"]
    dice = {test.label: str(test.dice) for test in file.encounter.opponents[3].sheet.rollables.values()}
    assert dice == {"Initiative": "1D8", "Pole attack": "1D10", "Pole damage": "1D12", "Perception": "1D10"}
    assert not file.unknown


def test_as_people_type_it(written):
    typed = "\ufeff" + MANUALS.replace("physical_defense = 7", '"Physical Defense" = "7"').replace("bog gob", "Bog-Gob")
    assert (
        written(typed.replace("[[opponents", "[[Opponents").replace("\n", "\r\n")).encounter
        == written(MANUALS).encounter
    )


def test_a_save_keeps_the_fight_unknown_keys_and_a_version_of_what_was_written(written, tmp_path):
    text = f"mood = 'grim'\n{MANUALS}hat = 'green'\n"
    file = written(text)
    hurt, _ = file.encounter.opponents[1].apply(TakeHit(10), Random(1))
    file.save(file.encounter.with_opponent("Bog gob 2", hurt)._replace(round=2, initiatives={"Ferryman": 4}))
    again = EncounterFile(file.path)
    assert again.encounter == file.encounter and len(again.unknown) == 2
    assert [each.sheet.tracks[0].amount for each in again.encounter.opponents] == [0, 10 - 7, 0, 0]
    assert [path.read_text() for path in tmp_path.glob(".versions/*/*.toml")] == [text]


def test_an_edit_by_hand_is_not_overwritten(written):
    file = written(MANUALS)
    written(MANUALS.replace("Ferryman", "Boatman"))
    with pytest.raises(Refusal, match="read anew"):
        file.save(file.encounter._replace(round=1))
    assert file.encounter.opponents[-1].name == "Boatman" and "Boatman" in file.path.read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bog gob", "bog goblin", "creature"),
        ("count = 3", "count = 60", "60 opponents"),
        ("initiative = 5", 'initiative = "fast"', "a step, or dice"),
        ('game = "earthdawn"', "", "game"),
        ('"earthdawn"', '"chess"', "chess"),
        ("death_rating = 30", "ledger = 5", "ledger"),
    ],
)
def test_a_fault_is_named(written, old, new, cause):
    with pytest.raises(Unreadable, match=cause):
        written(MANUALS.replace(old, new))
