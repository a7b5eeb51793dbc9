"""Moving a character's own rows into a campaign's house rules, for the next character to use."""

from functools import partial

from rules import Refusal
from rules.engine.actions.book import KeepInCampaign
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.schema.shapes import LABEL
from rules.engine.words import counted, fold
from saves.editing.house_rows import campaigns_for, save_rows
from saves.library import Stored
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.panes.pane import Pane


def _keep(pane: Pane[Character], stored: Stored[Campaign]) -> None:
    action = KeepInCampaign(stored.document)
    pane.result_of(action, pane.document)  # It may be refused.
    save_rows(pane.app.setup.library.campaigns, stored, pane.document)
    pane.do(action, message=f"Kept in {stored.document.name}, for every character that joins it.")


def _ask_for_name(pane: Pane[Character], taken: set[str]) -> None:
    name = Field("Name", LABEL)

    def make() -> None:
        if fold(name.value) in taken:
            raise Refusal(f"There is already a campaign called {name.value}.")
        _keep(pane, Stored(Campaign(pane.game.id, name.value)))

    pane.app.show(Form("A new campaign", [name], make))


def ask_where_to_keep(pane: Pane[Character]) -> None:
    character, carried = pane.document, pane.document.campaign
    if not character.own:
        raise Refusal("You have typed in no rows of your own yet.")
    found = campaigns_for(pane.app.setup.library.campaigns, character)
    choices = [MenuItem(each.document.name or "unnamed", partial(_keep, pane, each)) for each in found]
    if not carried:
        taken = {fold(each.document.name) for each in found}
        choices.append(MenuItem("A new campaign…", partial(_ask_for_name, pane, taken)))
    rows = counted(sum(map(len, character.own.values())), "row")
    text = (
        f"All that you typed in on any step ({rows}) becomes house rules. The campaign is saved in your library "
        "at once, and this character follows it. Filled blanks stay with the character."
    )
    pane.app.show(Menu("Keep in which campaign?", choices, text))
