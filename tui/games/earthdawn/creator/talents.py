"""A new adept's talents and skills."""

from collections.abc import Sequence

from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import listed, value_id
from rules.games.earthdawn.adept.choices import LANGUAGES_READ, TALENT_RANKS, discipline_of
from rules.games.earthdawn.adept.talent_lists import unborrowable_talents
from rules.games.earthdawn.creation.skills import SkillPool, native_languages
from rules.games.earthdawn.sheet.talents import costs_of_use
from rules.games.earthdawn.tables import TALENTS
from rules.games.earthdawn.tables.effect_names import talent_prefix
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.explanations import source_note
from tui.widgets.row_list import Columns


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
        return f"{talent.label}: {text.strip()}{source_note(talent.source)}"


class SkillsPane(SpendingPane):
    help_text = (
        "Skills are learned without magic: two ranks in things you know about, and one in an art or craft. "
        "The lists are only ideas; type in any of your own."
    )
    columns = Columns(("Skill", "Rank", "Step", "Dice"), dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        kind = "skill" if key.pool.table else key.pool.id
        return [value_id(kind, key.item, ending) for ending in ("rank", "step", "dice")]

    def cells(self, key: PoolRow) -> Sequence[str]:
        return [self.sheet.text_of(each) for each in self.explains(key)[1:]]

    def describe(self, key: PoolRow) -> str:
        if key.pool.table:
            talent = TALENTS.get(self.document, key.item)
            return f"{talent.label}: {talent.about}"
        if isinstance(key.pool, SkillPool):
            return f"{key.item}: its step is its rank + your {key.pool.attribute.capitalize()} step ({OTHER_EDITION})."
        if key.pool.key is LANGUAGES_READ:
            return "Each rank of Read and Write Language teaches one, besides Dwarven."
        native = listed(native_languages(self.document))
        return f"You already speak {native}. More than two languages takes Speak Language, or your GM's leave."
