"""Playing Quest of Destiny."""

from collections.abc import Sequence

from rules.engine.schema.shapes import Whole
from rules.games.quest_of_destiny.career import AwardExperience, SpendResolve, SpendStamina
from tui.base.keys import bind
from tui.screens.play.advance import AdvancePane
from tui.screens.play.rolls import RollsPane
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns

_CHANGE = Whole(-999, 999, may_be_zero=False)


class SavesPane(RollsPane):
    BINDINGS = [bind("stamina"), bind("resolve")]
    help_text = (
        "Type a number, then roll: for a save it is how many d10s the GM calls for, for all else the number to reach."
    )
    columns = Columns(("Roll", "Figure"), ends_matter=True)
    number_label = "d10s, or difficulty"

    def action_stamina(self) -> None:
        self.ask_amount("Spend or regain stamina", "Spent, or with - regained", _CHANGE, SpendStamina)

    def action_resolve(self) -> None:
        self.ask_amount("Spend or regain resolve", "Spent, or with - regained", _CHANGE, SpendResolve)


class ExperiencePane(AdvancePane):
    BINDINGS = [bind("award")]
    main_label = "award"
    help_text = (
        "Record the experience that your GM awards. "
        "Levels follow by themselves. Type a figure from your book again when it rises."
    )

    def gauges(self) -> Sequence[Gauge]:
        earned, needed = self.sheet.values["experience"].number, self.sheet.values["next_level_experience"].number
        return [Gauge(f"Level {self.sheet.text_of('level')}", f"{earned:,} of {needed:,} earned", earned, needed)]

    def action_award(self) -> None:
        self.ask_amount("Experience awarded", "Experience", Whole(1, 99_999_999), AwardExperience)

    def do_main_thing(self) -> None:
        self.action_award()
