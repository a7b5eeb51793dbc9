"""Earthdawn's stat blocks."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Annotated, NamedTuple

from rules.engine.career import Career
from rules.engine.fighting.stat_blocks import FIGURE, Attacks, derive_rolls, figures_of
from rules.engine.schema.containers import ListOf, MapOf
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import LABEL, Blankable, OneOf, Whole
from rules.engine.sheet import Holding, Line, Part, Rollable, Sheet, Track, fallen_at
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import EFFECT, KNOCKDOWN, PLAIN, WeaponKind
from rules.engine.tables import Table
from rules.engine.words import counted, fold, joined
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.steps import Steps
from rules.games.earthdawn.fighting.powers import POWERS, STEP, Power, Powers, power_of
from rules.games.earthdawn.rolling import HIGHEST_STEP_TYPED, StepRolling
from rules.games.earthdawn.sheet.spells import spell_lines
from rules.games.earthdawn.tables import ARMOR, DEFENSE, SPELLS, TALENTS, rule
from rules.games.earthdawn.tables.effect_names import KINDS_BY_NAME, talent_prefix
from rules.games.earthdawn.tables.lookups import dice_of_step

_NEVER = 1_000_000
"""The figure that stands in for a rating that is not given, or that the creature is immune to."""
_WEAPON = OneOf("weapon", tuple(map(str, WeaponKind)))
_ATTACKS = Attacks(STEP, "Bite 12 9, or Gaze 9 6, spell defense, mystic", against=DEFENSE, armor=ARMOR, weapon=_WEAPON)
_KIND = OneOf("kind", ("person", "animal", "mount", "creature", "undead", "spirit", "construct", "horror", "dragon"))
_MATCHES = {"one": "one adept", "two": "two adepts", "group": "a group"}


class Creature(NamedTuple):
    id: str
    label: str
    initiative: Annotated[str, STEP] = ""
    attacks: Annotated[Sequence[Fields], _ATTACKS] = ()
    physical_defense: Annotated[int, FIGURE] = 0
    spell_defense: Annotated[int, FIGURE] = 0
    social_defense: Annotated[int, FIGURE] = 0
    physical_armor: Annotated[int, FIGURE] = 0
    mystic_armor: Annotated[int, FIGURE] = 0
    death_rating: Annotated[int, FIGURE] = 0
    unconsciousness_rating: Annotated[int, FIGURE] = 0
    wound_threshold: Annotated[int, FIGURE] = 0
    knockdown: Annotated[str, STEP] = ""
    tests: Annotated[Mapping[str, str], MapOf(LABEL, STEP, "such as: perception 6, strength 8")] = MappingProxyType({})
    actions: Annotated[int, Whole(1, 20)] = 1
    """Its attacks in a round."""
    powers: Annotated[Sequence[Fields], Powers()] = ()
    spells: Annotated[Sequence[str], ListOf(SPELLS.choice, 40)] = ()
    karma: Annotated[int, FIGURE] = 0
    karma_step: Annotated[int, Whole(1, HIGHEST_STEP_TYPED)] = 4
    recovery_tests: Annotated[int, FIGURE] = 0
    kind: Annotated[str, Blankable(_KIND)] = ""
    circle: Annotated[int, Whole(0, 15)] = 0
    """The circle of the adepts for whom it is a match."""
    match_for: Annotated[str, OneOf("number of adepts", _MATCHES.keys())] = "one"
    legend: Annotated[int, Whole(0, 99_999_999)] = 0
    about: str = ""
    source: str = ""


CREATURES = Table(__file__, "creatures", "stat block", Creature)


def powers_of(block: Creature) -> list[Power]:
    return [power_of(each) for each in block.powers]


def power_id(position: int) -> str:
    return f"power_{position}"


def given_test(sheet: Sheet | SheetBuilder, name: str) -> Rollable | None:
    """The roll that the block has under that name in its `tests`."""
    return next((each for each in sheet.rollables.values() if fold(each.label) == fold(name)), None)


def summary_of(block: Creature) -> str:
    """What a GM chooses it by."""
    match = f"A match for {_MATCHES[block.match_for]} of circle {block.circle}" if block.circle else ""
    attacks = ", ".join(f"{each['name']} {each.get('attack', '–')}/{each.get('damage', '–')}" for each in block.attacks)
    defenses = f"{block.physical_defense}/{block.spell_defense}/{block.social_defense}"
    magic = ["spells"] if block.spells else []
    sentences = (
        joined("; ", match, f"{block.legend:,} Legend Points" if block.legend else ""),
        f"Defense {defenses}, armor {block.physical_armor}/{block.mystic_armor}, death {block.death_rating}",
        f"{counted(block.actions, 'attack')}: {attacks}" if attacks else "",
        ", ".join(dict.fromkeys([*(str(each["name"]) for each in block.powers), *magic])),
    )
    return joined(" ", *(f"{each[0].upper()}{each[1:]}." for each in sentences if each), block.about)


def _step_of(sheet: SheetBuilder, *names: str) -> int:
    """The step as given of the first of those tests that the block has, or else 0."""
    tests = (given_test(sheet, name) for name in names)
    return next((int(each.values[0].parts[0].value) for each in tests if each and each.values), 0)


def _derive_power(position: int, power: Power, career: Career, sheet: SheetBuilder) -> tuple[str, str, str]:
    """A power that is not listed, and has a talent's name, is that talent."""
    is_its_own = power.id in POWERS.packaged or power.leaves_a_condition or power.armor
    talent = None if is_its_own else TALENTS.packaged.get(power.id)
    prefix, label, kind = power_id(position), power.label, PLAIN
    if talent:
        prefix, kind = talent_prefix(talent.id), KINDS_BY_NAME.get(talent.use, PLAIN)
        sheet.total(f"{prefix}_rank", f"{label} rank", Part("As given", power.rank))
    elif power.follows or (power.is_cast and given_test(sheet, "spellcasting")):
        label, kind = f"{label} {'damage' if power.armor else 'effect'}", EFFECT
    resisted = (
        f"{power.escape.capitalize()} against {power.escape_difficulty} ends it." if power.escape_difficulty else ""
    )
    about = joined(" ", f"With {power.follows}." if power.follows else "", resisted, power.about)
    if not power.step:
        return power.label, about or "It has no step.", power.source
    test = StepRolling().test_of(sheet, career.character, prefix, label, power.step, kind)
    if talent:
        sheet.rollables[prefix] = (
            test._replace(skill_of=talent.id) if talent.needs_karma else test._replace(talent=talent.id)
        )
        about = about or talent.about
    return power.label, joined(" ", f"Step {power.step}, rank {power.rank}.", about), power.source


def _derive_spells(block: Creature, career: Career, sheet: SheetBuilder) -> None:
    rank = max(_step_of(sheet, "spellcasting") - _step_of(sheet, "perception"), 1)
    will = Part("Its Willpower step", _step_of(sheet, "willforce", "willpower", "spellcasting"))
    spells = [SPELLS.get(career.character, name) for name in block.spells]
    steps = Steps(rule(career.character, "high-steps"))
    lines = spell_lines(sheet, spells, Part("Spellcasting, less Perception", rank), will, steps)
    sheet.grid("Spells", ("Circle", "Threads", "Weave", "Cast", "Range", "Duration", "Effect"), lines, Holding.SPELLS)


def _derive_karma(block: Creature, career: Career, sheet: SheetBuilder) -> None:
    spent = career.karma_spent if isinstance(career, Adept) else 0
    left = sheet.total("karma", "Karma", Part("Its figure", block.karma, block.source), Part("Spent", -spent))
    dice = dice_of_step(block.karma_step)
    origin = Part(f"Karma step {block.karma_step}", str(dice), block.source)
    sheet.figures("Karma", left, sheet.dice("karma_dice", "Karma dice", dice, origin))
    sheet.tracks.append(Track("Karma", max(left.whole, 0), block.karma, "left", note=str(dice)))
    sheet.rollables.update({name: test._replace(karma=dice) for name, test in sheet.rollables.items()})


def derive_creature(block: Creature, career: Career, sheet: SheetBuilder) -> None:
    defenses = figures_of(block, sheet, "physical_defense", "spell_defense", "social_defense", if_none=0)
    armor = figures_of(block, sheet, "physical_armor", "mystic_armor", if_none=0)
    ratings = figures_of(block, sheet, "death_rating", "unconsciousness_rating", "wound_threshold", if_none=_NEVER)
    more = figures_of(block, sheet, "actions") if block.actions > 1 else []
    more += figures_of(block, sheet, "recovery_tests", "legend")
    sheet.figures("Figures", *defenses, *armor, *(each for each in ratings if each.number < _NEVER / 2), *more)
    sheet.glance += [Line("Defense", tuple(defenses), "{}/{}/{}"), Line("Armor", tuple(armor), "{}/{}")]
    damage = sheet.total("damage", "Damage", Part("Taken", career.damage)).whole
    death, unconsciousness, _ = ratings
    fallen = fallen_at(damage, unconsciousness.number, death.number)
    sheet.tracks.append(Track("Damage", damage, death.whole if block.death_rating else None, "taken", fallen=fallen))
    if block.wound_threshold:
        sheet.tracks.append(Track("Wounds", career.wounds, None, "taken"))
    add_roll = partial(StepRolling().test_of, sheet, career.character)
    derive_rolls(block, sheet, add_roll, ("Knockdown", block.knockdown, KNOCKDOWN))
    lines = [_derive_power(position, power, career, sheet) for position, power in enumerate(powers_of(block))]
    sheet.prose("Powers", *lines)
    if block.spells:
        _derive_spells(block, career, sheet)
    if block.karma:
        _derive_karma(block, career, sheet)
