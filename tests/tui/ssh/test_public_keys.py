"""Reading keys, and the commands that keep them. Nothing here connects: addresses are only compared."""

import asyncssh
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicNumbers

from rules import Refusal
from tests.support.terminal import CHARWRIGHT, ENTER, Terminal, ctrl, environment
from tui.ssh.public_keys import read_key, read_keys, usable_keys

KEY, OTHER = (asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for _ in range(2))
LINE, OTHER_LINE = (key.export_public_key().decode().strip() for key in (KEY, OTHER))


def rsa_line(bits):
    key = RSAPublicNumbers(65537, 2 ** (bits - 1) + 1).public_key()
    return key.public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH).decode()


def test_an_rsa_key_needs_1024_bits():
    assert read_key(rsa_line(1024)).line == rsa_line(1024)
    with pytest.raises(Refusal, match="only 1023 bits"):
        read_key(rsa_line(1023))


@pytest.mark.parametrize("algorithm", ["ssh-ed448", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521"])
def test_the_rarer_kinds_of_key_are_taken(algorithm):
    line = asyncssh.generate_private_key(algorithm).export_public_key().decode()
    assert read_key(line).line == line.strip()


def test_a_curve_that_openssh_lacks_is_refused_by_its_name():
    line = asyncssh.generate_private_key("ecdsa-sha2-1.3.132.0.10").export_public_key().decode()
    with pytest.raises(Refusal, match=r"of the type ecdsa-sha2-1\.3\.132\.0\.10, "):
        read_key(line)


@pytest.mark.parametrize(
    ("options", "is_allowed"),
    [
        ("", True),
        ("no-agent-forwarding,no-port-forwarding,no-X11-forwarding,no-user-rc", True),
        ("agent-forwarding,port-forwarding,X11-forwarding,user-rc", True),
        ('permitopen="localhost:1",permitlisten="localhost:1"', True),
        ("no-pty", False),
        ("No-PTY", False),
        ("restrict,no-user-rc", False),
        ("restrict,PTY", True),
        ("pty,restrict", False),
    ],
)
def test_the_last_word_on_terminals_counts(options, is_allowed):
    entry = read_key(f"  {options} {LINE} ann at home ")
    assert (entry.allows_terminal, entry.line) == (is_allowed, f"{options} {LINE}".strip())


@pytest.mark.parametrize(
    ("options", "address", "is_admitted"),
    [
        ("", "127.0.0.1", True),
        ('from="127.0.0.0/30"', "127.0.0.3", True),
        ('from="127.0.0.0/30"', "127.0.0.4", False),
        ('from="127.0.0.?,!127.0.0.2"', "127.0.0.1", True),
        ('from="127.0.0.?,!127.0.0.2"', "127.0.0.2", False),
        ('from="::1"', "::1", True),
        ('from="::1"', "127.0.0.1", False),
    ],
)
def test_a_line_admits_its_own_key_from_its_own_addresses(options, address, is_admitted):
    entry = read_key(f"{options} {LINE}")
    assert (entry.admits(KEY, address), entry.admits(OTHER, address)) == (is_admitted, False)


def test_a_file_may_hold_several_keys_among_comments():
    assert [entry.key for entry in read_keys(f"\n  # Ann's\n{LINE}\r\n\n {OTHER_LINE}\n")] == [KEY, OTHER]


@pytest.mark.parametrize(
    ("text", "cause"), [("\nPuTTY-User-Key-File-3: ssh-ed25519", "is a private key"), ("# none", "not a public key")]
)
def test_a_file_without_a_public_key_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_keys(text)


def test_a_line_that_would_be_refused_is_passed_over():
    assert [entry.key for entry in usable_keys(["junk", f"cert-authority {OTHER_LINE}", LINE])] == [KEY]


def test_inviting_says_each_key_and_nothing_else(invite):
    said = "".join(f"Invited ann with the key {key.get_fingerprint()}\n" for key in (KEY, OTHER))
    assert invite(f"\ufeff{LINE}\n{OTHER_LINE}", "Ann") == (0, said, "")


def test_inviting_again_changes_only_that_keys_line(invite, folder):
    invite(f"{LINE}\n{LINE}")
    path = folder / ".server/invited/ann.pub"
    assert path.read_text() == f"{LINE}\n"
    path.write_text(f"junk\n{LINE}\npty {OTHER_LINE}\n")
    assert invite(f"no-user-rc {LINE}")[2] == invite(f"no-user-rc {LINE}")[2] == ""
    assert path.read_text() == f"junk\npty {OTHER_LINE}\nno-user-rc {LINE}\n"
    invite(f"{LINE}\n{OTHER_LINE}")
    assert path.read_text() == f"junk\n{LINE}\n{OTHER_LINE}\n"


def test_revoking_takes_out_one_player(cli, invite):
    invite(OTHER_LINE, "bob")
    invite(LINE)
    bob = f"bob  {OTHER.get_fingerprint()}\n"
    assert cli("invites") == (0, f"ann  {KEY.get_fingerprint()}\n{bob}", "")
    assert cli("revoke", "Ann") == (0, "Revoked ann. Their characters stay in the library.\n", "")
    assert cli("invites")[1] == bob


def test_a_pasted_block_that_is_cut_short_is_refused(tmp_path):
    with Terminal([CHARWRIGHT, "invite", "ann"], environment(tmp_path)) as terminal:
        terminal.expect("Paste the public key").send("---- BEGIN SSH2 PUBLIC KEY ----", ENTER, ctrl("d"))
        assert terminal.expect("standard input: is not a public key").exit_code() == 2
