"""Asking for the idea that a character is made from, and for its name."""

from collections.abc import Callable
from functools import partial

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.suggestions import StartFrom
from rules.engine.character import Character
from rules.engine.creation.ideas import ideas_for
from rules.engine.schema.shapes import LABEL
from tui.base.keys import bind
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem


def ideas_menu(character: Character, do: Callable[[Action], object]) -> Menu:
    if not (ideas := ideas_for(character)):
        raise Refusal("Charwright knows too little of this game to make a character from an idea.")
    items = [MenuItem(idea.label, partial(do, StartFrom(idea.id)), idea.about) for idea in ideas]
    replacing = " It replaces the choices that you have made." if character.choices else ""
    return Menu(
        "Who do you want to be?",
        items,
        f"All that Charwright can choose is chosen for you. Then change anything.{replacing}",
    )


class _NameForm(Form):
    BINDINGS = [bind("save")]

    def action_save(self) -> None:
        """Whoever types a name and saves means the character."""
        self.action_submit()
        self.app.command("save")


def name_form(character: Character, change: Callable[[Character], object]) -> Form:
    name = Field("Name", LABEL, character.name)
    name.hint, name.selects_text = "Type a name, or keep this one.", True
    return _NameForm("Who is this?", [name], lambda: change(character.renamed(name.value)))
