"""Encounter files, as a GM writes them."""

import re
from pathlib import Path

import pytest

from rules.fight.encounters import Opponent, with_free_names
from saves.library import Conflict
from saves.library.versions import versions_of
from saves.preparation.encounters import Encounters, open_encounter, save_encounter
from saves.toml import Unreadable
from tests.saves.table.at_the_table import AS_TYPED
from tests.support.samples import encounter, opponent

GM_PAGE = (Path(__file__).parents[3] / "docs/encounters.md").read_text("utf-8")
MANUALS = re.search(r"## The file.*?```toml\n(.*?)```", GM_PAGE, re.S)[1]
FORD = """\
game = "earthdawn"
name = "The ford"

[[opponents]]
creature = "bog gob"      # in the reeds
count = 3

[[opponents]]
name = "Ferryman"
initiative = 5
physical_defense = 7
death_rating = 30
"""


@pytest.fixture
def written(tmp_path):
    def read(text):
        (tmp_path / "ford.toml").write_bytes(text.encode())
        return open_encounter(tmp_path / "ford.toml")

    return read


def with_one_more(file, name="Rat"):
    opponents = (*file.encounter.opponents, Opponent(opponent(file.encounter.game, name=name)))
    return save_encounter(file, file.encounter._replace(opponents=opponents))


def test_the_manuals_example(written):
    file = written(MANUALS)
    bodies = [each.body for each in with_free_names(file.encounter.opponents)]
    assert [each.name for each in bodies] == ["Bog gob 1", "Bog gob 2", "Bog gob 3", "Ferryman"]
    dice = {test.label: str(test.dice) for test in bodies[3].sheet.rollables.values()}
    assert dice == {"Initiative": "1D8", "Pole attack": "1D10", "Pole damage": "1D12", "Perception": "1D10"}
    assert not file.unknown


def test_as_people_type_it(written):
    typed = "\ufeff" + FORD.replace("physical_defense = 7", '"Physical Defense" = "7"').replace("bog gob", "Bog-Gob")
    typed = typed.replace("[[opponents", "[[Opponents").replace("\n", "\r\n")
    assert written(typed).encounter == written(FORD).encounter


def test_as_it_is_copied_from_a_book(written):
    pole = {"name": "Pole", "attack": 6, "damage": 7}
    ferryman = {"name": "Ferryman", "initiative": 5, "attacks": [pole], "death_rating": 30, "unconsciousness_rating": 0}
    file = written(AS_TYPED)
    assert file.encounter == encounter({**ferryman, "hat": "green"}, name="The ford", mood="grim")
    assert [key.location[-1] for key in file.unknown] == ["mood", "hat"]


def test_one_without_a_name_has_its_files(written):
    assert written('game = "edd2"').encounter.name == "ford"


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")], ids=["plain", "BOM and CRLF"])
@pytest.mark.parametrize("text", [FORD, AS_TYPED], ids=["clean", "as typed"])
def test_a_save_keeps_what_was_written_in_the_file_and_as_a_version(written, text, start, newline):
    text = start + text.replace("\n", newline)
    file = with_one_more(written(text))
    assert (
        open_encounter(file.path) == file._replace(earlier_texts=()) and file.encounter.opponents[-1].body.name == "Rat"
    )
    saved = file.path.read_bytes().decode()
    assert saved.startswith(text) and saved.count("\n") == saved.count(newline)
    assert versions_of(file.path)[0].read_bytes() == text.encode()


def test_an_edit_by_hand_is_not_overwritten(written):
    file = written(FORD)
    written(by_hand := FORD.replace("Ferryman", "Boatman"))
    with pytest.raises(Conflict):
        with_one_more(file)
    assert file.path.read_text() == by_hand


def test_each_edit_by_hand_is_kept_as_a_version(written):
    file = with_one_more(with_one_more(written(FORD)))
    file = with_one_more(with_one_more(written('game = "edd2"')))
    assert {FORD, 'game = "edd2"'} <= {path.read_text() for path in versions_of(file.path)}


def test_a_new_one_takes_a_free_name_and_has_no_file_until_it_is_saved(library):
    encounters = Encounters(library)
    first = encounters.new("edd2", "The Ford")
    assert encounters.files() == []
    with_one_more(first), with_one_more(encounters.new("edd2", "The Ford"))
    assert {path.name for path in encounters.files()} == {"the-ford.toml", "the-ford-2.toml"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bog gob", "bog goblin", "creature"),
        ("count = 3", "count = 60", "60 opponents"),
        ("initiative = 5", 'initiative = "fast"', "a step, or dice"),
        ('game = "earthdawn"', "", "game"),
        ('"earthdawn"', '"chess"', "chess"),
        ("death_rating = 30", "ledger = 5", "ledger"),
        ('"Ferryman"', "Ferryman", "line 9"),
    ],
)
def test_a_fault_is_named(written, old, new, cause):
    with pytest.raises(Unreadable, match=cause):
        written(FORD.replace(old, new))


@pytest.mark.parametrize(
    "key", ["notes = 5", "loot = 7", 'money = "lots"', 'silver = "some"', "[[opponents]]\nvillain = true"]
)
def test_a_key_that_a_gm_used_before_it_had_a_meaning_is_kept(tmp_path, key):
    (path := tmp_path / "old.toml").write_text(f'game = "earthdawn"\n{key}\n')
    file = open_encounter(path)
    save_encounter(file, file.encounter._replace(name="Renamed"))
    assert file.unknown and key in path.read_text()


@pytest.mark.parametrize("keys", [{"money": 12.5}, {"Silver": "12.5"}, {"money": "1 gp 2 sp 5 cp"}])
def test_money_as_people_write_it(keys):
    assert encounter(**keys).loot.money == 12.5 and not encounter(**keys).other_keys
