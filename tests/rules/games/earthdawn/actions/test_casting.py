"""Weaving and casting spells, and reattuning a matrix in haste."""

import pytest

from rules.engine.actions.rounds import StopFighting
from rules.engine.result import FollowUp
from rules.engine.rolling import Attempt
from rules.games.earthdawn.actions import BeginCasting, Reattune, WorkSpell
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import NewDay, Strain
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.events.magic import Attune, BeginSpell, CastSpell, WeaveThread
from tests.rules.alone import read_after
from tests.support.adepts import WIZARDS_TALENTS, audit, conditions, result_of, veteran, wizard, wizard_with_own_spell
from tests.support.characters import after, cells, message_of, problem, recorded, refusal, rules_of, sheet, values

NO_WEAVING = "can't be cast without a Wizard's Thread Weaving."
NO_MATRIX = "It is in no matrix. Reattune one, or cast it raw or from a grimoire."


def work(spell, total, difficulty=None, **keys):
    return WorkSpell(spell, Attempt(difficulty, total=total, with_karma=keys.pop("karma", False)), **keys)


def holds(who):
    return {label: texts[1] for label, texts in cells(who, "Matrices").items() if texts[1] != "empty"}


def test_threads_are_woven_one_by_one_and_then_the_spell_is_cast():
    who = wizard("astral-sense")
    missed = result_of(who, work("astral-sense", 4))
    assert missed[:2] == (who, "Weaving Astral Sense: 4 against 5: failure (real dice).") and missed.outcome.total == 4
    first = result_of(who, work("astral-sense", 10))
    assert first.message == "Weaving Astral Sense: 10 against 5: Good success (real dice). Thread 1 of 2."
    second = result_of(first.character, work("astral-sense", 11))
    assert second.message.endswith("Excellent success (real dice). Thread 2 of 2. That took no action.")
    cast = result_of(second.character, work("astral-sense", 13))
    assert cast.message == "Casting Astral Sense: 13 against 6: Excellent success (real dice). It lasts 13 min."
    assert (second.outcome.total, cast.outcome.total, cast.follow_up) == (11, 13, FollowUp("spell_astral_sense"))
    assert conditions(cast.character) == {"Astral Sense": ("cast by you; 13 min", 0, "day")}
    assert values(cast.character, "karma", "damage") == (10, 0)
    assert message_of(cast.character, work("astral-sense", 5)).endswith("Thread 1 of 2.")


def test_weaving_and_casting_roll_their_own_talents_against_a_difficulty_that_is_given():
    who = wizard("crushing-will")
    woven = result_of(who, WorkSpell("crushing-will", Attempt(3)), 2, 1)
    assert woven.message.startswith("Weaving Crushing Will: 3 against 3: Average success (D10: 2, D6: 1).")
    assert message_of(woven.character, WorkSpell("crushing-will"), 2, 1) == "Casting Crushing Will: 3 (D10: 2, D8: 1)."


def test_karma_is_paid_on_every_try():
    tries = (work("crushing-will", total, 8, karma=True) for total in (7, 8, 7))
    who = after(wizard("crushing-will"), *tries)
    assert values(who, "karma", "damage") == (10 - 3, 0) and len(who.ledger) == 3


def test_threads_are_lost_to_a_failed_casting_another_spell_and_the_end_of_the_fight():
    who = after(wizard("iron-hand"), Attune("crushing-will", "shared-matrix"), work("iron-hand", 5))
    failed = result_of(who, work("iron-hand", 7, 8, on_self=True))
    assert failed.message == "Casting Iron Hand: 7 against 8: failure (real dice)." and failed.outcome.total == 7
    assert not conditions(failed.character) and failed.follow_up is None
    assert message_of(who, work("crushing-will", 8)).startswith("Weaving Crushing Will")
    for later in (failed.character, after(who, work("crushing-will", 8)), after(who, StopFighting())):
        assert message_of(later, work("iron-hand", 5)).endswith("Thread 1 of 1.")


@pytest.mark.parametrize(
    ("matrix", "spell", "next_step"),
    [
        ("enhanced-matrix", "astral-sense", "Thread 2 of 2."),
        ("armored-matrix", "astral-sense", "Thread 2 of 2."),
        ("shared-matrix", "astral-sense", "Thread 1 of 2."),
        ("enhanced-matrix", "crushing-will", "Casting Crushing Will"),
        ("enhanced-matrix", "mind-dagger", "Casting Mind Dagger"),
    ],
)
def test_some_matrices_hold_a_thread(matrix, spell, next_step):
    assert next_step in message_of(wizard(spell, matrix, WIZARDS_TALENTS | {matrix: 1}), work(spell, 5))


def test_of_two_matrices_with_one_spell_the_one_with_a_thread_counts():
    who = after(wizard("astral-sense"), Attune("astral-sense", "enhanced-matrix"))
    assert message_of(who, work("astral-sense", 5)).endswith("Thread 2 of 2.")


@pytest.mark.parametrize(
    ("spell", "total", "defeats", "effect"),
    [("mind-dagger", 15, False, True), ("mind-dagger", 16, True, True), ("ignite", 16, False, False)],
)
def test_an_excellent_casting_of_a_harmful_spell_defeats_armor(spell, total, defeats, effect):
    result = result_of(wizard(spell), work(spell, total, 8))
    assert result.message.endswith("(real dice). It defeats armor." if defeats else "(real dice).")
    assert result.follow_up == (FollowUp("spell_mind_dagger") if effect else None) and not conditions(result.character)


@pytest.mark.parametrize(
    ("duration", "lasts", "condition"),
    [
        *((each, "", None) for each in ("1 round", "instant", "permanent", "varies", "")),
        ("2 rounds", "2 rounds", ("cast by you", 2, "")),
        ("Rank+1 rounds", "4 rounds", ("cast by you", 4, "")),
        ("20000 rounds", "20000 rounds", ("cast by you", 9999, "")),
        ("1 hour", "1 hour", ("cast by you; 1 hour", 0, "day")),
        ("Rank×10 hours", "30 hours", ("cast by you; 30 hours", 0, "day")),
        ("Rank days", "3 days", ("cast by you; 3 days", 0, "")),
    ],
)
def test_how_long_a_spell_lasts(duration, lasts, condition):
    result = result_of(wizard_with_own_spell(duration=duration), work("Hex", 9, on_self=True))
    assert result.message == "Casting Hex: 9 (real dice)." + (f" It lasts {lasts}." if lasts else "")
    assert conditions(result.character).get("Hex") == condition


@pytest.mark.parametrize(
    ("reach", "on_self", "works"), [("touch", False, False), ("touch", True, True), ("self", False, True)]
)
def test_a_spells_effects_fall_on_the_caster_only_if_it_is_cast_on_the_caster(reach, on_self, works):
    who = wizard_with_own_spell(duration="2 days", range=reach, effects={"physical_armor": 3})
    result = result_of(who, work("Hex", 9, on_self=on_self))
    assert result.message.endswith("It lasts 2 days: Physical Armor +3." if works else "It lasts 2 days.")
    assert values(after(result.character, NewDay()), "physical_armor") == (3 if works else 0,)
    assert conditions(result.character)["Hex"][0] == ("Physical Armor +3; 2 days" if works else "cast by you; 2 days")


def test_a_spell_is_not_on_the_caster_unless_that_is_said():
    who = wizard_with_own_spell(duration="2 rounds", effects={"physical_armor": 3})
    for action in (WorkSpell("Hex"), CastSpell("Hex", rounds=2)):
        assert values(after(who, action), "physical_armor", "karma") == (0, 10)
    assert not conditions(after(who, CastSpell("Hex")))


@pytest.mark.parametrize(
    ("begin", "message", "next_step"),
    [
        (BeginCasting("Astral Sense", "raw"), "Astral Sense, raw. The GM makes the tests for raw magic.", "1 of 2"),
        (BeginCasting("sleep", "grimoire", 4), "Sleep, from a grimoire. The GM says what reading it takes.", "1 of 4"),
        (BeginCasting("multi-mind-dagger", "matrix", 3), "Multi-Mind Dagger, from its matrix.", "Thread 2 of 3"),
        (BeginCasting("multi-mind-dagger", "matrix", 0), "Multi-Mind Dagger, from its matrix.", "Casting"),
        (
            BeginCasting("multi-mind-dagger", "raw", 3),
            "Multi-Mind Dagger, raw. The GM makes the tests for raw magic.",
            "Thread 1 of 3",
        ),
    ],
)
def test_a_spell_is_begun_raw_from_a_grimoire_or_with_so_many_threads(begin, message, next_step):
    result = result_of(wizard("multi-mind-dagger", "enhanced-matrix"), begin)
    assert result.message == message
    assert next_step in message_of(result.character, work(begin.spell.lower().replace(" ", "-"), 30))


def test_how_far_a_spell_is_never_passes_what_it_needs():
    def casting(who, *events):
        return LEDGER_RULES.career(recorded(who, *events)).casting

    who = wizard("crushing-will")
    assert casting(who, *[WeaveThread("crushing-will")] * 3) == ("crushing-will", 1, 1)
    assert casting(who, WeaveThread("seal")) is None
    assert casting(who, BeginSpell("seal", "matrix", 2)) == ("seal", 0, 2)
    assert casting(wizard("ignite", "enhanced-matrix"), BeginSpell("ignite", "matrix")) == ("ignite", 0, 0)
    assert values(after(who, WeaveThread("crushing-will")), "karma") == (10,)


def test_a_spell_from_anothers_grimoire_has_its_effect_until_the_fight_ends_but_is_not_listed():
    who = after(wizard(spells=[]), BeginCasting("mind-dagger", "grimoire"))
    result = result_of(who, work("mind-dagger", 9))
    assert result.follow_up == FollowUp("spell_mind_dagger") and not cells(result.character, "Spells")
    assert values(result.character, "spell_mind_dagger_step") == (9 + 2,)
    assert "spell_mind_dagger" not in sheet(after(result.character, StopFighting())).rollables


def test_why_a_spell_cannot_be_worked():
    who = wizard("multi-mind-dagger")
    assert refusal(who, WorkSpell("seal")) == NO_MATRIX
    assert refusal(who, WorkSpell("multi-mind-dagger"))
    assert audit(who, BeginSpell("sleep", "raw")) == [("advice", "Sleep: Only a spell that you know can be cast raw.")]
    assert audit(who, BeginSpell("seal", "matrix")) == [("advice", "Seal: It is in no matrix.")]
    untrained = {"spell-matrix": 2}
    assert refusal(wizard("seal", talents=untrained), WorkSpell("seal")) == f"Seal {NO_WEAVING}"
    weaver = wizard("ignite", talents=untrained | {"thread-weaving": 1})
    assert refusal(weaver, WorkSpell("ignite")) == "That takes a rank of Spellcasting."
    for action in (WorkSpell("ignite"), BeginCasting("ignite", "raw"), Reattune("seal", "spell-matrix")):
        assert refusal(recorded(wizard("ignite"), Strain(22)), action) == "The unconscious can't act."


@pytest.mark.parametrize(
    "action",
    [
        WorkSpell("earth-darts"),
        BeginCasting("earth-darts", "raw"),
        BeginCasting("air-armor", "grimoire"),
        Reattune("earth-darts", "enhanced-matrix"),
    ],
)
def test_no_spell_is_cast_without_its_own_disciplines_thread_weaving(action):
    who = wizard("earth-darts", spells=["earth-darts"])
    assert refusal(who, action).endswith("can't be cast without an Elementalist's Thread Weaving.")
    assert problem(who, "weaving-missing:elementalist")[0] == "advice" and not rules_of(who)


def test_a_warriors_own_weaving_casts_no_spell_but_a_second_disciplines_does():
    def warrior(**talents):
        talents |= {"spellcasting": 2, "thread-weaving": 4}
        return veteran(talents, {"warrior": 5, "wizard": 1}, spells=["ignite"])

    assert refusal(warrior(), BeginCasting("ignite", "raw")) == f"Ignite {NO_WEAVING}"
    assert after(warrior(wizardry=1), BeginCasting("ignite", "raw"), work("ignite", 20))


@pytest.mark.parametrize("circles", [{"wizard": 2}, {"warrior": 8, "wizard": 2}])
def test_a_matrix_casts_no_spell_above_the_casters_circle(circles):
    talents = WIZARDS_TALENTS | {"wizardry": 2}
    who = veteran(talents, circles, spells=["combat-fury"], matrices={"spell-matrix": ["combat-fury"]})
    too_high = "Before circle 3, Combat Fury can be cast only raw or from a grimoire, not from a matrix."
    for action in (
        WorkSpell("combat-fury"),
        BeginCasting("combat-fury", "matrix"),
        Attune("combat-fury", "enhanced-matrix"),
    ):
        assert refusal(who, action) == too_high
    assert problem(who, "matrix-above-circle:combat-fury") == ("advice", "spells", f"{too_high} Attune another.")
    assert "Thread 1" in message_of(after(who, BeginCasting("combat-fury", "raw")), work("combat-fury", 30))
    assert not rules_of(recorded(who, Attune("combat-fury", "enhanced-matrix"), CastSpell("combat-fury")))
    risen = veteran(
        talents, circles | {"wizard": 3}, spells=["combat-fury"], matrices={"spell-matrix": ["combat-fury"]}
    )
    assert not sheet(risen).problems and "Thread 1" in message_of(risen, work("combat-fury", 30))


def test_another_disciplines_spell_is_woven_with_its_talent():
    who = wizard("earth-darts", talents=WIZARDS_TALENTS | {"elementalism": 1}, spells=["earth-darts", "seal"])
    assert "(D8: 1, D6: 1)" in message_of(who, WorkSpell("earth-darts"), 1, 1)
    assert "(D10: 1, D6: 1)" in message_of(who, Reattune("seal", "spell-matrix"), 1, 1)


def test_reattuning_in_haste_costs_strain_whether_it_works_or_not():
    def attempt(total, difficulty=None, karma=False):
        return Reattune("seal", "spell-matrix", Attempt(difficulty, karma, total=total))

    who = wizard("ignite")
    missed, made = result_of(who, attempt(10)), result_of(who, attempt(11, karma=True))
    assert missed.message == "Reattuning to Seal: 10 against 11: failure (real dice). 1 Strain."
    assert made.message.endswith("11 against 11: Average success (real dice). Spell Matrix holds it. 1 Strain.")
    assert (holds(missed.character), holds(made.character)) == ({"Spell Matrix": "Ignite"}, {"Spell Matrix": "Seal"})
    assert (values(missed.character, "damage", "karma"), values(made.character, "damage", "karma")) == ((1, 10), (1, 9))
    assert made.outcome.total == 11 and "4 against 4" in message_of(who, attempt(4, 4))
    for total in (10, 11):
        assert read_after(recorded(who, Strain(21)), attempt(total)).endswith("1 Strain. Now unconscious.")
    assert refusal(who, Reattune("sleep", "spell-matrix", Attempt(total=1))) == "Learn the spell first."
    assert refusal(who, SpendKarma(10), attempt(11, karma=True)) == "It takes 1 karma, with 0 in hand."


def test_a_failure_with_a_very_long_name_is_recorded():
    name = "H" * 200
    who = wizard(spells=[name], own={"spells": {name: {"weaving": "5/9"}}})
    assert values(after(who, Reattune(name, "spell-matrix", Attempt(total=1))), "damage") == (1,)
