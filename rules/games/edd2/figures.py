"""From choices to the sheet."""

from rules.engine.character import Character
from rules.engine.creation.book import part_of
from rules.engine.creation.own_figures import derive_abilities
from rules.engine.creation.own_lists import FEATS
from rules.engine.dice import Dice
from rules.engine.rolling import Attempt, Rolling
from rules.engine.sheet import Fallen, Holding, Line, Part, Rollable, Track, Value, line, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import (
    ATTACK,
)
from rules.engine.sheet.sources import HOUSE, OTHER_EDITION, UNCONFIRMED
from rules.engine.words import listed, value_id
from rules.games.edd2 import tables
from rules.games.edd2.armor import BASE_ARMOR, HIGHEST_ARMOR, in_use
from rules.games.edd2.book import BOOK
from rules.games.edd2.career import BUY_OFF, LEDGER_RULES
from rules.games.edd2.equipment import LEVELS_WITHOUT_MAGIC_ITEMS, magic_item_picks
from rules.games.edd2.miracles import derive_miracles
from rules.games.edd2.origin import race_traits
from rules.games.edd2.tables import (
    ATTRIBUTES,
    IMPROVEMENTS,
    ITEMS,
    POWERS,
    SKILLS,
    SPELLS,
    race_of,
    skill_cap,
    spell_level,
    starting_level,
)

MOST_DICE_ROLLED = 40


def pool_of(dice: int) -> Dice:
    """The best of that many dice. Below one, the worst of one more die for each step."""
    if dice >= 1:
        return Dice((6,) * min(dice, MOST_DICE_ROLLED), counts="highest")
    return Dice((6,) * min(2 - dice, MOST_DICE_ROLLED), counts="lowest")


class PoolRolling(Rolling):
    """A modifier adds or takes away dice."""

    def dice(self, character: Character, rollable: Rollable, attempt: Attempt) -> Dice:
        if rollable.values and rollable.dice.counts != "sum":
            return pool_of(rollable.values[0].whole + attempt.modifier)
        return super().dice(character, rollable, attempt)


class _Figures:
    def __init__(self, character: Character, sheet: SheetBuilder) -> None:
        self.character, self.sheet = character, sheet
        self.race, self.hero, self.items = race_of(character), LEDGER_RULES.career(character), in_use(character)

    def attribute(self, name: str) -> int:
        return self.hero.has(name) + (name in self.race.attributes)

    def from_items(self, field: str) -> list[Part]:
        return [Part(item.label, getattr(item, field), item.source) for item in self.items]

    def rolled(self, name: str, label: str, *parts: Part) -> Value:
        value = self.sheet.total(
            name, label, *parts, about=f"Dice to roll; the best counts, and 4 or more succeeds ({OTHER_EDITION})."
        )
        return self.sheet.rolled(value, pool_of(value.whole))

    def attack_roll(self, name: str, label: str, dice: Part, damage: str = "") -> Value:
        about = "Dice to roll; the best counts, and it hits if that is the target's Armor or more."
        value = self.sheet.total(name, f"{label}, attack ({damage} damage)" if damage else label, dice, about=about)
        return self.sheet.rolled(value, pool_of(value.whole), ATTACK)

    def capped_armor(self, name: str, label: str, *parts: Part, about: str) -> Value:
        over = max(0, BASE_ARMOR + sum_of(parts) - HIGHEST_ARMOR)
        return self.sheet.total(
            name,
            label,
            Part("Everyone has", BASE_ARMOR),
            *parts,
            Part(f"The most is {HIGHEST_ARMOR}", -over),
            about=about,
        )

    def attacks(self, name: str, label: str, with_big_weapon: bool) -> Value:
        more = self.hero.has("attack")
        lost = min(more, 1) if with_big_weapon and not self.attribute("strong") else 0
        return self.sheet.total(
            name,
            label,
            Part("Everyone has", 1),
            Part("Attack improvements", more, OTHER_EDITION),
            Part("A big weapon, and not strong", -lost),
        )

    def armors(self) -> list[Value]:
        worn, shield = self.from_items("armor"), self.from_items("shield")
        agile = Part("Agile", max(0, self.attribute("agile") + sum(item.agile for item in self.items)))
        always = (Part("Armor skill", self.hero.has("armor")), Part(self.race.label, self.race.armor, self.race.source))
        about = "What a die must show to hit you. Worn armor does not add to agile and a shield: the better counts."
        armors = [
            self.capped_armor("armor", "Armor", *max(worn, [agile, *shield], key=sum_of), *always, about=about),
            self.capped_armor("armor_held", "Armor when held", *worn, about="Your armor while you can't move."),
        ]
        if sum_of(worn) and sum_of(shield):
            about = "Against an attack that you see coming, a shield adds to worn armor."
            parts = (*max(worn, [agile], key=sum_of), *shield, *always)
            armors.append(self.capped_armor("armor_prepared", "Armor, prepared", *parts, about=about))
        return armors

    def health(self) -> Value:
        sheet, hit_dice = self.sheet, self.character[tables.HIT_DICE]
        bought = Part("Health levels bought", self.hero.has("health"), OTHER_EDITION)
        has_risen = self.hero.level != tables.starting_level(self.character)
        if hit_dice and not (has_risen and "hit_dice" in self.character[BOOK.key]):
            if has_risen:
                BOOK.reopen(sheet, "hit_dice", hit_dice)
            about = "You fall at this much damage."
            total: Value | None = sheet.total("hit_dice", "HD", Part("Set by the GM", hit_dice), bought, about=about)
        else:
            total = BOOK.figure(self.character, sheet, "hit_dice", bought)
        size = total.whole if total else None
        fallen = Fallen.DYING if size and self.hero.damage >= size else None
        sheet.tracks.append(Track("Damage", self.hero.damage, size, "taken", fallen=fallen))
        return total or sheet.total("health_levels", "Health levels", bought, about="On top of your HD.", form="{:+}")

    def saves(self) -> None:
        if not (bonus := BOOK.figure(self.character, self.sheet, "save_bonus")):
            return
        race, bought = self.race, self.character[tables.RESISTANCES]
        usual = (Part("Everyone rolls", 1, OTHER_EDITION), *part_of(bonus))
        weakness = "" if self.hero.has(BUY_OFF) else race.vulnerable
        lines = [line(self.rolled("save", "Save", *usual), "Any other")]
        for harm in sorted(filter(None, {*race.resistances, *bought, weakness})):
            of_race = Part(race.label, (harm in race.resistances) - (harm == weakness), race.source)
            parts = (*usual, of_race, Part("Resistance bought", bought.get(harm, 0)))
            lines.append(line(self.rolled(value_id("save", harm), f"Save, {harm}", *parts), harm.capitalize()))
        self.sheet.grid("Saves", ("Dice",), [*lines[1:], lines[0]] if lines[1:] else [lines[0]._replace(label="All")])

    def combat(self) -> None:
        race = self.race
        of_race = Part(race.label or "Assumed until a race is chosen", race.move, race.source)
        armors = self.armors()
        attacks = self.attacks("attacks", "Attacks", any(item.big for item in self.items))
        health = self.health()
        move = self.sheet.total("move", "Move", of_race, *self.from_items("move"))
        self.sheet.figures("Combat", *armors, attacks, health, move)
        self.sheet.glance += map(line, (*armors, attacks, move))

    def levels(self) -> None:
        character, sheet, hero = self.character, self.sheet, self.hero
        start, awarded = starting_level(character), hero.experience_awarded
        level = sheet.total(
            "level", "Level", Part("At creation", start), Part("Gained with experience", hero.level - start)
        )
        per_level, magic = tables.POINTS_PER_LEVEL, hero.has("magic")
        earned = Part(
            f"Level {hero.level} × {per_level.of(character)}",
            hero.level * per_level.of(character),
            per_level.source(character),
        )
        cost_source = HOUSE if tables.costs_are_set(character) else OTHER_EDITION
        sheet.figures(
            "Levels",
            level,
            sheet.total(
                "experience",
                "Experience",
                Part("Awarded", awarded),
                Part(f"{self.race.label}: one for each ten", hero.bonus_experience),
                about="Each ten make a level.",
            ),
            sheet.total(
                "improvement_points",
                "Points saved",
                earned,
                Part("Spent on improvements and powers", -hero.points_spent, cost_source),
            ),
            sheet.total(
                "skill_levels",
                "Skill levels",
                Part("One free for each level", hero.level, HOUSE),
                Part("Bought as improvements", hero.has("skill"), OTHER_EDITION),
                about="How many you have in all.",
            ),
            sheet.total(
                "skill_cap",
                "Skill cap",
                Part(f"Level {level.value} ÷ 3, rounded up", skill_cap(level.whole)),
                about="How often one skill can be taken.",
            ),
            *(
                sheet.total(f"{name}_level", f"{name.capitalize()} level", Part("Bought", hero.has(name)))
                for name in ("magic", "faith")
                if hero.has(name)
            ),
            sheet.total(
                "spell_level",
                "Spell level",
                Part(f"Magic level {magic} ÷ 3, to the nearest", spell_level(magic)),
                about="The highest that you can learn.",
            ),
            sheet.total(
                "magic_items",
                "Magic items",
                Part(f"Starting levels beyond {LEVELS_WITHOUT_MAGIC_ITEMS}", magic_item_picks(character)),
            ),
        )

    def tests(self) -> None:
        character, race, one = self.character, self.race, Part("Everyone rolls", 1, OTHER_EDITION)
        penalties = {
            "agile": self.from_items("agile") if self.attribute("agile") else [],
            "perceptive": self.from_items("perception"),
        }
        lines = []
        for name, label in zip(ATTRIBUTES, ("Strength", "Agility", "Mind", "Perception"), strict=True):
            held = Part(name.capitalize(), self.attribute(name), UNCONFIRMED if name == "mental" else OTHER_EDITION)
            lines.append(line(self.rolled(f"{name}_test", label, one, held, *penalties.get(name, ()))))
        self.sheet.grid("Tests", ("Dice",), lines)
        lines = []
        for name, skill in SKILLS.rows(character).items():
            parts = [
                Part("Levels taken, one free for each level", self.hero.skills.get(name, 0), HOUSE),
                Part(race.label, race.skills.get(name, 0), race.source),
            ]
            if name != "language" and any(part.value for part in parts):
                value = self.rolled(
                    value_id("skill", name), skill.label, *parts, *(self.from_items(name) if name == "stealth" else ())
                )
                lines.append(Line(skill.label, (value,), source=skill.source))
        self.sheet.grid("Skills", ("Dice",), lines, Holding.SKILLS)
        if healing := self.sheet.values.get("skill_healing"):
            about = "How many you can give one more restoration."
            level = Part("Healing skill", healing.value)
            self.sheet.figures("Care", self.sheet.total("patients", "Patients", level, about=about, form="{} a day"))
        spells = sorted(
            (SPELLS.get(character, name) for name in character[tables.KNOWN_SPELLS]),
            key=lambda each: (each.level, each.label),
        )
        self.sheet.grid(
            "Spells",
            ("Level",),
            [Line(each.label, (str(each.level),), source=each.source) for each in spells],
            Holding.SPELLS,
        )

    def magic_rolls(self) -> None:
        """For the spells and powers to which the player has given dice."""
        character = self.character
        known: list[tuple[str, tables.Spell | tables.Power]] = []
        known += [("spell", SPELLS.get(character, name)) for name in sorted(character[tables.KNOWN_SPELLS])]
        known += [("power", POWERS.get(character, name)) for name, count in sorted(self.hero.powers.items()) if count]
        rolls = [
            self.attack_roll(value_id(noun, row.id, "roll"), row.label, Part(row.label, row.dice, row.source))
            for noun, row in known
            if row.dice
        ]
        self.sheet.grid("Magic rolls", ("Dice",), map(line, rolls))

    def possessions(self) -> list[tuple[str, str, str]]:
        """Lists the weapons, and gives the entries for all else."""
        character, strong = self.character, self.attribute("strong")
        lines, others = [], []
        for name, count in sorted(character[tables.EQUIPMENT].items()):
            item = ITEMS.get(character, name)
            label = f"{item.label} ×{count}" if count > 1 else item.label
            if name in character[tables.PACKED]:
                label += " (packed)"
            if not item.damage:
                others.append((label, item.about or "carried", item.source))
                continue
            clumsy = item.big and not strong
            parts = (Part(item.label, item.damage, item.source), Part("Not strong", (1 - item.damage) * clumsy))
            damage = self.sheet.total(value_id("weapon", name, "damage"), f"{item.label} damage", *parts)
            reload = (strong and item.strong_reload) or item.reload
            attacks = self.attacks(value_id("weapon", name, "attacks"), f"{item.label} attacks", item.big)
            # That no bonus adds to an attack is inferred from the bestiary.
            dice = Part(item.label, item.attack_dice, item.source or UNCONFIRMED)
            roll = self.attack_roll(value_id("weapon", name, "attack"), item.label, dice, damage.text)
            lines.append(Line(label, (attacks, roll, damage, item.range, f"reload: {reload}" if reload else "")))
        self.sheet.grid("Weapons", ("Attacks", "Dice", "Damage", "Range", ""), lines, Holding.WEAPONS)
        if not lines:
            self.attack_roll("attack", "Attack", Part("Everyone rolls", 1, UNCONFIRMED))
        return others

    def traits(self) -> None:
        character, race, hero = self.character, self.race, self.hero
        bought = [
            (IMPROVEMENTS.get(character, name), count) for name, count in sorted(hero.improvements.items()) if count
        ]
        self.sheet.prose(
            "Traits",
            ("Concept", character[tables.CONCEPT]),
            (race.label, race_traits(race, vulnerable=not hero.has(BUY_OFF)), race.source),
            ("Improvements", ", ".join(row.label + (f" {count}" if row.most > 1 else "") for row, count in bought)),
            ("Resistances", listed(sorted(character[tables.RESISTANCES]))),
            ("Languages", listed([*race.languages, *sorted(character[tables.LANGUAGES])])),
            *self.hindrances(),
        )
        if hero.has("faith") or any(hero.powers.values()):
            derive_miracles(character, hero.powers, self.sheet)

    def hindrances(self) -> list[tuple[str, str]]:
        swimming = [f"{item.swimming}, in {item.label.lower()}" for item in self.items if item.swimming]
        casting = [f"hard, for the {item.label.lower()}" for item in self.items if item.hinders_spells]
        if self.race.slow_spells:
            casting.append("each spell is a ritual of a minute or more")
        casts = self.hero.has("magic") or self.hero.has("faith")
        return [("Swimming", listed(swimming)), ("Spellcasting", "; ".join(casting) if casts else "")]


def derive_sheet(character: Character, sheet: SheetBuilder) -> None:
    figures = _Figures(character, sheet)
    figures.combat()
    figures.levels()
    equipment = figures.possessions()
    figures.saves()
    figures.tests()
    figures.magic_rolls()
    derive_abilities(character, sheet, [FEATS])
    magic_items = ("Magic items", listed(sorted(character[tables.MAGIC_ITEMS])))
    sheet.prose("Equipment", *equipment, magic_items, holds=Holding.EQUIPMENT)
    figures.traits()
