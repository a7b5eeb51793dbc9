"""What is asked about a paper sheet, and what each typed answer does."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from string import capwords
from typing import cast

from rules.engine.actions.choices import Pick, SetChoice, SetCount, SetEntry
from rules.engine.actions.context import Action, Context
from rules.engine.actions.entries import RemoveEntry
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.character import Character
from rules.engine.character.keys import NAME, Key
from rules.engine.character.ledger import UNSTAMPED
from rules.engine.errors import Refusal
from rules.engine.schema.containers import Counts
from rules.engine.schema.shapes import Whole
from rules.engine.tables import AnyTable, TableRow
from rules.engine.tables.row_changes import row_name
from rules.engine.words import fold, id_of, match, nearest, searchable, with_article
from rules.games.earthdawn import GAME
from rules.games.earthdawn.adept.choices import (
    ARTISAN,
    DISCIPLINE,
    EQUIPMENT,
    GENERAL,
    KNOWLEDGE,
    PAST_ATTRIBUTES,
    PAST_CIRCLES,
    PAST_INCREASES,
    PAST_KARMA,
    PAST_KNACKS,
    PAST_LEGEND_POINTS,
    PAST_LEGEND_TOTAL,
    PAST_SILVER,
    PAST_TALENTS,
    PAST_THREADS,
    SPELL_CHOICES,
    discipline_of,
    race_of,
)
from rules.games.earthdawn.adept.spell_lists import spells_on
from rules.games.earthdawn.adept.talent_lists import THREAD_WEAVING, talent_lists_at_first
from rules.games.earthdawn.creation.spells import SPELL_STEP, spell_lists_at_first
from rules.games.earthdawn.events.goods import ForgeItem
from rules.games.earthdawn.tables import DISCIPLINES, ITEMS, KNACKS, PIECES, RACES, SPELLS, TALENTS, THREAD_ITEMS
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS

_TRAILING_NUMBER = re.compile(r"(.*?)[\s:=×]+(?:(?:rank|circle|x)\s*)?(\d{1,3})", re.IGNORECASE | re.DOTALL)
_LEADING_NUMBER = re.compile(r"(\d{1,3})\s*[x×]?\s+(.*)", re.DOTALL)
_BETWEEN_WORDS = str.maketrans("&/", "  ", "'’")
_BESIDE_THE_POINT = re.compile(r"\s*\([^()]*\)|(?<=\d)(?:/\d+|(?:st|nd|rd|th)(?: circle)?)$", re.IGNORECASE)
"""A remark in brackets, the step after a rank, and the ending of `6th circle`."""
_FORGED = re.compile(r"(.*?)\s*\+(\d{1,2})", re.DOTALL)


class NoMatch(Exception):
    pass


class Question:
    is_list = False

    def __init__(self, label: str, example: str, hint: str) -> None:
        self.label, self.example, self.hint = label, example, hint

    def applies(self, character: Character) -> bool:
        return True

    def answer(self, character: Character) -> str:
        raise NotImplementedError

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        """What the text could stand for, the best first."""
        return ()

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        raise NotImplementedError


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
        return str(character[PAST_ATTRIBUTES].get(self._name, ""))

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        return [SetEntry(str(PAST_ATTRIBUTES), self._name, Whole(1, 99).parse(typed.partition("/")[0]))]


class _Increases(Question):
    def answer(self, character: Character) -> str:
        return PAST_INCREASES.shape.to_text(character[PAST_INCREASES])

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        return [
            SetEntry(str(PAST_INCREASES), name, times or None)
            for name, times in PAST_INCREASES.shape.parse(typed).items()
        ]


def _as_a_name(typed: str) -> str:
    return capwords(typed) if typed.islower() else typed


def _words(name: str) -> list[str]:
    return searchable(name).translate(_BETWEEN_WORDS).split()


def _found(rows: Iterable[TableRow], name: str) -> list[TableRow]:
    """The row of exactly that name, or those with a word that begins with each typed one, or a near miss."""
    by_label = {row.label: row for row in rows}
    forms = (name, name.removesuffix("s"), re.sub(r"(?i) armou?r$", "", name))
    if exact := next(filter(None, (match(form, by_label) for form in forms)), None):
        return [by_label[exact]]
    starts = [re.compile(rf"\b{re.escape(word)}") for word in _words(name)]
    texts = {label: " ".join(_words(label)) for label in by_label}
    labels = [label for label, text in texts.items() if starts and all(start.search(text) for start in starts)]
    labels.sort(key=lambda label: not searchable(label).startswith(searchable(name[:1])))
    labels = labels or [label for label in by_label if len(name) > 3 and searchable(name) in searchable(label)]
    return [by_label[label] for label in labels]


class _Rows(Question):
    """Rows of a table, each with a number. The answer shows the newest first."""

    is_list = True
    needs_number = ""
    """What the number is called, where it can't be left out."""

    def __init__(self, table: AnyTable, key: Key[Counts], label: str, example: str, hint: str) -> None:
        super().__init__(label, example, hint)
        self.table, self.key = table, key

    def candidates(self, character: Character) -> Iterable[TableRow]:
        """The likeliest first."""
        return self.table.rows(character).values()

    def meant(self, row_id: str, name: str, amount: int | None) -> str:
        """The row that is meant, where the typed name fits `row_id` best."""
        return row_id

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        return [SetEntry(str(self.key), row_id, amount or None)]

    def answer(self, character: Character) -> str:
        held = (
            (self.table.get(character, name).label, amount) for name, amount in list(character[self.key].items())[::-1]
        )
        return ", ".join(f"{label} {amount}" if self.needs_number or amount != 1 else label for label, amount in held)

    def _split(self, character: Character, typed: str) -> tuple[str, int | None]:
        if not self.needs_number and match(typed, (row.label for row in self.candidates(character))):
            return typed, None
        typed = _BESIDE_THE_POINT.sub("", typed)
        if found := _TRAILING_NUMBER.fullmatch(typed):
            return found[1], int(found[2])
        return (found[2], int(found[1])) if (found := _LEADING_NUMBER.fullmatch(typed)) else (typed, None)

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        name, amount = self._split(character, typed.rpartition(",")[2].strip())
        rows = _found(self.candidates(character), name) if name else []
        if not rows:
            return []
        best = self.table.get(character, self.meant(rows[0].id, name, amount)).label
        return [best if amount is None else f"{best} {amount}", *(row.label for row in rows[1:])]

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        """Each entry of a line with commas sees those before it."""
        actions: list[Action] = []
        is_one = match(typed, (row.label for row in self.candidates(character)))
        for piece in [typed] if is_one else filter(None, map(str.strip, typed.split(","))):
            for action in self._entry(character, piece, insists):
                character = Context(GAME, character, Random(0), UNSTAMPED).apply(action).character
                actions.append(action)
        return actions

    def _entry(self, character: Character, typed: str, insists: bool) -> Sequence[Action]:
        name, amount = self._split(character, typed)
        if amount is None and self.needs_number:
            raise Refusal(f"Type the {self.needs_number} after the name, as in: {self.example}.")
        if not _words(name):
            raise Refusal(f'"{typed[:60]}" names no {self.table.noun}.')
        is_quoted, name = name[:1] == name[-1:] == '"', name.strip('"')
        rows = [] if is_quoted else _found(self.candidates(character), name)
        guess = "" if rows or is_quoted else nearest(name, (row.label for row in self.candidates(character)))
        if not rows and not is_quoted and not insists:
            way = (
                f'Enter again takes {guess}; in "quotes" it is your own' if guess else "Enter again adds it as your own"
            )
            raise NoMatch(f'No {self.table.noun} is called "{name[:60]}". {way}.')
        if rows := rows or (_found(self.candidates(character), guess) if guess else []):
            return self.setting(character, self.meant(rows[0].id, name, amount), 1 if amount is None else amount)
        row_id = row_name(self.table, _as_a_name(name), character)
        adding = [] if row_id in self.table.rows(character) else [SetOwnRow(self.table.name, row_id, {})]
        return [*adding, *self.setting(character, row_id, 1 if amount is None else amount)]


class _Race(_Rows):
    is_list = False

    def answer(self, character: Character) -> str:
        return race_of(character).label

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        return [Pick("race", row_id)]


class _Disciplines(_Rows):
    needs_number = "circle"

    def answer(self, character: Character) -> str:
        return ", ".join(
            f"{DISCIPLINES.get(character, name).label} {circle}" for name, circle in character[self.key].items()
        )

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        left = [name for name in {**character[self.key], row_id: amount} if name != row_id or amount]
        return [*super().setting(character, row_id, amount), SetChoice(str(DISCIPLINE), left[0] if left else "")]


class _Talents(_Rows):
    needs_number = "rank"

    def candidates(self, character: Character) -> Iterable[TableRow]:
        rows = TALENTS.rows(character)
        own = [name for talents in talent_lists_at_first(character).values() for name in talents]
        return [rows[name] for name in dict.fromkeys([*own, *rows])]

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        """A sheet names the first discipline's weaving by its own name, and lists like matrices under one."""
        rows, held = TALENTS.rows(character), character[self.key]
        if row_id == id_of(discipline_of(character).weaving):
            row_id = THREAD_WEAVING
        elif amount and row_id in held and rows[row_id].matrix:
            numbered = (f"{row_id}-{position}" for position in range(2, 10))
            row_id = next((name for name in numbered if name in rows and name not in held), row_id)
        return super().setting(character, row_id, amount)


class _Skills(_Rows):
    """A talent's name is a general skill. Any other is a knowledge, unless it is said to be an art."""

    needs_number = "rank"

    def candidates(self, character: Character) -> Iterable[TableRow]:
        return [row for row in TALENTS.rows(character).values() if row.skill]

    def answer(self, character: Character) -> str:
        named = [f"{name} {rank}" for key in (KNOWLEDGE, ARTISAN) for name, rank in character[key].items()]
        return ", ".join(filter(None, (super().answer(character), *named)))

    def _pool(self, character: Character, name: str) -> tuple[Key[Counts], str]:
        kind, _, rest = name.partition(":")
        if rest.strip() and fold(kind) in ("art", "artisan", "knowledge"):
            return KNOWLEDGE if fold(kind) == "knowledge" else ARTISAN, rest.strip()
        arts = [each for row in DISCIPLINES.rows(character).values() for each in row.artisan_skills]
        art = match(name, [*character[ARTISAN], *arts])
        return (ARTISAN, art) if art else (KNOWLEDGE, name)

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        key, name = self._pool(character, self._split(character, typed.rpartition(",")[2].strip())[0])
        return super().matches(character, typed) or [f"{name}, as {with_article(key.path[-1])} skill"]

    def _entry(self, character: Character, typed: str, insists: bool) -> Sequence[Action]:
        name, amount = self._split(character, typed)
        if amount is None or not _words(name) or _found(self.candidates(character), name):
            return super()._entry(character, typed, insists)
        key, name = self._pool(character, name.strip('"'))
        return [SetCount(str(key), _as_a_name(name), amount)]


class _Counted(_Rows):
    """What a step of creation holds too."""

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
        """Arrows with a count are single ones, unless the bundle is named with its size. Without, they are a bundle."""
        if amount is None and name.lower().endswith("s"):
            return next((bundle for bundle, piece in PIECES.items() if piece == row_id), row_id)
        return row_id if amount is None or name[:1].isdecimal() else PIECES.get(row_id, row_id)

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        """Taking single arrows out takes their bundles too."""
        bundles = [bundle for bundle, piece in PIECES.items() if piece == row_id and not amount]
        return [SetCount(str(self.key), each, amount) for each in (*bundles, row_id)]

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        forged = _FORGED.fullmatch(typed)
        labels = super().matches(character, forged[1] if forged else typed)
        return [f"{labels[0]}, forged +{forged[2]}"] if forged and labels else labels

    def _entry(self, character: Character, typed: str, insists: bool) -> Sequence[Action]:
        """Each forged one is a thing apart. Taking an item out takes its forging along."""
        forged = _FORGED.fullmatch(typed)
        *actions, gaining = super()._entry(character, forged[1] if forged else typed, insists)
        assert isinstance(gaining, SetCount)
        earlier = [
            each.id
            for each in character.ledger
            if isinstance(each.event, ForgeItem) and each.event.item == gaining.item
        ]
        if not forged:
            return [*actions, *map(RemoveEntry, earlier[gaining.amount :]), gaining]
        label = (ITEMS.get(character, gaining.item).label or gaining.item).lower()
        name = f"Forged {label} {len(earlier) + 1}" if earlier else f"Forged {label}"
        count = max(character[EQUIPMENT].get(gaining.item, 0), len(earlier) + 1, gaining.amount)
        return [*actions, gaining._replace(amount=count), ForgeItem(gaining.item, name, int(forged[2]))]


class _Threads(_Rows):
    needs_number = "thread's rank"

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        """A first 0 is an item without a thread, and a second takes it out."""
        is_gone = not amount and character[self.key].get(row_id) == 0
        return [SetEntry(str(self.key), row_id, None if is_gone else amount)]


_ONE_BY_ONE = "Enter alone goes on."
QUESTIONS: Sequence[Question] = (
    _Single(NAME, "Name", "", "What the character is called."),
    _Race(RACES, PAST_CIRCLES, "Race", "dwarf", "The start of a name will do."),
    _Disciplines(
        DISCIPLINES,
        PAST_CIRCLES,
        "Disciplines",
        "warrior 6",
        f"Each with its circle, the first one first. {_ONE_BY_ONE}",
    ),
    *map(_Attribute, ATTRIBUTE_IDS),
    _Increases("Increases", "dex 2, tou 1", "How often each was raised with Legend Points, which sets the next price."),
    _Talents(
        TALENTS, PAST_TALENTS, "Talents", "melee 7", f"Each with its rank, without what thread items add. {_ONE_BY_ONE}"
    ),
    _Skills(
        TALENTS,
        GENERAL,
        "Skills",
        "horror lore 2",
        f"Each with its rank. Write art: before an artisan skill. {_ONE_BY_ONE}",
    ),
    _Spells(SPELLS, SPELL_CHOICES, "Spells", "mind dagger", f"First those that are in matrices. {_ONE_BY_ONE}"),
    _Gear(ITEMS, EQUIPMENT, "Gear", "dagger 2", f"With a count, or with +2 for a forged one. {_ONE_BY_ONE}"),
    _Threads(
        THREAD_ITEMS, PAST_THREADS, "Thread items", "frost pouch 2", f"Each with its thread's rank. {_ONE_BY_ONE}"
    ),
    _Rows(KNACKS, PAST_KNACKS, "Knacks", "", f"If there are any. {_ONE_BY_ONE}"),
    _Single(PAST_LEGEND_TOTAL, "Total Legend Points", "58000", "All that were ever earned."),
    _Single(PAST_LEGEND_POINTS, "Unspent Legend Points", "1200", "Those that are left to spend."),
    _Single(PAST_SILVER, "Silver", "340", "What is in the purse. A gold piece is 10."),
    _Single(PAST_KARMA, "Karma", "", "The points in hand."),
)
