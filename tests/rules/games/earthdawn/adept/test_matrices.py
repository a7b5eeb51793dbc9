"""What each kind of matrix holds, and how spells come and go."""

import pytest

from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount
from rules.games.earthdawn.actions import AttuneAtCreation
from rules.games.earthdawn.adept.matrices import filled
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.magic import Attune, EmptyMatrix
from rules.games.earthdawn.fighting.spells import why_no_attuning
from rules.games.earthdawn.tables import SPELLS
from tests.support.adepts import OFF, WIZARDS_TALENTS, novice, veteran, wizard
from tests.support.characters import after, cells, character, recorded, refusal, rules_of, sheet, values


def holds(who):
    return {label: texts[1] for label, texts in cells(who, "Matrices").items() if texts[1] != "empty"}


@pytest.mark.parametrize(
    ("spell", "matrix", "cause"),
    [
        ("seal", "spellcasting", "Spellcasting is no matrix of yours."),
        ("ignite", "spell-matrix-2", "Spell Matrix 2 is no matrix of yours."),
        ("multi-mind-dagger", "shared-matrix", "Shared Matrix holds 3 circles of spells in all, not 6."),
        ("seal", "armored-matrix", "Armored Matrix holds a spell of circle 1 at most, not 2."),
    ],
)
def test_why_a_matrix_does_not_take_a_spell(spell, matrix, cause):
    assert refusal(wizard(talents=WIZARDS_TALENTS | {"armored-matrix": 1}), Attune(spell, matrix)) == cause


def test_a_shared_matrix_drops_its_earliest_spells_and_holds_none_twice():
    def shared(*spells):
        return holds(after(wizard(), *(Attune(each, "shared-matrix") for each in spells)))["Shared Matrix"]

    assert shared("ignite", "iron-hand", "ignite") == "Iron Hand, Ignite"
    assert shared("ignite", "iron-hand", "mind-dagger", "astral-sense") == "Iron Hand, Mind Dagger, Astral Sense"
    assert shared("ignite", "iron-hand", "mind-dagger", "seal") == "Mind Dagger, Seal"


def test_one_matrix_or_all_are_emptied_and_attuning_at_leisure_is_free():
    who = after(wizard("ignite"), Attune("seal", "shared-matrix"))
    assert values(who, "damage", "karma") == (0, 10)
    assert holds(after(who, EmptyMatrix("spell-matrix"))) == {"Shared Matrix": "Seal"}
    assert not holds(after(who, EmptyMatrix()))


def test_a_matrix_is_attuned_at_creation_without_an_entry():
    who = novice("wizard", {"spell-matrix": 1}, spells=["ignite", "seal"])
    attuned = after(who, AttuneAtCreation("Ignite", "Spell Matrix"))
    assert data_of(attuned)["matrices"] == {"spell-matrix": ["ignite"]} and not attuned.ledger
    assert refusal(who, AttuneAtCreation("seal", "spell-matrix")).endswith("circle 1 at most, not 2.")


@pytest.mark.parametrize(
    ("ranks", "wanted", "held"),
    [
        ({"spell-matrix": 3, "spell-matrix-2": 1}, "ignite seal", {"spell-matrix-2": "ignite", "spell-matrix": "seal"}),
        ({"spell-matrix": 1, "enhanced-matrix": 3}, "iron-hand", {"enhanced-matrix": "iron-hand"}),
        ({"spell-matrix": 3, "enhanced-matrix": 1}, "ignite", {"spell-matrix": "ignite"}),
        ({"shared-matrix": 2, "spell-matrix": 0}, "ignite seal iron-hand", {"shared-matrix": "ignite iron-hand"}),
    ],
)
def test_spells_go_into_the_smallest_matrix_that_suits_them(ranks, wanted, held):
    assert filled(wizard(), ranks, wanted.split()) == {name: tuple(spells.split()) for name, spells in held.items()}


def test_the_matrices_on_the_sheet():
    talents = {"shared-matrix": 2, "armored-matrix": 3, "enhanced-matrix": 4, "spell-matrix-2": 5, "spell-matrix": 6}
    who = wizard("seal", talents=talents)
    assert list(cells(who, "Matrices").items()) == [
        ("Spell Matrix", ["6", "Seal", ""]),
        ("Spell Matrix 2", ["5", "empty", ""]),
        ("Enhanced Matrix", ["4", "empty", "1 thread held"]),
        ("Armored Matrix", ["3", "empty", f"1 thread held, armor {4 + 3}"]),
        ("Shared Matrix", ["2", "empty", f"armor {4 + 2}"]),
    ]
    assert not cells(who, "Talents")
    for change, note in ((OFF, ""), ({"figures": [3]}, f"armor {4 + 2 * 3}")):
        assert cells(wizard(talents=talents, rules={"matrix-armor": change}), "Matrices")["Shared Matrix"][2] == note


@pytest.mark.parametrize(
    ("matrix", "rank", "spells", "held"),
    [
        ("spell-matrix", 6, ["razor-orb"], "Razor Orb"),
        ("spell-matrix", 5, ["razor-orb"], None),
        ("enhanced-matrix", 6, ["mind-dagger", "razor-orb"], "Razor Orb"),
        ("shared-matrix", 7, ["mind-dagger", "razor-orb"], "Mind Dagger, Razor Orb"),
        ("shared-matrix", 6, ["mind-dagger", "razor-orb"], "Razor Orb"),
        ("armored-matrix", 6, ["sleep"], None),
        ("karma-ritual", 6, ["mind-dagger"], None),
    ],
)
def test_a_matrix_holds_what_fits_it(matrix, rank, spells, held):
    who = veteran({matrix: rank}, {"wizard": 13}, spells=["mind-dagger", "razor-orb"])
    who = recorded(who, *(Attune(spell, matrix) for spell in spells))
    assert bool(rules_of(who)) == (held is None)
    assert held is None or held in next(each for each in sheet(who).sections if each.title == "Matrices").lines[0].texts


def test_spells_at_creation_go_into_matrices_and_leave_them():
    who = character(game="earthdawn", discipline="wizard", talents={"spell-matrix": 1, "spell-matrix-2": 2})
    who = after(who, *(SetCount("spells", name, 1) for name in ("ignite", "seal", "mind-dagger")))
    assert data_of(who)["matrices"] == {"spell-matrix": ["ignite"], "spell-matrix-2": ["mind-dagger"]}
    assert data_of(after(who, SetCount("spells", "ignite", 0)))["matrices"] == {"spell-matrix-2": ["mind-dagger"]}
    assert "matrix-unfit:spell-matrix" in rules_of(character(**data_of(who) | {"matrices": {"spell-matrix": "seal"}}))


def test_attuning_needs_a_known_spell_and_a_matrix_for_it():
    def why_not(**keys):
        who = wizard(**keys)
        return why_no_attuning(LEDGER_RULES.career(who), SPELLS.get(who, "mind-dagger"))

    assert why_not(spells=["mind-dagger"]) == ""
    assert why_not(spells=[]) == "Only a spell that you know goes into a matrix."
    assert why_not(spells=["mind-dagger"], talents={"spellcasting": 1}).endswith("needs a matrix of rank 1 or more.")
