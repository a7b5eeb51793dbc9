"""What some tests need of the machine. Where it is missing they are skipped, with the cure."""

import os
import shutil

import pytest
import typst

_PACKAGES = {"ssh": "openssh-client", "ssh-keygen": "openssh-client", "sshd": "openssh-server"}
_PACKAGES |= {"env": "coreutils", "nohup": "coreutils", "prlimit": "util-linux", "sh": "dash"}


def _skip(what, package):
    pytest.skip(f"This needs {what}. On Debian: apt-get install {package}")


def program(name):
    """The program's path."""
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or _skip(name, _PACKAGES.get(name, name))


def need_noto_fonts():
    if "Noto Serif Armenian" not in typst.Fonts().families():
        _skip("the Noto fonts", "fonts-noto-core")
