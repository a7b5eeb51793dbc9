"""What a question about a paper sheet is, and how a line that names rows of a table becomes actions."""

from collections.abc import Iterable, Sequence
from random import Random

from rules.engine.actions.choices import SetEntry
from rules.engine.actions.context import Action, Context
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.character.ledger import UNSTAMPED
from rules.engine.errors import Refusal
from rules.engine.schema.containers import Counts
from rules.engine.tables import AnyTable, TableRow
from rules.engine.tables.row_changes import row_name
from rules.engine.words import match, nearest
from rules.games.earthdawn import GAME
from rules.games.earthdawn.paper.typed_lines import as_a_name, last_piece, name_and_number, rows_named, words_of


class NoMatch(Exception):
    """A typed name fits no row. The player may insist on it."""


class Question:
    is_list = False

    def __init__(self, label: str, example: str, hint: str) -> None:
        self.label, self.example, self.hint = label, example, hint

    def applies(self, character: Character) -> bool:
        return True

    def answer(self, character: Character) -> str:
        raise NotImplementedError

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        """The labels that the text could stand for, the best first."""
        return ()

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        raise NotImplementedError


class RowsQuestion(Question):
    """A question that is answered with rows of a table, each with a number. The answer shows the newest first."""

    is_list = True
    needs_number = ""
    """The number's name, in a question where it can't be left out."""

    def __init__(self, table: AnyTable, key: Key[Counts], label: str, example: str, hint: str) -> None:
        super().__init__(label, example, f"{hint} Enter alone goes on." if self.is_list else hint)
        self.table, self.key = table, key

    def candidates(self, character: Character) -> Iterable[TableRow]:
        """The rows that may be meant, the likeliest first."""
        return self.table.rows(character).values()

    def meant(self, row_id: str, name: str, amount: int | None) -> str:
        """The row that is meant, where the typed name fits `row_id` best."""
        return row_id

    def setting(self, character: Character, row_id: str, amount: int) -> Sequence[Action]:
        return [SetEntry(str(self.key), row_id, amount or None)]

    def answer(self, character: Character) -> str:
        held = [(self.table.get(character, name).label, amount) for name, amount in character[self.key].items()]
        texts = [f"{label} {amount}" if self.needs_number or amount != 1 else label for label, amount in held]
        return ", ".join(reversed(texts))

    def split(self, character: Character, typed: str) -> tuple[str, int | None]:
        if not self.needs_number and match(typed, (row.label for row in self.candidates(character))):
            return typed, None
        return name_and_number(typed)

    def matches(self, character: Character, typed: str) -> Sequence[str]:
        name, amount = self.split(character, last_piece(typed))
        rows = rows_named(self.candidates(character), name) if name else []
        if not rows:
            return []
        best = self.table.get(character, self.meant(rows[0].id, name, amount)).label
        return [best if amount is None else f"{best} {amount}", *(row.label for row in rows[1:])]

    def actions(self, character: Character, typed: str, *, insists: bool) -> Sequence[Action]:
        """The actions for a line. Each piece between its commas sees what those before it did."""
        actions: list[Action] = []
        is_one = match(typed, (row.label for row in self.candidates(character)))
        pieces = [typed] if is_one else [piece.strip() for piece in typed.split(",") if piece.strip()]
        for piece in pieces:
            for action in self.piece_actions(character, piece, insists):
                character = Context(GAME, character, Random(0), UNSTAMPED).apply(action).character
                actions.append(action)
        return actions

    def _row_named(self, character: Character, name: str, insists: bool) -> TableRow | None:
        """The row that fits the name best. A near miss, or None for a new row, comes only if the player insists."""
        if rows := rows_named(self.candidates(character), name):
            return rows[0]
        guess = nearest(name, (row.label for row in self.candidates(character)))
        if insists:
            return rows_named(self.candidates(character), guess)[0] if guess else None
        way = f'takes {guess}; in "quotes" it is your own' if guess else "adds it as your own"
        raise NoMatch(f'No {self.table.noun} is called "{name[:60]}". Enter again {way}.')

    def piece_actions(self, character: Character, typed: str, insists: bool) -> Sequence[Action]:
        name, amount = self.split(character, typed)
        if amount is None and self.needs_number:
            raise Refusal(f"Type the {self.needs_number} after the name, as in: {self.example}.")
        if not words_of(name):
            raise Refusal(f'"{typed[:60]}" names no {self.table.noun}.')
        count = 1 if amount is None else amount
        is_quoted = name.startswith('"') and name.endswith('"')
        name = name.strip('"')
        if not is_quoted and (row := self._row_named(character, name, insists)):
            return self.setting(character, self.meant(row.id, name, amount), count)
        row_id = row_name(self.table, as_a_name(name), character)
        adding = [] if row_id in self.table.rows(character) else [SetOwnRow(self.table.name, row_id, {})]
        return [*adding, *self.setting(character, row_id, count)]
