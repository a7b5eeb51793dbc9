"""What a FullPlate sheet shows, and what each figure is made of."""

import pytest

from rules.engine.actions.book import SetFigure
from rules.engine.actions.rolls import Roll
from rules.engine.career import Hit
from tests.support.characters import CLASSIC_ATTRIBUTES, after, message_of, refusal, section, sheet, values
from tests.support.samples import AXE_AND_BOW, average_fullplate_hero, by_attribute, scored_fullplate_hero


def with_origins(race, calling, **scores):
    own = {"races": {"Ogre": {"modifiers": race, "about": "Big."}}, "classes": {"Sage": {"modifiers": calling}}}
    return average_fullplate_hero(scores=scores, race="Ogre", own=own, **{"class": "Sage"})


def test_the_sheet_has_the_scores_and_then_each_ones_figures():
    someone = average_fullplate_hero(
        scores={"strength": 17, "dexterity": 4}, own={"gear": {"Rope": {}}}, from_book={"gear": ["Rope"]}
    )
    titles = [name.capitalize() for name in CLASSIC_ATTRIBUTES]
    assert [each.title for each in sheet(someone).sections] == ["Attributes", *titles, "General", "Equipment", "Traits"]
    assert section(someone, "Attributes") == dict(zip(titles, ("17", "4", "10", "10", "10", "10"), strict=True))
    assert section(someone, "General") == {"Level": "1", "Move modifier": "-1"}
    assert section(someone, "Strength").items() >= {"Melee to hit": "+1", "Max press": "220", "Might": "13%"}.items()
    found = sheet(someone).values
    assert found["melee_to_hit"].parts == (("Strength 17 on its table", 1, ""),)
    assert "Composite" in found["melee_to_hit"].about and not found["max_press"].about


def test_figures_that_are_the_wikis_own_are_not_marked():
    for score in (0, 1):
        assert not sheet(average_fullplate_hero(scores={"strength": score})).values["max_press"].parts[0].source


def test_the_traits():
    assert section(average_fullplate_hero(options=["weak", "natural"]), "Traits") == {
        "Class": "not chosen yet",
        "Options": "Natural and Weak",
    }
    assert section(average_fullplate_hero(race="unmodified", **{"class": "undecided"}), "Traits") == {
        "Class": "not chosen yet"
    }
    assert section(with_origins({}, {}, wisdom=18), "Traits") == {"Ogre": "Big."}
    assert "charm person" in section(with_origins({"wisdom": 1}, {}, wisdom=18), "Traits")["Spell immunity"]


def test_attacks_and_saves_come_before_the_chances_which_are_rolled_on_d100():
    own = {"weapons": {"Axe": {}}, "skills": {"Climb": {"roll": "d20"}}}
    someone = average_fullplate_hero(
        own=own, from_book={"weapons": ["Axe"], "skills": ["Climb"]}, figures={"base_will": 2}
    )
    rollables = list(sheet(someone).rollables)
    assert rollables[:4] == ["weapon_axe_attack", "will_save", "skill_climb_roll", "might"]
    assert "max_press" not in rollables
    assert message_of(someone, Roll("system_shock"), 70) == "System shock: 70 against 70 or less: success (D100: 70)."
    assert message_of(someone, Roll("will_save", 12), 9) == "Will save: 11 against 12: failure (D20: 9, +2)."


def test_a_save_marks_a_figure_from_another_edition():
    parts = sheet(average_fullplate_hero(scores={"wisdom": 19}, figures={"base_will": 1})).values["will_save"].parts
    assert [part[1:] for part in parts] == [(1, "player's own"), (4, "another edition"), ("1D20", "unconfirmed")]


def test_a_thrown_weapon_goes_by_strength_and_a_ranged_one_by_dexterity():
    own = {"weapons": {name: {"damage": "1d4", "kind": name.lower()} for name in ("Thrown", "Ranged")}}
    someone = average_fullplate_hero(
        scores={"strength": 19, "dexterity": 5}, own=own, from_book={"weapons": ["Thrown", "Ranged"]}
    )
    assert section(someone, "Weapons") == {"Thrown": "1D20+3 1D4+7 thrown", "Ranged": "1D20-1 1D4+0 ranged"}


@pytest.mark.parametrize(
    ("strength", "dexterity", "base", "move"),
    [(3, 3, 8, 2), (3, 3, 7, 1), (1, 1, 5, 1), (0, 10, 5, 0), (10, 0, 5, 0), (0, 10, 12, 2)],
)
def test_only_a_score_of_0_takes_move_below_1(strength, dexterity, base, move):
    someone = average_fullplate_hero(scores={"strength": strength, "dexterity": dexterity}, figures={"base_move": base})
    assert values(someone, "move") == (move,)


def test_filled_blanks_make_the_combat_figures_the_glance_and_the_track():
    figures = {"hit_points": 9, "armor_class": 12, "attack_bonus": 1, "base_reflex": 2, "base_move": 12}
    hurt = after(average_fullplate_hero(figures=figures), Hit(4))
    expected = {"Hit points": "9", "Armor Class": "12", "Attack bonus": "+1", "Reflex save": "1D20+2", "Move": "12"}
    assert section(hurt, "Combat") == expected
    assert [line.label for line in sheet(hurt).glance] == ["Armor Class", "Move"]
    assert sheet(hurt).tracks[0][:3] == ("Damage", 4, 9)
    assert not sheet(average_fullplate_hero()).glance and sheet(average_fullplate_hero()).tracks[0].size is None


@pytest.mark.parametrize(
    ("blank", "least"),
    [("hit_points", 1), ("armor_class", -99), ("attack_bonus", -99), ("base_will", -99), ("base_move", 0)],
)
def test_each_blank_has_its_least(blank, least):
    assert values(after(average_fullplate_hero(), SetFigure(blank, least)), blank) == (least,)
    assert refusal(average_fullplate_hero(), SetFigure(blank, least - 1))


def test_stand_ins_are_marked_and_unknown_figures_left_off():
    found = sheet(scored_fullplate_hero((10, 10, 10, 12, 9, 10), "manual")).values
    assert found["skill_bonus"].parts[0].source == "another edition" and not found["will"].parts[0].source
    assert "lore" not in found


def test_the_attributes_figures_are_added_to_the_blanks():
    """Strength 17: +1 to hit and move, +2 damage. Dexterity 18: +2 missiles and move, +4 reflex. Wisdom 15: +1."""
    figures = {"attack_bonus": 2, "base_fortitude": 1, "base_reflex": 1, "base_will": 1, "base_move": 12}
    hero = average_fullplate_hero(scores=by_attribute((17, 18, 16, 10, 15, 10)), figures=figures, **AXE_AND_BOW)
    assert values(hero, "weapon_axe_attack", "weapon_axe_damage") == (2 + 1, 2)
    assert values(hero, "weapon_bow_attack", "weapon_bow_damage") == (1 + 2 + 2, 0)
    assert values(hero, "fortitude_save", "reflex_save", "will_save", "move") == (2, 5, 2, 15)
    assert values(
        average_fullplate_hero(scores=by_attribute((3, 3, 9, 9, 9, 9)), figures={"base_move": 4}), "move"
    ) == (1,)
