"""Mutated characters, campaigns, themes, encounters, kits and imports. Each must work, or give a clear message."""

import copy
import datetime
import json
import resource
import shutil
import subprocess
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

import tomli
import tomli_w

import themes
from rules import Refusal, apply, new_character, offers
from rules.catalogue import load, sheet_of
from rules.downtime.rehearsal import Rehearsal
from rules.downtime.treasure import Give, Hoard
from rules.engine.actions.suggestions import MakeUp
from rules.engine.career.conditions import StartCondition
from rules.engine.character import Character
from rules.engine.character.ledger import UNSTAMPED
from rules.fight import GM, Fight, act
from rules.fight.encounters import encounter_data
from rules.fight.state.bodies import Body
from saves.library import EXAMPLES, Library, Quota
from saves.library.writing import encode
from saves.merging import Disagreement
from saves.preparation.encounters import open_encounter, save_encounter
from saves.preparation.kits import KitFile
from saves.sheets import render
from saves.sheets.printout import printout_of
from saves.toml import Unreadable
from saves.travel.importing import Importer
from tests.support.characters import GAMES, PIP
from tests.support.fights import warrior
from tests.support.terminal import CHARWRIGHT
from tui.base.settings import Settings
from tui.widgets.sheet.boxes import whole_sheet

RELEASED = Path(__file__).parents[1] / "saves/released"
_EVENING = RELEASED / "1.3-evening"
_GMS_FILES = {
    "encounter": [RELEASED / "1-encounter.toml", _EVENING / "encounters/the-ford.toml"],
    "kit": [_EVENING / "kits/earthdawn.toml"],
    "import": [_EVENING / "taken-home/ada.toml"],
}
ODD_VALUES = [
    0,
    -1,
    1,
    2,
    19,
    99,
    -99,
    999,
    2**70,
    0.5,
    float("nan"),
    float("inf"),
    True,
    "",
    " ",
    "18/00",
    "\x1b[2J{0}",
    "李" * 150,
    [],
    {},
    [[]],
    [{}],
    datetime.time(1),
]
ODD_BYTES = [b"\xff", b"\0", b'"', b"[", b"]", b"=", b"\n", b"\r", b".", b"{", b"-", b"9", b"\\"]

OVER_LIMITS = {
    "size": lambda: PIP + "#" * 50_000_000,
    "nested lists": lambda: "x = " + "[" * 1_000_000,
    "nested tables": lambda: "x = " + "{a=" * 400_000,
    "one dotted key": lambda: "a." * 900_000 + "b = 1",
    "many dotted keys": lambda: "".join(f"k{line}." + "a." * 900 + "b = 1\n" for line in range(1000)),
    "many keys just under the guard": lambda: "".join(f"k{line}." + "a." * 60 + "b = 1\n" for line in range(14_000)),
    "many keys": lambda: 'game = "edd2"\n' + "".join(f"k{line} = 1\n" for line in range(150_000)),
    "ledger": lambda: 'game = "edd2"\nledger = [' + '{kind="hit",amount=1},' * 80_000 + "]",
    "digits": lambda: "x = " + "9" * 1_900_000,
}


def _house_rows(rng):
    """A campaign that changes a few fields of a few rows, so that every field of every table is reached."""
    game = load(rng.choice(GAMES))
    house = {}
    for table in rng.sample(list(game.tables), 2):
        donors = list(table.packaged.values())
        for name in (*rng.sample(list(table.packaged), min(3, len(donors))), "New"):
            field = rng.choice(list(table.record.fields))
            usual = table.record.fields[field].write(getattr(rng.choice([*donors, table.blank()]), field))
            house.setdefault(table.name, {})[name] = {
                field: rng.choice([usual, usual, usual, 0, 1, 18]) if type(usual) is int else usual
            }
    start = {
        each.name: rng.choice((each.shape.low, each.shape.high))
        for each in game.settings
        if rng.random() < 0.3 and each.name != "level"
    }
    return {"game": game.id, "house": house, "start": start}


def _places(data):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(item, dict | list):
            yield from _places(item)


def mutated(data, rng):
    data = copy.deepcopy(data)
    for _ in range(rng.randint(0, 2)):
        places = list(_places(data))
        (parent, key), (other, other_key) = rng.choice(places), rng.choice(places)
        draw = rng.random()
        if draw < 0.2:
            del parent[key]
        elif draw < 0.3 and isinstance(parent, dict):
            parent[rng.choice([key.upper(), key + "x", str(other_key), ""])] = parent.pop(key)
        elif draw < 0.6 and type(parent[key]) is int:
            parent[key] += rng.randint(-20, 20)
        else:
            parent[key] = copy.deepcopy(rng.choice([other[other_key], rng.choice(ODD_VALUES)]))
        if not data:
            break
    text = tomli_w.dumps(data).encode()
    if rng.random() < 0.2:
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(ODD_BYTES) + text[at + rng.choice([0, 1, 5, 10_000]) :]
    return text


def _use(document, library, path):
    """What the app and the commands would do with it."""
    sheet = sheet_of(document)
    for ending in (".txt", ".md", ".html"):
        render(printout_of(sheet), ending)
    for columns in (30, 100):
        whole_sheet(sheet, columns)
    if isinstance(document, Character):
        offers(document)
    assert encode(library.decode(encode(document), path)) == encode(document)


def _comparable(encounter):
    # As text, since a kept `nan` is unequal to itself.
    return json.dumps(encounter_data(encounter), sort_keys=True, default=str)


def _fight(file, rng):
    for body, _, _ in file.encounter.opponents:
        whole_sheet(body.apply(body.rules.hit(13, "physical"), rng, UNSTAMPED)[0].sheet, 60)
    fight, loot = Fight.of(new_character(file.encounter.game)), Hoard(file.encounter.loot)
    with suppress(Refusal):
        act(fight, GM, Give(loot, loot.stock(fight).whole, list(fight.fighters)), rng)
    with suppress(Refusal):
        list(
            islice(
                Rehearsal([Body(warrior())], file.encounter.opponents if fight.game == "earthdawn" else (), 1).steps(
                    [0]
                ),
                20,
            )
        )
    changed = file.encounter._replace(opponents=file.encounter.opponents[1:])
    save_encounter(file, changed)
    assert _comparable(open_encounter(file.path).encounter) == _comparable(changed)


def _keep(root, path):
    file = KitFile(Library(root), "earthdawn")
    file.path = path
    kit = file.read()
    for body in kit.opponents:
        whole_sheet(body.sheet, 60)
    file.change(lambda kit: kit.with_condition(StartCondition("New")))
    assert len(file.read().opponents) == len(kit.opponents) and file.read().conditions[-1].name == "New"


def _import(root, path, rng):
    """As a player on a server: whatever the file holds, what the GM recorded and the campaign stay."""
    shutil.rmtree(root / "server", ignore_errors=True)
    library = Library(shutil.copytree(_EVENING / "players/ann", root / "server"), Quota(99, 10**7))
    before = library.open(library.root / "ada.toml").document
    with suppress(Refusal, Disagreement):
        importer = Importer(library, "ann", before.campaign, rng.choice([None, "ours"]), rng.random() < 0.3)
        try:
            importer.bring(path.read_bytes(), path.name)
        except Unreadable as error:
            raise Unreadable(path, error.cause) from None
    for each in (library.open(Path(name)) for name in library.files()):
        gms = [entry for entry in before.ledger if entry.stamp.author != "ann" and each.path.name == "ada.toml"]
        assert [entry for entry in each.document.ledger if entry.stamp.author not in ("", "ann")] == gms
        assert each.document.campaign == before.campaign and sheet_of(each.document)


def run(root, count, seed=0):
    """Returns how many files were read, and how many refused."""
    rng, refused = Random(seed), 0
    samples = [
        path
        for folder in (EXAMPLES, RELEASED)
        for path in sorted(folder.glob("*.toml"))
        if not path.stem.endswith(("campaign", "encounter"))
    ]
    (root / "themes").mkdir(exist_ok=True)
    library, path = Library(root), root / "themes/mutant.toml"
    for _ in range(count):
        kind = rng.choice(["character"] * 6 + ["campaign"] * 3 + ["theme", *_GMS_FILES])
        source = rng.choice({"character": samples, **_GMS_FILES}.get(kind, [*themes.built_in().values()]))
        path.write_bytes(
            mutated(_house_rows(rng) if kind == "campaign" else tomli.loads(source.read_text("utf-8")), rng)
        )
        try:
            if kind == "theme":
                Settings(root).read_palette("mutant").theme()
            elif kind == "encounter":
                _fight(open_encounter(path), rng)
            elif kind == "kit":
                _keep(root, path)
            elif kind == "import":
                _import(root, path, rng)
            elif kind == "character":
                _use(library.open(path).document, library, path)
            else:
                campaign = library.campaigns.open(path).document
                _use(campaign, library.campaigns, path)
                _use(apply(new_character(campaign.game, campaign), MakeUp(), rng).character, library, path)
        except Unreadable as error:
            assert str(error).startswith(str(path)) and len(error.cause) < 600
            refused += 1
        except Exception as error:
            error.add_note(path.read_text(errors="replace"))
            raise
    return count - refused, refused


def refuse_past_limits(root):
    """Each file's name, with the seconds that its refusal took under a cap of 512 MB."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))

    for name, text in OVER_LIMITS.items():
        (root / "huge.toml").write_text(text())
        started = time.perf_counter()
        done = subprocess.run([CHARWRIGHT, "check", root / "huge.toml"], capture_output=True, text=True, preexec_fn=cap)
        assert done.returncode == 2 and ("limit" in done.stderr or "too many" in done.stderr), (
            name,
            done.stderr[-500:],
        )
        yield name, time.perf_counter() - started
