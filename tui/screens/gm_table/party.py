"""The GM's questions about the whole party: an award, a test for all, rest, and a new level."""

from collections.abc import Sequence
from functools import partial

from rules import Refusal
from rules.catalogue import downtime_of, fighting_of, load
from rules.downtime.party import MOST_NIGHTS, AskEveryone, BringToLevel, RestTheParty, tests_to_ask, why_no_rest
from rules.engine.downtime import Nights
from rules.engine.schema.shapes import Flag, Text, Whole
from rules.engine.sheet import Rollable
from rules.engine.words import joined, listed
from rules.fight import Fight
from rules.fight.running import Award, share_of_the_fallen, unawarded, worth_of_the_fallen
from tui.base.app import BaseApp
from tui.dialogs.checklist import Checklist
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.screens.gm_table.questions import Act


def _number_in(field: Field[int]) -> int:
    return 0 if field.is_blank else field.value


class PartyQuestions:
    def __init__(self, app: BaseApp, fight: Fight, act: Act) -> None:
        if not fight.present:
            raise Refusal("Nobody is here yet.")
        self._app, self._fight, self._act = app, fight, act
        self._advancement = load(fight.game).advancement
        absent = listed(each.name for each in fight.party if each.standing.is_absent)
        self._about_absence = f"Absent, and passed by: {absent}." if absent else ""

    def award(self) -> None:
        living, name = self._fight.living, self._advancement.award_name
        worth, share = worth_of_the_fallen(self._fight), share_of_the_fallen(self._fight)
        points = Field(name, Whole(0, 99_999_999), str(share or ""), optional=True)
        money = Field(fighting_of(self._fight.game).money_name, Whole(0, 9_999_999), optional=True)
        note, leaves_out = Field("Note", Text()), Field("Leave someone out", Flag(), "no")

        def award(left_out: Sequence[int] = ()) -> None:
            self._act(Award(_number_in(points), _number_in(money), note.value, [living[at].id for at in left_out]))

        def submit() -> None:
            if leaves_out.value:
                checklist = Checklist("Leave out whom?", [each.name for each in living], award)
                self._app.before_next_key(partial(self._app.show, checklist))
            else:
                award()

        fields: list[Field[object]] = [money, note] if self._advancement.award(1) is None else [points, money, note]
        fields += [leaves_out] if len(living) > 1 else []
        offer = f"The fallen are worth {worth:,} {name} in all, which is {share:,} for each." if worth else ""
        if not worth and unawarded(self._fight) and self._advancement.award(1):
            offer = f"The fallen have no {name} of their own, so the amount is yours to judge."
        self._app.show(Form("Award to each character", fields, submit, joined(" ", offer, self._about_absence)))

    def ask_for_a_test(self, difficulty: int | None) -> None:
        def ask(test: Rollable) -> None:
            against = Field("Difficulty", Whole(1, 99), str(difficulty or ""), optional=True)
            against.hint = "Players don't see it. It may be left blank."
            self._app.show(
                Form(test.label, [against], lambda: self._act(AskEveryone(test.id, _number_in(against) or None)))
            )

        if not (items := [MenuItem(test.label, partial(ask, test)) for test in tests_to_ask(self._fight)]):
            raise Refusal("Nobody here has a test that the app can roll.")
        text = "Your rolls are secret, so it is rolled for them, unseen." if self._fight.is_secret else ""
        self._app.show(Menu("Ask everyone for", items, text, searches=True))

    def rest(self) -> None:
        if refusal := why_no_rest(self._fight):
            raise Refusal(refusal)
        nights = Field("Nights", Whole(1, MOST_NIGHTS), "1")
        nights.hint = "7 for a week"
        with_karma, healed = Field("Karma Ritual", Flag(), "yes"), Field("Damage healed a night", Whole(0, 999), "0")
        fields: list[Field[object]] = [nights, healed]
        text = "Charwright lacks this game's rule for rest, so say what a night heals."
        if downtime_of(self._fight.game).has_a_rule_for_rest:
            fields = [nights, with_karma]
            text = "Each makes their Recovery Tests. The Ritual buys all the karma that it can, for Legend Points."

        def rest() -> None:
            self._act(RestTheParty(Nights(nights.value, with_karma.value, healed.value)))

        self._app.show(Form("Rest", fields, rest, joined(" ", text, self._about_absence)))

    def bring_to_level(self) -> None:
        level_id = self._advancement.level_id
        lowest = min(each.sheet.values[level_id].whole for each in self._fight.living or self._fight.present)
        level, spends = (
            Field(level_id.capitalize(), Whole(2, 100), str(lowest + 1)),
            Field("Spend it too", Flag(), "no"),
        )
        text = "Each gets the points that they lack, and any trainer's fee. They choose, unless you have it spent."

        def bring() -> None:
            self._act(BringToLevel(level.value, spends.value))

        self._app.show(
            Form(f"Bring the party to a {level_id}", [level, spends], bring, joined(" ", text, self._about_absence))
        )
