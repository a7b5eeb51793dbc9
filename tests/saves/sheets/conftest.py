from functools import cache

import pytest
import typst

_fonts = cache(typst.Fonts)


@pytest.fixture(autouse=True)
def fonts_found_once(monkeypatch):
    """Looking through the machine's fonts takes longer than most of these tests."""
    monkeypatch.setattr(typst, "Fonts", _fonts)
