"""The listed creatures, and what a stat block's attacks, karma, powers and spells do in a fight."""

import pytest

from rules.engine.errors import BadData, Refusal
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Hurt, RollAny
from rules.fight.turns import EndRound
from rules.games.earthdawn.fighting.creatures import CREATURES, powers_of
from rules.games.earthdawn.fighting.powers import POWERS
from tests.support.characters import character
from tests.support.fights import Bout, thief, warrior
from tests.support.samples import opponent

DUMMY = {"name": "Dummy", "physical_defense": 2, "spell_defense": 2, "social_defense": 2}
KARMA = Attempt(with_karma=True)


def against(creature, *party, **keys):
    return Bout(*(party or [warrior()]), against=[{"creature": creature, "name": "It", **keys}])


def rolling(total):
    return Attempt(total=total)


def condition(bout, name="Ada"):
    [only] = bout[name].sheet.conditions
    return only


def test_there_are_over_a_hundred_and_only_the_rulebooks_are_unmarked():
    blocks = CREATURES.packaged.values()
    assert len(blocks) == 181 and all(each.kind and each.death_rating for each in blocks)
    unmarked = [each.label for each in blocks if not each.source]
    assert unmarked == ["Bog gob", "Espagra", "Spectral dancer", "Riding horse", "War horse", "Spirit mount"]
    assert all(each.about.startswith("Made from the rules") for each in blocks if each.kind == "person")


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("cadaver-man", "4 1 7 9 6/6/11 0/1 51/11/0 3"),
        ("ghoul", "5 1 7 8 7/5/7 4/0 42/10/0 2"),
        ("jehuthra", "7 2 13 11 9/13/9 8/4 66/12/54 4"),
        ("wormskull", "13 2 20 20 17/17/18 17/14 110/15/95 8"),
        ("war-horse", "7 1 8 14 8/6/8 0/2 48/14/40 2"),
    ],
)
def test_a_creature_has_its_sources_figures(name, figures):
    block = CREATURES.packaged[name]
    form = (
        "{initiative} {actions} {attack} {damage} {physical_defense}/{spell_defense}/{social_defense} "
        "{physical_armor}/{mystic_armor} {death_rating}/{wound_threshold}/{unconsciousness_rating} {circle}"
    )
    assert form.format(**block._asdict(), **block.attacks[0]) == figures


def test_a_guard_has_the_figures_of_a_character_with_the_same_scores_and_armor():
    names = ("dexterity", "strength", "toughness", "perception", "willpower", "charisma")
    scores = {"method": "manual", **dict(zip(names, (16, 16, 16, 13, 13, 13), strict=True))}
    made = character(game="earthdawn", race="human", attributes=scores, equipment=["chain-mail"])
    bout = against("guard captain", made.renamed("Ada"))
    figures = ("physical_defense", "spell_defense", "physical_armor", "mystic_armor", "death_rating", "initiative_step")
    assert [bout.value("It", each) for each in figures] == [bout.value("Ada", each) for each in figures]


def test_every_figure_of_every_block_survives_the_form():
    for block in CREATURES.packaged.values():
        for key, shape in CREATURES.record.fields.items():
            if value := getattr(block, key):
                assert shape.write(shape.parse(shape.to_text(value))) == shape.write(value), (block.id, key)


def test_every_listed_power_is_some_creatures_and_follows_an_attack_that_it_has():
    used = [(block, power) for block in CREATURES.packaged.values() for power in powers_of(block)]
    assert {power.id for _, power in used} >= POWERS.packaged.keys()
    assert all(any(power.comes_with(each["name"]) for each in block.attacks) for block, power in used if power.follows)


@pytest.mark.parametrize("kind", sorted({each.kind for each in CREATURES.packaged.values()}))
def test_every_creature_uses_each_attack_power_and_spell_in_a_fight(kind):
    for block in (each for each in CREATURES.packaged.values() if each.kind == kind):
        bout = Bout(warrior(), against=[{"creature": block.id, "name": "It"}, DUMMY], begins=False)
        start = bout.do("It", Hurt(1)).fight._replace(round=1)
        bout.fight = start
        deeds = [each for each in bout.choices("It") if each.targets or each.group in ("Powers", "Spells")]
        assert deeds, block.id
        for deed in deeds:
            bout.fight = start
            bout.do("It", deed.at(*[bout.id_of("Dummy")][: len(deed.targets)]).trying(rolling(30)))
            if answers := [each for each in bout.choices("It") if each.is_answer]:
                bout.do("It", answers[0])
            assert deed.group == "Spells" or "Unaffected" not in str(bout.read_by()), (block.id, deed.id)


def test_several_attacks_are_counted_for_the_gm_alone_and_anew_each_round():
    bout = against("espagra")
    assert bout.choice("It", "Strike attack").tally == "attack 1 of 3" and not bout.choice("It", "Strength").tally
    bout.use("It", "Strike attack", 1, 2, at="Ada")
    assert bout.read_by()[0].endswith("That is attack 1 of 3.") and "of 3" not in str(bout.read_by("Ada"))
    bout.use("It", "Strike attack", 1, 2, at="Ada").use("It", "Strike attack", 1, 2, at="Ada")
    assert bout.choice("It", "Strike attack").tally == "past its 3 attacks"
    assert bout.do(GM, EndRound()).choice("It", "Strike attack").tally == "attack 1 of 3"


def test_karma_is_its_own_with_its_own_dice_until_none_is_left():
    bout = against("bloatform", karma=7)  # Karma step 10 is D10+D6.
    bout.use("It", "Strength", 1, 2, 3, 4, attempt=KARMA)
    assert "the last 2 are karma" in bout.read_by()[0] and "usually not" not in bout.read_by()[0]
    for _ in range(6):
        bout.do("It", RollAny("4", KARMA), 1, 9, 5)
    assert bout["It"].sheet.tracks[-1][:3] == ("Karma", 0, 7)
    with pytest.raises(Refusal, match="It has no karma"):
        bout.use("It", "Strength", attempt=KARMA)


def test_a_creature_without_karma_borrows_none():
    with pytest.raises(Refusal, match="It has no karma"):
        against("bog gob").use("It", "Blow attack", at="Ada", attempt=KARMA)


def test_a_cast_power_is_a_spellcasting_test_and_then_damage_against_its_armor():
    bout = against("hell hound").use("It", "Breath Weapon", 4, 3, 5, 4, at="Ada")  # Both are step 10.
    assert bout.damage("Ada") == (9 - 1,)


def test_skin_shift_passes_armor_and_gives_its_rank_in_wounds():
    bout = against("wormskull").use("It", "Skin Shift", at="Ada", attempt=rolling(8))
    bout.use("It", "Skin Shift damage", attempt=rolling(6))
    assert (bout.damage("Ada"), bout["Ada"].body.career.wounds) == ((6,), 5)


def test_terror_costs_strain_reaches_all_and_is_broken_by_willpower_against_its_step():
    bout = against("wormskull", warrior(), thief()).use("It", "Terror", at=["Ada", "Tam"], attempt=rolling(9))
    assert bout.damage("It") == (5,) and condition(bout, "Tam").label == "Terror"
    assert bout.use("Ada", "Break free of Terror", attempt=rolling(17)).conditions("Ada")
    assert not bout.use("Ada", "Break free of Terror", attempt=rolling(18)).conditions("Ada")


def test_a_power_that_fails_does_nothing():
    assert not against("chakta bird").use("It", "Paralyzation", at="Ada", attempt=rolling(6)).conditions("Ada")


def test_paralysis_lasts_its_rank_and_knocks_down():
    bout = against("chakta bird").use("It", "Paralyzation", at="Ada", attempt=rolling(7))
    assert bout.conditions("Ada") == {"Paralyzation": 5} and bout.value("Ada", "physical_defense") == 9 - 3


def test_ice_shackles_are_broken_against_their_result():
    held = condition(against("ice flyer").use("It", "Ice Shackles", at="Ada", attempt=rolling(14)))
    assert (held.rounds, held.terms.escape, held.terms.escape_against) == (3, "strength", 14)


def test_a_frost_web_hurts_and_holds_for_three_rounds():
    bout = against("jehuthra").use("It", "Frost Web", at="Ada", attempt=rolling(7))
    held = condition(bout.use("It", "Frost Web damage", attempt=rolling(9)))
    assert (bout.damage("Ada"), held.rounds, held.terms.escape_against) == ((9 - 5,), 3, 12)


def test_a_wingbeat_calls_for_knockdown_against_its_result():
    bout = against("common dragon").use("It", "Wingbeat", at="Ada", attempt=rolling(12))
    assert bout.damage("Ada") == (0,) and [each.difficulty for each in bout["Ada"].questions] == [12]


@pytest.mark.parametrize(("damage", "conditions"), [(5, {}), (6, {"Ghoul Poison": 6})])
def test_poison_comes_with_a_hit_that_gets_through_armor(damage, conditions):
    bout = against("ghoul").use("It", "Claws attack", at="Ada", attempt=rolling(9))
    assert bout.use("It", "Claws damage", attempt=rolling(damage)).conditions("Ada") == conditions


def test_regeneration_heals_for_as_long_as_it_has_recovery_tests():
    bout = against("hulker", recovery_tests=3).do("It", Hurt(12, "none"))
    for _ in range(3):
        bout.use("It", "Regeneration", attempt=rolling(3))
    assert bout.damage("It") == (3,)
    with pytest.raises(Refusal, match="No Recovery Test is left"):
        bout.use("It", "Regeneration")


def test_a_power_with_a_talents_name_is_that_talent():
    bout = against("wormskull").use("Ada", "Broadsword attack", at="It", attempt=rolling(17))
    assert [label for _, label in bout.answers("It")] == ["Avoid Blow", "Take the blow"]
    assert against("lion").use("It", "Battle Shout", at="Ada", attempt=rolling(20)).conditions("Ada")


def test_a_spell_is_cast_without_a_matrix_and_its_effect_is_from_willpower():
    bout = against("crystal entity").use("It", "Mind Dagger", at="Ada", attempt=rolling(7))
    assert bout.value("It", "spell_mind_dagger_step") == 8
    assert bout.use("It", "Mind Dagger effect", attempt=rolling(6)).damage("Ada") == (6 - 1,)


def test_a_gms_own_power_is_typed_on_one_line():
    hex_ = "Hex 9; rank 2; lasts rank; effects attack -2, damage -1; about It itches; badly."
    bout = Bout(warrior(), against=[{"name": "It", "powers": [hex_]}]).use("It", "Hex", 4, 4, at="Ada")
    assert bout.conditions("Ada") == {"Hex": 2} and bout.value("Ada", "weapon_broadsword_damage_step") == 12 - 1
    assert CREATURES.record.fields["powers"].to_text(bout["It"].body.block.powers) == hex_


@pytest.mark.parametrize("typed", ["Hex 9; colour red", "Hex 9; rank many", "Hex 900", "; rank 2"])
def test_a_power_that_is_mistyped_is_refused(typed):
    with pytest.raises(BadData):
        opponent(powers=[typed])


def test_an_arrow_is_no_melee_attack():
    kinds = [each.kind.weapon for each in opponent(creature="bandit archer").sheet.rollables.values()]
    assert kinds[1:5] == ["missile", "missile", "melee", "melee"]
