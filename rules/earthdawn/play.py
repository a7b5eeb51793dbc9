"""At the table: tests, hits, healing, karma, money and goods."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rules.character import Character
from rules.dice import Dice
from rules.earthdawn.career import adept_of, days_since_recovery, why_no_wound_heals
from rules.earthdawn.equipment import owned, price_of
from rules.earthdawn.shop import stow
from rules.earthdawn.tables import ITEMS, LOOKUPS, TALENTS, dice_of_step, discipline_of, race_of
from rules.earthdawn.talents import karma_use, talent_prefix
from rules.ledger import COUNT, Entry, tally_of
from rules.shapes import Change, Number, OneOf, Text, Whole
from rules.sheet import Sheet, Value
from rules.steps.base import Ask, Choose, Command, Option, Outcome, Question, Refused, Told, Turn
from rules.steps.entries import ask_amount, record
from rules.steps.play import Play
from rules.steps.rows import row_form
from rules.tables import UNCONFIRMED
from rules.words import counted, number

_LEVELS = ("Average", "Good", "Excellent", "Extraordinary")
_BALANCE_TALENTS = ("wound-balance", "unshakable-earth")
_KNOCKDOWN_BASE = 3
"""Worked out from the one first-edition example: 18 damage, Wound Threshold 7, difficulty 14."""
_SILVER = Number(-9_999_999, 9_999_999)


def _sheet(turn: Turn) -> Sheet:
    return turn.character.game.sheet(turn.character)


def success_level(total: int, difficulty: int) -> str:
    if total < difficulty:
        return "failure"
    rows = LOOKUPS["success_levels"]
    if not 2 <= difficulty < 2 + len(rows):
        return "success"
    return f"{_LEVELS[sum(total >= least for least in rows[difficulty - 2])]} success"


def _with_state(told: Told) -> Told:
    track = told.character.game.sheet(told.character).tracks[0]
    return told._replace(message=f"{told.message} Damage is {track.used} of {track.size}: {track.note}.")


def take_hit(turn: Turn, damage: int, armor: str, note: str = "") -> Told:
    values = _sheet(turn).values
    stopped = 0 if armor == "none" else values[f"{armor}_armor"].whole
    if (taken := damage - max(stopped, 0)) <= 0:
        return Told(turn.character, f"Armor {stopped} stops all {damage} damage.")
    message = f"{damage} less armor {stopped} is {taken}."
    entries = [Entry("hit", amount=taken, note=note)]
    if taken >= (threshold := values["wound_threshold"].whole):
        entries.append(Entry("wound", note=note))
        balance = [each for each in _BALANCE_TALENTS if f"{talent_prefix(each)}_step" in values]
        test = max(balance, key=lambda each: values[f"{talent_prefix(each)}_step"].number, default="")
        label = TALENTS.get(turn.character, test).label or "Strength"
        message += f" A Wound! Roll {label} against {taken - threshold + _KNOCKDOWN_BASE} to stay up ({UNCONFIRMED})."
    return _with_state(record(turn, message, *entries))


def _ask_hit(turn: Turn) -> Outcome:
    questions = [
        Question("damage", "Damage rolled", COUNT),
        Question("armor", "Armor that counts", OneOf("armor", ("physical", "mystic", "none")), "physical"),
        Question("note", "Note", Text()),
    ]
    return Ask("Take a hit", questions, lambda said: take_hit(turn, **said))


def _strain(turn: Turn) -> Outcome:
    return _with_state(record(turn, "1 Strain.", Entry("strain", amount=1)))


def recover(turn: Turn) -> Outcome:
    values, tally = _sheet(turn).values, tally_of(turn.character)
    damage, wounds, tests = tally.whole("damage"), tally.whole("wounds"), values["recovery_tests"].number
    if damage >= values["death_rating"].number:
        raise Refused("The dead make no Recovery Tests. If the GM allows a way back, record it as healing.")
    if not damage and not wounds:
        raise Refused("There is nothing to heal.")
    if tally["recovery_tests"] >= tests or (tests < 1 and days_since_recovery(tally) < 2):
        raise Refused("No Recovery Test is left today. Start a new day.")
    if not damage:
        if refusal := why_no_wound_heals(tally):
            raise Refused(refusal)
        return record(turn, "A night's rest and a Recovery Test heal one Wound.", Entry("wound-healed"))
    roll = dice_of_step(values["recovery_step"].whole).roll(turn.rng)
    healed = min(max(roll.total - wounds, 1), damage)
    less = f", less {counted(wounds, 'Wound')}," if wounds else ""
    return _with_state(
        record(turn, f"Recovery {roll.total} ({roll.text}){less} heals {healed}.", Entry("recovery", amount=healed))
    )


def _new_day(turn: Turn) -> Outcome:
    return record(turn, "A new day: Recovery Tests and the Karma Ritual are back.", Entry("new-day"))


def buy_karma(turn: Turn, points: int) -> Told:
    values, totals = _sheet(turn).values, tally_of(turn.character).totals
    if points > (room := values["karma_maximum"].whole - values["karma"].whole):
        raise Refused(f"There is room for {counted(max(room, 0), 'more point')} of karma.")
    entry = Entry("karma-bought", amount=points)
    today = totals.get("karma_bought_today", 0) + points
    quote = adept_of(turn.character).quote(entry, {**totals, "karma_bought_today": today})
    if quote.refusal:
        raise Refused(quote.refusal)
    return record(turn, f"Bought {points} karma for {quote.cost} Legend Points.", entry)


def _karma_spent(turn: Turn) -> Entry:
    if _sheet(turn).values["karma"].number < 1:
        raise Refused("You have no karma left.")
    return Entry("karma-spent", amount=1)


def _silver_change(turn: Turn, amount: float, note: str) -> Entry:
    if -amount > (silver := _sheet(turn).values["silver"].number):
        raise Refused(f"You have only {silver} silver.")
    return Entry("silver", amount=amount, note=note)


def _ask_silver(turn: Turn) -> Outcome:
    def store(said: Mapping[str, Any]) -> Outcome:
        return record(turn, f"Silver {said['amount']:+}.", _silver_change(turn, **said))

    return Ask("Silver", [Question("amount", "Gained", Change(_SILVER)), Question("note", "Note", Text())], store)


def _ask_trade(turn: Turn, character: Character, name: str, sign: int = 1) -> Outcome:
    turn, item = turn.on(character), ITEMS.get(character, name)

    def store(said: Mapping[str, Any]) -> Outcome:
        paid = [_silver_change(turn, -sign * said["silver"], item.label)] if said["silver"] else []
        return record(turn, f"{item.label} {sign * said['count']:+}.", Entry("item", name, sign * said["count"]), *paid)

    count = Question("count", "How many", Whole(1, 999 if sign > 0 else min(owned(character)[name], 999)), "1")
    if sign > 0:
        silver = Question(
            "silver", "Silver paid in all", Number(0, _SILVER.high), number(price_of(item, race_of(character)))
        )
    else:
        silver = Question("silver", "Silver received", Number(0, _SILVER.high), "0")
    return Ask(f"{'Gain' if sign > 0 else 'Part with'} {item.label}", [count, silver], store)


def _items(turn: Turn) -> Outcome:
    character, rows = turn.character, ITEMS.rows(turn.character)
    trade = partial(_ask_trade, turn)
    held = [rows[name] for name, count in sorted(owned(character).items()) if count > 0]
    options = [Option("Gain something of your own…", "", partial(row_form, ITEMS, ITEMS.own, character, "", trade))]
    options += [
        Option(f"Lose {item.label}", "sell, use up or lose it", partial(trade, character, item.id, -1)) for item in held
    ]
    options += [
        Option(f"Stow or use {item.label}", "", partial(stow, character, item.id))
        for item in held
        if item.kind != "gear"
    ]
    options += [Option(f"Gain {item.label}", item.kind, partial(trade, character, item.id)) for item in rows.values()]
    return Choose("Items", options)


def _more(turn: Turn) -> Outcome:
    ask_karma = Ask(
        "Buy karma", [Question("points", "Points", COUNT, "1")], lambda said: buy_karma(turn, said["points"])
    )
    return Choose(
        "Karma and healing",
        [
            Option("Buy karma", "with the Karma Ritual and Legend Points", lambda: ask_karma),
            Option(
                "Spend karma",
                "one point, on dice rolled at the table",
                lambda: record(turn, "Spent 1 karma.", _karma_spent(turn)),
            ),
            Option("Heal", "by a potion or a spell", partial(ask_amount("healing", "Heal", "Damage healed"), turn)),
        ],
    )


class _Play(Play):
    help = (
        "Select anything and press Space to roll it. Type a number first to set the difficulty. A die that "
        "shows its maximum is rolled again and added. A talent's Strain, and karma that it must have, are paid "
        "for you. Each Wound after the first takes a step off. "
        f"Success levels and the rules for Wounds are {UNCONFIRMED}."
    )
    columns = ("Roll", "Step", "Dice")

    def __init__(self) -> None:
        self.commands = (
            Command("karma-roll", "k", "karma roll", partial(self.roll, with_karma=True)),
            Command("hit", "h", "hit", _ask_hit),
            Command("recover", "c", "recover", recover),
            Command("strain", "t", "strain", _strain),
            Command("new-day", "n", "new day", _new_day),
            Command("karma", "b", "karma, healing", _more, is_minor=True),
            Command("money", "m", "money", _ask_silver, is_minor=True),
            Command("items", "i", "items", _items, is_minor=True),
        )

    def is_rolled(self, value: Value) -> bool:
        return value.dice is not None and value.id not in ("karma_dice", "recovery_dice")

    def _step(self, sheet: Sheet, dice_id: str) -> int:
        step = sheet.values[f"{dice_id.removesuffix('_dice')}_step"].whole
        return max(1, step - max(0, sheet.values["wounds"].whole - 1))

    def row(self, sheet: Sheet, value: Value) -> tuple[str, Sequence[str]]:
        step = self._step(sheet, value.id)
        return value.label.removesuffix(" dice"), (str(step), str(dice_of_step(step)))

    def explains(self, character: Character, row: str) -> Sequence[str]:
        return (f"{row.removesuffix('_dice')}_step", row)

    def verdict(self, dice: Dice, total: int, difficulty: int | None) -> str:
        return "" if difficulty is None else f" against {difficulty}: {success_level(total, difficulty)}"

    def press(self, turn: Turn) -> Outcome:
        return self.roll(turn, with_karma=False)

    def roll(self, turn: Turn, with_karma: bool) -> Outcome:
        character, (value, _) = turn.character, self.selected(turn)
        sheet = _sheet(turn)
        if sheet.values["damage"].number >= sheet.values["unconsciousness_rating"].number:
            raise Refused("You are not conscious, and can't act.")
        label, entries, remarks = value.label.removesuffix(" dice"), [], ""
        talents = (TALENTS.get(character, name) for name in adept_of(character).talents)
        talent = next((each for each in talents if f"{talent_prefix(each.id)}_dice" == value.id), None)
        if with_karma and (talent is None or karma_use(talent, discipline_of(character)) == "no"):
            remarks = f" Karma is usually for discipline talents only ({UNCONFIRMED})."
        if talent:
            with_karma = with_karma or talent.needs_karma
            if talent.strain:
                entries.append(Entry("strain", amount=talent.strain, note=label))
                remarks += f" {talent.strain} Strain."
        dice = dice_of_step(self._step(sheet, value.id))
        if with_karma:
            entries.append(_karma_spent(turn)._replace(note=label))
            dice = dice._replace(sides=(*dice.sides, race_of(character).karma_die))
            remarks = f" The last die is karma.{remarks}"
        roll = dice.roll(turn.rng)
        return record(
            turn,
            f"{label}: {roll.total}{self.verdict(dice, roll.total, turn.number)} ({roll.text}).{remarks}",
            *entries,
        )


PLAY = _Play()
