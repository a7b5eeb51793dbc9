"""What a deity's powers come to: how often each can be used."""

from collections.abc import Mapping

from rules.engine.character import Character
from rules.engine.sheet import Part, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import value_id
from rules.games.edd2.tables import DEITIES, DEITY, POWERS

ANY_MAJOR = "any-major-power"
HEALING_TOUCH = "healing-touch"
MORE_TOUCHES = 5


def derive_miracles(character: Character, taken: Mapping[str, int], sheet: SheetBuilder) -> None:
    deity = DEITIES.get(character, character[DEITY])
    powers = [(POWERS.get(character, name), count) for name, count in sorted(taken.items()) if count]
    uses: list[Value] = []
    if deity.healing_touches or taken.get(HEALING_TOUCH):
        basic = Part(f"{deity.label} deity", deity.healing_touches, deity.source)
        more = Part(f"{MORE_TOUCHES} for each time that it was taken", MORE_TOUCHES * taken.get(HEALING_TOUCH, 0))
        uses.append(sheet.total("power_healing_touch", "Healing Touch", basic, more, form="{} an hour"))
    pooled = [Part(power.label, count, power.source) for power, count in powers if power.major and taken.get(ANY_MAJOR)]
    if pooled:
        uses.append(sheet.total("power_any_major_power", "Any major power", *pooled, form="{} a day"))
    for power, count in powers:
        if power.daily or (power.major and not pooled):
            once_each = Part("Times taken", count, power.source)
            uses.append(sheet.total(value_id("power", power.id), power.label, once_each, form="{} a day"))
    sheet.figures("Powers", *uses)
    counted_above = {value.label for value in uses}
    entries = [(f"{deity.label} deity", deity.powers, deity.source)]
    for power, _ in powers:
        if power.id not in (HEALING_TOUCH, ANY_MAJOR) or power.label not in counted_above:
            plain = "" if power.major or power.daily else "granted"
            entries.append((power.label, power.about or plain, power.source))
    sheet.prose("Miracles", *entries)
