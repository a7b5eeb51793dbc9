"""Rounds and turns."""

import pytest

from rules import Refusal
from rules.downtime.party import MarkAbsent
from rules.engine.actions.entries import RecordEvent
from rules.engine.actions.rounds import PassRound, StopFighting, SwitchCondition
from rules.engine.career.conditions import EndCondition, NextRound, StartCondition
from rules.engine.rolling import Attempt
from rules.fight import GM, Fight
from rules.fight.resolving import Do, Hurt
from rules.fight.running import Award, Hide, Join, Remove, RollInSecret
from rules.fight.turns import EndRound, EndTheFight, EndTurn, Hold, NextTurn, RollInitiative, SetInitiative, StepIn
from rules.games.earthdawn.actions.harm import StartDay
from rules.games.earthdawn.events.health import NewDay
from tests.support.fights import GOB, Bout, thief, warrior, wizard
from tests.support.samples import encounter


def roll(bout, total):
    return bout.use("Ada", "Initiative", attempt=Attempt(total=total))


@pytest.fixture
def bout():
    """Three gobs have 9, 6 and 3, and Ada has not rolled."""
    bout = Bout(warrior(), against=[{**GOB, "count": 3}], begins=False)
    for name, total in {"Gob 1": 9, "Gob 2": 6, "Gob 3": 3}.items():
        bout.do(name, SetInitiative(total))
    return bout.do(GM, RollInitiative())


def rest_of_the_round(bout):
    names, round_ = [], bout.fight.round
    while bout.do(GM, NextTurn()).fight.round == round_:
        names.append(bout.turn)
    return names


def test_starting_keeps_the_initiatives_that_the_gm_typed(bout):
    assert [(each.name, each.initiative, each.is_awaited) for each in bout.view().fighters] == [
        ("Gob 1", 9, False),
        ("Gob 2", 6, False),
        ("Gob 3", 3, False),
        ("Ada", None, True),
    ]


def test_the_highest_goes_first_and_a_tie_goes_to_the_player(bout):
    assert rest_of_the_round(roll(bout, 6)) == ["Gob 1", "Ada", "Gob 2", "Gob 3"]


def test_one_who_never_rolls_goes_last(bout):
    assert rest_of_the_round(bout) == ["Gob 1", "Gob 2", "Gob 3", "Ada"]


def test_a_late_high_roll_gets_the_next_turn(bout):
    roll(bout.do(GM, NextTurn()).do(GM, NextTurn()), 20)
    assert bout.turn == "Gob 2" and rest_of_the_round(bout) == ["Ada", "Gob 3"]


def test_a_roll_on_ones_own_turn_lets_nobody_act_twice(bout):
    for _ in range(4):
        bout.do(GM, NextTurn())
    assert roll(bout, 20).turn == "Ada" and rest_of_the_round(bout) == []


def test_a_second_roll_counts_only_until_the_turns_begin(bout):
    roll(roll(roll(bout, 2), 7).do(GM, NextTurn()), 20)
    assert bout["Ada"].standing.initiative == 7 and "the initiative stays 7" in bout.read_by("Ada")[-1]


def test_lowering_ones_initiative_skips_nobody(bout):
    roll(bout, 10).do(GM, NextTurn()).do("Ada", SetInitiative(4), by_gm=True)
    assert bout.turn == "Gob 1" and rest_of_the_round(bout) == ["Gob 2", "Ada", "Gob 3"]


def test_removing_the_active_opponent_passes_the_turn_on(bout):
    bout.do(GM, NextTurn()).do(GM, NextTurn()).do("Gob 2", Remove())
    assert bout.turn == "Gob 3" and rest_of_the_round(bout) == ["Ada"]


def test_reinforcements_are_rolled_for_alone(bout):
    bout.do(GM, NextTurn()).do(GM, Join(encounter({**GOB, "name": "Late"}).opponents)).do(GM, RollInitiative(), 7)
    assert bout.turn == "Gob 1" and rest_of_the_round(bout) == ["Late", "Gob 2", "Gob 3", "Ada"]
    with pytest.raises(Refusal, match="No opponent is waiting"):
        bout.do(GM, RollInitiative())


def test_the_fallen_get_no_turn_and_roll_no_initiative(bout):
    assert rest_of_the_round(bout.do("Gob 2", Hurt(16))) == ["Gob 1", "Gob 3", "Ada"]
    assert [each.name for each in bout.view().fighters if each.initiative is None] == ["Ada", "Gob 2"]


def test_a_held_action_comes_last_unless_its_holder_steps_in(bout):
    roll(bout, 10).do(GM, NextTurn()).use("Ada", "Hold the action")
    held = bout.fight
    assert bout.turn == "Gob 1" and rest_of_the_round(bout) == ["Gob 2", "Gob 3", "Ada"]
    bout.fight = held
    assert bout.do(GM, NextTurn()).use("Ada", "Step in now").turn == "Ada"
    assert rest_of_the_round(bout) == ["Gob 2", "Gob 3"]


def test_the_last_has_nobody_to_wait_for_and_ends_no_round(bout):
    for _ in range(4):
        bout.do(GM, NextTurn())
    assert bout.choice("Ada", "Hold the action").refusal == "Nobody is left to wait for."
    assert bout.use("Ada", "End the turn").fight.round == 1 and all(each.has_acted for each in bout.view().fighters)


def test_a_player_ends_only_their_own_turn(bout):
    with pytest.raises(Refusal, match="not Ada's turn"):
        bout.do(GM, NextTurn()).do("Ada", EndTurn())


@pytest.mark.parametrize(
    "play",
    [NextTurn(), EndRound(), EndTheFight(), RollInitiative(), SetInitiative(30), Award(9), Hide(), RollInSecret()],
)
def test_what_is_the_gms_is_refused_to_a_player(bout, play):
    with pytest.raises(Refusal, match="Only the GM"):
        bout.do("Ada", play)


@pytest.mark.parametrize("condition", [SwitchCondition("Defensive stance"), StartCondition("Dazed", rounds=1)])
@pytest.mark.parametrize("name", ["Gob 1", "Gob 2", "Gob 3"])
def test_a_one_round_condition_holds_for_exactly_one_of_its_bearers_turns(bout, condition, name):
    bout.do(GM, NextTurn()).do(GM, NextTurn()).do(name, Do(condition))
    turns = 0
    while bout.fight.round < 4:
        turns += bout.turn == name and bool(bout.conditions(name))
        bout.do(GM, NextTurn())
    assert turns == 1


def test_an_effects_end_is_reported_and_so_is_a_death_that_it_brings(bout):
    bout.do("Ada", Do(StartCondition("Bark", {"death_rating": 9, "unconsciousness_rating": 19}, rounds=1)))
    bout.do("Ada", Hurt(40)).do(GM, EndRound())
    assert bout.read_by()[:2] == bout.read_by("Ada")[:2] == ["Ada: Ended: Bark.", "Ada: Now dead."]


def test_a_death_from_a_lapsed_wood_skin_is_reported():
    bout = Bout(warrior({"wood-skin": 1})).use("Ada", "Wood Skin", attempt=Attempt(total=12)).do("Ada", Hurt(40))
    assert bout.do("Ada", Do(EndCondition("Wood Skin"))).read_by()[-1] == "Ada: Now dead."


def test_rounds_and_an_end_that_change_nothing_leave_the_ledgers_alone(bout):
    bout.do(GM, EndRound()).do(GM, EndRound()).do(GM, EndTheFight())
    assert not any(each.body.character.ledger for each in bout.fight.fighters.values())


def test_the_end_of_the_fight_ends_what_lasts_for_it_and_forgets_the_initiatives(bout):
    roll(bout, 5).do("Ada", Do(SwitchCondition("Harried"))).do(GM, NextTurn()).do(GM, EndTheFight())
    assert bout.read_by() == ["Ada: Ended: Harried.", "The fight is over."]
    assert (bout.fight.round, bout.turn) == (0, None) and all(each.initiative is None for each in bout.view().fighters)


def test_whoever_was_interrupted_gets_the_turn_back_before_a_late_roll():
    bout = Bout(warrior(), thief(), wizard()).do("Gob", SetInitiative(10))
    bout.do("Ada", SetInitiative(20), by_gm=True).do("Ysa", SetInitiative(19), by_gm=True)
    bout.do(GM, NextTurn()).do("Ada", Hold()).do("Ysa", Hold()).use("Tam", "Initiative", attempt=Attempt(total=15))
    assert bout.do("Ysa", StepIn()).do("Ada", StepIn()).turn == "Ada"
    assert rest_of_the_round(bout) == ["Ysa", "Gob", "Tam"]


def test_a_player_rolls_initiative_once_a_round_and_a_typed_total_mends_it_in_the_open():
    bout = Bout(warrior(), thief()).use("Ada", "Initiative", 2)
    with pytest.raises(Refusal, match="Your initiative is 2 this round"):
        bout.use("Ada", "Initiative", 9)
    assert roll(bout, 8).read_by("Tam")[-1] == "Ada: That replaces an initiative of 2."
    assert bout["Ada"].standing.initiative == 8


def test_a_condition_that_begins_after_the_bearers_turn_shows_the_rounds_that_it_was_given(bout):
    bout.do(GM, NextTurn()).do(GM, NextTurn()).do("Gob 1", Do(StartCondition("Dazed", rounds=10)))
    assert bout.read_by() == ["Gob 1: Dazed takes effect."]
    assert bout.view().fighter(bout.id_of("Gob 1")).conditions == ("Dazed, 10 rounds",)
    assert bout.do(GM, EndRound()).view().fighter(bout.id_of("Gob 1")).conditions == ("Dazed, 10 rounds",)


def test_one_who_cannot_take_all_of_an_award_gets_none_of_it():
    bout = Bout(warrior(), begins=False).do(GM, Award(100, -99_999))
    assert bout.read_by()[0].startswith("Awarded to each but Ada:") and not len(bout["Ada"].body.character.ledger)


def test_each_of_a_party_has_an_id_of_its_own_that_is_not_the_gms():
    party = (warrior().renamed(name) for name in ("Ada", "Ada", GM, ""))
    assert list(Fight.of(*party).fighters) == ["Ada", "Ada 2", f"{GM} 2", "Unnamed"]


def test_a_players_initiative_from_before_the_fight_does_not_count_in_it():
    bout = Bout(warrior(), begins=False).use("Ada", "Initiative", 9).do(GM, RollInitiative())
    assert bout["Ada"].is_awaited and bout.use("Ada", "Initiative", 3)["Ada"].standing.initiative == 3


@pytest.mark.parametrize("action", [PassRound(), StopFighting(), NewDay(), RecordEvent(NextRound(), "by hand")])
def test_only_the_gm_lets_time_pass_in_a_fight_that_they_run(action):
    with pytest.raises(Refusal, match="The GM ends the rounds of this fight"):
        Bout(warrior()).do("Ada", Do(action))
    left_open = Bout(warrior())
    left_open.fight = left_open.fight._replace(is_gm_away=True)
    for bout, by_gm in ((Bout(warrior()), True), (Bout(warrior(), begins=False), False), (left_open, False)):
        assert len(bout.do("Ada", Do(action), by_gm=by_gm)["Ada"].body.character.ledger) == 1


def test_between_fights_rounds_pass_for_poison_without_a_new_fight():
    venom = StartCondition("Venom", rounds=2, hurts=(2, 3))
    bout = Bout(warrior(), begins=False).do("Ada", Do(venom))
    with pytest.raises(Refusal, match="Venom still hurts"):
        bout.do("Ada", Do(StartDay()))
    assert bout.do(GM, EndRound()).read_by("Ada")[:2] == ["A round passes.", "Ada: Venom hurts."]
    assert bout.do(GM, EndRound()).damage("Ada") == (5,) and not bout.conditions("Ada") and not bout.fight.round
    assert not any(each.memory for each in bout.fight.log)
    assert bout.do("Ada", Do(StartDay())).do(GM, EndRound()).fight.round == 1


def test_armor_counts_against_what_hurts_each_round_only_if_that_says_so():
    bout = Bout(warrior()).do("Ada", Do(StartCondition("Acid", rounds=1, hurts=(7,), armor="physical")))
    assert bout.do(GM, EndRound()).damage("Ada") == (7 - 5,)


def test_raising_ones_initiative_keeps_the_turn_and_stepping_in_ends_the_holding(bout):
    assert bout.do(GM, NextTurn()).do("Gob 1", SetInitiative(9)).do("Gob 3", SetInitiative(20)).turn == "Gob 1"
    assert bout.do("Gob 1", SetInitiative(10)).turn == "Gob 1"
    assert bout.do("Gob 1", Hold()).read_by("Ada") == [] and bout.view().fighter(bout["Gob 1"].id).is_holding
    assert not bout.do("Gob 1", StepIn())["Gob 1"].standing.is_holding


def test_nobody_waits_for_those_who_hold_have_fallen_or_have_acted():
    bout = Bout(warrior(), against=[{**GOB, "count": 2}]).do("Gob 1", SetInitiative(9)).do("Gob 2", Hurt(16))
    bout.do(GM, NextTurn()).do("Gob 1", Hold())
    with pytest.raises(Refusal, match="Nobody is left"):
        bout.do("Ada", Hold())


def test_an_initiative_stays_once_someone_has_acted_and_one_who_has_acted_is_not_awaited(bout):
    roll(bout, 1).do(GM, NextTurn()).do("Gob 1", EndTurn()).do("Gob 2", EndTurn()).do("Gob 3", EndTurn())
    assert bout.do("Ada", EndTurn()).turn is None and roll(bout, 20)["Ada"].standing.initiative == 1
    late = Bout(warrior()).do(GM, NextTurn()).do(GM, NextTurn()).do("Ada", EndTurn())
    assert not late["Ada"].is_awaited


def test_a_blow_before_the_rounds_begins_the_fight_even_if_it_misses_and_a_mere_roll_does_not():
    bout = Bout(warrior(), begins=False)
    assert not bout.use("Gob", "Blow attack", 1).outcome.is_fighting
    assert bout.use("Gob", "Blow attack", 1, at="Ada").outcome.is_fighting


def test_the_gms_log_alone_tells_what_is_done_to_the_opponents(bout):
    acts = [(GM, Join(encounter({"name": "Rat"}).opponents)), ("Rat", Hide()), ("Rat", Hide(False)), ("Rat", Remove())]
    acts += [(GM, RollInSecret()), (GM, RollInSecret(False))]
    read = [(bout.do(*each).read_by(), bout.read_by("Ada")) for each in acts]
    texts = [
        "Added: Rat.",
        "Rat: Hidden.",
        "Rat: In sight.",
        "Rat: Removed.",
        "Your rolls are secret.",
        "Your rolls are open.",
    ]
    assert read == [([text], []) for text in texts]
    with pytest.raises(Refusal, match="Only the GM"):
        bout.do("Ada", acts[0][1])


def test_a_condition_without_rounds_gets_none_by_beginning_after_its_bearers_turn(bout):
    bout.do(GM, NextTurn()).do(GM, NextTurn()).do("Gob 1", Do(StartCondition("Cursed")))
    assert bout.do(GM, EndRound()).do(GM, EndRound()).conditions("Gob 1") == {"Cursed": 0}


def test_the_last_to_be_interrupted_gets_the_turn_back_first(bout):
    roll(bout, 20).do(GM, NextTurn()).do("Ada", Hold()).do("Gob 1", Hold()).do("Gob 2", Hold())
    bout.do("Ada", StepIn()).do("Gob 2", StepIn()).do("Gob 1", StepIn())
    assert [bout.do(bout.turn, EndTurn()).turn for _ in range(4)] == ["Gob 2", "Ada", "Gob 3", None]


def test_a_new_round_has_no_turn_and_nobody_who_holds_or_was_interrupted(bout):
    roll(bout, 20).do(GM, NextTurn()).do("Ada", Hold()).do("Gob 1", Hold()).do("Gob 1", StepIn())
    assert bout.do(GM, EndRound()).turn is None
    assert not any(each.standing.is_holding or each.standing.interrupted for each in bout.fight.fighters.values())


def test_a_holder_whose_turn_comes_at_last_holds_no_more(bout):
    roll(bout, 20).do(GM, NextTurn()).do("Ada", Hold())
    assert bout.do(GM, NextTurn()).do(GM, NextTurn()).do(GM, NextTurn()).turn == "Ada"
    assert not bout["Ada"].standing.is_holding


def test_an_initiative_stays_between_two_turns_too(bout):
    roll(bout, 1).do(GM, NextTurn())
    bout.fight = bout.fight.with_standing(bout["Gob 1"].id, has_acted=True)._replace(turn="")
    assert roll(bout, 20)["Ada"].standing.initiative == 1


def test_harm_before_the_rounds_begins_the_fight_whatever_else_is_reported():
    assert Bout(warrior(), begins=False).do("Gob", Hurt(16)).outcome.is_fighting


def test_between_fights_a_round_passes_if_anyone_present_needs_it_and_not_for_the_absent():
    venom = Do(StartCondition("Venom", rounds=2, hurts=(2, 3)))
    bout = Bout(warrior(), thief(), wizard(), begins=False).do("Tam", venom).do("Tam", MarkAbsent(), by_gm=True)
    assert bout.do("Ada", venom).do(GM, EndRound()).damage("Ada", "Tam") == (2, 0)
    assert bout.do(GM, EndRound()).do(GM, EndRound()).fight.round == 1
