"""Two evenings over SSH, from preparing an encounter to the next week's recap."""

import re
import subprocess
from contextlib import ExitStack

from rules.engine.actions.exceptions import JoinCampaign
from saves.library import Library, writing
from tests.support.characters import PIP, after, values
from tests.support.fights import thief, warrior
from tests.support.samples import campaign_with_thorn
from tests.support.ssh import Server, with_pip
from tests.support.terminal import CHARWRIGHT, ENTER, ESCAPE, Terminal, ctrl

SIZE = (100, 32)
_WEEK = 7 * 24 * 3600


def table(server):
    return Terminal([CHARWRIGHT, "table", "--campaign", "Vale"], server.env, SIZE).expect("The table")


def seated(stack, server, *names):
    return [stack.enter_context(server.connect(name, "open hero --step play", size=SIZE)) for name in names]


def send_in(server, name, data, *words):
    command = [*server.command(name), "import", "-", *words]
    return subprocess.run(command, env=server.env, input=data, capture_output=True, timeout=30)


def prepare(server):
    """The GM, alone, and before there is a party."""
    with table(server) as gm:
        gm.send(ctrl("o"), "1", "The ford", ENTER).expect("The encounter is now The ford")
        gm.send("n", "3", "2", ctrl("s")).expect("Bog gob 2")
        gm.send("m", "The ferryman is the traitor", ENTER, "Thorn, 2 healing potions", ENTER, "90", ENTER)
        gm.send("m").expect("Loot: Thorn, 2 × healing potions and 90 sp.")


def first_evening(server):
    with ExitStack() as stack:
        gm = stack.enter_context(table(server))
        ada, tam = seated(stack, server, "ada", "tam")
        gm.expect("2 connected").send("i").expect("Round 1")
        for name in ("Bog gob 1", "Bog gob 2"):
            while not re.search(f"▸.*{name}", gm.screen):
                gm.send("\x1b[B" if "▸" in gm.screen.partition(name)[0] else "\x1b[A").settle()
            gm.send("h", "50", ctrl("s")).expect(f"{name} Now dead.")
        gm.send("f", "a").expect("worth 200 Legend Points").send(ctrl("s"))
        gm.send("g", "1", "2", "1").expect("Ada Gets Thorn.").send("3", "3").expect("Healing potion and 45 sp")
        tam.expect("Gets Healing potion and 45 sp").send("w", "I trust the ferryman", ENTER)
        gm.expect("I trust the ferryman").send("z", ctrl("s"))
        ada.expect("The party rests for 1 night.").send(ctrl("t"), "Gear", ENTER).expect("Thorn")
        ada.send("/", "Thorn").expect("A black blade.")
        for player in (ada, tam):
            assert not any(secret in player.output for secret in (b"traitor", b"Widowmaker", b"glows", b"The ford"))


def at_home(server, tmp_path):
    """Ada's player trains at home, while the GM gives her something more."""
    home, away = ("--saves", tmp_path / "home"), tmp_path / "away.toml"
    away.write_bytes(server.run("ada", "export hero -o hero.toml").stdout)
    assert b"black blade" in away.read_bytes() and b"Widowmaker" not in away.read_bytes()
    server.gm("import", away, *home)
    with Terminal([CHARWRIGHT, "open", "Ada", "--step", "advance", *home], server.env, SIZE) as player:
        player.expect("Legend").send("/", "Karma Ritual", ENTER).expect("for 100")
    server.gm("award", "25", "ada/hero")
    server.gm("export", "Ada", "-o", back := tmp_path / "back.toml", *home)
    assert send_in(server, "ada", back.read_bytes()).stdout == b"Merged into Ada: 1 entry added.\n"


def a_week_passes(server):
    for path in server.library.glob(".tables/*/*.json*"):
        earlier = re.sub(r'(?<=["_]at":)[\d.]+', lambda found: str(float(found[0]) - _WEEK), path.read_text("utf-8"))
        path.write_text(earlier, "utf-8")


def second_evening(server):
    with ExitStack() as stack:
        gm = stack.enter_context(table(server)).expect("Last time")
        for memory in ("A fight against 2 × Bog gob.", "100 Legend Points", "Ada gets Thorn.", "I trust the ferryman"):
            gm.expect(memory)
        gm.expect("Ada has gained: Talent rank: Karma Ritual.")
        [ada] = seated(stack, server, "ada")
        ada.expect("Ada").send("j").expect("Tam: “I trust the ferryman”").send(ESCAPE).settle()
        gm.expect("1 connected").send("\x1b[H", "\x1b[B", "p").expect("Tam Is absent")
        gm.send("g", "3").expect("Ada Learns of Thorn, rank 1.").send("a", "10", ctrl("s")).expect("each but Tam")
        ada.expect("Widowmaker")
        assert b"glows" not in ada.output
        gm.send("j").expect("• Ada learns of Thorn")
        assert "• A fight against" not in gm.words


def test_two_evenings(tmp_path):
    library, vale = Library(tmp_path / "library"), campaign_with_thorn()
    writing.save_copy(library.campaigns, vale, library.campaigns.root)
    with Server(tmp_path, "--campaign", "Vale") as server:
        prepare(server)
        for who in (warrior(), thief()):
            server.invite(name := who.name.lower())
            writing.save(library, after(who, JoinCampaign(vale)), library.root / "players" / name / "hero.toml")
        first_evening(server)
        at_home(server, tmp_path)
        a_week_passes(server)
        second_evening(server)
    heroes = (library.open(library.root / "players" / name / "hero.toml").document for name in ("ada", "tam"))
    assert [values(each, "legend_points")[0] for each in heroes] == [100 - 100 + 25 + 10, 100]


def test_a_players_import_names_no_file_of_the_servers_and_has_a_limit(tmp_path):
    with Server(tmp_path) as server:
        with_pip(with_pip(server), "bob")
        for path in (server.library / "players/bob/pip.toml", "../bob/pip.toml"):
            assert b"can't read your files" in server.run("ann", "import", path).stderr
        assert b"larger than 2,000,000" in send_in(server, "ann", b"#" * 3_000_000).stderr
        bobs = server.run("bob", "export Pip -o pip.toml").stdout.replace(b"dexterity = 10", b"dexterity = 3")
        assert send_in(server, "ann", bobs + b"#" * 1_500_000).stdout == b"Pip is added, as pip-2.toml.\n"
        assert (server.library / "players/bob/pip.toml").read_text() == PIP
        with server.connect("ann", "import -") as terminal:
            terminal.expect("add < FILE")
