"""The two ways past a rule: a waiver sets one problem aside, an adjustment changes one number."""

from collections.abc import Sequence
from functools import partial

from rules.character import ADJUSTMENT, ADJUSTMENTS, ALLOW_WAIVERS, LABEL, WAIVERS, Character
from rules.sheet import ADJUSTED, EXCEPTIONS, Part, Problem, Sheet, SheetBuilder, Value, Waiver
from rules.steps.base import Ask, Choose, Option, Outcome, Question, Refused
from rules.steps.rows import without_row
from rules.words import in_american_spelling, spelling_hint, value_id


def are_allowed(character: Character) -> bool:
    return character.house_rules[ALLOW_WAIVERS]


def _target(typed: str) -> str:
    """The ids of weapons and skills hold a player's own names, whose spelling stays."""
    name = value_id(typed)
    return name if name.startswith(("weapon_", "knowledge_", "artisan_")) else in_american_spelling(name)


def adjustment_parts(character: Character) -> dict[str, list[Part]]:
    parts: dict[str, list[Part]] = {}
    for adjustment in character[ADJUSTMENTS] if are_allowed(character) else ():
        part = Part(adjustment.get("reason") or "No reason given", adjustment["amount"], ADJUSTED)
        parts.setdefault(_target(adjustment["to"]), []).append(part)
    return parts


def apply_waivers(character: Character, sheet: SheetBuilder) -> tuple[Waiver, ...]:
    """Moves waived problems out of the sheet's problems, and lists every exception in a section."""
    reasons, adjustments = character[WAIVERS], character[ADJUSTMENTS]
    if not reasons and not adjustments:
        return ()
    for target in sheet.adjustments:
        if target not in sheet.adjustable:
            message = f"No number is called {target}, so its adjustment does nothing."
            hint = spelling_hint(target, sheet.adjustable).capitalize()
            sheet.problem(f"adjustment-unused:{target}", "advice", "review", f"{message} {hint}")
    problems = {problem.rule: problem for problem in sheet.problems}
    waivers = tuple(Waiver(rule, reason, problems.get(rule)) for rule, reason in reasons.items())
    entries = [("Waived" if are_allowed(character) else "Not waived", waiver_text(waiver)) for waiver in waivers]
    for adjustment in adjustments:
        value = sheet.values.get(_target(adjustment["to"]))
        change = f"{value.label if value else adjustment['to']} {adjustment['amount']:+}"
        entries.append(
            (
                "Adjusted" if are_allowed(character) else "Not adjusted",
                f"{change}. Reason: {adjustment.get('reason') or 'none given'}",
            )
        )
    sheet.prose(EXCEPTIONS, *entries)
    if are_allowed(character):
        sheet.problems = [problem for problem in sheet.problems if problem.rule not in reasons]
    else:
        message = "The campaign forbids waivers and adjustments, so they have no effect. Remove them."
        sheet.problem("waivers-forbidden", "illegal", "review", message)
    return waivers


def waiver_text(waiver: Waiver) -> str:
    subject = waiver.problem.message if waiver.problem else f"{waiver.rule}, which no longer arises."
    return f"{subject} Reason: {waiver.reason or 'none given'}"


def _require_allowed(character: Character) -> None:
    if not are_allowed(character):
        raise Refused("The campaign forbids waivers and adjustments.")


def ask_to_waive(character: Character, problem: Problem) -> Ask:
    _require_allowed(character)
    reason = Question("reason", "Reason", LABEL)
    return Ask("Waive this problem", [reason], lambda said: character.put(WAIVERS, problem.rule, said["reason"]))


def ask_to_adjust(character: Character, values: Sequence[Value]) -> Outcome:
    _require_allowed(character)

    def ask(value: Value) -> Ask:
        questions = [Question("amount", "Add", ADJUSTMENT.fields["amount"]), Question("reason", "Reason", LABEL)]
        return Ask(
            f"Adjust {value.label}",
            questions,
            lambda said: character.set(ADJUSTMENTS, (*character[ADJUSTMENTS], {"to": value.id, **said})),
        )

    numbers = [value for value in values if not isinstance(value.value, str)]
    if not numbers:
        raise Refused("Select a number to adjust it.")
    if len(numbers) == 1:
        return ask(numbers[0])
    return Choose("Adjust which?", [Option(value.label, value.text, partial(ask, value)) for value in numbers])


def choose_to_remove(character: Character, sheet: Sheet) -> Choose:
    adjustments = character[ADJUSTMENTS]
    removals = [partial(character.put, WAIVERS, rule, None) for rule in character[WAIVERS]]
    removals += [
        partial(character.set, ADJUSTMENTS, adjustments[:at] + adjustments[at + 1 :]) for at in range(len(adjustments))
    ]
    options = [Option(line.label, line.text, remove) for line, remove in zip(sheet.exceptions, removals, strict=True)]
    for table in character.game.tables:
        options += [
            Option(f"Own {table.noun}", name, partial(without_row, character, table.own, name))
            for name in character[table.own]
        ]
    if not options:
        raise Refused("There is no waiver, adjustment or row of your own to remove.")
    return Choose("Remove", options)
