"""The sheet: titled sections of values that carry their parts, plus problems."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import Literal, NamedTuple

from rules.engine.dice import Dice
from rules.engine.sheet.effects import Effect
from rules.engine.sheet.roll_kinds import PLAIN, RollKind

Severity = Literal["illegal", "unfinished", "advice"]
SEVERITIES: tuple[Severity, ...] = ("illegal", "unfinished", "advice")
EXCEPTIONS = "Waivers and adjustments"
DETAILS = "Details"
REVIEW = "review"
"""The step of a problem that no single step mends."""
NEEDS_BOOK = "needs book"
AWAITS_BOOK = "awaits-book"
"""The wider rule of advice that keeps a character from play: only the player's book can mend it."""


Form = str | Callable[[float], str]
"""The format of a value's text, or a function that writes its number."""


class Part(NamedTuple):
    label: str
    value: float | str
    source: str = ""


def sum_of(parts: Iterable[Part]) -> float:
    return sum([part.value for part in parts if not isinstance(part.value, str)])


class Value(NamedTuple):
    """A figure with its parts. A number is their sum; text, such as dice, lists what it was looked up from."""

    id: str
    label: str
    value: float | str
    parts: tuple[Part, ...]
    about: str = ""
    form: Form = "{}"
    dice: Dice | None = None

    @property
    def text(self) -> str:
        return self.form.format(self.value) if isinstance(self.form, str) else self.form(self.number)

    @property
    def number(self) -> float:
        assert not isinstance(self.value, str)
        return self.value

    @property
    def whole(self) -> int:
        return int(self.number)


class Line(NamedTuple):
    label: str
    cells: tuple[Value | str, ...]
    form: str = ""
    """The format that makes the cells one text, such as `{}/{}`. Without one, spaces go between them."""
    source: str = ""
    about: str = ""
    """A reminder of what the line stands for."""

    @property
    def texts(self) -> list[str]:
        return [cell if isinstance(cell, str) else cell.text for cell in self.cells]

    @property
    def text(self) -> str:
        return self.form.format(*self.texts) if self.form else " ".join(filter(None, self.texts))

    @property
    def values(self) -> list[Value]:
        return [cell for cell in self.cells if not isinstance(cell, str)]

    @property
    def sources(self) -> list[str]:
        """The sources of the line and of its parts, other than the book."""
        found = [self.source, *(part.source for value in self.values for part in value.parts)]
        return [source for source in dict.fromkeys(found) if source]


def line(value: Value, label: str = "") -> Line:
    return Line(label or value.label, (value,))


class Holding(Enum):
    """The sorts of thing that a character comes by in play. A printed sheet leaves room for more of them."""

    WEAPONS = auto()
    SKILLS = auto()
    EQUIPMENT = auto()
    SPELLS = auto()
    OTHER = auto()


class Section(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    columns: tuple[str, ...] = ()
    """The heading of each cell, in a grid."""
    kind: Literal["figures", "list", "prose"] = "list"
    """The kind "figures" is for the derived characteristics."""
    holds: Holding | None = None


class Problem(NamedTuple):
    rule: str
    kind: Severity
    step: str
    message: str
    wider_rule: str = ""
    """A rule whose waiver covers this problem too."""
    subject: tuple[str, ...] = ()
    """The row of the step that mends it: the id of an attribute, a blank or an entry, or of a pool and its item."""


class Waiver(NamedTuple):
    rule: str
    reason: str
    problem: Problem | None
    """The waived problem, or None once it has gone."""


class Fallen(StrEnum):
    UNCONSCIOUS = auto()
    DYING = auto()
    DOWN = auto()
    """Out of hit points, in a game whose rule for that we lack."""
    DEAD = auto()


def fallen_at(damage: int, unconscious_at: float, dead_at: float) -> Fallen | None:
    if damage >= dead_at:
        return Fallen.DEAD
    return Fallen.UNCONSCIOUS if damage >= unconscious_at else None


def down_at(damage: int, hit_points: int | None) -> Fallen | None:
    return Fallen.DOWN if hit_points and damage >= hit_points else None


class Track(NamedTuple):
    """Something that is marked off in play."""

    label: str
    amount: int
    size: int | None
    counts: Literal["taken", "used", "left"]
    marks: tuple[int, ...] = ()
    note: str = ""
    fallen: Fallen | None = None
    """The way in which the track has taken the character out of the fight, if it has."""

    @property
    def remark(self) -> str:
        return self.fallen.name if self.fallen else self.note


class Rollable(NamedTuple):
    """Something that the character can roll for."""

    id: str
    label: str
    dice: Dice
    values: tuple[Value, ...]
    """The numbers behind the dice."""
    talent: str = ""
    """The talent that is used for the roll, if that has costs of its own."""
    kind: RollKind = PLAIN
    leads_to: str = ""
    """The roll that follows a success."""
    skill_of: str = ""
    """For a skill, the talent whose deed it does, without its costs."""
    against: str = ""
    """For an attack, the id of the target's defense, where it is not the game's usual one."""
    armor: str = ""
    """For an attack, the kind of armor that counts, where it is not the usual one."""
    damage: int = 0
    """For an attack, damage that is not rolled."""
    karma: Dice | None = None
    """What karma adds, where that is not the die of its maker's race."""
    strain: int = 0
    """What it costs, besides any talent's."""
    reach: str = ""
    """For an attack, whom it reaches, where that is more than one."""


class Bar(StrEnum):
    """What a condition keeps its bearer from."""

    ACTION = auto()
    ATTACK = auto()
    """Anything that is aimed at a foe."""
    KARMA = auto()


class Nature(StrEnum):
    """What kind of thing a condition is, where a rule asks."""

    POISON = auto()
    FEAR = auto()
    POTION = auto()


class ConditionTerms(NamedTuple):
    """A condition as the ledger starts it. One that the game knows needs only its name."""

    name: str
    effects: Mapping[str, int] = MappingProxyType({})
    rounds: int = 0
    today: bool = False
    """Whether a new day ends the condition."""
    strain: int = 0
    caster: str = ""
    """The name of whoever brought it about, by a spell or a talent."""
    lasts: str = ""
    """The duration in words, where it is not counted in rounds."""
    source: str = ""
    counts_as: str = ""
    """One of the game's conditions that comes with it. That counts once, however many bring it."""
    escape: str = ""
    """The test by which its bearer can end it."""
    escape_against: int = 0
    grants: str = ""
    """The kind of roll that it gives its bearer, at the `step`."""
    step: int = 0
    once: bool = False
    """Whether the first test that it changes ends it."""
    foes: Sequence[str] = ()
    """The names of those against whom alone its effects and its bar count."""
    bars: str = ""
    nature: str = ""
    until: str = ""
    """The harm that ends it: being `hurt`, or `wounded`."""
    hurts: Sequence[int] = ()
    """The damage at the end of each of its last rounds; or without `rounds`, of every round."""
    by_step: bool = False
    """Whether those figures are steps to roll."""
    armor: str = ""
    lingers: bool = False
    """Whether an escape spares its bearer only that round's damage."""


class Condition(NamedTuple):
    """Something that holds for a while: a combat option, a situation, a spell."""

    label: str
    effects: tuple[Effect, ...]
    summary: str
    """The effects in a few words."""
    rounds: int = 0
    """The rounds left, this one among them. With 0 the condition does not end by rounds."""
    ends_with: Literal["", "fight", "day"] = ""
    strain: int = 0
    about: str = ""
    source: str = ""
    terms: ConditionTerms = ConditionTerms("")

    @property
    def harm_due(self) -> int:
        """What it does at the end of this round."""
        hurts, rounds_left = self.terms.hurts, self.rounds or 1
        return hurts[-rounds_left] if rounds_left <= len(hurts) else 0

    def counts_against(self, foes: Sequence[str]) -> bool:
        """Whether it holds for something that is aimed at all of those."""
        return not self.terms.foes or (bool(foes) and all(each in self.terms.foes for each in foes))


class Missing(NamedTuple):
    """A figure whose rule is in a book that we lack, and that the player has not filled in."""

    id: str
    label: str
    about: str = ""
    earlier: int | None = None
    """The figure that was typed for another level, if there is one."""


class Sheet(NamedTuple):
    name: str
    summary: str
    game_title: str
    sections: tuple[Section, ...]
    values: Mapping[str, Value]
    problems: tuple[Problem, ...]
    waivers: tuple[Waiver, ...]
    tracks: tuple[Track, ...]
    rollables: Mapping[str, Rollable]
    game: str = ""
    glance: tuple[Line, ...] = ()
    """The few figures that a fight keeps asking for."""
    conditions: tuple[Condition, ...] = ()
    round: int = 1
    missing: tuple[Missing, ...] = ()
    rules_off: tuple[str, ...] = ()
    """The optional rules that the campaign has switched off."""
    costs: tuple[str, ...] = ()
    """The ids of the values of which less is better."""

    def has(self, kind: Severity) -> bool:
        return any(problem.kind == kind for problem in self.problems)

    @property
    def status(self) -> str:
        if self.has("illegal"):
            return "illegal"
        if self.has("unfinished"):
            return "unfinished"
        return NEEDS_BOOK if any(problem.wider_rule == AWAITS_BOOK for problem in self.problems) else "ready"

    @property
    def fallen(self) -> Fallen | None:
        return next((track.fallen for track in self.tracks if track.fallen), None)

    @property
    def exceptions(self) -> tuple[Line, ...]:
        """The waivers and adjustments, as a GM reads them."""
        return next((section.lines for section in self.sections if section.title == EXCEPTIONS), ())

    @property
    def outgrown(self) -> list[Missing]:
        """The blanks that were filled at another level."""
        return [each for each in self.missing if each.earlier is not None]

    def text_of(self, value_id: str) -> str:
        return self.values[value_id].text if value_id in self.values else ""


def differences(before: Sheet, after: Sheet) -> list[str]:
    """Lists the changes that a player would see, line by line."""

    def texts(sheet: Sheet) -> dict[tuple[str, str], str]:
        return {(section.title, line.label): line.text for section in sheet.sections for line in section.lines}

    old, new = texts(before), texts(after)
    changed = [key for key in old | new if old.get(key) != new.get(key)]
    changes = [f"{key[1]}: {old.get(key, 'none')} → {new.get(key, 'none')}" for key in changed]
    old_problems, new_problems = set(before.problems), set(after.problems)
    changes += [f"New problem: {each.message}" for each in after.problems if each not in old_problems]
    return changes + [f"No longer a problem: {each.message}" for each in before.problems if each not in new_problems]
