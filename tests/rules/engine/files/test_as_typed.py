"""Files as people type them read as the clean file, or say what to change."""

import cProfile
import pstats

import pytest

from rules.catalogue import data_of, load
from rules.engine.errors import BadData
from tests.support.characters import GAMES, campaign, character, sheet

EARTHDAWN, EDD2, FULLPLATE = (f'game = "{game}"\n' for game in ("earthdawn", "edd2", "fullplate"))


def advice(text):
    return " ".join(problem.message for problem in sheet(character(text)).problems if problem.kind == "advice")


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        (EARTHDAWN, "[attributes]\nDex = 14\nWILL = 12", "[attributes]\ndexterity = 14\nwillpower = 12"),
        (FULLPLATE, 'attributes = { con = 9, STR = "14" }', "attributes = { constitution = 9, strength = 14 }"),
        (EARTHDAWN, "own.races.X.modifiers.Tou = 1", "own.races.X.modifiers.toughness = 1"),
        (EARTHDAWN, 'attributes.dexterity = " 14"', "attributes.dexterity = 14"),
        (EARTHDAWN, "attributes.dexterity = 14.0", "attributes.dexterity = 14"),
        (EARTHDAWN, 'format = "1"\nown.items.Hat.price = "0.5"', "own.items.Hat.price = 0.5"),
        (EARTHDAWN, 'ledger = [{ kind = "LP", amount = "50" }]', 'ledger = [{ kind = "legend", amount = 50 }]'),
        (EARTHDAWN, 'languages = "Ork"', 'languages = ["Ork"]'),
        (EARTHDAWN, 'equipment = ["Dagger", "club", "dagger"]', "equipment = { dagger = 2, club = 1 }"),
        (EARTHDAWN, 'equipment = "Rope, per yard"', "equipment = { rope-per-yard = 1 }"),
        (EARTHDAWN, 'equipment."Traveller\'s garb" = 1', "equipment.travelers-garb = 1"),
        (
            EARTHDAWN,
            'talents = { Manoeuvre = 1, "Read & Write Magic" = 1 }',
            'talents = ["maneuver", "read-and-write-magic"]',
        ),
        (EDD2, 'equipment = ["Light armour"]', 'equipment = ["light-armor"]'),
        (EDD2, "equipment = { bow = 2 }", 'equipment = ["bow", "bow"]'),
        (EDD2, 'HD = 4\nimprovements."Armour skill" = 1', "hit_dice = 4\nimprovements.armor = 1"),
        (EDD2, 'improvements = { "Magic level" = 2, "Faith level" = 1 }', "improvements = { magic = 2, faith = 1 }"),
        (EDD2, 'improvements = ["Skill level", "Health level"]', "improvements = { skill = 1, health = 1 }"),
        (EDD2, 'campaign.house.improvements."Magic level".cost = 2', "campaign.house.improvements.magic.cost = 2"),
        (EARTHDAWN, 'talents."Durability (Mount)" = 1', "talents.durability-mount = 1"),
        (EARTHDAWN, 'attributes.method = "Set by the GM"', 'attributes.method = "manual"'),
        (EARTHDAWN, 'ledger = [{ Kind = "NEW DAY" }]', 'ledger = [{ kind = "new-day" }]'),
        (EARTHDAWN, 'ledger = [{ kind = "New circle" }]', 'ledger = [{ kind = "circle" }]'),
        (
            EDD2,
            'ledger = [{ kind = "Improvement", what = "Armor skill" }]',
            'ledger = [{ kind = "improvement", what = "armor" }]',
        ),
        (EDD2, 'spells_left_open = "Yes"', "spells_left_open = true"),
        (EDD2, 'campaign.house.equipment."Light armour".armor = 2', "campaign.house.equipment.light-armor.armor = 2"),
    ],
)
def test_it_reads_as_the_clean_file(game, typed, clean):
    assert character(game + typed) == character(game + clean)
    assert not character(game + typed).unknown


@pytest.mark.parametrize("game", GAMES)
def test_every_row_and_kind_of_entry_may_be_named_as_it_is_shown(game):
    rules = load(game)
    for table in (*rules.tables, *rules.restricted):
        for row in table.packaged.values():
            assert table.choice.checked(row.label) == table.choice.checked(row.label.upper()) == row.id
    for table in rules.tables:
        rows = table.packaged.values()
        house = {table.name: {row.id if getattr(row, "gives_way", False) else row.label: {} for row in rows}}
        assert list(campaign(game=game, house=house).house.get(table.name, ())) == list(table.packaged)
    for kind in rules.ledger.kinds.values():
        assert rules.ledger.choice.checked(kind.label) == rules.ledger.choice.checked(kind.name.upper()) == kind.name


def test_an_adjustment_may_be_spelled_the_british_way():
    assert (
        sheet(character(EARTHDAWN, adjustments=[{"to": "Physical Armour", "amount": 2}])).text_of("physical_armor")
        == "2"
    )


def test_one_text_with_commas_is_not_guessed_at():
    with pytest.raises(BadData, match='is "Ork, Troll" one or several'):
        character(EARTHDAWN + 'languages = "Ork, Troll"')


@pytest.mark.parametrize("table", ["", "[attributes]\n", "[talents]\n", "[own.items.Hat]\n"])
def test_unknown_keys_that_differ_by_a_hyphen_are_both_kept(table):
    twins = character(f"{EARTHDAWN}{table}my_key = 1\nmy-key = 2")
    written = str(data_of(twins))
    assert "'my_key': 1" in written and "'my-key': 2" in written


def test_a_short_form_gives_way_to_the_full_key_and_is_kept():
    text = EARTHDAWN + "[attributes]\nDex = 14\ndexterity = 12"
    both = character(text)
    assert data_of(both)["attributes"] == {"dexterity": 12, "Dex": 14}
    assert "another spelling of dexterity" in advice(text)


@pytest.mark.parametrize(
    "table", ["attributes", "talents", "waivers", "skills.knowledge", "own.items.Hat", "own.items"]
)
@pytest.mark.parametrize("line", ['notes = "In debt."', 'ledger = [{ kind = "legend", amount = 500 }]'])
def test_a_top_key_below_a_heading_gets_the_advice_to_move_it_up(table, line):
    text = f"{EARTHDAWN}[{table}]\n{line}"
    assert "above the file's first [heading]" in advice(text) and "did you mean" not in advice(text)
    assert not sheet(character(text)).waivers


@pytest.mark.parametrize("line", ['class = "warrior"', "circle = 3", "silver = 45", '[skills]\n"Horror Lore" = 2'])
def test_no_hint_is_better_than_a_far_one(line):
    assert "is unknown" in advice(EARTHDAWN + line) and "did you mean" not in advice(EARTHDAWN + line)


def test_ten_times_the_own_items_take_about_ten_times_the_work():
    def calls(count):
        names = [f"Trinket {number}" for number in range(count)]
        own = {"items": {name: {"kind": "melee"} for name in names}}
        with cProfile.Profile() as profile:
            sheet(character(EARTHDAWN, own=own, equipment={name.upper(): 1 for name in names}))
        return pstats.Stats(profile).total_calls

    calls(900)  # The tables are read once.
    assert calls(900) < 12 * calls(90)
