"""Lists that only the player's book has: weapons, armor, gear, skills, spells, powers and feats."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Generic, NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.spend import Pool, Spend
from rules.engine.dice import typed_dice
from rules.engine.errors import BadData, Location, Refusal
from rules.engine.schema.containers import Bag, CountOf, Counts
from rules.engine.schema.reading import Reading
from rules.engine.schema.shapes import IfItFits, OneOf, Text, Whole
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.tables import R_co, Table


class _DiceText(Text):
    def __init__(self, hint: str) -> None:
        super().__init__(60)
        self.hint = hint

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        text = super().read(raw, location, reading)
        try:
            if text:
                typed_dice(text)
        except Refusal as refusal:
            raise BadData(location, str(refusal).removesuffix(".")) from None
        return text


ROLL = IfItFits(_DiceText("all that you roll, such as d20+5; empty if there is no roll"))
DAMAGE = IfItFits(_DiceText("dice, such as 1d8 or 2d4+1; empty if it does none"))
_ATTACK = IfItFits(_DiceText("your book's die and the weapon's own bonus, such as d20+1"))
_Words = Annotated[str, IfItFits(Text(2000))]


class Weapon(NamedTuple):
    """A weapon's own dice. The game adds what the character brings to the attack and the damage."""

    id: str
    label: str
    damage: Annotated[str, DAMAGE] = ""
    attack: Annotated[str, _ATTACK] = "d20"
    kind: Annotated[str, IfItFits(OneOf("kind", ("melee", "thrown", "ranged")))] = "melee"
    about: _Words = ""
    source: str = ""


class Armor(NamedTuple):
    id: str
    label: str
    bonus: Annotated[int, IfItFits(Whole(-999, 999, hint="what it adds to your defense; list a spare as gear"))] = 0
    about: _Words = ""
    source: str = ""


class Gear(NamedTuple):
    id: str
    label: str
    about: _Words = ""
    source: str = ""


class Ability(NamedTuple):
    """A skill, a spell, a power or a feat."""

    id: str
    label: str
    roll: Annotated[str, ROLL] = ""
    at_most: Annotated[int, IfItFits(Whole(0, 999, hint="if the roll must come to this or less; else 0"))] = 0
    damage: Annotated[str, DAMAGE] = ""
    about: _Words = ""
    source: str = ""


class _EmptyTable(Table[R_co]):
    @cached_property
    def packaged(self) -> Mapping[str, R_co]:
        return {}


class OwnList(Pool, Generic[R_co]):
    """A list whose rows are all the player's or the campaign's. The character holds some of them."""

    table: Table[R_co]
    takes_own = True

    def __init__(self, name: str, noun: str, row_class: type[R_co], most: int = 1) -> None:
        self.id, self.title, self.most = name, name.capitalize(), most
        self.table = _EmptyTable(__file__, name, noun, row_class)
        shape = Bag(self.table.choice) if most == 1 else CountOf(self.table.choice, most)
        self.key: Key[Counts] = Key(f"from_book.{name}", shape, {})

    def rows_held(self, character: Character) -> list[R_co]:
        return [self.table.get(character, name) for name, count in sorted(character[self.key].items()) if count]


WEAPONS = OwnList("weapons", "weapon", Weapon)
ARMOR = OwnList("armor", "piece of armor", Armor)
GEAR = OwnList("gear", "piece of gear", Gear, 999)
SKILLS = OwnList("skills", "skill", Ability)
SPELLS = OwnList("spells", "spell", Ability)
POWERS = OwnList("powers", "power", Ability)
FEATS = OwnList("feats", "feat", Ability)


class OwnLists(Spend):
    suggests = False

    def __init__(self, *lists: Pool) -> None:
        super().__init__("lists", "Own lists", *lists)
        self.tables = [each.table for each in lists if each.table]

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if WEAPONS in self.pools and not character[WEAPONS.key]:
            sheet.await_book("weapons-missing", self.id, "Type in a weapon, or your fists, to attack with.", WEAPONS.id)
