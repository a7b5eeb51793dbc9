"""An adept's talents and knacks as moves: whom each is aimed at, and against what."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import StartCondition
from rules.engine.character import Character
from rules.engine.fighting.moves import Blow, Impact, Manner, Move, Reach, Reaction
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable, Sheet, Value
from rules.engine.sheet.roll_kinds import Purpose, RollKind
from rules.engine.words import joined, value_id
from rules.games.earthdawn.actions.bonuses import is_a_boon, is_for_a_strike
from rules.games.earthdawn.actions.fire_heal import FEWEST_TESTS, FireHeal
from rules.games.earthdawn.actions.gifts import COLD_PURIFY, gift_text, holds, resistible
from rules.games.earthdawn.actions.harm import Backfire, StopPoison, with_last_chance
from rules.games.earthdawn.actions.improve_blade import ImproveBlade, difficulty_of
from rules.games.earthdawn.actions.restraints import RESIST_TAUNT, require_able
from rules.games.earthdawn.actions.rolls import own_difficulty
from rules.games.earthdawn.actions.throws import rollable_called, talent_behind
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.tables import KNACKS, Knack, Talent
from rules.games.earthdawn.tables.effect_names import SWAYED

_MOST_TESTS_LISTED = 8


def impact_of_talent(talent: Talent) -> Impact | None:
    """For a talent that is no attack."""
    if not talent.acts_on_others:
        return None
    reach = Reach(talent.reach)
    if talent.use == "healing":
        return Impact(reach, blow=Blow(manner=Manner.HEAL), is_friendly=True)
    if talent.id == COLD_PURIFY:
        return Impact(reach, is_friendly=True, gives_effects=True)
    given = {**talent.gives, **talent.also_gives} if talent.gives_to == "targets" else {}
    impact = Impact(reach, talent.against, None, int(reach is Reach.SEVERAL), is_a_boon(given), bool(given))
    return impact._replace(needs_initiative=talent.needs_initiative)


def given_step(step_id: str, sheet: Sheet) -> Value | None:
    """An attribute's step, where a stat block has it among its tests."""
    test = rollable_called(step_id.removesuffix("_step"), sheet) if step_id.endswith("_step") else None
    return test.values[0] if test and test.values else None


def _ways_of(talent: Talent, move: Move, test: Rollable, character: Character, sheet: Sheet) -> list[Move]:
    """For the few talents whose user first chooses how."""
    ways = []
    if talent.id == "fire-heal":
        for tests in range(FEWEST_TESTS, _MOST_TESTS_LISTED + 1):
            action = partial(FireHeal, test, tests)
            ways.append(Move(str(tests), f"{tests} Recovery Tests", action, test, about=f"against {tests}D6"))
    elif talent.id == "blood-share":
        for manner, label in ((Manner.TAKE_ON, "Take on their damage"), (Manner.PASS_ON, "Pass on your damage")):
            impact = Impact(blow=Blow(manner=manner), is_friendly=True)
            ways.append(Move(manner, label, move.action, test, impact=impact))
    elif talent.id == "improve-blade":
        for weapon in (each for each in LEDGER_RULES.career(character).in_use() if each.item.kind == "melee"):
            improve, difficulty = partial(ImproveBlade, test, weapon), difficulty_of(weapon, test, sheet)
            ways.append(Move(weapon.prefix, weapon.label, improve, test, difficulty, about=f"against {difficulty}"))
        if ways:
            ways.append(Move("other", "Someone else's weapon", move.action, test, about="only the roll"))
    return ways


def as_its_talent_says(move: Move, character: Character, sheet: Sheet) -> Move:
    """The move with its talent's own difficulty, or its ways."""
    if (test := move.test) is None or not (test.talent or test.skill_of):
        return move
    talent = talent_behind(test, character)
    if ways := _ways_of(talent, move, test, character, sheet):
        return ways[0]._replace(id=move.id, label=move.label, about=talent.about, ways=lambda: ways)
    if talent.id == COLD_PURIFY:
        return move._replace(for_targets=StopPoison())
    if talent.id == RESIST_TAUNT and (condition := resistible(sheet)):
        return move._replace(difficulty=condition.terms.escape_against, difficulty_by=condition.terms.caster)
    return move._replace(difficulty=own_difficulty(talent, sheet), on_failure=Backfire() if talent.backfires else None)


def other_damage(attack: Rollable, character: Character, sheet: Sheet) -> Iterator[str]:
    """The ids of the rolls that can stand in for the attack's usual damage."""
    kind = RollKind(Purpose.DAMAGE, attack.kind.weapon)
    repeats_a_weapon = "second-attack" in (attack.talent, attack.skill_of)
    for test in (each for each in sheet.rollables.values() if each.kind.purpose is Purpose.DAMAGE):
        if not (test.talent or test.skill_of):
            if repeats_a_weapon:
                yield test.id
        elif test.kind == kind:
            is_a_shields = talent_behind(test, character).use == "shield_damage"
            if not is_a_shields or any(each.item.kind == "shield" for each in LEDGER_RULES.career(character).worn()):
                yield test.id


def dodge_by(test: Rollable, character: Character, sheet: Sheet) -> Reaction | None:
    """The reaction of a talent that `dodges`. One that always can has to beat the attack."""
    talent = talent_behind(test, character)
    if not talent.dodges or (talent.only_while and not holds(talent.only_while, sheet)):
        return None
    return Reaction(test.id, 1, is_repeatable=True) if talent.dodges == "always" else Reaction(test.id)


def sway_of(test: Rollable, maker: Character, target: Sheet) -> int:
    """What the maker's earlier impression on the target adds to a test against its Social Defense."""
    theirs = (effect for each in target.conditions if each.terms.caster == maker.name for effect in each.effects)
    sway = int(sum(effect.amount for effect in theirs if effect.target == SWAYED))
    return sway if sway and talent_behind(test, maker).against == "social_defense" else 0


class UseKnack(NamedTuple):
    knack: Knack
    attempt: Attempt = Attempt()
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        require_able(context.sheet)
        knack = self.knack
        gift = StartCondition(knack.label, knack.gives, knack.rounds or 1, strain=knack.strain, source=knack.source)
        gift = gift._replace(once=is_for_a_strike(knack.gives))
        message = joined(" ", f"{knack.label}:", gift_text(gift), f"{knack.strain} Strain." if knack.strain else "")
        return with_last_chance(context, context.record(gift, message))


def knack_moves(adept: Adept) -> Iterator[Move]:
    for knack in (KNACKS.get(adept.character, name) for name in sorted(adept.knacks)):
        if knack.gives:
            yield Move(value_id("knack", knack.id), knack.label, partial(UseKnack, knack), about=knack.about)
