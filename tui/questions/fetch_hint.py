"""How a player on a server gets a sheet onto their own machine."""

import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple


class Instruction(NamedTuple):
    text: str
    command: str


def _for_posix_shell(name: str) -> str:
    """Quotes a name twice: one pair is for the player's shell, and one reaches the server."""
    if re.fullmatch(r"[\w.-]+", name):
        return name
    return shlex.quote(shlex.quote(name))


def _for_cmd(name: str) -> str:
    return re.sub(r"[&|<>^()]", r"^\g<0>", name)


def how_to_fetch(ssh_command: str, saved_as: Sequence[str], stem: str) -> list[Instruction]:
    """`saved_as` holds the stems of the characters' files, and `stem` that of the file to make."""
    files = [f"{each}.toml" for each in saved_as]  # Without its ending, a file's name may be another character's.
    output = f"-o {stem}.pdf > {stem}.pdf"
    posix = f"{ssh_command} export {' '.join(map(_for_posix_shell, files))} {output}"
    windows = f"{ssh_command} export {' '.join(map(_for_cmd, files))} {output}"
    return [
        Instruction(
            "To fetch the sheet, type this on your own machine, with the host and any options (such as -p) that you "
            "connected with. The ending may also be .html, .md or .txt.",
            posix,
        ),
        # The > of Windows PowerShell 5.1 decodes the bytes as text and writes UTF-16. That of cmd keeps them.
        Instruction("On Windows, where PowerShell's own > can damage the file:", f'cmd /c "{windows}"'),
    ]
