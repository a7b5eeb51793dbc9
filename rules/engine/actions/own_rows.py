"""Rows of the player's own: a race, an item or a spell that the tables lack."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import CONDITION_KINDS
from rules.engine.character import Character
from rules.engine.character.adjustments import ADJUSTMENTS
from rules.engine.character.keys import WAIVERS
from rules.engine.character.ledger import Entry, Ledger
from rules.engine.errors import BadData, Refusal
from rules.engine.files.documents import reread
from rules.engine.result import Result
from rules.engine.schema.reading import MOST_ITEMS, Fields
from rules.engine.tables import AnyTable, TableRow
from rules.engine.tables.row_changes import Renaming, row_name, unknown_after, with_row, without_row
from rules.engine.words import value_id


class SetOwnRow(NamedTuple):
    table: str
    name: str
    fields: Fields

    @classmethod
    def like(cls, table: AnyTable, row: TableRow) -> "SetOwnRow":
        return cls(
            table.name, row.id, {key: value for key, value in row._asdict().items() if key in table.record.fields}
        )

    def perform(self, context: Context) -> Result:
        character, table = context.character, context.game.table(self.table)
        name = row_name(table, self.name, character)
        rows = with_row(table, table.own_rows(character), name, self.fields, character)
        if len(rows) > MOST_ITEMS:
            raise Refusal(f"The limit is {MOST_ITEMS:,} {table.name} of your own.")
        return Result(character.with_own(table.name, rows))


class RemoveOwnRow(NamedTuple):
    table: str
    name: str

    def perform(self, context: Context) -> Result:
        character, table = context.character, context.game.table(self.table)
        character = character.with_own(table.name, without_row(table.own_rows(character), self.name))
        character = character.with_unknown(unknown_after(character.unknown, ("own", table.name), self.name, ""))
        try:
            changed = reread(context.game, character)
        except BadData as error:
            raise Refusal(f"That row is still in use, at {error}") from None
        if changed.choices != character.choices:
            raise Refusal(f"{self.name} is still in use. Give it back first.")
        return Result(changed)


def _target_after(target: object, old: str, new: str) -> str:
    """Renames a row within the id of one of its numbers, such as `talent_wolf_howl_step`."""
    changed = f"{value_id(str(target))}_".replace(f"_{value_id(old)}_", f"_{value_id(new)}_", 1)[:-1]
    is_of_a_row = changed.startswith(("talent_", "weapon_", "spell_", "skill_", "power_"))
    return changed if is_of_a_row and changed != value_id(str(target)) else str(target)


def _in_entry(entry: Entry, renaming: Renaming) -> Entry:
    kind = entry.kind
    fields = {key: renaming.in_value(kind.shapes[key], value) for key, value in kind.fields_of(entry.event).items()}
    if renaming.table.names_things and fields.get("name") == renaming.old:
        fields["name"] = renaming.new
    if kind in CONDITION_KINDS and renaming.table.name == "conditions" and fields.get("what") == renaming.old:
        fields["what"] = renaming.new  # A condition's name is free text, so `in_value` passed it over.
    if "to" in fields:
        fields["to"] = _target_after(fields["to"], renaming.old, renaming.new)
    return entry._replace(event=kind.event_of(fields))


def _with_exceptions_moved(character: Character, old: str, new: str) -> Character:
    """Renames a row within the waivers and adjustments, whose ids hold its name."""
    waivers = {
        rule.removesuffix(old) + new if rule.endswith(f":{old}") else rule: reason
        for rule, reason in character[WAIVERS].items()
    }
    adjustments = tuple({**each, "to": _target_after(each["to"], old, new)} for each in character[ADJUSTMENTS])
    return character.set(WAIVERS, waivers).set(ADJUSTMENTS, adjustments)


class RenameOwnRow(NamedTuple):
    table: str
    old: str
    new: str

    def perform(self, context: Context) -> Result:
        game, character = context.game, context.character
        renaming = Renaming(game.table(self.table), self.old, self.new, character)
        if self.old not in renaming.table.own_rows(character):
            raise Refusal(f"{self.old} is the campaign's name, and stays.")
        choices = {key: renaming.in_value(key.shape, value) for key, value in character.choices.items()}
        ledger = Ledger().plus(_in_entry(entry, renaming) for entry in character.ledger)
        unknown = unknown_after(character.unknown, ("own", self.table), self.old, renaming.new)
        changed = character.with_choices(choices).with_ledger(ledger).with_unknown(unknown)
        for table in game.tables:
            changed = changed.with_own(table.name, renaming.in_rows(table, table.own_rows(character)))
        return Result(_with_exceptions_moved(changed, self.old, renaming.new))
