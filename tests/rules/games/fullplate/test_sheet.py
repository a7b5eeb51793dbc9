"""FullPlate's style, race and class, what its sheet shows, and its levels."""

from random import Random

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import Pick, SetCount
from rules.engine.actions.rolls import Roll
from rules.engine.actions.suggestions import Finish, SpendAwards, Suggest
from rules.engine.career import Hit
from rules.engine.errors import BadData
from rules.games.fullplate.career import GainLevel, RaiseAttribute, TakeBonusPoints
from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    after,
    message_of,
    recorded,
    refusal,
    rules_of,
    section,
    sheet,
    values,
)
from tests.support.samples import (
    average_fullplate_hero,
    blank_fullplate_hero,
)


def options_of(of):
    return data_of(of).get("attributes", {}).get("options", [])


@pytest.mark.parametrize(
    ("someone", "options"),
    [
        (blank_fullplate_hero(attributes={"style": "heroic", "options": ["weak"]}), ["flexible", "strong", "focused"]),
        (blank_fullplate_hero(attributes={"style": "epic", "options": ["weak"]}), ["weak"]),
        (average_fullplate_hero(), []),
        (average_fullplate_hero(options=["weak"]), ["flexible", "strong", "focused"]),
        (blank_fullplate_hero(campaign={"allowed": {"options": ["strong", "natural"]}}), ["strong"]),
    ],
)
def test_a_new_style_presets_the_allowed_options_unless_scores_were_made_without_any(someone, options):
    assert set(options_of(after(someone, Pick("style", "epic")))) == set(options)


def test_a_suggested_style_brings_its_options_where_none_were_chosen():
    assert options_of(after(blank_fullplate_hero(campaign={"allowed": {"styles": ["heroic"]}}), Suggest("style"))) == [
        "flexible"
    ]


def test_the_suggested_options_are_the_styles_or_none():
    assert options_of(
        after(blank_fullplate_hero(attributes={"style": "heroic", "options": ["weak"]}), Suggest("options"))
    ) == ["flexible"]
    assert not options_of(after(blank_fullplate_hero(attributes={"options": ["weak"]}), Suggest("options")))


@pytest.mark.parametrize(
    ("held", "option", "count", "options"),
    [
        (["weak", "natural"], "strong", 1, {"strong", "natural"}),
        (["strong"], "weak", 1, {"weak"}),
        (["strong"], "natural", 1, {"strong", "natural"}),
        (["strong", "weak"], "strong", 0, {"weak"}),
    ],
)
def test_taking_strong_or_weak_drops_the_other(held, option, count, options):
    assert (
        set(
            options_of(
                after(blank_fullplate_hero(attributes={"options": held}), SetCount("attributes.options", option, count))
            )
        )
        == options
    )


def test_an_option_is_taken_once_and_only_if_the_campaign_allows_it():
    assert refusal(blank_fullplate_hero(), SetCount("attributes.options", "weak", 2)) == "Weak can be taken only once."
    assert rules_of(blank_fullplate_hero(attributes={"options": ["strong", "weak", "natural"]})) == {"options-clash"}
    limited = blank_fullplate_hero(attributes={"options": ["weak"]}, campaign={"allowed": {"options": ["strong"]}})
    assert [offer.label for offer in offers(limited, "options")] == ["Strong"]
    assert rules_of(limited) == {"options-not-offered:weak"}


@pytest.mark.parametrize(
    ("keys", "open_ones", "summary"),
    [
        ({}, {"race", "class"}, "Heroic adventurer"),
        ({"race": "unmodified", "class": "undecided"}, {"race", "class"}, "Heroic adventurer"),
        ({"race": "elf"}, {"class"}, "Heroic Elf"),
        ({"race": "elf", "class": "Knight"}, set(), "Heroic Elf Knight"),
    ],
)
def test_a_race_and_a_class_wait_for_the_book_until_they_are_named(keys, open_ones, summary):
    someone = average_fullplate_hero("heroic", own={"classes": {"Knight": {}}}, **keys)
    waiting = {each.step: each.message for each in sheet(someone).problems if each.rule.endswith("-not-named")}
    assert waiting == {noun: f"Type in your {noun}. Its name is enough." for noun in open_ones}
    assert sheet(someone).summary == summary and rules_of(someone, "unfinished") == {"name-missing"}


def test_a_summary_needs_no_style():
    assert sheet(blank_fullplate_hero()).summary == "adventurer"


def test_a_race_that_the_campaign_does_not_allow_is_illegal():
    assert rules_of(blank_fullplate_hero(race="elf", campaign={"allowed": {"races": ["unmodified"]}})) == {
        "race-not-allowed"
    }


def test_a_suggestion_prefers_what_was_typed_in_to_what_holds_the_place():
    def races(**keys):
        return {
            data_of(after(blank_fullplate_hero(**keys), Suggest("race"), rng=Random(seed)))["race"]
            for seed in range(12)
        }

    assert races() == {"unmodified", "elf"}
    assert races(own={"races": {"Gnoll": {}}}) == {"Gnoll", "elf"}


def test_a_suggested_name_suits_the_race():
    def name(style):
        own = {"races": {"Folk": {"names": style}}, "classes": {"Knight": {"names": "troll"}}}
        return after(blank_fullplate_hero(race="Folk", own=own, **{"class": "Knight"}), Suggest("details")).name

    assert name("elf") == after(blank_fullplate_hero(race="elf"), Suggest("details")).name != name("dwarf")


def test_in_a_campaign_the_unconfirmed_elf_may_be_corrected():
    def corrected(race):
        return blank_fullplate_hero(campaign={"name": "Vale"}, own={"races": {race: {"modifiers": {"wisdom": 1}}}})

    assert not rules_of(corrected("elf")) and rules_of(corrected("unmodified"))


def with_origins(race, calling, **scores):
    own = {"races": {"Ogre": {"modifiers": race, "about": "Big."}}, "classes": {"Sage": {"modifiers": calling}}}
    return average_fullplate_hero(scores=scores, race="Ogre", own=own, **{"class": "Sage"})


@pytest.mark.parametrize(
    ("base", "of_race", "of_class", "score", "damage"),
    [("18/75", 1, -1, "18/75", 3), ("18/75", -1, 0, 17, 2), (17, 1, 0, 18, 2), (17, 1, 2, 20, 8)],
)
def test_race_and_class_change_the_whole_score(base, of_race, of_class, score, damage):
    someone = with_origins({"strength": of_race}, {"strength": of_class}, strength=base)
    assert values(someone, "strength", "melee_damage") == (score, damage)


@pytest.mark.parametrize(("base", "change", "will"), [(25, 1, 4), (0, -1, -10)])
def test_a_score_past_the_tables_is_illegal_and_has_the_figures_of_their_end(base, change, will):
    someone = with_origins({"wisdom": change}, {}, wisdom=base)
    message = f"Wisdom comes to {base + change}, outside the game's range of 0 to 25. Change it."
    assert [each.message for each in sheet(someone).problems if each.kind == "illegal"] == [message]
    assert values(someone, "will") == (will,) and not rules_of(with_origins({}, {}, wisdom=base))


def test_a_modifier_is_from_minus_18_to_18():
    assert values(with_origins({"wisdom": 18}, {"wisdom": -18}), "wisdom") == (10,)
    for amount in (19, -19):
        with pytest.raises(BadData):
            with_origins({"wisdom": amount}, {})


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


def test_the_advances_are_a_level_each_attribute_and_for_a_heroic_character_bonus_points():
    def advances(of):
        return [(each.label, each.now, each.cost, each.value_id, each.action) for each in offers(of, "advance")]

    heroic = average_fullplate_hero("heroic", 8, race="elf")
    level, _, dexterity, *_, bonus = advances(heroic)
    assert level == ("Level", "8", 0, "level", GainLevel())
    assert dexterity == ("Dexterity", "11", 1, "dexterity", RaiseAttribute("dexterity"))
    assert bonus == ("3 Bonus Points instead", "0", 1, "bonus_points", TakeBonusPoints())
    assert advances(after(heroic, TakeBonusPoints()))[-1][1] == "3"
    assert section(after(heroic, TakeBonusPoints(), TakeBonusPoints()), "General")["Bonus Points"] == "6"
    assert len(advances(average_fullplate_hero("epic"))) == 7


NO_POINT = "No attribute point is left; one comes every 4 levels."


@pytest.mark.parametrize(
    ("someone", "event", "message"),
    [
        (
            average_fullplate_hero("traditional", 8),
            RaiseAttribute("wisdom"),
            "In this style of adventure, attributes do not rise with level.",
        ),
        (average_fullplate_hero("heroic", 3), RaiseAttribute("wisdom"), NO_POINT),
        (recorded(average_fullplate_hero("heroic", 7), TakeBonusPoints()), RaiseAttribute("wisdom"), NO_POINT),
        (
            average_fullplate_hero("heroic", 4, scores={"wisdom": 18}),
            RaiseAttribute("wisdom"),
            "The cap before race is 18.",
        ),
        (
            average_fullplate_hero("heroic", 4, scores={"strength": "18/00"}),
            RaiseAttribute("strength"),
            "The cap before race is 18/00.",
        ),
        (
            average_fullplate_hero("epic", 10, scores={"strength": 19}),
            RaiseAttribute("strength"),
            "The cap before race is 19.",
        ),
        (
            average_fullplate_hero("epic", 4),
            TakeBonusPoints(),
            "Only a Heroic character may take Bonus Points instead.",
        ),
    ],
)
def test_an_attribute_point_that_may_not_be_spent_is_refused(someone, event, message):
    assert refusal(someone, event) == message
    assert all(offer.cost == 1 for offer in offers(someone, "advance")[1:])


def test_points_from_levels_are_a_part_of_the_score():
    grown = after(
        average_fullplate_hero("heroic", 8, scores={"strength": 17}),
        RaiseAttribute("strength"),
        RaiseAttribute("strength"),
    )
    expected = [("Set by the GM", 17), ("Gained with levels", 1), ("Exceptional", "18/50")]
    assert [part[:2] for part in sheet(grown).values["strength"].parts] == expected


def test_a_style_of_a_campaigns_own_gives_only_the_growth_that_it_says():
    def grim(**fields):
        return average_fullplate_hero(
            "Grim", 12, scores={"wisdom": 18}, campaign={"house": {"styles": {"Grim": fields}}}
        )

    assert refusal(grim(), RaiseAttribute("strength")).endswith("attributes do not rise with level.")
    assert refusal(grim(levels_per_point=1), RaiseAttribute("wisdom")) == "The cap before race is 18."
    assert refusal(grim(levels_per_point=1), TakeBonusPoints()).startswith("Only a Heroic")
    assert values(after(grim(levels_per_point=12, levels_per_cap=12), RaiseAttribute("wisdom")), "wisdom") == (19,)


def test_a_campaigns_array_is_six_scores_from_3_to_18():
    def placed(*array):
        rules = {"house": {"styles": {"Grim": {"array": list(array)}}}}
        return after(blank_fullplate_hero(attributes={"style": "Grim", "method": "array"}, campaign=rules), Finish())

    assert sorted(data_of(placed(3, 4, 5, 6, 7, 18))["attributes"]["placed"].values()) == [3, 4, 5, 6, 7, 18]
    for array in ((2, 4, 5, 6, 7, 8), (3, 4, 5, 6, 7, 19), (3, 4, 5, 6, 7), (3, 4, 5, 6, 7, 8, 9)):
        with pytest.raises(BadData):
            placed(*array)


SCORES = {"dexterity": 18, "wisdom": 17, "charisma": 12}


def test_suggested_points_go_to_the_best_score_below_its_cap():
    spent = after(average_fullplate_hero("heroic", 12, scores=SCORES), SpendAwards())
    assert values(spent, *CLASSIC_ATTRIBUTES) == (10, 18, 10, 10, 18, 14)
    assert refusal(spent, SpendAwards()).startswith("There is nothing to suggest")


def test_a_character_is_raised_to_the_campaigns_level_with_its_points_spent():
    raised = after(average_fullplate_hero("heroic", 2, scores=SCORES, campaign={"start": {"level": 8}}), Finish())
    assert values(raised, "level", "wisdom", "charisma") == (8, 18, 13) and not rules_of(raised)


def test_no_point_is_suggested_when_every_score_is_at_its_cap():
    best = dict.fromkeys(CLASSIC_ATTRIBUTES, 18) | {"strength": "18/00"}
    raised = after(average_fullplate_hero("heroic", scores=best, campaign={"start": {"level": 4}}), SpendAwards())
    assert [entry.event for entry in raised.ledger] == [GainLevel()] * 3
