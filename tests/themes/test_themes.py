import pytest

import themes
from tui.base.settings import built_in_palette


def luminance(colour):
    channels = (value / 255 for value in colour.get_truecolor())
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("name", "least"), [("dark", 4.5), ("light", 4.5), ("high-contrast", 7)])
def test_text_has_the_contrast_that_wcag_asks_for(name, least):
    for role in themes.ROLES:
        style = built_in_palette(name).whole(role)
        darker, lighter = sorted((luminance(style.color), luminance(style.bgcolor)))
        assert role == "rule" or (lighter + 0.05) / (darker + 0.05) >= least, role


def test_the_terminal_theme_shows_the_selection_without_colour():
    theme = built_in_palette("terminal")
    assert not theme.needs_many_colours and built_in_palette("dark").needs_many_colours
    assert theme.without_colour().styles["selected"].reverse


@pytest.mark.parametrize(
    "data", [{"txet": "red"}, {"text": "reddish"}, {"text": 3}, {"text": "link https://example.org"}]
)
def test_a_bad_theme_names_the_role(data):
    with pytest.raises(themes.BadTheme, match=next(iter(data))):
        themes.palette_from("bad", data, dict.fromkeys(themes.ROLES, "none"))
