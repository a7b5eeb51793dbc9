"""The GM's table: its fight, and all that comes before and after one."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, takewhile
from typing import TYPE_CHECKING

from rules import Refusal
from rules.downtime.party import MarkAbsent
from rules.engine.character.campaign import Campaign
from rules.engine.words import fold
from rules.fight import GM
from rules.fight.scene import Play
from rules.fight.views import Line
from saves.table.gm.seating import Seating
from saves.text import shortened
from tui.base.keys import Hint, bind
from tui.screens.gm_table.fight import FightScreen

if TYPE_CHECKING:
    from tui.screens.gm_table.opponents import OpponentQuestions
    from tui.screens.gm_table.party import PartyQuestions

_LONGEST_ADVANCE = 72
_TO_PREPARE = ("add-opponents", "edit-opponent", "conditions", "encounters", "notes", "rehearse")
_FOR_THE_PARTY = ("award", "give", "ask-everyone", "rest", "bring-to-level", "absent", "change-player", "party")


class GmTableScreen(FightScreen):
    BINDINGS = [*map(bind, (*_TO_PREPARE, *_FOR_THE_PARTY, "write-line", "recap"))]

    def __init__(self, seating: Seating) -> None:
        super().__init__(seating)
        self._recalled = [] if self.view.round else self._recap_as_lines()
        """What the log shows in the place of all that came before the table was opened."""

    def _recap_as_lines(self) -> list[Line]:
        recap = self.gm_table.recap(GM)
        texts = [shortened(f"{name} has gained: {text}.", _LONGEST_ADVANCE) for name, text in recap.advances]
        texts += [each.text_for_the_gm for each in recap.memories]
        return [Line(recap.began_at, text) for text in reversed(texts)]

    def _newest_lines(self) -> Iterator[Line]:
        if not self._recalled:
            return super()._newest_lines()
        return chain(
            takewhile(lambda line: line.at >= self._seating.opened_at, super()._newest_lines()), self._recalled
        )

    def _act_for_all(self, play: Play) -> None:
        self._act(GM, play)

    @property
    def _shows_only_the_recap(self) -> bool:
        return bool(self._recalled) and next(self._newest_lines()) is self._recalled[0]

    def show(self) -> None:
        super().show()
        if self._log_panel.border_title != (title := "Last time" if self._shows_only_the_recap else "Log"):
            self._log_panel.border_title = title

    def hints(self) -> Sequence[Hint]:
        """What the evening needs next comes first."""
        fight, act, award = self.gm_table.fight, Hint("accept", "act"), Hint("award", "award")
        hints = [act, Hint("hit", "hit"), Hint("add-opponents", "opponents"), award]
        if not fight.opponents:
            hints.sort(key=lambda each: each.action_id != "add-opponents")
        elif all(each.sheet.fallen for each in fight.opponents):
            after = [award, Hint("give", "treasure"), Hint("rest", "rest"), Hint("encounters", "encounters")]
            hints = [Hint("end-fight", "end the fight"), *hints] if fight.round else [*after, act]
        elif not self.view.round or any(each.is_awaited and each.is_opponent for each in self.view.fighters):
            hints.insert(0, Hint("initiative", "initiative"))
        else:
            hints.insert(1, Hint("next-turn", "next turn"))
        recap = [Hint("recap", "recap")] if self._shows_only_the_recap else []
        return *recap, *hints, Hint("back", "library"), Hint("undo", "undo"), Hint("quit", "quit")

    def _campaigns(self) -> list[Campaign]:
        """The GM's own campaign, which has its secrets: as the app was started with it, and as the library has it."""
        setup, carried = self.app.setup, self._seating.campaign
        if carried is None:
            return []
        is_the_same = setup.campaign is not None and fold(setup.campaign.name) == fold(carried.name)
        return list(
            filter(None, [setup.campaign if is_the_same else None, setup.library.campaigns.named_like(carried)])
        )

    # Preparing

    def _opponent_questions(self, who: str) -> "OpponentQuestions":
        from tui.screens.gm_table.opponents import OpponentQuestions

        def act(play: Play) -> None:
            self._act(who, play)
            if any(each.body.villain for each in self.gm_table.fight.opponents):
                self._take_in(set())  # One may have to leave its seat.

        return OpponentQuestions(self.app, self._seating, act)

    def action_add_opponents(self) -> None:
        self._opponent_questions(GM).add()

    def action_edit_opponent(self) -> None:
        self._opponent_questions(self._opponent().id).edit(self._opponent().body)

    def action_conditions(self) -> None:
        from tui.screens.gm_table.kit import conditions_with_the_kept

        fighter = self._selected()
        self.app.show(conditions_with_the_kept(self.app, self.gm_table.kit, fighter, partial(self._act, fighter.id)))

    def action_encounters(self) -> None:
        from tui.screens.gm_table.encounters import encounters_menu

        self.app.show(encounters_menu(self.app, self.gm_table, partial(self._take_in, set())))

    def action_notes(self) -> None:
        from tui.screens.gm_table.encounters import show_notes

        show_notes(self.app, self.gm_table, partial(self._take_in, set()))

    def action_rehearse(self) -> None:
        from tui.screens.gm_table.rehearsal import RehearsalDialog

        self.app.show(RehearsalDialog(self.gm_table.rehearsal(self.app.rng.getrandbits(32))))

    # The party

    def _party_questions(self) -> "PartyQuestions":
        from tui.screens.gm_table.party import PartyQuestions

        return PartyQuestions(self.app, self.gm_table.fight, self._act_for_all)

    def action_award(self) -> None:
        self._party_questions().award()

    def action_ask_everyone(self) -> None:
        self._party_questions().ask_for_a_test(self._next_roll.number)

    def action_rest(self) -> None:
        self._party_questions().rest()

    def action_bring_to_level(self) -> None:
        self._party_questions().bring_to_level()

    def action_give(self) -> None:
        from tui.screens.gm_table.treasure import TreasureQuestions

        TreasureQuestions(self.app, self.gm_table, self._campaigns(), self._act).show(self.row_list.selected)

    def action_absent(self) -> None:
        self._act(self._selected().id, MarkAbsent(not self._selected().standing.is_absent))

    def action_change_player(self) -> None:
        from tui.questions.players import players_menu

        if (member := self.gm_table.members.get(self._selected().id)) is None:
            raise Refusal("That is an opponent. Select a player's character.")
        self.app.show(players_menu(self.app, member.path, self._selected().name, lambda _: self._take_in(set())))

    def action_party(self) -> None:
        from tui.questions.party import PartyDialog

        if not (party := [each.stored for each in self.gm_table.members.values() if each.stored]):
            raise Refusal("Nobody is here yet.")
        self.app.show(PartyDialog(party))

    # Memory

    def action_write_line(self) -> None:
        from tui.questions.playing.recap import line_form

        self.app.show(line_form(self._act_for_all, by_gm=True))

    def action_recap(self) -> None:
        from tui.questions.playing.recap import RecapReader

        campaign = self._seating.campaign
        self.app.show(RecapReader(self.app, self.gm_table.recap(GM), campaign.name if campaign else ""))
