"""Moving a character's own rows into a campaign's house rules, for the next character to use."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from rules import Refusal
from rules.engine.actions.book import KeepInCampaign, with_rows_of
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.schema.shapes import LABEL
from rules.engine.words import counted, fold
from saves.library import Campaigns, Conflict, Stored
from saves.library.writing import free_path_for, save_as
from saves.toml import Unreadable
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.panes.pane import Pane


def _stored_in(folder: Campaigns) -> Iterator[Stored[Campaign]]:
    for path in folder.files():
        with suppress(Unreadable):
            yield folder.open(Path(path))


def _keep(pane: Pane[Character], stored: Stored[Campaign]) -> None:
    """Moves the rows. The campaign is saved first, so that they are always in one file or the other."""
    folder, action = pane.app.setup.library.campaigns, KeepInCampaign(stored.document)
    pane.result_of(action, pane.document)  # It may be refused.
    campaign = with_rows_of(pane.document, pane.game, stored.document)
    path = stored.path or free_path_for(folder.root, campaign)
    try:
        save_as(folder, stored._replace(document=campaign), path, stored.fingerprint)
    except Conflict:
        raise Refusal(f"{campaign.name} has just been changed by someone else. Try again.") from None
    except OSError as error:
        raise Refusal(f"{campaign.name} can't be saved: {error.strerror}.") from None
    pane.do(action, message=f"Kept in {campaign.name}, for every character that joins it.")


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
    found = [each for each in _stored_in(pane.app.setup.library.campaigns) if each.document.game == character.game]
    if carried:
        found = [each for each in found if fold(each.document.name) == fold(carried.name)] or [Stored(carried)]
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
