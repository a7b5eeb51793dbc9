"""Earthdawn in a fight: an adept's moves, and how attacks meet defenses."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.actions.context import Action
from rules.engine.career import Career
from rules.engine.career.conditions import EndCondition
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.fighting import Fighting
from rules.engine.fighting.moves import Blow, Impact, Manner, Move, Reach, Reaction
from rules.engine.fighting.stat_blocks import Listing
from rules.engine.rolling import Attempt
from rules.engine.sheet import Bar, Rollable, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import (
    DODGE,
    EFFECT,
    HEALING,
    INITIATIVE,
    KNOCKDOWN,
    RECOVERY,
    Purpose,
    WeaponKind,
)
from rules.engine.words import value_id
from rules.games.earthdawn.actions.bonuses import with_bonuses_against_foes
from rules.games.earthdawn.actions.casting import OWN_SPELL_DEFENSE
from rules.games.earthdawn.actions.harm import KNOCKED_DOWN, TakeHit, situations_on
from rules.games.earthdawn.actions.restraints import is_an_act, why_barred
from rules.games.earthdawn.actions.rolls import MakeTest, plain_figure
from rules.games.earthdawn.actions.strikes import damage_after
from rules.games.earthdawn.actions.throws import may_use_karma, talent_behind
from rules.games.earthdawn.adept.spell_lists import has_magic
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.events.health import NewDay
from rules.games.earthdawn.fighting.creatures import CREATURES, Creature, derive_creature, summary_of
from rules.games.earthdawn.fighting.escapes import escape_moves
from rules.games.earthdawn.fighting.spells import (
    effect_impact,
    grimoire_move,
    outcome_of_spell,
    spell_move,
    spells_at_hand,
)
from rules.games.earthdawn.fighting.talents import (
    as_its_talent_says,
    dodge_by,
    given_step,
    impact_of_talent,
    knack_moves,
    other_damage,
    sway_of,
)
from rules.games.earthdawn.fighting.things import thing_moves
from rules.games.earthdawn.rolling import EXCELLENT, level_of, takes_karma
from rules.games.earthdawn.sheet.combat import best_weapon
from rules.games.earthdawn.sheet.granted import derive_granted, granted_id
from rules.games.earthdawn.sheet.talents import ATTACK_TALENTS
from rules.games.earthdawn.tables import ARMOR, DEFLECTION, SPELLS
from rules.games.earthdawn.tables.effect_names import ATTACKS_ON_IT, RANGED_ATTACKS_ON_IT

_FIGHT_ORDER = {INITIATIVE: 0, DODGE: 3, KNOCKDOWN: 4, HEALING: 5, RECOVERY: 6}
_RIPOSTE = "riposte"


def _order_in_a_fight(test: Rollable) -> int | None:
    """Where a test stands under Fight, or None if it is not listed there."""
    if test.kind.purpose not in (Purpose.ATTACK, Purpose.DAMAGE):
        return _FIGHT_ORDER.get(test.kind)
    if not test.leads_to and test.talent in ATTACK_TALENTS.values():  # A weapon's row rolls it.
        return None
    is_a_weapons = test.leads_to or not (test.talent or test.skill_of)
    return 1 if is_a_weapons else 2


def _manner(character: Character, sheet: Sheet) -> Manner:
    for each in situations_on(sheet, character):
        if each.stuns or each.knocks_down:
            return Manner.STUN if each.stuns else Manner.KNOCK_DOWN
    return Manner.HARM


def _blow_of(attack: Rollable, character: Character, sheet: Sheet, armor: str) -> Blow | None:
    """The attack's usual damage, or that of a talent which can stand in for it."""
    if (usual := damage_after(character, sheet, attack)) is None:
        return None
    talents = other_damage(attack, character, sheet)
    granted = [granted_id(each) for each in sheet.conditions if each.terms.grants == f"{attack.kind.weapon}_damage"]
    return Blow(tuple(dict.fromkeys([usual.rollable_id, *talents, *granted])), 0, armor, _manner(character, sheet))


class _Fighting(Fighting[Creature]):
    creatures = CREATURES
    defense = "physical_defense"
    armor, usual_armor = ARMOR, "physical"
    money_name = "Silver"
    has_karma = True
    round_enders = (*Fighting.round_enders, NewDay)
    strength_name = "Circle"

    def derive_block(self, block: Creature, career: Career, sheet: SheetBuilder) -> None:
        derive_creature(block, career, sheet)
        derive_granted(career, sheet)

    def listing(self, block: Creature) -> Listing:
        return Listing(summary_of(block), block.kind, block.circle)

    def award_for(self, block: Creature) -> int:
        return block.legend

    def attacks_a_round(self, sheet: Sheet) -> int:
        return sheet.values["actions"].whole if "actions" in sheet.values else 1

    def moves_of_block(self, block: Creature, character: Character, sheet: Sheet) -> Sequence[Move]:
        from rules.games.earthdawn.fighting.creature_moves import with_powers  # An adept alone never needs it.

        return with_powers(block, self.moves(character, sheet), character, sheet)

    def outcome_of_block(
        self, block: Creature, blow: Blow, amount: int, striker: Character, sheet: Sheet, target: Sheet
    ) -> Sequence[Action]:
        from rules.games.earthdawn.fighting.creature_moves import outcome_of_block

        actions = outcome_of_block(block, blow, amount, striker, target)
        return self.outcome_of(blow, amount, striker, sheet, target) if actions is None else actions

    def test(self, test: Rollable, attempt: Attempt, is_aimed: bool = False) -> Action:
        return MakeTest.of(test, attempt)

    def hit(self, damage: int, armor: str, note: str = "", manner: Manner = Manner.HARM) -> Action:
        return TakeHit(damage, armor, note, manner)

    def getting_up(self, character: Character, sheet: Sheet) -> Action | None:
        return EndCondition(KNOCKED_DOWN) if any(each.label == KNOCKED_DOWN for each in sheet.conditions) else None

    def pay(self, amount: float) -> AnyEvent:
        return SilverChange(amount)

    def moves(self, character: Character, sheet: Sheet) -> Sequence[Move]:
        adept = LEDGER_RULES.career(character)
        tests = [test for test in sheet.rollables.values() if test.kind != EFFECT]
        fight = [test for test in tests if _order_in_a_fight(test) is not None]
        fight.sort(key=lambda test: _order_in_a_fight(test) or 0)
        others = [self.move_of(test, character, sheet) for test in tests if _order_in_a_fight(test) is None]
        at_hand, ready = spells_at_hand(adept), []
        for spell in at_hand:
            ready.append(spell_move(adept, sheet, spell))
            if effect := sheet.rollables.get(value_id("spell", spell.id)):
                ready.append(self.move_of(effect, character, sheet)._replace(impact=effect_impact(spell)))
        unready = sorted(adept.spells - {spell.id for spell in at_hand})
        other_spells = [spell_move(adept, sheet, SPELLS.get(character, name)) for name in unready]
        groups = {
            "Fight": [*escape_moves(character, sheet), *(self.move_of(test, character, sheet) for test in fight)],
            "Spells at hand": ready,
            "Things to use": thing_moves(adept, sheet),
            "Talents and skills": [move for move in others if move.test and not move.test.kind.attribute],
            "Knacks": list(knack_moves(adept)),
            "Attributes": [move for move in others if move.test and move.test.kind.attribute],
            "Other spells": [*other_spells, grimoire_move(adept)] if has_magic(adept) else [],
        }
        return [move._replace(group=title) for title, moves in groups.items() for move in moves]

    def move_of(self, test: Rollable, character: Character, sheet: Sheet) -> Move:
        return as_its_talent_says(super().move_of(test, character, sheet), character, sheet)

    def impact_of(self, test: Rollable, character: Character, sheet: Sheet) -> Impact | None:
        talent = talent_behind(test, character)
        reach, armor = Reach(test.reach or talent.reach or Reach.ONE), test.armor or talent.armor or self.usual_armor
        if test.kind.purpose is Purpose.DAMAGE:
            return Impact(blow=Blow(armor=armor, manner=_manner(character, sheet)))
        if test.kind.purpose is Purpose.ATTACK:
            against, blow = test.against or talent.against or self.defense, _blow_of(test, character, sheet, armor)
            return Impact(reach, against, blow, needs_initiative=talent.needs_initiative)
        return impact_of_talent(talent)

    def defense_of(self, value_id: str, sheet: Sheet, *, is_oneself: bool) -> int | None:
        if is_oneself and value_id == "spell_defense":
            return OWN_SPELL_DEFENSE
        if value_id == "social_or_spell_defense":
            both = [self.defense_of(each, sheet, is_oneself=False) for each in ("social_defense", "spell_defense")]
            return max(filter(None, both), default=None)
        value = sheet.values.get(value_id) or given_step(value_id, sheet)
        is_given = value is not None and value.parts[0].value != 0
        return plain_figure(value) if value and is_given else None

    def defeats_armor(self, striker: Character, total: int, difficulty: int) -> bool:
        return (level_of(striker, total, difficulty) or 0) >= EXCELLENT

    def modifier_against(self, test: Rollable, target: Sheet) -> int:
        if test.kind.purpose is not Purpose.ATTACK:
            return 0
        effects = (effect for condition in target.conditions for effect in condition.effects)
        is_ranged = test.kind.weapon in (WeaponKind.MISSILE, WeaponKind.THROWN)
        groups = (ATTACKS_ON_IT, RANGED_ATTACKS_ON_IT) if is_ranged else (ATTACKS_ON_IT,)
        return int(sum(effect.amount for effect in effects if effect.target in groups))

    def modifier_for(self, test: Rollable, maker: Character, target: Sheet) -> int:
        return sway_of(test, maker, target)

    def attempt_at(self, test: Rollable, attempt: Attempt, sheet: Sheet) -> Attempt:
        return with_bonuses_against_foes(test, attempt, sheet)

    def why_not(self, move: Move, character: Character, sheet: Sheet, foes: Sequence[str]) -> str:
        if move.is_an_escape or not any(each.terms.bars for each in sheet.conditions):
            return ""
        test, impact = move.test, move.impact
        is_on_the_sheet = test is not None and test.id == move.id  # Else it is the test of a spell or a power.
        applies = {
            Bar.ACTION: impact or not (test and is_on_the_sheet) or is_an_act(test, talent_behind(test, character)),
            Bar.ATTACK: impact and not impact.is_friendly,
            Bar.KARMA: test and takes_karma(character, test, Attempt()),
        }
        refusals = (why_barred(bar, sheet, foes) for bar in Bar if applies[bar])
        return next(filter(None, refusals), "")

    def blow_by(self, test: Rollable, blow: Blow, striker: Character) -> Blow:
        is_a_bash = blow.manner is Manner.HARM and talent_behind(test, striker).use == "shield_damage"
        return replace(blow, manner=Manner.BASH) if is_a_bash else blow

    def reactions(self, defender: Character, sheet: Sheet, attack: Rollable, attacker: Sheet) -> Sequence[Reaction]:
        is_unaware = any(each.allows_no_dodge for each in situations_on(attacker, defender))
        if attack.kind.purpose is not Purpose.ATTACK or is_unaware or why_barred(Bar.ACTION, sheet):
            return ()
        deflections = (each for each in sheet.conditions if each.terms.grants == DEFLECTION)
        reactions = [Reaction(granted_id(each), is_repeatable=True) for each in deflections]
        weapon = best_weapon(sheet, WeaponKind.MELEE)
        for test in sheet.rollables.values():
            if test.kind == DODGE:
                reactions.append(Reaction(test.id))
            elif dodge := dodge_by(test, defender, sheet):
                reactions.append(dodge)
            elif _RIPOSTE in (test.talent, test.skill_of) and weapon and attack.kind.weapon is WeaponKind.MELEE:
                parry = self.move_of(test, defender, sheet)
                if not self.why_not(parry, defender, sheet, [attacker.name]):
                    reactions.append(Reaction(test.id, 1, Blow((weapon.id,), armor=self.usual_armor)))
        return reactions

    def outcome_of(self, blow: Blow, amount: int, striker: Character, sheet: Sheet, target: Sheet) -> Sequence[Action]:
        return outcome_of_spell(blow, amount, striker, sheet, target)

    def is_worth_karma(self, test: Rollable, character: Character, sheet: Sheet) -> bool:
        karma = None if why_barred(Bar.KARMA, sheet) else sheet.values.get("karma")
        return karma is not None and karma.number > 0 and may_use_karma(LEDGER_RULES.career(character), test)


FIGHTING = _Fighting()
