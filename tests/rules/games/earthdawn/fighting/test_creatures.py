"""Earthdawn's stat blocks: their figures, their rolls, and what a fight does to them."""

import pytest

from rules.engine.career.conditions import StartCondition
from rules.engine.sheet import Fallen, Track
from rules.engine.sheet.roll_kinds import KNOCKDOWN
from rules.games.earthdawn.events.health import Injury, Wound
from rules.games.earthdawn.fighting.creatures import CREATURES
from tests.rules.stat_blocks import after, lines
from tests.support.samples import RAT, opponent


def test_a_stat_block_shows_its_figures():
    rat = opponent(**RAT)
    assert list(lines(rat, "Figures").items()) == [
        (name.replace("_", " ").title(), str(figure)) for name, figure in RAT.items() if name != "name"
    ]
    assert [(line.label, line.text) for line in rat.sheet.glance] == [("Defense", "5/4/3"), ("Armor", "2/1")]


@pytest.mark.parametrize(
    ("damage", "fallen"), [(6, None), (7, Fallen.UNCONSCIOUS), (9, Fallen.UNCONSCIOUS), (10, Fallen.DEAD)]
)
def test_damage_takes_it_out_at_its_ratings(damage, fallen):
    assert after(opponent(**RAT), Injury(damage)).sheet.tracks[0] == Track("Damage", damage, 10, "taken", fallen=fallen)


def test_a_rating_that_is_left_out_is_not_shown_and_never_reached():
    ghost = after(opponent(), Injury(9999), StartCondition("Weak", {"death_rating": -9999}))
    assert ghost.sheet.tracks == (Track("Damage", 9999, None, "taken"),)
    assert list(lines(ghost, "Figures").values()) == ["0"] * 5


def test_wounds_are_counted_where_there_is_a_threshold():
    assert after(opponent(**RAT), Wound()).sheet.tracks[1][:3] == ("Wounds", 1, None)


@pytest.mark.parametrize("typed", [5, 5.0, "5", "Step 5", "step5"])
def test_a_number_is_a_step(typed):
    assert lines(opponent(initiative=typed), "Rolls") == {"Initiative": "5 1D8"}


def test_its_knockdown_is_a_knockdown_test():
    [test] = opponent(knockdown="2d6").sheet.rollables.values()
    assert (test.label, test.kind, str(test.dice)) == ("Knockdown", KNOCKDOWN, "2D6")


def test_a_figure_given_for_a_listed_creature_is_a_house_rule():
    usual, tough = opponent(creature="Espagra"), opponent(creature="espagra", death_rating=70)
    assert (usual.name, usual.block) == ("Espagra", CREATURES.packaged["espagra"])
    assert tough.block == usual.block._replace(death_rating=70, source="house rule")
    assert opponent(creature="espagra", hat="red").block == usual.block
    assert opponent(**RAT).block.source == ""


def test_an_attack_is_typed_with_the_defense_and_the_armor_that_it_meets():
    shape, typed = CREATURES.record.fields["attacks"], "Gaze 9 6, spell defense, mystic"
    gaze = {"name": "Gaze", "attack": "9", "damage": "6", "against": "spell_defense", "armor": "mystic"}
    assert list(shape.parse(typed)) == [gaze] and shape.to_text([gaze]) == typed
