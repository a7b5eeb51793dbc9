import pytest

from tests.support.libraries import keep_draft, saved_at
from tests.support.samples import pip


@pytest.fixture
def draft(folder):
    """Zed's, from 08:00."""
    saved_at(keep_draft(folder, pip(name="Zed")), 8)
