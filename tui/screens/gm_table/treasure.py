"""Where the GM's treasure comes from, and the secrets that are still to be told."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rules.catalogue import downtime_of, fighting_of
from rules.downtime.treasure import LOOT, Hoard, Reveal, Source, loot_text, secrets_in, source_of, wares
from rules.engine.character.campaign import Campaign
from rules.engine.schema.shapes import LABEL, Whole
from rules.fight import GM, view
from rules.fight.fighters import Fighter
from rules.fight.loot import Loot
from rules.fight.scene import Play
from saves.preparation.villains import as_it_is_now
from saves.table.gm_table import GmTable
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.treasure import Giving


class TreasureQuestions:
    def __init__(
        self, app: BaseApp, table: GmTable, campaigns: Sequence[Campaign], act: Callable[[str, Play], object]
    ) -> None:
        self._app, self._table, self._fight, self._act = app, table, table.fight, act
        villains = [as_it_is_now(table.library, each) for each in table.kit.read().villains]
        self._secrets = secrets_in(
            table.fight.game, campaigns, [*villains, *(each.body for each in self._fight.opponents)]
        )
        self._wares = wares(self._fight, self._secrets)

    def _giving(self, giver: str = "") -> Giving:
        return Giving(self._app, self._fight.game, view(self._fight, GM), partial(self._act, GM), giver)

    def _from(self, label: str, source: Source, giver: str = "") -> Iterator[MenuItem]:
        stock = source.stock(self._fight)
        names_only = (each.label for each in stock.lots if self._wares and each.label not in self._wares)
        remarks = dict.fromkeys(names_only if isinstance(source, Hoard) else (), "only a name: no table has it")
        if text := loot_text(self._fight.game, stock.whole):
            yield MenuItem(label, partial(self._giving(giver).choose_from, label, source, stock, remarks), text)

    def _reveals(self, fighter: Fighter) -> Iterator[MenuItem]:
        for secret in downtime_of(self._fight.game).untold(fighter.body.character, self._secrets):
            reveal = partial(self._act, fighter.id, Reveal(secret.label, self._secrets))
            yield MenuItem(f"Reveal {secret.label}", reveal, f"to {fighter.name}", partial(str, secret.about))

    def show(self, selected: str | None) -> None:
        fight = self._fight
        money = partial(self._giving().ask_for_money, Hoard)
        items = [*self._from("The loot", Hoard(self._table.encounter.loot, self._secrets, LOOT))]
        items += [MenuItem("A thing…", self._choose_a_thing), MenuItem(f"{fighting_of(fight.game).money_name}…", money)]
        items += (item for each in fight.party for item in self._reveals(each))
        for each in fight.fighters.values():
            has_others = each.is_opponent or len(fight.party) > 1
            if has_others and (each.id == selected or (each.is_opponent and each.sheet.fallen)):
                items += self._from(f"From {each.name}", source_of(fight, each), each.id)
        self._app.show(Menu("Give treasure", items))

    def _choose_a_thing(self) -> None:
        secret = {name for rows in self._secrets.values() for name in rows}
        items = [
            MenuItem(each, partial(self._ask_how_many, each), "yours" if each in secret else "") for each in self._wares
        ]
        other = MenuItem("Something else…", partial(self._ask_how_many, ""), "type its name")
        if items:
            self._app.show(Menu("Give what?", [other, *items], searches=True))
        else:
            other.run()

    def _ask_how_many(self, label: str) -> None:
        name, count = Field("Name", LABEL, label), Field("How many", Whole(1, 999), "1")

        def ask_whom() -> None:
            hoard = Hoard(Loot({name.value: count.value}), self._secrets)
            self._app.before_next_key(partial(self._giving().ask_whom, hoard, hoard.stock(self._fight).whole))

        self._app.show(Form(label or "Something else", [count] if label else [name, count], ask_whom))
