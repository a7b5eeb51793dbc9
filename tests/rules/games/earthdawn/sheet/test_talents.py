"""Talents and skills, as the sheet shows them."""

import pytest

from rules.engine.sheet.roll_kinds import Purpose, RollKind, WeaponKind
from rules.games.earthdawn.events.legend import AwardLegend, RaiseKnowledge, RaiseSkill, RaiseTalent
from tests.support.adepts import OFF, novice, veteran
from tests.support.characters import after, cells, lines, parts, refusal, sheet, values
from tests.support.samples import pip, strong_human

LATER, OWN = "another edition", "player's own"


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


def test_a_talents_step_is_rank_plus_attribute_step_plus_bonus():
    who = pip(talents={"claw-shape": 2, "Animal Bond": 3})
    assert values(who, "talent_claw_shape_step", "talent_claw_shape_dice") == (2 + 4 + 3, "1D8+1D6")
    assert values(who, "talent_animal_bond_step", "talent_animal_bond_dice") == (11, "1D10+1D8")


@pytest.mark.parametrize(
    ("discipline", "talent", "karma"),
    [
        ("warrior", "Acrobatic Strike", "must"),
        ("warrior", "Poison Resistance", "may"),
        ("troubadour", "Avoid Blow", "may"),
        ("thief", "Bank Shot", "may"),
        ("swordmaster", "Called Shot", "may"),
        ("illusionist", "Hypnotize", "may"),
        ("cavalryman", "Heal Animal Servant", "may"),
        ("sky-raider", "Spirit Strike", "may"),
        ("swordmaster", "Avoid Blow", "no"),
    ],
)
def test_karma_follows_the_first_editions_discipline_talents(discipline, talent, karma):
    sections = sheet(strong_human(discipline, talents={talent: 1})).sections
    [row] = next(section.lines for section in sections if section.title == "Talents")
    assert row.texts[-1] == karma


def test_a_general_skill_is_rolled_and_attacked_with():
    who = after(novice("wizard", equipment={"club": 1}), AwardLegend(1000), *[RaiseSkill("melee-weapons")] * 2)
    assert values(who, "legend_points", "weapon_club_attack_step") == (1000 - 200 - 300, 7 + 2)
    assert "as a skill" in refusal(who, RaiseSkill("wood-skin"))


@pytest.mark.parametrize(
    ("talent", "needs_karma", "shown"),
    [
        ("melee-weapons", True, "must"),
        ("melee-weapons", False, "may"),
        ("tracking", True, "must"),
        ("tracking", False, "no"),
    ],
)
def test_karma_that_a_talent_needs_is_a_must_whether_or_not_it_is_the_disciplines(talent, needs_karma, shown):
    who = veteran({talent: 1}, own={"talents": {talent: {"needs_karma": needs_karma}}})
    assert [row[-1] for row in cells(who, "Talents").values()] == [shown]
