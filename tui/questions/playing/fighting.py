"""What is asked on the way from a fighter's choice to its act, in play and at the GM's table alike."""

from collections.abc import Callable, Sequence
from functools import partial

from rules import Refusal
from rules.catalogue import fighting_of, load
from rules.engine.dice.odds import has_odds
from rules.engine.fighting.moves import Reach
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import COUNT, LABEL, Flag, Text, Whole
from rules.engine.words import joined
from rules.fight import Choice, View
from rules.fight.offering import Target
from rules.fight.resolving import Heal, Hurt, RollAny
from rules.fight.scene import Play
from tui.base.app import BaseApp
from tui.base.ordered_input import Job
from tui.dialogs.checklist import Checklist
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.widgets.sheet.odds_text import percent

_NOBODY = "Nobody in particular"
_MOST_WITH_LETTERS = 20


class _TargetMenu(Menu):
    def close_and_run(self, job: Job) -> None:
        """Acts before it closes, so that the other screens need not wait for this one's redraw."""
        job()
        self.dismiss()


class FightQuestions:
    def __init__(self, app: BaseApp, game: str, view: View, act: Callable[[Choice | Play], object]) -> None:
        self._app, self._game, self._view, self._act = app, game, view, act

    def choose(
        self, choice: Choice, attempt: Attempt, last_targets: Sequence[str] = (), *, by_hand: bool = False
    ) -> None:
        """Asks what the choice still needs, and then acts. `by_hand` asks for the total of real dice."""
        if choice.refusal:
            raise Refusal(choice.refusal)
        then = partial(self._finish, choice, attempt, by_hand)
        if choice.ways:
            self._ask_which_way(choice, choice.ways(), attempt, by_hand)
        elif choice.counts and choice.test is None:
            self._ask_how_many(choice, attempt)
        elif choice.targets and choice.reach is Reach.ONE:
            self._ask_whom(choice, attempt, last_targets, then)
        elif choice.targets:
            self._ask_which_of_them(choice, attempt, then)
        else:
            then(())

    def _ask_which_way(self, choice: Choice, ways: Sequence[Choice], attempt: Attempt, by_hand: bool) -> None:
        items = [MenuItem(way.label, partial(self.choose, way, attempt, by_hand=by_hand), way.about) for way in ways]
        menu = Menu(choice.label.removesuffix("…"), items, choice.about, has_letters=len(ways) <= _MOST_WITH_LETTERS)
        self._app.show(menu)

    def _ask_how_many(self, choice: Choice, attempt: Attempt) -> None:
        number = Field(choice.counts, Whole(0, 99))

        def act() -> None:
            self._act(choice.trying(attempt._replace(how_many=number.value)))

        self._app.show(Form(choice.label, [number], act, "How many does it take this time?"))

    def _about(self, choice: Choice, target: Target, attempt: Attempt) -> str:
        """The odds, where the viewer may know them, and the state that the target is seen to be in."""
        odds = ""
        if choice.prospect:
            dice, _, difficulty = choice.prospect([target.id], attempt)
            odds = f"against {difficulty}: {percent(dice, difficulty)}" if difficulty and has_odds(dice) else ""
        seen = self._view.fighter(target.id)
        return joined(", ", odds, *((seen.fallen or "", *seen.conditions) if seen else ()))

    def _ask_whom(
        self, choice: Choice, attempt: Attempt, last_targets: Sequence[str], then: Callable[[Sequence[str]], object]
    ) -> None:
        targets = choice.targets
        items = [MenuItem(each.name, partial(then, [each.id]), self._about(choice, each, attempt)) for each in targets]
        again = (at for at, each in enumerate(targets) if each.id in last_targets and each.is_likely)
        topic = f"{choice.test.label if choice.test else choice.label}: at whom?"
        if not choice.needs_a_target:
            items.append(MenuItem(_NOBODY, partial(then, ())))
        self._app.show(_TargetMenu(topic, items, has_letters=len(items) <= _MOST_WITH_LETTERS, start=next(again, 0)))

    def _ask_which_of_them(self, choice: Choice, attempt: Attempt, then: Callable[[Sequence[str]], object]) -> None:
        targets = choice.targets
        labels = [joined("  ", each.name, self._about(choice, each, attempt)) for each in targets]
        topic = f"{choice.label}: {'who is in the area' if choice.reach is Reach.AREA else 'at whom'}?"

        def aim(positions: Sequence[int]) -> None:
            then([targets[at].id for at in positions if at < len(targets)])

        self._app.show(Checklist(topic, [*labels, _NOBODY], aim))

    def _finish(self, choice: Choice, attempt: Attempt, by_hand: bool, targets: Sequence[str]) -> None:
        def act(final: Attempt) -> None:
            self._act(choice.at(*targets).trying(final))

        if by_hand and choice.prospect and choice.test:
            self._ask_for_the_total(choice.test.label, f"Roll {choice.prospect(targets, attempt).dice}.", attempt, act)
        else:
            act(attempt)

    def _ask_for_the_total(self, topic: str, text: str, attempt: Attempt, act: Callable[[Attempt], object]) -> None:
        total = Field("Total", Whole(-99, 999))
        karma = [Field("Karma die among them", Flag(), "no")] if fighting_of(self._game).has_karma else []

        def submit() -> None:
            act(attempt._replace(total=total.value, with_karma=any(each.value for each in karma)))

        self._app.show(Form(topic, [total, *karma], submit, text))

    def roll_any(self, attempt: Attempt, last_text: str = "", *, by_hand: bool = False) -> None:
        typed = Field("Roll", LABEL, last_text)
        typed.hint = load(self._game).rolling.hint
        total = [Field("Total", Whole(-99, 999))] if by_hand else []

        def roll() -> None:
            self._act(RollAny(typed.value, attempt._replace(total=total[0].value if total else None)))

        self._app.show(Form("Any other roll", [typed, *total], roll))

    def hit(self, topic: str) -> None:
        rules = fighting_of(self._game)
        damage, note = Field("Damage rolled" if rules.armor else "Damage", COUNT), Field("Note", Text())
        armor = [Field("Armor that counts", rules.armor, rules.usual_armor)] if rules.armor else []

        def hit() -> None:
            self._act(Hurt(damage.value, armor[0].value if armor else rules.usual_armor, note.value))

        self._app.show(Form(topic, [damage, *armor, note], hit, rules.about_armor))

    def heal(self, topic: str) -> None:
        healed, note = Field("Damage healed", COUNT), Field("Note", Text())
        self._app.show(Form(topic, [healed, note], lambda: self._act(Heal(healed.value, note.value))))
