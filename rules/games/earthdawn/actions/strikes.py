"""Which damage follows an attack."""

from rules.engine.character import Character
from rules.engine.result import FollowUp
from rules.engine.sheet import Rollable, Sheet
from rules.engine.sheet.roll_kinds import WeaponKind
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.sheet.combat import best_weapon

SECOND_WEAPON = "second-weapon"


def second_weapon(character: Character, sheet: Sheet) -> tuple[Rollable | None, bool]:
    """The damage test of the weapon in the other hand, and whether it is smaller than the first, as it should be."""
    adept = LEDGER_RULES.career(character)
    melee = (each for each in adept.in_use() if each.item.kind == "melee")
    held = [
        (sheet.rollables[f"{each.prefix}_damage"], each.item.size)
        for each in melee
        for _ in range(min(each.amount, 2))
        if each.item.size <= adept.race.one_handed_size
    ]
    held.sort(key=lambda each: (-each[0].values[0].number, -each[1]))
    if len(held) < 2:
        return None, False
    smaller = [test for test, size in held[1:] if size < held[0][1]]
    return (smaller[0], True) if smaller else (held[1][0], held[1][1] > held[0][1])


def damage_after(character: Character, sheet: Sheet, attack: Rollable) -> FollowUp | None:
    """The usual damage roll of an attack."""
    if attack.leads_to:
        return FollowUp(attack.leads_to)
    if not (talent := attack.talent or attack.skill_of):
        return None
    claws = next((each for each in sheet.rollables.values() if each.talent == "claw-shape"), None)
    if talent == SECOND_WEAPON:
        damage = second_weapon(character, sheet)[0]
    elif talent == "swift-kick":
        damage = sheet.rollables.get("weapon_unarmed_damage") or sheet.rollables.get("strength")
    elif claws and attack.kind.weapon is WeaponKind.UNARMED:
        damage = claws
    else:
        damage = best_weapon(sheet, attack.kind.weapon) or sheet.rollables.get("strength")
    return FollowUp(damage.id) if damage else None
