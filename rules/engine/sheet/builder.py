"""Collects what a game derives. One call both adds a number up and explains it, so the two can't disagree."""

from collections.abc import Iterable, Sequence

from rules.engine.dice import Dice
from rules.engine.sheet import (
    AWAITS_BOOK,
    SEVERITIES,
    Form,
    Holding,
    Line,
    Missing,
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
from rules.engine.sheet.effects import Effect
from rules.engine.sheet.roll_kinds import PLAIN, RollKind
from rules.engine.words import tidy


class SheetBuilder:
    def __init__(self, effects: Iterable[Effect] = ()) -> None:
        self._effects: dict[str, list[Part]] = {}
        for effect in effects:
            if effect.amount:
                self._effects.setdefault(effect.target, []).append(Part(effect.label, effect.amount, effect.source))
        self.totals: dict[str, Sequence[str]] = {}
        """The ids of the values that an effect can change, each with the groups that it is in."""
        self.values: dict[str, Value] = {}
        self.sections: list[Section] = []
        self.problems: list[Problem] = []
        self.tracks: list[Track] = []
        self.rollables: dict[str, Rollable] = {}
        self.glance: list[Line] = []
        self.missing: list[Missing] = []

    def total(
        self, value_id: str, label: str, *parts: Part, about: str = "", form: Form = "{}", groups: Sequence[str] = ()
    ) -> Value:
        """Adds up the parts, and the effects on the value or its groups. Past the first, a part of zero is left out."""
        self.totals[value_id] = groups
        kept = [*parts[:1], *[part for part in parts[1:] if part.value], *self._effects.get(value_id, ())]
        for group in groups:
            kept += self._effects.get(group, ())
        shown = tuple(kept) or (Part("Nothing counts for it", 0),)
        return self.keep(Value(value_id, label, tidy(sum_of(kept)), shown, about, form))

    def effects_on(self, target: str) -> Sequence[Part]:
        """The effects on a value or a group, for a rule that does not just add them."""
        return self._effects.get(target, ())

    def basis(self, test: Value) -> Part:
        """A test's number as a part of another's, without what falls on its groups and would count twice."""
        shared = [part for group in self.totals[test.id] for part in self._effects.get(group, ())]
        return Part(test.label, test.number - sum_of(shared) if shared else test.number)

    def fact(self, value_id: str, label: str, text: str, *parts: Part, about: str = "") -> Value:
        return self.keep(Value(value_id, label, text, parts, about))

    def dice(self, value_id: str, label: str, dice: Dice, *parts: Part, about: str = "") -> Value:
        return self.keep(Value(value_id, label, str(dice), parts, about, "{}", dice))

    def rolled(self, value: Value, dice: Dice, kind: RollKind = PLAIN) -> Value:
        """Makes a number something to roll for."""
        value = self.keep(value._replace(dice=dice))
        self.rollables[value.id] = Rollable(value.id, value.label, dice, (value,), kind=kind)
        return value

    def lead_to(self, rollable_id: str, next_id: str) -> None:
        """Makes one roll follow another's success."""
        self.rollables[rollable_id] = self.rollables[rollable_id]._replace(leads_to=next_id)

    def keep(self, value: Value) -> Value:
        self.values[value.id] = value
        return value

    def figures(self, title: str, *lines: Line | Value | None) -> None:
        kept = tuple(line(item) if isinstance(item, Value) else item for item in lines if item)
        self._add(Section(title, kept, kind="figures"))

    def grid(self, title: str, columns: tuple[str, ...], lines: Iterable[Line], holds: Holding | None = None) -> None:
        self._add(Section(title, tuple(lines), columns, holds=holds))

    def prose(self, title: str, *entries: tuple[str, str] | tuple[str, str, str], holds: Holding | None = None) -> None:
        """Adds a section of entries: a label, a text and perhaps a source. Those without text are left out."""
        lines = tuple(Line(label, (text,), "", *source) for label, text, *source in entries if text)
        self._add(Section(title, lines, kind="prose", holds=holds))

    def _add(self, section: Section) -> None:
        if section.lines:
            self.sections.append(section)

    def problem(self, rule: str, kind: Severity, step: str, message: str, *subject: str) -> None:
        self.problems.append(Problem(rule, kind, step, message, subject=subject))

    def await_book(self, rule: str, step: str, message: str, *subject: str) -> None:
        """Adds advice that breaks no rule and that no suggestion mends, but keeps the character from play."""
        self.problems.append(Problem(rule, "advice", step, message, AWAITS_BOOK, subject))

    def finished(self, name: str, summary: str, game_title: str, waivers: tuple[Waiver, ...] = ()) -> Sheet:
        problems = tuple(sorted(self.problems, key=lambda problem: SEVERITIES.index(problem.kind)))
        sections, tracks = tuple(self.sections), tuple(self.tracks)
        sheet = Sheet(name, summary, game_title, sections, self.values, problems, waivers, tracks, self.rollables)
        return sheet._replace(glance=tuple(self.glance), missing=tuple(self.missing))
