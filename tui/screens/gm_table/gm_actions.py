"""What a GM does at the table, each action undone as one."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from rules import Refusal, apply
from rules.catalogue import load
from rules.encounters import Encounter, Opponent
from rules.engine.actions.context import Action
from rules.engine.actions.entries import RecordEvent
from rules.engine.actions.rounds import PassRound, StopFighting
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable
from rules.engine.sheet.roll_kinds import INITIATIVE
from rules.engine.words import listed
from saves.merging import merged
from saves.table.gm_table import GmTable, Member
from saves.table.seats import gms_stamp, log_for_player
from saves.toml import Unreadable
from tui.screens.fighting import fighting_of


class _Done(NamedTuple):
    edition: object
    """The edition of the encounter's file. What was done before it was last read can't be undone."""
    before: Encounter
    after: Encounter
    characters: list[tuple[Member, Character, Character]]
    """Each changed member, with its character before and after."""


class GmActions:
    def __init__(self, table: GmTable, rng: Random) -> None:
        self.gm_table, self._rng = table, rng
        self._done: list[_Done] = []
        self._changed: list[tuple[Member, Character, Character]] = []

    @contextmanager
    def one_change(self) -> Iterator[None]:
        file = self.gm_table.file
        file.refuse_if_changed()
        edition, before, self._changed = file.edition, file.encounter, []
        try:
            yield
        finally:
            if before != file.encounter or self._changed:
                self._done.append(_Done(edition, before, file.encounter, self._changed))

    def undo(self) -> None:
        """Undoes the GM's last change, and leaves what players did since. If it fails midway, it can be tried again."""
        table = self.gm_table
        table.file.refuse_if_changed()
        if not self._done or (done := self._done[-1]).edition is not table.file.edition:
            raise Refusal("There is nothing to undo.")
        while done.characters:
            member, before, after = done.characters[-1]
            if member.seat in table.members:
                table.refresh(member := table.members[member.seat])
                table.change(member, merged(after, before, member.stored.document, "theirs"))
                log_for_player(member.path, "The GM took that back.")
            done.characters.pop()
        since = table.encounter.initiatives.items() - done.after.initiatives.items()
        table.save(done.before._replace(initiatives={**done.before.initiatives, **dict(since)}))
        self._done.pop()
        table.log("Undone.")

    def opponent(self, who: str) -> Opponent | None:
        return next((each for each in self.gm_table.encounter.opponents if each.name == who), None)

    def character_of(self, who: str) -> Character:
        opponent = self.opponent(who)
        return opponent.character if opponent else self._member(who).stored.document

    def _member(self, who: str) -> Member:
        if who not in self.gm_table.members:
            raise Refusal("That character has left the table.")
        return self.gm_table.members[who]

    def _apply(
        self, who: str, action: Action, *, is_logged_for_player: bool = True, leaves_a_trace: bool = True
    ) -> Result:
        table = self.gm_table
        if opponent := self.opponent(who):
            opponent, result = opponent.apply(action, self._rng, gms_stamp())
            table.save(table.encounter.with_opponent(who, opponent))
            return result
        table.refresh(member := self._member(who))
        before = member.stored.document
        result = apply(before, action, self._rng, gms_stamp())
        if result.character is not before and leaves_a_trace:
            table.change(member, result.character)
            self._changed.append((member, before, result.character))
        if is_logged_for_player:
            log_for_player(member.path, result.message, result.follow_up)
        return result

    def do(self, who: str, action: Action) -> Result:
        with self.one_change():
            result = self._apply(who, action)
        self.gm_table.log(result.message, self.gm_table.name_of(who))
        return result

    def roll(self, who: str, action: Action) -> Result:
        """Rolls for a fighter. Players see the total, but not the dice, which would give the step away."""
        with self.one_change():
            result = self._apply(who, action, is_logged_for_player=False, leaves_a_trace=not self.gm_table.is_secret)
            if (outcome := result.outcome) and outcome.kind == INITIATIVE:
                self._set_initiative(who, outcome.total)
        public = f"{outcome.label}: {outcome.total}." if outcome else ""
        self._log_roll(result.message, self.gm_table.name_of(who), public)
        return result

    def roll_without_a_fighter(self, test: Rollable, character: Character) -> None:
        total, faces = load(character.game).rolling.throw(character, test, Attempt(), self._rng)
        self._log_roll(f"{test.label}: {total} ({faces}).", "", f"A roll: {total}.")

    def _log_roll(self, text: str, who: str, in_public: str) -> None:
        if self.gm_table.is_secret:
            self.gm_table.log(f"In secret: {text}", who)
        else:
            self.gm_table.log(text, who, in_public)

    def change_encounter(self, encounter: Encounter) -> None:
        with self.one_change():
            self.gm_table.save(encounter)

    def award(self, points: int, money: int, note: str) -> None:
        """Awards each character. One whose game has no such thing is passed over, and named."""
        table, passed_over = self.gm_table, []
        if points and load(table.game).advancement.award(points) is None:
            raise Refusal(f"{load(table.game).title} has no points to award. Each player records their levels.")
        with self.one_change():
            for seat, member in list(table.members.items()):
                game, pay = member.stored.document.game, fighting_of(member.stored.document.game).money
                events = [load(game).advancement.award(points)] if points else []
                events += [pay(money) if pay else None] if money else []
                for event in events:
                    if not self._gives(seat, event, note):
                        passed_over.append(table.name_of(seat))
        amounts = [f"{points:,} {load(table.game).advancement.award_name}"] if points else []
        amounts += [f"{money:,} silver"] if money else []
        text = f"Awarded to each: {listed(amounts)}." + (f" {note}" if note else "")
        table.log(text + (f" Not to {listed(dict.fromkeys(passed_over))}." if passed_over else ""), "", text)

    def _gives(self, seat: str, event: AnyEvent | None, note: str) -> bool:
        if event is None:
            return False
        try:
            self._apply(seat, RecordEvent(event, note), is_logged_for_player=False)
        except (Refusal, OSError, Unreadable):
            return False
        return True

    # Turns

    def _set_initiative(self, who: str, total: int) -> None:
        encounter = self.gm_table.encounter
        self.gm_table.save(encounter._replace(initiatives={**encounter.initiatives, who: total}))

    def set_initiative(self, who: str, total: int) -> None:
        with self.one_change():
            self._set_initiative(who, total)

    def _with_opponents_rolled(self, encounter: Encounter) -> Encounter:
        """The encounter with initiative rolled for each opponent that has not fallen."""
        initiatives = {seat: total for seat, total in encounter.initiatives.items() if seat in self.gm_table.members}
        for opponent in encounter.opponents:
            sheet = opponent.sheet
            test = next((each for each in sheet.rollables.values() if each.kind == INITIATIVE), None)
            if test and not sheet.fallen:
                initiatives[opponent.name] = (
                    load(encounter.game).rolling.throw(opponent.character, test, Attempt(), self._rng).total
                )
        return encounter._replace(initiatives=initiatives, turn="")

    def _call_for_initiative(self) -> None:
        text = f"Round {self.gm_table.encounter.round}: roll initiative."
        self.gm_table.log(text, "", text)

    def roll_initiative(self) -> None:
        encounter = self.gm_table.encounter
        self.change_encounter(self._with_opponents_rolled(encounter._replace(round=encounter.round or 1)))
        self._call_for_initiative()

    def _for_everyone(self, action: Action) -> Encounter:
        """Gives the encounter, with its opponents changed, for the caller to save."""
        table = self.gm_table
        for seat in list(table.members):
            has_timed = any(each.rounds or each.ends_with == "fight" for each in table.members[seat].sheet.conditions)
            try:
                self._apply(seat, action, is_logged_for_player=has_timed)
            except (Refusal, OSError, Unreadable):
                table.log("Its file can't be changed, so its timed effects stay as they are.", table.name_of(seat))
        opponents = tuple(each.apply(action, self._rng, gms_stamp())[0] for each in table.encounter.opponents)
        return table.encounter._replace(opponents=opponents, initiatives={}, turn="")

    def next_round(self) -> None:
        if not self.gm_table.encounter.round:
            self.roll_initiative()
            return
        with self.one_change():
            encounter = self._for_everyone(PassRound())
            self.gm_table.save(self._with_opponents_rolled(encounter._replace(round=encounter.round + 1)))
        self._call_for_initiative()

    def next_turn(self) -> None:
        """Passes the turn on. After the last one, the next round begins."""
        table, order = self.gm_table, self.gm_table.order()
        turn = table.encounter.turn
        later = order[order.index(turn) + 1 :] if turn in order else order
        able = [
            who
            for who in later
            if not (each.sheet if (each := self.opponent(who)) else table.members[who].sheet).fallen
        ]
        if able and table.encounter.round:
            self.change_encounter(table.encounter._replace(turn=able[0]))
        else:
            self.next_round()

    def end_fight(self) -> None:
        with self.one_change():
            self.gm_table.save(self._for_everyone(StopFighting())._replace(round=0))
        self.gm_table.log("The fight is over.", "", "The fight is over.")
