"""Making a character of edd2."""

from collections.abc import Mapping, Sequence

from rules import Refusal
from rules.engine.actions.choices import SetChoice
from rules.engine.actions.context import Act
from rules.engine.keys import StoredKey
from rules.engine.sources import HOUSE
from rules.engine.words import counted, signed_list, value_id
from rules.games.edd2 import tables
from rules.games.edd2.actions import Pack
from rules.games.edd2.origin import race_traits
from rules.games.edd2.tables import starting_level
from tui.dialogs.form import Field, Form
from tui.keys import bind
from tui.screens.character_editor import GameScreens
from tui.screens.character_table import CharacterTable, source_note
from tui.screens.race import PickPane
from tui.screens.spending import PoolRow, SpendingPane
from tui.screens.table_pane import DIAL_KEYS
from tui.widgets.row_table import Columns, Row


class _ConceptPane(CharacterTable[StoredKey]):
    BINDINGS = [*DIAL_KEYS, bind("press", label="write")]
    help_text = "Who the character is, and the level that your GM sets. The game is mainly meant for level 20 and up."
    columns = Columns(("From the GM", ""), dial=0)

    def row_keys(self) -> Sequence[StoredKey]:
        return tables.LEVEL, tables.HIT_DICE, tables.CONCEPT

    def _amount(self, key: StoredKey) -> int:
        return starting_level(self.document) if key is tables.LEVEL else self.document[tables.HIT_DICE]

    def row(self, key: StoredKey) -> Row:
        if key is tables.CONCEPT:
            return Row("Concept…" if self.document[tables.CONCEPT] else "Write a concept…")
        if key is tables.LEVEL:
            return Row("Level", (str(self._amount(key)),))
        return Row("HD", (str(self._amount(key) or "not set"),))

    def about(self, key: StoredKey) -> str:
        if key is tables.LEVEL:
            return "Each level gives improvement points and a skill level."
        if key is tables.HIT_DICE:
            return (
                "The damage that you can take before health levels. "
                "The book's figure is missing: ask your GM, or leave it."
            )
        return self.document[tables.CONCEPT] or "History, situation and personality, in a line or two."

    def explains(self, key: StoredKey) -> Sequence[str]:
        return (str(key),)

    def shifted(self, key: StoredKey, direction: int) -> Act:
        return self.typed(key, str(self._amount(key) + direction))

    def typed(self, key: StoredKey, text: str) -> Act:
        if key is tables.CONCEPT:
            raise Refusal(f"{self.app.key_for('press').capitalize()} writes the concept.")
        return SetChoice(str(key), int(text))

    def previews(self, key: StoredKey) -> Mapping[str, Act]:
        return {} if key is tables.CONCEPT else super().previews(key)

    def action_press(self) -> None:
        concept = Field("Concept", tables.CONCEPT.shape, self.document[tables.CONCEPT])
        self.app.show(Form("Who is this character?", [concept], lambda: self.do(SetChoice("concept", concept.value))))

    def accept(self) -> None:
        self.do(SetChoice("level", starting_level(self.document)))
        super().accept()


class _RacePane(PickPane[tables.Race]):
    help_text = (
        "A race sets your Move, languages and traits. For another race, start from the human and agree it with your GM."
    )
    headings = ("Move", "Resists", "Languages")
    spare_columns = 1

    def cells(self, row: tables.Race) -> Sequence[str]:
        return str(row.move), ", ".join(row.resistances), ", ".join(row.languages)

    def describe(self, row: tables.Race) -> str:
        skills = [f"{tables.SKILLS.get(self.document, name).label} {level}" for name, level in row.skills.items()]
        return f"{'; '.join(filter(None, (race_traits(row), *skills))) or 'no special traits'}."


class _DeityPane(PickPane[tables.Deity]):
    help_text = (
        "Faith makes you a follower. Your deity grants these powers, and expects obedience; ask your GM for the geas."
    )

    def describe(self, row: tables.Deity) -> str:
        return f"{row.powers}."


class _SkillsPane(SpendingPane):
    help_text = (
        f"The free improvements. The book's list is missing; as a {HOUSE}, each level gives one skill level. "
        "No skill goes above a third of your level, rounded up. You roll as many dice as its level."
    )
    columns = Columns(("Skill", "Taken", "Dice"), dial=0)

    def legend(self) -> str:
        return f"One free skill level a level: {HOUSE}"

    def explains(self, key: PoolRow) -> Sequence[str]:
        return value_id("skill", key.item), "skill_cap"

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (self.sheet.text_of(value_id("skill", key.item)),)

    def describe(self, key: PoolRow) -> str:
        skill = tables.SKILLS.get(self.document, key.item)
        return f"{skill.label}: {skill.about}{source_note(skill.source)}"


class _ImprovementsPane(SpendingPane):
    help_text = (
        "Each level gives two points, and those that you leave are saved. The book's cost list is missing, so the "
        "first edition's costs stand in. Overspending them is only advice while the real costs might yet fit."
    )
    columns = Columns(("Improvement", "Taken", "Cost"), dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return ("improvement_points",)

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (str(tables.IMPROVEMENTS.get(self.document, key.item).cost),)

    def describe(self, key: PoolRow) -> str:
        row = tables.IMPROVEMENTS.get(self.document, key.item)
        return f"{row.label}: {row.about}" + (f" Cost: {row.source}." if row.source else "")


class _ChoicesPane(SpendingPane):
    BINDINGS = [bind("leave-open")]
    help_text = (
        "What your improvements leave to choose. "
        "A mage takes six spells of each level below the highest, or leaves places open for later."
    )
    columns = Columns(("Choice", "Taken", ""), dial=0)

    def legend(self) -> str:
        return (
            f"Improvement points left: {self.sheet.text_of('improvement_points')}"
            if self.document[tables.DEITY]
            else ""
        )

    def explains(self, key: PoolRow) -> Sequence[str]:
        return ("spell_level",) if key.pool.table is tables.SPELLS else ()

    def cells(self, key: PoolRow) -> Sequence[str]:
        if key.pool.table is tables.POWERS:
            return (counted(tables.POWERS.get(self.document, key.item).cost, "point"),)
        return (f"level {tables.SPELLS.get(self.document, key.item).level}",) if key.pool.table is tables.SPELLS else ()

    def describe(self, key: PoolRow) -> str:
        if key.pool.table is tables.POWERS:
            power = tables.POWERS.get(self.document, key.item)
            uses = "Each time, one use a day. " if power.major or power.daily else ""
            return f"{power.label}, paid for with improvement points. {uses}{power.about}{source_note(power.source)}"
        if key.pool.table is tables.SPELLS:
            return "The book's spell lists are missing: type in others with their levels, or leave the rest unchosen."
        return ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "leave_open":
            return self.sheet.values["spell_level"].number > 0
        return super().check_action(action, parameters)

    def action_leave_open(self) -> None:
        is_open = not self.document[tables.SPELLS_LEFT_OPEN]
        told = "The other spells stay unchosen, to be taken later." if is_open else "All spells are to be chosen now."
        self.do(SetChoice(str(tables.SPELLS_LEFT_OPEN), is_open), told=told)


def _effects(item: tables.Item) -> str:
    if item.damage:
        return ", ".join(filter(None, (f"{item.damage} damage", item.range)))
    changes = {
        "armor": item.armor + item.shield,
        "stealth": item.stealth,
        "move": item.move,
        "perception": item.perception,
    }
    return signed_list(changes.items())


class _EquipmentPane(SpendingPane):
    BINDINGS = [bind("stow", label="pack")]
    help_text = (
        "Ordinary equipment is free. Each level beyond 10 gives one magic item; "
        "the treasure list is missing, so type in what you and your GM agree on."
    )
    columns = Columns(("Item", "Have", "Effect"), dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return "armor", "armor_held", "move"

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (
            "packed"
            if key.item in self.document[tables.PACKED]
            else _effects(tables.ITEMS.get(self.document, key.item)),
        )

    def describe(self, key: PoolRow) -> str:
        if not key.pool.table:
            return ""
        item = tables.ITEMS.get(self.document, key.item)
        if_strong = f", or {item.strong_reload} if strong" if item.strong_reload else ""
        reloading = f" Reloading takes {item.reload}{if_strong}." if item.reload else ""
        return f"{item.label}: {_effects(item) or 'no figures'}. {item.about}{reloading}{source_note(item.source)}"

    def action_stow(self) -> None:
        item = self.selected().item
        self.do(Pack(item, item not in self.document[tables.PACKED]))


SCREENS = GameScreens(
    {
        "concept": _ConceptPane,
        "race": _RacePane,
        "skills": _SkillsPane,
        "improvements": _ImprovementsPane,
        "deity": _DeityPane,
        "choices": _ChoicesPane,
        "equipment": _EquipmentPane,
    }
)
