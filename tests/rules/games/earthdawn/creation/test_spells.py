"""The spells that a new magician chooses, and the matrices that they go into."""

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount
from rules.games.earthdawn.creation.spells import SPELL_STEP
from rules.games.earthdawn.tables import SPELLS
from tests.support.adepts import OFF, novice, suggested, veteran
from tests.support.characters import after, offered_labels, problem, refusal, rules_of, sheet, values
from tests.support.samples import strong_human


def test_a_matrix_takes_a_spell_as_its_rank_is_bought_and_gives_it_up_as_it_is_sold():
    who = novice("wizard", spells=["seal", "ignite"])
    assert suggested(who, "talents")["matrices"]
    who = after(who, SetCount("talents", "spell-matrix", 2))
    assert data_of(who)["matrices"] == {"spell-matrix": ["ignite"]}  # Seal is above a new wizard's circle.
    assert data_of(after(who, SetCount("talents", "spell-matrix", 1)))["matrices"] == {"spell-matrix": ["ignite"]}
    assert "matrices" not in data_of(after(who, SetCount("talents", "spell-matrix", 0)))
    chosen = novice("wizard", {"spell-matrix": 2}, spells=["seal", "ignite"], matrices={"spell-matrix": ["ignite"]})
    assert data_of(after(chosen, SetCount("talents", "spellcasting", 1)))["matrices"] == {"spell-matrix": ["ignite"]}
    second = after(chosen, SetCount("talents", "spell-matrix-2", 1))
    assert data_of(second)["matrices"] == {"spell-matrix": ["ignite"]}
    gone = after(
        novice("wizard", spells=["ignite"], matrices={"spell-matrix": ["ignite"]}), SetCount("spells", "seal", 1)
    )
    assert "matrices" not in data_of(gone)


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        (["seal", "ignite"], "Spell Matrix holds one spell."),
        (["seal"], "Spell Matrix holds a spell of circle 1 at most, not 2."),
        (["mind-dagger"], "Mind Dagger is in a matrix, but not among your spells."),
    ],
)
def test_a_matrix_in_the_file_that_does_not_fit(held, cause):
    keys, rule = {"spells": ["seal", "ignite"], "matrices": {"spell-matrix": held}}, "matrix-unfit:spell-matrix"
    assert problem(novice("wizard", {"spell-matrix": 1}, **keys), rule) == ("illegal", "spells", cause)
    assert problem(veteran({"spell-matrix": 1}, **keys), rule) == ("advice", "spells", cause)


def test_a_matrix_that_is_not_held_may_only_be_empty():
    assert not rules_of(novice(matrices={"spell-matrix": []}))
    assert rules_of(novice(matrices={"spell-matrix": ["ignite"]})) == {"matrix-unfit:spell-matrix"}
    who = novice("wizard", spells=["ignite"], matrices={"spell-matrix": ["ignite"]})
    assert problem(who, "matrix-unfit:spell-matrix")[2] == "Spell Matrix is no matrix of yours."


def test_which_spells_a_new_magician_is_offered():
    spells = offers(novice("wizard"), "spells")
    assert [(each.cost, each.label) for each in spells] == sorted(
        (row.circle, row.label) for row in SPELLS.packaged.values() if row.list == "wizard"
    )
    assert not SPELL_STEP.applies(novice()) and SPELL_STEP.pools[0].group(novice("wizard"), "seal") == "Circle 2"
    assert "Hex" in offered_labels(novice("wizard", own={"spells": {"Hex": {}}}), "spells")
    assert offered_labels(novice("wizard", rules={"later-spells": OFF}), "spells") == [
        *("Astral Sense", "Counterspell", "Invigorate", "Mage Armor", "Makeshift Missile")
    ]
    assert refusal(novice("wizard", spells=["seal"]), SetCount("spells", "seal", 2)) == "Seal can be learned only once."
    assert refusal(novice("wizard"), SetCount("spells", "putrefy", 1)) == "Putrefy is not open to this character."
    assert data_of(after(veteran(), SetCount("spells", "putrefy", 1)))["spells"] == ["putrefy"]


@pytest.mark.parametrize(("rule", "points"), [({}, 8), ({"figures": [2]}, 16), (OFF, None)])
def test_spell_points(rule, points):
    who = novice("wizard", spells=["seal"], rules={"spell-points": rule})
    assert SPELL_STEP.pools[0].budget(who) == points
    spells = suggested(who, "spells")["spells"]
    assert sum(SPELLS.packaged[name].circle for name in spells) == (points or 8)


def test_only_a_new_magician_has_spell_points_and_the_race_counts():
    [pool] = SPELL_STEP.pools
    assert pool.budget(novice("wizard", race="troll")) == 7
    assert pool.budget(novice(talents={"versatility": 1, "wizardry": 1})) is None
    assert pool.budget(veteran(circles={"wizard": 1})) is None


def test_suggested_spells_are_the_favorites_and_go_into_matrices():
    who = novice("wizard", {"spell-matrix": 1}, scores={"perception": 7}, spells=["crushing-will"])
    data = suggested(who, "spells")
    assert data["spells"] == ["crushing-will", "mind-dagger", "dispel-magic", "flame-flash"]
    assert data["matrices"] == {"spell-matrix": ["crushing-will"]}
    assert "spells" not in suggested(veteran(circles={"wizard": 3}), "spells")


def test_a_spell_that_is_given_up_leaves_its_matrix_to_another():
    who = novice(
        "wizard", {"spell-matrix": 2}, spells=["seal", "iron-hand", "ignite"], matrices={"spell-matrix": ["ignite"]}
    )
    assert data_of(after(who, SetCount("spells", "ignite", 0)))["matrices"] == {"spell-matrix": ["iron-hand"]}


def test_any_spell_may_come_from_paper():
    assert [each[:2] for each in sheet(veteran(spells=["putrefy"])).problems] == [
        ("weaving-missing:nethermancer", "advice")
    ]


def test_spell_points_equal_the_perception_step():
    six = ["astral-sense", "crushing-will", "dispel-magic", "divine-aura", "flame-flash", "mind-dagger"]
    wizard = strong_human("wizard", spells=six, talents={"spellcasting": 2})
    assert not rules_of(wizard) and "spells-unspent" not in rules_of(wizard, "unfinished")
    assert values(wizard, "spell_astral_sense_step", "spell_astral_sense_duration") == (6 + 6, 2 + 10)
    assert rules_of(strong_human("wizard", spells=[*six, "ignite"])) == {"spells-overspent"}
    assert rules_of(strong_human("wizard", spells=["putrefy"])) == {"spells-not-offered:putrefy"}
