"""The adventure style, and the options that it presets."""

from collections.abc import Mapping
from random import Random

from rules.engine.character import Character
from rules.engine.creation.pick import Card, PickOne
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import counted, listed
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.placing import Array
from rules.games.fullplate.tables import CHOSEN_OPTIONS, METHODS, OPTIONS, STYLE, STYLES, Style

_OPPOSITES = {"strong": "weak", "weak": "strong"}


class PickStyle(PickOne[Style]):
    takes_own = False

    def draft_card(self, character: Character, row_id: str) -> Card:
        style = self.table.get(character, row_id)
        growth = f"1 attribute point every {counted(style.levels_per_point, 'level')}"
        options = [OPTIONS.get(character, name) for name in style.options if OPTIONS.permits(character, name)]
        facts = (
            ("Scores to place", ", ".join(map(str, style.array))),
            ("Options", listed(option.label for option in options)),
            ("Growth", growth if style.levels_per_point else "none"),
            ("Cap", f"rises every {counted(style.levels_per_cap, 'level')}" if style.levels_per_cap else ""),
        )
        heroes = "grow" if style.levels_per_point else "stay as they were made"
        suits = f"Suits a group whose heroes {'outgrow their limits' if style.levels_per_cap else heroes}."
        return Card(style.in_short, style.about, (), facts, suits)

    def choose(self, character: Character, row_id: str) -> Character:
        if character[STYLE] == row_id:
            return character
        character = character.set(STYLE, row_id)
        if character.choices.keys().isdisjoint(ATTRIBUTES.keys) and METHODS.permits(character, Array.id):
            character = character.set(ATTRIBUTES.method_key, Array.id)
        if not character[CHOSEN_OPTIONS] and not ATTRIBUTES.unset(character):
            return character  # Scores made without options would turn illegal under the preset.
        preset = [option for option in self.table.get(character, row_id).options if OPTIONS.permits(character, option)]
        return character.set(CHOSEN_OPTIONS, dict.fromkeys(preset, 1))

    def fill(self, character: Character, rng: Random) -> Character:
        """Suggests a style. Options that the player chose outlast its preset."""
        filled = super().fill(character, rng)
        return filled.set(CHOSEN_OPTIONS, character[CHOSEN_OPTIONS] or filled[CHOSEN_OPTIONS])


class _Options(Pool):
    id = "options"
    title = "Options"
    key = CHOSEN_OPTIONS
    table = OPTIONS

    def offered(self, character: Character) -> Mapping[str, str]:
        return {option: OPTIONS.packaged[option].label for option in OPTIONS.permitted(character)}

    def cap_rule(self, character: Character, item: str) -> str:
        return f"{self.label(character, item)} can be taken only once"

    def held(self, character: Character, item: str, count: int) -> Character:
        if count and item in _OPPOSITES:
            character = character.put(self.key, _OPPOSITES[item], 0)
        return super().held(character, item, count)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        if _OPPOSITES.keys() <= character[self.key].keys():
            message = "Strong and Weak rule each other out. Drop one."
            sheet.problem("options-clash", "illegal", step, message, self.id, "weak")


class _OptionStep(Spend):
    def cleared(self, character: Character) -> Character:
        if not character[STYLE]:
            return super().cleared(character)
        return STYLE_STEP.choose(character.without(STYLE), character[STYLE])


STYLE_STEP = PickStyle(STYLES, STYLE)
OPTION_STEP = _OptionStep("options", "Options", _Options())
