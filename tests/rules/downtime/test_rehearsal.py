"""Rehearsals. `tests/support/fights.py` has everyone's figures."""

from math import sqrt

import pytest
from icepool import d

from rules import Refusal
from rules.downtime import rehearsal as module
from rules.downtime.rehearsal import Rehearsal
from rules.fight.state.bodies import Body
from rules.games.earthdawn.events.health import Injury
from saves.sheets.rehearsal import findings_of, method_of
from tests.support.characters import after, random_character
from tests.support.fights import GOB, thief, warrior, wizard
from tests.support.samples import encounter

DUMMY = {"name": "Dummy", "physical_defense": 2, "spell_defense": 2, "death_rating": 1}


def rehearsed(party, *opponents, count=30, seed=1):
    rehearsal = Rehearsal(list(map(Body, party)), encounter(*opponents, game=party[0].game).opponents, seed)
    rehearsal.play(range(count))
    return rehearsal


def die(sides):
    return d(sides).explode(depth=6)


def test_it_agrees_with_the_exact_odds_of_a_duel_in_which_one_hit_decides():
    foe = {
        "initiative": 5,
        "physical_defense": 12,
        "death_rating": 1,
        "attacks": [{"name": "Doom", "attack": 7, "damage": "d4+99"}],
    }
    is_first = float((die(10) >= die(8)).probability(True))  # A tie goes to the player.
    hits, is_hit = float((die(10) + die(6) >= 12).probability(True)), float((die(12) >= 9).probability(True))
    is_decided = 1 - (1 - hits) * (1 - is_hit)
    wins, count = (is_first * hits + (1 - is_first) * (1 - is_hit) * hits) / is_decided, 3000
    found = rehearsed([warrior()], foe, count=count)
    assert found.party_wins == pytest.approx(wins, abs=3 * sqrt(wins * (1 - wins) / count))
    assert found.rounds == pytest.approx(1 / is_decided, abs=3 * sqrt((1 - is_decided) / count) / is_decided)
    assert found.party_wins + found.someone_falls == pytest.approx(1) and found.falls == [("Ada", found.someone_falls)]


def test_remembering_states_changes_no_fight(monkeypatch):
    party = [warrior({"avoid-blow": 3}), wizard(), thief(), random_character("earthdawn", 2, 3)]
    foes = ({**GOB, "count": 2}, {"creature": "ghoul"}, {"creature": "cadaver man", "count": 2})
    remembering = rehearsed(party, *foes, count=12)
    monkeypatch.setattr(module, "_MOST_ALIKE", 0)
    plain = rehearsed(party, *foes, count=12)
    assert (plain.falls, plain.rounds) == (remembering.falls, remembering.rounds) and plain.someone_falls


def test_the_seed_decides():
    results = [rehearsed([warrior()], GOB, seed=seed, count=10).rounds for seed in (1, 1, 2)]
    assert results[0] == results[1] != results[2]


def test_a_magician_weaves_and_then_casts():
    found = rehearsed([wizard(["crushing-will"])], DUMMY)
    assert found.party_wins == 1 and 2 <= found.rounds < 3.5 and found.unarmed == ["Dummy"]  # It takes one thread.


def test_a_creature_makes_all_its_attacks_and_the_hidden_fight_too():
    attacks = [{"name": "Doom", "attack": "d4+99", "damage": "d4+99"}]
    found = rehearsed([warrior(), wizard()], {"initiative": "d4+99", "actions": 2, "attacks": attacks, "hidden": True})
    assert (found.party_wins, found.someone_falls, found.rounds) == (0, 1, 1)


def test_the_party_starts_as_hurt_as_it_is():
    fresh, hurt = (
        rehearsed([each], {**GOB, "count": 2}).party_wins for each in (warrior(), after(warrior(), Injury(30)))
    )
    assert fresh > hurt + 0.15


def test_a_fight_that_nobody_can_win_is_left_open():
    found = rehearsed([warrior()], {"name": "Wall"}, count=2)
    assert (found.party_wins, found.undecided, found.rounds) == (0, 1, 50)
    assert "No attack was found for Wall." in method_of(found) and "Open after 50" in str(findings_of(found))


def test_it_needs_both_sides_and_a_weapon():
    with pytest.raises(Refusal, match="needs a party and opponents"):
        rehearsed([warrior()])
    with pytest.raises(Refusal, match="Give them weapons first"):
        rehearsed([random_character("fullplate")], {"hit_points": 5})


def test_edd2_is_rehearsed_too():
    assert rehearsed([random_character("edd2")], {"hit_dice": 1, "armor": 1}, count=5).party_wins == 1


def test_each_sides_attacks_are_judged_against_the_other_side():
    attacks = [
        {"name": "Club", "attack": "d4+99", "damage": "d2+3"},
        {"name": "Hex", "attack": "d4+99", "damage": "d2+2", "armor": "mystic"},
    ]
    found = rehearsed([warrior()], {"attacks": attacks, "mystic_armor": 99}, count=1)
    assert found.someone_falls == 1  # Her armor stops every club.


def test_once_the_last_foe_has_fallen_further_attacks_are_not_made():
    attacks = [{"name": "Doom", "attack": "d4+99", "damage": "d4+99"}]
    found = rehearsed([warrior()], {"initiative": "d4+99", "actions": 3, "attacks": attacks}, count=1)
    assert [each.figure.strip() for each in findings_of(found)] == ["0%", "100%", "100%", "1.0"]
    assert "No attack" not in method_of(found)
