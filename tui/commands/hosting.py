"""The GM's commands: invite, invites, revoke and serve."""

import gc
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from rules import Refusal
from saves.invitations import Invitations, player_name
from saves.toml import MOST_BYTES, Unreadable, read_bytes
from tui.commands.campaign_option import stored_campaign
from tui.output import note, result
from tui.ssh.public_keys import PublicKey, read_key, read_keys


def _player(text: str) -> str:
    if (name := player_name(text)) is None:
        raise Refusal(f'"{text}" can\'t be a login name; use up to 32 letters a-z, digits, - and _')
    return name


def _pasted() -> bytes:
    if not sys.stdin.isatty():
        return sys.stdin.buffer.read(MOST_BYTES)
    note("Paste the public key, then press Enter.")
    pasted = line = sys.stdin.buffer.readline()
    # A key in several lines is read to its end, or the rest would go to the shell.
    while pasted.startswith(b"-") and line and not line.lstrip(b"- ").startswith(b"END "):
        line = sys.stdin.buffer.readline()
        pasted += line
    return pasted


def _public_keys(keyfile: str) -> list[PublicKey]:
    if keyfile == "-":
        source, data = "standard input", _pasted()
    else:
        source, data = keyfile, read_bytes(Path(keyfile))
    try:
        return read_keys(data.decode("utf-8-sig", errors="replace"))
    except Refusal as refusal:
        raise Unreadable(source, str(refusal)) from None


def _described(entry: PublicKey) -> str:
    return f"{entry.key.get_fingerprint()}  {entry.options}".rstrip()


def _without(keys: list[PublicKey], lines: list[str]) -> list[str]:
    """The lines that hold none of the keys. An earlier line for a key would let in what its new line forbids."""
    kept = []
    for line in lines:
        with suppress(Refusal):
            earlier = read_key(line)
            if any(earlier.key == entry.key for entry in keys):
                if earlier.options and earlier not in keys:
                    note(f"This replaces the key's earlier options: {earlier.options}")
                continue
        kept.append(line)
    return kept


def invite(arguments: Namespace) -> int:
    name, keys = _player(arguments.name), _public_keys(arguments.keyfile)
    invitations = Invitations(arguments.library.root)
    lines = _without(keys, invitations.lines_of(name))
    lines.extend(dict.fromkeys(entry.line for entry in keys))
    invitations.write(name, lines)
    for entry in keys:
        result(f"Invited {name} with the key {_described(entry)}")
        if not entry.allows_terminal:
            note("Its options forbid a terminal, so it can't open the app. To allow that, end them with ,pty")
    return 0


def invites(arguments: Namespace) -> int:
    invitations = Invitations(arguments.library.root)
    if not invitations.players():
        note("Nobody is invited. Use: charwright invite NAME KEYFILE")
    for name in invitations.players():
        for line in invitations.lines_of(name):
            try:
                result(f"{name}  {_described(read_key(line))}")
            except Refusal as refusal:
                result(f"{name}  a line that {refusal}")
    return 0


def revoke(arguments: Namespace) -> int:
    name, invitations = _player(arguments.name), Invitations(arguments.library.root)
    if name not in invitations.players():
        raise Refusal(f"{name} is not invited; charwright invites lists who is")
    invitations.file_of(name).unlink()
    result(f"Revoked {name}. Their characters stay in the library.")
    return 0


def serve(arguments: Namespace) -> int:
    if sys.platform == "win32":
        raise Refusal("serve needs Linux, macOS or another POSIX system")
    import asyncio

    from tui.ssh.forks import Forks
    from tui.ssh.limits import ServerLimits
    from tui.ssh.server import Server

    library = arguments.library
    stored = stored_campaign(arguments)
    campaign_file = stored.path.absolute() if stored and stored.path else None
    gc.enable()
    with closing(Forks()) as forks:
        server = Server(library.root, campaign_file, ServerLimits(), forks)
        asyncio.run(server.serve(arguments.listen, arguments.port))
    return 0
