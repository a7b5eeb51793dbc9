import pytest
from rich.style import Style

import themes

PLAIN = dict.fromkeys(themes.ROLES, "none")


def palette(**roles):
    return themes.palette_from("mine", roles, PLAIN)


def test_four_themes_are_built_in():
    assert list(themes.built_in()) == ["dark", "high-contrast", "light", "terminal"]


@pytest.mark.parametrize(
    ("words", "css", "needs_many"),
    [
        ("default", "ansi_default", False),
        ("black", "ansi_black", False),
        ("red", "ansi_red", False),
        ("white", "ansi_white", False),
        ("bright_black", "ansi_bright_black", False),
        ("bright_cyan", "ansi_bright_cyan", False),
        ("color(15)", "ansi_bright_white", False),
        ("color(16)", "#000000", True),
        ("color(196)", "#ff0000", True),
        ("#12ab34", "#12ab34", True),
    ],
)
def test_the_first_sixteen_colours_stay_the_terminals_own(words, css, needs_many):
    letters, ground = palette(key=words), palette(key=f"on {words}")
    assert [letters.theme().variables[name] for name in ("key-color", "key-ground")] == [css, "ansi_default"]
    assert [ground.theme().variables[name] for name in ("key-color", "key-ground")] == ["ansi_default", css]
    assert letters.needs_many_colours == ground.needs_many_colours == needs_many


def test_each_role_builds_on_the_text():
    mine = palette(text="italic #111111 on #222222", title="bold #333333", bar="not italic on #444444")
    assert mine.whole("title") == Style.parse("bold italic #333333 on #222222")
    variables = mine.theme().variables
    assert [variables[f"title-{part}"] for part in ("color", "ground", "style")] == [
        "#333333",
        "#222222",
        "bold italic",
    ]
    assert [variables[f"bar-{part}"] for part in ("color", "ground", "style")] == ["#111111", "#444444", "none"]


@pytest.mark.parametrize(
    ("words", "in_a_table", "in_a_list"),
    [("reverse", "reverse", "bold underline"), ("dim underline strike",) * 3, ("blink", "none", "none")],
)
def test_a_list_underlines_a_selection_that_it_cannot_reverse(words, in_a_table, in_a_list):
    variables = palette(selected=words).theme().variables
    assert (variables["selected-style"], variables["selected-option-style"]) == (in_a_table, in_a_list)


def test_textuals_own_widgets_take_their_colours_from_the_roles():
    roles = {"primary": "heading", "secondary": "changed", "accent": "title", "success": "good", "error": "bad"}
    colours = {role: f"#00000{number}" for number, role in enumerate([*roles.values(), "warning"])}
    theme = palette(text="#aaaaaa on #bbbbbb", bar="on #cccccc", **colours).theme()
    assert {role: getattr(theme, name) for name, role in roles.items()} | {"warning": theme.warning} == colours
    assert (theme.foreground, theme.background, theme.surface, theme.panel) == ("#aaaaaa", *["#bbbbbb"] * 2, "#cccccc")


@pytest.mark.parametrize(
    ("text", "is_dark", "is_the_terminals"),
    [
        ("none", True, True),
        ("#ffffff", True, True),
        ("on #ffffff", False, True),
        ("#000000 on bright_white", False, True),
        ("#ffffff on #80807f", True, False),
        ("#000000 on #808080", False, False),
    ],
)
def test_a_theme_is_dark_below_middle_grey(text, is_dark, is_the_terminals):
    theme = palette(text=text).theme()
    assert (theme.dark, theme.ansi) == (is_dark, is_the_terminals)


def test_without_colour_the_weights_stay():
    plain = palette(bad="bold #ff0000 on blue").without_colour()
    assert plain.styles["bad"] == Style(bold=True) and plain.name != "mine"


def test_roles_and_styles_may_be_in_any_case_and_the_rest_comes_from_the_base():
    mine = themes.palette_from("mine", {" Title ": " Bold RED "}, PLAIN | {"title": "blue", "good": "green"})
    assert (mine.styles["title"], mine.styles["good"]) == (Style.parse("bold red"), Style.parse("green"))


def test_a_style_has_at_most_200_characters():
    assert palette(text="bold".ljust(200)).styles["text"].bold
    with pytest.raises(themes.BadTheme, match="text: expected a style in quotes"):
        palette(text="bold".ljust(201))


def test_an_unknown_role_is_quoted_in_short_with_the_known_ones():
    with pytest.raises(themes.BadTheme, match=r"^x{60}: unknown role; the roles are text, faint, .*, bar$"):
        palette(**{"x" * 99: "red"})
