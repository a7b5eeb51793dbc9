"""What is asked about a paper sheet, and what each typed answer does."""

from collections.abc import Iterable, Sequence
from typing import cast

from rules.engine.actions.choices import Pick, SetChoice, SetCount, SetEntry
from rules.engine.actions.context import Action
from rules.engine.actions.entries import RemoveEntry
from rules.engine.character import Character
from rules.engine.character.keys import NAME, Key
from rules.engine.schema.containers import Counts
from rules.engine.schema.shapes import Whole
from rules.engine.tables import TableRow
from rules.engine.words import fold, id_of, joined, match, with_article
from rules.games.earthdawn.adept import choices
from rules.games.earthdawn.adept.choices import discipline_of, race_of
from rules.games.earthdawn.adept.spell_lists import spells_on
from rules.games.earthdawn.adept.talent_lists import THREAD_WEAVING, talent_lists_at_first
from rules.games.earthdawn.creation.spells import SPELL_STEP, spell_lists_at_first
from rules.games.earthdawn.events.goods import ForgeItem
from rules.games.earthdawn.paper.asking import Question, RowsQuestion
from rules.games.earthdawn.paper.typed_lines import as_a_name, last_piece, name_and_forging, rows_named, words_of
from rules.games.earthdawn.tables import DISCIPLINES, ITEMS, KNACKS, PIECES, RACES, SPELLS, TALENTS, THREAD_ITEMS
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS


class _Single(Question):
    def __init__(
        self, key: Key[str] | Key[int | None] | Key[float | None], label: str, example: str, hint: str
    ) -> None:
        super().__init__(label, example, hint)
        self._key = key

    def answer(self, character: Character) -> str:
        return str(character.choices.get(self._key, ""))

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        return [SetChoice(str(self._key), cast("str | float", self._key.shape.parse(typed)))]


class _Attribute(Question):
    def __init__(self, name: str) -> None:
        super().__init__(name.capitalize(), "", "The value as it is now, with race and increases; not the step.")
        self._name = name

    def answer(self, character: Character) -> str:
        return str(character[choices.PAST_ATTRIBUTES].get(self._name, ""))

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        return [SetEntry(str(choices.PAST_ATTRIBUTES), self._name, Whole(1, 99).parse(typed.partition("/")[0]))]


class _Increases(Question):
    def answer(self, character: Character) -> str:
        return choices.PAST_INCREASES.shape.to_text(character[choices.PAST_INCREASES])

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        increases = choices.PAST_INCREASES.shape.parse(typed)
        return [SetEntry(str(choices.PAST_INCREASES), name, times or None) for name, times in increases.items()]


class _Race(RowsQuestion):
    is_list = False

    def answer(self, character: Character) -> str:
        return race_of(character).label

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        return [Pick("race", row_id)]


class _Disciplines(RowsQuestion):
    needs_number = "circle"

    def answer(self, character: Character) -> str:
        circles = character[self.key].items()
        return ", ".join(f"{DISCIPLINES.get(character, name).label} {circle}" for name, circle in circles)

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        left = [name for name in {**character[self.key], row_id: amount} if name != row_id or amount]
        first = SetChoice(str(choices.DISCIPLINE), left[0] if left else "")
        return [*super().setting(character, row_id, amount), first]


class _Talents(RowsQuestion):
    needs_number = "rank"

    def candidates(self, character: Character) -> Iterable[TableRow]:
        rows = TALENTS.rows(character)
        own = [name for talents in talent_lists_at_first(character).values() for name in talents]
        return [rows[name] for name in dict.fromkeys([*own, *rows])]

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        """Sets the rank. Paper has the first discipline's weaving by its own name, and like matrices unnumbered."""
        rows, held = TALENTS.rows(character), character[self.key]
        if row_id == id_of(discipline_of(character).weaving):
            row_id = THREAD_WEAVING
        elif amount and row_id in held and rows[row_id].matrix:
            numbered = (f"{row_id}-{position}" for position in range(2, 10))
            row_id = next((name for name in numbered if name in rows and name not in held), row_id)
        return super().setting(character, row_id, amount)


class _Skills(RowsQuestion):
    """Skills: a talent's name is a general skill, and any other a knowledge, unless it is said to be an art."""

    needs_number = "rank"

    def candidates(self, character: Character) -> Iterable[TableRow]:
        return [row for row in TALENTS.rows(character).values() if row.skill]

    def answer(self, character: Character) -> str:
        named = [*character[choices.KNOWLEDGE].items(), *character[choices.ARTISAN].items()]
        return joined(", ", super().answer(character), *(f"{name} {rank}" for name, rank in named))

    def _pool(self, character: Character, name: str) -> tuple[Key[Counts], str]:
        kind, _, rest = name.partition(":")
        if rest.strip() and fold(kind) in ("art", "artisan", "knowledge"):
            return choices.KNOWLEDGE if fold(kind) == "knowledge" else choices.ARTISAN, rest.strip()
        arts = [each for row in DISCIPLINES.rows(character).values() for each in row.artisan_skills]
        art = match(name, [*character[choices.ARTISAN], *arts])
        return (choices.ARTISAN, art) if art else (choices.KNOWLEDGE, name)

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        key, name = self._pool(character, self.split(character, last_piece(typed))[0])
        return super().matches(character, typed) or [f"{name}, as {with_article(key.path[-1])} skill"]

    def piece_actions(self, character: Character, typed: str, insists: bool) -> Sequence[Action]:
        name, amount = self.split(character, typed)
        if amount is None or not words_of(name) or rows_named(self.candidates(character), name):
            return super().piece_actions(character, typed, insists)
        key, name = self._pool(character, name.strip('"'))
        return [SetCount(str(key), as_a_name(name), amount)]


class _Counted(RowsQuestion):
    """A question whose rows a pool of creation holds too."""

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        return [SetCount(str(self.key), row_id, amount)]


class _Spells(_Counted):
    def applies(self, character: Character) -> bool:
        return SPELL_STEP.applies(character)

    def candidates(self, character: Character) -> Iterable[TableRow]:
        own = spells_on(character, spell_lists_at_first(character))
        return [*own, *SPELLS.rows(character).values()]


class _Gear(_Counted):
    def meant(self, row_id: str, name: str, amount: int | None) -> str:
        """Takes arrows with a count as single ones, unless the bundle's size is typed; and without, as a bundle."""
        if amount is None and name.lower().endswith("s"):
            return next((bundle for bundle, piece in PIECES.items() if piece == row_id), row_id)
        return row_id if amount is None or name[:1].isdecimal() else PIECES.get(row_id, row_id)

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        """Sets the count. Taking single arrows out takes their bundles too."""
        bundles = [bundle for bundle, piece in PIECES.items() if piece == row_id and not amount]
        return [SetCount(str(self.key), each, amount) for each in (*bundles, row_id)]

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        name, forged = name_and_forging(typed)
        labels = super().matches(character, name)
        return [f"{labels[0]}, forged +{forged}"] if forged and labels else labels

    def piece_actions(self, character: Character, typed: str, insists: bool) -> Sequence[Action]:
        """Makes each forged item a thing apart. Taking an item out takes its forging along."""
        typed, forged = name_and_forging(typed)
        *actions, gaining = super().piece_actions(character, typed, insists)
        assert isinstance(gaining, SetCount)
        forgings = {each.id: each.event for each in character.ledger if isinstance(each.event, ForgeItem)}
        earlier = [entry_id for entry_id, event in forgings.items() if event.item == gaining.item]
        if not forged:
            return [*actions, *map(RemoveEntry, earlier[gaining.amount :]), gaining]
        label = (ITEMS.get(character, gaining.item).label or gaining.item).lower()
        name = f"Forged {label} {len(earlier) + 1}" if earlier else f"Forged {label}"
        count = max(character[choices.EQUIPMENT].get(gaining.item, 0), len(earlier) + 1, gaining.amount)
        return [*actions, gaining._replace(amount=count), ForgeItem(gaining.item, name, int(forged))]


class _Threads(RowsQuestion):
    needs_number = "thread's rank"

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        """Sets the rank. A first 0 is an item without a thread, and a second takes the item out."""
        is_gone = not amount and character[self.key].get(row_id) == 0
        return [SetEntry(str(self.key), row_id, None if is_gone else amount)]


QUESTIONS: Sequence[Question] = (
    _Single(NAME, "Name", "", "What the character is called."),
    _Race(RACES, choices.PAST_CIRCLES, "Race", "dwarf", "The start of a name will do."),
    _Disciplines(
        DISCIPLINES, choices.PAST_CIRCLES, "Disciplines", "warrior 6", "Each with its circle, the first one first."
    ),
    *map(_Attribute, ATTRIBUTE_IDS),
    _Increases("Increases", "dex 2, tou 1", "How often each was raised with Legend Points, which sets the next price."),
    _Talents(TALENTS, choices.PAST_TALENTS, "Talents", "melee 7", "Each with its rank, without what thread items add."),
    _Skills(
        TALENTS, choices.GENERAL, "Skills", "horror lore 2", "Each with its rank. Write art: before an artisan skill."
    ),
    _Spells(SPELLS, choices.SPELL_CHOICES, "Spells", "mind dagger", "First those that are in matrices."),
    _Gear(ITEMS, choices.EQUIPMENT, "Gear", "dagger 2", "With a count, or with +2 for a forged one."),
    _Threads(THREAD_ITEMS, choices.PAST_THREADS, "Thread items", "frost pouch 2", "Each with its thread's rank."),
    RowsQuestion(KNACKS, choices.PAST_KNACKS, "Knacks", "", "If there are any."),
    _Single(choices.PAST_LEGEND_TOTAL, "Total Legend Points", "58000", "All that were ever earned."),
    _Single(choices.PAST_LEGEND_POINTS, "Unspent Legend Points", "1200", "Those that are left to spend."),
    _Single(choices.PAST_SILVER, "Silver", "340", "What is in the purse. A gold piece is 10."),
    _Single(choices.PAST_KARMA, "Karma", "", "The points in hand."),
)
