"""The commands that take an encounter: rehearse and check."""

import json
import subprocess

import pytest

from saves.library import Library
from saves.library.writing import encode
from tests.support.characters import campaign, random_character
from tests.support.fights import thief, warrior
from tests.support.libraries import GUEST
from tests.support.terminal import CHARWRIGHT
from tui.commands.encounters import findings_of_an_encounter

FORD = 'game = "earthdawn"\nname = "The Ford"\n{}\n[[opponents]]\ncreature = "bog gob"\ncount = 2\n'


@pytest.fixture
def ford(folder):
    for who in (warrior(), thief()):
        (folder / f"{who.name.lower()}.toml").write_bytes(encode(who))
    (folder / "encounters").mkdir()
    (folder / "encounters/first.toml").write_text(FORD.format(""))
    return folder / "encounters/first.toml"


def test_by_path_or_name_it_gives_the_same_figures_and_changes_no_file(cli, ford, folder):
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    runs = [
        cli("rehearse", name, "Ada", "Tam", "ada.toml", "--count", 8, "--seed", 0, "--json")
        for name in (ford, "First", "the ford")
    ]
    assert runs[0] == runs[1] == runs[2] and runs[0][0] == 0
    found = json.loads(runs[0][1])
    assert found["fights"] == 8 and found["rounds"] >= 1 and [each["name"] for each in found["party"]] == ["Ada", "Tam"]
    assert 1 - found["party_wins"] <= found["someone_falls"] <= 1
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_in_words_it_says_what_it_leaves_out(cli, ford):
    out = cli("rehearse", ford, "Ada", "--count", 2)[1]
    assert all(each in out for each in ("The party wins", "  Ada ", "From 2 fights", "Left out: karma", "The seed was"))


def test_a_villain_fights_as_the_library_has_it_now(cli, ford, folder):
    ford.write_text('game = "earthdawn"\n[[opponents]]\nvillain = "Big Bad"\n')
    assert "has no big-bad.toml" in cli("check", ford)[1]
    (folder / "big-bad.toml").write_bytes(encode(random_character("earthdawn", 1, 15)))
    assert json.loads(cli("rehearse", ford, "Tam", "--count", 2, "--seed", 1, "--json")[1])["party_wins"] == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("nowhere", "Ada"), "is no encounter"),
        (("library/ada.toml", "Ada"), "is no encounter"),
        (("first", "Ed"), "is not for earthdawn"),
    ],
)
def test_a_mistake_is_named(cli, ford, folder, words, cause):
    (folder / "ed.toml").write_text('game = "edd2"')
    code, out, err = cli("rehearse", *words)
    assert (code, out) == (2, "") and cause in err


@pytest.mark.parametrize(
    ("more", "code", "finding"),
    [
        ('loot = ["2 healing potions", "a jade ring"]', 0, "ok: no problems"),
        ('loot = ["helaing potion"]', 0, "did you mean Healing potion?"),
        ("ntoes = 'x'", 0, "advice: The key ntoes is unknown"),
        ("[[opponents]]\ncreature = 'gnu'", 2, 'unknown stat block "gnu"'),
    ],
)
def test_check_takes_an_encounter(cli, ford, more, code, finding):
    ford.write_text(FORD.format(more))
    for name in (ford, "first"):
        found, out, err = cli("check", name)
        assert found == code and finding in out + err


def test_a_character_with_a_stray_key_of_an_encounters_is_still_judged_as_a_character(cli, tmp_path):
    (path := tmp_path / "ada.toml").write_text(
        'game = "earthdawn"\nloot = "a ring"\nrace = "windling"\n[attributes]\nmethod = "manual"\nstrength = 18'
    )
    code, out, _ = cli("check", path)
    assert code == 1 and "illegal" in out and "loot" in out


def test_the_number_of_cores_changes_no_figure(cli, ford, monkeypatch):
    words = ["rehearse", str(ford), "Ada", "--count", "50", "--seed", "3", "--json"]
    on_all = subprocess.run([CHARWRIGHT, *words], capture_output=True, text=True, check=True).stdout
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert cli(*words)[1] == on_all and json.loads(on_all)["fights"] == 50


def test_a_slip_in_the_encounter_is_reported_and_a_party_has_twenty_at_most(cli, ford, folder):
    ford.write_text(FORD.format("ntoes = 1"))
    assert "the key ntoes is unknown" in cli("rehearse", ford, "Ada", "--count", 1)[2]
    for number in range(21):
        (folder / f"copy{number}.toml").write_bytes(encode(warrior()))
    assert "20 characters at most" in cli("rehearse", ford, folder / "copy*.toml")[2]
    (folder / "copy0.toml").unlink()
    assert cli("rehearse", ford, folder / "copy*.toml", "--count", 1)[0] == 0


def test_check_knows_the_items_of_the_games_campaigns_and_shows_a_guest_no_encounter(cli, ford, campaigns, folder):
    (campaigns / "a.toml").write_bytes(encode(campaign(game="earthdawn", house={"items": {"Dagga": {}}})))
    (campaigns / "b.toml").write_text('game = "edd2"')
    ford.write_text(FORD.format('loot = ["Dagga"]'))
    assert "no problems" in cli("check", ford)[1]
    assert findings_of_an_encounter(Library(folder, GUEST), str(ford), None) is None
