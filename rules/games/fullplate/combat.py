"""Hit points, attacks and saves: the player's blanks, and what the attributes add to them."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.creation.book import part_of
from rules.engine.creation.own_figures import added_to, derive_weapons, worn_armor
from rules.engine.creation.own_lists import Weapon
from rules.engine.dice import Dice
from rules.engine.sheet import Part, Track, Value, down_at, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import UNCONFIRMED
from rules.games.fullplate.book import BOOK, SAVES

_SAVE_DIE = Dice((20,))
"""The die is a stand-in: the pages that we have give only the modifiers."""


def _from_table(sheet: SheetBuilder, name: str) -> Part:
    value = sheet.values[name]
    return Part(value.label, value.number, value.parts[0].source)


def _save(character: Character, sheet: SheetBuilder, save: str) -> Value | None:
    if not (base := BOOK.figure(character, sheet, f"base_{save}")):
        return None
    modifier = _from_table(sheet, "dodge" if save == "reflex" else save)
    parts = (*part_of(base), modifier, Part("The die", str(_SAVE_DIE), UNCONFIRMED))
    return added_to(sheet, f"{save}_save", f"{save.capitalize()} save", _SAVE_DIE, *parts)


def derive_combat(character: Character, sheet: SheetBuilder, damage: int) -> None:
    hit_points = BOOK.figure(character, sheet, "hit_points")
    armor_class = BOOK.figure(character, sheet, "armor_class", *worn_armor(character))
    attack_bonus = BOOK.figure(character, sheet, "attack_bonus")

    def bonuses(weapon: Weapon) -> tuple[Sequence[Part], Sequence[Part]]:
        if weapon.kind == "ranged":
            return [*part_of(attack_bonus), _from_table(sheet, "missile_to_hit")], []
        return [*part_of(attack_bonus), _from_table(sheet, "melee_to_hit")], [_from_table(sheet, "melee_damage")]

    derive_weapons(character, sheet, bonuses)
    saves = [_save(character, sheet, save) for save in SAVES]
    move = None
    if base := BOOK.figure(character, sheet, "base_move"):
        modifier = _from_table(sheet, "move_modifier")
        least = 1 if all(sheet.values[name].value for name in ("strength", "dexterity")) else 0
        floor = Part(f"The least is {least}", max(0, least - base.whole - sheet.values["move_modifier"].whole))
        move = sheet.total("move", "Move", *part_of(base), modifier, floor)
    sheet.figures("Combat", hit_points, armor_class, attack_bonus, *saves, move)
    sheet.glance += [line(value) for value in (armor_class, move) if value]
    size = hit_points.whole if hit_points else None
    sheet.tracks.append(Track("Damage", damage, size, "taken", fallen=down_at(damage, size)))
