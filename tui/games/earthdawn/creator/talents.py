"""A new adept's talents and skills."""

from collections.abc import Sequence

from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import joined, listed, value_id
from rules.games.earthdawn.adept.choices import LANGUAGES_READ, TALENT_RANKS, discipline_of
from rules.games.earthdawn.adept.talent_lists import unborrowable_talents
from rules.games.earthdawn.creation.skills import SkillPool, native_languages
from rules.games.earthdawn.sheet.talents import costs_of_use
from rules.games.earthdawn.tables import TALENTS
from rules.games.earthdawn.tables.effect_names import talent_prefix
from tui.games.earthdawn.terms import ACTION, KARMA_USE, STEP, STRAIN
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.lines import TextLine, wrapped
from tui.widgets.row_list import Columns


class TalentsPane(SpendingPane):
    help_text = "Talents are an adept's magic. Each rank adds a step, and so better dice."
    columns = Columns(
        ("Talent", "Rank", "Step", "Dice", "Action", "Strain", "Karma"),
        spare=3,
        dial=0,
        ends_matter=True,
        first_to_go=("Dice",),
    )
    terms = (STEP, STRAIN, KARMA_USE, ACTION)
    when_not_found = "Only your discipline's first talents are here. In play, Advance teaches others, some as skills."
    empty_text = "Choose a discipline first: it decides your talents."

    def explains(self, key: PoolRow) -> Sequence[str]:
        return [f"{talent_prefix(key.item)}_{ending}" for ending in ("rank", "step", "dice")]

    def cells(self, key: PoolRow) -> Sequence[str]:
        is_discipline_talent = key.item in discipline_of(self.document).discipline_talents
        costs = costs_of_use(TALENTS.get(self.document, key.item), is_discipline_talent)
        return *map(self.sheet.text_of, self.explains(key)[1:]), *costs

    def describe(self, key: PoolRow) -> str:
        talent = TALENTS.get(self.document, key.item)
        text = talent.about
        if talent.attribute:
            bonus = f" + {talent.bonus}" if talent.bonus else ""
            text += f" Its step is its rank + your {talent.attribute.capitalize()} step{bonus}."
        if key.item not in unborrowable_talents(self.document):
            text += " It is another discipline's, and takes up a rank of Versatility."
        costs = zip(self.columns.headings[-3:], self.cells(key)[-3:], strict=True)
        return joined("\n", text.strip(), ", ".join(f"{name} {cost}" for name, cost in costs if cost))

    def details(self, key: PoolRow, size: int) -> list[list[TextLine]]:
        source = discipline_of(self.document).source or OTHER_EDITION
        sources = f"The discipline's list: {source}. The number of ranks: {TALENT_RANKS.source(self.document)}."
        return [*super().details(key, size), wrapped(sources, size, "faint")]


class SkillsPane(SpendingPane):
    help_text = (
        "Skills are learned without magic: two ranks in things you know about, and one in an art or craft. "
        "The lists are only ideas; type in any of your own."
    )
    columns = Columns(("Skill", "Rank", "Step", "Dice"), spare=1, dial=0)
    terms = (STEP,)

    def explains(self, key: PoolRow) -> Sequence[str]:
        kind = "skill" if key.pool.table else key.pool.id
        return [value_id(kind, key.item, ending) for ending in ("rank", "step", "dice")]

    def cells(self, key: PoolRow) -> Sequence[str]:
        return [self.sheet.text_of(each) for each in self.explains(key)[1:]]

    def describe(self, key: PoolRow) -> str:
        if key.pool.table:
            return TALENTS.get(self.document, key.item).about
        if isinstance(key.pool, SkillPool):
            return f"Its step is its rank + your {key.pool.attribute.capitalize()} step."
        if key.pool.key is LANGUAGES_READ:
            return "Each rank of Read and Write Language teaches one, besides Dwarven."
        native = listed(native_languages(self.document))
        return f"You already speak {native}. More than two languages takes Speak Language, or your GM's leave."
