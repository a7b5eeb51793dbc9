"""From choices to the sheet: each attribute, and what its table gives."""

from collections.abc import Iterator, Mapping
from typing import TypedDict, cast

from rules.engine.character import Character
from rules.engine.creation.own_figures import derive_abilities, derive_belongings
from rules.engine.creation.scores import Attribute
from rules.engine.dice import Dice
from rules.engine.sheet import Part, Value, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.tables.packaged import read_packaged
from rules.engine.words import listed
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.book import ABILITIES
from rules.games.fullplate.career import HIGHEST_SCORE, LEDGER_RULES, Adventurer
from rules.games.fullplate.combat import derive_combat
from rules.games.fullplate.exceptional import whole_part
from rules.games.fullplate.tables import CHOSEN_OPTIONS, origins_of


class _Figure(TypedDict, total=False):
    label: str
    about: str
    form: str
    rolled: bool
    stand_ins: tuple[int, int]
    by_score: list[int | str]


_FIGURES = cast("Mapping[str, Mapping[str, _Figure]]", read_packaged(__file__, "figures"))


def _score(character: Character, attribute: Attribute, adventurer: Adventurer, sheet: SheetBuilder) -> Value:
    method = ATTRIBUTES.method(character)
    at_start = method.scores(character)[attribute.id]
    now = adventurer.scores[attribute.id]
    base = character[attribute.key] or attribute.score(at_start)
    score = base if now == at_start else attribute.score(now)
    parts = method.parts(character, attribute, at_start)
    if len(parts) == 1:
        parts = [parts[0]._replace(value=whole_part(base))]
    parts.append(Part("Gained with levels", whole_part(score) - whole_part(base)))
    modifiers = [Part(each.label, each.modifiers.get(attribute.id, 0), each.source) for each in origins_of(character)]
    value = sheet.total(attribute.id, attribute.label, *parts, *modifiers, about=attribute.about)
    if not 0 <= value.number <= HIGHEST_SCORE:
        message = f"{attribute.label} comes to {value.value}, outside the game's range of 0 to {HIGHEST_SCORE}."
        sheet.problem(f"score-range:{attribute.id}", "illegal", "attributes", f"{message} Change it.", attribute.id)
    if isinstance(score, str) and value.value == whole_part(score):
        return sheet.keep(value._replace(value=score, parts=(*value.parts, Part("Exceptional", score))))
    return value


def _figures(attribute: Attribute, score: Value, sheet: SheetBuilder) -> Iterator[Value]:
    rung = attribute.rung(score.value if isinstance(score.value, str) else score.whole)
    row = min(max(rung, 0), attribute.rung(HIGHEST_SCORE))
    for name, figure in _FIGURES[attribute.id].items():
        if (entry := figure["by_score"][row]) == "":
            continue
        low, high = figure.get("stand_ins", (1, 0))
        part = Part(f"{score.label} {score.value} on its table", entry, OTHER_EDITION if low <= row <= high else "")
        if isinstance(entry, str):
            yield sheet.fact(name, figure["label"], entry, part, about=figure.get("about", ""))
            continue
        value = sheet.total(name, figure["label"], part, about=figure.get("about", ""), form=figure.get("form", "{}"))
        yield sheet.rolled(value, Dice((100,), at_most=value.whole)) if figure.get("rolled") else value


def derive_sheet(character: Character, sheet: SheetBuilder) -> None:
    adventurer = LEDGER_RULES.career(character)
    scores = {each: _score(character, each, adventurer, sheet) for each in ATTRIBUTES.attributes.values()}
    sheet.grid("Attributes", (), map(line, scores.values()))
    by_attribute = {attribute.label: list(_figures(attribute, score, sheet)) for attribute, score in scores.items()}
    strength = Part("Strength", sheet.values["melee_to_hit"].parts[0].value)
    dexterity = Part("Dexterity", sheet.values["agility"].parts[0].value)
    move = sheet.total("move_modifier", "Move modifier", strength, dexterity, about="Added to Base Move.", form="{:+}")
    chances, sheet.rollables = sheet.rollables, {}  # In play, attacks and saves come first.
    derive_combat(character, sheet, adventurer.damage)
    derive_abilities(character, sheet, ABILITIES)
    sheet.rollables.update(chances)
    for label, figures in by_attribute.items():
        sheet.figures(label, *figures)
    level = sheet.total("level", "Level", Part("At creation", 1), Part("Levels gained", adventurer.level - 1))
    taken = Part("Taken for attribute points", adventurer.bonus_points)
    sheet.figures("General", level, move, sheet.total("bonus_points", "Bonus Points", taken) if taken.value else None)
    derive_belongings(character, sheet)
    immunities = "cause fear, charm person, command, friends, hypnotism" if sheet.values["wisdom"].number >= 19 else ""
    sheet.prose(
        "Traits",
        *((origin.label, origin.about, origin.source) for origin in origins_of(character) if origin.source),
        ("Class", "" if origins_of(character)[1].source else "not chosen yet"),
        ("Options", listed(sorted(option.capitalize() for option in character[CHOSEN_OPTIONS]))),
        ("Spell immunity", immunities, OTHER_EDITION),
    )
