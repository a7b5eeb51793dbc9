import os

import pytest

from saves.library import Library


@pytest.fixture
def library(folder):
    return Library(folder)


@pytest.fixture
def stored(library, pip_file):
    return library.open(pip_file)


@pytest.fixture
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)
