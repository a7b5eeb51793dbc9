"""What one session may ask of a server on loopback. The client is asyncssh, which can open several on a connection."""

import asyncio
import re
import time
from importlib.metadata import version

import asyncssh
import pytest

from saves.invitations import Invitations
from tests.support.characters import PARLAINTH, PIP
from tests.support.ssh import Server, program_with_limits
from tests.support.terminal import PATIENCE

KEY, SECOND_KEY = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
WINDOW = {"term_type": "xterm-256color", "term_size": (80, 24)}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("server")
    (home / "rules.toml").write_text(PARLAINTH)
    with Server(home, "--campaign", str(home / "rules.toml"), NO_COLOR="1") as running:
        yield running


class Guest:
    """A player of their own for each test, with Pip in their library."""

    def __init__(self, server, name):
        self.server, self.name, self.folder = server, name, server.library / "players" / name
        self.invitations = Invitations(server.library)
        self.invitations.write(name, [KEY.export_public_key().decode().strip()])
        self.folder.mkdir(parents=True)
        (self.folder / "pip.toml").write_text(PIP)

    def connect(self, key=KEY, name=None):
        alone = {"known_hosts": None, "config": None, "agent_path": None}
        return asyncssh.connect("127.0.0.1", self.server.port, username=name or self.name, client_keys=[key], **alone)

    def run(self, command, **options):
        async def ran():
            async with self.connect() as link:
                return await link.run(command, **options)

        done = finish(ran())
        return done.exit_status, done.stdout, done.stderr

    async def logged(self, count):
        """The first lines about this player, without their times."""
        pattern = rf"^\d{{4}}-\d\d-\d\d \d\d:\d\d:\d\d (\w+) {self.name} from 127\.0\.0\.1(.*)$"
        while len(lines := re.findall(pattern, self.server.log, re.MULTILINE)) < count:
            await asyncio.sleep(0.01)
        return ["".join(line) for line in lines]


@pytest.fixture
def guest(server):
    return Guest(server, f"player{len(list(server.library.glob('players/*')))}")


def finish(flow):
    return asyncio.run(asyncio.wait_for(flow, PATIENCE))


async def seen(app, text):
    drawn = ""
    while text not in drawn:
        drawn += (more := await app.stdout.read(1 << 16))
        assert more, drawn
    return drawn


def test_results_messages_and_exit_codes_arrive_apart(guest):
    assert guest.run("--version") == (0, f"charwright {version('charwright')}\n", "")
    assert guest.run("show nobody") == (2, "", "charwright: nobody: no such name in your library\n")
    code, out, err = guest.run("show")
    assert (code, out) == (2, "") and "required: FILE" in err
    (guest.folder / "pip.toml").write_text(PIP.replace("strength = 11", "strength = 12"))
    assert guest.run("check Pip")[0] == 1


def test_input_and_its_end_do_not_disturb_a_command(guest):
    code, out, err = guest.run("list", input="ignored")
    assert (code, err) == (0, "") and "Windling Beastmaster" in out


def test_a_newcomers_library_is_empty_and_has_no_path(guest):
    (guest.folder / "pip.toml").unlink()
    guest.folder.rmdir()
    assert guest.run("list") == (0, "", "The library is empty.\n")


def test_an_export_comes_only_through_standard_output(guest):
    (there := guest.folder / "there.md").write_text("mine")
    code, out, err = guest.run(f"export Pip -o {there}")
    assert (code, err, there.read_text()) == (0, "", "mine") and out.startswith("# Pip\n")
    code, out, _ = guest.run("export Pip -o pip.md", **WINDOW)
    assert code == 2 and out.rstrip().endswith("leave out -t, and add > pip.md")


def test_a_login_a_refusal_and_a_logout_are_one_line_each(guest):
    refusal = "The command is too long; the limit is 4000 characters."
    assert guest.run("list".ljust(4001)) == (2, "", f"charwright: {refusal}\r\n")
    assert finish(guest.logged(3)) == ["login", f"refused: {refusal}", "logout"]
    assert guest.run("list".ljust(4000))[0] == 0


@pytest.mark.parametrize(("size", "fits"), [((1000, 300), True), ((1001, 300), False), ((1000, 301), False)])
def test_a_window_has_at_most_1000_columns_and_300_rows(guest, size, fits):
    refusal = "charwright: The window is too large; the limit is 1000 columns and 300 rows.\r\n"
    assert guest.run("list", term_type="xterm", term_size=size)[::2] == ((0, "") if fits else (2, refusal))


def test_a_window_that_grows_past_the_limit_is_held_at_it(guest):
    async def flow():
        async with guest.connect() as link, link.create_process(term_type="xterm", term_size=(30, 30)) as app:
            drawn = await seen(app, "30 and 30")
            app.change_terminal_size(1001, 19)
            drawn += await seen(app, "1000 and 19")
            app.change_terminal_size(30, 301)
            return drawn + await seen(app, "30 and 300")

    assert "1001" not in finish(flow())


def test_only_the_players_own_terminal_settings_count(guest):
    async def is_coloured(**sent):
        async with guest.connect() as link, link.create_process("open Pip", env=sent, **WINDOW) as app:
            return "38;5;" in await seen(app, "all actions")

    assert finish(is_coloured(CHARWRIGHT_SAVES="elsewhere", TERM="vt100")) and not finish(is_coloured(NO_COLOR="1"))


def test_file_transfer_is_refused_and_the_connection_goes_on(guest):
    async def flow():
        async with guest.connect() as link:
            with pytest.raises(asyncssh.ChannelOpenError):
                await link.create_process(subsystem="sftp")
            assert (await link.run("list")).exit_status == 0
        return await guest.logged(3)

    assert finish(flow()) == ["login", "refused: asked for the subsystem sftp", "logout"]


def test_any_of_a_players_keys_logs_in_under_their_name_in_any_case(guest):
    async def flow():
        with pytest.raises(asyncssh.PermissionDenied):
            await guest.connect(SECOND_KEY)
        assert await guest.logged(1) == ["refused: no invited key was offered"]
        lines = [key.export_public_key().decode().strip() for key in (KEY, SECOND_KEY)]
        guest.invitations.write(guest.name, ["junk", *lines])
        async with guest.connect(SECOND_KEY, guest.name.upper()) as link:
            return (await link.run("list")).stdout

    assert "pip.toml" in finish(flow())


def test_an_invitation_that_cannot_be_read_lets_nobody_in(guest):
    async def flow():
        with pytest.raises(asyncssh.PermissionDenied):
            await guest.connect()
        return await guest.logged(1)

    guest.invitations.file_of(guest.name).unlink()
    guest.invitations.file_of(guest.name).mkdir()
    assert finish(flow()) == ["refused: no invited key was offered"]


def test_a_player_has_five_connections_whatever_others_have(guest, server):
    other = Guest(server, "other")

    async def flow():
        links = [await other.connect(), *[await guest.connect() for _ in range(5)]]
        with pytest.raises(asyncssh.Error):
            async with guest.connect() as sixth:
                await sixth.run("list")
        lines = await guest.logged(6)
        links.pop().close()
        await guest.logged(7)
        links.append(await guest.connect())
        assert (await links[-1].run("list")).exit_status == 0
        for link in links:
            link.close()
            await link.wait_closed()
        return lines

    assert finish(flow()) == ["login"] * 5 + [
        "refused: You are at the limit of 5 connections for one player. Close one."
    ]


def test_the_server_takes_200_connections_and_gives_the_next_the_reason(tmp_path):
    async def flow(guests):
        links = [await guest.connect() for guest in guests[:40] for _ in range(5)]
        with pytest.raises(asyncssh.DisconnectError, match="at its limit of 200 connections"):
            await guests[40].connect()
        for link in links:
            link.close()
            await link.wait_closed()
        return await guests[40].logged(1)

    with Server(tmp_path) as server:
        lines = finish(flow([Guest(server, f"player{number}") for number in range(41)]))
    assert lines == ["refused: The server is at its limit of 200 connections. Try again later."]


def test_a_connection_that_tries_no_login_is_logged_without_a_name(server):
    async def flow():
        await asyncssh.get_server_host_key("127.0.0.1", server.port, config=None)
        while "refused - from 127.0.0.1: " not in server.log:
            await asyncio.sleep(0.01)

    finish(flow())
    assert "refused - from 127.0.0.1: no invited key" not in server.log


def test_a_player_has_five_sessions_over_all_their_connections(guest, server):
    other = Guest(server, "another")

    async def flow():
        async with guest.connect() as one, guest.connect() as two, other.connect() as theirs:
            apps = [await link.create_process(**WINDOW) for link in (one, one, one, two, two)]
            refused = await two.run("list")
            assert (await theirs.run("list")).exit_status == 0
            await seen(apps[0], "all actions")
            apps[0].stdin.write("\x03")
            assert (await apps[0].wait()).exit_status == 0
            assert (await two.run("list")).exit_status == 0
            return refused.exit_status, refused.stderr

    assert finish(flow()) == (2, "charwright: You are at the limit of 5 sessions. Close one.\r\n")


def test_revoking_closes_a_connection_that_has_no_session(guest):
    async def flow():
        async with guest.connect() as link:
            guest.invitations.file_of(guest.name).unlink()
            await link.wait_closed()
        return await guest.logged(2)

    assert finish(flow()) == ["login", "logout"]


def test_a_revoked_player_gets_their_terminal_back_and_learns_why_once(guest):
    async def flow():
        async with guest.connect() as link, link.create_process("new earthdawn", **WINDOW) as app:
            await seen(app, "all actions")
            app.stdin.write("\x06")
            await seen(app, "Who is this?")
            guest.invitations.file_of(guest.name).unlink()
            return await app.wait(), await guest.logged(3)

    done, lines = finish(flow())
    farewell = "Your invitation was revoked, or has expired."
    assert (done.exit_status, done.stderr) == (128 + 15, f"charwright: {farewell}\r\n")
    assert "offers to resume: draft-" in done.stdout.partition("\x1b[?1049l")[2]
    assert lines == ["login", f"refused: {farewell}", "logout"]


def test_a_paste_larger_than_the_terminals_buffer_arrives_whole(guest):
    notes = " ".join(f"word{number}" for number in range(1500))

    async def flow():
        async with guest.connect() as link, link.create_process("new earthdawn", **WINDOW) as app:
            await seen(app, "all actions")
            app.stdin.write(
                "\x1b[<35;1;1M" * 8000 + f"\x06\x15Jo\r\x14details\r\r\r\r\x1b[200~{notes}\x1b[201~\x13\x03"
            )
            return (await app.wait()).exit_status

    assert finish(flow()) == 0 and notes in (guest.folder / "jo.toml").read_text()


def test_a_long_output_arrives_whole_at_a_slow_client(guest):
    for number in range(300):
        (guest.folder / f"{number}.toml").write_text(PIP.replace("Pip", "x" * 150))
    code, out, _ = guest.run("list --json", window=2048)
    assert code == 0 and out.count("Windling Beastmaster") == 301 and out.endswith("]\n")


def test_the_campaign_is_read_again_at_each_login(guest, server):
    try:
        (server.home / "rules.toml").write_text(PARLAINTH.replace("Parlainth", "Throal"))
        assert "does not carry Throal" in guest.run("check Pip")[1]
        (server.home / "rules.toml").write_text("game = ")
        code, _, err = guest.run("check Pip")
    finally:
        (server.home / "rules.toml").write_text(PARLAINTH)
    assert code == 2 and err.startswith("charwright: the campaign can't be read; tell your GM: line 1")


def test_a_player_learns_if_their_draft_cannot_be_kept(guest):
    async def flow():
        async with guest.connect() as link, link.create_process("new earthdawn", **WINDOW) as app:
            await seen(app, "all actions")
            app.stdin.write("\x06")
            await seen(app, "Who is this?")
            guest.invitations.file_of(guest.name).unlink()
            return (await app.wait()).stdout

    (guest.folder / ".drafts").write_text("in the way")
    assert "The draft could not be kept: " in finish(flow()).partition("\x1b[?1049l")[2]


def test_the_log_has_forty_letters_of_a_name_that_is_too_long(guest, server):
    async def flow():
        with pytest.raises(asyncssh.PermissionDenied):
            await guest.connect(name="x" * 99)
        while " refused xxx" not in server.log:
            await asyncio.sleep(0.01)

    finish(flow())
    assert f" refused {'x' * 40} from " in server.log


def test_idle_time_counts_from_the_last_key_and_typed_bytes_add_up(tmp_path):
    program = program_with_limits("idle_seconds=3, typed_bytes_per_minute=6")

    async def typing(guest, last):
        async with guest.connect() as link, link.create_process(term_type="xterm", term_size=(70, 19)) as app:
            await seen(app, "70 and 19")
            app.stdin.write("abc")
            await asyncio.sleep(0.6)
            sent = time.monotonic()
            app.stdin.write(last)
            return (await app.wait()).stderr, time.monotonic() - sent

    with Server(tmp_path, program=program) as server:
        guest = Guest(server, "ann")
        farewell, seconds = finish(typing(guest, "def"))
        assert "No key came for 0.05 minutes" in farewell and seconds >= 3
        farewell, _ = finish(typing(guest, "defg"))
        assert "Too much input" in farewell and "the limit is 6 bytes a minute" in farewell
