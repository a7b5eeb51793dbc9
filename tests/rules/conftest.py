import pytest


@pytest.fixture(autouse=True)
def own_home(request):
    """The rules touch no file, so only a test that asks for a folder, a command or the app is given a home.

    Making a folder for each of the others would take longer than running them.
    """
    if {"tmp_path", "cli"} & set(request.fixturenames):
        request.getfixturevalue("own_home")
