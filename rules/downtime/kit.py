"""A GM's kit: the creatures, villains and conditions that they have made for one game."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, cast

from rules.engine.career.conditions import CONDITION_SHAPES, StartCondition
from rules.engine.errors import Refusal
from rules.engine.files.documents import FORMAT, check_format
from rules.engine.schema.containers import ListOf, Record
from rules.engine.schema.reading import MOST_ITEMS, Fields, Reading, as_list
from rules.engine.schema.shapes import LABEL
from rules.engine.words import fold, match
from rules.fight.bodies import Body
from rules.fight.encounters import Opponent, opponent_data, read_opponent

_CONDITIONS = ListOf(Record({"name": LABEL, **CONDITION_SHAPES}, ["name"]))


def _identity(body: Body) -> tuple[str, str]:
    return body.villain, "" if body.villain else fold(body.name)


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

    @property
    def villains(self) -> list[Body]:
        return [each for each in self.opponents if each.villain]

    def with_opponent(self, body: Body) -> "Kit":
        """It takes the place of one of the same name."""
        bodies = {_identity(each): each for each in (*self.opponents, body)}
        return self._replace(opponents=tuple(bodies.values()))._checked()

    def without_opponent(self, body: Body) -> "Kit":
        return self._replace(opponents=tuple(each for each in self.opponents if _identity(each) != _identity(body)))

    def with_condition(self, condition: StartCondition) -> "Kit":
        fields = {"name": condition.name, "effects": condition.effects, "rounds": condition.rounds}
        new = {key: value for key, value in fields.items() if value}
        by_name = {fold(str(each["name"])): each for each in (*self.stored_conditions, new)}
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
