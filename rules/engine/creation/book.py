"""Blanks: figures whose rules are in a book that we lack, and that the player copies from it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.step import CreationStep
from rules.engine.schema.containers import MapOf
from rules.engine.schema.shapes import IfItFits, OneOf, Whole
from rules.engine.sheet import Missing, Part, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OWN
from rules.engine.words import counted, listed

_TYPED = "From your book"
_MOST_NAMED = 4


class Blank(NamedTuple):
    id: str
    label: str
    about: str
    """A note on what to look up in the book."""
    least: int = 0
    form: str = "{}"
    by_level: bool = False
    """Whether a new level opens the blank again."""

    @property
    def shape(self) -> Whole:
        return Whole(self.least, 9999)


def _named(blanks: Sequence[Missing]) -> str:
    labels = [each.label for each in blanks]
    return listed(labels) if len(labels) <= _MOST_NAMED else f"{', '.join(labels[:_MOST_NAMED])} and more"


def _is_in_use(name: str, sheet: SheetBuilder) -> bool:
    return name in sheet.values and sheet.values[name].parts[0].label == _TYPED


class FromYourBook(CreationStep):
    id = "book"
    title = "From your book"
    suggests = False

    def __init__(self, *blanks: Blank, first_level: Callable[[Character], int] = lambda _: 1) -> None:
        """A figure that was stored without its level is taken to be of the `first_level`."""
        self._first_level = first_level
        self.blanks = {blank.id: blank for blank in blanks}
        shape = IfItFits(MapOf(OneOf("figure", self.blanks), Whole(-9999, 9999)))
        self.key: Key[Mapping[str, int]] = Key("figures", shape, {})
        self.levels_key: Key[Mapping[str, int]] = Key("figure_levels", shape, {})
        self.keys = (self.key, self.levels_key)

    def figure(self, character: Character, sheet: SheetBuilder, name: str, *more: Part) -> Value | None:
        """The typed figure plus `more`. While the blank is open it is None, and listed as missing."""
        blank, typed = self.blanks[name], character[self.key].get(name)
        if typed is None:
            sheet.missing.append(Missing(name, blank.label, blank.about))
            return None
        return sheet.total(name, blank.label, Part(_TYPED, typed, OWN), *more, form=blank.form)

    def reopen(self, sheet: SheetBuilder, name: str, earlier: int) -> None:
        """Lists a filled blank as missing. Its earlier figure stays in use until a new one is typed."""
        sheet.missing.append(Missing(name, self.blanks[name].label, self.blanks[name].about, earlier))

    def _reopen_outgrown(self, character: Character, sheet: SheetBuilder) -> None:
        for name, typed in character[self.key].items():
            level = character[self.levels_key].get(name, self._first_level(character))
            if self.blanks[name].by_level and _is_in_use(name, sheet) and level != sheet.values["level"].whole:
                self.reopen(sheet, name, typed)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        self._reopen_outgrown(character, sheet)
        if blanks := [each for each in sheet.missing if each.earlier is None]:
            message = f"Fill in {counted(len(blanks), 'blank')}: {_named(blanks)}."
            sheet.await_book("figures-missing", self.id, message, blanks[0].id)
        if blanks := [each for each in sheet.missing if each.earlier is not None]:
            message = f"Type in anew, for level {sheet.values['level'].text}: {_named(blanks)}."
            sheet.await_book("figures-outgrown", self.id, message, blanks[0].id)
        for name in character[self.key]:
            if not _is_in_use(name, sheet):
                message = f"{self.blanks[name].label}: the figure that you typed is no longer needed. Erase it."
                sheet.problem(f"figure-unused:{name}", "advice", self.id, message, name)


def part_of(value: Value | None) -> list[Part]:
    """A blank's figure as a part of a value that follows from it. An open blank adds nothing."""
    return [Part(value.label, value.number, OWN)] if value else []
