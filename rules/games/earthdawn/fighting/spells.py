"""A magician's spells as moves: each is woven, cast, or first begun in one of several ways."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rules.engine.actions.context import Action
from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Blow, Impact, Manner, Move, Reach
from rules.engine.rolling import Attempt
from rules.engine.sheet import Sheet
from rules.engine.words import listed, value_id
from rules.games.earthdawn.actions.casting import (
    BeginCasting,
    GiveUpReattuning,
    Reattune,
    WorkSpell,
    casting_id,
    next_test,
    reattuning_test,
)
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.matrices import matrices_among, why_unfit
from rules.games.earthdawn.adept.spell_lists import spell_lists_of, spells_on, why_no_casting, why_no_matrix
from rules.games.earthdawn.events.magic import casting_of, is_in_a_matrix
from rules.games.earthdawn.tables import SPELLS, Spell, Talent
from rules.games.earthdawn.tables.spell_terms import Span, duration_of, effect_of

_DIFFICULTY = "At nobody in particular, type the target's Spell Defense."


def matrices_for(adept: Adept, spell: Spell) -> Iterator[tuple[Talent, str]]:
    """Each of the adept's matrices that can take the spell, with what it holds in words."""
    character = adept.character
    for matrix in matrices_among(character, adept.talents):
        if not why_unfit(character, matrix, adept.rank(matrix.id), [spell.id]):
            held = adept.matrices.get(matrix.id, ())
            yield matrix, listed(SPELLS.get(character, name).label for name in held) or "nothing"


def spells_at_hand(adept: Adept) -> list[Spell]:
    """The spells in the adept's matrices, and those that were last begun and cast."""
    matrices = matrices_among(adept.character, adept.talents)
    names = [name for matrix in matrices for name in adept.matrices.get(matrix.id, ())]
    names += filter(None, (adept.casting and adept.casting.spell, adept.last_cast))
    return [SPELLS.get(adept.character, name) for name in dict.fromkeys(names)]


def effect_impact(spell: Spell) -> Impact | None:
    """What the spell's effect roll does when it is aimed by itself, as that of a lasting spell is."""
    reach = Reach(spell.reach) if spell.reach not in ("", Reach.SELF) else Reach.ONE
    if spell.heals:
        return Impact(reach, blow=Blow(manner=Manner.HEAL), is_friendly=True, gives_effects=True)
    armor = effect_of(spell.effect).armor
    return Impact(reach, blow=Blow(armor=armor)) if armor else None


def _casting_impact(spell: Spell, sheet: Sheet) -> Impact | None:
    duration, effect = duration_of(spell.duration), value_id("spell", spell.id)
    is_at_once = duration.span is Span.NOT_KEPT or (duration[:2] == (0, 1) and duration.span is Span.ROUNDS)
    rolled = effect_impact(spell) if is_at_once and effect in sheet.rollables else None
    has_targets = not spell.difficulty or spell.reach or spell.effects or rolled
    if spell.is_for_the_caster or not has_targets:
        return None
    blow = None
    if rolled and rolled.blow:
        blow = Blow((effect,), armor=rolled.blow.armor, manner=rolled.blow.manner)
    is_kind = sum(spell.effects.values()) > 0 if spell.effects else spell.range == "touch" and not blow
    gives_effects = bool(spell.effects) or spell.heals
    return Impact(Reach(spell.reach or Reach.ONE), "spell_defense", blow, 0, is_kind or spell.heals, gives_effects)


def _begin(spell: Spell, way: str, label: str, about: str = "") -> Move:
    def begin(attempt: Attempt, is_aimed: bool) -> Action:
        return BeginCasting(spell.id, way, attempt.how_many if spell.threads_vary else None)

    return Move(f"{way}:{spell.id}", label, begin, about=about, counts="Threads" if spell.threads_vary else "")


def _ways_to_cast(adept: Adept, sheet: Sheet, spell: Spell) -> list[Move]:
    if fault := why_no_casting(adept, spell):
        raise Refusal(fault)
    ways = []
    if spell.id in adept.spells and not why_no_matrix(adept, spell):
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
        impact=_casting_impact(spell, sheet) if casting.is_woven else None,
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
