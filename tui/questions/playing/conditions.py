"""Setting and ending conditions."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import ROUNDS, StartCondition
from rules.engine.character import Character
from rules.engine.schema.reading import HasRows
from rules.engine.schema.shapes import LABEL, Shape, Whole
from rules.engine.sheet import Sheet
from rules.engine.words import fold
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.widgets.sheet.explanations import source_note

_MOST_EARLIER = 5


def _ask_for_own(
    app: BaseApp, effects_shape: Shape[Mapping[str, int]], rows: HasRows, start: Callable[[StartCondition], object]
) -> None:
    name, effects = Field("Name", LABEL), Field("Changes", effects_shape, optional=True)
    rounds = Field("Rounds", Whole(1, ROUNDS.high), optional=True)
    rounds.hint = "this one among them; left blank, it holds until you end it"

    def submit() -> None:
        start(StartCondition(name.value, effects.value, 0 if rounds.is_blank else rounds.value))

    app.show(Form("A condition of your own", [name, effects, rounds], submit, rows=rows))


def _earlier_own(character: Character) -> list[StartCondition]:
    """The last few conditions that the player typed in, and that have ended."""
    career = load(character.game).ledger.career(character)
    found: dict[str, StartCondition] = {}
    for entry in character.ledger:
        if isinstance(event := entry.event, StartCondition) and career.usual_condition(event.name) is None:
            found.pop(fold(event.name), None)  # So that it goes to the end.
            found[fold(event.name)] = event
    return [event for name, event in found.items() if name not in career.conditions][-_MOST_EARLIER:]


def conditions_menu(
    app: BaseApp,
    character: Character,
    sheet: Sheet,
    do: Callable[[Action], object],
    more: Sequence[MenuItem] = (),
    kept: Sequence[StartCondition] = (),
) -> Menu:
    """The menu that starts and ends conditions. The game's own come first, so that each keeps its key."""
    game = load(character.game)
    career = game.ledger.career(character)
    choices = []
    usual = {fold(each.label): each for each in career.usual_conditions()}
    for name, condition in {**usual, **career.conditions}.items():
        about = ""
        if condition.summary or condition.about:
            about = f"{condition.summary}. {condition.about}".strip(". ") + "."
        about += source_note(condition.source)
        label, detail = condition.label, condition.summary
        if name in career.conditions:
            label, detail = f"✓ {label}", "ends it"
        choices.append(MenuItem(label, partial(do, SwitchCondition(condition.label)), detail, partial(str, about)))
    again = {fold(each.name): each for each in (*_earlier_own(character), *kept)}
    unused = (event for name, event in again.items() if name not in career.conditions)
    choices += [MenuItem(event.name, partial(do, event), "again") for event in unused]
    shape = game.rolling.effects_shape(sheet)
    choices += [*more, MenuItem("Your own…", partial(_ask_for_own, app, shape, character, do))]
    return Menu("Conditions", choices, has_letters=True)
