"""Using potions, salves, blood charms and thread ranks. The figures are the sources'.

Ada has Toughness step 7 (D12), 3 Recovery Tests, armor 5/1, and is out at 31 and dead at 39.
"""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.career import Healing
from rules.engine.rolling import Attempt
from rules.fight.resolving import Do, Hurt
from rules.games.earthdawn.actions import UseItem
from rules.games.earthdawn.adept.possessions import Identity
from rules.games.earthdawn.events.goods import StowItem
from rules.games.earthdawn.events.health import Injury, NewDay, Recovery, Strain
from rules.games.earthdawn.tables import EFFECTS, ITEMS, THREAD_ITEMS
from rules.games.earthdawn.tables.thread_ranks import ThreadRanks
from rules.games.earthdawn.tables.usages import Usages
from tests.support.adepts import veteran
from tests.support.characters import after, character, recorded, refusal, sheet
from tests.support.fights import GOB, Bout, thief, warrior, wizard

NO_TESTS_LEFT = [Strain(3), *[Recovery(1)] * 3]
THINGS = "Things to use"


def ada(item, *events, **keys):
    return recorded(warrior(equipment={"broadsword": 1, "hardened-leather": 1, item: 1}, **keys), *events)


def alone(who):
    return Bout(who, against=(), begins=False)


def state(bout, name="Ada"):
    """Damage, Wounds, and the Recovery Tests that are used."""
    career = bout[name].body.career
    return career.damage, career.wounds, career.recovery_tests_today


def things(bout, name="Ada"):
    return [each.label for each in bout.choices(name) if each.group == THINGS]


def test_only_one_potion_helps_a_recovery_test():
    """As fasagames.com/forum/viewtopic.php?t=113 sums up a later edition. The rulebook's page does not say."""
    who = recorded(warrior(equipment={"booster-potion": 2, "healing-potion": 2}), Injury(20, True))
    bout = alone(who).use("Ada", "Booster potion").use("Ada", "Healing potion")
    assert (bout.value("Ada", "recovery_step"), state(bout)) == (7 + 8, (20, 0, 0))
    for potion in ("Booster potion", "Healing potion"):
        with pytest.raises(Refusal, match="potions don't add up"):
            bout.use("Ada", potion)


def test_a_stronger_potion_takes_a_weaker_ones_place():
    weak = {"items": {"Tonic": {"when_used": [{"gives": {"recovery": 6}, "potion": True}]}}}
    bout = alone(warrior(equipment=["Tonic", "booster-potion"], own=weak)).use("Ada", "Tonic")
    assert bout.use("Ada", "Booster potion").value("Ada", "recovery_step") == 7 + 8


def test_a_fend_charm_guards_against_those_that_are_named():
    bout = Bout(ada("horror-fend"), against=[GOB, {**GOB, "name": "Horror"}]).use("Ada", "Horror fend", at="Horror")
    attacks = (bout.choice(each, "Blow attack") for each in ("Horror", "Gob"))
    assert [each.prospect(["Ada"], Attempt()).difficulty for each in attacks] == [9 + 3, 9]


def test_a_booster_potion_adds_eight_steps_to_one_recovery_test():
    bout = alone(ada("booster-potion", Injury(20))).use("Ada", "Booster potion")
    assert bout.read_by("Ada") == ["Used Booster potion. Recovery +8 on the next test."]
    assert bout.value("Ada", "recovery_step") == 15 and not things(bout)
    assert bout.outcome.follow_up.rollable_id == "recovery"
    bout.use("Ada", "Recovery Test", attempt=Attempt(total=16))
    assert state(bout) == (4, 0, 1) and bout.value("Ada", "recovery_step") == 7


def test_a_healing_potion_mends_a_wound_at_once():
    bout = alone(ada("healing-potion", Injury(12, True), Injury(12, True))).use("Ada", "Healing potion")
    assert state(bout) == (24, 1, 0) and bout.value("Ada", "recovery_step") == 15


def test_with_no_recovery_test_left_a_healing_potion_heals_step_eight():
    bout = alone(ada("healing-potion", *NO_TESTS_LEFT, Injury(12, True))).use("Ada", "Healing potion", 4, 5)
    assert state(bout) == (3, 0, 3) and not bout.conditions("Ada")


@pytest.mark.parametrize(
    ("item", "events", "why"),
    [
        ("booster-potion", [*NO_TESTS_LEFT, Injury(5)], "would be wasted"),
        ("healing-potion", NO_TESTS_LEFT, "nothing to heal"),
        ("healing-potion", [Injury(40)], "nothing for the dead"),
        ("salve-of-closure", [Injury(5)], "no Wound"),
        ("salve-of-closure", [*NO_TESTS_LEFT, Injury(12, True)], "No Recovery Test"),
        ("last-chance-salve", [Injury(35)], "only for the dead"),
        ("targeting-eye", [Injury(31)], "can't act"),
        ("targeting-eye", [StowItem("targeting-eye")], "no such use"),
    ],
)
def test_nothing_is_used_in_vain(item, events, why):
    assert why in refusal(ada(item, *events), UseItem(Identity(item)))


def test_a_potion_is_given_in_one_act():
    bout = Bout(ada("healing-potion"), recorded(thief(), Injury(27, True)), wizard())
    bout.use("Ada", "Healing potion", at="Tam")
    assert not things(bout) and not bout.conditions("Ada")
    assert state(bout, "Tam") == (27, 0, 0) and "Healing potion" in bout.conditions("Tam")
    assert bout.read_by("Ysa") == ["Ada → Tam: Uses Healing potion."]
    assert "mends 1 Wound" in bout.read_by("Tam")[1]


def test_a_potion_that_does_its_receiver_no_good_is_kept():
    bout = Bout(ada("salve-of-closure"), thief())
    with pytest.raises(Refusal, match="no Wound"):
        bout.use("Ada", "Salve of closure", at="Tam")
    assert things(bout) == ["Salve of closure"]


def test_a_stat_block_is_healed_at_step_eight():
    bout = Bout(ada("healing-potion")).do("Gob", Hurt(5)).use("Ada", "Healing potion", 1, 2, at="Gob")
    assert bout.damage("Gob") == (2,)


def test_a_salve_of_closure_takes_a_recovery_test():
    assert state(alone(ada("salve-of-closure", Injury(12, True))).use("Ada", "Salve of closure")) == (12, 0, 1)


@pytest.mark.parametrize(("events", "faces", "damage"), [([], (2, 3, 4), 33), (NO_TESTS_LEFT, (5,), 37)])
def test_a_last_chance_salve_gives_the_dead_all_their_recovery_tests_or_one(events, faces, damage):
    bout = alone(ada("last-chance-salve", *events, Injury(42))).use("Ada", "Last chance salve", *faces)
    assert state(bout) == (damage, 0, 3) and bout["Ada"].sheet.fallen == "unconscious"


@pytest.mark.parametrize(("events", "faces", "used"), [([], (4, 4), 1), (NO_TESTS_LEFT, (8,), 3)])
def test_a_death_cheat_recovers_at_six_more_steps_or_at_step_six(events, faces, used):
    bout = alone(ada("death-cheat", *events, Injury(40))).use("Ada", "Death cheat", *faces)
    assert state(bout) == (40 - 8 + 3, 0, used) and bout.value("Ada", "death_rating") == 39
    assert not bout.conditions("Ada")


def test_absorb_blow_takes_twelve_damage_but_none_that_defeats_armor():
    bout = alone(ada("absorb-blow")).use("Ada", "Absorb blow").do("Ada", Do(Healing(2)))
    assert bout.do("Ada", Hurt(3, "none")).do("Ada", Hurt(5 + 8, "physical")).damage("Ada") == (3,)
    assert bout.do("Ada", Hurt(5 + 6, "physical")).damage("Ada") == (5,) and not bout.conditions("Ada")


@pytest.mark.parametrize(
    ("item", "label", "value", "bonus", "strain"),
    [
        ("desperate-blow", "Desperate blow, attack", "weapon_broadsword_attack_step", 6, 3),
        ("desperate-blow", "Desperate blow, damage", "weapon_broadsword_damage_step", 6, 3),
        ("blood-knuckles", "Blood knuckles", "weapon_unarmed_damage_step", 2, 1),
        ("blood-weapon", "Blood weapon", "weapon_unarmed_damage_step", 4, 1),
        ("blood-weapon", "Blood weapon", "weapon_broadsword_damage_step", 0, 1),
        ("horror-fend", "Horror fend", "spell_defense", 3, 1),
        ("horn-needle", "Horn needle, toughness only", "toughness_step", 3, 2),
        ("strength-booster", "Strength booster", "strength_step", 1, 2),
        ("strength-booster", "Strength booster", "weapon_broadsword_damage_step", 0, 2),
        ("wound-balance", "Wound balance", "knockdown_step", 3, 1),
        ("healing-kit", "Healing kit", "recovery_step", 1, 0),
    ],
)
def test_what_a_charm_adds_and_costs(item, label, value, bonus, strain):
    bout = alone(ada(item, talents={"unarmed-combat": 1}))
    before = bout.value("Ada", value)
    assert bout.use("Ada", label).value("Ada", value) == before + bonus and bout.damage("Ada") == (strain,)


def test_a_bonus_waits_for_the_test_that_it_changes():
    bout = alone(ada("desperate-blow")).use("Ada", "Desperate blow, damage").use("Ada", "Broadsword attack")
    assert list(bout.conditions("Ada")) == ["Desperate blow, damage"]
    assert not bout.use("Ada", "Broadsword damage").conditions("Ada")


def test_a_desperate_spell_adds_to_one_casting():
    bout = alone(wizard(equipment=["desperate-spell"])).use("Ysa", "Desperate spell, spellcasting tests")
    assert bout.choice("Ysa", "Mind Dagger").test.values[0].whole == 16
    assert not bout.use("Ysa", "Mind Dagger").conditions("Ysa")


def test_an_initiative_booster_gives_a_step_for_each_point_of_strain():
    bout = alone(ada("initiative-booster")).use("Ada", "Initiative booster", attempt=Attempt(how_many=4))
    assert (bout.value("Ada", "initiative_step"), *bout.damage("Ada")) == (10, 4)


def test_a_garlen_stone_serves_once_a_day():
    use = UseItem(Identity("garlen-stone"))
    who = after(ada("garlen-stone", Injury(11, True), Injury(11, True)), use)
    assert state(alone(who)) == (24, 1, 1) and "1 time a day" in refusal(who, use)
    assert state(alone(after(who, NewDay(), use))) == (26, 0, 1)


def woven(name, rank):
    return veteran({"melee-weapons": 3, "thread-weaving": 9}, past={"threads": {name: rank}})


def test_a_thread_ranks_power_comes_with_the_rank():
    assert not things(alone(woven("lightning-mace", 1)), "Ann")
    bout = alone(woven("lightning-mace", 3)).use("Ann", "Lightning Mace")
    assert bout.conditions("Ann") == {"Lightning Mace": 3}
    assert bout.value("Ann", "weapon_lightning_mace_damage_step") == 6 + 8 + 3


def test_a_higher_ranks_power_replaces_a_lower_ones():
    bout = alone(woven("potion-of-life", 3))
    assert things(bout, "Ann") == ["Potion of Life"]
    assert bout.use("Ann", "Potion of Life").value("Ann", "recovery_step") == 5 + 10


def test_a_thing_of_ones_own_has_the_same_vocabulary():
    shape, typed = Usages(EFFECTS), "physical armor 2; lasts round; spent; strain 1"
    uses = shape.parse(typed)
    assert shape.parse(shape.to_text(uses)) == uses
    bout = alone(ada("Troll brew", own={"items": {"Troll brew": {"when_used": shape.write(uses)}}}))
    assert bout.use("Ada", "Troll brew").value("Ada", "physical_armor") == 7 and not things(bout)


def test_a_ranks_power_is_typed_and_read_back():
    shape = ThreadRanks(EFFECTS)
    ranks = shape.parse("damage 1; glows; when used: attack 2; strain 1; key: its name")
    assert ranks[0]["when_used"] == {"gives": {"attack": 2}, "strain": 1} and ranks[0]["about"] == "glows"
    assert shape.parse(shape.to_text(ranks)) == ranks


USED_ITEMS = [(row.id, 0) for row in ITEMS.packaged.values() if row.when_used]
USED_RANKS = [
    (row.id, rank)
    for row in THREAD_ITEMS.packaged.values()
    for rank, stored in enumerate(row.ranks, 1)
    if "when_used" in stored and "effect" not in stored["when_used"]
]
# Each attacking rank's bonus to Willpower, its Strain, the defense that it meets and the armor that counts.
ATTACKS = {
    "frost-pouch": ("Frost Pouch", {1: 5, 3: 6, 5: 7, 6: 8}, 1, 6, 7),
    "lightning-mace": ("Lightning Mace bolt", {4: 5, 5: 7, 8: 9}, 2, 8, 7),
    "spike-bomb": ("Spike Bomb", {1: 6, 2: 8, 5: 10, 7: 12}, 0, 6, 3),
}


@pytest.mark.parametrize("name", ATTACKS)
def test_a_thread_rank_attacks_for_willpower_and_its_bonus(name):
    label, bonuses, strain, defense, armor = ATTACKS[name]
    for rank, bonus in bonuses.items():
        bout = Bout(woven(name, rank))
        assert bout.choice("Ann", f"{label} damage").test.values[0].whole == 9 + bonus
        assert not bout.use("Ann", f"{label} attack", at="Gob", attempt=Attempt(total=defense - 1)).answers("Ann")
        bout.use("Ann", f"{label} attack", at="Gob", attempt=Attempt(total=defense))
        bout.use("Ann", f"{label} damage", attempt=Attempt(total=8))
        assert bout.damage("Ann", "Gob") == (2 * strain, 8 - armor)


@pytest.mark.parametrize(
    ("charm", "label", "value", "step"),
    [
        ("astral-sensitive-eye", "Astral-sensitive eye", "perception_step", 6 + 1),
        ("crystal-arm", "Crystal arm", "weapon_broadsword_attack_step", 10 - 2),
        ("disturbing-appearance", "Disturbing appearance", "charisma_step", 5 + 2),
    ],
)
def test_a_charm_changes_steps_for_a_point_of_strain(charm, label, value, step):
    bout = alone(ada(charm)).use("Ada", label)
    assert (bout.value("Ada", value), bout.damage("Ada")) == (step, (1,))


@pytest.mark.parametrize(("name", "rank"), USED_ITEMS + USED_RANKS)
def test_every_use_works_in_a_fight_and_is_read_back(name, rank):
    who = woven(name, rank) if rank else veteran(equipment=[name])
    if not rank:
        Usages(EFFECTS).checked(ITEMS.packaged[name].when_used, who)
    who = recorded(who, Injury(40 if name in ("death-cheat", "last-chance-salve") else 8, True))
    labels = things(Bout(who), "Ann")
    assert labels
    for label in labels:
        used = character(**data_of(Bout(who).use("Ann", label)["Ann"].body.character))
        assert len(used.ledger) > len(who.ledger)
        assert not [each for each in sheet(used).problems if each.step == "ledger"]
