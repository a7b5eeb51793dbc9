"""An adept's rolls in play, with casting, damage and karma."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rules import Refusal
from rules.engine.rolling import Attempt, labelled
from rules.engine.schema.shapes import COUNT, Flag, Text
from rules.engine.sheet import Rollable
from rules.engine.sheet.roll_kinds import DODGE, EFFECT, HEALING, INITIATIVE, KNOCKDOWN, RECOVERY, Purpose
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import value_id
from rules.games.earthdawn.actions.casting import next_test, reattuning_test
from rules.games.earthdawn.actions.harm import ARMOR, Recover, TakeHit, TakeStrain
from rules.games.earthdawn.actions.throws import may_use_karma
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.matrices import matrices_among
from rules.games.earthdawn.adept.spell_lists import has_magic
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import NewDay
from rules.games.earthdawn.events.karma import BuyKarma, SpendKarma
from rules.games.earthdawn.events.magic import casting_of
from rules.games.earthdawn.rolling import takes_karma
from rules.games.earthdawn.sheet.talents import ATTACK_TALENTS
from rules.games.earthdawn.tables import SPELLS
from tui.base.keys import bind
from tui.screens.play.rolls import AnyRoll, RollRow, RollsPane
from tui.widgets.odds_text import percent
from tui.widgets.row_list import Columns, Heading, Row

if TYPE_CHECKING:
    from tui.dialogs.form import Field
    from tui.dialogs.menu import Choice

_FIGHT_ORDER = {INITIATIVE: 0, DODGE: 3, KNOCKDOWN: 4, HEALING: 5, RECOVERY: 6}


class SpellRow(NamedTuple):
    spell: str


class AnothersGrimoire(NamedTuple):
    """The row for a spell that the adept has not learned."""

    topic: str = "From a grimoire…"


def _order_in_a_fight(test: Rollable) -> int | None:
    """Where a test stands under Fight, or None if it is not listed there."""
    if test.kind.purpose not in (Purpose.ATTACK, Purpose.DAMAGE):
        return _FIGHT_ORDER.get(test.kind)
    if not test.leads_to and test.talent in ATTACK_TALENTS.values():  # A weapon's row rolls it.
        return None
    return 1 if test.id.startswith("weapon_") else 2


class AdeptRollsPane(RollsPane):
    BINDINGS = [
        bind("right", "modify(1)", "step"),
        *map(bind, ("karma-roll", "hit", "recover", "strain", "new-day", "karma", "money", "items")),
    ]
    help_text = (
        "Select anything and press Space to roll it, or k to roll it with karma. Before that, type its difficulty, and "
        "change its step with + and -. = takes the total of real dice instead. A hit selects its damage, and a Wound "
        "the Knockdown test. Strain and karma are paid for you, and each act is saved at once. Space on a spell weaves "
        f"its next thread or casts it. Success levels and the rules for Wounds are {UNCONFIRMED}."
    )
    columns = Columns(("Test", "Step", "Dice"), ends_matter=True)

    @property
    def _adept(self) -> Adept:
        return LEDGER_RULES.career(self.document)

    def quiet_keys(self) -> Collection[str]:
        return *super().quiet_keys(), "search"

    # The rows

    def _magic(self) -> tuple[list[RollRow], list[RollRow]]:
        """The spells at hand, each with its effect, and the others."""
        adept, rollables = self._adept, self.sheet.rollables
        matrices = matrices_among(self.document, adept.talents)
        held = [name for matrix in matrices for name in adept.matrices.get(matrix.id, ())]
        at_hand = dict.fromkeys([*held, *filter(None, (adept.casting and adept.casting.spell, adept.last_cast))])
        keys: list[RollRow] = []
        for name in at_hand:
            keys.append(SpellRow(name))
            if (effect := value_id("spell", name)) in rollables:
                keys.append(effect)
        others: list[RollRow] = [SpellRow(name) for name in sorted(adept.spells - at_hand.keys())]
        return keys, [*others, AnothersGrimoire()] if has_magic(adept) else []

    def row_keys(self) -> Sequence[RollRow | Heading]:
        tests = [test for test in self.sheet.rollables.values() if test.kind != EFFECT]
        fight = [test for test in tests if _order_in_a_fight(test) is not None]
        fight.sort(key=lambda test: _order_in_a_fight(test) or 0)
        others = [test for test in tests if _order_in_a_fight(test) is None]
        at_hand, other_spells = self._magic()
        groups: dict[str, Sequence[RollRow]] = {
            "Fight": [test.id for test in fight],
            "Spells at hand": at_hand,
            "Talents and skills": [test.id for test in others if not test.kind.attribute],
            "Attributes": [*(test.id for test in others if test.kind.attribute), AnyRoll()],
            "Other spells": other_spells,
        }
        return [key for title, keys in groups.items() if keys for key in (Heading(title), *keys)]

    def _next_test(self, spell: str) -> tuple[Rollable | None, int | None]:
        adept = self._adept
        with suppress(Refusal):
            if casting := casting_of(adept, spell):
                return next_test(adept, self.sheet, casting)
            if not any(spell in held for held in adept.matrices.values()):
                return reattuning_test(adept, self.sheet, SPELLS.get(self.document, spell))
        return None, None

    def test_of(self, key: RollRow) -> Rollable | None:
        if isinstance(key, AnothersGrimoire):
            return None
        return self._next_test(key.spell)[0] if isinstance(key, SpellRow) else super().test_of(key)

    def usual_difficulty(self, key: RollRow) -> int | None:
        return self._next_test(key.spell)[1] if isinstance(key, SpellRow) else super().usual_difficulty(key)

    def cells(self, test: Rollable) -> Sequence[str]:
        return [value.text for value in test.values] if test.dice.sides else ()

    def row(self, key: RollRow) -> Row:
        if isinstance(key, AnothersGrimoire):
            return Row(key.topic, (), "", "faint")
        if not isinstance(key, SpellRow):
            row = super().row(key)
            is_effect = isinstance(key, str) and self.sheet.rollables[key].kind == EFFECT
            return row._replace(label=f"  {row.label}") if is_effect else row
        label = SPELLS.get(self.document, key.spell).label
        if (casting := casting_of(self._adept, key.spell)) is None:
            return Row(label)
        test = self.test_of(key)
        threads = "●" * casting.woven + "○" * (casting.needed - casting.woven)
        return Row(f"{threads[:9]} {label}".strip(), self.cells(test) if test else ())

    # The next roll

    def odds_text(self, test: Rollable, attempt: Attempt) -> str:
        text = f"step {test.values[0].whole + attempt.modifier}, {super().odds_text(test, attempt)}"
        if attempt.difficulty and not takes_karma(self.document, test, attempt) and may_use_karma(self._adept, test):
            dice = self.game.rolling.dice(self.document, test, attempt._replace(with_karma=True))
            return f"{text.removesuffix('.')}; with karma {percent(dice, attempt.difficulty)}."
        return text

    def about(self, key: RollRow) -> str:
        if isinstance(key, AnothersGrimoire):
            return "Casts a spell that you have not learned, from another's grimoire."
        if not isinstance(key, SpellRow):
            return super().about(key)
        spell = SPELLS.get(self.document, key.spell)
        casting = casting_of(self._adept, key.spell)
        test = self.test_of(key)
        if casting is None or test is None:
            return f"{spell.about} {self.app.key_for('press').capitalize()} offers the ways to cast it.".strip()
        attempt = self.attempt(key)
        if not attempt.difficulty and not attempt.modifier:
            return f"{test.label}: type the target's Spell Defense. {spell.about}"
        stage = "" if casting.is_woven else f", thread {casting.woven + 1} of {casting.needed}"
        return f"{labelled(test, attempt)}{stage}: {self.odds_text(test, attempt)}"

    # Rolling

    def roll(self, key: RollRow, attempt: Attempt) -> None:
        if not isinstance(key, SpellRow | AnothersGrimoire):
            super().roll(key, attempt)
            return
        from tui.games.earthdawn.play.casting import CastingQuestions

        questions = CastingQuestions(self, attempt, lambda spell: self.row_list.select(SpellRow(spell)))
        if isinstance(key, SpellRow):
            questions.work(key.spell)
        else:
            questions.choose_from_a_grimoire()

    def real_dice_fields(self) -> "Sequence[Field[bool]]":
        from tui.dialogs.form import Field

        return [Field("Karma die among them", Flag(), "no")]

    def action_karma_roll(self) -> None:
        self.roll(self.selected(), self.attempt(self.selected())._replace(with_karma=True))

    # All else that happens

    def action_hit(self) -> None:
        from tui.dialogs.form import Field, Form

        damage = Field("Damage rolled", COUNT)
        armor = Field("Armor that counts", ARMOR, "physical")
        note = Field("Note", Text())
        self.app.show(
            Form("Take a hit", [damage, armor, note], lambda: self.do(TakeHit(damage.value, armor.value, note.value)))
        )

    def action_recover(self) -> None:
        self.do(Recover(Attempt(modifier=self.modifier)))

    def action_strain(self) -> None:
        self.do(TakeStrain())

    def action_new_day(self) -> None:
        self.do(NewDay(), message="A new day: Recovery Tests and the Karma Ritual are back.")

    def more_conditions(self) -> "Sequence[Choice]":
        from tui.dialogs.menu import Choice
        from tui.games.earthdawn.play.casting import choose_spell_on_me

        return [Choice("A spell on me…", partial(choose_spell_on_me, self))]

    def action_money(self) -> None:
        from tui.games.earthdawn.play.trading import Trading

        Trading(self).money()

    def action_karma(self) -> None:
        from tui.dialogs.menu import Choice, Menu

        buy = partial(self.ask_amount, "Buy karma", "Points", COUNT, BuyKarma)
        spend = partial(self.do, SpendKarma(1), message="Spent 1 karma.")
        choices = [
            Choice("Buy karma", buy, "with the Karma Ritual and Legend Points"),
            Choice("Spend karma", spend, "one point, on dice rolled at the table"),
            Choice("Heal", super().action_recover, "by a potion or a spell"),
        ]
        self.app.show(Menu("Karma and healing", choices))

    def action_items(self) -> None:
        self.host.go_to("gear")
