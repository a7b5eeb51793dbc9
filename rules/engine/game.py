"""What a game is made of, and how a sheet is derived from a character."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from rules.engine.career import HIT, MONEY, THING, Career
from rules.engine.career.advancement import Advancement
from rules.engine.career.history import LedgerRules
from rules.engine.career.waivers import apply_waivers
from rules.engine.character import Character
from rules.engine.character.adjustments import ADJUSTMENTS
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import COPY_OF, LOOKS, NAME, NOTES, PLAYER, WAIVERS, StoredKey
from rules.engine.character.settings import Setting
from rules.engine.creation.step import CreationStep
from rules.engine.errors import Refusal, location_text
from rules.engine.rolling import Rolling
from rules.engine.schema.reading import UnknownKey
from rules.engine.sheet import DETAILS, REVIEW, Part, Section, Sheet, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.tables import AnyTable, Table
from rules.engine.tables.optional_rules import OptionalRule
from rules.engine.tables.packaged import read_packaged
from rules.engine.words import listed, match

S = TypeVar("S", bound=CreationStep)

_MOST_HINTS = 20
_SHEETS_REMEMBERED = 8


class GameInfo(NamedTuple):
    id: str
    title: str
    order: int
    about: str
    credit: str
    whole: str = ""
    """A sentence on what works without the player's book."""
    needs: str = ""
    """A sentence on what the player has to bring from the book."""

    @staticmethod
    def beside(module_file: str) -> "GameInfo":
        """Reads the `game.toml` in a module's folder, whose name gives the id."""
        folder = module_file.replace("\\", "/").split("/")[-2]
        data = read_packaged(module_file, "game")
        title, *texts = (str(data[key]) for key in ("title", "about", "credit", "whole", "needs"))
        return GameInfo(folder.replace("_", "-"), title, int(str(data["order"])), *texts)


def report_unknown_keys(unknown: Sequence[UnknownKey], sheet: SheetBuilder) -> None:
    for index, key in enumerate(unknown):
        location = location_text(key.location)
        hint = key.hint if index < _MOST_HINTS else "check its spelling."
        sheet.problem(f"unknown-key:{location}", "advice", REVIEW, f"The file's key {location} is unknown; {hint}")


class Game:
    def __init__(
        self,
        info: GameInfo,
        *,
        steps: Sequence[CreationStep],
        derive: Callable[[Character, SheetBuilder], None],
        summary: Callable[[Character], str],
        ledger: LedgerRules[Career] | None = None,
        advancement: Advancement | None = None,
        tables: Sequence[AnyTable] = (),
        restricted: Sequence[AnyTable] = (),
        settings: Sequence[Setting] = (),
        rolling: Rolling | None = None,
        optional_rules: Table[OptionalRule] | None = None,
        reference: Callable[[Sheet], Sequence[Section]] | None = None,
        costs: tuple[str, ...] = (),
    ) -> None:
        """The `tables` take house and own rows; a table that refers to another comes after it.

        A campaign may limit the choice from the `restricted` tables, change the `settings`, and switch the
        `optional_rules`. The `reference` is what a printed sheet adds for looking up, such as a key to its short forms.
        The `costs` are the ids of the values of which less is better.
        """
        self.id, self.title = info.id, info.title
        self.steps, self.summary, self._derive = steps, summary, derive
        self.ledger = ledger or LedgerRules(Career, HIT, MONEY, THING)
        self.rolling = rolling or Rolling()
        self.advancement = advancement or Advancement()
        self.restricted, self.settings, self.optional_rules = restricted, settings, optional_rules
        self.tables: Sequence[AnyTable] = [*tables, optional_rules] if optional_rules else tables
        self.reference, self._costs = reference, costs
        self._sheets: Sequence[tuple[Character, Sheet]] = ()

    @cached_property
    def keys(self) -> list[StoredKey]:
        """The keys of all the game's choices, in the order in which a file shows them."""
        from_steps = [key for step in self.steps for key in step.keys]
        return list(dict.fromkeys([NAME, PLAYER, COPY_OF, *from_steps, WAIVERS, ADJUSTMENTS]))

    def new(self, campaign: Campaign | None = None) -> Character:
        self.check_suits(campaign)
        return Character(self.id, campaign and self.for_players(campaign))

    def for_players(self, campaign: Campaign) -> Campaign:
        """The copy that characters carry. It has no secret row, nor any unknown key, which may hold a secret too."""
        house = {}
        for name, rows in campaign.house.items():
            secrets = self.table(name).secret_rows(campaign)
            if public := {row: fields for row, fields in rows.items() if row not in secrets}:
                house[name] = public
        return campaign._replace(house=house, unknown=())

    def check_suits(self, campaign: Campaign | None) -> None:
        if campaign is not None and campaign.game != self.id:
            raise Refusal(f"{campaign.name} is a campaign for {campaign.game}, not for {self.id}.")

    def step(self, kind: type[S], step_id: str = "") -> S:
        """The step of that class, and of that id where there are several."""
        steps = {step.id: step for step in self.steps if isinstance(step, kind)}
        found = match(step_id, steps) if step_id else next(iter(steps), None)
        if found:
            return steps[found]
        others = f", only {listed(steps)}" if steps else ""
        raise Refusal(f"{self.title} has no {step_id or 'such step'}{others}.")

    def table(self, name: str) -> AnyTable:
        for table in self.tables:
            if table.name == name:
                return table
        raise Refusal(f"{self.title} has no table of {name}, only {listed(each.name for each in self.tables)}.")

    def sheet(self, character: Character) -> Sheet:
        """Derives the sheet, and never raises. The last few are remembered: a preview is often the next character."""
        sheet = next((sheet for known, sheet in self._sheets if known is character or known == character), None)
        if sheet is None:
            sheet = self._derived(character)
        others = [each for each in self._sheets if each[1] is not sheet]
        self._sheets = [(character, sheet), *others][:_SHEETS_REMEMBERED]
        return sheet

    def _derived(self, character: Character) -> Sheet:
        history, campaign = self.ledger.history(character), character.campaign
        sheet = SheetBuilder(history.career.effects())
        self._derive(character, sheet)
        if history.career.money:
            money = sheet.total("money", "Money", Part("Gained and spent", history.career.money), form="{:,}")
            sheet.figures("Purse", money)
            sheet.glance.append(line(money))
        sheet.prose("Found", *((name, str(amount)) for name, amount in sorted(history.career.things.items())))
        for step in self.steps:
            if step.applies(character):
                step.check(character, sheet)
        self.advancement.check(character, sheet)
        sheet.problems += history.faults
        unknown = list(character.unknown)
        if campaign:
            unknown += [key._replace(location=("campaign", *key.location)) for key in campaign.unknown]
        report_unknown_keys(unknown, sheet)
        self._check_own_rows(character, sheet)
        conditions = tuple(history.career.conditions.values())
        sheet.prose("Conditions", *((each.label, each.summary or "holds", each.source) for each in conditions))
        sheet.prose(
            DETAILS,
            ("Player", character[PLAYER]),
            ("Campaign", (campaign.name or "unnamed") if campaign else ""),
            ("Looks", character[LOOKS]),
            ("Notes", character[NOTES]),
        )
        waivers = apply_waivers(character, history.career.adjustments, sheet)
        finished = sheet.finished(character.name, self.summary(character), self.title, waivers)
        changed_rules = self.optional_rules.changed(character) if self.optional_rules else ()
        off = tuple(row.id for row in changed_rules if not row.on)
        finished = finished._replace(game=self.id, rules_off=off, costs=self._costs)
        return finished._replace(conditions=conditions, round=history.career.round)

    def _check_own_rows(self, character: Character, sheet: SheetBuilder) -> None:
        for table in self.tables:
            for name in table.own_rows(character):
                if name not in table.packaged:
                    continue
                rule = f"own-replaces-book:{table.name}:{name}"
                message = f"{table.packaged[name].label} has the player's own figures."
                if character.campaign and not table.may_be_corrected(name):
                    message += " In a campaign that takes a house rule. Remove them."
                    sheet.problem(rule, "illegal", REVIEW, message)
                else:
                    sheet.problem(rule, "advice", REVIEW, f"{message} Show them to the GM.")
