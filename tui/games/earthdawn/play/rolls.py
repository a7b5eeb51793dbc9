"""An adept's rolls in play, with karma, Strain and recovery."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import COUNT
from rules.engine.sheet import Rollable
from rules.engine.sheet.sources import UNCONFIRMED
from rules.fight import Choice
from rules.fight.offering import Prospect
from rules.games.earthdawn.actions.harm import Recover, StartDay, TakeStrain
from rules.games.earthdawn.actions.throws import may_use_karma
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.karma import BuyKarma, SpendKarma
from rules.games.earthdawn.rolling import takes_karma
from tui.base.keys import Hint, bind
from tui.games.earthdawn.terms import KARMA, STEP, STRAIN, THREAD
from tui.screens.play.rolls import RollsPane
from tui.widgets.row_list import Columns
from tui.widgets.sheet.odds_text import percent

if TYPE_CHECKING:
    from tui.dialogs.menu import MenuItem


class AdeptRollsPane(RollsPane):
    BINDINGS = [
        bind("right", "modify(1)", "Add a step to the next roll"),
        bind("left", "modify(-1)", "Take a step off the next roll"),
        *map(bind, ("karma-roll", "hit", "recover", "strain", "new-day", "karma", "money", "items")),
    ]
    help_text = (
        "Select anything and press Enter to roll it, or k to roll it with karma. Before that, type its difficulty, and "
        "change its step with + and -. = takes the total of real dice instead. In the GM's fight, an attack or a spell "
        "asks at whom, and the rest follows; what is asked of you is selected. Strain and karma are paid for you, and "
        "each act is saved at once. Enter on a spell weaves its next thread or casts it. "
        f"Success levels and the rules for Wounds are {UNCONFIRMED}."
    )
    columns = Columns(("Test", "Step", "Dice"), spare=1, ends_matter=True)
    terms = (STEP, KARMA, STRAIN, THREAD)
    extra_hints = (Hint("karma-roll", "with karma"), *RollsPane.extra_hints, Hint("recover", "recover"))

    def cells(self, test: Rollable) -> Sequence[str]:
        return [value.text for value in test.values] if test.dice.sides else ()

    def odds_text(self, choice: Choice, attempt: Attempt, prospect: Prospect) -> str:
        test, adept = choice.test, LEDGER_RULES.career(self.document)
        assert test and choice.prospect
        text = f"step {test.values[0].whole + prospect.modifier}, {super().odds_text(choice, attempt, prospect)}"
        if prospect.difficulty and not takes_karma(self.document, test, attempt) and may_use_karma(adept, test):
            dice = choice.prospect((), attempt._replace(with_karma=True)).dice
            return f"{text.removesuffix('.')}; with karma {percent(dice, prospect.difficulty)}."
        return text

    def action_karma_roll(self) -> None:
        self.roll(self.attempt(self.selected())._replace(with_karma=True))

    def action_recover(self) -> None:
        self.play(Recover(Attempt(modifier=self.next_roll.modifier)))

    def action_strain(self) -> None:
        self.play(TakeStrain())

    def action_new_day(self) -> None:
        """Asks first where that would end a fight or a spell, since one letter does it."""
        from tui.dialogs.menu import Menu, MenuItem

        start, playing = partial(self.play, StartDay()), self.place.playing
        is_refused = playing.is_led_by_the_gm or any(each.harm_due for each in self.sheet.conditions)
        if not is_refused and (playing.view.round or any(each.rounds for each in self.sheet.conditions)):
            items = [MenuItem("No, stay in this one"), MenuItem("Yes, start a new day", start)]
            self.app.show(Menu("A new day?", items, "It ends all that lasts only for rounds, a fight or a day."))
        else:
            start()

    def more_conditions(self) -> "Sequence[MenuItem]":
        from tui.dialogs.menu import MenuItem
        from tui.games.earthdawn.play.spell_on_me import choose_spell_on_me

        return [MenuItem("A spell on me…", partial(choose_spell_on_me, self))]

    def action_money(self) -> None:
        from tui.games.earthdawn.play.trading import Trading

        Trading(self).money()

    def action_karma(self) -> None:
        from tui.dialogs.menu import Menu, MenuItem

        buy = partial(self.ask_amount, "Buy karma", "Points", COUNT, BuyKarma)
        spend = partial(self.play, SpendKarma(1), "Spent 1 karma.")
        choices = [
            MenuItem("Buy karma", buy, "with the Karma Ritual and Legend Points"),
            MenuItem("Spend karma", spend, "one point, on dice rolled at the table"),
            MenuItem("Heal", super().action_recover, "by any other means"),
        ]
        self.app.show(Menu("Karma and healing", choices))

    def action_items(self) -> None:
        self.host.go_to("gear")
