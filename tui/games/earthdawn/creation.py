"""Making an adept."""

from collections.abc import Sequence

from rules.engine.sources import OTHER_EDITION, UNCONFIRMED
from rules.engine.words import listed, value_id, with_article
from rules.games.earthdawn.origin import barred_text
from rules.games.earthdawn.skills import SkillPool, native_languages
from rules.games.earthdawn.tables import (
    ATTRIBUTE_IDS,
    SPELLS,
    TALENT_RANKS,
    TALENTS,
    Discipline,
    Race,
    discipline_of,
    talent_prefix,
)
from rules.games.earthdawn.talent_lists import talent_circles
from rules.games.earthdawn.talents import costs_of_use
from tui.games.earthdawn.shop import ShopPane
from tui.screens.attributes import AttributesPane
from tui.screens.character_editor import GameScreens
from tui.screens.character_table import source_note
from tui.screens.race import PickPane
from tui.screens.spending import PoolRow, SpendingPane
from tui.widgets.row_table import Columns


def _short(attribute: str) -> str:
    return attribute[:3].capitalize()


def _signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


class RacePane(PickPane[Race]):
    help_text = (
        "A race changes your attributes and sets your karma, which buys extra dice in play. "
        "Karma reads: what you start with, the most you can hold, and the die. "
        "Move is added to Dexterity when your speed is looked up. Limits apply before the modifiers."
    )
    headings = (*map(_short, ATTRIBUTE_IDS), "Karma", "Move", "Limits", "Abilities")
    spare_columns = 2

    def _limits(self, row: Race) -> str:
        lows = [f"{_short(name)} {low}+" for name, low in row.minimums.items()]
        return ", ".join([*lows, *(f"{_short(name)} to {high}" for name, high in row.maximums.items())])

    def cells(self, row: Race) -> Sequence[str]:
        modifiers = [_signed(row.modifiers.get(name, 0)) for name in ATTRIBUTE_IDS]
        move = f"{_signed(row.land_movement):>2}" + (f" fly {row.air_movement:+}" if row.flies else "")
        return *modifiers, f"{row.karma:2}/{row.karma_maximum} D{row.karma_die}", move, self._limits(row), row.abilities

    def describe(self, row: Race) -> str:
        limits = f" Limits: {self._limits(row)}." if self._limits(row) else ""
        return (
            f"{row.abilities or 'no special abilities'}. A point of karma costs {row.karma_cost} Legend Points.{limits}"
        )


class DisciplinePane(PickPane[Discipline]):
    help_text = (
        "A discipline is your calling. It decides which talents you can learn, "
        "and so which attributes are worth their points. Magicians also learn spells."
    )
    headings = ("Needs", "In short")

    def cells(self, row: Discipline) -> Sequence[str]:
        return " ".join(map(_short, row.important)), row.about

    def describe(self, row: Discipline) -> str:
        talents = listed(TALENTS.get(self.document, name).label for name, circle in row.talents.items() if circle == 1)
        source = "" if row.source else f" (list from {OTHER_EDITION})"
        return f"starts with {talents or 'no talents'}{source}. {barred_text(self.document, row)}".strip()


class StepsAndDicePane(AttributesPane):
    help_text = (
        "Set each base score; your race is added to give the value. A value has a step, and a step has the dice "
        "that you roll. When buying, high scores cost more, and points left over become karma."
    )
    headings = ("Race", "Value", "Step", "Dice")

    def legend(self) -> str:
        discipline = discipline_of(self.document)
        return f"★ matters to {with_article(discipline.label)}" if discipline.important else ""

    def cells(self, name: str) -> Sequence[str]:
        return self.modifier_text(name), *super().cells(name)

    def explains(self, key: str) -> Sequence[str]:
        return key, f"{key}_step", f"{key}_dice"


class TalentsPane(SpendingPane):
    help_text = (
        "Talents are an adept's magic. Each rank adds a step, and so better dice. Action: using it takes your action "
        "for the round. Strain: the damage it does to you. Karma: whether you may or must spend a point on it."
    )
    columns = Columns(("Talent", "Rank", "Step", "Dice", "Action", "Strain", "Karma"), dial=0)
    empty_text = "Choose a discipline first: it decides your talents."

    def legend(self) -> str:
        source = discipline_of(self.document).source or OTHER_EDITION
        return f"The list: {source}. The ranks: {TALENT_RANKS.source(self.document)}."

    def explains(self, key: PoolRow) -> Sequence[str]:
        return [f"{talent_prefix(key.item)}_{ending}" for ending in ("rank", "step", "dice")]

    def cells(self, key: PoolRow) -> Sequence[str]:
        costs = costs_of_use(TALENTS.get(self.document, key.item), discipline_of(self.document))
        return *map(self.sheet.text_of, self.explains(key)[1:]), *costs

    def describe(self, key: PoolRow) -> str:
        talent = TALENTS.get(self.document, key.item)
        text = talent.about
        if talent.attribute:
            bonus = f" + {talent.bonus}" if talent.bonus else ""
            text += f" Its step is its rank + your {talent.attribute.capitalize()} step{bonus}."
        if key.item not in talent_circles(self.document):
            text += " It is another discipline's, and takes up a rank of Versatility."
        return f"{talent.label}: {text.strip()}{source_note(talent.source)}"


class SkillsPane(SpendingPane):
    help_text = (
        "Skills are learned without magic: two ranks in things you know about, and one in an art or craft. "
        "The lists are only ideas; type in any of your own."
    )
    columns = Columns(("Skill", "Rank", "Step", "Dice"), dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return [value_id(key.pool.id, key.item, ending) for ending in ("rank", "step", "dice")]

    def cells(self, key: PoolRow) -> Sequence[str]:
        return [self.sheet.text_of(each) for each in self.explains(key)[1:]]

    def describe(self, key: PoolRow) -> str:
        if isinstance(key.pool, SkillPool):
            return f"{key.item}: its step is its rank + your {key.pool.attribute.capitalize()} step ({OTHER_EDITION})."
        return f"You already speak {listed(native_languages(self.document))}. More than two languages is up to your GM."


class SpellsPane(SpendingPane):
    help_text = (
        f"You have as many spell points as your Perception step, and a spell costs its circle ({UNCONFIRMED}). "
        "Each thread takes a round to weave before casting. Will is your Willpower step, Rank your Spellcasting rank."
    )
    columns = Columns(("Spell", "Known", "Threads", "Range", "Effect", "Duration", "Weaving"), spare=2, dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return [value_id("spell", key.item, ending) for ending in ("duration", "step", "dice")]

    def cells(self, key: PoolRow) -> Sequence[str]:
        spell = SPELLS.get(self.document, key.item)
        return str(spell.threads), spell.range, spell.effect, spell.duration, spell.weaving

    def describe(self, key: PoolRow) -> str:
        spell = SPELLS.get(self.document, key.item)
        figures = f"circle {spell.circle}, lasts {spell.duration or '?'}, weaving difficulty {spell.weaving or '?'}"
        return (
            f"{spell.label}: {figures}, cast against {spell.difficulty or 'Spell Defense'}.{source_note(spell.source)}"
        )


SCREENS = GameScreens(
    {
        "race": RacePane,
        "discipline": DisciplinePane,
        "attributes": StepsAndDicePane,
        "talents": TalentsPane,
        "skills": SkillsPane,
        "spells": SpellsPane,
        "equipment": ShopPane,
    },
    characteristics_before="talents",
)
