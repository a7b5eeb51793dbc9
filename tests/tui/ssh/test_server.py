"""The server on loopback, with the real OpenSSH client."""

import io
import re
import shlex
import socket
import subprocess
import tomllib

import pytest
from pypdf import PdfReader

from tests.support import machine
from tests.support.characters import PARLAINTH, PIP
from tests.support.colours import FULL, INDEXED, use_full_colour_theme
from tests.support.machine import program
from tests.support.ssh import Server, eventually, make_key, with_pip
from tests.support.terminal import END, ENTER, LEFT, Terminal, ctrl
from tui.questions.fetch_hint import how_to_fetch


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """As if it had just been started, with Ann invited. A test that would harm it starts its own."""
    shared_server.clear()
    return with_pip(shared_server)


def test_it_listens_on_loopback_with_a_private_host_key_whose_fingerprint_it_prints(server):
    key = server.library / ".server/host_key"
    fingerprint = subprocess.run(
        [machine.program("ssh-keygen"), "-l", "-f", key], capture_output=True, text=True
    ).stdout.split()[1]
    assert "Listening on 127.0.0.1" in server.announcement and fingerprint in server.announcement
    assert key.stat().st_mode & 0o777 == 0o600


def test_make_drop_resume_save_and_fetch_a_pdf(server):
    with server.connect("ann") as terminal:
        terminal.expect("New character").send(ENTER * 4, "f", "Brandr", ENTER).expect("Brandr ·")
    eventually(lambda: not server.guests())
    with server.connect("ann") as terminal:
        terminal.expect("Resume Brandr").send(ENTER).expect("Ready").send(ctrl("s")).expect("Saved as brandr.toml")
        terminal.resize(60, 19).expect("this window has 60 and 19").send(ctrl("c"))
        assert terminal.exit_code() == 0
    assert (
        b"Dwarf Air Sailor" in server.run("ann", "list").stdout
        and b"Death Rating" in server.run("ann", "show Brandr").stdout
    )
    fetched = server.run("ann", "export Brandr -o brandr.pdf")
    assert "Brandr" in PdfReader(io.BytesIO(fetched.stdout)).pages[0].extract_text() and not list(
        server.home.rglob("*.pdf")
    )
    assert "ann/brandr.toml" in server.gm("list")
    eventually(lambda: server.log.count(" login ann ") == server.log.count(" logout ann ") == 5)


def test_unknown_keys_other_players_keys_and_passwords_are_refused(server):
    make_key(server.home / "stranger")
    server.invite("bob")
    password = ("-o", "PreferredAuthentications=password,keyboard-interactive")
    for name, key, options in (
        ("ann", "stranger", ()),
        ("ann", "bob", ()),
        ("../invited/ann", "ann", ()),
        ("ann", "ann", password),
    ):
        refused = server.run(name, "list", key=key, options=options)
        assert refused.returncode == 255 and b"Permission denied (publickey)" in refused.stderr
    eventually(lambda: server.log.count(" refused ") == 4)


def test_revoking_ends_the_session_keeps_the_draft_and_refuses_the_next_login(server):
    assert server.gm("invites").startswith("ann  SHA256:")
    with server.connect("ann", "open Pip --step details") as terminal:
        terminal.expect("Name").send("pa").expect("Pippa ·")
        server.gm("revoke", "ann")
        terminal.expect("Your invitation was revoked").exit_code()
    assert "Pippa" in next(server.library.glob("players/ann/.drafts/*.toml")).read_text()
    assert server.run("ann", "list").returncode == 255


def test_there_is_no_shell_and_no_forwarding(server):
    marker = server.home / "marker"
    for command in (f"touch {marker}", f"list; touch {marker}", "serve", f"random edd2 -o {marker}"):
        assert server.run("ann", command).returncode == 2
    assert not marker.exists() and b"ssh -t" in server.run("ann", options=("-T",)).stderr
    assert server.run("ann", "sftp", options=("-s",)).returncode == 255
    with socket.create_server(("127.0.0.1", 0)) as ours:
        target = f"127.0.0.1:{ours.getsockname()[1]}"
        assert b"open failed" in server.run("ann", options=("-W", target)).stderr
        assert (
            b"forwarding failed"
            in server.run("ann", "list", options=("-o", "ExitOnForwardFailure=yes", "-R", f"0:{target}")).stderr
        )
    assert "asked for forwarding" in server.log


def test_a_player_can_name_nothing_outside_their_library(server):
    with_pip(server, "bob")
    secret = server.library / "players/bob/secret.toml"
    secret.write_text(PIP.replace("Pip", "Secret"))
    for words in (
        "show ../bob/secret",
        "show ../bob/secret.toml",
        f"show {secret}",
        "show bob/secret",
        "show Secret",
        f"list --saves {secret.parent}",
    ):
        refused = server.run("ann", words)
        assert (refused.returncode, refused.stdout) == (2, b"")
    assert str(server.home).encode() not in server.run("ann", "list --json").stdout
    with server.connect("ann") as terminal:
        terminal.expect("Windling").send(END, ctrl("r"), "../bob/secret", ENTER).expect("Renamed")
    assert (server.library / "players/ann/bob-secret.toml").exists() and "Secret" in secret.read_text()


def test_two_sessions_of_one_player_never_overwrite_in_silence(server):
    with (
        server.connect("ann", "open Pip --step attributes") as one,
        server.connect("ann", "open Pip --step attributes") as two,
    ):
        two.expect("66 of 66")
        two.send(LEFT, LEFT).expect("unsaved")
        one.expect("66 of 66").send(LEFT, ctrl("s")).expect("Saved as")
        two.send(ctrl("s")).expect("Someone else")


def test_players_are_in_the_servers_campaign(tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH)
    with (
        Server(tmp_path, "--campaign", str(tmp_path / "rules.toml")) as server,
        with_pip(server).connect("ann", "new") as terminal,
    ):
        terminal.expect("Jubruq").send("jub", ENTER, ENTER).expect("of 75 points").send(
            "f", "Jo", ENTER, ctrl("s")
        ).expect("Saved as")
        assert server.run("ann", "check Jo").returncode == 0 and b"not for edd2" in server.run("ann", "new edd2").stderr


def test_names_with_spaces_and_apostrophes_arrive_without_their_quotes(server):
    names = ("Sir Aldous", "T'skrang", "K'tenshin V'strimon", "Sir")
    for number, name in enumerate(names):
        (server.library / f"players/ann/{number}.toml").write_text(PIP.replace('"Pip"', f'"{name}"'))
    for name in names:
        for sent in (name, shlex.quote(name), f'"{name}"', re.sub("[ ']", r"\\\g<0>", name)):
            assert f'"name": "{name}"' in server.run("ann", "show", sent, "--json").stdout.decode()
    checked = server.run("ann", "check", *names, "Pip").stdout.decode()
    assert list(dict.fromkeys(re.findall("^(.*?):", checked, re.MULTILINE))) == [*names, "Pip"]
    party = server.run("ann", "export", "Sir Aldous", "T'skrang", "-o", "The party.md").stdout.decode()
    assert "Sir Aldous" in party and "T'skrang" in party
    assert b"Lady Grey: no such name" in server.run("ann", "check", "Pip", "Lady Grey").stderr
    with server.connect("ann", "open", "Sir Aldous", "--step", "details") as terminal:
        terminal.expect("Sir Aldous ·")


def test_the_export_hint_leaves_the_address_to_the_player(server):
    with server.connect("ann", "open Pip") as terminal:
        terminal.expect("x print").send("x")
        terminal.expect('cmd /c "ssh ann@HOST export pip.toml -o pip.pdf > pip.pdf"')
        assert "127.0.0.1" not in terminal.screen and str(server.port) not in terminal.screen


def test_the_hinted_command_fetches_the_sheet_through_a_shell(server):
    (server.library / "players/ann/Jo's (old).toml").write_text(PIP.replace("Pip", "Joanna"))
    posix, windows = how_to_fetch(shlex.join(server.command("ann")), ["pip", "Jo's (old)"], "party")
    subprocess.run([program("sh"), "-c", posix.command], cwd=server.home, stdin=subprocess.DEVNULL, check=True)
    text = PdfReader(server.home / "party.pdf").pages[0].extract_text()
    assert "Pip" in text and "Joanna" in text
    assert windows.command.endswith(""" export pip.toml Jo's ^(old^).toml -o party.pdf > party.pdf\"""")


def test_a_keys_options_are_enforced(server):
    def invite_with(options):
        (server.home / "line").write_text(f"{options} {(server.home / 'ann.pub').read_text()}")
        server.gm("invite", "ann", str(server.home / "line"))

    invite_with('from="192.0.2.0/24"')
    assert server.run("ann", "list").returncode == 255
    invite_with('restrict,from="192.0.2.1,127.0.0.*",expiry-time="20990101"')
    assert server.run("ann", "list").returncode == 0
    with server.connect("ann") as terminal:
        assert terminal.expect("invited without a terminal").exit_code() == 2
    invite_with('restrict,pty,expiry-time="20990101"')
    with server.connect("ann") as terminal:
        terminal.expect("Library")
        invitation = server.library / ".server/invited/ann.pub"
        invitation.write_text(invitation.read_text().replace("20990101", "20010101"))
        terminal.expect("has expired")
    assert server.run("ann", "list").returncode == 255


def test_each_player_gets_the_colours_of_their_own_terminal(tmp_path):
    with Server(tmp_path, COLORTERM="truecolor") as server:
        use_full_colour_theme(with_pip(server).library / "players/ann/.config")
        for term, options, is_full in (
            ("xterm-ghostty", (), True),
            ("xterm-256color", (), False),
            ("xterm-256color", ("-o", "SetEnv=COLORTERM=truecolor"), True),
        ):
            server.env["TERM"] = term
            with server.connect("ann", options=options) as terminal:
                output = terminal.expect("Windling").output
                assert (FULL in output, INDEXED in output) == (is_full, not is_full)


def test_a_player_has_no_table_no_award_and_no_way_to_its_files(server):
    with_pip(server, "bob")
    with Terminal([*server.program, "table"], server.env) as gm:
        gm.expect("Tonight").send("n3", ENTER).expect("Bog gob")
    (table,) = (server.library / ".tables").iterdir()
    others = (
        "bob/pip",
        "../bob/pip.toml",
        "../../encounters/tonight.toml",
        f"../../.tables/{table.name}/secret/log.jsonl",
    )
    for command in ("table", "award 5 Pip", *(f"show {each}" for each in others)):
        answer = server.run("ann", command)
        assert (answer.returncode, answer.stdout) == (2, b"")
    with server.connect("ann") as terminal:
        terminal.expect("Pip").send("\x1bOQ", ctrl("p"), "GM's table", ENTER).expect("Nothing matches")
        assert "Bog gob" not in terminal.screen


def test_a_player_writes_in_their_own_name_alone(server):
    path = server.library / "players/ann/pip.toml"
    path.write_text('player = "the GM"\nledger = [{ kind = "silver", amount = 7, by = "the GM" }]\n' + PIP)
    with server.connect("ann", "open Pip --step play") as terminal:
        terminal.expect("Recovery").send("m5", ctrl("s")).expect("Gained 5 sp")
        terminal.send(ctrl("t"), "Ledger", ENTER).expect("1. Silver").send(END, " ").expect("cancel")
        terminal.send(ctrl("u"), "7000", ctrl("s")).until(lambda: "7000" in path.read_text(), "the entry mended")
    ledger = tomllib.loads(path.read_text())["ledger"]
    assert [(entry["amount"], entry["by"]) for entry in ledger] == [(7000, "ann"), (5, "ann")]


def test_a_newcomers_first_character_joins_the_table_as_it_is_played(server):
    server.invite("bob")
    with server.connect("bob") as bob:
        bob.expect("New character").send(ENTER * 4, "f", "Brandr", ENTER).expect("Ready").send("p ").expect(
            "Earthdawn saved"
        )
        with Terminal([*server.program, "table"], server.env) as gm:
            gm.expect("● Brandr").send("i")
            bob.expect("To roll Brandr")
