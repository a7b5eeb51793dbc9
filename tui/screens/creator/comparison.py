"""The methods of making scores, compared by what the scores add up to."""

from rules import Refusal
from rules.engine.character import Character
from rules.engine.creation.score_rolls import Rolled
from rules.engine.creation.scores import Method, SetScores
from tui.dialogs.reader import Reader
from tui.widgets.lines import BLANK, wrapped
from tui.widgets.sheet.explanations import ChartBar, chart_lines

_MARGIN = 2


def _ranking(method: Method, character: Character) -> str:
    from rules.engine.dice.score_odds import share_of_sets_below

    if not isinstance(method, Rolled) or not method.uses_dice or not (rolls := method.pool(character)):
        return ""
    share = float(share_of_sets_below(method.dice(character), rolls))
    return f"Your rolls add up to {sum(rolls)}: more than {share:.1%} of all sets rolled with {method.dice(character)}."


def comparison(step: SetScores, character: Character) -> Reader:
    spreads = [spread for method in step.methods.values() for spread in method.spreads(character)]
    least = min((each.low for each in spreads), default=0) - _MARGIN
    span = max((each.high for each in spreads), default=0) + _MARGIN - least
    bars = []
    for label, low, usual, high in spreads:
        median = f", median {usual}" if usual else ""
        text = str(low) if low == high else f"{low}–{high}{median}"
        bars.append(ChartBar(label, (low - least) / span, (high + 1 - least) / span, text))
    if not bars:
        raise Refusal("There is nothing to compare.")
    legend = "Dice: the middle 80% of all sets, worked out exactly. Buying: all totals that spend every point."
    notes = f"{legend}\n{_ranking(step.method(character), character)}".strip()
    topic = "What the scores add up to, by method"
    return Reader(topic, lambda size: [*chart_lines(bars, size), BLANK, *wrapped(notes, size)])
