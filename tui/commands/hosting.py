"""The GM's commands: invite, invites, revoke and serve."""

import gc
import os
from argparse import Namespace
from pathlib import Path

import asyncssh

from rules.steps.base import Refused
from saves.invitations import Invitations, player_name
from saves.toml_files import Unreadable, read_bytes
from tui.commands.output import note, result, stored_campaign


def _player(text: str) -> str:
    if (name := player_name(text)) is None:
        raise Refused(f'"{text}" can\'t be a login name; use up to 32 letters a-z, digits, - and _')
    return name


def _public_keys(path: Path) -> list[asyncssh.SSHKey]:
    text = read_bytes(path).decode("utf-8-sig", errors="replace").strip()
    if "PRIVATE KEY" in text or text.startswith("PuTTY-User-Key"):
        raise Unreadable(path, "is a private key, which its owner should keep; ask for the file that ends in .pub")
    lines = [line.strip() for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")]
    try:
        return [
            asyncssh.import_public_key(each.encode())
            for each in (["\n".join(lines)] if text[:1] in "-" else lines or [""])
        ]
    except (asyncssh.KeyImportError, ValueError):
        raise Unreadable(path, "is not a public key in UTF-8 text; one starts with ssh-ed25519 or ssh-rsa") from None


def invite(arguments: Namespace) -> int:
    name, keys = _player(arguments.name), _public_keys(Path(arguments.keyfile))
    Invitations(arguments.library.root).invite(name, [key.export_public_key() for key in keys])
    for key in keys:
        result(f"Invited {name} with the key {key.get_fingerprint()}")
    return 0


def invites(arguments: Namespace) -> int:
    invitations = Invitations(arguments.library.root)
    if not invitations.players():
        note("Nobody is invited. Use: charwright invite NAME KEYFILE")
    for name in invitations.players():
        for key in _public_keys(invitations.file_of(name)):
            result(f"{name}  {key.get_fingerprint()}")
    return 0


def revoke(arguments: Namespace) -> int:
    name, invitations = _player(arguments.name), Invitations(arguments.library.root)
    if name not in invitations.players():
        raise Refused(f"{name} is not invited; charwright invites lists who is")
    invitations.file_of(name).unlink()
    result(f"Revoked {name}. Their characters stay in the library.")
    return 0


def serve(arguments: Namespace) -> int:
    if os.name != "posix":
        raise Refused("serve needs Linux, macOS or another POSIX system")
    import asyncio

    from tui.server.limits import ServerLimits
    from tui.server.server import Server

    library = arguments.library
    campaign_file = stored.path if (stored := stored_campaign(arguments)) else None
    gc.enable()
    asyncio.run(Server(library.root, campaign_file, ServerLimits()).serve(arguments.listen, arguments.port))
    return 0
