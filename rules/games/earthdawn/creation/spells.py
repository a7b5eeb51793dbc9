"""The spells that a new magician chooses."""

from collections.abc import Collection, Mapping
from random import Random

from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import Severity
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import listed
from rules.games.earthdawn.adept import Adept, choices
from rules.games.earthdawn.adept.choices import discipline_of, first_circles, first_talents, is_established
from rules.games.earthdawn.adept.matrices import filled, why_unfit
from rules.games.earthdawn.adept.spell_lists import is_open, lists_open_to, spells_on, why_no_matrix
from rules.games.earthdawn.attributes import starting_value
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.tables import SPELLS, TALENTS, rule
from rules.games.earthdawn.tables.lookups import by_attribute
from rules.games.earthdawn.tables.priorities import in_order_of_worth


def spell_lists_at_first(character: Character) -> frozenset[str]:
    return lists_open_to(character, first_circles(character), first_talents(character))


def with_matrices_filled(character: Character) -> Character:
    """Sorts the matrices out at creation: spells that are gone leave them, and the others take free ones."""
    talents, known = first_talents(character), character[choices.SPELL_CHOICES]
    kept = {}
    for name, attuned in character[choices.MATRICES].items():
        spells = tuple(each for each in attuned if each in known)
        if spells and not why_unfit(character, TALENTS.get(character, name), talents.get(name, 0), spells):
            kept[name] = spells
    free = {name: rank for name, rank in talents.items() if name not in kept}
    adept = Adept(character)
    held = {name for spells in kept.values() for name in spells}
    waiting = [name for name in known if name not in held and not why_no_matrix(adept, SPELLS.get(character, name))]
    return character.set(choices.MATRICES, kept | filled(character, free, waiting))


class _Spells(Pool):
    id = "spells"
    title = "Spells"
    unit = "spell point"
    key = choices.SPELL_CHOICES
    table = SPELLS
    takes_own = True

    def applies(self, character: Character) -> bool:
        return bool(spell_lists_at_first(character))

    def offered(self, character: Character) -> Mapping[str, str]:
        return {spell.id: spell.label for spell in spells_on(character, spell_lists_at_first(character))}

    def not_offered(self, character: Character, items: Collection[str]) -> Collection[str]:
        if is_established(character):
            return ()
        lists = spell_lists_at_first(character)
        return {item for item in items if not is_open(character, SPELLS.get(character, item), lists)}

    def group(self, character: Character, item: str) -> str:
        return f"Circle {SPELLS.get(character, item).circle}"

    def cap_rule(self, character: Character, item: str) -> str:
        return f"{self.label(character, item)} can be learned only once"

    def cost(self, character: Character, item: str, count: int) -> int:
        return count * SPELLS.get(character, item).circle

    def _points(self, character: Character) -> int:
        return by_attribute("step", starting_value(character, "perception"))

    def budget(self, character: Character) -> int | None:
        points = rule(character, "spell-points")
        is_bound = points.on and discipline_of(character).spell_list and not is_established(character)
        return self._points(character) * points.figure() if is_bound else None

    def held(self, character: Character, item: str, count: int) -> Character:
        return with_matrices_filled(super().held(character, item, count))

    def fill(self, character: Character, rng: Random) -> Character:
        """Learns the discipline's first favorites, then first-circle spells by chance."""
        if is_established(character):
            return with_matrices_filled(character)
        budget, held = self.budget(character), dict(character[self.key])
        left = (self._points(character) if budget is None else budget) - self.spent(character)
        spells = spells_on(character, spell_lists_at_first(character))
        for spell in in_order_of_worth(discipline_of(character), spells, rng):
            if spell.id not in held and spell.circle <= left:
                held[spell.id] = 1
                left -= spell.circle
        return with_matrices_filled(character.set(self.key, held))


class _SpellStep(Spend):
    def applies(self, character: Character) -> bool:
        return bool(character[choices.MATRICES]) or super().applies(character)

    def _check_means(self, character: Character, sheet: SheetBuilder) -> None:
        """Advises a magician who has spells, but not the talents to cast them."""
        if not character[choices.SPELL_CHOICES] or is_established(character):
            return
        held = LEDGER_RULES.career(character).talents
        has_a_matrix = any(TALENTS.get(character, name).matrix for name in held)
        lacks = {"spellcasting": "spellcasting" not in held, "spell-matrix": not has_a_matrix}
        for talent, is_lacking in lacks.items():
            if is_lacking and discipline_of(character).talents.get(talent) == 1:
                message = f"Your spells need a rank of {TALENTS.get(character, talent).label}."
                sheet.problem(f"casting-needs:{talent}", "advice", "talents", message, "talents", talent)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        self._check_means(character, sheet)
        talents = first_talents(character)
        severity: Severity = "advice" if is_established(character) else "illegal"
        for name, held in character[choices.MATRICES].items():
            fault = why_unfit(character, TALENTS.get(character, name), talents.get(name, 0), held) if held else ""
            if unknown := [each for each in held if each not in character[choices.SPELL_CHOICES]]:
                labels = listed(SPELLS.get(character, each).label for each in unknown)
                fault = f"{labels} is in a matrix, but not among your spells."
            if fault:
                sheet.problem(f"matrix-unfit:{name}", severity, self.id, fault, SPELL_POOL.id, (unknown or held)[0])


SPELL_POOL = _Spells()
SPELL_STEP = _SpellStep("spells", "Spells", SPELL_POOL, more_keys=[choices.MATRICES])
