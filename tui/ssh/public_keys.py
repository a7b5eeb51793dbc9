"""Players' public keys, as lines of OpenSSH's authorized_keys. A line's options are enforced, or it is refused."""

import re
from contextlib import suppress
from typing import NamedTuple

import asyncssh

from rules import Refusal

_NEW_KEY = "ask for a new one, made with: ssh-keygen -t ed25519"
_FEWEST_RSA_BITS = 1024  # OpenSSH will not load a shorter key.
_ALGORITHMS = {
    *("ssh-ed25519", "ssh-ed448", "ssh-rsa"),
    *("ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521"),
    *("sk-ssh-ed25519@openssh.com", "sk-ecdsa-sha2-nistp256@openssh.com"),
}
_ENFORCED = {"from", "expiry-time", "restrict", "pty", "no-pty"}
# These options are about things that the server lets nobody do.
_ALWAYS_MET = {
    *("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc", "permitopen", "permitlisten"),
    *("no-agent-forwarding", "no-port-forwarding", "no-x11-forwarding", "no-user-rc"),
}
_QUOTED = r'"(?:\\.|[^"\\])*"'
_OPTIONS_AND_KEY = re.compile(rf'((?:{_QUOTED}|[^\s"])+)\s+(.+)')
_OPTION = re.compile(rf"([^=,]+)(?:=({_QUOTED}|[^,]*))?")
_ADDRESS_PATTERN = re.compile(r"!?([\d.*?/]+|[\da-fA-F*?]*:[\da-fA-F:.*?/]*)")


class PublicKey(NamedTuple):
    key: asyncssh.SSHKey
    options: str = ""

    @property
    def line(self) -> str:
        algorithm, data, *_comment = self.key.export_public_key().decode(errors="replace").split()
        return f"{self.options} {algorithm} {data}".lstrip()

    @property
    def allows_terminal(self) -> bool:
        allowed = True
        for name, _ in _OPTION.findall(self.options):
            if name.lower() in ("restrict", "no-pty", "pty"):  # The last one counts.
                allowed = name.lower() == "pty"
        return allowed

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        """Whether that key may log in now, from that address."""
        if key != self.key:
            return False
        if not self.options:
            return True
        return asyncssh.import_authorized_keys(self.line).validate(key, address, address) is not None


def _split(line: str) -> PublicKey:
    with suppress(ValueError):
        return PublicKey(asyncssh.import_public_key(line.encode()))
    if parts := _OPTIONS_AND_KEY.fullmatch(line):
        with suppress(ValueError):
            return PublicKey(asyncssh.import_public_key(parts[2].encode()), parts[1])
    if "-cert-v01@openssh.com " in line:
        raise Refusal("is a certificate, which can't log in here; ask for the .pub file without -cert in its name")
    raise Refusal("is not a public key in UTF-8 text; one starts with ssh-ed25519 or ssh-rsa")


def _check_key(key: asyncssh.SSHKey) -> None:
    algorithm = key.get_algorithm()
    if algorithm not in _ALGORITHMS:
        kind = "DSA" if algorithm == "ssh-dss" else algorithm
        raise Refusal(f"is a key of the type {kind}, which can't log in; {_NEW_KEY}")
    if algorithm == "ssh-rsa":
        bits = getattr(key.pyca_key, "key_size", 0)
        if bits < _FEWEST_RSA_BITS:
            raise Refusal(f"is an RSA key of only {bits} bits, which can't log in; {_NEW_KEY}")


def _check_options(entry: PublicKey) -> None:
    try:
        asyncssh.import_authorized_keys(entry.line)
    except ValueError as error:
        raise Refusal(f"has options that can't be read: {error}") from None
    for name, value in _OPTION.findall(entry.options):
        option = name.lower()
        if option not in _ENFORCED | _ALWAYS_MET:
            raise Refusal(f"has the option {name}, which this server can't honour; take it out to invite the key")
        if option == "from" and not all(map(_ADDRESS_PATTERN.fullmatch, value.strip('"').split(","))):
            raise Refusal("has a host name in from=, and this server looks up no names; give addresses")
        if option == "expiry-time" and not PublicKey(entry.key, f"{name}={value}").admits(entry.key, ""):
            raise Refusal(f"expired at {value}, so it can't log in")


def read_key(line: str) -> PublicKey:
    """Reads one line. Raises Refusal, in words that follow the file's name, unless the key can log in as it says."""
    entry = _split(line.strip())
    _check_key(entry.key)
    if entry.options:
        _check_options(entry)
    return entry


def read_keys(text: str) -> list[PublicKey]:
    """The keys of a .pub or authorized_keys file, or one key in the block form that PuTTY exports."""
    text = text.strip()
    if "PRIVATE KEY" in text or text.startswith("PuTTY-User-Key"):
        raise Refusal("is a private key, which its owner should keep; ask for the file that ends in .pub")
    lines = [line.strip() for line in text.splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if text.startswith("-") or not lines:
        return [read_key("\n".join(lines))]
    return [read_key(line) for line in lines]


def usable_keys(lines: list[str]) -> list[PublicKey]:
    """The keys of these lines. A line that `invite` would refuse lets nobody in."""
    keys = []
    for line in lines:
        with suppress(Refusal):
            keys.append(read_key(line))
    return keys
