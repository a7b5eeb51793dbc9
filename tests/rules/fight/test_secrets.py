"""What a player's view holds, and what it does not."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import StartCondition
from rules.engine.rolling import Attempt
from rules.engine.words import id_of
from rules.fight import GM
from rules.fight.resolving import Do, Heal, Hurt, RollAny
from rules.fight.running import Hide, RollInSecret
from rules.fight.state.reports import SeenRoll
from rules.fight.turns import EndTheFight, Hold, NextTurn, RollInitiative, SetInitiative
from rules.fight.views import report_of_undoing
from tests.support.fights import GOB, Bout, thief, warrior, wizard

SWORD, BLOW = "Broadsword attack", "Blow attack"


def test_a_player_learns_that_they_hit_but_no_defense_armor_or_difficulty():
    bout = Bout(warrior(), thief()).use("Ada", SWORD, 3, 3, 7, 7, at="Gob")
    assert bout.read_by("Tam") == [
        "Ada → Gob: Broadsword attack: 6: Average success (D10: 3, D6: 3).",
        "Ada: Broadsword damage: 14 (D10: 7, D10: 7).",
        "Gob: A Wound!",
    ]
    assert bout.use("Gob", "Knockdown", 3).read_by("Ada") == ["Gob: Knockdown: 3. Knocked down."]


def test_odds_against_an_opponent_are_for_the_gm_alone():
    bout = Bout(warrior(), thief())
    gob, ours, the_gms = [bout.id_of("Gob")], bout.choice("Ada", SWORD), bout.choice("Ada", SWORD, by_gm=True)
    assert (ours.prospect(gob, Attempt()).difficulty, the_gms.prospect(gob, Attempt()).difficulty) == (None, 6)
    assert ours.prospect(gob, Attempt(5)).difficulty is None and ours.prospect(["Tam"], Attempt()).difficulty == 9


def test_an_opponents_dice_and_steps_are_not_shown():
    bout = Bout(warrior())
    assert bout.use("Gob", BLOW, 8, 1, 4, 4, at="Ada").read_by("Ada") == [
        "Gob → Ada: Blow attack: 9 against 9: Average success.",
        "Gob: Blow damage: 8.",
        "Ada: Hit for 8, 5 stopped: 3 damage.",
    ]
    assert bout.do("Gob", RollAny("step 5", Attempt(3, modifier=1)), 4).read_by("Ada") == ["Gob: A roll: 4."]


def test_a_difficulty_that_the_gm_types_is_not_shown():
    bout = Bout(warrior()).use("Ada", "Perception", 4, attempt=Attempt(7), by_gm=True)
    assert bout.read_by("Ada") == ["Perception: 4: failure (D10: 4)."]


def test_a_secret_attack_shows_only_what_came_of_it():
    bout = Bout(thief()).do(GM, RollInSecret()).use("Gob", BLOW, 8, 2, at="Tam")
    assert bout.read_by("Tam") == ["Gob → Tam: Blow attack: Average success."]
    assert bout.choice("Tam", "Avoid Blow").prospect((), Attempt()).difficulty is None
    assert "10" not in " ".join(bout.use("Tam", "Avoid Blow", 1, 1, 3, 2).read_by("Tam"))


def test_a_secret_roll_for_a_player_shows_nowhere_and_costs_nothing():
    bout = Bout(warrior({"astral-sight": 1})).do(GM, RollInSecret()).use("Ada", "Astral Sight", 4, by_gm=True)
    assert not bout.read_by("Ada") and bout.read_by()[0].endswith("(In secret.)") and bout.damage("Ada") == (0,)


def test_secret_rolls_keep_the_opponents_out_of_the_order():
    bout = Bout(warrior()).do(GM, RollInSecret()).do(GM, NextTurn())
    seen = bout.view("Ada")
    assert bout.turn == "Gob" and not seen.turn
    assert [(each.name, each.takes_turns, each.initiative) for each in seen.fighters][1] == ("Gob", False, None)


def test_before_the_fight_the_players_see_no_opponent():
    bout = Bout(warrior(), begins=False).do("Gob", Do(StartCondition("Partial cover"))).do("Gob", Hurt(20))
    assert "Gob" not in repr(bout.view("Ada")) and not bout.choice("Ada", SWORD).targets
    assert [each.name for each in bout.do(GM, RollInitiative()).choice("Ada", SWORD).targets] == ["Gob"]


def test_an_ambush_before_the_fight_is_seen_by_its_victim():
    bout = Bout(thief(), begins=False).use("Gob", BLOW, 8, 2, at="Tam")
    assert bout.answers("Tam")[0][0] == "Hit by Gob with 10" and bout.read_by("Tam")


@pytest.fixture
def lurking():
    return Bout(warrior(), against=[GOB, {**GOB, "name": "Lurker", "hidden": True}])


def test_a_hidden_opponent_is_in_nothing_that_a_player_gets(lurking):
    lurking.do("Lurker", SetInitiative(99)).do(GM, NextTurn()).use("Lurker", "Perception").do("Lurker", Hurt(30))
    assert "Lurker" not in repr((lurking.view("Ada"), lurking.choice("Ada", SWORD).targets))
    assert lurking.turn == "Lurker" and lurking.view("Ada").turn == lurking.id_of("Gob")
    with pytest.raises(Refusal, match="can't be aimed there"):
        lurking.use("Ada", SWORD, at="Lurker")


def test_a_hidden_opponent_that_attacks_is_seen(lurking):
    assert lurking.use("Lurker", BLOW, 1, at="Gob").read_by("Ada") == []
    assert lurking.use("Lurker", BLOW, 1, at="Ada").read_by("Ada") == [
        "Lurker → Ada: Blow attack: 1 against 9: failure."
    ]
    assert len(lurking.view("Ada").fighters) == 3 and len(lurking.do("Lurker", Hide()).view("Ada").fighters) == 2


def test_a_condition_of_the_gms_own_is_not_seen():
    bout = Bout(warrior()).do("Gob", Do(StartCondition("Horror-marked"))).do("Gob", Do(StartCondition("Harried")))
    assert bout.view("Ada").fighter(bout.id_of("Gob")).conditions == ("Harried",)
    assert "Horror" not in repr(bout.view("Ada"))


def test_a_player_has_no_sheet_but_their_own():
    assert [each.name for each in Bout(warrior(), thief()).view("Ada").fighters if each.sheet] == ["Ada"]


def test_before_the_fight_an_opponents_roll_is_seen_only_if_it_concerns_the_party():
    bout = Bout(warrior(), begins=False)
    assert bout.use("Gob", "Initiative").read_by("Ada") == bout.use("Gob", BLOW).read_by("Ada") == []
    bout.use("Gob", BLOW, at="Ada", attempt=Attempt(total=9))
    assert bout.use("Gob", "Blow damage", 4, 4).read_by("Ada")[0] == "Gob: Blow damage: 8."


@pytest.mark.parametrize("gobs_initiative", [1, 30])
def test_with_secret_rolls_holding_is_allowed_whether_or_not_an_opponent_has_acted(gobs_initiative):
    bout = Bout(warrior()).do(GM, RollInSecret()).do("Gob", SetInitiative(gobs_initiative))
    bout.do("Ada", SetInitiative(10), by_gm=True)
    while bout.turn != "Ada":
        bout.do(GM, NextTurn())
    assert not bout.choice("Ada", "Hold the action").refusal
    assert bout.do("Ada", Hold()).turn == ("Gob" if gobs_initiative == 1 else "Ada")


def test_a_secret_roll_that_changes_a_character_counts_and_shows_only_what_came_of_it():
    bout = Bout(warrior({"wood-skin": 1}), thief()).do(GM, RollInSecret()).do("Ada", Hurt(12), by_gm=True)
    bout.use("Ada", "Knockdown", 2, by_gm=True)
    assert (bout.read_by("Ada"), bout.read_by("Tam")) == (["Knocked down."], ["Ada: Knocked down."])
    bout.use("Ada", "Wood Skin", attempt=Attempt(total=6), by_gm=True)
    assert bout.value("Ada", "death_rating") == 39 + 6 and not any(each.roll for each in bout.view("Ada").log[-2:])


def test_a_lines_parts_hold_no_more_than_its_text():
    bout = Bout(warrior()).use("Gob", BLOW, 8, 1, 4, 4, at="Ada").use("Ada", SWORD, 2, 3, at="Gob")
    bout.do("Gob", RollAny("5", Attempt(3)), 4).do(GM, RollInSecret()).use("Gob", BLOW, 2, at="Ada")
    assert [each.roll for each in bout.view("Ada").log if each.roll] == [
        SeenRoll(BLOW, 9, "9", "Average success", succeeds=True),
        SeenRoll("Blow damage", 8),
        SeenRoll(SWORD, 5, "", "failure", "D10: 2, D6: 3", False),
        SeenRoll("A roll", 4),
        SeenRoll(BLOW, verdict="failure", succeeds=False),
    ]


def against_a_rival(talent, *, is_secret):
    rival = {"character": data_of(warrior({talent: 3}).renamed("Rival"))}
    bout = Bout(thief({"resist-taunt": 2, "anticipate-blow": 1}), against=[rival])
    return bout.do(GM, RollInSecret(is_secret))


@pytest.mark.parametrize("is_secret", [True, False])
@pytest.mark.parametrize(
    ("talent", "answer"),
    [("Taunt", "Resist Taunt"), ("Stopping Aim", "Break free of Stopping Aim"), ("Howl", "Break free of Howl")],
)
def test_a_difficulty_that_is_an_opponents_result_or_step_is_binding_and_not_shown(talent, answer, is_secret):
    bout = against_a_rival(id_of(talent), is_secret=is_secret).use("Rival", talent, at="Tam", attempt=Attempt(total=17))
    assert bout.choice("Tam", answer).prospect((), Attempt()).difficulty is None
    assert bout.choice("Tam", answer, by_gm=True).prospect((), Attempt()).difficulty
    bout.use("Tam", answer, attempt=Attempt(2, total=3))
    assert talent in bout.conditions("Tam") and " against " not in bout.read_by("Tam")[0]
    assert " against " in bout.read_by(GM)[0]
    assert not bout.use("Tam", answer, attempt=Attempt(total=17)).conditions("Tam")


def test_a_friends_open_result_is_a_known_difficulty():
    bout = Bout(warrior({"taunt": 2}), thief({"resist-taunt": 2}))
    bout.use("Ada", "Taunt", at="Tam", attempt=Attempt(total=14))
    assert bout.choice("Tam", "Resist Taunt").prospect((), Attempt()).difficulty == 14


def test_no_refusal_tells_of_a_secret_initiative():
    bout = against_a_rival("taunt", is_secret=True).do("Rival", SetInitiative(30), by_gm=True)
    bout.do("Tam", SetInitiative(2), by_gm=True)
    with pytest.raises(Refusal, match="needs a higher initiative"):
        bout.use("Tam", "Anticipate Blow", at="Rival", by_gm=True)
    assert bout.use("Tam", "Anticipate Blow", at="Rival").damage("Tam") == (1,)


def test_onlookers_read_whether_someone_is_hurt_healed_or_unhurt_and_which_situation_ends():
    bout = Bout(warrior())
    plays = (Hurt(3), Heal(2), Hurt(3, "physical"), Do(SwitchCondition("harried")), Do(SwitchCondition("harried")))
    seen = [bout.do("Gob", each).read_by("Ada") for each in plays]
    assert seen == [["Gob: Hurt."], ["Gob: Healed."], ["Gob: Unhurt."], ["Gob: Harried."], ["Gob: Ended: Harried."]]
    assert bout.read_by() == ["Gob: Harried ends."]


def test_a_player_cannot_act_for_one_who_is_hidden_nor_read_its_name_in_a_question():
    bout = Bout(thief()).use("Gob", "Blow attack", at="Tam", attempt=Attempt(total=12))
    assert bout.answers("Tam")[0][0] == "Hit by Gob with 12"
    assert bout.do("Gob", Hide()).do(GM, RollInSecret()).answers("Tam")[0][0] == "Hit by someone"
    assert bout.choices("Tam", by_gm=True)[0].group == "Hit by Gob with 12"


def test_what_happens_to_one_who_is_hidden_is_not_read_even_when_it_concerns_the_party():
    bout = Bout(warrior()).use("Ada", "Broadsword attack", at="Gob", attempt=Attempt(total=8)).do("Gob", Hide())
    assert "Gob" not in " ".join(bout.use("Ada", "Broadsword damage", 5, 5).read_by("Ada"))


def test_a_secret_roll_that_weaves_or_heals_counts_and_an_opponents_is_unseen_but_paid_for():
    bout = Bout(wizard(), against=[{**GOB, "karma": 5, "karma_step": 4}]).do("Ysa", Hurt(5)).do(GM, RollInSecret())
    bout.use("Ysa", "Iron Hand", attempt=Attempt(total=30), by_gm=True)
    assert bout.choice("Ysa", "Iron Hand").progress == (1, 1)
    assert bout.use("Ysa", "Recovery Test", attempt=Attempt(total=3), by_gm=True).damage("Ysa") == (2,)
    bout.use("Gob", "Blow attack", attempt=Attempt(with_karma=True))
    assert bout.read_by("Ysa") == [] and bout.value("Gob", "karma") == 4


def test_players_see_an_opponents_place_but_not_its_questions_and_each_others_state():
    bout = Bout(warrior(), thief()).do("Gob", Hurt(6)).do("Tam", Hurt(9))
    gob, tam = (bout.view("Ada").fighter(bout[name].id) for name in ("Gob", "Tam"))
    assert gob.initiative and not gob.questions and bout.view().fighter(gob.id).questions == ("Knockdown is owed",)
    assert tam.is_awaited and tam.questions == ("Knockdown is owed",)
    assert bout.do(GM, RollInSecret()).view().fighter(gob.id).initiative == gob.initiative


def test_while_a_hidden_opponent_has_the_turn_the_next_player_can_end_theirs():
    bout = Bout(warrior()).do("Gob", Hide()).do("Gob", SetInitiative(99)).do(GM, NextTurn())
    assert "End the turn" not in [each.label for each in bout.choices("Ada", by_gm=True)]
    assert bout.use("Ada", "End the turn").turn == "Gob" and bout["Ada"].standing.has_acted


def test_what_is_taken_back_is_named_to_the_players_as_far_as_all_of_them_read_it():
    def told(bout, *, is_felt=False):
        return report_of_undoing(bout.fight, bout.outcome.reports, is_felt=is_felt).seen

    bout = Bout(warrior()).use("Gob", "Blow attack", 1, at="Ada")
    assert told(bout) == "The GM took back: Gob → Ada: Blow attack"
    assert told(bout.do("Ada", Do(StartCondition("Curse")), by_gm=True)) == "The GM took that back."
    assert (told(bout.do("Gob", Hide())), told(bout, is_felt=True)) == ("", "The GM took that back.")
    bout.do(GM, EndTheFight())
    bout.fight = bout.fight.with_fighter(bout["Ada"]._replace(seated_at=1))
    assert told(bout, is_felt=True) == "The GM took that back."


def test_a_dodges_difficulty_is_told_only_while_rolls_are_open():
    def read(*plays):
        bout = Bout(thief())
        for play in plays:
            bout.do(GM, play)
        bout.use("Gob", "Blow attack", at="Tam", attempt=Attempt(total=12))
        return bout.use("Tam", "Avoid Blow", attempt=Attempt(total=13)).read_by("Tam")[0]

    assert "against 12" in read() and "12" not in read(RollInSecret())


def test_an_area_with_one_opponent_in_it_has_a_difficulty_that_a_player_neither_reads_nor_replaces():
    bout = Bout(warrior({"battle-shout": 1}), thief())
    bout.use("Ada", "Battle Shout", at=["Tam", "Gob"], attempt=Attempt(2, total=9))
    assert "against 13" in bout.read_by()[0] and "against" not in bout.read_by("Ada")[0]


def test_a_secret_attack_for_a_character_at_nobody_is_unseen_and_the_gm_reads_that_it_is():
    bout = Bout(warrior()).do(GM, RollInSecret())
    assert bout.use("Ada", "Broadsword attack", 1, 1, by_gm=True).read_by("Ada") == [] and bout.view().is_secret
    assert bout.use("Gob", "Blow attack", 1, at="Ada").read_by()[0].endswith("(In secret.)")


def test_a_hit_that_is_dropped_tells_nothing_of_one_who_is_hidden():
    bout = Bout(warrior()).use("Gob", "Blow attack", at="Ada", attempt=Attempt(total=12)).do("Gob", Hide())
    assert bout.do(GM, EndTheFight()).read_by("Ada") == ["The fight is over."]


@pytest.mark.parametrize(("is_secret", "difficulty"), [(False, 17), (True, None)])
def test_a_difficulty_that_is_a_friends_result_is_known_only_while_rolls_are_open(is_secret, difficulty):
    bout = Bout(warrior({"taunt": 3}), thief({"resist-taunt": 2})).do(GM, RollInSecret(is_secret))
    bout.use("Ada", "Taunt", at="Tam", attempt=Attempt(total=17))
    assert bout.choice("Tam", "Resist Taunt").prospect((), Attempt()).difficulty == difficulty
