"""Each spell's figures, and what the matrices hold, as the sheet shows them."""

from collections.abc import Sequence

from rules.engine.sheet import REVIEW, Holding, Line, Part, Value, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import EFFECT
from rules.engine.words import fold, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.matrices import matrices_among, threads_held
from rules.games.earthdawn.adept.spell_lists import why_no_casting, why_no_matrix
from rules.games.earthdawn.adept.steps import Steps, step_part
from rules.games.earthdawn.creation.spells import SPELL_POOL
from rules.games.earthdawn.tables import SPELLS, Spell, rule
from rules.games.earthdawn.tables.effect_names import talent_prefix
from rules.games.earthdawn.tables.spell_terms import duration_of, effect_of


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _duration(sheet: SheetBuilder, spell: Spell, rank: Part) -> Value | str:
    times, plus, unit, _ = duration_of(spell.duration)
    if not times:
        return spell.duration
    label = f"{spell.label}, rank × {times}" if times > 1 else spell.label
    parts = (rank, Part(label, int(rank.value) * (times - 1) + plus, spell.source))
    form = f"{{}} {_escaped(unit.removesuffix('s') if sum_of(parts) == 1 else unit)}"
    return sheet.total(value_id("spell", spell.id, "duration"), f"{spell.label} duration", *parts, form=form)


def _effect(sheet: SheetBuilder, spell: Spell, will: Part, steps: Steps) -> Value | str:
    effect = effect_of(spell.effect)
    if not effect.is_rolled:
        return spell.effect
    own = Part(spell.label, effect.step or effect.will_bonus or 0, spell.source)
    parts = (own,) if effect.step else (will, own)
    step, _ = steps.test(sheet, value_id("spell", spell.id), f"{spell.label} effect", *parts, kind=EFFECT)
    return step._replace(form=f"step {{}} {_escaped(effect.remark)}".strip(), dice=steps.dice_of(step.whole))


def threads_text(spell: Spell) -> str:
    return "?" if spell.threads_vary else str(spell.threads)


def spell_lines(sheet: SheetBuilder, spells: Sequence[Spell], rank: Part, will: Part, steps: Steps) -> list[Line]:
    lines = []
    for spell in sorted(spells, key=lambda spell: (spell.circle, spell.label)):
        figures = (threads_text(spell), spell.weaving, spell.difficulty or "SD", spell.range)
        cells = (str(spell.circle), *figures, _duration(sheet, spell, rank), _effect(sheet, spell, will, steps))
        lines.append(Line(spell.label, cells, source=spell.source, about=spell.about))
    return lines


def _derive_matrices(adept: Adept, sheet: SheetBuilder) -> None:
    character = adept.character
    lines = []
    for matrix in matrices_among(character, adept.talents):
        rank = sheet.values[f"{talent_prefix(matrix.id)}_rank"]
        holds = adept.matrices.get(matrix.id, ())
        notes = ["1 thread held"] if threads_held(matrix) else []
        if matrix.matrix in ("armored", "shared") and (armor := rule(character, "matrix-armor")).on:
            notes.append(f"armor {sheet.values['mystic_armor'].whole + rank.whole * armor.figure()}")
        spells = ", ".join(SPELLS.get(character, name).label for name in holds)
        lines.append(Line(matrix.label, (rank, spells or "empty", ", ".join(notes)), source=matrix.source))
    sheet.grid("Matrices", ("Rank", "Holds", ""), lines)


def _check_casting(adept: Adept, sheet: SheetBuilder) -> None:
    rows = SPELLS.rows(adept.character)
    for held in adept.matrices.values():
        for name in held:
            if fault := why_no_matrix(adept, rows[name]):
                step, subject = ("grimoire", ()) if adept.character.ledger else ("spells", (SPELL_POOL.id, name))
                sheet.problem(f"matrix-above-circle:{name}", "advice", step, f"{fault} Attune another.", *subject)
    one_of_each_list = {rows[name].list: rows[name] for name in sorted(adept.spells, reverse=True)}
    for spell in one_of_each_list.values():
        if fault := why_no_casting(adept, spell):
            message = f"{fault} Nor can any other spell of its list."
            sheet.problem(f"weaving-missing:{fold(spell.list)}", "advice", REVIEW, message)


def derive_spells(adept: Adept, sheet: SheetBuilder) -> None:
    _derive_matrices(adept, sheet)
    _check_casting(adept, sheet)
    borrowed = {adept.casting.spell if adept.casting else "", adept.last_cast} - {"", *adept.spells}
    if not adept.spells and not borrowed:
        return
    rows = SPELLS.rows(adept.character)
    casting = sheet.values.get(f"{talent_prefix('spellcasting')}_rank")
    rank = Part("Spellcasting rank", casting.value if casting else 0)
    willforce = talent_prefix("willforce")
    will = step_part(sheet, willforce if f"{willforce}_step" in sheet.values else "willpower")
    lines = spell_lines(sheet, [rows[name] for name in sorted(adept.spells)], rank, will, adept.steps)
    spell_lines(sheet, [rows[name] for name in borrowed], rank, will, adept.steps)  # Unlisted, but rolled for.
    sheet.grid("Spells", ("Circle", "Threads", "Weave", "Cast", "Range", "Duration", "Effect"), lines, Holding.SPELLS)
