"""The bestiary, against figures worked out from the sources and never from our data."""

import pytest

from rules.games.earthdawn.fighting.creatures import CREATURES
from rules.games.earthdawn.tables import ITEMS
from tests.rules.games.table_figures import each, numbers, packaged, slug
from tests.support.characters import EARTHDAWN_ATTRIBUTES, character, values

DEFENSES = ("physical_defense", "spell_defense", "social_defense", "physical_armor", "mystic_armor")
RATINGS = ("death_rating", "wound_threshold", "unconsciousness_rating")
BLOCKS = [block for block in packaged("earthdawn", "creatures").values() if isinstance(block, dict)]


def total(holders, *keys):
    return sum(int(holder.get(key, 0)) for holder in holders for key in keys)


@each(
    # Attributes; attacks; initiative and actions; defenses and armor; Knockdown and Recovery Tests;
    # Death, Wound and Unconsciousness, 0 for immune; Legend Points.
    """
    Bog gob         | 5 6 8 4 4 4      | 5 9         | 5 1  | 6 8 12 7 3   | 7 2 | 24 6 16  | 100
    Espagra         | 9 6 8 6 10 4     | 12 9, 12 16 | 9 3  | 11 9 8 5 5   | 9 1 | 55 13 50 | 125
    Spectral dancer | 13 7 14 16 20 12 | 20 23       | 14 1 | 20 15 12 0 8 | 7 4 | 90 16 0  | 3400
    Riding horse    | 6 7 8 3 4 4      | 6 9         | 6 1  | 6 6 7 0 0    | 5 3 | 44 13 36 | 55
    War horse       | 7 9 8 6 7 5      | 8 14        | 7 1  | 8 6 8 0 2    | 9 3 | 48 14 40 | 90
    Spirit mount    | 5 4 5 4 6 2      | 5 4         | 7 1  | 8 8 9 0 3    | 7 2 | 24 6 16  | 20
    """
)
def test_the_first_editions(row):
    name, attributes, attacks, *figures = row
    block = CREATURES.packaged[slug(name)]
    keys = ("initiative", "actions", *DEFENSES, "knockdown", "recovery_tests", *RATINGS, "legend")
    assert tuple(int(getattr(block, key)) for key in keys) == numbers(" ".join(figures))
    assert [block.tests[key] for key in EARTHDAWN_ATTRIBUTES] == attributes.split()
    assert [f"{attack['attack']} {attack['damage']}" for attack in block.attacks] == attacks.split(", ")
    assert block.tests.get("spellcasting") == {"Bog gob": "7"}.get(name)
    assert block.attacks[0].get("against") == {"Spectral dancer": "spell_defense"}.get(name)


@pytest.mark.parametrize(
    ("kind", "totals"),
    [
        ("animal", (19, 702, 549, 394, 1433, 53, 1875)),
        ("construct", (10, 637, 403, 458, 1522, 123, 30101)),
        ("creature", (93, 4879, 4367, 3050, 12033, 878, 155475)),
        ("dragon", (9, 1978, 1035, 779, 3066, 1170, 855537)),
        ("horror", (13, 1125, 486, 771, 2532, 737, 169263)),
        ("mount", (15, 612, 604, 368, 1732, 10, 3053)),
        ("spirit", (2, 164, 75, 84, 235, 24, 1056)),
        ("undead", (4, 126, 88, 117, 238, 26, 808)),
    ],
)
def test_the_third_editions_add_up_as_their_source_does(kind, totals):
    blocks = [{"actions": 1, **block} for block in BLOCKS if block["kind"] == kind and "source" not in block]
    attacks, powers = ([one for block in blocks for one in block.get(key, ())] for key in ("attacks", "powers"))
    assert totals == (
        len(blocks),
        sum(int(step) for block in blocks for step in block["tests"].values()),
        total(blocks, "initiative", "actions") + total(attacks, "attack", "damage"),
        total(blocks, *DEFENSES),
        total(blocks, *RATINGS, "knockdown", "recovery_tests"),
        total(blocks, "karma", "karma_step") + total(powers, "rank", "step", "escape_difficulty"),
        total(blocks, "circle", "legend"),
    )


@each(
    # Scores; the rank of the weapon skills; armor.
    """
    Townsperson   | 10 10 10 10 10 10 | 0 |
    Farmhand      | 10 13 13 10 10 10 | 0 |
    Merchant      | 10 10 10 13 10 13 | 0 |
    Thug          | 10 13 13 10 10 7  | 1 | padded-cloth
    Bandit        | 13 10 10 10 10 10 | 2 | leather
    Bandit archer | 13 10 10 13 10 10 | 2 | padded-cloth
    Bandit chief  | 16 13 13 13 13 13 | 4 | hardened-leather
    Town guard    | 13 13 13 10 10 10 | 2 | padded-leather
    Caravan guard | 13 13 13 13 10 10 | 3 | hardened-leather
    Guard captain | 16 16 16 13 13 13 | 5 | chain-mail
    """
)
def test_a_person_has_the_figures_of_a_character_with_the_same_scores_and_gear(row):
    name, scores, rank, armor = row
    block = CREATURES.packaged[slug(name)]
    attributes = {"method": "manual", **dict(zip(EARTHDAWN_ATTRIBUTES, numbers(scores), strict=True))}
    made = character(game="earthdawn", race="human", attributes=attributes, equipment=armor.split())
    keys = (*DEFENSES, *RATINGS, "recovery_tests")
    assert tuple(getattr(block, key) for key in keys) == values(made, *keys)
    assert (int(block.initiative), int(block.knockdown)) == values(made, "initiative_step", "strength_step")
    steps = values(made, *(f"{key}_step" for key in EARTHDAWN_ATTRIBUTES))
    assert tuple(map(int, block.tests.values())) == steps
    for attack in block.attacks:
        weapon = ITEMS.packaged[slug(attack["name"])]
        assert (int(attack["attack"]), int(attack["damage"])) == (steps[0] + int(rank), steps[1] + weapon.damage)
