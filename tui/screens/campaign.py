"""The place where a GM sets a campaign's limits, budgets and house rules."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules import Refusal
from rules.catalogue import load
from rules.engine.actions.campaign_edits import (
    changes_text,
    with_allowed,
    with_house_row,
    with_house_row_renamed,
    with_start,
    without_house_row,
)
from rules.engine.character.campaign import Campaign
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import Flag
from rules.engine.sheet import REVIEW
from rules.engine.tables import AnyTable
from rules.engine.tables.row_changes import row_name
from rules.engine.words import joined, with_article
from saves.editing.open_file import OpenFile
from saves.text import shortened
from tui.base.destinations import ToFile, ToStep
from tui.base.keys import Hint, bind
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.panes.list_pane import DIAL_KEYS, K, ListPane
from tui.panes.pane import Step
from tui.questions.row_form import row_form
from tui.screens.creator.details import CampaignDetailsPane
from tui.screens.creator.review import ReviewPane
from tui.screens.editor.screen import Editor
from tui.widgets.row_list import Columns, Heading, Row

_ROOM_FOR_FIGURES = 24
_MORE = "…"


class TableRowKey(NamedTuple):
    table: AnyTable
    row_id: str = ""


class _CampaignList(ListPane[Campaign, K]):
    has_sheet_beside = False


class _LimitsPane(_CampaignList[TableRowKey]):
    BINDINGS = [bind("press"), bind("right", "tick(True)"), bind("left", "tick(False)")]
    help_text = "Tick what players may choose. Tick none to allow all."
    columns = Columns(("Choice", "Allowed"))
    main_label = "tick"
    finds_by_typing = True

    def row_keys(self) -> Sequence[TableRowKey | Heading]:
        keys: list[TableRowKey | Heading] = []
        for table in self.game.restricted:
            ticked = len(self.document.allowed.get(table.name, ()))
            allowed = f"only the {ticked} ticked" if ticked else "all are allowed"
            keys.append(Heading(f"{table.name.capitalize()}: {allowed}"))
            keys += [TableRowKey(table, row_id) for row_id in table.rows(self.document)]
        return keys

    def _is_ticked(self, key: TableRowKey) -> bool:
        return key.row_id in self.document.allowed.get(key.table.name, ())

    def row(self, key: TableRowKey) -> Row:
        label = key.table.get(self.document, key.row_id).label
        return Row(label, ("✓",), "", "good") if self._is_ticked(key) else Row(label, ("",))

    def action_press(self) -> None:
        self.action_tick(not self._is_ticked(self.selected()))

    def action_tick(self, is_ticked: bool) -> None:
        self.host.change(with_allowed(self.document, *self.selected(), is_ticked))


class _StartPane(_CampaignList[str]):
    """The campaign's starting settings. A row's key is its setting's name."""

    BINDINGS = [*DIAL_KEYS]
    help_text = "What new characters begin with, and whether players may waive problems and adjust numbers."
    columns = Columns(("Setting", "Here", "Usual"), spare=1, dial=0)
    _WAIVERS = "allow_waivers"

    def prepare(self) -> None:
        super().prepare()
        self._settings = {setting.name: setting for setting in self.game.settings}

    def row_keys(self) -> Sequence[str]:
        return [*self._settings, self._WAIVERS]

    def _amount(self, name: str) -> int:
        return self.document.start.get(name, self._settings[name].default)

    def row(self, key: str) -> Row:
        if key == self._WAIVERS:
            return Row("Waivers and adjustments", (Flag().to_text(self.document.allows_waivers), "yes"))
        return Row(self._settings[key].label, (str(self._amount(key)), str(self._settings[key].default)))

    def typed_into(self, document: Campaign, key: str, text: str) -> tuple[Campaign, str]:
        if key == self._WAIVERS:
            raise Refusal("Left and right switch between yes and no")
        return with_start(document, self._settings[key], int(text)), ""

    def action_shift(self, direction: int) -> None:
        campaign = self.document
        if (key := self.selected()) == self._WAIVERS:
            self.host.change(campaign._replace(allows_waivers=not campaign.allows_waivers))
        else:
            self.host.change(with_start(campaign, self._settings[key], self._amount(key) + direction))


class _OptionalRulesPane(_CampaignList[str]):
    BINDINGS = [
        bind("press"),
        bind("right", "switch(True)"),
        bind("left", "switch(False)"),
        bind("edit-own", about="Change the rule's figures"),
    ]
    help_text = "The rules that are not certainly the book's. Switch one off, or give it the figures of your own book."
    columns = Columns(("Rule", "In force", "From", "Figures"), spare=2)
    main_label = "switch"
    extra_hints = (Hint("edit-own", "figures"),)

    def prepare(self) -> None:
        super().prepare()
        assert self.game.optional_rules
        self._rules = self.game.optional_rules
        changed = self.document.house.get(self._rules.name, {})
        self._listed = [name for name, rule in self._rules.packaged.items() if rule.is_often_changed or name in changed]

    def row_keys(self) -> Sequence[str]:
        return [*self._listed, _MORE] if len(self._listed) < len(self._rules.packaged) else self._listed

    def main_thing(self) -> str:
        return "show them" if self.row_list.selected == _MORE else self.main_label

    def _list_the_rest(self) -> None:
        rest = [name for name in self._rules.packaged if name not in self._listed]
        self._listed += rest
        self.fill()
        self.row_list.select(rest[0])
        self.host.show()

    def row(self, key: str) -> Row:
        if key == _MORE:
            return Row(f"{len(self._rules.packaged) - len(self._listed)} rarer ones…", (), "", "heading")
        rule = self._rules.get(self.document, key)
        cells = (Flag().to_text(rule.on), rule.source, shortened(", ".join(map(str, rule.figures)), _ROOM_FOR_FIGURES))
        return Row(rule.label, cells, "", "text" if rule.on else "faint")

    def about(self, key: str) -> str:
        if key == _MORE:
            return "Finer points, for a GM whose rulebook says otherwise."
        rule = self._rules.get(self.document, key)
        return joined("\n", rule.about, ", ".join(map(str, rule.figures)))

    def source_of(self, key: str) -> str:
        return self._rules.get(self.document, key).source

    def _change(self, **fields: object) -> None:
        self.host.change(with_house_row(self.document, self._rules, self.selected(), fields))

    def action_press(self) -> None:
        self.action_switch(not self._rules.get(self.document, self.selected()).on)

    def action_switch(self, is_on: bool) -> None:
        if self.selected() == _MORE:
            self._list_the_rest()
        else:
            self._change(on=is_on)

    def action_edit_own(self) -> None:
        rule = self._rules.get(self.document, self.selected())
        shape = self._rules.record.fields["figures"]
        if not rule.id or not (usual := self._rules.packaged[rule.id].figures):
            raise Refusal("This rule has no figures.")
        figures = Field("Figures", shape, shape.to_text(rule.figures))
        figures.hint = "with commas between; left blank, the usual ones"
        self.app.show(Form(rule.label, [figures], lambda: self._change(figures=figures.value or usual), rule.about))


class _HouseRulesPane(_CampaignList[TableRowKey]):
    BINDINGS = [bind("press"), bind("remove-rule")]
    help_text = "Add rows to the game's tables, or change the book's. Explanations mark them as house rules."
    columns = Columns(("House rule", ""))
    main_label = "edit"
    finds_by_typing = True
    extra_hints = (Hint("remove-rule", "remove"),)

    def row_keys(self) -> Sequence[TableRowKey | Heading]:
        keys: list[TableRowKey | Heading] = []
        for table in (table for table in self.game.tables if table.takes_new_rows):
            keys.append(Heading(table.name.replace("_", " ").capitalize()))
            keys += [TableRowKey(table, row_id) for row_id in (*self.document.house.get(table.name, {}), "")]
        return keys

    def row(self, key: TableRowKey) -> Row:
        table, row_id = key
        if not row_id:
            return Row(f"Add or change {with_article(table.noun)}…", (), "", "heading")
        new = "secret" if table.is_secret else "added"
        return Row(table.get(self.document, row_id).label, ("changed" if row_id in table.packaged else new,))

    def about(self, key: TableRowKey) -> str:
        if key.row_id:
            return changes_text(key.table, self.document.house[key.table.name][key.row_id])
        secrecy = "A new one is secret until you give it at the table. Players see a change to one of the book's."
        return secrecy if key.table.is_secret else ""

    def action_press(self) -> None:
        table, row_id = self.selected()
        if row_id:
            self._ask_for_row(table, row_id)
            return
        ask = partial(self._ask_for_row, table)
        existing = [MenuItem(row.label, partial(ask, row.id), "change it") for row in table.packaged.values()]
        new = MenuItem(f"A new {table.noun}", partial(ask, ""))
        self.app.show(Menu(table.name.replace("_", " ").capitalize(), [new, *existing]))

    def _ask_for_row(self, table: AnyTable, row_id: str) -> None:
        def store(name: str, fields: Fields) -> None:
            campaign = self.document
            if row_id and name != row_id:
                campaign = with_house_row_renamed(self.game, campaign, table, row_id, name)
            self.host.change(with_house_row(campaign, table, name, fields))
            self.row_list.select(TableRowKey(table, row_name(table, name, self.document)))
            self.host.show()

        self.app.show(row_form(table, self.document, row_id, store))

    def action_remove_rule(self) -> None:
        table, row_id = self.selected()
        if not row_id:
            raise Refusal("Select a house rule to remove it.")
        self.host.change(without_house_row(self.game, self.document, table, row_id))


class CampaignScreen(Editor[Campaign]):
    def __init__(self, file: OpenFile[Campaign], request: ToFile | ToStep) -> None:
        steps: list[Step[Campaign]] = [
            Step("details", "Details", CampaignDetailsPane),
            Step("limits", "Limits", _LimitsPane),
            Step("start", "Start", _StartPane),
            Step("house", "House rules", _HouseRulesPane),
            Step(REVIEW, "Review", ReviewPane),
        ]
        if load(file.document.game).optional_rules:
            steps.insert(-2, Step("rules", "Rules", _OptionalRulesPane))
        super().__init__(file, steps, request)

    def facts(self) -> Sequence[str]:
        return "Campaign", self.pane.game.title
