"""What holds in any fight."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from rules import Refusal
from rules.engine.rolling import Attempt
from rules.fight import GM, Fight, act, choices, view
from rules.fight.running import Remove
from rules.fight.turns import EndTurn, NextTurn
from rules.games.earthdawn.tables import ITEMS, SPELLS, TALENTS
from tests.support.characters import GAMES
from tests.support.random_fights import any_play, party_of

RUNS = [(game, seed) for game in GAMES for seed in range(6 if game == "earthdawn" else 1)]
FIGURES = ("defense", "armor", "armor_class", "wound_threshold")


def acts(game, seed, count, **keys):
    """Each act that was not refused, with the fight before and after it."""
    rng, fight = Random(seed), Fight.of(*party_of(game, seed))
    for _ in range(count):
        fighter, play, by_gm = any_play(fight, rng, **keys)
        with suppress(Refusal):
            earlier, fight = fight, act(fight, fighter, play, rng, by_gm=by_gm).fight
            yield earlier, fighter, getattr(play, "play", None) if hasattr(play, "label") else play, fight


@pytest.mark.parametrize(("game", "seed"), RUNS)
def test_each_able_fighter_gets_one_turn_a_round(game, seed):
    turns, rounds = Counter(), 0
    for earlier, fighter, play, fight in acts(game, seed, 400, keeps_to_turns=True):
        if isinstance(play, NextTurn | EndTurn):
            turns[fighter if isinstance(play, EndTurn) else earlier.turn] += 1
        if fight.round > earlier.round > 0:
            assert all(turns[each.id] == 1 for each in earlier.fighters.values() if not each.sheet.fallen)
            assert all(turns[each] <= 1 for each in earlier.fighters)
            turns, rounds = Counter(), rounds + 1
    assert rounds >= 5


def with_other_figures(fight):
    """Each stat block is harder to hit and to hurt, and attacks otherwise. Nobody falls or gets up by that."""
    for each in fight.opponents:
        if each.body.figures is not None:
            block = each.body.block._asdict()
            figures = {name: value + 3 for name, value in block.items() if name.endswith(FIGURES)}
            figures |= {"attacks": [{"name": "Other", "attack": "d12", "damage": "d4"}], "about": "A secret."}
            fight = fight.with_fighter(each._replace(body=replace(each.body, figures={**each.body.figures, **figures})))
    return fight


def without_the_hidden(fight):
    log = fight.log
    for each in fight.opponents:
        fight = act(fight, each.id, Remove(), Random(0)).fight if each.standing.is_hidden else fight
    return fight._replace(log=log)


def with_other_places(fight):
    """The opponents' order is reversed, and those who have acted are those who have not."""
    for each in fight.opponents:
        initiative, has_acted = -(each.standing.initiative or 0), not each.standing.has_acted
        fight = fight.with_standing(each.id, initiative=initiative, has_acted=has_acted, is_holding=False)
    return fight


def all_that_is_known(fight, viewer):
    offered = []
    for each in choices(fight, viewer):
        odds = [each.prospect([target.id], Attempt()) for target in each.targets if each.prospect]
        odds += [each.prospect((), Attempt(7))] if each.prospect else []
        offered.append((each.id, each.label, each.group, each.refusal, each.about, each.targets, odds))
    return view(fight, viewer), offered


@pytest.mark.parametrize(("game", "seed"), RUNS)
def test_a_players_view_is_the_same_whatever_is_hidden(game, seed):
    with_hidden = 0
    for _, _, _, fight in acts(game, seed, 150):
        known = all_that_is_known(fight, "Tam")
        assert all_that_is_known(with_other_figures(fight), "Tam") == known
        hidden = [each for each in fight.opponents if each.standing.is_hidden]
        # One who has dealt with the party and is hidden again has been seen: that is a result.
        if hidden and not any(each.id in repr([one.standing.questions for one in fight.party]) for each in hidden):
            assert all_that_is_known(without_the_hidden(fight), "Tam") == known
            with_hidden += 1
    assert with_hidden


@pytest.mark.parametrize(("game", "seed"), RUNS)
def test_with_secret_rolls_neither_view_nor_choices_tell_of_the_opponents_places(game, seed):
    for _, _, _, fight in acts(game, seed, 100):
        # While a hidden one acts, the players are told who is next: that is a result.
        if not any(each.id == fight.turn and each.standing.is_hidden for each in fight.opponents):
            secret, viewer = fight._replace(is_secret=True), fight.turn if fight.turn in ("Ada", "Ysa") else "Tam"
            assert all_that_is_known(with_other_places(secret), viewer) == all_that_is_known(secret, viewer)


@pytest.mark.parametrize(("game", "seed"), RUNS)
def test_no_line_for_a_player_has_an_opponents_dice_or_figures_or_a_hidden_name(game, seed):
    for earlier, _, _, fight in acts(game, seed, 200):
        new = fight._replace(log=tuple(each for each in fight.log[-9:] if not any(each is old for old in earlier.log)))
        opponents = {each.name for each in fight.opponents}
        hidden = {each.name for each in fight.opponents if each.standing.is_hidden}
        for line in view(new, "Tam").log:
            actor, _, aimed_at = line.who.partition(" → ")
            targets = set(aimed_at.split(", "))
            assert not hidden & {actor, *targets}
            assert actor not in opponents or not any(word in line.text for word in ("(", "stop", "Strain"))
            assert " against " not in line.text or not targets & opponents or "Casting" in line.text
        assert len(view(new, GM).log) >= len(view(new, "Tam").log)


def test_the_fights_draw_on_talents_spells_and_things_and_keep_an_opponents_results_out_of_the_odds():
    borne, judged = set(), set()
    for seed in range(6):
        for _, _, _, fight in acts("earthdawn", seed, 300):
            borne |= {each.label for fighter in fight.fighters.values() for each in fighter.sheet.conditions}
            friends = {each.name for each in fight.party}
            for fighter in (
                each for each in fight.party if any(one.terms.escape_against for one in each.sheet.conditions)
            ):
                unknown = {move.id for move in fighter.body.moves if move.difficulty_by not in {"", *friends}}
                for choice in (each for each in choices(fight, fighter.id) if each.id in unknown):
                    assert choice.prospect((), Attempt()).difficulty is None
                    judged.add(choice.label)
    assert judged
    for table in (TALENTS, SPELLS, ITEMS):
        assert len(borne & {row.label for row in table.packaged.values()}) >= 2
