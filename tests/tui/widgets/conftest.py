import pytest


@pytest.fixture
def moves():
    """A list to which a widget's callback adds each time that its selection moves."""
    return []
