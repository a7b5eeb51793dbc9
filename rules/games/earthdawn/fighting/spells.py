"""A magician's spells as moves: each is woven, cast, or first begun in one of several ways."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Blow, Impact, Manner, Move, Reach
from rules.engine.rolling import Attempt
from rules.engine.sheet import Sheet
from rules.engine.words import listed, value_id
from rules.games.earthdawn.actions.bonuses import is_a_boon
from rules.games.earthdawn.actions.casting import (
    BeginCasting,
    GiveUpReattuning,
    Reattune,
    WorkSpell,
    casting_id,
    next_test,
    reattuning_test,
)
from rules.games.earthdawn.actions.spell_effects import outcome
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.matrices import matrices_among, why_unfit
from rules.games.earthdawn.adept.spell_lists import spell_lists_of, spells_on, why_no_casting, why_no_matrix
from rules.games.earthdawn.events.magic import casting_of, is_in_a_matrix
from rules.games.earthdawn.tables import SPELLS, Spell, Talent
from rules.games.earthdawn.tables.spell_terms import effect_of

_DIFFICULTY = "At nobody in particular, type the target's Spell Defense."


def matrices_for(adept: Adept, spell: Spell) -> Iterator[tuple[Talent, str]]:
    """Each of the adept's matrices that can take the spell, with what it holds in words."""
    character = adept.character
    for matrix in matrices_among(character, adept.talents):
        if not why_unfit(character, matrix, adept.rank(matrix.id), [spell.id]):
            held = adept.matrices.get(matrix.id, ())
            yield matrix, listed(SPELLS.get(character, name).label for name in held) or "nothing"


def why_no_attuning(adept: Adept, spell: Spell) -> str:
    if spell.id not in adept.spells:
        return "Only a spell that you know goes into a matrix."
    if fault := why_no_matrix(adept, spell):
        return fault
    return "" if any(matrices_for(adept, spell)) else f"{spell.label} needs a matrix of rank {spell.circle} or more."


def spells_at_hand(adept: Adept) -> list[Spell]:
    """The spells in the adept's matrices, and those that were last begun and cast."""
    matrices = matrices_among(adept.character, adept.talents)
    names = [name for matrix in matrices for name in adept.matrices.get(matrix.id, ())]
    names += filter(None, (adept.casting and adept.casting.spell, adept.last_cast))
    return [SPELLS.get(adept.character, name) for name in dict.fromkeys(names)]


def _blow_of(spell: Spell) -> Blow | None:
    """What the spell's result does, without its roll."""
    armor, cause = effect_of(spell.effect).armor, casting_id(spell) if spell.depends_on_a_result else ""
    if spell.heals:
        return Blow(manner=Manner.HEAL, cause=cause)
    return Blow(armor=armor, cause=cause) if armor or cause else None


def _is_friendly(spell: Spell) -> bool:
    if spell.counts_as or spell.escape or spell.wounds or spell.knocks_down or spell.hits_as_cast:
        return False
    if spell.effects:
        return is_a_boon(spell.effects)
    return spell.heals or bool(spell.grants) or spell.range == "touch"


def effect_impact(spell: Spell) -> Impact | None:
    """What the spell's effect roll does when it is aimed by itself, as that of a lasting spell is."""
    if (blow := _blow_of(spell)) is None:
        return None
    reach = Reach(spell.reach) if spell.reach not in ("", Reach.SELF) and not spell.grants else Reach.ONE
    if blow.armor and not spell.hits_as_cast:  # It only hurts: its condition came with the casting.
        return Impact(reach, blow=Blow(armor=blow.armor))
    is_friendly = _is_friendly(spell)
    return Impact(reach, blow=blow, is_friendly=is_friendly, gives_effects=is_friendly)


def casting_impact(spell: Spell, sheet: Sheet) -> Impact | None:
    effect = value_id("spell", spell.id)
    blow = _blow_of(spell)
    if blow and effect in sheet.rollables and (spell.takes_effect_as_cast or blow.cause):
        blow = replace(blow, rolls=(effect,), armor=blow.armor if spell.hits_as_cast else "")
    elif blow:
        blow = Blow(cause=blow.cause) if blow.cause else None
    has_targets = not spell.difficulty or spell.reach or spell.changes_its_bearer or blow
    if spell.is_for_the_caster or not has_targets:
        return None
    reach, gives_effects = Reach(spell.reach or Reach.ONE), spell.changes_its_bearer or spell.heals
    against = "" if spell.on_an_object else "spell_defense"
    return Impact(reach, against, blow, spell.per_further_target, _is_friendly(spell), gives_effects)


def outcome_of_spell(blow: Blow, amount: int, caster: Character, sheet: Sheet, target: Sheet) -> list[Action]:
    spell = next((each for each in SPELLS.rows(caster).values() if casting_id(each) == blow.cause), None)
    if spell is None:
        return []
    armor = blow.armor if spell.hits_as_cast else ""
    return outcome(spell, amount, armor, caster, sheet, target)


def _begin(spell: Spell, way: str, label: str, about: str = "") -> Move:
    def begin(attempt: Attempt, is_aimed: bool) -> Action:
        return BeginCasting(spell.id, way, attempt.how_many if spell.threads_vary else None)

    return Move(f"{way}:{spell.id}", label, begin, about=about, counts="Threads" if spell.threads_vary else "")


def _ways_to_cast(adept: Adept, sheet: Sheet, spell: Spell) -> list[Move]:
    if fault := why_no_casting(adept, spell):
        raise Refusal(fault)
    ways = []
    if not why_no_attuning(adept, spell):
        test, difficulty = reattuning_test(adept, sheet, spell)
        for matrix, holds in matrices_for(adept, spell):
            reattune = partial(lambda name, attempt, _: Reattune(spell.id, name, attempt), matrix.id)
            move = Move(f"{matrix.id}:{spell.id}", f"Reattune {matrix.label}", reattune, test, difficulty)
            ways.append(move._replace(about=f"now holds {holds}"))
    if spell.id in adept.spells:
        ways.append(_begin(spell, "raw", "Cast it raw", "without a matrix, at your peril"))
    ways.append(_begin(spell, "grimoire", "Cast it from a grimoire"))
    if adept.matrices:
        ways.append(Move("give-up", "Give up reattuning", lambda *_: GiveUpReattuning(), about="empties every matrix"))
    return ways


def _unbegun(adept: Adept, sheet: Sheet, spell: Spell, move: Move) -> Move:
    if is_in_a_matrix(adept, spell.id):
        return _begin(spell, "matrix", spell.label, spell.about)._replace(id=move.id)
    about = why_no_matrix(adept, spell)
    with suppress(Refusal):
        if not about:
            difficulty = reattuning_test(adept, sheet, spell)[1] or "what the GM says"
            about = f"Reattuning now is a test against {difficulty}, for 1 Strain a try."
            about += " Attuning at leisure takes ten minutes."
    return move._replace(ways=partial(_ways_to_cast, adept, sheet, spell), about=f"{spell.about} {about}".strip())


def spell_move(adept: Adept, sheet: Sheet, spell: Spell) -> Move:
    """The next thing to do about the spell."""
    move = Move(casting_id(spell), spell.label, None, about=spell.about)
    if (casting := casting_of(adept, spell.id)) is None:
        return _unbegun(adept, sheet, spell, move)
    move = move._replace(
        action=lambda attempt, is_aimed: WorkSpell(spell.id, attempt, is_aimed=is_aimed),
        progress=(casting.woven, casting.needed),
        impact=casting_impact(spell, sheet) if casting.is_woven else None,
    )
    if move.impact:
        move = move._replace(about=f"{spell.about} {_DIFFICULTY}".strip())
    with suppress(Refusal):  # Its action says why.
        test, difficulty = next_test(adept, sheet, casting)
        move = move._replace(test=test, difficulty=difficulty)
    return move


def grimoire_move(adept: Adept) -> Move:
    def ways() -> list[Move]:
        spells = spells_on(adept.character, spell_lists_of(adept))
        if not spells:
            raise Refusal("No spell is open to you.")
        return [_begin(each, "grimoire", each.label, f"circle {each.circle}: {each.about}") for each in spells]

    about = "Casts a spell that you have not learned, from another's grimoire."
    return Move("grimoire", "From a grimoire…", None, about=about, ways=ways)
