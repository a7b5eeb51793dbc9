"""Every step and every other command, in three windows and on two sizes of character."""

from functools import partial
from statistics import median, quantiles

from rules import offers
from rules.catalogue import load
from rules.engine.creation.details import Details
from rules.engine.creation.scores import SetScores
from tests.benchmarks import samples
from tests.benchmarks.rig import in_turn
from tests.benchmarks.targets import GAMES
from tests.support.terminal import BACKSPACE, DOWN, ENTER, ESCAPE, HOME, LEFT, RIGHT, UP, ctrl

SIZES = ((44, 24), (80, 24), (140, 40))
MAKERS = (samples.usual, samples.tenfold)
COUNT = 10
_COLUMNS = [f"{name} {columns}x{rows}" for name in ("usual", "10×") for columns, rows in SIZES]


def _keys_for(step):
    if isinstance(step, Details):
        return ("x", BACKSPACE)
    if isinstance(step, SetScores):
        return (RIGHT, LEFT, DOWN, DOWN, UP)
    return (DOWN, DOWN, UP, "a", "r", BACKSPACE, BACKSPACE, DOWN, DOWN, UP)


def _measure(rig, character, size):
    """For each kind of work, each press as a ratio to the floor's key."""
    file = samples.saved(character, rig.home / "paths.toml")
    with rig.app("open", file, size=size) as terminal:

        def go_to(title):
            terminal.send(ctrl("t"), title, ENTER).settle(0.1, 0.1)

        def key(*pressed, between=()):
            ours, floor = rig.presses(terminal, pressed, COUNT, between)
            return [seconds / floor for seconds, sent in ours if sent]

        ratios = {}
        for step in load(character.game).steps:
            if isinstance(step, SetScores | Details) or (len(offers(character, step.id)) > 1 and step.id != "lists"):
                go_to(step.title)
                ratios[f"key on {step.id}"] = key(*_keys_for(step))
        for title in ("Characteristics", "Review", "Play"):
            go_to(title)
            ratios[f"key on {title.lower()}"] = key(DOWN, DOWN, UP)
        terminal.send(HOME).settle()
        ratios["key on play"] += key(ENTER)
        ratios["explain, with odds"] = key("e", between=[ENTER])
        ratios["the menu of actions"] = key("?", between=[ESCAPE])
        terminal.send("?").settle(0.1, 0.1)
        ratios["key on that menu"] = key(DOWN, DOWN, UP)
        terminal.send(ESCAPE).settle(0.1, 0.1)
        go_to("Details")
        terminal.send("x").settle()
        ratios["undo and redo"] = key(ctrl("z"), ctrl("y"))
        ratios["save"] = key(ctrl("s"), between=["x"])
    return ratios


def screens(rig):
    ordinary = {heading: [] for heading in _COLUMNS}
    for game in GAMES:
        columns = [_measure(rig, make(game), size) for make in MAKERS for size in SIZES]
        print(f"\n{game}: the median and the worst, against the floor's key in the same window")
        print(f"{'':<26}{''.join(f'{heading:>14}' for heading in _COLUMNS)}")
        for name in dict.fromkeys(name for column in columns for name in column):
            cells = (f"{median(each[name]):.1f}, {max(each[name]):.1f}" if each.get(name) else "" for each in columns)
            print(f"  {name:<24}{''.join(f'{cell:>14}' for cell in cells)}", flush=True)
        for heading, column in zip(_COLUMNS, columns, strict=True):
            ordinary[heading] += [ratio for name, each in column.items() if name.startswith("key") for ratio in each]
    for heading, ratios in ordinary.items():
        rig.report(f"Any ordinary key, 19 in 20: {heading}", quantiles(ratios, n=20)[-1], 1, 5, "")


def other_commands(rig):
    runs = {"--version": ("--version",), "--help": ("--help",), "list": ("list",), "completion": ("completion", "bash")}
    runs |= {"random": ("random", "earthdawn"), "invites": ("invites",)}
    for make in MAKERS:
        file = samples.saved(make("earthdawn"), rig.home / f"{make.__name__}.toml")
        runs[f"show --json, {make.__name__}"] = ("show", file, "--json")
        for ending in ("pdf", "html", "md", "txt"):
            runs[f"export .{ending}, {make.__name__}"] = ("export", file, "-o", f"sheet.{ending}", "--force")
    floor, *ours = in_turn(rig.floor_start, *(partial(rig.command, *each) for each in runs.values()), runs=3)
    for name, seconds in zip(runs, ours, strict=True):
        rig.report(f"{name}, against the floor's start", seconds, floor)
