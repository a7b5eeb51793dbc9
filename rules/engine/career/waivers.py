"""The two ways past a rule, as a sheet shows them: a waiver sets a problem aside, an adjustment changes a number."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.character.adjustments import Adjustment
from rules.engine.character.keys import WAIVERS
from rules.engine.sheet import EXCEPTIONS, REVIEW, Waiver
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import spelling_hint


def _waiver_text(waiver: Waiver) -> str:
    subject = waiver.problem.message if waiver.problem else f"{waiver.rule}, which no longer arises."
    return f"{subject} Reason: {waiver.reason or 'none given'}"


def _adjustment_text(adjustment: Adjustment, sheet: SheetBuilder) -> str:
    value = sheet.values.get(adjustment.target)
    label = value.label if value else adjustment.to
    return f"{label} {adjustment.amount:+}. Reason: {adjustment.reason or 'none given'}"


def apply_waivers(character: Character, adjustments: Sequence[Adjustment], sheet: SheetBuilder) -> tuple[Waiver, ...]:
    """Moves waived problems out of the sheet's problems, and lists every exception in a section."""
    reasons, are_allowed = character[WAIVERS], character.allows_waivers
    if not reasons and not adjustments:
        return ()
    for target in dict.fromkeys(each.target for each in adjustments):
        if are_allowed and target not in sheet.totals:
            message = f"No number is called {target}, so its adjustment does nothing"
            hint = spelling_hint(target, sheet.totals)
            sheet.problem(f"adjustment-unused:{target}", "advice", REVIEW, f"{message}; {hint}")
    problems = {rule: each for each in sheet.problems for rule in (each.wider_rule, each.rule)}
    waivers = tuple(Waiver(rule, reason, problems.get(rule)) for rule, reason in reasons.items())
    sheet.prose(
        EXCEPTIONS,
        *(("Waived" if are_allowed else "Not waived", _waiver_text(each)) for each in waivers),
        *(("Adjusted" if are_allowed else "Not adjusted", _adjustment_text(each, sheet)) for each in adjustments),
    )
    if are_allowed:
        sheet.problems = [each for each in sheet.problems if not {each.rule, each.wider_rule} & reasons.keys()]
    else:
        message = "The campaign forbids waivers and adjustments, so they have no effect. Remove them."
        sheet.problem("waivers-forbidden", "illegal", REVIEW, message)
    return waivers
