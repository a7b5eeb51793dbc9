"""What a printed sheet adds for looking up: the dice of each step, and a key to its short forms."""

from collections.abc import Iterator
from math import ceil

from rules.engine.sheet import Holding, Line, Section, Sheet
from rules.engine.sheet.sources import UNCONFIRMED
from rules.games.earthdawn.tables.lookups import LAST_KNOWN_STEP, dice_of_step

_HEADROOM = 6
"""How many steps are listed above the sheet's best, for combat options, spells and the next ranks."""
_LEAST_STEPS = 20
_MOST_STEPS = 100
_STEPS_A_RUN = 10


def _steps_in_reach(sheet: Sheet) -> Section:
    steps = (value for rollable in sheet.rollables.values() for value in rollable.values[:1])
    wanted = max((step.whole for step in steps if not isinstance(step.value, str)), default=0) + _HEADROOM
    last = min(max(ceil(wanted / _STEPS_A_RUN) * _STEPS_A_RUN, _LEAST_STEPS), _MOST_STEPS)
    goes_on = "high-steps" not in sheet.rules_off
    lines = []
    for step in range(1, last + 1):
        source = UNCONFIRMED if step > LAST_KNOWN_STEP else ""
        lines.append(Line(str(step), (str(dice_of_step(step, goes_on=goes_on)),), source=source))
    return Section("Steps and dice", tuple(lines))


def _figures_key(sheet: Sheet) -> Iterator[tuple[str, str]]:
    text = sheet.text_of
    yield "1D8", "one eight-sided die. Add all the dice; one that shows its top is rolled again and added."
    yield f"({text('initiative_step')}) {text('initiative_dice')}", "a step, then its dice."
    yield f"Move {text('full_movement')}/{text('combat_movement')}", "yards a round, doing nothing else/while acting."
    yield "Carry/Lift", "pounds."
    yield f"Recovery {text('recovery_tests')} × {text('recovery_dice')}", "tests a day, and what each heals."
    karma = f"Karma {text('karma')}/{text('karma_maximum')} {text('karma_dice')}"
    yield karma, "points in hand/at most, and the die that a point adds; its cost is in Legend Points."
    yield "Legend Points", "unspent, of all earned."
    yield "Damage", "out at the heavy box, dead at the last."
    yield "Wounds", "each past the first costs a step."


def _spells_key(spells: Section) -> Iterator[tuple[str, str]]:
    cells = [cell for line in spells.lines for cell in line.texts]
    yield "Threads", "to weave before casting" + ("; ? means that the number varies." if "?" in cells else ".")
    yield "Weave 6/14", "Thread Weaving needs 6 for a thread, 14 to reattune a matrix in haste; - is no thread."
    yield "Cast", "what Spellcasting needs."
    yield "SD", "the target's Spell Defense."
    if "special" in cells:
        yield "special", "see the spell in the book."
    yield "Will", "your Willforce or else Willpower step, counted into Effect."
    yield "physical, mystic", "the armor that counts."


def _key(sheet: Sheet) -> Section:
    spells = next((section for section in sheet.sections if section.holds is Holding.SPELLS), None)
    entries = list(_figures_key(sheet))
    in_spells = "; in a spell, your Spellcasting rank, counted into Duration" if spells else ""
    entries.append(("Rank", f"your training, counted into Step{in_spells}."))
    entries.append(("Action", "whether it takes your action for the round."))
    entries.append(("Strain", "damage that each use costs you."))
    entries.append(("Karma may/must", "you may, or must, spend a point on each use."))
    if spells:
        entries += _spells_key(spells)
    return Section("Key", tuple(Line(term, (meaning,)) for term, meaning in entries), kind="prose")


def reference(sheet: Sheet) -> list[Section]:
    return [_steps_in_reach(sheet), _key(sheet)]
