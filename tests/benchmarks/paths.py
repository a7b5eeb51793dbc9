"""Every other path that users take, at two window sizes and on two sizes of character. These have no target."""

from functools import partial

from rules import offers
from rules.catalogue import load
from rules.engine.creation.details import Details
from rules.engine.creation.scores import SetScores
from tests.benchmarks import samples
from tests.benchmarks.rig import in_turn
from tests.benchmarks.targets import GAMES
from tests.support.terminal import BACKSPACE, DOWN, ENTER, LEFT, RIGHT, UP, ctrl

SIZES = ((80, 24), (200, 60))
MAKERS = (samples.usual, samples.tenfold)
COUNT = 8
_HEADING = f"{'':<34}{'usual 80x24':>14}{'usual 200x60':>14}{'10× 80x24':>14}{'10× 200x60':>14}"


def _keys_for(step):
    if isinstance(step, Details):
        return ("x", BACKSPACE)
    return (RIGHT, LEFT, DOWN, UP) if isinstance(step, SetScores) else (DOWN, UP)


def _measure(rig, character, size):
    file = samples.saved(character, rig.home / "paths.toml")
    with rig.app("open", file, size=size) as terminal:

        def go_to(title):
            terminal.send(ctrl("t"), title, ENTER).settle()

        def key(*pressed, between=()):
            ours, floor, _ = rig.key(terminal, pressed, COUNT, between)
            return ours / floor

        ratios = {}
        for step in load(character.game).steps:
            if isinstance(step, SetScores | Details) or len(offers(character, step.id)) > 1:
                go_to(step.title)
                ratios[f"key on {step.id}"] = key(*_keys_for(step))
        for title in ("Characteristics", "Review", "Play"):
            go_to(title)
            ratios[f"key on {title.lower()}"] = key(DOWN, UP)
        ratios["explain, with odds"] = key("e", between=[ENTER])
        ratios["help"] = key("?", between=[ENTER])
        ratios["palette"] = key(ctrl("p"), between=["\x1b"])
        go_to("Details")
        terminal.send("x").settle()
        ratios["undo and redo"] = key(ctrl("z"), ctrl("y"))
        ratios["save"] = key(ctrl("s"), between=["x"])
    return ratios


def screens(rig):
    for game in GAMES:
        columns = [_measure(rig, make(game), size) for make in MAKERS for size in SIZES]
        print(f"\n{game}: against the floor's key in the same window\n{_HEADING}")
        for name in dict.fromkeys(name for column in columns for name in column):
            cells = (f"{column[name]:.1f} ×" if name in column else "" for column in columns)
            print(f"  {name:<32}{''.join(f'{cell:>14}' for cell in cells)}", flush=True)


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
