"""What an adept's sheet says, and where it says each figure is from."""

import pytest

from rules.catalogue import load
from rules.engine.sheet.roll_kinds import Purpose, RollKind, WeaponKind
from rules.games.earthdawn.adept.abilities import abilities_at
from rules.games.earthdawn.events.legend import (
    AwardLegend,
    GainCircle,
    RaiseKnowledge,
    RaiseSkill,
    RaiseTalent,
    SpendLegend,
)
from rules.games.earthdawn.tables import DISCIPLINES
from rules.games.earthdawn.tables.lookups import dice_of_step, rank_cost
from tests.support.adepts import OFF, cells, lines, novice, ours, parts, problem, veteran
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, character, recorded, section, sheet, values

LATER, OWN = "another edition", "player's own"


def traits(who):
    return {label: (line.text, line.source) for label, line in lines(who, "Traits").items()}


def reference(who):
    steps, key = load("earthdawn").reference(sheet(who))
    return steps.lines, {line.label: line.text for line in key.lines}


def with_best_step(step, **keys):
    return novice(adjustments=[{"to": "willpower_step", "amount": step - 9}], **keys)


@pytest.mark.parametrize(
    ("who", "summary"),
    [
        (novice, "Human Warrior"),
        (lambda: novice(race=""), "Warrior"),
        (lambda: recorded(novice(), GainCircle()), "Human Warrior 2"),
        (lambda: veteran(circles={"warrior": 1}), "Human Warrior (established)"),
        (lambda: veteran(circles={"warrior": 1, "thief": 1}), "Human Warrior 1, Thief 1 (established)"),
        (lambda: veteran(circles={"thief": 2}, discipline="warrior"), "Human Warrior 1, Thief 2 (established)"),
    ],
)
def test_the_summary(who, summary):
    assert sheet(who()).summary == summary


def test_the_sections_and_the_figures_at_a_glance():
    past = {"knacks": ["acrobatics"], "threads": {"bracers-of-aras": 0}}
    keys = {"spells": ["seal"], "equipment": ["club", "leather"], "skills": {"artisan": {"Music": 1}}}
    who = veteran({"spell-matrix": 1, "wood-skin": 1}, past=past, **keys)
    assert [section.title for section in sheet(who).sections] == [
        *("Attributes", "Defense", "Health", "Movement", "Karma", "Legend", "Talents", "Knacks", "Weapons"),
        *("Matrices", "Spells", "Skills", "Thread items", "Equipment", "Purse", "Traits"),
    ]
    glance = [(line.label, line.text) for line in sheet(who).glance]
    assert glance == [("Defense", "9/10/5"), ("Armor", "3/4"), ("Legend", "100,000"), ("Silver", "1000")]
    assert section(who, "Health") == {
        "Death Rating": "31",
        "Unconscious": "22",
        "Wound Threshold": "8",
        "Recovery": "2 × 1D8",
    }
    assert section(who, "Movement") == {"Initiative": "(7) 1D12", "Move": "75/38", "Carry/Lift": "105/210"}
    assert section(who, "Karma") == {"Karma": "10/40 1D8", "Karma cost": "6"}
    assert section(who, "Purse") == {"Silver": "1000", "Load": f"{3 + 15 + 6} lb"}
    assert sheet(who).values["karma_dice"].dice.explodes
    assert [value.id for value in sheet(who).rollables["recovery"].values] == ["recovery_step", "recovery_dice"]


def test_where_the_races_figures_are_from():
    assert parts(novice(), "full_movement") == [("Dexterity 16 on the Attribute Table", 75, "")]
    windling = novice(race="windling")
    assert parts(windling, "full_movement") == [("Dexterity 17 -8 for Windling on the Attribute Table", 48, "")]
    assert section(windling, "Movement")["Fly"] == "90/45"
    assert parts(windling, "karma_cost") == [("Windling on the Karma Table", 5, "")]
    assert parts(novice(race=""), "karma_cost") == [("Assumed until a race is chosen", 10, "")]
    assert parts(novice(race="obsidiman"), "wound_threshold")[1] == ("Obsidiman", 3, LATER)
    golem = novice(race="Golem", own={"races": {"Golem": {"bonuses": {"wound_threshold": 1}, "abilities": "clay"}}})
    assert parts(golem, "wound_threshold")[1] == ("Golem", 1, OWN) and traits(golem)["Abilities"] == ("clay", OWN)


def test_an_attribute_from_paper_is_one_part():
    who = veteran(race="ork", past={"attributes": {"strength": 25}})
    assert parts(who, "strength") == [("As established", 25, "")]
    assert parts(who, "toughness") == [("Set by the GM", 10, ""), ("Ork", 1, "")]


def test_unspent_points_fill_the_karma_up_to_an_adjusted_maximum_and_never_lower_it():
    def karma(score, **keys):
        attributes = {"method": "purchase", **dict.fromkeys(EARTHDAWN_ATTRIBUTES, score)}
        return values(novice(attributes=attributes, **keys), "karma")[0]

    assert karma(5, adjustments=[{"to": "karma_maximum", "amount": 3}]) == 40 + 3
    assert karma(18) == karma(5, established={"silver": 1}) == 10
    assert karma(5, established={"karma": 0}) == 0


@pytest.mark.parametrize(("step", "origin", "dice"), [(-3, 1, "1D4-2"), (1, 1, "1D4-2"), (2, 2, "1D4-1")])
def test_a_step_below_the_table_reads_its_first_row(step, origin, dice):
    assert parts(with_best_step(step), "willpower_dice") == [(f"Step {origin} on the Step/Action Dice Table", dice, "")]


@pytest.mark.parametrize(
    ("step", "goes_on", "dice"),
    [
        (45, False, "2D20+3D10+1D8"),
        (46, False, "2D20+1D12+2D10+1D8"),
        (47, False, "2D20+1D12+2D10+1D8+1"),
        (51, True, "3D20+1D12+1D10+1D8"),
        (52, True, "3D20+1D10+1D8+2D6"),
        (40 + 20 * 11, True, "22D20+1D12+1D10+1D8"),
        (9999, True, "22D20+1D12+1D10+1D8"),
    ],
)
def test_the_dice_of_high_steps(step, goes_on, dice):
    assert str(dice_of_step(step, goes_on=goes_on)) == dice


def test_by_default_steps_go_on_and_ranks_cost_the_plain_series_up_to_its_end():
    assert str(dice_of_step(47)) == "3D20+1D10+1D8+1D4"
    assert (rank_cost(3), rank_cost(15, 9)) == (300, 418_100)


def test_the_legend_of_a_new_adept():
    who = after(novice(), AwardLegend(9999), SpendLegend(1000))
    assert section(who, "Legend") == {"Circle": "1", "Legend Points": "8,999 of 9,999"}
    assert parts(who, "circle") == [("At creation", 1, "")]
    assert parts(who, "legend_points") == [("Awarded", 9999, ""), ("Spent", -1000, "")]
    assert section(after(who, AwardLegend(1)), "Legend")["Legendary status"] == "2"
    assert "legendary_status" not in sheet(veteran(rules={"legendary-status": OFF})).values


def test_the_legend_of_an_adept_from_paper():
    who = after(veteran(circles={"warrior": 3, "thief": 2}, past={"legend_total": 160_000}), AwardLegend(5))
    assert section(who, "Legend") == {
        "Warrior circle": "3",
        "Thief circle": "2",
        "Legend Points": "100,005 of 160,005",
        "Legendary status": "4",
    }
    assert parts(who, "legend_total") == [("As established", 160_000, ""), ("Awarded", 5, "")]
    assert parts(who, "legend_points") == [("As established", 100_000, ""), ("Awarded", 5, "")]
    assert "Established" in traits(who)
    assert values(veteran(), "legend_total") == (100_000,)
    assert values(novice(established={"karma": 1}), "legend_total", "legend_points", "silver") == (0, 0, 0)


def test_the_traits_of_a_new_adept():
    assert traits(novice("thief", race="elf", languages=["Troll", "Ork", "Elvish"])) == {
        "Abilities": ("low-light vision", LATER),
        "Languages": ("speaks Elvish, Dwarven, Ork and Troll; reads and writes Dwarven", "unconfirmed"),
        "Karma ritual": ("lone meditation in the dark, then uses a talent", LATER),
    }
    for race in ("dwarf", ""):
        assert traits(novice(race=race))["Languages"][0] == "speaks Dwarven; reads and writes Dwarven"
    assert traits(novice("wizard", {"thread-weaving": 1}))["Thread Weaving"] == ("Wizardry", "")


@pytest.mark.parametrize(
    ("circles", "rules", "text"),
    [
        ({"wizard": 4}, None, "Karma also on Perception tests."),
        ({"wizard": 6}, None, "Spell Defense +1, counted in. Karma also on Perception tests and Willpower tests."),
        ({"thief": 5, "wizard": 4}, None, "Karma also on Perception tests."),
        ({"thief": 1, "wizard": 9}, {"circle-abilities": OFF}, "Karma also on Recovery Tests."),
        ({"wizard": 13}, {"circle-abilities": OFF}, "Maximum Karma +25, counted in. Karma also on Recovery Tests."),
        ({"wizard": 12, "thief": 1}, {"circle-abilities": OFF}, "Karma also on Recovery Tests."),
        ({"wizard": 13}, {"circle-abilities": OFF, "high-circle-karma": OFF}, None),
    ],
)
def test_what_the_circles_have_brought(circles, rules, text):
    assert traits(veteran(circles=circles, rules=rules)).get("From circles") == (text and (text, LATER))


def test_where_a_circles_bonus_is_from():
    who = veteran(circles={"thief": 1, "wizard": 13})
    assert parts(who, "spell_defense")[1:] == [("Wizard circle 13", 3, LATER)]
    assert parts(who, "karma_maximum")[1:] == [("Circle 13", 25, LATER)]
    own = {"disciplines": {"Scout": {"bonuses": {"initiative": [1]}, "ritual": "runs"}}}
    scout = novice("Scout", own=own)
    assert parts(scout, "initiative_step")[1:] == [("Scout circle 1", 1, OWN)]
    assert traits(scout)["From circles"] == ("Initiative step +1, counted in.", OWN)
    assert traits(scout)["Karma ritual"] == ("runs", OWN)
    assert values(veteran(circles={"thief": 1, "Scout": 1}, own=own), "initiative_step") == (7 + 1,)


@pytest.mark.parametrize(
    ("circle", "rules", "gains"),
    [
        (3, None, []),
        (7, None, ["karma on melee damage"]),
        (9, None, ["Physical Defense +1", "karma on Recovery Tests"]),
        (13, None, ["maximum Karma +25"]),
        (15, None, ["Physical Defense +2", "Recovery Tests +1"]),
        (9, {"circle-abilities": OFF}, ["karma on Recovery Tests"]),
        (9, {"high-circle-karma": OFF}, ["Physical Defense +1"]),
    ],
)
def test_what_one_circle_brings_a_warrior(circle, rules, gains):
    assert abilities_at(novice(rules=rules), DISCIPLINES.packaged["warrior"], circle) == gains


@pytest.mark.parametrize(("rules", "gains"), [(None, (2 * 4, 2 * 3)), ({"first-durability": OFF}, (2 * 9, 2 * 7))])
def test_durability_is_the_first_disciplines_or_else_the_best(rules, gains):
    who = veteran({"durability": 2}, {"wizard": 2, "warrior": 2}, rules=rules)
    assert values(who, "death_rating", "unconsciousness_rating") == (31 + gains[0], 22 + gains[1])


def test_the_talents_on_the_sheet():
    who = novice(talents={"wood-skin": 2, "air-dance": 1, "karma-ritual": 1})
    assert list(cells(who, "Talents").items()) == [
        ("Air Dance", ["1", "8", "2D6", "no", "1", "no"]),
        ("Karma Ritual", ["1", "", "", "no", "0", "no"]),
        ("Wood Skin", ["2", "7", "1D12", "yes", "0", "may"]),
    ]
    who = after(who, AwardLegend(400), RaiseTalent("wood-skin"), RaiseTalent("melee-weapons"))
    assert parts(who, "talent_wood_skin_rank") == [("Chosen at creation", 2, ""), ("Bought with Legend Points", 1, "")]
    assert [amount for _, amount, _ in parts(who, "talent_melee_weapons_rank")] == [0, 1]
    assert not cells(novice(talents={"wood-skin": 0}), "Talents")


def test_a_talents_line_is_marked_for_the_list_that_it_is_from_or_for_its_own_figures():
    def sources(who):
        return [line.source for line in lines(who, "Talents").values()]

    own = {"disciplines": {"Scout": {"talents": {"tracking": 1}}}}
    assert sources(novice(talents={"wood-skin": 1})) == [LATER]
    assert sources(novice("Scout", {"tracking": 1}, own=own)) == [OWN]
    assert sources(veteran({"defense": 1, "wood-skin": 1})) == [LATER, ""]


def test_each_disciplines_weaving_takes_karma_and_a_borrowed_one_does_not():
    who = veteran({"thread-weaving": 1, "wizardry": 1, "illusion": 1}, {"warrior": 4, "wizard": 1})
    karma = {label: each[-1] for label, each in cells(who, "Talents").items()}
    assert karma == {"Illusion": "no", "Thread Weaving": "may", "Wizardry": "may"}


def test_the_skills_on_the_sheet():
    general = {"climbing": 2, "taunt": 1, "sprint": 3, "swift-kick": 1}
    skills = {"knowledge": {"Maps": 2}, "artisan": {"Music": 1}, "general": general}
    who = after(veteran({"taunt": 1}, skills=skills), RaiseKnowledge("Maps"), RaiseKnowledge("Bogs"))
    assert [(label, *each[:2]) for label, each in cells(who, "Skills").items()] == [
        ("Bogs", "1", str(1 + 8)),
        ("Maps", "3", str(3 + 8)),
        ("Music", "1", str(1 + 4)),
        ("Climbing", "2", str(2 + 7)),
        ("Sprint", "3", "3"),
        ("Swift Kick", "1", str(1 + 7)),
        ("Taunt skill", "1", str(1 + 4)),
    ]
    ranks = ("knowledge_maps_rank", "knowledge_bogs_rank", "skill_climbing_rank")
    assert [[amount for _, amount, _ in parts(who, name)] for name in ranks] == [[2, 1], [0, 1], [2]]
    assert [amount for _, amount, _ in parts(after(who, RaiseSkill("haggle")), "skill_haggle_rank")] == [0, 1]
    assert parts(who, "knowledge_maps_step")[1] == ("Perception step", 8, LATER)
    assert sheet(who).rollables["skill_swift_kick"].kind == RollKind(Purpose.ATTACK, WeaponKind.UNARMED)
    assert values(veteran(skills=skills, rules={"skill-attributes": OFF}), "knowledge_maps_step") == (2,)


@pytest.mark.parametrize(("best", "last"), [(14, 20), (15, 30), (24, 30), (25, 40), (44, 50), (94, 100), (200, 100)])
def test_the_printed_steps_go_six_past_the_best_in_runs_of_ten(best, last):
    steps, _ = reference(with_best_step(best))
    assert [line.label for line in steps] == [str(step) for step in range(1, last + 1)]
    assert [line.source for line in steps] == [*[""] * min(last, 46), *["unconfirmed"] * (last - 46)]


def test_at_least_twenty_steps_are_printed():
    feeble = novice(scores=dict.fromkeys(EARTHDAWN_ATTRIBUTES, 1))
    assert [line.text for line in reference(feeble)[0]][::19] == ["1D4-2", "1D20+1D8+1D6"]
    assert len(reference(feeble)[0]) == 20


@pytest.mark.parametrize(
    ("rules", "dice"), [(None, "3D20+1D10+1D8+1D6"), ({"high-steps": OFF}, "2D20+1D12+2D10+1D8+2")]
)
def test_the_printed_steps_past_the_table_are_the_campaigns(rules, dice):
    who = with_best_step(48, rules=rules, scores={"charisma": 1})
    assert reference(who)[0][48 - 1].text == dice and values(who, "willpower_dice") == (dice,)


def test_the_printed_key_has_the_sheets_own_figures_and_only_the_forms_that_it_uses():
    figures = ["1D8", "(7) 1D12", "Move 75/38", "Carry/Lift", "Recovery 2 × 1D8", "Karma 10/40 1D8", "Legend Points"]
    terms = [*figures, "Damage", "Wounds", "Rank", "Action", "Strain", "Karma may/must"]
    _, key = reference(novice())
    assert list(key) == terms and key["Rank"] == "your training, counted into Step."
    _, key = reference(veteran(spells=["seal"]))
    assert list(key) == [*terms, "Threads", "Weave 6/14", "Cast", "SD", "Will", "physical, mystic"]
    assert key["Threads"] == "to weave before casting." and "Spellcasting rank" in key["Rank"]
    _, key = reference(veteran(spells=["multi-mind-dagger"]))
    assert "special" in key and key["Threads"].endswith("? means that the number varies.")


@pytest.mark.parametrize(
    ("past", "rule", "kind", "message"),
    [
        ({"talents": {}}, "talents-missing", "unfinished", "Type in the talents."),
        ({"legend_total": 99_999}, "legend-past-total", "advice", "More Legend Points are unspent than were earned."),
        ({"legend_total": 0}, "legend-past-total", "advice", "More Legend Points are unspent than were earned."),
        ({"karma": 41}, "karma-past-maximum", "advice", "The karma is past its maximum of 40."),
        ({"threads": {"Orb": 2}}, "thread-past-ranks:Orb", "advice", "Orb has only 1 rank."),
        (
            {"circles": {"warrior": 1, "thief": 1}},
            "discipline-not-allowed:thief",
            "illegal",
            "The campaign does not allow Thief.",
        ),
        ({"circles": {"warrior": 1, "wizard": 9}}, "circle-too-high", "illegal", "The campaign stops at circle 8."),
    ],
)
def test_a_figure_from_paper_that_cannot_be(past, rule, kind, message):
    campaign = ours(allowed={"disciplines": ["warrior", "wizard"]}, house={"rules": {"high-circles": OFF}})
    who = veteran(past=past, campaign=campaign, own={"thread_items": {"Orb": {"ranks": [{}]}}})
    [found] = [each for each in sheet(who).problems if each.step == "established"]
    assert (found.rule, found.kind) == (rule, kind) and found.message.startswith(message)


def test_figures_from_paper_may_be_at_their_limits():
    past = {"legend_total": 100_000, "karma": 40, "threads": {"bracers-of-aras": 5}}
    assert not sheet(veteran(circles={"warrior": 12}, past=past)).problems
    assert not sheet(veteran(circles={"warrior": 15})).problems
    bare = novice(race="Husk", own={"races": {"Husk": {"karma_maximum": 0}}}, established={"legend_total": 0})
    assert problem(bare, "legend-past-total") is problem(bare, "karma-past-maximum") is None


def test_a_first_discipline_from_paper_that_is_not_allowed_is_reported_once():
    who = veteran(campaign=ours(allowed={"disciplines": ["thief"]}))
    assert [each.rule for each in sheet(who).problems if each.kind == "illegal"] == ["discipline-not-allowed"]


def test_attributes_from_paper_need_not_be_set_again():
    def from_paper(*names):
        return character(game="earthdawn", established={"attributes": dict.fromkeys(names, 40)})

    assert problem(from_paper(*EARTHDAWN_ATTRIBUTES[1:]), "attributes-missing")[2] == "Set Dexterity."
    [step] = [each for each in load("earthdawn").steps if each.id == "attributes"]
    assert not step.applies(from_paper(*EARTHDAWN_ATTRIBUTES))


@pytest.mark.parametrize(("circle", "sources"), [(8, []), (9, ["another edition"])])
def test_a_circle_above_the_rulebooks_is_marked(circle, sources):
    assert lines(veteran(circles={"warrior": circle}), "Legend")["Circle"].sources == sources
    assert lines(recorded(novice(), *[GainCircle()] * (circle - 1)), "Legend")["Circle"].sources == sources


@pytest.mark.parametrize(("race", "sources"), [("windling", []), ("elf", ["another edition"])])
def test_only_the_abilities_that_the_rulebook_confirms_go_unmarked(race, sources):
    assert lines(novice(race=race), "Traits")["Abilities"].sources == sources


def test_a_score_out_of_range_is_named_as_it_is_before_the_race():
    troll = novice(race="troll", scores={"toughness": 10})
    message = "Toughness must be at least 11 for a troll, and is 10 before its +2. Change it."
    assert values(troll, "toughness") == (12,) and problem(troll, "attribute-range:toughness")[2] == message
