"""A GM's kit: the stat blocks and conditions that they have made for one game."""

from collections.abc import Mapping
from itertools import chain, count
from types import MappingProxyType
from typing import NamedTuple, cast

from rules.engine.career.conditions import CONDITION_SHAPES, StartCondition
from rules.engine.character import Character
from rules.engine.errors import Refusal
from rules.engine.files.documents import FORMAT, check_format
from rules.engine.schema.containers import ListOf, Record
from rules.engine.schema.reading import MOST_ITEMS, Fields, Reading, as_list
from rules.engine.schema.shapes import LABEL
from rules.engine.words import fold, match
from rules.fight.encounters import Opponent, opponent_data, read_opponent, stem_of
from rules.fight.state.bodies import Body

_CONDITION = Record({"name": LABEL, **CONDITION_SHAPES}, ["name"])
_CONDITIONS = ListOf(_CONDITION)


def _condition_of(fields: Fields) -> StartCondition:
    effects, rounds = cast("Mapping[str, int]", fields.get("effects", {})), cast("int", fields.get("rounds", 0))
    return StartCondition(str(fields["name"]), effects, rounds, bool(fields.get("today")))


class Kit(NamedTuple):
    game: str
    opponents: tuple[Body, ...] = ()
    stored_conditions: tuple[Fields, ...] = ()
    other_keys: Fields = MappingProxyType({})

    @property
    def conditions(self) -> list[StartCondition]:
        return list(map(_condition_of, self.stored_conditions))

    def with_opponent(self, body: Body) -> "Kit":
        """Keeps a stat block without what has happened to it. Beside another of its name, it gets a number."""
        if any(
            (each.figures, each.creature, stem_of(each.name)) == (body.figures, body.creature, stem_of(body.name))
            for each in self.opponents
        ):
            return self
        stem, taken = stem_of(body.name), {fold(each.name) for each in self.opponents}
        name = next(
            each for each in chain([stem], (f"{stem} {number}" for number in count(2))) if fold(each) not in taken
        )
        kept = Body(Character(self.game).renamed(name), body.figures, body.creature)
        return self._replace(opponents=(*self.opponents, kept))._checked()

    def without_opponent(self, name: str) -> "Kit":
        return self._replace(opponents=tuple(each for each in self.opponents if each.name != name))

    def with_condition(self, condition: StartCondition) -> "Kit":
        """It takes the place of one of the same name."""
        new = {key: value for key, value in condition._asdict().items() if value and key in _CONDITION.fields}
        by_name = {fold(str(each["name"])): each for each in self.stored_conditions}
        if fold(condition.name) not in by_name or _condition_of(by_name[fold(condition.name)]) != _condition_of(new):
            by_name[fold(condition.name)] = new
        return self._replace(stored_conditions=tuple(by_name.values()))._checked()

    def without_condition(self, name: str) -> "Kit":
        return self._replace(stored_conditions=tuple(each for each in self.stored_conditions if each["name"] != name))

    def _checked(self) -> "Kit":
        if max(len(self.opponents), len(self.stored_conditions)) > MOST_ITEMS:
            raise Refusal(f"You have kept {MOST_ITEMS:,}, which is the limit. Forget some.")
        return self


def read_kit(game: str, data: Fields) -> Kit:
    """Reads a TOML file's data. Raises BadData."""
    check_format(data)
    rest, reading = dict(data), Reading()
    opponents, conditions = (rest.pop(match(key, data) or key, []) for key in ("opponents", "conditions"))
    listed = enumerate(as_list(opponents, ("opponents",), MOST_ITEMS))
    bodies = tuple(read_opponent(game, each, ("opponents", index), reading).body for index, each in listed)
    return Kit(game, bodies, _CONDITIONS.read(conditions, ("conditions",), reading), rest)


def kit_data(kit: Kit) -> dict[str, object]:
    opponents = [opponent_data(Opponent(body)) for body in kit.opponents]
    lists = {"conditions": _CONDITIONS.write(kit.stored_conditions), "opponents": opponents}
    return {"format": FORMAT, **kit.other_keys, **{key: value for key, value in lists.items() if value}}
