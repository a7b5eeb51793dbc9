"""What an adept owns, and could buy or find."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules import Refusal
from rules.engine.rolling import Attempt
from rules.engine.tables import AnyTable
from rules.engine.words import joined, number
from rules.fight import Choice
from rules.fight.scene import Play
from rules.games.earthdawn.adept.item_effects import powers_of, rank_text, ranks_of
from rules.games.earthdawn.adept.possessions import (
    Identity,
    Possession,
    possession_of,
    price_of,
    thread_items_to_find,
    unfitness,
    weight_of,
)
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.fighting.things import use_id
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import ITEMS, KIND_TITLES, THREAD_ITEMS
from tui.base.keys import Hint, bind
from tui.dialogs.menu import MenuItem
from tui.games.earthdawn.item_texts import item_description, kind_text, load_gauge
from tui.games.earthdawn.play.trading import Trading
from tui.games.earthdawn.terms import ARMOR, COINS
from tui.questions.playing.fighting import FightQuestions
from tui.questions.row_form import own_row_form
from tui.screens.play.play_pane import PlayPane
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns, Heading, Row

_OWNED = Heading("Owned")
_THREAD_ITEMS = Heading("Thread items to find")


class Ware(NamedTuple):
    item: str
    is_thread_item: bool = False


GearRow = Identity | Ware


class GearPane(PlayPane[GearRow]):
    BINDINGS = [
        bind("right", "gain", "Buy or find the selected thing"),
        bind("left", "part_with", "Sell it, or lose it"),
        bind("press"),
        *map(bind, ("stow", "money", "own-item", "edit-own", "hand-over")),
    ]
    help_text = (
        "Right buys the selected thing, and left sells or loses it. At a table, treasure comes from the GM; alone, "
        "gain it at a price of 0. Enter also uses, names, forges, stows and hands on what you own. "
        "Threads are woven on Advance."
    )
    columns = Columns(("Item", "Own", "Price", "Kind", "lb"), spare=2)
    finds_by_typing = True
    terms = (COINS, ARMOR)
    extra_hints = (Hint("right", "sell, buy"), Hint("money", "money"))

    def prepare(self) -> None:
        super().prepare()
        self._trading = Trading(self)
        self._wares: tuple[object, list[Ware | Heading]] = (None, [])

    def _for_sale(self) -> list[Ware | Heading]:
        character = self.document
        if self._wares[0] != (character.own, character.house):
            keys: list[Ware | Heading] = []
            for kind, title in KIND_TITLES.items():
                keys.append(Heading(f"{title} to buy"))
                keys += [Ware(each.id) for each in ITEMS.rows(character).values() if each.kind == kind]
            keys += [_THREAD_ITEMS, *(Ware(name, is_thread_item=True) for name in thread_items_to_find(character))]
            self._wares = ((character.own, character.house), keys)
        return self._wares[1]

    def row_keys(self) -> Sequence[GearRow | Heading]:
        self._adept = LEDGER_RULES.career(self.document)
        owned = sorted(self._adept.possessions)
        return [_OWNED, *owned, *self._for_sale()] if owned else self._for_sale()

    def _possession(self, key: GearRow) -> Possession:
        """The row's possession. For a ware, it is the one that gaining it would give."""
        if isinstance(key, Identity):
            return self._adept.possessions[key]
        if key.is_thread_item:
            return possession_of(self.document, THREAD_ITEMS.get(self.document, key.item))
        return Possession(ITEMS.get(self.document, key.item), 1)

    def row(self, key: GearRow) -> Row:
        thing, race = self._possession(key), self._adept.race
        kind = kind_text(thing.item) + (f", forged +{thing.forged}" if thing.forged else "")
        price = "" if thing.pattern else coins(price_of(thing.item, race))
        cells = (price, "stowed" if thing.is_stowed else kind, number(weight_of(thing.item, race)))
        if isinstance(key, Identity):
            return Row(thing.label, (str(thing.amount), *cells), "", "good")
        owned = self._adept.possessions.get(thing.identity)
        row = Row(thing.label, (str(owned.amount) if owned else "", *cells))
        is_unfit = any(unfitness(thing.item, self.document, lambda name: self.sheet.values[name].whole))
        return row._replace(mark="✗", role="faint") if is_unfit else row

    def legend(self) -> str:
        return "✗ not for you"

    def gauges(self) -> Sequence[Gauge]:
        return Gauge("Purse", self.sheet.text_of("silver")), load_gauge(self.sheet)

    def about(self, key: GearRow) -> str:
        thing = self._possession(key)
        state = joined(" ", f"Forged +{thing.forged}." if thing.forged else "", "Stowed." if thing.is_stowed else "")
        return joined("\n", state, self._description(thing))

    def _description(self, thing: Possession) -> str:
        if not thing.pattern:
            return item_description(self.document, thing.item, lambda name: self.sheet.values[name].whole)
        item = THREAD_ITEMS.get(self.document, thing.pattern)
        woven = self._adept.threads.get(thing.pattern, 0)
        ranks = [
            f"{'✓' if rank <= woven else ' '} Rank {rank}: {rank_text(each)}"
            for rank, each in enumerate(ranks_of(item), 1)
        ]
        figures = {"Spell Defense": item.spell_defense, "Most threads": item.max_threads}
        facts = "".join(f" {label} {amount}." for label, amount in figures.items() if amount)
        return "\n".join([f"{item.about}{facts}", *ranks])

    def source_of(self, key: GearRow) -> str:
        thing = self._possession(key)
        return THREAD_ITEMS.get(self.document, thing.pattern).source if thing.pattern else thing.item.source

    def searched_texts(self, key: GearRow) -> Sequence[str]:
        thing = self._possession(key)
        return thing.label, thing.item.kind

    def main_thing(self) -> str:
        return "more" if isinstance(self.row_list.selected, Identity) else "buy"

    def explains(self, key: GearRow) -> Sequence[str]:
        prefix = self._possession(key).prefix
        return f"{prefix}_attack_step", f"{prefix}_damage_step", "silver", "load"

    def _own_row(self, key: GearRow | None) -> tuple[AnyTable, str] | None:
        if key is None:
            return None
        thing = self._possession(key)
        table, name = (THREAD_ITEMS, thing.pattern) if thing.pattern else (ITEMS, thing.item.id)
        return (table, name) if name in table.own_rows(self.document) else None

    def _owned(self) -> Possession:
        identity = self._possession(self.selected()).identity
        if identity not in self._adept.possessions:
            raise Refusal("You have none of that.")
        return self._adept.possessions[identity]

    def action_gain(self) -> None:
        self._trading.gain(self._possession(self.selected()))

    def action_part_with(self) -> None:
        self._trading.part_with(self._owned())

    def action_stow(self) -> None:
        self._trading.stow_or_ready(self._owned())

    def _act(self, choice: Choice | Play) -> None:
        outcome = self.place.act(choice)
        self.host.show()
        self.app.say(outcome.reports[0].text)

    def _uses(self, held: Possession) -> list[MenuItem]:
        playing = self.place.playing
        questions = FightQuestions(self.app, self.game.id, playing.view, self._act)
        powers = powers_of(self.document, held, self._adept.threads.get(held.pattern, 0))
        choices = {each.id: each for each in playing.choices}
        return [
            MenuItem(
                "Use it" if len(powers) == 1 else f"Use it for {power.usage.subject}",
                partial(questions.choose, choices[use_id(held.identity, which)], Attempt()),
                power.usage.text,
            )
            for which, power in enumerate(powers)
        ]

    def action_press(self) -> None:
        if isinstance(self.selected(), Identity):
            held = self._owned()
            handing = MenuItem("Hand it to another", partial(self.hand_over, held.name or held.item.label))
            self._trading.choose_for(held, self._uses(held), [handing] if self.place.playing.is_at_a_table else [])
        else:
            self.action_gain()

    def action_money(self) -> None:
        self._trading.money()

    def action_own_item(self) -> None:
        self._trading.gain_own()

    def action_edit_own(self) -> None:
        if (own := self._own_row(self.selected())) is None:
            raise Refusal(f"That is not a thing of your own making. {self.app.key_for('own-item')} types one in.")
        self.app.show(own_row_form(own[0], self.document, own[1], lambda _, actions: self.do(*actions)))
