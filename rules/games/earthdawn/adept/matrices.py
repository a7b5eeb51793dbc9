"""Spell matrices, and what fits into each kind."""

from collections.abc import Mapping, Sequence

from rules.engine.character import Character
from rules.engine.words import counted
from rules.games.earthdawn.tables import MATRIX_KINDS, SPELLS, TALENTS, Talent


def matrices_among(character: Character, talents: Mapping[str, int]) -> list[Talent]:
    """The matrices among the talents that have a rank, the plain ones first."""
    rows = TALENTS.rows(character)
    found = [rows[name] for name, rank in talents.items() if rank and rows[name].matrix]
    return sorted(found, key=lambda row: (MATRIX_KINDS.index(row.matrix), row.id))


def threads_held(matrix: Talent) -> int:
    return int(matrix.matrix in ("enhanced", "armored"))


def why_unfit(character: Character, matrix: Talent, rank: int, spells: Sequence[str]) -> str:
    circles = sum(SPELLS.get(character, name).circle for name in spells)
    if not matrix.matrix or not rank:
        return f"{matrix.label} is no matrix of yours."
    if matrix.matrix == "shared" and circles > rank:
        return f"{matrix.label} holds {counted(rank, 'circle')} of spells in all, not {circles}."
    if matrix.matrix != "shared" and len(spells) > 1:
        return f"{matrix.label} holds one spell."
    return f"{matrix.label} holds a spell of circle {rank} at most, not {circles}." if circles > rank else ""


def after_attuning(character: Character, matrix: Talent, rank: int, held: Sequence[str], spell: str) -> tuple[str, ...]:
    """The spells in a matrix once it is attuned to one more. In a shared one, the earliest make room."""
    spells = (*(name for name in held if name != spell), spell)
    while len(spells) > 1 and why_unfit(character, matrix, rank, spells):
        spells = spells[1:]
    return spells


def filled(character: Character, talents: Mapping[str, int], wanted: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Puts each spell in turn into the smallest matrix with room. One with threads prefers a matrix that holds one."""
    matrices = matrices_among(character, talents)
    held: dict[str, tuple[str, ...]] = {}
    for name in wanted:
        has_threads = SPELLS.get(character, name).threads > 0
        with_spell = {each.id: (*held.get(each.id, ()), name) for each in matrices}
        if free := [each for each in matrices if not why_unfit(character, each, talents[each.id], with_spell[each.id])]:
            best = min(free, key=lambda each: (bool(threads_held(each)) != has_threads, talents[each.id]))
            held[best.id] = with_spell[best.id]
    return held
