"""Collects what a game derives. Adding up and explaining are one act, so they can't disagree."""

from collections.abc import Iterable

from rules.engine.dice import Dice
from rules.engine.effects import EVERY_TEST, Effect
from rules.engine.sheet import (
    SEVERITIES,
    Line,
    Part,
    Problem,
    Rollable,
    Section,
    Severity,
    Sheet,
    Track,
    Value,
    Waiver,
    line,
    sum_of,
)
from rules.engine.words import tidy


class SheetBuilder:
    def __init__(self, effects: Iterable[Effect] = ()) -> None:
        self._effects: dict[str, list[Part]] = {}
        for effect in effects:
            if effect.amount:
                self._effects.setdefault(effect.target, []).append(Part(effect.label, effect.amount, effect.source))
        self.totals: set[str] = set()
        """The ids of the values that an effect can change."""
        self.values: dict[str, Value] = {}
        self.sections: list[Section] = []
        self.problems: list[Problem] = []
        self.tracks: list[Track] = []
        self.rollables: dict[str, Rollable] = {}

    def total(
        self, value_id: str, label: str, *parts: Part, about: str = "", form: str = "{}", is_test: bool = False
    ) -> Value:
        """Adds up the parts and the effects. Past the first, a part of zero is left out."""
        self.totals.add(value_id)
        kept = [*parts[:1], *[part for part in parts[1:] if part.value], *self._effects.get(value_id, ())]
        if is_test:
            kept += self._effects.get(EVERY_TEST, ())
        shown = tuple(kept) or (Part("Nothing counts for it", 0),)
        return self.keep(Value(value_id, label, tidy(sum_of(kept)), shown, about, form))

    def basis(self, test: Value) -> Part:
        """A test's number as a part of another's, without what falls on every test and would count twice."""
        return Part(test.label, test.number - sum_of(self._effects.get(EVERY_TEST, ())))

    def fact(self, value_id: str, label: str, text: str, *parts: Part, about: str = "") -> Value:
        return self.keep(Value(value_id, label, text, parts, about))

    def dice(self, value_id: str, label: str, dice: Dice, *parts: Part, about: str = "") -> Value:
        return self.keep(Value(value_id, label, str(dice), parts, about, "{}", dice))

    def rolled(self, value: Value, dice: Dice) -> Value:
        """Makes a number something to roll for."""
        value = self.keep(value._replace(dice=dice))
        self.rollables[value.id] = Rollable(value.id, value.label, dice, (value,))
        return value

    def keep(self, value: Value) -> Value:
        self.values[value.id] = value
        return value

    def figures(self, title: str, *lines: Line | Value | None) -> None:
        kept = tuple(line(item) if isinstance(item, Value) else item for item in lines if item)
        self._add(Section(title, kept, kind="figures"))

    def table(self, title: str, columns: tuple[str, ...], lines: Iterable[Line]) -> None:
        self._add(Section(title, tuple(lines), columns))

    def prose(self, title: str, *entries: tuple[str, str] | tuple[str, str, str]) -> None:
        """Each entry is a label, a text and perhaps a source. Entries without text are left out."""
        lines = tuple(Line(label, (text,), "", *source) for label, text, *source in entries if text)
        self._add(Section(title, lines, kind="prose"))

    def _add(self, section: Section) -> None:
        if section.lines:
            self.sections.append(section)

    def problem(self, rule: str, kind: Severity, step: str, message: str) -> None:
        self.problems.append(Problem(rule, kind, step, message))

    def finished(self, name: str, summary: str, game_title: str, waivers: tuple[Waiver, ...] = ()) -> Sheet:
        problems = tuple(sorted(self.problems, key=lambda problem: SEVERITIES.index(problem.kind)))
        sections, tracks = tuple(self.sections), tuple(self.tracks)
        return Sheet(name, summary, game_title, sections, self.values, problems, waivers, tracks, self.rollables)
