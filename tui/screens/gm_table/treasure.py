"""Where the GM's treasure comes from, and the secrets that are still to be told."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rules.catalogue import downtime_of, fighting_of
from rules.downtime.treasure import Giver, Hoard, Reveal, giver_of, givers_at_hand, loot_text, wares
from rules.engine.character.campaign import Campaign
from rules.engine.schema.shapes import LABEL, Whole
from rules.fight import GM, view
from rules.fight.scene import Play
from rules.fight.state.fighters import Fighter
from rules.fight.state.loot import LOOT, Loot
from saves.table.gm import GmTable
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.playing.treasure import Giving


class TreasureQuestions:
    def __init__(
        self, app: BaseApp, table: GmTable, campaigns: Sequence[Campaign], act: Callable[[str, Play], object]
    ) -> None:
        self._app, self._table, self._fight, self._act = app, table, table.fight, act
        self._secrets = table.secrets(campaigns)
        self._wares = wares(self._fight, self._secrets)

    def _giving(self) -> Giving:
        return Giving(self._app, self._fight.game, view(self._fight, GM), partial(self._act, GM))

    def _choose_from(self, label: str, giver: Giver, giver_id: str) -> None:
        """The list comes back after each gift, while anything is left in it."""

        def give(play: Play) -> None:
            self._act(GM, play)
            if any(giver.stock(self._table.fight)):
                self._choose_from(label, giver, giver_id)

        fight = self._table.fight
        stock = giver.stock(fight)
        names_only = (each.label for each in stock.lots if self._wares and each.label not in self._wares)
        remarks = dict.fromkeys(names_only if isinstance(giver, Hoard) else (), "only a name: no table has it")
        Giving(self._app, fight.game, view(fight, GM), give, giver_id).choose_from(label, giver, stock, remarks)

    def _from(self, label: str, giver: Giver, giver_id: str = "") -> Iterator[MenuItem]:
        if text := loot_text(self._fight.game, giver.stock(self._fight).whole):
            yield MenuItem(label, partial(self._choose_from, label, giver, giver_id), text)

    def _reveals(self, fighter: Fighter) -> Iterator[MenuItem]:
        for secret in downtime_of(self._fight.game).untold(fighter.body.character, self._secrets):
            reveal = partial(self._act, fighter.id, Reveal(secret.label, self._secrets))
            yield MenuItem(f"Reveal {secret.label}", reveal, f"to {fighter.name}", partial(str, secret.about))

    def show(self, selected: str | None) -> None:
        fight = self._fight
        money = partial(self._giving().ask_for_money, Hoard)
        items = [*self._from("The loot", Hoard(self._table.staging.encounter.loot, self._secrets, LOOT))]
        items += [MenuItem("A thing…", self._choose_a_thing), MenuItem(f"{fighting_of(fight.game).money_name}…", money)]
        items += (item for each in fight.party for item in self._reveals(each))
        for each in givers_at_hand(fight, selected):
            items += self._from(f"From {each.name}", giver_of(fight, each), each.id)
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
