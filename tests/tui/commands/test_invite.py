import subprocess

import asyncssh
import pytest

from tests.support.terminal import CHARWRIGHT, ENTER, Terminal, environment

KEY = asyncssh.generate_private_key("ssh-ed25519", comment="ann at home")
LINE = KEY.export_public_key().decode().strip()
DSA = asyncssh.generate_private_key("ssh-dss").export_public_key().decode()
SHORT_RSA = (
    "ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAQQDA4yylm9jiYDlRhyMTQ8Xmi08l72G+I0"
    "kqapYG7PBobc9o44sKJ06RAY++5hYG2tnmMIuM40Nq+BlYeTE0oKhj"
)
CERTIFICATE = KEY.generate_user_certificate(KEY, "ann").export_certificate().decode()


@pytest.mark.parametrize("algorithm", ["ssh-ed25519", "ssh-rsa", "ecdsa-sha2-nistp256"])
@pytest.mark.parametrize("form", ["openssh", "rfc4716"])
def test_the_usual_keys_are_invited(cli, invite, algorithm, form):
    key = asyncssh.generate_private_key(algorithm)
    assert invite(key.export_public_key(form).decode())[0] == 0
    assert cli("invites")[1] == f"ann  {key.get_fingerprint()}\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DSA, "type DSA, which can't log in"),
        (f"{LINE}\nno-pty {DSA}", "type DSA"),
        (SHORT_RSA, "only 512 bits"),
        (CERTIFICATE, "is a certificate"),
        (f'command="echo a, b" {LINE}', "the option command,"),
        (f"no-pty,cert-authority {LINE}", "the option cert-authority,"),
        (f"verify-required {LINE}", "the option verify-required,"),
        (f'from="*,!*.example.org" {LINE}', "host name in from="),
        (f'expiry-time="20010101" {LINE}', "expired at"),
        (f'expiry-time="soon" {LINE}', "options that can't be read"),
        (KEY.export_private_key().decode(), "is a private key"),
        ("hello there", "is not a public key"),
        ("", "is not a public key"),
    ],
    ids=lambda value: value if len(value) < 30 else "key",
)
def test_a_key_that_could_not_log_in_as_written_is_refused_with_the_cause(cli, invite, text, cause):
    code, _, message = invite(text)
    assert code == 2 and "key.pub" in message and cause in message
    assert "Nobody is invited" in cli("invites")[2]


def test_options_are_kept_and_shown_and_their_replacement_is_reported(cli, invite):
    options = 'restrict,from="10.0.0.0/8,::1"'
    assert "can't open the app" in invite(f"# Ann's\n{options} {LINE}")[2]
    assert cli("invites")[1] == f"ann  {KEY.get_fingerprint()}  {options}\n"
    assert f"replaces the key's earlier options: {options}" in invite(LINE)[2]
    assert cli("invites")[1] == f"ann  {KEY.get_fingerprint()}\n"


def test_a_stored_key_that_cannot_log_in_is_pointed_out(cli, invite, folder):
    invite(LINE)
    (folder / ".server/invited/bob.pub").write_text(DSA)
    code, listing, _ = cli("invites")
    assert code == 0 and KEY.get_fingerprint() in listing and "bob  a line that is a key of the type DSA" in listing


@pytest.mark.parametrize("words", [[], ["-"]])
def test_a_key_is_read_from_a_pipe(cli, words):
    subprocess.run([CHARWRIGHT, "invite", "ann", *words], input=LINE, text=True, check=True)
    assert KEY.get_fingerprint() in cli("invites")[1]


@pytest.mark.parametrize("form", ["openssh", "rfc4716"])
def test_a_pasted_key_needs_only_enter(tmp_path, form):
    with Terminal([CHARWRIGHT, "invite", "ann"], environment(tmp_path), size=(120, 24)) as terminal:
        terminal.expect("Paste the public key").send(KEY.export_public_key(form).strip(), ENTER)
        assert terminal.expect(f"Invited ann with the key {KEY.get_fingerprint()}").exit_code() == 0
